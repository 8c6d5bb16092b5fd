"""Which rows below the header are cards. Whatever is left out is reported."""

import re
from collections import defaultdict
from itertools import zip_longest
from statistics import mode

from pnp.diagnostics import column_letters, error, note, warning
from pnp.messages import Message, message
from pnp.model.read.spreadsheet.contents import parse_count
from pnp.model.read.spreadsheet.headers import Sheet, folded
from pnp.source.grid import Row
from pnp.source.limits import MAX_COLUMNS

_TOTAL = re.compile(
    "(?:grand|sub|deck)?(?:totals?|sum)(?:cards|count|copies)?"
    "|[合总總小共][计計]|[总總][数數和共]量?|[总總][张張][数數]"
)
_RULE = re.compile(r"[-=_*~—─.:+|` ]{3,}")
_HEADING = re.compile(r"(?:#+ |//).*|([-=—]{2}).*\1", re.DOTALL)
_FIGURE = re.compile(r"[-+−(]?[$€£¥]?\d[\d.,\s]*+[%)]?\s*(?:cards?|张|張)?|[-–—=]")
_UNIT = re.compile(r"[-$€£¥%#]|\(.*\)|\[.*\]|（.*）")
_RUN_ON = re.compile(r'[^\s,"], [^\s,"]')
_IDLE = frozenset({"", "0", "FALSE", "-"})


def lines_text(rows: list[Row]) -> Message:
    lines = [row.line for row in rows[:8]]
    return message("noun_rows", lines=lines, count=len(rows), more=len(rows) - len(lines))


class RowSorter:
    def __init__(self, sheet: Sheet) -> None:
        grid, header = sheet.grid, sheet.header
        self._grid, self._header, self._report, self.cards = grid, header, sheet.report, sheet.rows
        self._titles = [folded(title) or title for title in header.titles]
        self._words = header.indexes("name", "text") or header.indexes("art")
        self._counts = header.indexes("count")
        self._unprinted = {*header.indexes("id", "hidden"), *grid.hidden_columns}
        self._label = (header.indexes("name") or self._words)[0]
        # Where each column now stands, after a repeated header in another order.
        self._order: list[int] | None = None
        self._sum_so_far = 0

    def sort(self) -> None:
        """Fills the sheet's `rows`."""
        grid, skipped = self._grid, defaultdict(list)
        for row in grid.rows:
            if row.line < self._header.row.line:
                skipped["above"].append(row)
            elif row.line <= self._header.last_line:
                continue
            elif self._is_header(row):
                skipped["header"].append(row)
            elif reason := self._reason_to_skip(row := self._in_order(row)):
                skipped[reason].append(row)
            else:
                self.cards.append(row)
                self._sum_so_far += self._count(row) or 0
        for reason, rows in skipped.items():
            span, lines = grid.span(rows[0]), lines_text(rows)
            self._report.append(note("rows-skipped", span, rows=lines, reason=reason))
        self._warn("hidden-rows", [row for row in self.cards if row.line in grid.hidden_lines])
        self._report_doubtful()
        self._report_strays()
        if grid.sheet is None:
            self._report_split_texts()

    def _warn(self, id: str, rows: list[Row]) -> None:
        if rows:
            self._report.append(warning(id, self._grid.span(rows[0]), rows=lines_text(rows)))

    def _in_order(self, row: Row) -> Row:
        if not (order := self._order):
            return row
        starts = [row.starts[min(at, len(row.starts) - 1)] for at in order if row.starts]
        self._grid.copy_marks({(row.line, to): (row.line, at) for to, at in enumerate(order)})
        return Row(row.line, [row.cell(at) for at in order], starts, row.source)

    def _count(self, row: Row) -> int | None:
        return parse_count(row.cell(self._counts[0])) if self._counts else None

    def _is_header(self, row: Row) -> bool:
        if row.cells == self._header.row.cells:
            self._order = None
            return True
        first = next(filter(None, row.cells))
        if len(first) > 60 or (folded(first) or first) not in self._titles:
            return False
        titles = [folded(cell) or cell for cell in row.cells]
        if sorted(filter(None, titles)) != sorted(filter(None, self._titles)):
            return False
        self._order = None
        if any(new != old for new, old in zip_longest(titles, self._titles, fillvalue="")):
            self._order = [titles.index(old) if old else len(titles) for old in self._titles]
        return True

    def _reason_to_skip(self, row: Row) -> str | None:
        filled = [at for at, cell in enumerate(row.cells) if cell]
        words = [row.cells[at] for at in filled if at not in self._unprinted or at in self._words]
        if not filled or all(_RULE.fullmatch(row.cells[at]) for at in filled):
            is_blank_card = len(filled) == 1 and row.cell(self._label).startswith((".", "_"))
            return None if is_blank_card else "line"
        first = row.cells[filled[0]]
        if len(filled) == 1 and len(self._titles) > 1:
            if (row.line, filled[0]) in self._grid.merged_across or _HEADING.fullmatch(first):
                return "heading"
            if filled[0] in self._counts and parse_count(first) is None:
                return "heading"
        if row.cell(0).startswith(("# ", "//")) and self._count(row) is None:
            return "heading"
        if self._is_total(row, filled):
            return "total"
        has_words = any(map(row.cell, self._words))
        if not (has_words or self.cards) and words and all(map(_UNIT.fullmatch, words)):
            return "units"
        return None if has_words or not _IDLE.issuperset(words) else "idle"

    def _is_total(self, row: Row, filled: list[int]) -> bool:
        labels = [row.cells[at] for at in filled if not _FIGURE.fullmatch(row.cells[at])]
        if len(labels) > 1 or not self.cards:
            return False
        count = self._count(row)
        adds_up = len(self.cards) > 1 and count == self._sum_so_far > 0
        if not labels:
            return adds_up and not any(map(row.cell, self._words))
        label = re.sub(r"\d+", "", folded(labels[0][:40]))
        return adds_up if label == "sum" else bool(_TOTAL.fullmatch(label))

    def _report_doubtful(self) -> None:
        """A section heading, a footnote and a card with only a name look alike."""
        lone = [row for row in self.cards if len(row.cells) - row.cells.count("") == 1]
        if len(self._titles) < 3 or 3 * len(lone) > len(self.cards):
            lone = []
        nameless = [row for row in self.cards if not any(map(row.cell, self._words))]
        self._warn("doubtful-row_lone", lone)
        if 2 * len(nameless) <= len(self.cards):
            lines = {row.line for row in lone}
            self._warn("doubtful-row_nameless", [row for row in nameless if row.line not in lines])

    def _report_split_texts(self) -> None:
        """The rest of a text that a comma cut short may land in a blank cell, and fit the row."""
        header = self._header.row
        if ", " in header.source or "," not in header.source:
            return
        usual = max(header.width, mode(row.width for row in self.cards) if self.cards else 0)
        for row in self.cards:
            if any(row.cells[len(self._titles) :]) or ", " not in row.source:
                continue
            for at, start in enumerate(row.starts[1 : len(row.cells)], 1):
                if _RUN_ON.match(row.source, start - 2) and (
                    row.width > usual or (at - 1 in self._words and row.cells[at][0].islower())
                ):
                    span = self._grid.span(row, at)
                    self._report.append(warning("split-text", span, text=row.cells[at][:40]))
                    break

    def _report_strays(self) -> None:
        grid, titles = self._grid, self._header.titles
        # In a text file, a cell beyond the header's last delimiter has been pushed there.
        width = MAX_COLUMNS if grid.sheet is not None else self._header.row.width
        strays: dict[int, list[Row]] = {}
        for row in self.cards:
            if any(row.cells[width:]):
                self._report.append(error("ragged-row", grid.span(row, width)))
                continue
            for at, cell in enumerate(row.cells):
                if cell and (at >= len(titles) or not titles[at]):
                    strays.setdefault(at, []).append(row)
        for at, rows in strays.items():
            span = grid.span(rows[0], at)
            self._report.append(warning("unnamed-column", span, column=column_letters(at + 1)))

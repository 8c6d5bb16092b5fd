"""One row to one card."""

import re
from collections import Counter
from collections.abc import Collection

from pnp.diagnostics import Diagnostic, Span, error, note, warning
from pnp.model.ids import is_id, slug
from pnp.model.placeholders import placeholders
from pnp.model.read.spreadsheet.columns import Column
from pnp.model.read.spreadsheet.contents import DASHES, is_art, parse_count
from pnp.model.read.spreadsheet.emphasis import with_emphasis
from pnp.model.read.spreadsheet.headers import Sheet
from pnp.model.tables import parse_number, range_text
from pnp.source.grid import Row
from pnp.source.nodes import Map, Node, Scalar, keyed

_FORMULA_ERROR = re.compile(r"#(?:REF!|N/A|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)")
_HTML = re.compile(r"</(?:b|i|u|em|strong|p|span)>|<br ?/?>|&(?:nbsp|amp);", re.IGNORECASE)
_NO_BACK = frozenset({"none", "无", "無"})
_LONGEST_BACK_NAME = 24
_MOST_REPORTS_OF_A_KIND = 50


class CardMaker:
    def __init__(self, sheet: Sheet, columns: list[Column], emphasised: Collection[str]) -> None:
        self._sheet, self._grid, self._emphasised = sheet, sheet.grid, emphasised
        self._by_title = {column.title.casefold(): column for column in reversed(columns)}
        self._columns = [column for column in columns if not column.players]
        self._table = [(column, range_text(column.players)) for column in columns if column.players]
        id_columns = [column.index for column in columns if column.key == "id"]
        self._typed_ids = {row.cell(at) for at in id_columns for row in sheet.rows}
        self._ids: set[str] = set()
        self._repeats: Counter[str] = Counter()
        self._said: Counter[tuple[str, int]] = Counter()

    def card(self, row: Row) -> Map:
        entries: dict[str, Node] = {}
        back: dict[str, Node] = {}
        for column in self._columns:
            if not (text := self._cell(row, column)):
                continue
            span = self._grid.span(row, column.index)
            if not (text := self._value(text, row, column, span)):
                continue
            if column.own or not column.key.startswith("back"):
                entries[column.key] = Scalar(text, span)
            elif column.key == "back" and text.lower() in _NO_BACK:
                entries["back"] = Scalar("none", span)
            else:
                back[column.key.partition(".")[2] or _back_key(text)] = Scalar(text, span)
        place = self._grid.span(row)
        if back and "back" not in entries:
            entries["back"] = keyed(back, place)
        if any(self._cell(row, column) for column, _ in self._table):
            entries["count"] = self._print_table(row, entries.get("count"), place)
        return keyed(entries, place)

    def _cell(self, row: Row, column: Column) -> str:
        """A count is the number in the cell, however its format dresses or hides it."""
        if column.key in ("count", "extra"):
            return self._grid.figures.get((row.line, column.index)) or row.cell(column.index)
        return row.cell(column.index)

    def _say(self, found: Diagnostic, column: Column, most: int = _MOST_REPORTS_OF_A_KIND) -> None:
        self._said[found.code, column.index] += 1
        if self._said[found.code, column.index] <= most:
            self._sheet.report.append(found)

    def _value(self, text: str, row: Row, column: Column, span: Span) -> str:
        """The cell as game.yaml would have it; empty if there is nothing to keep."""
        is_uncalculated = (row.line, column.index) in self._grid.uncalculated
        if column.hidden:
            return "" if is_uncalculated else text
        if is_uncalculated:
            self._say(error("uncalculated-formula", span, column=column.title), column, 1)
            return ""
        if text[0] == "#" and _FORMULA_ERROR.fullmatch(text):
            self._say(error("formula-error", span, column=column.title, text=text), column)
            return ""
        if column.own or column.key in ("name", "text"):
            return self._words(self._as_shown(text, row, column, span), row, column, span)
        if column.key in ("back.name", "back.text"):
            return self._as_shown(text, row, column, span)
        if column.key in ("count", "extra"):
            return self._count(text, column, span)
        if column.key == "id":
            return self._id(text, column, span)
        if not (mended := column.mended.get(text, text)):
            self._say(warning("not-art", span, text=text[:40]), column, 5)
        return mended

    def _as_shown(self, text: str, row: Row, column: Column, span: Span) -> str:
        grid, at = self._grid, (row.line, column.index)
        if code := grid.unknown_formats.get(at):
            found = warning("unknown-number-format", span, format=code[:60], text=text[:40])
            self._say(found, column, 5)
        # A number stays one, for templates to compute with.
        is_marked = at in grid.runs and column.key in self._emphasised
        marked = with_emphasis(grid.runs[at]) if is_marked and parse_number(text) is None else text
        return grid.dressed.get(at, text).replace(text, marked)

    def _words(self, text: str, row: Row, column: Column, span: Span) -> str:
        """Braces may name a column by its header, in any case."""
        if html := _HTML.search(text):
            self._say(warning("html-in-text", span, text=html[0]), column, 1)
        parts, position = [], 0
        for found in placeholders(text):
            named = None if found.insert else self._by_title.get(found.name.casefold())
            if named is None or named.players:
                continue
            if self._cell(row, named) or named.key == "count":
                written = "|".join([named.key, *found.forms]).join("{}")
            elif self._sheet.alone:
                written = ""
                self._say(warning("blank-field_cell", span, column=named.title), column)
            else:
                continue
            parts += [text[position : found.start], written]
            position = found.end
        return "".join(parts) + text[position:]

    def _count(self, text: str, column: Column, span: Span) -> str:
        if text.startswith("{"):
            return text
        if text in DASHES and (column.players or column.key == "extra"):
            return "0"
        if (count := parse_count(text)) is not None:
            return str(count)
        is_text = span.sheet is None and any(map(str.isalpha, text)) and len(text) > 3
        found = error("bad-count_cell", span, text=text[:40], column=column.title, is_text=is_text)
        self._say(found, column)
        return ""

    def _id(self, text: str, column: Column, span: Span) -> str:
        id = stem = text if is_id(text) else slug(text) or "card"
        while id in self._ids or (id != text and id in self._typed_ids):
            self._repeats[stem[:50]] += 1
            id = f"{stem[:50]}-{self._repeats[stem[:50]] + 1}"
        self._ids.add(id)
        if id != text:
            found = note("id-mended", span, text=text[:40], id=id, is_taken=id != stem)
            self._say(found, column, 1)
        return id

    def _print_table(self, row: Row, otherwise: Node | None, place: Span) -> Map:
        table: dict[str, Node] = {}
        key_spans = {}
        for column, counts in self._table:
            span, text = self._grid.span(row, column.index), self._cell(row, column)
            if not text and otherwise is None:
                self._say(warning("blank-count", span, column=column.title), column, 1)
            figure = text and self._value(text, row, column, span)
            table[counts] = Scalar(figure, span) if figure else otherwise or Scalar("1", span)
            key_spans[counts] = self._sheet.heading(column.index)
        return Map(table, key_spans, place)


def _back_key(text: str) -> str:
    if is_art(text):
        return "art"
    if re.fullmatch("#[0-9a-fA-F]{3}(?:[0-9a-fA-F]{3})?", text):
        return "color"
    return "name" if len(text) <= _LONGEST_BACK_NAME else "text"

"""Reading counts, values and print tables."""

import re
from collections.abc import Collection
from dataclasses import field

from pnp.diagnostics import Span, suggest
from pnp.model.ids import spelling
from pnp.model.read.reader import Reader
from pnp.model.tables import Row, Table, constant, parse_number, parse_range, range_text
from pnp.records import record
from pnp.source.limits import MAX_COPIES
from pnp.source.nodes import Map, Node, Scalar, Seq

_VALUE_NAME = re.compile(r"\{ *(?:values\.)?([^{}]+?) *\}", re.IGNORECASE)


@record(frozen=False)
class Figures:
    """Reads the tables that must cover `required` player counts and may cover `optional` ones."""

    reader: Reader
    required: Collection[int]
    optional: Collection[int] = ()
    # The counts whose column stands in for a count that has none.
    stand_ins: dict[int, int] = field(default_factory=dict)
    value_names: Collection[str] = ()
    # Where a count names a value, which must then be a count too.
    counted_values: dict[str, Span] = field(default_factory=dict)
    mistakes: int = 0
    # How many cards the patterns of all decks make.
    generated: int = 0

    def count(self, parent: Map, key: str, *, gaps: bool = False) -> Table | None:
        node = parent.entries.get(key)
        if node is None or (isinstance(node, Scalar) and not node.text.strip()):
            return None
        return self.table(node, key, is_count=True, gaps=gaps)

    def table(self, node: Node, what: str, *, is_count: bool, gaps: bool = False) -> Table:
        if isinstance(node, Seq):
            return self._broken("bad-table_list", node.span, what)
        if isinstance(node, Scalar):
            return Table((self._row(None, node, what, is_count),), node.span)
        if not self.required:
            return self._broken("bad-table_no-players", node.span, what)
        rows = []
        for key, figure in node.entries.items():
            players = parse_range(key)
            if players is None:
                return self._broken("bad-table_column", node.key_spans[key], key)
            rows.append(self._row(players, figure, what, is_count))
        if not self._covers(rows, node, what, gaps and bool(rows)):
            self.mistakes += 1
            rows.append(Row(None, 1, node.span))
        return Table(tuple(rows), node.span)

    def _row(self, players: range | None, node: Node, what: str, is_count: bool) -> Row:
        text = node.text.strip() if isinstance(node, Scalar) else "..."
        number = parse_number(text)
        if is_count and (named := _VALUE_NAME.fullmatch(text)):
            if name := spelling(named[1], self.value_names):
                self.counted_values.setdefault(name, node.span)
                return Row(players, name, node.span)
            hint = suggest(named[1], self.value_names)
            self.reader.error("unknown-value_named", node.span, hint, name=named[1])
        elif number is not None and (not is_count or is_count_figure(number)):
            return Row(players, number, node.span)
        elif is_count and isinstance(number, int) and number > MAX_COPIES:
            self.reader.error(
                "too-many-copies_count", node.span, key=what, number=number, most=MAX_COPIES
            )
        elif is_count:
            is_value = bool(spelling(text, self.value_names))
            self.reader.error("bad-count_whole", node.span, key=what, text=text, is_value=is_value)
        else:
            self.reader.error("bad-number_value", node.span, key=what, text=text)
        self.mistakes += 1
        return Row(players, 1, node.span)

    def _covers(self, rows: list[Row], node: Map, what: str, gaps: bool) -> bool:
        supported = sorted({*self.required, *self.optional})
        covered: set[int] = set()
        sound = True
        for row, (key, span) in zip(rows, node.key_spans.items(), strict=True):
            counts = {count for count in supported if row.players and count in row.players}
            if twice := counts & covered:
                sound = False
                self.reader.error("table-overlap", span, key=what, players=min(twice), column=key)
            if not counts:
                self.reader.warning(
                    "table-unused-column", span, column=key, players=_listed(supported)
                )
            covered |= counts
        missing = [
            count
            for count in (() if gaps else self.required)
            if count not in covered and self.stand_ins.get(count) not in covered
        ]
        if missing:
            ends = [(n[at], figure) for n, figure, _ in rows if n for at in (0, -1)]
            _, like = min(ends, key=lambda end: abs(end[0] - missing[0]), default=(0, 0))
            like = f'"{{{like}}}"' if isinstance(like, str) else like
            column = f"{missing[0]}: {like}"
            self.reader.error(
                "table-gap", node.span, key=what, players=_listed(missing), like=column
            )
        return sound and not missing

    def _broken(self, id: str, span: Span, key: str) -> Table:
        self.reader.error(id, span, key=key)
        self.mistakes += 1
        return constant(1, span)


def is_count_figure(number: float) -> bool:
    return isinstance(number, int) and 0 <= number <= MAX_COPIES


def _listed(counts: list[int]) -> str | list[int]:
    whole = range(min(counts), max(counts) + 1)
    return range_text(whole) if len(whole) == len(counts) else counts

"""Reading counts, values and print tables."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from pnp.diagnostics import Span, suggest, warning
from pnp.model.read.reader import Reader, parse_number, parse_range
from pnp.model.tables import Row, Table, constant, range_text
from pnp.source.limits import MAX_COPIES
from pnp.source.nodes import Map, Node, Scalar, Seq

_VALUE_NAME = re.compile(r"\{ *(?:values\.)?([^{}]+?) *\}")


@dataclass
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

    def count(self, parent: Map, key: str) -> Table | None:
        node = parent.entries.get(key)
        if node is None or (isinstance(node, Scalar) and not node.text.strip()):
            return None
        return self.table(node, key, is_count=True)

    def table(self, node: Node, what: str, *, is_count: bool) -> Table:
        if isinstance(node, Seq):
            hint = "Give each player count its figure: {2: 20, 3: 28}."
            return self._broken(node.span, f"'{what}' cannot be a list.", hint)
        if isinstance(node, Scalar):
            return Table((self._row(None, node, what, is_count),), node.span)
        if not self.required:
            hint = "Add 'players: 2-4' at the top of game.yaml, or give one number."
            message = f"'{what}' is a print table, but the game has no player counts."
            return self._broken(node.span, message, hint)
        rows = []
        for key, figure in node.entries.items():
            players = parse_range(key)
            if players is None:
                hint = 'Columns look like 2, 2-3 or 4+. To name a value, use quotes: "{name}".'
                return self._broken(node.key_spans[key], f"'{key}' is not a player count.", hint)
            rows.append(self._row(players, figure, what, is_count))
        if not self._covers(rows, node, what):
            self.mistakes += 1
            rows.append(Row(None, 1, node.span))
        return Table(tuple(rows), node.span)

    def _row(self, players: range | None, node: Node, what: str, is_count: bool) -> Row:
        text = node.text.strip() if isinstance(node, Scalar) else "..."
        number = parse_number(text)
        if is_count and (named := _VALUE_NAME.fullmatch(text)):
            if named[1] in self.value_names:
                self.counted_values.setdefault(named[1], node.span)
                return Row(players, named[1], node.span)
            code, message = "unknown-value", f"There is no value '{named[1]}'."
            hint = suggest(named[1], self.value_names)
        elif number is not None and (not is_count or is_count_figure(number)):
            return Row(players, number, node.span)
        elif is_count and isinstance(number, int) and number > MAX_COPIES:
            code, message = (
                "too-many-copies",
                f"'{what}' is {number:,}; the limit is {MAX_COPIES:,}.",
            )
            hint = "Use a smaller number, and print the kit more than once."
        elif is_count:
            code, message = (
                "bad-count",
                f"'{what}' must be a whole number, 0 or more: not '{text}'.",
            )
            hint = "Write a number such as 3, or a print table such as {2: 4, 3+: 6}."
            if text in self.value_names:
                hint = f'To use that value, write "{{{text}}}".'
        else:
            code, message = "bad-number", f"The value '{what}' must be a number, not '{text}'."
            hint = "Values are numbers or print tables; words belong under 'terms'."
        self.reader.fail(code, message, node.span, hint)
        self.mistakes += 1
        return Row(players, 1, node.span)

    def _covers(self, rows: list[Row], node: Map, what: str) -> bool:
        supported = sorted({*self.required, *self.optional})
        covered: set[int] = set()
        sound = True
        for row, (key, span) in zip(rows, node.key_spans.items(), strict=True):
            counts = {count for count in supported if row.players and count in row.players}
            if twice := counts & covered:
                sound = False
                message = f"The print table for '{what}' gives {min(twice)} players two figures."
                hint = f"Narrow the column '{key}', so that each count stands in one column."
                self.reader.fail("table-overlap", message, span, hint)
            if not counts:
                message = f"The game is never played by {key}, so this column is never used."
                hint = f"Remove it, or widen 'players' from {_listed(supported)}."
                self.reader.report.append(warning("table-unused-column", message, span, hint))
            covered |= counts
        missing = [
            count
            for count in self.required
            if count not in covered and self.stand_ins.get(count) not in covered
        ]
        if missing:
            message = f"The print table for '{what}' has no figure for {_listed(missing)} players."
            beside = min(rows, key=lambda row: _distance(row, missing[0]), default=None)
            like = 0 if beside is None else beside.figure
            like = f'"{{{like}}}"' if isinstance(like, str) else like
            hint = f"Add a column such as '{missing[0]}: {like}'."
            self.reader.fail("table-gap", message, node.span, hint)
        return sound and not missing

    def _broken(self, span: Span, message: str, hint: str) -> Table:
        self.reader.fail("bad-table", message, span, hint)
        self.mistakes += 1
        return constant(1, span)


def _distance(row: Row, count: int) -> int:
    return min(abs(count - row.players[0]), abs(count - row.players[-1])) if row.players else 0


def is_count_figure(number: float) -> bool:
    return isinstance(number, int) and 0 <= number <= MAX_COPIES


def _listed(counts: list[int]) -> str:
    whole = range(min(counts), max(counts) + 1)
    return range_text(whole) if len(whole) == len(counts) else ", ".join(map(str, counts))

"""Print tables: a figure for each player count."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from pnp.diagnostics import Span
from pnp.patterns import when_used

# Stands for the open end of `4+`.
ANY_MORE = 10**6
_NUMBER = when_used(r"[+-]?[0-9]{1,15}(\.[0-9]{1,15})?")
_RANGE = when_used(r"([0-9]{1,4}) *(?:(\+)|[-–—~] *([0-9]{1,4}))?")


class Row(NamedTuple):
    """`players` is None for a figure that holds at every count; a str figure names a value."""

    players: range | None
    figure: int | float | str
    span: Span


class Table(NamedTuple):
    rows: tuple[Row, ...]
    span: Span

    def row(self, *counts: int | None) -> Row:
        """The row for the first of `counts` that has one. Loading has made sure that one does."""
        return next(
            row
            for count in counts
            for row in self.rows
            if row.players is None or (count is not None and count in row.players)
        )

    def covers(self, *counts: int | None) -> bool:
        """A stated total may leave counts out."""
        return any(row.players is None or n in row.players for row in self.rows for n in counts)

    def at(self, values: Mapping[str, int | float], *counts: int | None) -> int | float:
        figure = self.row(*counts).figure
        return values[figure] if isinstance(figure, str) else figure


def constant(figure: int, span: Span) -> Table:
    return Table((Row(None, figure, span),), span)


def range_text(counts: range) -> str:
    if counts.stop > ANY_MORE:
        return f"{counts.start}+"
    return str(counts.start) if len(counts) == 1 else f"{counts.start}-{counts[-1]}"


def parse_number(text: str) -> int | float | None:
    text = unicodedata.normalize("NFKC", text).strip().replace("−", "-")
    if not _NUMBER.fullmatch(text):
        return None
    number = float(text)
    return int(number) if number.is_integer() else number


def parse_range(text: str) -> range | None:
    """`4`, `2-5` or `4+`."""
    match = _RANGE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not match:
        return None
    last = ANY_MORE if match[2] else int(match[3] or match[1])
    return range(int(match[1]), last + 1) or None

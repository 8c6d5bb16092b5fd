"""A workbook's cells to a grid, within limits, whichever kind of file holds them."""

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from xml.parsers import expat

from pnp.diagnostics import PnpError, Span, error
from pnp.messages import message
from pnp.source import number_formats
from pnp.source.grid import At, Grid, Row, tidy
from pnp.source.limits import MAX_CELLS, MAX_CHARACTERS, MAX_COLUMNS, MAX_ROWS, sheet_too_large
from pnp.source.packed import DAMAGE
from pnp.source.xlsx_text import Stretch, Style, unstruck


@contextmanager
def refusing_damage(file: str, *others: type[Exception]) -> Iterator[None]:
    damage: tuple[type[Exception], ...] = (*DAMAGE, expat.ExpatError, OverflowError, *others)
    try:
        yield
    except PnpError:
        raise
    except damage:
        raise PnpError(error("bad-workbook", Span(file), message("hint_save-workbook"))) from None


class GridMaker:
    def __init__(self, grid: Grid, from_1904: bool = False) -> None:
        self.grid, self._from_1904 = grid, from_1904
        # The first and last cell of each.
        self.merges: list[tuple[At, At]] = []
        self._values = self._characters = 0
        self._rows: dict[int, Row] = {}

    def number(self, number: float, style: Style, at: At) -> str:
        """As its format shows it."""
        bare, from_1904 = number_formats.general(number), self._from_1904
        if not style.code:
            return bare
        if not number_formats.is_date(style.code) and "strike" not in style.effects:
            self.grid.figures[at] = bare
        if (text := number_formats.shown(number, style.code, from_1904=from_1904)) is None:
            self.grid.unknown_formats[at] = style.code
            return number_formats.plain(number, style.code, from_1904=from_1904)
        return text

    def write(self, at: At, stretches: list[Stretch], style: Style, *, is_text: bool) -> None:
        """Text that is struck out is set aside."""
        self._spend(sum(len(text) + 1 for text, _ in stretches))
        runs, struck = unstruck(stretches, style.effects)
        if struck:
            self.grid.struck[at] = tidy(struck)
        if not (text := tidy("".join(run.text for run in runs))):
            return
        self.put(*at, text)
        if is_text:
            if any(run.bold or run.italic for run in runs):
                self.grid.runs[at] = runs
            if (dressed := number_formats.shown_text(text, style.code)) is None:
                self.grid.unknown_formats[at] = style.code
            elif dressed != text:
                self._spend(len(dressed))
                self.grid.dressed[at] = tidy(dressed)

    def put(self, line: int, column: int, text: str) -> None:
        if column >= MAX_COLUMNS:
            hint = message("hint_delete-far-columns")
            raise sheet_too_large(MAX_COLUMNS, "columns", self.grid.place, hint)
        if (row := self._rows.get(line)) is None:
            row = self._rows[line] = Row(line, [])
            if len(self._rows) > MAX_ROWS:
                raise sheet_too_large(MAX_ROWS, "rows", self.grid.place)
        row.cells += [""] * (column + 1 - len(row.cells))
        row.cells[column] = text
        self._values += 1
        if self._values > MAX_CELLS:
            raise sheet_too_large(MAX_CELLS, "cells", self.grid.place)

    def _spend(self, characters: int) -> None:
        """Cells share strings, so a small file can stand for a great deal of text."""
        self._characters += characters
        if self._characters > MAX_CHARACTERS:
            raise sheet_too_large(MAX_CHARACTERS, "characters", self.grid.place)

    def finish(self) -> Grid:
        grid, lines = self.grid, sorted(self._rows)
        for first, last in self.merges:
            self._fill_down(lines, first, last)
        for line, column in grid.struck:
            if row := self._rows.get(line):
                row.width = max(row.width, column + 1)
        grid.rows = [self._rows[line] for line in lines]
        return grid

    def _fill_down(self, lines: list[int], first: At, last: At) -> None:
        """A cell merged over several rows belongs to each that has anything else in it."""
        (top, left), (bottom, right) = first, last
        if right > left:
            self.grid.merged_across.add(first)
        if top not in self._rows or not (text := self._rows[top].cell(left)):
            return
        below = lines[bisect_right(lines, top) : bisect_right(lines, bottom)]
        self._spend(len(text) * len(below))
        for line in below:
            self.put(line, left, text)
        self.grid.copy_marks({(line, left): first for line in below})

"""A sheet as rows of text, whichever kind of file it came from."""

import re
import unicodedata
from dataclasses import dataclass, field

from pnp.diagnostics import Span

_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff]")
_LONGEST_EXCERPT = 5_000
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")


@dataclass(slots=True)
class Row:
    """Columns count from 0. In a text file, `starts` and `source` place each cell in its lines."""

    line: int
    cells: list[str]
    starts: list[int] = field(default_factory=list)
    source: str = ""
    # How many cells the line has, the blank ones at its end included.
    width: int = 0

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Grid:
    """Blank rows are left out. Cells are keyed (line, column)."""

    file: str
    sheet: str | None = None
    rows: list[Row] = field(default_factory=list)
    # The bare number in a cell whose format dresses it up.
    figures: dict[tuple[int, int], str] = field(default_factory=dict)
    # Formulas that were saved without their result.
    uncalculated: set[tuple[int, int]] = field(default_factory=set)
    merged_across: set[tuple[int, int]] = field(default_factory=set)
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)

    @property
    def place(self) -> Span:
        return Span(self.file, sheet=self.sheet)

    def span(self, row: Row, column: int = 0) -> Span:
        if self.sheet is not None:
            return Span(self.file, row.line, column + 1, row.cell(column), self.sheet)
        source = row.source
        start = row.starts[column] if column < len(row.starts) else len(source)
        if "\n" not in source:
            return Span(self.file, row.line, start + 1, source)
        line_start = source.rfind("\n", 0, start) + 1
        excerpt = source[line_start : line_start + _LONGEST_EXCERPT].partition("\n")[0]
        return Span(
            self.file, row.line + source.count("\n", 0, start), start - line_start + 1, excerpt
        )


def tidy(cell: str) -> str:
    """A cell less what nobody sees in a spreadsheet: outer spaces and control characters."""
    if not cell.isprintable():
        cell = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", cell)).replace("\t", " ")
        # Text pasted from a web page may have no other spaces, and then could not wrap.
        if " " not in cell and cell.strip().count("\xa0") > 1:
            cell = cell.replace("\xa0", " ")
    return cell.strip() if cell.isascii() else unicodedata.normalize("NFC", cell).strip()

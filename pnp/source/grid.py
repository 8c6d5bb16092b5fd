"""A sheet as rows of text, whichever kind of file it came from."""

import re
import unicodedata
from dataclasses import field
from typing import Any, NamedTuple

from pnp.diagnostics import Diagnostic, Span, note
from pnp.records import record

_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\0-\x08\x0e-\x1f\x7f-\x9f\u200b\u2060\ufeff]")
_LONGEST_EXCERPT = 5_000
_MOST_STRUCK_NAMED = 10
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# A cell's line and column.
At = tuple[int, int]


@record(frozen=False, slots=True)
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


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


class Floating(NamedTuple):
    """A picture whose middle lies over a cell. `part` is empty if the workbook only links to it."""

    line: int
    column: int
    part: str
    # Cropped, turned or flipped.
    is_altered: bool


@record(frozen=False)
class Grid:
    """Blank rows are left out."""

    file: str
    sheet: str | None = None
    rows: list[Row] = field(default_factory=list)
    # The bare number in a cell whose format dresses it up.
    figures: dict[At, str] = field(default_factory=dict)
    # A text as its format dresses it up.
    dressed: dict[At, str] = field(default_factory=dict)
    # The format of a cell that holds its plain value, since we cannot show it as Excel does.
    unknown_formats: dict[At, str] = field(default_factory=dict)
    # What is struck out in a cell, and so is not in its row.
    struck: dict[At, str] = field(default_factory=dict)
    # Whether conditional formatting may strike out more.
    strikes_by_rule: bool = False
    # The text of a cell that has some in bold or italic.
    runs: dict[At, list[Run]] = field(default_factory=dict)
    # The workbook's part for a picture in a cell; empty if the workbook does not hold it.
    pictures: dict[At, str] = field(default_factory=dict)
    floating: list[Floating] = field(default_factory=list)
    has_unread_pictures: bool = False
    # Formulas that were saved without their result.
    uncalculated: set[At] = field(default_factory=set)
    merged_across: set[At] = field(default_factory=set)
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # Whether pnp can write to a file of its kind.
    is_editable: bool = True

    @property
    def place(self) -> Span:
        return Span(self.file, sheet=self.sheet)

    def copy_marks(self, moves: dict[At, At]) -> None:
        """Gives each cell in `moves` all that is known of the cell that it maps to."""
        texts = (self.figures, self.dressed, self.unknown_formats, self.struck, self.pictures)
        tables: tuple[dict[At, Any], ...] = (*texts, self.runs)
        for table in tables:
            copies = {to: table[source] for to, source in moves.items() if source in table}
            for to in moves:
                table.pop(to, None)
            table.update(copies)
        uncalculated = [to for to, source in moves.items() if source in self.uncalculated]
        self.uncalculated.difference_update(moves)
        self.uncalculated.update(uncalculated)

    def struck_notes(self, cells: list[At]) -> list[Diagnostic]:
        notes, rest = [], max(len(cells) - _MOST_STRUCK_NAMED, 0)
        for number, (line, column) in enumerate(cells[:_MOST_STRUCK_NAMED], 1):
            place = Span(self.file, line, column + 1, sheet=self.sheet)
            more = rest if number == _MOST_STRUCK_NAMED else 0
            notes.append(note("struck-text", place, text=self.struck[line, column][:40], more=more))
        return notes

    def span(self, row: Row, column: int = 0) -> Span:
        if self.sheet is not None:
            return Span(self.file, row.line, column + 1, row.cell(column), self.sheet)
        source = row.source
        start = row.starts[column] if column < len(row.starts) else len(source)
        if "\n" not in source:
            return Span(self.file, row.line, start + 1, source)
        line_start = source.rfind("\n", 0, start) + 1
        excerpt = source[line_start : line_start + _LONGEST_EXCERPT].partition("\n")[0]
        line = row.line + source.count("\n", 0, start)
        return Span(self.file, line, start - line_start + 1, excerpt)


def tidy(cell: str) -> str:
    """A cell less what nobody sees in a spreadsheet: outer spaces and control characters."""
    if not cell.isprintable():
        cell = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", cell)).replace("\t", " ")
        # Text pasted from a web page may have no other spaces, and then could not wrap.
        if " " not in cell and cell.strip().count("\xa0") > 1:
            cell = cell.replace("\xa0", " ")
    return cell.strip() if cell.isascii() else unicodedata.normalize("NFC", cell).strip()

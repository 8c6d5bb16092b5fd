"""What a workbook strikes out is left out: words, cells, rows and columns."""

from pnp.diagnostics import Diagnostic, column_letters, note, warning
from pnp.model.read.spreadsheet.headers import Header
from pnp.model.read.spreadsheet.rows import lines_text
from pnp.source.grid import Grid, Row

_HINT = "To print it, take the line off it."
_MOST_NAMED = 50


def leave_out_struck(grid: Grid, header: Header, report: list[Diagnostic]) -> None:
    """The reader has set the struck text aside; this takes what depends on it out of `grid`."""
    if grid.strikes_by_rule:
        message = "Text that only conditional formatting strikes out is printed."
        hint = "To leave a card out, give it a count of 0."
        report.append(note("struck-text", message, grid.place, hint))
    if not grid.struck:
        return
    rows = {row.line: row for row in grid.rows}
    columns = _drop_columns(grid, header, report)
    words = header.indexes("name", "text")
    gone = {
        line: rows.get(line, Row(line, []))
        for line, at in grid.struck
        if line > header.last_line
        and (line not in rows or (at in words and not any(map(rows[line].cell, words))))
    }
    if gone:
        message = f"Left out {lines_text(list(gone.values()))}: struck out."
        report.append(note("struck-text", message, grid.span(next(iter(gone.values()))), _HINT))
        grid.rows = [row for row in grid.rows if row.line not in gone]
    cells = [
        (rows[line], at)
        for line, at in grid.struck
        if line in rows and line >= header.row.line and line not in gone and at not in columns
    ]
    report += grid.struck_notes([(row.line, at) for row, at in cells])
    doubts = (_doubt(grid, header, row, at) for row, at in cells if not row.cell(at))
    report += list(filter(None, doubts))[:_MOST_NAMED]


def _drop_columns(grid: Grid, header: Header, report: list[Diagnostic]) -> set[int]:
    titled = {at for at, title in enumerate(header.titles) if title}
    columns = {at for line, at in grid.struck if header.row.line <= line <= header.last_line}
    for at in sorted(columns - titled):
        message = f"Left out column {column_letters(at + 1)}: its header is struck out."
        report.append(note("struck-text", message, grid.span(header.row, at), _HINT))
        for row in grid.rows:
            if row.cell(at):
                row.cells[at] = ""
    grid.rows = [row for row in grid.rows if any(row.cells)]
    return columns - titled


def _doubt(grid: Grid, header: Header, row: Row, at: int) -> Diagnostic | None:
    """Striking a name or a count alone most likely means that the card is cut."""
    for key in ("name", "count"):
        if at in header.indexes(key)[: 1 if key == "name" else None]:
            message = f"This card's {key} is struck out, but the card is still printed."
            hint = f"Type its new {key}. To leave it out, strike the row or give a count of 0."
            return warning("struck-text", message, grid.span(row, at), hint)
    return None

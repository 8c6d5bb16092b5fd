"""What a workbook strikes out is left out: words, cells, rows and columns."""

from pnp.diagnostics import Diagnostic, column_letters, note, warning
from pnp.model.read.spreadsheet.headers import Header
from pnp.model.read.spreadsheet.rows import lines_text
from pnp.source.grid import Grid, Row

_MOST_NAMED = 50


def leave_out_struck(grid: Grid, header: Header, report: list[Diagnostic]) -> None:
    """The reader has set the struck text aside; this takes what depends on it out of `grid`."""
    if grid.strikes_by_rule:
        report.append(note("struck-text_by-rule", grid.place))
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
        struck = list(gone.values())
        report.append(note("struck-text_rows", grid.span(struck[0]), rows=lines_text(struck)))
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
        span = grid.span(header.row, at)
        report.append(note("struck-text_column", span, column=column_letters(at + 1)))
        for row in grid.rows:
            if row.cell(at):
                row.cells[at] = ""
    grid.rows = [row for row in grid.rows if any(row.cells)]
    return columns - titled


def _doubt(grid: Grid, header: Header, row: Row, at: int) -> Diagnostic | None:
    """Striking a name or a count alone most likely means that the card is cut."""
    for key in ("name", "count"):
        if at in header.indexes(key)[: 1 if key == "name" else None]:
            return warning("struck-text_key", grid.span(row, at), key=key)
    return None

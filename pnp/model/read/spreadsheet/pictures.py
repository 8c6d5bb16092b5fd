"""A workbook's own pictures as the cards' art. Any that is not used is reported."""

from pnp.diagnostics import Diagnostic, column_letters, note, warning
from pnp.model.read.spreadsheet.contents import is_art
from pnp.model.read.spreadsheet.headers import Header, Meaning
from pnp.source.grid import Grid, Row

_ART = ("art", "back.art", "back")
_MOST_NAMED = 20


def place_pictures(grid: Grid, header: Header, path: str, report: list[Diagnostic]) -> Header:
    """Writes each picture's path in its cell. `path` is the workbook's."""
    if not (grid.pictures or grid.floating):
        return header
    header = _with_art_column(grid, header)
    rows = {row.line: row for row in grid.rows if row.line > header.last_line}
    art = header.indexes(*_ART)
    unprinted = {*header.indexes("hidden"), *grid.hidden_columns}
    found = []
    for (line, at), part in grid.pictures.items():
        if line == header.row.line and at not in unprinted and not header.meanings[at]:
            found.append(warning("unused-picture_header", grid.span(header.row, at)))
        if not (row := rows.get(line)) or not row.cell(at):
            continue
        row.cells[at] = ""
        if at in art:
            found += _write(grid, row, at, path, part)
        elif at not in unprinted:
            span = grid.span(row, at)
            found.append(warning("unused-picture_column", span, column=column_letters(at + 1)))
    # Of several over one cell, the last lies on top.
    for line, at, part, is_altered in reversed(grid.floating):
        row = rows.get(line)
        span = grid.span(row or Row(line, []), at)
        if not row or at not in art or row.cell(at):
            found.append(note("unused-picture_floating", span))
            continue
        found += _write(grid, row, at, path, part)
        if is_altered and row.cell(at):
            found.append(note("altered-picture", span))
    grid.rows = [row for row in grid.rows if any(row.cells)]
    report += sorted(found, key=lambda each: each.severity != "warning")[:_MOST_NAMED]
    return header


def _write(grid: Grid, row: Row, at: int, path: str, part: str) -> list[Diagnostic]:
    if is_art(part):
        row.cells += [""] * (at + 1 - len(row.cells))
        row.cells[at] = f"{path}/{part}"
        return []
    return [warning("unused-picture_kind", grid.span(row, at), part=part)]


def _with_art_column(grid: Grid, header: Header) -> Header:
    """With no column headed as art, it is the first that holds only pictures."""
    if "art" in header.keys:
        return header
    for at, (title, meaning) in enumerate(zip(header.titles, header.meanings, strict=True)):
        lines = [row.line for row in grid.rows if row.line > header.last_line and row.cell(at)]
        only_pictures = lines and all((line, at) in grid.pictures for line in lines)
        if title and only_pictures and not meaning and at not in grid.hidden_columns:
            meanings = [*header.meanings[:at], Meaning("art"), *header.meanings[at + 1 :]]
            return header._replace(meanings=meanings)
    return header

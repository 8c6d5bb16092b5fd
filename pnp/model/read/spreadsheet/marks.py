"""What a workbook shows besides its text: what is struck out, and its pictures."""

from pnp.diagnostics import Diagnostic, column_letters, note, warning
from pnp.model.read.spreadsheet.contents import is_art
from pnp.model.read.spreadsheet.headers import Header, Meaning
from pnp.model.read.spreadsheet.rows import lines_text
from pnp.source.grid import Grid, Row

_MOST_DOUBTS = 50
_ART = ("art", "back.art", "back")
_MOST_PICTURES_NAMED = 20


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
    # Striking a name or a count alone most likely means that the card is cut.
    keys = dict.fromkeys(header.indexes("count"), "count")
    keys |= dict.fromkeys(header.indexes("name")[:1], "name")
    doubts = [(row, at) for row, at in cells if at in keys and not row.cell(at)]
    for row, at in doubts[:_MOST_DOUBTS]:
        report.append(warning("struck-text_key", grid.span(row, at), key=keys[at]))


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


def place_pictures(grid: Grid, header: Header, path: str, report: list[Diagnostic]) -> None:
    """Writes each picture's path in its cell, or reports it. `path` is the workbook's."""
    if grid.has_unread_pictures:
        report.append(note("unused-picture_old", grid.place))
    if not (grid.pictures or grid.floating):
        return
    if "art" not in header.keys:
        _find_art_column(grid, header)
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
    report += sorted(found, key=lambda each: each.severity != "warning")[:_MOST_PICTURES_NAMED]


def _write(grid: Grid, row: Row, at: int, path: str, part: str) -> list[Diagnostic]:
    if is_art(part):
        row.cells += [""] * (at + 1 - len(row.cells))
        row.cells[at] = f"{path}/{part}"
        return []
    return [warning("unused-picture_kind", grid.span(row, at), part=part)]


def _find_art_column(grid: Grid, header: Header) -> None:
    """With no column headed as art, it is the first that holds only pictures."""
    for at, (title, meaning) in enumerate(zip(header.titles, header.meanings, strict=True)):
        lines = [row.line for row in grid.rows if row.line > header.last_line and row.cell(at)]
        only_pictures = lines and all((line, at) in grid.pictures for line in lines)
        if title and only_pictures and not meaning and at not in grid.hidden_columns:
            header.meanings[at] = Meaning("art")
            return

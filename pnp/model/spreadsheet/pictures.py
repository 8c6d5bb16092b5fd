"""A workbook's own pictures as the cards' art. Any that is not used is reported."""

from pnp.diagnostics import Diagnostic, column_letters, note, warning
from pnp.model.spreadsheet.headers import Header, Meaning
from pnp.source.grid import Grid, Row

_ART = ("art", "back.art", "back")
_NOT_HELD = "The workbook only links to this picture, and pnp uses no network."
_PUT_IT_IN = "Place the picture itself in the cell, or type the name of its file."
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
        if not (row := rows.get(line)) or not row.cell(at):
            continue
        row.cells[at] = f"{path}/{part}" if part and at in art else ""
        if at in art and not part:
            found.append(warning("unused-picture", _NOT_HELD, grid.span(row, at), _PUT_IT_IN))
        elif at not in art and at not in unprinted:
            message = (
                f"Column {column_letters(at + 1)} is not the art, so this picture is left out."
            )
            hint = "Move it to the column 'art'. In a text, write {icon:art/coin.svg}."
            found.append(warning("unused-picture", message, grid.span(row, at), hint))
    # Of several over one cell, the last lies on top.
    for line, at, part, is_altered in reversed(grid.floating):
        row = rows.get(line)
        span = grid.span(row or Row(line, []), at)
        if not row or at not in art or row.cell(at):
            message = "The picture that floats over this cell is left out."
            hint = "To print it, put it alone over a card's empty cell in a column headed 'art'."
            found.append(note("unused-picture", message, span, hint))
        elif not part:
            found.append(warning("unused-picture", _NOT_HELD, span, _PUT_IT_IN))
        else:
            row.cells += [""] * (at + 1 - len(row.cells))
            row.cells[at] = f"{path}/{part}"
            if is_altered:
                message = "The sheet crops, turns or flips this picture, but it prints as its file."
                hint = "Change the picture in a drawing program, and insert it again."
                found.append(note("altered-picture", message, span, hint))
    grid.rows = [row for row in grid.rows if any(row.cells)]
    report += sorted(found, key=lambda each: each.severity != "warning")[:_MOST_NAMED]
    return header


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

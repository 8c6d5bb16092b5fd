"""Words put into the cells of a sheet. All else keeps its bytes.

The result is None where that cannot be done; read any other back before saving it.
"""

import re
from collections.abc import Mapping

from pnp.diagnostics import Span
from pnp.source.grid import Grid, Row
from pnp.source.text_editing import LINE_END, codec_of
from pnp.source.xlsx_editing import UNEDITABLE, Worksheet


def csv_with_cells(
    data: bytes,
    text: str,
    encoding: str | None,
    grid: Grid,
    top: Row,
    column: int,
    cells: Mapping[int, str],
) -> bytes | None:
    """`grid` was read from `text`, and that from `data`. `top` is its row of headings."""
    codec = codec_of(data, text, encoding)
    if codec is None:
        return None
    delimiter = top.source[top.starts[1] - 1] if top.width > 1 else "\t" if "," in text else ","
    # Lines stand at the even places, their ends at the odd ones.
    lines = LINE_END.split(data.decode(codec))
    for row in grid.rows:
        if row.line not in cells:
            continue
        if column < row.width:
            at = row.starts[column] if column < len(row.starts) else None
            at = len(row.source) - (row.width - 1 - column) if at is None else at
            above, _, before = row.source[:at].rpartition("\n")
            line = 2 * (row.line - 1 + above.count("\n") + bool(above))
            lines[line] = before + cells[row.line] + lines[line][len(before) :]
        else:
            line = 2 * (row.line - 1 + row.source.count("\n"))
            lines[line] += delimiter * (column + 1 - row.width) + cells[row.line]
    try:
        return "".join(lines).encode(codec)
    except UnicodeError:
        return None


def csv_with_texts(
    data: bytes, text: str, encoding: str | None, grid: Grid, texts: Mapping[Span, str]
) -> bytes | None:
    """Replaces the cells that start at those places."""
    codec = codec_of(data, text, encoding)
    rows = [row for row in grid.rows if len(row.starts) > 1]
    if codec is None:
        return None
    delimiter = re.escape(rows[0].source[rows[0].starts[1] - 1]) if rows else "\t"
    cell = re.compile(rf' *"(?:[^"]|"")*"|[^{delimiter}\r\n]*')
    whole = data.decode(codec)
    starts = [int(whole.startswith("\ufeff")), *(end.end() for end in LINE_END.finditer(whole))]
    for span in sorted(texts, key=lambda span: (span.line, span.column), reverse=True):
        old = cell.match(whole, starts[(span.line or 1) - 1] + (span.column or 1) - 1)
        assert old is not None
        new = texts[span]
        if old[0].endswith('"') or re.search(rf'[{delimiter}"\n]', new):
            new = '"' + new.replace('"', '""') + '"'
        whole = whole[: old.start()] + new + whole[old.end() :]
    try:
        return whole.encode(codec)
    except UnicodeError:
        return None


def workbook_with_cells(
    data: bytes, sheet: str, column: int, cells: Mapping[int, str], *, is_new: bool
) -> bytes | None:
    """A formula stays."""
    try:
        edited = Worksheet(data, sheet)
        # Sorting a table would leave a column beside it behind.
        if is_new and edited.has_filter:
            return None
        formulas = edited.formulas()
        for line, word in cells.items():
            if (line, column) not in formulas:
                edited.put((line, column), word)
        return edited.saved()
    except UNEDITABLE:
        return None

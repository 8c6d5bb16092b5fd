"""Words put into the cells of a sheet. All else keeps its bytes.

The result is None where that cannot be done; read any other back before saving it.
"""

import io
import re
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from html import escape

from pnp.diagnostics import Span, column_letters
from pnp.source.code_pages import CODECS
from pnp.source.grid import Grid, Row
from pnp.source.limits import MAX_UNPACKED_BYTES

_CODECS = ("utf-8", "utf-16-le", "utf-16-be", *CODECS)
_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")
_ROW = re.compile(r'(<row\b[^>]*?\br="(\d+)"[^>]*(?<!/)>)(.*?)</row>', re.DOTALL)
_CELL = re.compile(r'<c\b[^>]*?\br="([A-Z]+)\d+"[^>]*?(?:/>|>.*?</c>)', re.DOTALL)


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
    codec = next((c for c in (*_CODECS, encoding) if c and _is_codec(c, data, text)), None)
    if codec is None:
        return None
    delimiter = top.source[top.starts[1] - 1] if top.width > 1 else "\t" if "," in text else ","
    # Lines stand at the even places, their ends at the odd ones.
    lines = _LINE_END.split(data.decode(codec))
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
    codec = next((c for c in (*_CODECS, encoding) if c and _is_codec(c, data, text)), None)
    rows = [row for row in grid.rows if len(row.starts) > 1]
    if codec is None:
        return None
    delimiter = re.escape(rows[0].source[rows[0].starts[1] - 1]) if rows else "\t"
    cell = re.compile(rf' *"(?:[^"]|"")*"|[^{delimiter}\r\n]*')
    whole = data.decode(codec)
    starts = [int(whole.startswith("\ufeff")), *(end.end() for end in _LINE_END.finditer(whole))]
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


def _is_codec(codec: str, data: bytes, text: str) -> bool:
    with suppress(UnicodeError, LookupError):
        decoded = data.decode(codec)
        is_same = re.sub("\r\r\n|\r\n|\r", "\n", decoded).replace("\ufeff", "") == text
        return is_same and decoded.encode(codec) == data
    return False


def workbook_with_cells(
    data: bytes, sheet_part: str, column: int, cells: Mapping[int, str], *, is_new: bool
) -> bytes | None:
    letters = column_letters(column + 1)

    def with_cell(row: re.Match[str]) -> str:
        if (word := cells.get(int(row[2]))) is None:
            return row[0]
        start = end = len(row[3])
        for cell in _CELL.finditer(row[3]):
            if (len(cell[1]), cell[1]) >= (len(letters), letters):
                start, end = cell.start(), cell.end() if cell[1] == letters else cell.start()
                break
        old = row[3][start:end]
        if "<f" in old:
            return row[0]
        style = "".join(re.findall(r' s="\d+"', old)[:1])
        word = re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", escape(word, quote=False))
        new = f'<c r="{letters}{row[2]}"{style} t="inlineStr"><is><t>{word}</t></is></c>'
        opening = re.sub(r' spans="[^"]*"', "", row[1])
        return f"{opening}{row[3][:start]}{new}{row[3][end:]}</row>"

    def widened(size: re.Match[str]) -> str:
        return size[1] + max(size[2], letters, key=lambda each: (len(each), each))

    result = io.BytesIO()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(result, "w") as new:
            if sum(part.file_size for part in old.infolist()) > 4 * MAX_UNPACKED_BYTES:
                return None
            for part in old.infolist():
                content = old.read(part)
                if part.filename.replace("\\", "/").lower() == sheet_part.lower():
                    xml = content.decode("utf-8")
                    # Sorting a table would leave a column beside it behind.
                    if is_new and re.search("<(autoFilter|tablePart) ", xml):
                        return None
                    xml = re.sub(r'(<dimension ref="[A-Z]+\d+:)([A-Z]+)', widened, xml, count=1)
                    content = _ROW.sub(with_cell, xml).encode("utf-8")
                new.writestr(part, content)
    except (zipfile.BadZipFile, UnicodeError, NotImplementedError, RuntimeError):
        return None
    return result.getvalue()

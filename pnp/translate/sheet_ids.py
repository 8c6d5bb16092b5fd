"""Adding ids to a deck's spreadsheet. Only those cells are written; all else keeps its bytes."""

import codecs
import io
import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from pnp.diagnostics import Diagnostic, PnpError, Span, column_letters, has_errors
from pnp.model.game import Deck, Game
from pnp.model.read.reader import Reader, plain_data
from pnp.model.read.spreadsheet import read_cards
from pnp.model.read.spreadsheet.headers import Aliases, Header, find_any_header, header_merit
from pnp.source.code_pages import CODECS
from pnp.source.csv_reader import read_csv
from pnp.source.encoding import decode_text
from pnp.source.folder import Folder
from pnp.source.grid import Grid
from pnp.source.limits import MAX_UNPACKED_BYTES
from pnp.source.nodes import Map
from pnp.source.xlsx_reader import Workbook
from pnp.translate.files import real_path

_CODECS = ("utf-8", "utf-16-le", "utf-16-be", *CODECS)
_ROW = re.compile(r'(<row\b[^>]*?\br="(\d+)"[^>]*(?<!/)>)(.*?)</row>', re.DOTALL)
_CELL = re.compile(r'<c\b[^>]*?\br="([A-Z]+)\d+"[^>]*?(?:/>|>.*?</c>)', re.DOTALL)


@dataclass(frozen=True)
class _Edited(Folder):
    """The folder as it will be."""

    files: Mapping[str, bytes]

    def read(self, path: str, span: Span | None = None) -> bytes:
        return self.files.get(real_path(self, path)) or super().read(path, span)


def with_ids(game: Game, deck: Deck, node: Map, files: dict[str, bytes]) -> bool:
    """Puts the edited sheet in `files`, if it reads back as the same cards with their ids."""
    reader = Reader([])
    path, sheet, encoding = (
        word.text if (word := reader.word(node, key)) else None
        for key in ("cards", "sheet", "encoding")
    )
    assert path is not None
    columns = reader.section(node, "columns")

    def cards(files: Mapping[str, bytes]) -> list[dict[str, object]]:
        report: list[Diagnostic] = []
        folder = _Edited(game.folder.root, files)
        found = read_cards(
            folder,
            path,
            None,
            report,
            sheet=sheet,
            encoding=encoding,
            columns=columns,
            language=game.language,
        )
        return [] if has_errors(report) else list(plain_data(found.cards))

    data, aliases = _Edited(game.folder.root, files).read(path), Aliases(columns)
    ids = {card.span.line or 0: card.id for card in deck.cards.values() if card.id_is_derived}
    if tab := next(iter(deck.cards.values())).span.sheet:
        edited = _workbook_with_ids(data, tab, aliases, ids)
    else:
        text = decode_text(data, path, [], encoding=encoding, language=game.language, is_sheet=True)
        edited = _csv_with_ids(data, text, encoding, aliases, ids)
    if edited is None:
        return False
    new = {real_path(game.folder, path): edited}
    try:
        after = cards(files | new)
    except PnpError:
        return False
    if [str(card.get("id")) for card in after] != list(deck.cards):
        return False
    if [card | {"id": ""} for card in after] != [card | {"id": ""} for card in cards(files)]:
        return False
    files |= new
    return True


def _cells(grid: Grid, header: Header, ids: dict[int, str]) -> tuple[int, dict[int, str]]:
    """The id column, and what to write in it by line."""
    if columns := header.indexes("id"):
        blank = {row.line for row in grid.rows if not row.cell(columns[0])}
        return columns[0], {line: id for line, id in ids.items() if line in blank}
    column = max(max(row.width, len(row.cells)) for row in grid.rows)
    headers = {row.line: "id" for row in grid.rows if row.cells == header.row.cells}
    return column, headers | ids


def _csv_with_ids(
    data: bytes, text: str, encoding: str | None, aliases: Aliases, ids: dict[int, str]
) -> bytes | None:
    grid = read_csv(text, "", [], partial(header_merit, aliases))
    header = find_any_header(grid.rows, aliases)
    codec = next((c for c in (*_CODECS, encoding) if c and _is_codec(c, data, text)), None)
    if header is None or codec is None:
        return None
    column, cells = _cells(grid, header, ids)
    top = header.row
    delimiter = top.source[top.starts[1] - 1] if top.width > 1 else "\t" if "," in text else ","
    # Lines stand at the even places, their ends at the odd ones.
    lines = re.split(r"(\r\r\n|\r\n|\r|\n)", data.decode(codec))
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


def _is_codec(codec: str, data: bytes, text: str) -> bool:
    try:
        decoded = codecs.decode(data, codec)
        is_same = re.sub("\r\r\n|\r\n|\r", "\n", decoded).replace("\ufeff", "") == text
        return is_same and decoded.encode(codec) == data
    except (UnicodeError, LookupError):
        return False


def _workbook_with_ids(
    data: bytes, name: str, aliases: Aliases, ids: dict[int, str]
) -> bytes | None:
    book = Workbook(data, "")
    tab = next(tab for tab in book.tabs if tab.name == name)
    grid = book.grid(tab)
    if (header := find_any_header(grid.rows, aliases)) is None:
        return None
    column, cells = _cells(grid, header, ids)
    letters = column_letters(column + 1)

    def with_cell(row: re.Match[str]) -> str:
        if (id := cells.get(int(row[2]))) is None:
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
        new = f'<c r="{letters}{row[2]}"{style} t="inlineStr"><is><t>{id}</t></is></c>'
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
                if part.filename.replace("\\", "/").lower() == tab.part.lower():
                    xml = content.decode("utf-8")
                    # Sorting a table would leave a column beside it behind.
                    if not header.indexes("id") and re.search("<(autoFilter|tablePart) ", xml):
                        return None
                    xml = re.sub(r'(<dimension ref="[A-Z]+\d+:)([A-Z]+)', widened, xml, count=1)
                    content = _ROW.sub(with_cell, xml).encode("utf-8")
                new.writestr(part, content)
    except (zipfile.BadZipFile, UnicodeError, NotImplementedError, RuntimeError):
        return None
    return result.getvalue()

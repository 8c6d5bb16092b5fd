"""Excel's old workbooks (XLS), read as their cells are shown."""

import io
import struct
from typing import Any, NamedTuple

import xlrd
import xlrd.compdoc

from pnp.diagnostics import PnpError, Span, error
from pnp.source.grid import Grid
from pnp.source.grid_maker import GridMaker, refusing_damage
from pnp.source.limits import MAX_UNPACKED_BYTES, file_too_large
from pnp.source.number_formats import BUILT_IN
from pnp.source.xlsx_text import Stretch, Style

_BLANK = (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK)
# An object's record, the part of it that tells its kind, and that kind.
_PICTURE = (0x5D, 0x15, 8)


class Tab(NamedTuple):
    name: str
    visible: bool
    number: int


def _require_ends(data: bytes) -> None:
    """The library would follow a small workbook's sectors round in a circle for ever."""
    file = xlrd.compdoc.CompDoc(data, logfile=io.StringIO())
    for entry in file.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < file.min_size_std_stream:
            sector, left = entry.first_SID, dict(enumerate(file.SSAT))
            while sector >= 0:
                sector = left.pop(sector)


class XlsBook:
    def __init__(self, data: bytes, file: str) -> None:
        self._file = file
        if len(data) > MAX_UNPACKED_BYTES:
            raise file_too_large(MAX_UNPACKED_BYTES, "bytes", file)
        try:
            _require_ends(data)
            # The library meets damage with whatever exception comes first.
            self._book = xlrd.open_workbook(
                file_contents=data,
                formatting_info=True,
                on_demand=True,
                ragged_rows=True,
                logfile=io.StringIO(),
            )
            shown = zip(self._book.sheet_names(), self._book._sheet_visibility, strict=True)
            self.tabs = [Tab(name, not hidden, at) for at, (name, hidden) in enumerate(shown)]
            assert self.tabs
        except Exception:
            raise PnpError(error("bad-workbook_old", Span(file))) from None

    def grid(self, tab: Tab) -> Grid:
        with refusing_damage(self._file, Exception):
            sheet = self._book.sheet_by_index(tab.number)
            grid = Grid(self._file, tab.name, is_editable=False)
            maker = GridMaker(grid, bool(self._book.datemode))
            for row in range(sheet.nrows):
                for column, kind in enumerate(sheet.row_types(row)):
                    if kind not in _BLANK:
                        self._read_cell(sheet, row, column, maker)
            grid.hidden_lines = {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden}
            grid.hidden_columns = {at for at, each in sheet.colinfo_map.items() if each.hidden}
            for top, bottom, left, right in sheet.merged_cells:
                maker.merges.append(((top + 1, left), (bottom, right - 1)))
            grid.has_unread_pictures = self._has_picture(tab)
            self._book.unload_sheet(tab.number)
            return maker.finish()

    def _has_picture(self, tab: Tab) -> bool:
        """The library passes over drawings, so this looks through the sheet's own records."""
        data, at, depth = self._book.mem, self._book._sh_abs_posn[tab.number], 0
        while at + 10 <= len(data):
            kind, length, first, _, drawn = struct.unpack_from("<5H", data, at)
            if (kind, first, drawn) == _PICTURE:
                return True
            # A chart's records lie between a start and an end of their own.
            depth += (kind in xlrd.biffh.bofcodes) - (kind == xlrd.biffh.XL_EOF)
            if not depth:
                break
            at += 4 + length
        return False

    def _read_cell(self, sheet: Any, row: int, column: int, maker: GridMaker) -> None:
        at, cell = (row + 1, column), sheet.cell(row, column)
        look = self._book.xf_list[cell.xf_index]
        style = Style(self._code(look.format_key), self._effects(look.font_index))
        stretches: list[Stretch]
        if cell.ctype == xlrd.XL_CELL_TEXT:
            runs = [(0, look.font_index), *sheet.rich_text_runlist_map.get((row, column), ())]
            # A run starts after so many UTF-16 units.
            units, ends = cell.value.encode("utf-16-le"), [2 * start for start, _ in runs[1:]]
            stretches = [
                (units[2 * start : end].decode("utf-16-le"), self._effects(font))
                for (start, font), end in zip(runs, [*ends, None], strict=True)
                if 2 * start != end
            ]
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            stretches = [("TRUE" if cell.value else "FALSE", None)]
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            stretches = [(xlrd.error_text_from_code.get(cell.value, "#N/A"), None)]
        else:
            stretches = [(maker.number(cell.value, style, at), None)]
        maker.write(at, stretches, style, is_text=cell.ctype == xlrd.XL_CELL_TEXT)

    def _code(self, number: int) -> str:
        """The library's own codes for the built-in formats are those of one country."""
        found = self._book.format_map.get(number)
        code = (found and found.format_str) or ""
        return str(BUILT_IN.get(number, "" if code.lower() == "general" else code))

    def _effects(self, number: int) -> frozenset[str]:
        font = self._book.font_list[number]
        effects = {"b": font.weight >= 600, "i": font.italic, "strike": font.struck_out}
        return frozenset(effect for effect, is_on in effects.items() if is_on)

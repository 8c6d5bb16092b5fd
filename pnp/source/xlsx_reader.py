"""XLSX workbooks, read as their cells are shown.

One streaming pass gives values, formulas without a result, merged cells and hidden rows together,
within limits that are checked before anything is parsed.
"""

import io
import posixpath
import re
import zipfile
import zlib
from functools import cached_property
from typing import NamedTuple
from xml.parsers import expat

from pnp.diagnostics import PnpError, Span, error
from pnp.source import number_formats
from pnp.source.grid import Grid, Row, tidy
from pnp.source.limits import (
    MAX_CELLS,
    MAX_CHARACTERS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    MAX_WORKBOOK_PARTS,
    MAX_XML_TAGS,
    too_large,
)
from pnp.source.xlsx_xml import Attributes, TextCollector, local, parse

_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,7})")
_ZIP_ENTRY = b"PK\x01\x02"
_SAVE_AGAIN = "Open it in a spreadsheet program and save it as .xlsx or .csv, with no password."
_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError)
_BAD_FIGURES = (ValueError, LookupError, OverflowError)


class Tab(NamedTuple):
    name: str
    visible: bool
    part: str


class Workbook:
    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        self._bytes_left = MAX_UNPACKED_BYTES
        self._tags_left = MAX_XML_TAGS
        if data.count(_ZIP_ENTRY) > MAX_WORKBOOK_PARTS:
            raise too_large("This workbook", MAX_WORKBOOK_PARTS, "parts", Span(file), _SAVE_AGAIN)
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
            self._names = {name.replace("\\", "/").lower(): name for name in self._zip.namelist()}
            main = self._related("")["officeDocument"]
            self._parts = self._related(main)
            book = self._elements(main)
            self.tabs = [
                Tab(sheet["name"], sheet.get("state", "visible") == "visible", part)
                for tag, sheet in book
                if tag == "sheet" and "chartsheets/" not in (part := self._parts[_link(sheet)])
            ]
        except _DAMAGE + _BAD_FIGURES:
            raise self._unreadable() from None
        if not self.tabs:
            raise self._unreadable()
        settings = dict(book)
        self.from_1904 = _is_on(settings.get("workbookPr", {}).get("date1904"))
        self._recalculates = _is_on(settings.get("calcPr", {}).get("fullCalcOnLoad"))

    def grid(self, tab: Tab) -> Grid:
        try:
            xml = self._unpack(tab.part)
            place = Span(self.file, sheet=tab.name)
            if xml.count(b"</v>") + xml.count(b"</is>") > MAX_CELLS:
                raise too_large("This sheet", MAX_CELLS, "cells", place, "Split it.")
            if xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>") > MAX_ROWS:
                raise too_large("This sheet", MAX_ROWS, "rows", place, "Split it.")
            sheet = _SheetReader(self, Grid(self.file, tab.name))
            parse(xml, sheet.start, sheet.end, sheet.characters)
            return sheet.finish(self._recalculates)
        except _DAMAGE + _BAD_FIGURES:
            raise self._unreadable() from None

    @cached_property
    def strings(self) -> list[str]:
        strings: list[str] = []
        text = TextCollector()

        def end(tag: str) -> None:
            if (tag := local(tag)) == "si":
                strings.append(text.take())
            text.leave(tag)

        xml = self._unpack(self._parts["sharedStrings"])
        parse(xml, lambda tag, _: text.enter(local(tag)), end, text.add)
        return strings

    @cached_property
    def formats(self) -> list[str]:
        """The number format of each cell style."""
        codes = dict(number_formats.BUILT_IN)
        formats, section = [], ""
        for tag, found in self._elements(self._parts["styles"]) if "styles" in self._parts else []:
            if tag in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
                section = tag
            elif tag == "numFmt" and section == "numFmts":
                codes[int(found["numFmtId"])] = found.get("formatCode", "")
            elif tag == "xf" and section == "cellXfs":
                formats.append(codes.get(int(found.get("numFmtId", 0)), ""))
        return formats

    def _related(self, part: str) -> dict[str, str]:
        """The parts that `part` links to, by the link's id and by its type."""
        folder, name = posixpath.split(part)
        parts = {}
        for tag, link in self._elements(posixpath.join(folder, "_rels", f"{name}.rels")):
            if tag == "Relationship":
                target = posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
                parts[link["Id"]] = parts[link["Type"].rpartition("/")[2]] = target
        return parts

    def _elements(self, part: str) -> list[tuple[str, Attributes]]:
        xml = self._unpack(part)
        if xml.count(b"<") > MAX_CELLS:
            raise too_large("This workbook", MAX_CELLS, "settings", Span(self.file), _SAVE_AGAIN)
        elements: list[tuple[str, Attributes]] = []
        parse(xml, lambda tag, attributes: elements.append((local(tag), attributes)))
        return elements

    def _unpack(self, part: str) -> bytes:
        entry = self._zip.getinfo(self._names[part.lower()])
        # The other methods unpack without regard to the size asked for.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self._unreadable()
        what, place, hint = "Unpacked, this workbook", Span(self.file), "Save the sheet as CSV."
        self._bytes_left -= entry.file_size
        if self._bytes_left < 0:
            raise too_large(what, MAX_UNPACKED_BYTES, "bytes", place, hint)
        with self._zip.open(entry) as packed:
            xml = packed.read(entry.file_size)
        self._tags_left -= xml.count(b"<")
        if self._tags_left < 0 or xml.count(b"=") > MAX_XML_TAGS:
            raise too_large(what, MAX_XML_TAGS, "XML tags", place, hint)
        return xml

    def _unreadable(self) -> PnpError:
        message = "This is not an XLSX workbook, or it is damaged."
        return PnpError(error("bad-workbook", message, Span(self.file), _SAVE_AGAIN))


class _SheetReader:
    def __init__(self, book: Workbook, grid: Grid) -> None:
        self._book, self._grid = book, grid
        self._text = TextCollector()
        self.characters = self._text.add
        self._rows: dict[int, Row] = {}
        self._line, self._column = 0, -1
        self._cell: Attributes = {}
        self._is_formula = False
        self._results: dict[tuple[int, int], str] = {}
        self._merges: list[str] = []
        self._values = self._characters = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = local(tag)
        if tag == "c":
            self._cell, self._is_formula = attributes, False
            if "r" in attributes:
                self._line, self._column = _address(attributes["r"])
            else:
                self._column += 1
        elif tag == "f":
            self._is_formula = True
        elif tag == "row":
            self._line, self._column = int(attributes.get("r", self._line + 1)), -1
            if _is_on(attributes.get("hidden")):
                self._grid.hidden_lines.add(self._line)
        elif tag == "col" and _is_on(attributes.get("hidden")):
            first, last = int(attributes["min"]), min(int(attributes["max"]), MAX_COLUMNS)
            self._grid.hidden_columns.update(range(max(first - 1, 0), last))
        elif tag == "mergeCell":
            self._merges.append(attributes["ref"])
        else:
            self._text.enter(tag)

    def end(self, tag: str) -> None:
        tag = local(tag)
        if tag != "c":
            self._text.leave(tag)
            return
        value, kind = self._text.take(), self._cell.get("t", "n")
        at = (self._line, self._column)
        if self._is_formula:
            self._results[at] = value
            if not value and kind != "str":
                self._grid.uncalculated.add(at)
                self._put(*at, "=")
        if value and (shown := self._shown(value, kind)):
            self._put(*at, shown)

    def _shown(self, value: str, kind: str) -> str:
        if kind == "s":
            return self._book.strings[int(value)]
        if kind == "b":
            return "TRUE" if _is_on(value) else "FALSE"
        if kind == "d":
            return value.removesuffix("Z").removesuffix("T00:00:00").replace("T", " ")
        if kind != "n":
            return value
        style, formats = int(self._cell.get("s", 0)), self._book.formats
        code = formats[style] if style < len(formats) else ""
        bare = number_formats.general(float(value))
        if not code:
            return bare
        if not number_formats.is_date(code):
            self._grid.figures[self._line, self._column] = bare
        return tidy(number_formats.shown(float(value), code, from_1904=self._book.from_1904))

    def _put(self, line: int, column: int, text: str) -> None:
        place = self._grid.place
        if column >= MAX_COLUMNS:
            raise too_large("This sheet", MAX_COLUMNS, "columns", place, "Delete the far ones.")
        if (row := self._rows.get(line)) is None:
            row = self._rows[line] = Row(line, [])
            if len(self._rows) > MAX_ROWS:
                raise too_large("This sheet", MAX_ROWS, "rows", place, "Split it.")
        row.cells += [""] * (column + 1 - len(row.cells))
        row.cells[column] = text
        # Cells share strings, so a small file can stand for a great deal of text.
        self._characters += len(text)
        if self._characters > MAX_CHARACTERS:
            raise too_large("This sheet", MAX_CHARACTERS, "characters", place, "Split it.")
        self._count(1)

    def _count(self, cells: int) -> None:
        self._values += cells
        if self._values > MAX_CELLS:
            raise too_large("This sheet", MAX_CELLS, "cells", self._grid.place, "Split it.")

    def finish(self, recalculates: bool) -> Grid:
        grid = self._grid
        # Programs that cannot calculate store 0 for every formula and ask Excel to do it.
        if recalculates and set(self._results.values()) == {"0"}:
            grid.uncalculated.update(self._results)
        for merge in self._merges:
            self._fill_down(*map(_address, merge.split(":")))
        grid.rows = [self._rows[line] for line in sorted(self._rows)]
        return grid

    def _fill_down(self, first: tuple[int, int], last: tuple[int, int] | None = None) -> None:
        """A cell merged over several rows belongs to each that has anything else in it."""
        top, left = first
        bottom, right = last or first
        if right > left:
            self._grid.merged_across.add(first)
        if top not in self._rows or not (text := self._rows[top].cell(left)):
            return
        self._count(max(bottom - top, 0))
        for line in range(top + 1, bottom + 1):
            if line in self._rows:
                self._values -= 1
                self._put(line, left, text)
                if first in self._grid.uncalculated:
                    self._grid.uncalculated.add((line, left))


def _link(sheet: Attributes) -> str:
    return {local(name): value for name, value in sheet.items()}["id"]


def _is_on(flag: str | None) -> bool:
    return flag in ("1", "true")


def _address(reference: str) -> tuple[int, int]:
    """B3 is line 3, column 1."""
    found = _ADDRESS.fullmatch(reference)
    if not found:
        raise ValueError(reference)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column - 1

"""XLSX workbooks, read as their cells are shown.

One streaming pass gives values, formulas without a result, merged cells and hidden rows together,
within limits that are checked before anything is parsed. Text that is struck out is set aside.
"""

import re
from functools import cached_property
from typing import NamedTuple

from pnp.diagnostics import Span
from pnp.source.grid import At, Grid
from pnp.source.grid_maker import GridMaker, refusing_damage
from pnp.source.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, sheet_too_large
from pnp.source.xlsx_package import Attributes, Package, is_on, local, parse
from pnp.source.xlsx_pictures import CHARACTER, POINT, Axis, CellPictures, floating
from pnp.source.xlsx_text import Stretch, Style, Styles, TextCollector

_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,7})")
_WPS_PICTURE = re.compile(r'=?@?(?:_xlfn\.)?DISPIMG\("([^"]*)"')
_WEB_PICTURE = re.compile(r"\bIMAGE\(", re.IGNORECASE)
_PLAIN = Style()


class Tab(NamedTuple):
    name: str
    visible: bool
    part: str


class Workbook:
    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        with refusing_damage(self.file):
            self.package = Package(data, file)
            main = self.package.related("")["officeDocument"]
            self._parts = self.package.related(main)
            book = self.package.elements(main)
            self.tabs = [
                Tab(sheet["name"], sheet.get("state", "visible") == "visible", part)
                for tag, sheet in book
                if tag == "sheet" and "chartsheets/" not in (part := self._parts[sheet["id"]])
            ]
            if not self.tabs:
                raise ValueError("No workbook is without sheets.")
        settings = dict(book)
        self.from_1904 = is_on(settings.get("workbookPr", {}).get("date1904"))
        self._recalculates = is_on(settings.get("calcPr", {}).get("fullCalcOnLoad"))
        self.pictures = CellPictures(self.package, self._parts)

    def grid(self, tab: Tab) -> Grid:
        with refusing_damage(self.file):
            xml = self.package.unpack(tab.part)
            place = Span(self.file, sheet=tab.name)
            if xml.count(b"</v>") + xml.count(b"</is>") > MAX_CELLS:
                raise sheet_too_large(MAX_CELLS, "cells", place)
            if xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>") > MAX_ROWS:
                raise sheet_too_large(MAX_ROWS, "rows", place)
            sheet = _SheetReader(self, Grid(self.file, tab.name))
            parse(xml, sheet.start, sheet.end, sheet.characters)
            grid = sheet.finish(self._recalculates)
            if drawing := self.package.related(tab.part).get("drawing"):
                grid.floating += floating(self.package, drawing, sheet.heights, sheet.widths)
            return grid

    @cached_property
    def strings(self) -> list[list[Stretch]]:
        strings: list[list[Stretch]] = []
        text = TextCollector()

        def end(tag: str) -> None:
            text.leave(tag := local(tag))
            if tag == "si":
                strings.append(text.take())

        xml = self.package.unpack(self._parts["sharedStrings"])
        parse(xml, lambda tag, attributes: text.enter(local(tag), attributes), end, text.add)
        return strings

    @cached_property
    def styles(self) -> Styles:
        return Styles(self.package.elements(self._parts.get("styles", "")))


class _SheetReader:
    def __init__(self, book: Workbook, grid: Grid) -> None:
        self._book, self._grid = book, grid
        self._text = TextCollector()
        self.heights, self.widths = Axis(15 * POINT), Axis(9.14 * CHARACTER)
        self._maker = GridMaker(grid, book.from_1904)
        self._line, self._column = 0, -1
        self._cell: Attributes = {}
        self._formula: list[str] | None = None
        self._in_formula = False
        self._results: dict[At, str] = {}

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = local(tag)
        if tag == "c":
            self._cell, self._formula = attributes, None
            if "r" in attributes:
                self._line, self._column = _address(attributes["r"])
            else:
                self._column += 1
        elif tag == "f":
            self._formula, self._in_formula = [], True
        elif tag == "row":
            self._line, self._column = int(attributes.get("r", self._line + 1)), -1
            if is_on(attributes.get("hidden")):
                self._grid.hidden_lines.add(self._line)
                self.heights.sizes[self._line - 1] = 0
            elif "ht" in attributes:
                self.heights.sizes[self._line - 1] = float(attributes["ht"]) * POINT
        elif tag == "col":
            self._set_columns(attributes)
        elif tag == "sheetFormatPr":
            self.heights.usual = float(attributes.get("defaultRowHeight", 15)) * POINT
            self.widths.usual = float(attributes.get("defaultColWidth", 9.14)) * CHARACTER
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self._maker.merges.append((_address(first), _address(last or first)))
        elif tag == "cfRule":
            self._grid.strikes_by_rule |= attributes.get("dxfId") in self._book.styles.striking
        else:
            self._text.enter(tag, attributes)

    def _set_columns(self, attributes: Attributes) -> None:
        first, last = int(attributes.get("min", 1)), int(attributes.get("max", 0))
        columns = range(max(first - 1, 0), min(last, MAX_COLUMNS))
        if is_on(attributes.get("hidden")):
            self._grid.hidden_columns.update(columns)
            self.widths.sizes |= dict.fromkeys(columns, 0)
        elif "width" in attributes:
            self.widths.sizes |= dict.fromkeys(columns, float(attributes["width"]) * CHARACTER)

    def characters(self, text: str) -> None:
        if self._in_formula and self._formula is not None:
            self._formula.append(text)
        else:
            self._text.add(text)

    def end(self, tag: str) -> None:
        self._in_formula = False
        if (tag := local(tag)) != "c":
            self._text.leave(tag)
        elif (stretches := self._text.take()) or self._formula is not None:
            self._read_cell(stretches, (self._line, self._column))

    def _read_cell(self, stretches: list[Stretch], at: At) -> None:
        value, kind = "".join(text for text, _ in stretches).strip(), self._cell.get("t", "n")
        style = self._book.styles.cells.get(self._cell.get("s", "0"), _PLAIN)
        if (picture := self._picture(value, kind)) is not None:
            self._grid.pictures[at] = picture
            self._maker.put(*at, "(?)")
            return
        if self._formula is not None:
            self._results[at] = value
            if not value and kind != "str":
                self._grid.uncalculated.add(at)
                self._maker.put(*at, "=")
        if not value:
            return
        if kind == "s":
            stretches = self._book.strings[int(value)]
        elif kind == "b":
            stretches = [("TRUE" if is_on(value) else "FALSE", None)]
        elif kind == "d":
            moment = value.removesuffix("Z").removesuffix("T00:00:00")
            stretches = [(moment.replace("T", " "), None)]
        elif kind == "n":
            stretches = [(self._maker.number(float(value), style, at), None)]
        self._maker.write(at, stretches, style, is_text=kind in ("s", "str", "inlineStr"))

    def _picture(self, value: str, kind: str) -> str | None:
        pictures, formula = self._book.pictures, "".join(self._formula or ())
        if "vm" in self._cell and self._cell["vm"] in pictures.by_metadata:
            return pictures.by_metadata[self._cell["vm"]]
        if named := _WPS_PICTURE.match(formula or value):
            return pictures.by_name.get(named[1], "")
        return "" if (not value or kind == "e") and _WEB_PICTURE.search(formula) else None

    def finish(self, recalculates: bool) -> Grid:
        grid = self._grid
        # Programs that cannot calculate store 0 for every formula and ask Excel to do it.
        if recalculates and set(self._results.values()) == {"0"}:
            grid.uncalculated.update(self._results)
        return self._maker.finish()


def _address(reference: str) -> At:
    """B3 is line 3, column 1."""
    found = _ADDRESS.fullmatch(reference)
    if not found:
        raise ValueError(reference)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column - 1

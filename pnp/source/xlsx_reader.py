"""XLSX workbooks, read as their cells are shown.

One streaming pass gives values, formulas without a result, merged cells and hidden rows together,
within limits that are checked before anything is parsed. Text that is struck out is set aside.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple
from xml.parsers import expat

from pnp.diagnostics import PnpError, Span, error
from pnp.messages import message
from pnp.source import number_formats
from pnp.source.grid import At, Grid, Row, tidy
from pnp.source.limits import MAX_CELLS, MAX_CHARACTERS, MAX_COLUMNS, MAX_ROWS, sheet_too_large
from pnp.source.packed import DAMAGE
from pnp.source.xlsx_package import Attributes, Package, is_on, local, parse
from pnp.source.xlsx_pictures import CHARACTER, POINT, Axis, CellPictures, floating
from pnp.source.xlsx_text import Stretch, Style, Styles, TextCollector, unstruck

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
        with self._refusing_damage():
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
        with self._refusing_damage():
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

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except (*DAMAGE, expat.ExpatError, OverflowError):
            hint = message("hint_save-workbook")
            raise PnpError(error("bad-workbook", Span(self.file), hint)) from None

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
        self._rows: dict[int, Row] = {}
        self._line, self._column = 0, -1
        self._cell: Attributes = {}
        self._formula: list[str] | None = None
        self._in_formula = False
        self._results: dict[At, str] = {}
        self._merges: list[str] = []
        self._values = self._characters = 0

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
            self._merges.append(attributes["ref"])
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
            self._put(*at, "(?)")
            return
        if self._formula is not None:
            self._results[at] = value
            if not value and kind != "str":
                self._grid.uncalculated.add(at)
                self._put(*at, "=")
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
            stretches = [(self._number(float(value), style, at), None)]
        self._spend(sum(len(text) + 1 for text, _ in stretches))
        runs, struck = unstruck(stretches, style.effects)
        if struck:
            self._grid.struck[at] = tidy(struck)
        if not (text := tidy("".join(run.text for run in runs))):
            return
        self._put(*at, text)
        if kind in ("s", "str", "inlineStr"):
            if any(run.bold or run.italic for run in runs):
                self._grid.runs[at] = runs
            if (dressed := number_formats.shown_text(text, style.code)) is None:
                self._grid.unknown_formats[at] = style.code
            elif dressed != text:
                self._spend(len(dressed))
                self._grid.dressed[at] = tidy(dressed)

    def _picture(self, value: str, kind: str) -> str | None:
        pictures, formula = self._book.pictures, "".join(self._formula or ())
        if "vm" in self._cell and self._cell["vm"] in pictures.by_metadata:
            return pictures.by_metadata[self._cell["vm"]]
        if named := _WPS_PICTURE.match(formula or value):
            return pictures.by_name.get(named[1], "")
        return "" if (not value or kind == "e") and _WEB_PICTURE.search(formula) else None

    def _number(self, number: float, style: Style, at: At) -> str:
        bare, from_1904 = number_formats.general(number), self._book.from_1904
        if not style.code:
            return bare
        if not number_formats.is_date(style.code) and "strike" not in style.effects:
            self._grid.figures[at] = bare
        if (text := number_formats.shown(number, style.code, from_1904=from_1904)) is None:
            self._grid.unknown_formats[at] = style.code
            return number_formats.plain(number, style.code, from_1904=from_1904)
        return text

    def _put(self, line: int, column: int, text: str) -> None:
        place = self._grid.place
        if column >= MAX_COLUMNS:
            raise sheet_too_large(MAX_COLUMNS, "columns", place, message("hint_delete-far-columns"))
        if (row := self._rows.get(line)) is None:
            row = self._rows[line] = Row(line, [])
            if len(self._rows) > MAX_ROWS:
                raise sheet_too_large(MAX_ROWS, "rows", place)
        row.cells += [""] * (column + 1 - len(row.cells))
        row.cells[column] = text
        self._values += 1
        if self._values > MAX_CELLS:
            raise sheet_too_large(MAX_CELLS, "cells", place)

    def _spend(self, characters: int) -> None:
        """Cells share strings, so a small file can stand for a great deal of text."""
        self._characters += characters
        if self._characters > MAX_CHARACTERS:
            raise sheet_too_large(MAX_CHARACTERS, "characters", self._grid.place)

    def finish(self, recalculates: bool) -> Grid:
        grid = self._grid
        # Programs that cannot calculate store 0 for every formula and ask Excel to do it.
        if recalculates and set(self._results.values()) == {"0"}:
            grid.uncalculated.update(self._results)
        lines = sorted(self._rows)
        for merge in self._merges:
            self._fill_down(lines, *map(_address, merge.split(":")))
        for line, column in grid.struck:
            if row := self._rows.get(line):
                row.width = max(row.width, column + 1)
        grid.rows = [self._rows[line] for line in lines]
        return grid

    def _fill_down(self, lines: list[int], first: At, last: At | None = None) -> None:
        """A cell merged over several rows belongs to each that has anything else in it."""
        (top, left), (bottom, right) = first, last or first
        if right > left:
            self._grid.merged_across.add(first)
        if top not in self._rows or not (text := self._rows[top].cell(left)):
            return
        below = lines[bisect_right(lines, top) : bisect_right(lines, bottom)]
        self._spend(len(text) * len(below))
        for line in below:
            self._put(line, left, text)
        self._grid.copy_marks({(line, left): first for line in below})


def _address(reference: str) -> At:
    """B3 is line 3, column 1."""
    found = _ADDRESS.fullmatch(reference)
    if not found:
        raise ValueError(reference)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column - 1

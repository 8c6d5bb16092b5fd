"""OpenDocument spreadsheets (ODS). Each cell stores its text as shown, beside its value.

A row or a cell may stand for any number of copies, so they are written out only within limits.
"""

import re
from itertools import product
from typing import NamedTuple

from pnp.diagnostics import Span
from pnp.source.grid import At, Floating, Grid
from pnp.source.grid_maker import GridMaker, refusing_damage
from pnp.source.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, sheet_too_large
from pnp.source.number_formats import general
from pnp.source.xlsx_package import Attributes, Package, local, parse
from pnp.source.xlsx_text import Stretch, Style

_CELLS = ("table-cell", "covered-table-cell")
# What lies over a cell, or beside the table, and is not a cell's text.
_ASIDES = frozenset({"annotation", "ruby-text", "tracked-changes", "dde-links"})
_SIGNS = {"s": " ", "tab": "\t", "line-break": "\n"}
_MOST_SPACES = 100
_EFFECTS = {
    "b": ("font-weight", "bold|[6-9]00"),
    "i": ("font-style", "italic|oblique"),
    "strike": ("text-line-through-style", "(?!none).+"),
}


class _Cell(NamedTuple):
    columns: range
    attributes: Attributes
    # Each piece of its text, with the styles of the spans round it.
    pieces: list[tuple[str, tuple[str, ...]]]
    pictures: list[str]


class _Row(NamedTuple):
    lines: range
    attributes: Attributes
    cells: list[_Cell]


class Tab(NamedTuple):
    name: str
    visible: bool
    # Only those that hold something.
    rows: list[_Row]
    columns: list[Attributes]


class OdsBook:
    def __init__(self, data: bytes, file: str) -> None:
        self._file, self._parser = file, _Parser()
        self._grids: dict[int, Grid] = {}
        self._cells_left = 2 * MAX_CELLS
        with refusing_damage(file):
            package, parser = Package(data, file), self._parser
            for part in filter(package.__contains__, ("styles.xml", "content.xml")):
                parse(package.unpack(part), parser.start, parser.end, parser.characters)
            self.tabs = parser.tabs
            if not (self.tabs and parser.is_spreadsheet):
                raise ValueError("No workbook is without sheets.")

    def grid(self, tab: Tab) -> Grid:
        if id(tab) not in self._grids:
            with refusing_damage(self._file):
                self._grids[id(tab)] = self._written_out(tab)
        return self._grids[id(tab)]

    def _written_out(self, tab: Tab) -> Grid:
        grid = Grid(self._file, tab.name, is_editable=False)
        maker, place = GridMaker(grid), Span(self._file, sheet=tab.name)
        if sum(len(row.lines) for row in tab.rows) > MAX_ROWS:
            raise sheet_too_large(MAX_ROWS, "rows", place)
        self._cells_left -= sum(len(r.lines) * len(c.columns) for r in tab.rows for c in r.cells)
        if self._cells_left < 0:
            raise sheet_too_large(MAX_CELLS, "cells", place)
        grid.hidden_columns = {at for at, each in enumerate(tab.columns) if _is_hidden(each)}
        for row in tab.rows:
            grid.hidden_lines.update(row.lines if _is_hidden(row.attributes) else ())
            for cell in row.cells:
                for at in product(row.lines, cell.columns):
                    around = [row.attributes, *tab.columns[at[1] : at[1] + 1]]
                    usual = filter(None, (each.get("default-cell-style-name") for each in around))
                    style = cell.attributes.get("style-name") or next(usual, "")
                    self._read_cell(cell, style, at, maker)
        return maker.finish()

    def _read_cell(self, cell: _Cell, style: str, at: At, maker: GridMaker) -> None:
        grid, found, styles = maker.grid, cell.attributes, self._parser
        grid.floating += (Floating(*at, part, False) for part in cell.pictures)
        down, across = (int(found.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
        if down > 1 or across > 1:
            maker.merges.append((at, (at[0] + down - 1, at[1] + across - 1)))
        stretches: list[Stretch] = [(t, styles.effects(style, *spans)) for t, spans in cell.pieces]
        shown, look = "".join(text for text, _ in stretches), Style("", styles.effects(style))
        value, kind = _value(found), found.get("value-type")
        if "formula" in found and not (shown or value) and kind != "string":
            grid.uncalculated.add(at)
            stretches = [("=", None)]
        elif "formula" in found and re.fullmatch(r"Err:\d+", shown):
            stretches = [("#ERROR!", None)]
        elif not shown or (shown[-1].isdigit() and styles.is_unformatted(style, kind)):
            stretches = [(value, None)]
        elif "value" in found and shown[0] != "#" and "strike" not in look.effects:
            grid.figures[at] = value
        maker.write(at, stretches, look, is_text=kind in ("string", None))


def _value(cell: Attributes) -> str:
    if "value" in cell:
        return general(float(cell["value"]))
    if "date-value" in cell:
        return cell["date-value"].removesuffix("T00:00:00").replace("T", " ")
    return cell.get("boolean-value", "").upper() or cell.get("string-value", "")


def _is_hidden(attributes: Attributes) -> bool:
    return attributes.get("visibility", "visible") != "visible"


class _Parser:
    def __init__(self) -> None:
        self.tabs: list[Tab] = []
        self.is_spreadsheet = False
        # The attributes of each style and of its properties.
        self._styles: dict[str, Attributes] = {}
        self._style: Attributes = {}
        self._effects: dict[tuple[str, ...], frozenset[str]] = {}
        self._row = _Row(range(1, 1), {}, [])
        self._cell: _Cell | None = None
        self._column = self._aside = self._paragraphs = 0
        # None outside a paragraph.
        self._spans: tuple[str, ...] | None = None

    def looks(self, name: str) -> Attributes:
        found: Attributes = {}
        for _ in range(10):
            style = self._styles.get(name, {})
            found, name = style | found, style.get("parent-style-name", "")
        return found

    def effects(self, *names: str) -> frozenset[str]:
        if names not in self._effects:
            looks = {key: value for name in names for key, value in self.looks(name).items()}
            found = (e for e, (key, on) in _EFFECTS.items() if re.fullmatch(on, looks.get(key, "")))
            self._effects[names] = frozenset(found)
        return self._effects[names]

    def is_unformatted(self, name: str, kind: str | None) -> bool:
        """Whether what a cell shows is up to the country, or to its column's width."""
        form = self._styles.get(self.looks(name).get("data-style-name", ""), {})
        is_usual = form.get("automatic-order") == "true" and not form.keys() & {"textual", "hours"}
        return is_usual if kind == "date" else kind == "float" and form.get("name", "N0") == "N0"

    def start(self, name: str, attributes: Attributes) -> None:
        tag, found = local(name), {local(key): value for key, value in attributes.items()}
        if self._aside or tag in _ASIDES or name.startswith("draw:"):
            self._aside += 1
            # The first is the picture, and any other a stand-in for it.
            if tag == "image" and self._cell and not self._cell.pictures:
                self._cell.pictures.append(found.get("href", ""))
        elif self._cell:
            self._start_text(self._cell, tag, found)
        elif tag in _CELLS:
            columns = _repeated(self._column, found, "columns")
            self._cell, self._column = _Cell(columns, found, [], []), columns.stop
            self._paragraphs = 0
        elif tag == "table-row":
            lines = _repeated(self._row.lines.stop, found, "rows")
            self._row, self._column = _Row(lines, found, []), 0
        elif tag == "table-column":
            known = self.tabs[-1].columns
            known += [found] * min(len(_repeated(0, found, "columns")), MAX_COLUMNS - len(known))
        elif tag == "table":
            is_shown = self.looks(found.get("style-name", "")).get("display") != "false"
            self.tabs.append(Tab(found.get("name", ""), is_shown, [], []))
            self._row = _Row(range(1, 1), {}, [])
        elif tag == "style" or tag.endswith("-style"):
            self._style = self._styles[found.get("name", "-")] = found
        elif tag in ("text-properties", "table-properties", "month", "hours"):
            self._style |= found | {tag: ""}
            if line := found.get("text-line-through-type"):
                self._style.setdefault("text-line-through-style", line)
        elif tag in ("spreadsheet", "master-styles"):
            self.is_spreadsheet, self._style = tag == "spreadsheet", {}

    def _start_text(self, cell: _Cell, tag: str, found: Attributes) -> None:
        if tag in ("p", "h"):
            cell.pieces.extend([("\n", ())] * bool(self._paragraphs))
            self._spans, self._paragraphs = (), self._paragraphs + 1
        elif tag == "span" and self._spans is not None:
            self._spans += (found.get("style-name", ""),)
        elif tag in _SIGNS:
            self.characters(_SIGNS[tag] * min(int(found.get("c", 1)), _MOST_SPACES))

    def characters(self, text: str) -> None:
        if text and self._cell and self._spans is not None and not self._aside:
            self._cell.pieces.append((text, self._spans))

    def end(self, name: str) -> None:
        if self._aside:
            self._aside -= 1
        elif (tag := local(name)) in ("p", "h"):
            self._spans = None
        elif tag == "span" and self._spans:
            self._spans = self._spans[:-1]
        elif tag in _CELLS and (cell := self._cell):
            has_value = "formula" in cell.attributes or _value(cell.attributes)
            # What a merged cell covers is not shown.
            if tag == "table-cell" and (cell.pieces or cell.pictures or has_value):
                self._row.cells.append(cell)
            self._cell = None
        elif tag == "table-row" and self._row.cells:
            self.tabs[-1].rows.append(self._row)


def _repeated(first: int, attributes: Attributes, way: str) -> range:
    return range(first, first + max(1, int(attributes.get(f"number-{way}-repeated", 1))))

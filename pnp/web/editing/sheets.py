"""A deck whose cards are the rows of a CSV file or a worksheet."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any

from pnp.diagnostics import PnpError, Span, error
from pnp.model.read.spreadsheet import read_cards
from pnp.model.tables import range_text
from pnp.source.csv_editing import csv_with_rows
from pnp.source.edited_folder import EditedFolder
from pnp.source.folder import Folder
from pnp.source.grid import At, tidy
from pnp.source.nodes import Scalar, below
from pnp.source.text_editing import Order
from pnp.source.xlsx_editing import UNEDITABLE, Worksheet
from pnp.web.editing.decks import Cell, Texts, Typed, with_text

_Cells = Mapping[int, Mapping[int, str]]


class SheetDeck:
    """`reading` holds the keyword arguments of `read_cards`."""

    def __init__(self, folder: Folder, path: str, reading: Mapping[str, Any]) -> None:
        self.path, self._folder, self._reading = path, folder, reading
        self._read = read_cards(folder, path, None, [], **reading)
        self._sheet, self._grid = self._read.sheet, self._read.sheet.grid
        self._indexes: dict[str, int] = {}
        self.columns: dict[str, tuple[str, str]] = {}
        for column in self._read.columns:
            field = f"count {range_text(column.players)}" if column.players else column.key
            meaning = self._sheet.header.meanings[column.index]
            self._indexes[field] = column.index
            self.columns[field] = column.title, meaning.key if meaning else field

    @cached_property
    def _formulas(self) -> dict[At, str]:
        with suppress(*UNEDITABLE):
            if self._grid.sheet is not None and self._grid.is_editable:
                return Worksheet(self._folder.read(self.path), self._grid.sheet).formulas()
        return {}

    def rows(self) -> list[Typed]:
        found = []
        for row, card in zip(self._sheet.rows, self._read.cards.items, strict=True):
            cells = {}
            for field, index in self._indexes.items():
                at, text = (row.line, index), row.cell(index)
                # Bold and italic are shown as the markup that would keep them.
                if at in self._grid.runs and isinstance(marked := below(card, field), Scalar):
                    text = marked.text if self._reading.get("emphasis") else text
                formula = f"={self._formulas[at]}" if at in self._formulas else ""
                text = formula if at in self._grid.uncalculated else text
                cells[field] = Cell(
                    text, self._grid.span(row, index), formula and "formula", formula
                )
            found.append(Typed(cells, self._grid.span(row), row.line + row.source.count("\n")))
        return found

    def write(self, folder: EditedFolder, order: Order, texts: Texts) -> None:
        """Raises unless the sheet then has just these cards."""
        indexes, titles = dict(self._indexes), dict[int, str]()
        free = 1 + max(at for row in self._grid.rows for at, cell in enumerate(row.cells) if cell)
        cells: dict[int, dict[int, str]] = {}
        for index, fields in texts.items():
            source = order[index]
            for field, text in ((field, tidy(text)) for field, text in fields.items()):
                if field not in indexes and text:
                    titles[indexes.setdefault(field, free + len(titles))] = field
                row = None if source is None else self._sheet.rows[source]
                if field not in indexes or text == (row.cell(indexes[field]) if row else ""):
                    continue
                if row and (row.line, indexes[field]) in self._formulas:
                    raise PnpError(
                        error("cannot-edit_formula", self._grid.span(row, indexes[field]))
                    )
                cells.setdefault(index, {})[indexes[field]] = text
        if not cells and list(order) == list(range(len(self._sheet.rows))):
            return
        if not self._grid.is_editable:
            raise PnpError(error("cannot-edit_kind", Span(self._grid.file), path=self.path))
        if not order:
            raise PnpError(error("cannot-edit_last-row", self._grid.place))
        # A cell's format may show a number as a date. A second try writes those as text.
        misread: set[At] = set()
        for _ in range(2):
            trial = EditedFolder(folder.root)
            with suppress(*UNEDITABLE):
                trial.write(self.path, self._edited(folder, order, cells, titles, misread))
                if not (misread := self._misread(trial, order, cells)):
                    return folder.write(self.path, trial.read(self.path))
        raise PnpError(error("cannot-edit_sheet", Span(self._grid.file), path=self.path))

    def _edited(
        self,
        folder: EditedFolder,
        order: Order,
        cells: _Cells,
        titles: dict[int, str],
        as_text: set[At],
    ) -> bytes:
        top, rows = self._sheet.header.row, self._sheet.rows
        if self._grid.sheet is None:
            return with_text(
                folder,
                self.path,
                lambda text: csv_with_rows(text, top, rows, order, cells, titles),
                is_sheet=True,
                **{key: self._reading.get(key) for key in ("encoding", "language")},
            )
        sheet = Worksheet(folder.read(self.path), self._grid.sheet)
        lines = sheet.rearrange([row.line for row in rows], order)
        for column, title in titles.items():
            sheet.add_column((top.line, column), title)
        for index, changes in cells.items():
            for column, text in changes.items():
                sheet.put((lines[index], column), text, as_number=(index, column) not in as_text)
        sheet.renew_results(set(lines))
        return sheet.saved()

    def _misread(self, trial: Folder, order: Order, cells: _Cells) -> set[At]:
        """The cells that do not read as meant, by index in `order`; (-1, -1) for the whole."""
        try:
            after = read_cards(trial, self.path, None, [], **self._reading).sheet
        except PnpError:
            return {(-1, -1)}
        if len(after.rows) != len(order):
            return {(-1, -1)}
        misread = set()
        for index, (source, row) in enumerate(zip(order, after.rows, strict=True)):
            old = None if source is None else self._sheet.rows[source]
            meant = dict(enumerate(old.cells if old else ())) | dict(cells.get(index, {}))
            for column in {*meant, *range(len(row.cells))}:
                found = (row.cell(column), after.grid.figures.get((row.line, column)))
                is_formula = old and (old.line, column) in self._formulas
                if meant.get(column, "") not in found and not is_formula:
                    misread.add((index, column))
        return misread

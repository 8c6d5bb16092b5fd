"""Where a board's cells lie, and what each one shows."""

from collections.abc import Mapping
from typing import Any

from pnp.diagnostics import column_letters
from pnp.kit.views import View, hide, overlay
from pnp.model.game import Board, Cell, Size, cell_name, cells_of


def geometry(board: Board, size: Size, terrain: Mapping[str, View], decks: View) -> dict[str, Any]:
    """The entries of a board's view that depend on the size of its cells."""

    linked: dict[Cell, dict[str, Any]] = {}
    for pair, ((start, end), _) in enumerate(board.links, 1):
        for here, there in ((start, end), (end, start)):
            link = linked.setdefault(here, {"pair": pair, "link": ""})
            link["link"] += ", " * bool(link["link"]) + cell_name(there)

    def place(cell: Cell, own: View, **more: Any) -> View:
        column, row = cell
        box = {"x": column * size.width, "y": row * size.height} | size._asdict()
        where = {"label": cell_name(cell), "column": column, "row": row, **box, **more}
        link = linked.get(cell, {})
        where |= {key: link[key] for key in link if key == "link" or key not in own}
        view = overlay(View(), own, **where)
        hide(view, dict.fromkeys(("link", "pair", "number", "pile")) | link)
        return view

    cells = {cell: place(cell, terrain[id], terrain=id) for cell, id in cells_of(board).items()}
    contents: list[dict[str, Any]] = [{"number": number} for number in board.numbers]
    contents += [{"pile": decks[id]} for id in board.piles]
    for index, content in enumerate(contents):
        row, column = divmod(index, board.columns)
        cells[column, row] = place((column, row), View(), **content)
    columns, rows = extent(board)
    return {
        "cell_width": size.width,
        "cell_height": size.height,
        "columns": [
            {"index": index, "label": column_letters(index + 1), "x": index * size.width}
            for index in range(columns)
        ],
        "rows": [
            {"index": index, "label": str(index + 1), "y": index * size.height}
            for index in range(rows)
        ],
        "cells": list(cells.values()),
        "at": {cell["label"]: cell for cell in cells.values()},
        "links": [
            {"pair": pair, "start": cells[start], "end": cells[end]}
            for pair, ((start, end), _) in enumerate(board.links, 1)
        ],
    }


def extent(board: Board) -> tuple[int, int]:
    """Columns and rows."""
    if board.grid:
        return len(board.grid[0]), len(board.grid)
    return board.columns, -(-(len(board.numbers) + len(board.piles)) // board.columns)

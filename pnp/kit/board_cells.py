"""Where a board's cells lie, and what each one shows."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

from pnp.diagnostics import column_letters
from pnp.kit.views import View, hide, overlay
from pnp.kit.wording import Wording
from pnp.model.game import Board, Cell, Size, cells_of

_MAP_NAMES = ("cells", "links", "layout", "road", "places", "routes", "picture", "clearing")


def is_plain(board: Board) -> bool:
    """Whether its cells lie edge to edge in rows and columns."""
    return board.kind in ("grid", "track", "spaces") and board.shape != "hex"


def geometry(
    board: Board,
    size: Size,
    terrain: Mapping[str, View],
    wording: Wording,
    view_of: Callable[..., View],
) -> dict[str, Any]:
    """The entries of a board's view that depend on the size of its cells."""
    # Named even where a board has none, so that `$` never finds the designer's own.
    absent = {} if is_plain(board) else dict.fromkeys(_MAP_NAMES)
    if board.kind in ("places", "picture"):
        from pnp.kit.board_places import place_entries

        return absent | place_entries(board, size, wording, view_of)
    corner = _corners(board)
    linked: dict[Cell, dict[str, Any]] = {}
    for pair, ((start, end), _) in enumerate(board.links, 1):
        # On a path a link leads one way.
        for here, there in ((start, end), (end, start))[: 1 if board.kind == "path" else 2]:
            link = linked.setdefault(here, {"pair": pair, "link": ""})
            link["link"] += ", " * bool(link["link"]) + board.label(there)

    def place(cell: Cell, own: View, **more: Any) -> View:
        (column, row), (x, y) = cell, corner(cell)
        box = {"x": x * size.width, "y": y * size.height} | size._asdict()
        where = {"label": board.label(cell), "column": column, "row": row, **box, **more}
        link = linked.get(cell, {})
        where |= {key: link[key] for key in link if key == "link" or key not in own}
        view = overlay(View(), own, **where)
        hide(view, dict.fromkeys(("link", "pair", "number", "pile")) | link)
        return view

    cells = {cell: place(cell, terrain[id], terrain=id) for cell, id in cells_of(board).items()}
    contents: list[dict[str, Any]] = [{"number": number} for number in board.numbers]
    contents += [{"pile": wording.names["decks"][id]} for id in board.piles]
    for index, content in enumerate(contents):
        row, column = divmod(index, board.columns)
        cells[column, row] = place((column, row), View(), **content)
    columns, rows = map(int, extent(board)) if is_plain(board) else (0, 0)
    entries: dict[str, Any] = {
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
    if board.kind == "path":
        from pnp.kit.board_paths import arrow, road

        entries |= {"layout": board.layout, "road": road(board, size)}
        for link in entries["links"]:
            link |= arrow(link["start"], link["end"])
    return absent | entries


def _corners(board: Board) -> Callable[[Cell], tuple[float, float]]:
    """What gives the top left of a cell's box, in cells."""
    if board.kind == "path":
        from pnp.kit.board_paths import slots

        corners = slots(board)
        return lambda cell: corners[cell[0]]
    if board.shape == "hex":
        cells = cells_of(board)
        left = min((x + y % 2 / 2 for x, y in cells), default=0)
        top = min((y for _, y in cells), default=0)
        return lambda cell: (cell[0] + cell[1] % 2 / 2 - left, (cell[1] - top) * 0.75)
    return lambda cell: cell


def extent(board: Board) -> tuple[float, float]:
    """Its width and height, in cells."""
    if board.kind == "picture":
        return 1, 1
    if board.kind == "places":
        from pnp.kit.board_places import plan

        width, height = plan(board).size
        return width / board.cell.width, height / board.cell.height
    if not is_plain(board):
        corners = list(map(_corners(board), cells_of(board))) or [(0, 0)]
        return max(x for x, _ in corners) + 1, max(y for _, y in corners) + 1
    if board.grid:
        return len(board.grid[0]), len(board.grid)
    return board.columns, -(-(len(board.numbers) + len(board.piles)) // board.columns)


def cuts(board: Board) -> list[list[float]]:
    """Across and down, in cells, where it may be split. Hexes and places have no such lines."""
    if is_plain(board):
        return [list(range(1, int(cells))) for cells in extent(board)]
    corners = list(map(_corners(board), cells_of(board))) if board.kind == "path" else []
    starts = (sorted({corner[axis] for corner in corners}) for axis in (0, 1))
    return [[(before + 1 + after) / 2 for before, after in pairwise(each)] for each in starts]

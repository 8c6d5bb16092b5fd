"""Where the spaces of a path lie, and the road and the shortcuts that join them."""

from collections.abc import Mapping
from itertools import pairwise
from math import sqrt
from typing import Any

from pnp.kit.curves import Point, arrowhead, curve, path_data
from pnp.model.game import Board, Size

# From one space to the next, in cells: along the road, and where stretches of it lie side by side.
_STEP, _LANE = 1.125, 1.3
# Width over height, before a title and a legend are added.
_PROPORTION = 1.6


def slots(board: Board) -> list[Point]:
    """The top left of each space, in cells. A loop of an odd number has one more, left as road."""
    count = len(board.grid[0])
    if board.layout == "loop":
        both = (count + 1) // 2 + 2
        columns = board.columns or min(both - 2, round(both * 0.58))
        ring = _spiral(columns, both - columns)[: count + count % 2]
        return [(x * _STEP, y * _STEP) for x, y in ring]
    columns = board.columns or min(range(2, count + 1), key=lambda n: _misfit(n, count))
    if board.layout == "spiral":
        return [(x * _LANE, y * _LANE) for x, y in _spiral(columns, -(-count // columns))[:count]]
    rows = (divmod(index, columns) for index in range(count))
    return [((columns - 1 - x if y % 2 else x) * _STEP, y * _LANE) for y, x in rows]


def _misfit(columns: int, count: int) -> float:
    rows = -(-count // columns)
    shape = columns / rows / _PROPORTION
    return max(shape, 1 / shape) + (columns * rows - count) / columns / 2


def _spiral(columns: int, rows: int) -> list[tuple[int, int]]:
    """Clockwise and inwards from the top left."""
    cells, x, y, across, down = [], -1, 0, 1, 0
    while columns and rows:
        for _ in range(columns):
            x, y = x + across, y + down
            cells.append((x, y))
        columns, rows, across, down = rows - 1, columns, -down, across
    return cells


def road(board: Board, cell: Size) -> list[dict[str, float]]:
    """For each step, the box round both of its spaces and its direction in degrees."""
    corners = slots(board)
    if board.layout == "loop":
        corners.append(corners[0])
    return [
        {
            "x": min(x, x2) * cell.width,
            "y": min(y, y2) * cell.height,
            "width": (abs(x2 - x) + 1) * cell.width,
            "height": (abs(y2 - y) + 1) * cell.height,
            "angle": 0 if x2 > x else 180 if x2 < x else 90 if y2 > y else 270,
        }
        for (x, y), (x2, y2) in pairwise(corners)
    ]


def arrow(start: Mapping[str, Any], end: Mapping[str, Any]) -> dict[str, str]:
    """The paths of a shortcut's line and head, from just inside one space to the other."""
    (x, y), (x2, y2) = ((c["x"] + c["width"] / 2, c["y"] + c["height"] / 2) for c in (start, end))
    width, height = start["width"], start["height"]
    bend = min(sqrt((x2 - x) * (x2 - x) + (y2 - y) * (y2 - y)) * 0.12, width * 0.6)
    if y == y2 or x == x2:
        # Clear of the spaces between, on the side where the board goes on.
        inwards = (x2 > x) == (y < height) if y == y2 else (y2 < y) == (x < width)
        bend = (height if y == y2 else width) * (0.85 if inwards else -0.85)
    points = [
        point
        for point in curve((x, y), (x2, y2), bend, bend, 60)
        if all(
            max(abs(point[0] - cx) / width, abs(point[1] - cy) / height) > 0.36
            for cx, cy in ((x, y), (x2, y2))
        )
    ]
    return {"line": path_data(points[:-1]), "head": arrowhead(points[-3], points[-1], width * 0.15)}

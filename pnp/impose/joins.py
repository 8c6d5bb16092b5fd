"""Numbered arrows beside a board's parts: edges with the same number meet."""

from collections.abc import Iterator, Sequence

from pnp.faces import BLACK, Box, Group, Matrix, Path, Shape, compose, translation
from pnp.impose.geometry import bottom, mapped, overhang, overlap, right
from pnp.impose.sheets import Tile

# Imposition has no fonts, so figures are pen strokes on a grid of 4 by 8, as pairs of x and y.
_FIGURES = (
    "10 30 41 47 38 18 07 01 10",
    "12 30 38",
    "01 10 30 41 43 07 08 48",
    "01 10 30 41 43 34 14 34 45 47 38 18 07",
    "38 30 05 06 46",
    "40 00 03 33 44 47 38 18 07",
    "41 30 10 01 07 18 38 47 45 34 04",
    "00 40 41 18",
    "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "07 18 38 47 41 30 10 01 03 14 44",
)
_UNIT = 0.3
_ADVANCE = 6 * _UNIT
_HEIGHT = 2.8
_CLEARANCE = 0.5
# How far from a corner a label stands, clear of the crop mark there.
_FROM_CORNER = 2.0


def join_labels(
    tile: Tile, box: Box, matrix: Matrix, area: Box, taken: Sequence[Box], earlier: int = 0
) -> Iterator[Group]:
    """`box` is the part on its board, which `matrix` puts on the page. Labels keep off `taken`.

    Their numbers go on from the `earlier` joins of other boards.
    """
    for own, way in _joins(tile):
        number = earlier + own
        width = len(str(number)) * _ADVANCE + _HEIGHT
        for place in _places(box, way, width):
            on_page = mapped(matrix, place)
            if not overhang(on_page, area) and not any(overlap(on_page, part) for part in taken):
                yield Group(_label(number, way), compose(translation(place.x, place.y), matrix))
                break


def join_count(tile: Tile) -> int:
    """Of the whole board that `tile` is a part of."""
    return tile.rows * (tile.columns - 1) + (tile.rows - 1) * tile.columns


def _joins(tile: Tile) -> Iterator[tuple[int, tuple[int, int]]]:
    """Each join's number and the way to it. Joins within rows come first, then those between."""
    _, row, column, rows, columns = tile
    beside = (row - 1) * (columns - 1) + column
    below = rows * (columns - 1) + (row - 1) * columns + column
    if column > 1:
        yield beside - 1, (-1, 0)
    if column < columns:
        yield beside, (1, 0)
    if row > 1:
        yield below - columns, (0, -1)
    if row < rows:
        yield below, (0, 1)


def _places(box: Box, way: tuple[int, int], width: float) -> Iterator[Box]:
    """At the middle of the join or, where the paper ends there, round the corner from it."""
    beside = (box.x - _CLEARANCE - width, right(box) + _CLEARANCE)
    over = (box.y - _CLEARANCE - _HEIGHT, bottom(box) + _CLEARANCE)
    if way[0]:
        yield Box(beside[way[0] > 0], box.y + (box.height - _HEIGHT) / 2, width, _HEIGHT)
        x = right(box) - _FROM_CORNER - width if way[0] > 0 else box.x + _FROM_CORNER
        yield from (Box(x, y, width, _HEIGHT) for y in over)
    else:
        yield Box(box.x + (box.width - width) / 2, over[way[1] > 0], width, _HEIGHT)
        y = bottom(box) - _FROM_CORNER - _HEIGHT if way[1] > 0 else box.y + _FROM_CORNER
        yield from (Box(x, y, width, _HEIGHT) for x in beside)


def _label(number: int, way: tuple[int, int]) -> tuple[Shape, Shape]:
    digits = str(number)
    arrow_first = way[0] < 0
    left = (_HEIGHT if arrow_first else 0) + _UNIT
    figures: Path = tuple(
        ("L" if step else "M", left + place * _ADVANCE + int(x) * _UNIT, 0.2 + int(y) * _UNIT)
        for place, digit in enumerate(digits)
        for step, (x, y) in enumerate((pair[0], pair[1]) for pair in _FIGURES[int(digit)].split())
    )
    x, y = (0 if arrow_first else len(digits) * _ADVANCE) + _HEIGHT / 2, _HEIGHT / 2
    across, down = way[0] * 1.1, way[1] * 1.1
    arrow: Path = (
        ("M", x + across, y + down),
        ("L", x - across + down, y - down + across),
        ("L", x - across - down, y - down - across),
        ("Z",),
    )
    return Shape(figures, stroke=BLACK, stroke_width=0.3), Shape(arrow, fill=BLACK)

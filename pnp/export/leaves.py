"""A face's items, one after another, each with the part of the face that it can mark."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from math import hypot
from typing import NamedTuple

from pnp.faces import (
    IDENTITY,
    MAX_BLEED,
    Box,
    Glyphs,
    Group,
    Image,
    Item,
    Matrix,
    Path,
    Placed,
    Shape,
    apply,
    compose,
    rectangle,
)

# Cards that share a cut do not overlap.
_TOUCH = 0.001


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, path: Path, matrix: Matrix = IDENTITY, reach: float = 0.0) -> "Area":
        xs = [x for step in path for x in step[1::2]] or [0]
        ys = [y for step in path for y in step[2::2]] or [0]
        across, down = (min(xs) - reach, max(xs) + reach), (min(ys) - reach, max(ys) + reach)
        x, y = zip(*(apply(matrix, x, y) for x in across for y in down), strict=True)
        return cls(min(x), min(y), max(x), max(y))

    @property
    def box(self) -> Box:
        return Box(self.left, self.top, self.right - self.left, self.bottom - self.top)

    def meets(self, other: "Area") -> bool:
        return (
            self.left + _TOUCH < other.right
            and other.left + _TOUCH < self.right
            and self.top + _TOUCH < other.bottom
            and other.top + _TOUCH < self.bottom
        )

    def within(self, other: "Area") -> "Area":
        return Area(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def joined(self, other: "Area") -> "Area":
        return Area(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


class Leaf(NamedTuple):
    """`groups` hold the item, outermost first, and come to `matrix`."""

    item: Shape | Glyphs | Image | Placed
    groups: tuple[Group, ...]
    matrix: Matrix
    area: Area


def leaves(
    items: Iterable[Item],
    window: Area,
    opens: Callable[[Placed], bool],
    groups: tuple[Group, ...] = (),
    matrix: Matrix = IDENTITY,
) -> Iterator[Leaf]:
    """What shows in the window. A placed face is one leaf unless it `opens`."""
    for item in items:
        if isinstance(item, Placed) and opens(item):
            item = Group(item.face.items, item.matrix, rectangle(shown(item).box))
        if isinstance(item, Group):
            inner = compose(item.matrix, matrix)
            seen = window if item.clip is None else window.within(Area.of(item.clip, inner))
            yield from leaves(item.items, seen, opens, (*groups, item), inner)
        elif (area := _area(item, matrix).within(window)).meets(area):
            yield Leaf(item, groups, matrix, area)


def regrouped(some: Iterable[Leaf], depth: int = 0) -> tuple[Item, ...]:
    items: list[Item] = []
    for _, each in groupby(some, lambda leaf: [*map(id, leaf.groups[depth : depth + 1])]):
        run = list(each)
        if len(run[0].groups) > depth:
            items.append(run[0].groups[depth]._replace(items=regrouped(run, depth + 1)))
        else:
            items += (leaf.item for leaf in run)
    return tuple(items)


def shown(placed: Placed) -> Area:
    """The part of the face that is printed, in its own coordinates."""
    whole = Area.of(rectangle(Box(0, 0, placed.face.width, placed.face.height)), reach=MAX_BLEED)
    return whole if placed.clip is None else whole.within(Area.of(rectangle(placed.clip)))


def scales(matrix: Matrix) -> tuple[float, float]:
    return hypot(*matrix[:2]), hypot(*matrix[2:4])


def letters(run: Glyphs, matrix: Matrix, reach: float = 0.0) -> Area:
    width = sum(run.advances) * run.size / 1000
    return Area.of(rectangle(Box(run.x, run.y - 0.85 * run.size, width, run.size)), matrix, reach)


def _area(item: Shape | Glyphs | Image | Placed, matrix: Matrix) -> Area:
    if isinstance(item, Shape):
        return Area.of(item.path, matrix, item.stroke_width / 2 if item.stroke else 0)
    if isinstance(item, Glyphs):
        # Room for accents, tails and swashes.
        return letters(item, matrix, item.size * (0.5 + abs(item.slant)) + item.outline_width)
    if isinstance(item, Image):
        return Area.of(rectangle(item.box), matrix)
    return Area.of(rectangle(shown(item).box), compose(item.matrix, matrix))

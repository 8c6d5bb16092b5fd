"""A slab that is taller than a page, cut between its lines of text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from pnp.faces import (
    IDENTITY,
    Box,
    Glyphs,
    Group,
    Image,
    Item,
    Matrix,
    Placed,
    apply,
    compose,
    rectangle,
    translation,
)
from pnp.layout.booklet.slabs import Slab

# How far letters reach from their baseline, in ems.
_ASCENT, _DESCENT = 0.85, 0.22
# Shapes may reach into the margins.
_WIDE = 1000.0


def sliced(slab: Slab, first: float, rest: float) -> list[Slab] | None:
    """Slices of at most these heights; None if some line or picture is too tall for one."""
    gaps, reached = [], None
    for top, bottom in sorted(_bands(slab.items, IDENTITY)):
        if reached is not None and top >= reached:
            gaps.append((reached + top) / 2)
        reached = bottom if reached is None else max(reached, bottom)
    cuts = [0.0]
    while slab.height - cuts[-1] > rest:
        within = [y for y in gaps if cuts[-1] < y <= cuts[-1] + rest]
        if not within:
            return None
        cuts.append(max([y for y in within if y <= first] or within))
    return [
        replace(
            slab,
            items=(_slice(slab, top, bottom),),
            height=bottom - top,
            above=0.0 if top else slab.above,
            below=slab.below if bottom == slab.height else 0.0,
            keep_with_next=slab.keep_with_next and bottom == slab.height,
            heading=None if top else slab.heading,
        )
        for top, bottom in pairwise([*cuts, slab.height])
    ]


def _slice(slab: Slab, top: float, bottom: float) -> Item:
    kept = Group(tuple(_within(slab.items, IDENTITY, top, bottom)), translation(0, -top))
    return Group((kept,), clip=rectangle(Box(-_WIDE, 0, 2 * _WIDE, bottom - top)))


def _within(items: Iterable[Item], matrix: Matrix, top: float, bottom: float) -> Iterator[Item]:
    """Shapes are left to the clip; words are dropped, so that a search finds each once."""
    for item in items:
        if isinstance(item, Group):
            inside = _within(item.items, compose(item.matrix, matrix), top, bottom)
            yield item._replace(items=tuple(inside))
        elif all(low > top and high < bottom for high, low in _bands([item], matrix)):
            yield item


def _bands(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[float, float]]:
    """The top and bottom of everything that must not be cut."""
    for item in items:
        if isinstance(item, Group):
            yield from _bands(item.items, compose(item.matrix, matrix))
        elif isinstance(item, Glyphs):
            width, height = sum(item.advances) * item.size / 1000, item.size * (_ASCENT + _DESCENT)
            yield _band(Box(item.x, item.y - item.size * _ASCENT, width, height), matrix)
        elif isinstance(item, Image):
            yield _band(item.box, matrix)
        elif isinstance(item, Placed):
            box = Box(0, 0, item.face.width, item.face.height)
            yield _band(box, compose(item.matrix, matrix))


def _band(box: Box, matrix: Matrix) -> tuple[float, float]:
    xs, ys = (box.x, box.x + box.width), (box.y, box.y + box.height)
    heights = [apply(matrix, x, y)[1] for x in xs for y in ys]
    return min(heights), max(heights)

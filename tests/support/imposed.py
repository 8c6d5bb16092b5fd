"""Reads finished sheets back as positions on paper, knowing nothing of how they were planned."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

from pnp.faces import IDENTITY, Face, Group, Matrix, Placed, Shape, apply, compose

TOLERANCE = 0.001


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meet(self, other):
        return Rect(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def overlaps(self, other):
        both = self.meet(other)
        return both.right - both.left > TOLERANCE and both.bottom - both.top > TOLERANCE

    def holds(self, other):
        return not any(abs(a - b) > TOLERANCE for a, b in zip(self.meet(other), other, strict=True))

    def grown(self, by):
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)


EVERYWHERE = Rect(-1e9, -1e9, 1e9, 1e9)


class Seen(NamedTuple):
    """A face on a page: `cut` is its finished size and `ink` all that may be painted for it."""

    face: Face
    matrix: Matrix
    cut: Rect
    ink: Rect


def bounds(matrix, points) -> Rect:
    xs, ys = zip(*(apply(matrix, x, y) for x, y in points), strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _box(matrix, x, y, width, height) -> Rect:
    return bounds(matrix, [(a, b) for a in (x, x + width) for b in (y, y + height)])


def _points(path):
    return [point for step in path for point in zip(step[1::2], step[2::2], strict=True)]


def _walk(items, matrix=IDENTITY, clip=EVERYWHERE) -> Iterator[tuple]:
    for item in items:
        if isinstance(item, Group):
            inner = compose(item.matrix, matrix)
            narrower = clip.meet(bounds(inner, _points(item.clip))) if item.clip else clip
            yield from _walk(item.items, inner, narrower)
        else:
            yield item, matrix, clip


def faces_on(sheet, strip=None) -> list[Seen]:
    seen = []
    for item, outer, clip in _walk(sheet.face(strip).items):
        if isinstance(item, Placed):
            matrix = compose(item.matrix, outer)
            cut = _box(matrix, 0, 0, item.face.width, item.face.height)
            seen.append(Seen(item.face, matrix, cut, clip.meet(_box(matrix, *item.clip))))
    return seen


def shapes_on(sheet) -> list[tuple[Shape, Rect]]:
    return [
        (item, bounds(matrix, _points(item.path)))
        for item, matrix, _ in _walk(sheet.face().items)
        if isinstance(item, Shape)
    ]


def marks_on(sheet) -> list[Rect]:
    """Every solid hairline of the sheet's own, as a rectangle without thickness."""
    return [
        bounds(IDENTITY, [start[1:], end[1:]])
        for item in sheet.face().items
        if isinstance(item, Shape) and not item.dash
        for start, end in pairwise(item.path)
        if end[0] == "L"
    ]


def printable(setup) -> Rect:
    return Rect(0, 0, setup.paper.width, setup.paper.height).grown(-setup.margin)


def through_paper(setup, x, y):
    """Where a pin through (x, y) comes out, on the page printed after the sheet is flipped."""
    _, width, height = setup.paper
    long_edge_is_upright = height >= width
    hinge_is_upright = long_edge_is_upright if setup.flip == "long" else not long_edge_is_upright
    return (width - x, y) if hinge_is_upright else (x, height - y)


def assert_tidy(sheet, setup):
    """Nothing is in the margin, and no piece or mark lies on the strip or cuts into a piece."""
    strip = Face(*sheet.strip) if sheet.strip else None
    seen = faces_on(sheet, strip)
    page = printable(setup)
    assert all(page.holds(one.ink) for one in seen)
    assert all(page.holds(box) for _, box in shapes_on(sheet))
    for one, other in combinations(seen, 2):
        solid = one.cut.meet(one.ink), other.cut.meet(other.ink)
        assert not solid[0].overlaps(other.ink) and not solid[1].overlaps(one.ink)
    for mark in marks_on(sheet):
        for one in seen:
            assert not one.cut.meet(one.ink).grown(-0.1).overlaps(mark.grown(0.01))


def assert_cuts_marked(sheet, cuts):
    """Both cuts through each corner have a mark, and none runs over 1.5 mm along a piece."""
    marks = marks_on(sheet)
    upright = [mark for mark in marks if mark.left == mark.right]
    level = [Rect(m.top, m.left, m.bottom, m.right) for m in marks if m.top == m.bottom]
    for cut in cuts:
        for lines, (left, top, right, bottom) in (
            (upright, cut),
            (level, (cut.top, cut.left, cut.bottom, cut.right)),
        ):
            for x in (left, right):
                along = [line for line in lines if abs(line.left - x) < 0.08]
                for y in (top, bottom):
                    assert any(line.top - 7 < y < line.bottom + 7 for line in along)
                for line in along:
                    assert line.bottom <= top + 1.5 or line.top >= bottom - 1.5

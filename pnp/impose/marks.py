"""Where to cut: crop marks in free paper, lines across the sheet, or crosses at the corners."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import TypeAlias

from pnp.faces import BLACK, Box, Color, Shape
from pnp.impose.geometry import EPSILON, bottom, grown, right
from pnp.impose.setup import PrintSetup

HAIRLINE = 0.15
# Shows on light and dark cards alike.
TICK_GREY = Color(0.5, 0.5, 0.5)
_CLEARANCE = 0.6
_LONGEST = 4.0
_SHORTEST = 1.2
_TICK = 1.2
_CROSS = 1.5
_BUCKET = 25.0

Point: TypeAlias = tuple[float, float]
Line: TypeAlias = tuple[Point, Point]


def strokes(lines: Iterable[Line], color: Color = BLACK, dash: tuple[float, ...] = ()) -> Shape:
    path = tuple(step for start, end in lines for step in (("M", *start), ("L", *end)))
    return Shape(path, stroke=color, stroke_width=HAIRLINE, dash=dash)


def cutting_guides(
    cuts: Sequence[Box], area: Box, setup: PrintSetup, avoid: Sequence[Box] = ()
) -> tuple[Shape, ...]:
    """For the oblongs `cuts`, in the style that `setup` asks for."""
    if setup.guides in (None, "marks"):
        return crop_marks(cuts, area, setup.bleed, avoid)
    if setup.guides == "none" or not cuts:
        return ()
    inside = grown(area, -HAIRLINE / 2)
    lines = _lines(cuts, area, avoid) if setup.guides == "lines" else _crosses(cuts)
    unique = dict.fromkeys((_clamp(start, inside), _clamp(end, inside)) for start, end in lines)
    return (strokes(unique, TICK_GREY),)


def _crosses(cuts: Sequence[Box]) -> Iterator[Line]:
    return (_line(corner, way, -_CROSS, _CROSS) for cut in cuts for corner, way in _rays(cut))


def _lines(cuts: Sequence[Box], area: Box, avoid: Sequence[Box]) -> Iterator[Line]:
    """Each cut runs on to the edge of `area`, or stops short of a piece in its way."""
    for axis, way in enumerate([(1, 0), (0, 1)]):
        edges = defaultdict(list)
        for cut in cuts:
            for at in (cut[1 - axis], cut[1 - axis] + cut[3 - axis]):
                edges[round(at, 4)].append(cut[axis] + cut[2 + axis] / 2)
        for at, middles in edges.items():
            origin = (at, 0.0) if axis else (0.0, at)
            low, high, _ = _span(origin, way, area)
            spans = (_span(origin, way, box) for box in (*cuts, *avoid))
            hit = [(near, far) for near, far, off in spans if off < -HAIRLINE]
            for middle in middles:
                start = max((far + _CLEARANCE for _, far in hit if far < middle), default=low)
                end = min((near - _CLEARANCE for near, _ in hit if near > middle), default=high)
                yield _line(origin, way, start, end)


def crop_marks(
    cuts: Sequence[Box], area: Box, bleed: float, avoid: Sequence[Box] = ()
) -> tuple[Shape, ...]:
    """Marks at every corner of `cuts`, inside `area` and clear of the pieces and of `avoid`."""
    nearby = _index([*cuts, *avoid], bleed + _CLEARANCE + _LONGEST + bleed + _CLEARANCE)
    marks: dict[Line, None] = {}
    ticks: dict[Line, None] = {}
    for cut in cuts:
        for corner, way in _rays(cut):
            # A cut on the very edge of the area keeps its whole hairline inside.
            corner = _clamp(corner, grown(area, -HAIRLINE / 2))
            edge = _span(corner, way, area)[1]
            others = nearby[int(corner[0] // _BUCKET), int(corner[1] // _BUCKET)]
            spans = [_span(corner, way, other) for other in others if other is not cut]
            ahead = [(near, off) for near, far, off in spans if far > HAIRLINE]
            free = min((near for near, off in ahead if off < bleed + HAIRLINE), default=inf)
            # Towards the side of another piece it stops halfway, or it would seem to be that one's.
            inside = min((near for near, off in ahead if off < -HAIRLINE), default=inf)
            start = bleed + _CLEARANCE
            end = min(start + _LONGEST, edge, free - start, inside / 2)
            if end - start >= _SHORTEST - EPSILON:
                marks[_line(corner, way, start, end)] = None
                continue
            # A tick may run along a neighbour's edge, which is cut anyway, but never into it.
            end = max(0.0, min(_TICK, edge, inside))
            ticks[_line(corner, way, 0 if end >= _TICK else -_TICK, end)] = None
    shapes = (strokes(marks), strokes(ticks, TICK_GREY))
    return tuple(shape for shape in shapes if shape.path)


def _rays(cut: Box) -> Iterator[tuple[Point, Point]]:
    """Each corner, with the two ways in which its edges run on."""
    for x, across in ((cut.x, -1), (right(cut), 1)):
        for y, down in ((cut.y, -1), (bottom(cut), 1)):
            yield (x, y), (across, 0)
            yield (x, y), (0, down)


def _span(origin: Point, way: Point, box: Box) -> tuple[float, float, float]:
    """Where `box` begins and ends along a ray, and how far to its side it is (negative: hit)."""
    xs = (box.x - origin[0], box.x + box.width - origin[0])
    ys = (box.y - origin[1], box.y + box.height - origin[1])
    (low, high), (near_side, far_side) = (xs, ys) if way[0] else (ys, xs)
    if way[0] + way[1] < 0:
        low, high = -high, -low
    return low, high, max(near_side, -far_side)


def _line(origin: Point, way: Point, start: float, end: float) -> Line:
    """Rounded and ordered, so that neighbours' shared marks are drawn once."""
    one, other = (
        (round(origin[0] + way[0] * along, 4), round(origin[1] + way[1] * along, 4))
        for along in (start, end)
    )
    return min(one, other), max(one, other)


def _clamp(point: Point, box: Box) -> Point:
    return min(max(point[0], box.x), right(box)), min(max(point[1], box.y), bottom(box))


def _index(boxes: Iterable[Box], reach: float) -> dict[tuple[int, int], list[Box]]:
    """Boxes by the patches of paper within their reach: a sheet may hold a thousand tokens."""
    buckets = defaultdict(list)
    for box in boxes:
        wide = grown(box, reach)
        for column in range(int(wide.x // _BUCKET), int(right(wide) // _BUCKET) + 1):
            for row in range(int(wide.y // _BUCKET), int(bottom(wide) // _BUCKET) + 1):
                buckets[column, row].append(box)
    return buckets

"""Boxes, and the matrices that put a face in one."""

from collections.abc import Iterable

from pnp.faces import Box, Matrix, apply, compose, translation

# Absorbs rounding, so that nine cards fit a space of exactly nine cards.
EPSILON = 1e-6


def right(box: Box) -> float:
    return box.x + box.width


def bottom(box: Box) -> float:
    return box.y + box.height


def between(left: float, top: float, far_x: float, far_y: float) -> Box:
    return Box(left, top, far_x - left, far_y - top)


def grown(box: Box, by: float) -> Box:
    return Box(box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by)


def common(one: Box, other: Box) -> Box:
    """Its width or height is negative when the two lie apart."""
    return between(
        max(one.x, other.x),
        max(one.y, other.y),
        min(right(one), right(other)),
        min(bottom(one), bottom(other)),
    )


def overlap(one: Box, other: Box) -> bool:
    shared = common(one, other)
    return shared.width > EPSILON and shared.height > EPSILON


def overhang(box: Box, area: Box) -> float:
    """How far `box` sticks out of `area`."""
    most = max(area.x - box.x, area.y - box.y, right(box) - right(area), bottom(box) - bottom(area))
    return most if most > EPSILON else 0.0


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(
        *((box.x, box.y, right(box), bottom(box)) for box in boxes), strict=True
    )
    return between(min(lefts), min(tops), max(rights), max(bottoms))


def mapped(matrix: Matrix, box: Box) -> Box:
    """The bounds of `box` under `matrix`."""
    corners = [apply(matrix, x, y) for x in (box.x, right(box)) for y in (box.y, bottom(box))]
    xs, ys = zip(*corners, strict=True)
    return between(min(xs), min(ys), max(xs), max(ys))


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    scale = 1 / (a * d - b * c)
    a, b, c, d = d * scale, -b * scale, -c * scale, a * scale
    return (a, b, c, d, -a * e - c * f, -b * e - d * f)


def into(box: Box, turned: bool) -> Matrix:
    """Puts a face in `box`. A turned face has its foot to the right."""
    return (0, -1, 1, 0, box.x, bottom(box)) if turned else translation(box.x, box.y)


def behind(front: Matrix, width: float, mirror: Matrix) -> Matrix:
    """Places the back of a face `width` wide, so that it is upright when turned like a page."""
    return compose(compose((-1, 0, 0, 1, width, 0), front), mirror)


def how_many(length: float, size: float, gap: float) -> int:
    return max(0, int((length + gap + EPSILON) // (size + gap)))

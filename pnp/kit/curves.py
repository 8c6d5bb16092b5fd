"""Lines for boards, as points and as a template's path data."""

from collections.abc import Iterable
from math import sqrt
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]


def apart(a: Point, b: Point) -> float:
    """Not `math.dist`, whose last digit depends on the platform."""
    across, down = b[0] - a[0], b[1] - a[1]
    return sqrt(across * across + down * down)


def curve(start: Point, end: Point, first: float, second: float, steps: int) -> list[Point]:
    """A Bézier curve whose two handles lie `first` and `second` to the right of the way."""
    (x, y), across, down, length = start, end[0] - start[0], end[1] - start[1], apart(start, end)
    points = []
    for step in range(steps + 1):
        t = step / steps
        aside = 3 * t * (1 - t) * (first * (1 - t) + second * t) / (length or 1)
        points.append((x + across * t - down * aside, y + down * t + across * aside))
    return points


def path_data(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def arrowhead(before: Point, at: Point, size: float) -> str:
    scale = size / (apart(before, at) or 1)
    (x, y), across, down = at, (at[0] - before[0]) * scale, (at[1] - before[1]) * scale
    corners = ((0.8, 0), (-1, 0.9), (-0.6, 0), (-1, -0.9))
    return (
        path_data((x + across * a - down * b, y + down * a + across * b) for a, b in corners) + "Z"
    )

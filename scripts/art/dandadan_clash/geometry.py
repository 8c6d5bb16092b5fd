"""Path data for the shapes that drawings are made of."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

Point = tuple[float, float]


def num(value: float) -> str:
    return f"{round(value, 1) + 0:g}"


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def polyline(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{num(x)} {num(y)}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return polyline(points) + "Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"A{num(rx)} {num(ry or rx)} 0 0 1 "
    left, right = f"{num(x - rx)} {num(y)}", f"{num(x + rx)} {num(y)}"
    return f"M{left}{arc}{right}{arc}{left}Z"


def box(x: float, y: float, w: float, h: float, r: float = 0) -> str:
    if not r:
        return f"M{num(x)} {num(y)}h{num(w)}v{num(h)}h{num(-w)}Z"
    arc, across, down = f"a{r} {r} 0 0 1 ", num(w - 2 * r), num(h - 2 * r)
    return (
        f"M{num(x + r)} {num(y)}h{across}{arc}{r} {r}v{down}{arc}-{r} {r}"
        f"h-{across}{arc}-{r} -{r}v-{down}{arc}{r} -{r}Z"
    )


def star(x: float, y: float, outer: float, inner: float, points: int, turn: float = -90) -> str:
    steps = range(points * 2)
    return polygon(polar(x, y, inner if i % 2 else outer, turn + 180 * i / points) for i in steps)


def glint(x: float, y: float, r: float) -> str:
    """A four-pointed twinkle."""
    tips = ((x + r * 0.75, y), (x, y + r), (x - r * 0.75, y), (x, y - r))
    sides = "".join(f"Q{num(x)} {num(y)} {num(a)} {num(b)}" for a, b in tips)
    return f"M{num(x)} {num(y - r)}{sides}Z"


def spiral(x: float, y: float, radius: float, turns: float, start: float = 0) -> str:
    steps = int(turns * 28)
    return polyline(
        polar(x, y, radius * i / steps, start + 360 * turns * i / steps) for i in range(steps + 1)
    )


def puff(x: float, y: float, rx: float, ry: float, lobes: int) -> str:
    """A cloud with uneven lobes."""
    angles = [math.tau * (i + 0.22 * math.sin(i * 2.4)) / lobes for i in range(lobes)]
    points = [(x + rx * math.cos(a), y + ry * math.sin(a)) for a in [*angles, angles[0]]]
    data = polyline(points[:1])
    for a, b in pairwise(points):
        r = num(math.dist(a, b) * 0.56)
        data += f"A{r} {r} 0 0 1 {num(b[0])} {num(b[1])}"
    return data + "Z"


def _bezier(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(controls)]
    return controls[0]


def trace(data: str) -> Iterator[list[Point]]:
    """Points along each stroke of `data`, which may use M, L, Q and C."""
    for stroke in data.split("M")[1:]:
        points: list[Point] = []
        for command, numbers in re.findall(r"([MLQC])([^MLQC]+)", "M" + stroke):
            values = [float(value) for value in numbers.split()]
            controls = points[-1:] + list(zip(values[::2], values[1::2], strict=True))
            length = sum(math.dist(a, b) for a, b in pairwise(controls))
            steps = 1 if command == "M" else max(1 if length < 9 else 6, int(length / 7))
            points += [_bezier(controls, (i + 1) / steps) for i in range(steps)]
        yield points


def tube(data: str, *widths: float) -> str:
    """The outline of a stroke whose width passes smoothly through `widths`."""
    outlines = []
    for points in trace(data):
        last = len(points) - 1
        left, right = [], []
        for i, (x, y) in enumerate(points):
            (ax, ay), (bx, by) = points[max(i - 1, 0)], points[min(i + 1, last)]
            heading = math.degrees(math.atan2(by - ay, bx - ax))
            half = _bezier([(width, 0) for width in widths], i / last)[0] / 2
            left.append(polar(x, y, half, heading - 90))
            right.append(polar(x, y, half, heading + 90))
        end = f"A1 1 0 0 1 {polyline(right[::-1])[1:]}"
        outlines.append(f"{polyline(left)}{end}A1 1 0 0 1 {polyline(left[:1])[1:]}Z")
    return "".join(outlines)


def along(data: str, gap: float) -> Iterator[tuple[float, float, float]]:
    """Position and heading at every `gap` along `data`."""
    for points in trace(data):
        ahead = 0.0
        for a, b in pairwise(points):
            length = math.dist(a, b)
            heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
            while ahead < length:
                yield *polar(*a, ahead, heading), heading
                ahead += gap
            ahead -= length

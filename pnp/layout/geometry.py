"""An element's box from its keys, and the outlines of the shapes."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pnp.art import path_data
from pnp.expressions.values import Fault
from pnp.faces import MAX_BLEED, Box, Matrix, Path, rectangle
from pnp.layout.keys import ACROSS_KEYS, AUTO, DOWN_KEYS

_TOUCH = 0.01
# How far a Bézier handle reaches to draw a quarter circle.
_KAPPA = 0.5522847498


class Extent(NamedTuple):
    """What the keys say along one axis."""

    before: float
    after: float
    margins: float
    size: float | None
    # It takes the size that its content needs.
    is_auto: bool = False
    center: float | None = None
    # Only the far side was given, so the element hangs from there.
    from_end: bool = False

    def room(self, whole: float) -> float:
        """The size given, or else all that the margins leave."""
        return whole - self.margins if self.size is None else self.size

    def start(self, whole: float, size: float) -> float:
        if self.center is not None:
            return self.center - size / 2
        return whole - self.after - size if self.from_end else self.before


class Place(NamedTuple):
    across: Extent
    down: Extent
    grow: float


def read_place(keys: Mapping[str, Any]) -> Place:
    top, right, bottom, left = keys.get("inset", (0.0,) * 4)

    def extent(near: str, far: str, size: str, center: str, before: float, after: float) -> Extent:
        before, after = keys.get(near, before), keys.get(far, after)
        is_auto, from_end = keys.get(size) == AUTO, far in keys and near not in keys
        given = None if is_auto else keys.get(size)
        return Extent(before, after, before + after, given, is_auto, keys.get(center), from_end)

    across, down = extent(*ACROSS_KEYS, left, right), extent(*DOWN_KEYS, top, bottom)
    return Place(across, down, keys.get("grow", 0.0))


def padded(box: Box, sides: tuple[float, ...]) -> Box:
    top, right, bottom, left = sides
    return Box(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom)


def coincide(box: Box, other: Box) -> bool:
    return all(abs(a - b) <= _TOUCH for a, b in zip(box, other, strict=True))


def bled(box: Box, bounds: Box) -> Box:
    """`box`, run out to the full bleed on each side where it reaches the edge of `bounds`."""

    def stretch(start: float, size: float, edge: float, whole: float) -> tuple[float, float]:
        end = start + size
        if size > 0 and start <= edge + _TOUCH:
            start = min(start, edge - MAX_BLEED)
        if size > 0 and end >= edge + whole - _TOUCH:
            end = max(end, edge + whole + MAX_BLEED)
        return start, end - start

    x, width = stretch(box.x, box.width, bounds.x, bounds.width)
    y, height = stretch(box.y, box.height, bounds.y, bounds.height)
    return Box(x, y, width, height)


def turned(box: Box, keys: Mapping[str, Any]) -> Matrix:
    """`flip`, `scale` and `rotate`, about the middle of `box`."""
    scale, flip = keys.get("scale", 1.0), keys.get("flip")
    across = -scale if flip in ("horizontal", "both") else scale
    down = -scale if flip in ("vertical", "both") else scale
    angle = math.radians(keys.get("rotate", 0.0))
    cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
    a, b, c, d = across * cos, across * sin, -down * sin, down * cos
    x, y = box.x + box.width / 2, box.y + box.height / 2
    return (a, b, c, d, x - a * x - c * y, y - b * x - d * y)


@lru_cache(maxsize=256)
def rounded(box: Box, radius: float) -> Path:
    radius = min(radius, box.width / 2, box.height / 2)
    return _round_corners(box, radius, radius) if radius > 0 else rectangle(box)


def ellipse(box: Box) -> Path:
    return _round_corners(box, box.width / 2, box.height / 2)


def _round_corners(box: Box, across: float, down: float) -> Path:
    left, top, width, height = box
    right, bottom = left + width, top + height
    dx, dy = across * (1 - _KAPPA), down * (1 - _KAPPA)
    return (
        ("M", left + across, top),
        ("L", right - across, top),
        ("C", right - dx, top, right, top + dy, right, top + down),
        ("L", right, bottom - down),
        ("C", right, bottom - dy, right - dx, bottom, right - across, bottom),
        ("L", left + across, bottom),
        ("C", left + dx, bottom, left, bottom - dy, left, bottom - down),
        ("L", left, top + down),
        ("C", left, top + dy, left + dx, top, left + across, top),
        ("Z",),
    )


def polygon(box: Box, radii: Sequence[float]) -> Path:
    """Corners evenly round a centre, starting at the top, stretched to touch each side of `box`."""
    turn = math.tau / len(radii)
    xs = [radius * math.sin(turn * index) for index, radius in enumerate(radii)]
    ys = [-radius * math.cos(turn * index) for index, radius in enumerate(radii)]
    left, top = min(xs), min(ys)
    across, down = box.width / (max(xs) - left), box.height / (max(ys) - top)
    corners = (
        ("L" if index else "M", box.x + (x - left) * across, box.y + (y - top) * down)
        for index, (x, y) in enumerate(zip(xs, ys, strict=True))
    )
    return (*corners, ("Z",))


def moved(path: Path, x: float, y: float, across: float = 1, down: float = 1) -> Path:
    steps = []
    for step in path:
        own: list[Any] = [step[0]]
        for at in range(1, len(step), 2):
            own += x + step[at] * across, y + step[at + 1] * down
        steps.append(tuple(own))
    return tuple(steps)


@lru_cache(maxsize=512)
def parse_path(data: str) -> Path:
    try:
        return tuple(path_data.steps(data.strip(), farthest=1e6))
    except (ValueError, ArithmeticError):
        raise Fault("template-value_path", data=data[:40]) from None

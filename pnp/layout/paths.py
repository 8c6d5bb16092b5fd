"""Outlines of the shapes."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pnp.art import path_data
from pnp.expressions.values import Fault
from pnp.faces import Box, Path, rectangle

# How far a Bézier handle reaches to draw a quarter circle.
_KAPPA = 0.5522847498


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
    return tuple(
        (kind, *(y + n * down if index % 2 else x + n * across for index, n in enumerate(numbers)))
        for kind, *numbers in path
    )


@lru_cache(maxsize=512)
def parse_path(data: str) -> Path:
    try:
        return tuple(path_data.steps(data.strip(), farthest=1e6))
    except (ValueError, ArithmeticError):
        raise Fault("template-value_path", data=data[:40]) from None

"""Outlines of the shapes, and SVG path data."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from pnp.faces import Box, Path, rectangle
from pnp.layout.values import Fault

# How far a Bézier handle reaches to draw a quarter circle.
_KAPPA = 0.5522847498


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
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path.parser import parse_path as trace

    pen = RecordingPen()
    try:
        if data.lstrip()[:1] not in ("M", "m"):
            raise ValueError(data)
        trace(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError, AttributeError):
        hint = "It starts with M, and each command has all its numbers: M0 0 L10 0 L5 8 Z."
        raise Fault("template-value", f"'{data[:40]}' is not SVG path data", hint) from None
    steps: list[tuple[Any, ...]] = []
    for verb, points in pen.value:
        numbers = [float(number) for point in points for number in point]
        if not all(abs(number) < 1e6 for number in numbers):
            raise Fault("template-value", "this path has a point too far away to draw")
        if verb == "qCurveTo":
            (x0, y0), (x1, y1, x, y) = steps[-1][-2:], numbers
            handles = (x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x + 2 * x1) / 3, (y + 2 * y1) / 3
            steps.append(("C", *handles, x, y))
        elif verb != "endPath":
            kind = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}[verb]
            steps.append((kind, *numbers))
    return tuple(steps)

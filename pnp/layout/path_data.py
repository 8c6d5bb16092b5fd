"""SVG path data. fontTools reads it too, but importing that costs more than drawing a deck."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from pnp.expressions.values import Fault
from pnp.faces import Path

_NUMBER = r"[\s,]*([-+]?(?>[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?+)"
_FLAG = r"[\s,]*([01])"
_COMMAND = re.compile(r"[\s,]*([MLHVCSQTAZmlhvcsqtaz])")
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "Z": 0}
_FARTHEST = 1e6


@lru_cache(maxsize=512)
def parse_path(data: str) -> Path:
    try:
        return tuple(_steps(data.strip()))
    except (ValueError, ArithmeticError):
        raise Fault("template-value_path", data=data[:40]) from None


def _commands(data: str) -> Iterator[tuple[str, list[float]]]:
    position, letter = 0, ""
    if data[:1] not in ("M", "m"):
        raise ValueError(data)
    while position < len(data):
        if command := _COMMAND.match(data, position):
            letter, position = command[1], command.end()
        elif letter in "Zz":
            raise ValueError(data)
        else:
            letter = {"M": "L", "m": "l"}.get(letter, letter)
        kind = letter.upper()
        pattern = _NUMBER * 3 + _FLAG * 2 + _NUMBER * 2 if kind == "A" else _NUMBER * _COUNTS[kind]
        arguments = re.compile(pattern).match(data, position)
        if arguments is None or any(abs(float(n)) > _FARTHEST for n in arguments.groups()):
            raise ValueError(data)
        position = arguments.end()
        yield letter, [float(number) for number in arguments.groups()]


def _step(kind: str, *points: complex) -> tuple[Any, ...]:
    return (kind, *(part for point in points for part in (point.real, point.imag)))


def _steps(data: str) -> Iterator[tuple[Any, ...]]:
    """Points are complex numbers here."""
    here = start = handle = 0j
    previous = ""
    for letter, numbers in _commands(data):
        kind, origin = letter.upper(), here if letter.islower() else 0j
        pairs = numbers[-2:] if kind == "A" else numbers
        points = [origin + complex(*pair) for pair in zip(pairs[::2], pairs[1::2], strict=False)]
        if kind == "H":
            points = [complex(origin.real + numbers[0], here.imag)]
        elif kind == "V":
            points = [complex(here.real, origin.imag + numbers[0])]
        elif kind in "ST":
            follows = previous in ("CS" if kind == "S" else "QT")
            points.insert(0, 2 * here - handle if follows else here)
        if previous == "Z" and kind not in "MZ":
            yield _step("M", here)
        if kind in "CS":
            handle = points[1]
            yield _step("C", *points)
        elif kind in "QT":
            handle, end = points
            yield _step("C", (here + 2 * handle) / 3, (end + 2 * handle) / 3, end)
        elif kind == "A":
            yield from _arc(here, points[0], *numbers[:5])
        else:
            yield _step(kind if kind in "MZ" else "L", *points)
        start = points[0] if kind == "M" else start
        here, previous = points[-1] if points else start, kind


def _arc(
    start: complex, end: complex, rx: float, ry: float, tilt: float, large: float, sweep: float
) -> Iterator[tuple[Any, ...]]:
    """Worked out on the unit circle, of which the ellipse is a stretched and turned copy."""
    if not rx or not ry or start == end:
        yield _step("L", end)
        return
    turn = cmath.rect(1, math.radians(tilt))
    half = (start - end) / 2 / turn
    half = complex(half.real / abs(rx), half.imag / abs(ry))
    # Radii too small to span the ends grow until they do.
    growth = max(1.0, abs(half))
    half, rx, ry = half / growth, abs(rx) * growth, abs(ry) * growth
    center = half * (1j if large == sweep else -1j) * math.sqrt(max(0, abs(half) ** -2 - 1))
    angle = cmath.phase((-half - center) / (half - center)) % math.tau - (0 if sweep else math.tau)
    count = max(1, math.ceil(abs(angle) / (math.pi / 2) - 1e-9))
    reach = 4j / 3 * math.tan(angle / count / 4)
    point = half - center
    for _ in range(count):
        following = point * cmath.rect(1, angle / count)
        curve = (p + center for p in (point * (1 + reach), following * (1 - reach), following))
        yield _step(
            "C", *(complex(p.real * rx, p.imag * ry) * turn + (start + end) / 2 for p in curve)
        )
        point = following

"""SVG path data, of pictures and of templates, as moves, lines and cubic curves."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

NUMBER = r"[-+]?(?>[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?+"
_NUMBER = rf"[\s,]*({NUMBER})"
_FLAG = r"[\s,]*([01])"
_COMMAND = re.compile(r"[\s,]*([MLHVCSQTAZmlhvcsqtaz])")
# The PDF operator for each kind of step.
OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_COUNTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "Z": 0}


def steps(data: str, farthest: float = 1e30) -> Iterator[tuple[Any, ...]]:
    """Raises ValueError for broken data, or a number beyond `farthest`."""
    here = start = handle = 0j  # Points are complex numbers here.
    previous = ""
    for letter, numbers in _commands(data, farthest):
        kind = letter.upper()
        origin = 0j if kind == letter else here
        if previous == "Z" and kind not in "MZ":
            yield "M", here.real, here.imag
        if kind == "Z":
            end = start
        elif kind == "H":
            end = complex(origin.real + numbers[0], here.imag)
        elif kind == "V":
            end = complex(here.real, origin.imag + numbers[0])
        else:
            end = origin + complex(numbers[-2], numbers[-1])
        if kind in "CSQT":
            if kind in "CQ":
                first = origin + complex(numbers[0], numbers[1])
            else:
                first = 2 * here - handle if previous in ("CS" if kind == "S" else "QT") else here
            if kind in "CS":
                handle = origin + complex(numbers[-4], numbers[-3])
                yield _curve(first, handle, end)
            else:
                handle = first
                yield _curve((here + 2 * handle) / 3, (end + 2 * handle) / 3, end)
        elif kind == "A" and numbers[0] and numbers[1] and here != end:
            yield from _arc(here, end, *numbers[:5])
        else:
            yield ("Z",) if kind == "Z" else ("M" if kind == "M" else "L", end.real, end.imag)
        here, start, previous = end, end if kind == "M" else start, kind


def _commands(data: str, farthest: float) -> Iterator[tuple[str, list[float]]]:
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
        if not (arguments := _arguments(letter).match(data, position)):
            raise ValueError(data)
        position, numbers = arguments.end(), list(map(float, arguments.groups()))
        if numbers and max(map(abs, numbers)) > farthest:
            raise ValueError(data)
        yield letter, numbers


@cache
def _arguments(letter: str) -> re.Pattern[str]:
    if letter in "Aa":
        return re.compile(_NUMBER * 3 + _FLAG * 2 + _NUMBER * 2)
    return re.compile(_NUMBER * _COUNTS[letter.upper()])


def _curve(first: complex, second: complex, end: complex) -> tuple[Any, ...]:
    return "C", first.real, first.imag, second.real, second.imag, end.real, end.imag


def _arc(
    start: complex, end: complex, rx: float, ry: float, tilt: float, large: float, sweep: float
) -> Iterator[tuple[Any, ...]]:
    """Worked out on the unit circle, of which the ellipse is a stretched and turned copy."""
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
        yield _curve(*(complex(p.real * rx, p.imag * ry) * turn + (start + end) / 2 for p in curve))
        point = following

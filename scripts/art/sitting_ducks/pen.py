"""Outlines, brush strokes and shaded shapes, as SVG fragments."""

import math
import re
import zlib
from collections.abc import Iterable

from .palette import INK, WHITE, shadow_of

Point = tuple[float, float]
LINE = 5.0
_CLIP = re.compile(r"<clipPath .*?</clipPath>\n")
_LONG_DECIMAL = re.compile(r"-?\d+\.\d{3,}(?:e-?\d+)?")


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    angle = math.radians(degrees)
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ry = rx if ry is None else ry
    across, down = rx * 0.5523, ry * 0.5523
    return (
        f"M{x - rx},{y} c0,{-down} {rx - across},{-ry} {rx},{-ry} s{rx},{ry - down} {rx},{ry} "
        f"s{across - rx},{ry} {-rx},{ry} s{-rx},{down - ry} {-rx},{-ry}Z"
    )


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    if not radius:
        return f"M{x},{y} h{width} v{height} h{-width}Z"
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    arc = f"a{r},{r} 0 0 1"
    return (
        f"M{x + r},{y} h{across} {arc} {r},{r} v{down} {arc} {-r},{r} "
        f"h{-across} {arc} {-r},{-r} v{-down} {arc} {r},{-r}Z"
    )


def polygon(points: Iterable[Point]) -> str:
    return "M" + " L".join(f"{x:.1f},{y:.1f}" for x, y in points) + "Z"


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> str:
    return polygon(
        polar(radius * (waist if i % 2 else 1), -90 + i * 180 / points, x, y)
        for i in range(points * 2)
    )


def paint(d: str, colour: str, opacity: float = 1) -> str:
    """A flat fill with no outline."""
    glaze = "" if opacity == 1 else f' fill-opacity="{opacity}"'
    return f'<path d="{d}" fill="{colour}"{glaze}/>\n'


def shape(d: str, colour: str, width: float | None = None, edge: str = INK) -> str:
    """An outlined fill. Without a width, the line is that of the enclosing `place`."""
    weight = "" if width is None else f' stroke-width="{width}"'
    return f'<path d="{d}" fill="{colour}" stroke="{edge}"{weight}/>\n'


def line(d: str, width: float | None = None, colour: str = INK) -> str:
    return shape(d, "none", width, colour)


def dashes(d: str, width: float = 4, colour: str = INK, rhythm: str = "9 11") -> str:
    return line(d, width, colour).replace("/>", f' stroke-dasharray="{rhythm}"/>')


def tube(d: str, width: float, colour: str, edge: float = 4.5) -> str:
    """An outlined rope, pipe or limb along a path."""
    return line(d, width + 2 * edge) + line(d, width, colour)


def brush(curve: str, width: float, colour: str = INK) -> str:
    """A signwriter's stroke, thick in the middle, along the four points of a cubic curve."""
    a, b, c, d = (complex(*map(float, pair.split(","))) for pair in curve.split())
    first, second = (1j * way / abs(way) * width * 0.6 for way in (c - a, d - b))
    points = (a, b + first, c + second, d, c - second, b - first, a)
    start, *rest = (f"{p.real:.1f},{p.imag:.1f}" for p in points)
    return shape(f"M{start} C{' '.join(rest)}Z", colour, width * 0.2, colour)


def clip(d: str, *parts: str) -> str:
    name = f"c{zlib.crc32(_rounded(d).encode()):x}"
    return (
        f'<clipPath id="{name}"><path d="{d}"/></clipPath>\n'
        f'<g clip-path="url(#{name})">\n{"".join(parts)}</g>\n'
    )


def solid(d: str, colour: str, *decor: str, depth: float = 9) -> str:
    """A form lit from the upper left: shaded, with a line that swells on the dark side."""
    crescent = (
        f'<path d="M-999,-999H1999V1999H-999Z {d}" fill-rule="evenodd" '
        f'fill="{shadow_of(colour)}" fill-opacity=".24" '
        f'transform="translate({-depth * 0.7} {-depth})"/>\n'
    )
    return move(line(d), 1, 1.8) + paint(d, colour) + clip(d, *decor, crescent) + line(d)


def flood(*parts: str) -> str:
    """What the ink-saving modes leave out."""
    return f'<g class="flood">\n{"".join(parts)}</g>\n'


def no_flood(*parts: str) -> str:
    """What only the ink-saving modes draw."""
    return f'<g class="no-flood">\n{"".join(parts)}</g>\n'


def wash(d: str, colour: str, *decor: str, width: float | None = None, edge: str = INK) -> str:
    """A large outlined fill. Saving ink, it turns white and still hides what is behind it."""
    inside = clip(d, *decor) if decor else ""
    thin = None if width is None else width * 0.7
    full = flood(paint(d, colour), inside, line(d, width, edge))
    return full + no_flood(shape(d, WHITE, thin, edge))


def move(
    art: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    steps = [f"translate({x} {y})"] if x or y else []
    if turn:
        steps.append(f"rotate({turn})")
    if flip or scale != 1:
        steps.append(f"scale({-scale if flip else scale} {scale})")
    return f'<g transform="{" ".join(steps)}">\n{art}</g>\n' if steps and art else art


def weighted(art: str, width: float) -> str:
    return f'<g stroke-width="{width}">\n{art}</g>\n'


def place(
    art: str, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    """Like `move`, but outlines keep most of their weight, as if one pen drew everything."""
    return move(weighted(art, LINE / scale**0.55), x, y, scale, turn, flip)


def _rounded(text: str) -> str:
    return _LONG_DECIMAL.sub(lambda number: f"{round(float(number[0]), 2) + 0:g}", text)


def document(width: float, height: float, *parts: str, x: float = 0, y: float = 0) -> str:
    """A whole SVG file whose top left corner is at (x, y)."""
    body = _rounded(move("".join(parts), -x, -y))
    clips = "".join(dict.fromkeys(_CLIP.findall(body)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n'
        + (f"<defs>\n{clips}</defs>\n" if clips else "")
        + f'<g stroke-width="{LINE}" stroke-linecap="round" stroke-linejoin="round">\n'
        + f"{_CLIP.sub('', body)}</g>\n</svg>\n"
    )

"""Colours: reading, blending and keeping text legible."""

import colorsys
import re
import zlib
from functools import lru_cache
from typing import Any, NamedTuple

from pnp.art.ink import grey
from pnp.diagnostics import closest
from pnp.expressions.values import read_number, to_number, to_text, wrong_value
from pnp.faces import BLACK, WHITE, Color
from pnp.messages import message
from pnp.model.colors import parse_color

# A little over 4.5, so that rounding to eight bits cannot fall short.
_MIN_CONTRAST = 4.6
# The most saturation that a tone keeps: more looks neon when pale, and no printer reaches it.
_SOFT = 0.62
_NEAR_BLACK = Color(0.09, 0.09, 0.11)
_WITH_ALPHA = re.compile(r"#([0-9a-f]{8})")
# Neighbours differ in hue, and white is legible on each.
_PALETTE = (
    *("#1f6584", "#b0442e", "#3b7549", "#6b4a9b", "#96630f", "#a8365f"),
    *("#17736f", "#3d529e", "#7c4f34", "#5d6f1f", "#8a3a86", "#4a5a6a"),
)


class Blend(NamedTuple):
    """A gradient that has no box yet."""

    degrees: float
    colors: tuple[Color, ...]


@lru_cache(maxsize=1024)
def _parse(text: str) -> Color | None:
    text = text.strip().lower()
    if text in ("white", "black"):
        # These two are common enough to spare the import of Pillow's list.
        return WHITE if text == "white" else BLACK
    if match := _WITH_ALPHA.fullmatch(text):
        return Color(*(part / 255 for part in bytes.fromhex(match[1])))
    return parse_color(text)


def to_color(value: Any) -> Color:
    if type(value) is Color:
        return value
    name = None
    if isinstance(value, str):
        if color := _parse(str(value)):
            return color
        from PIL.ImageColor import colormap

        name = closest(value, colormap, 0.75)
    hint = message("suggest_closest", name=name) if name else message("hint_template-color")
    raise wrong_value(value, message("wanted_color"), hint)


def optional_color(value: Any) -> Color | None:
    return None if not value or value == "none" else to_color(value)


def mix(first: Any, second: Any, share: Any = 0.5) -> Color:
    return _mix(to_color(first), to_color(second), min(1.0, max(0.0, to_number(share))))


@lru_cache(maxsize=1024)
def _mix(first: Color, second: Color, share: float) -> Color:
    return Color(*(a + (b - a) * share for a, b in zip(first, second, strict=True)))


def tone(color: Any, lightness: Any) -> Color:
    return _tone(to_color(color), min(1.0, max(0.0, to_number(lightness))))


@lru_cache(maxsize=1024)
def _tone(color: Color, lightness: float) -> Color:
    hue, _, saturation = colorsys.rgb_to_hls(*color[:3])
    return Color(*colorsys.hls_to_rgb(hue, lightness, min(saturation, _SOFT)), color.alpha)


def alpha(color: Any, opacity: Any) -> Color:
    return to_color(color)._replace(alpha=min(1.0, max(0.0, to_number(opacity))))


@lru_cache(maxsize=1024)
def _luminance(color: Color) -> float:
    on_paper = (1 + (part - 1) * color.alpha for part in color[:3])
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in on_paper
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: Any, second: Any) -> float:
    one, other = _luminance(to_color(first)) + 0.05, _luminance(to_color(second)) + 0.05
    return one / other if one > other else other / one


def readable(ground: Any, wanted: Any, in_grey: bool) -> Color:
    below, above = optional_color(ground) or WHITE, optional_color(wanted)
    return _readable(grey(below), above and grey(above)) if in_grey else _readable(below, above)


@lru_cache(maxsize=1024)
def _readable(ground: Color, wanted: Color | None) -> Color:
    light = contrast(ground, WHITE) >= contrast(ground, BLACK)
    start = wanted or (WHITE if light else _NEAR_BLACK)
    for step in range(26):
        color = mix(start, WHITE if light else BLACK, step / 25)
        if contrast(ground, color) >= _MIN_CONTRAST:
            break
    return color


def palette(seed: Any) -> Color:
    number = read_number(seed)
    index = zlib.crc32(to_text(seed).encode()) if number is None else int(number)
    return to_color(_PALETTE[index % len(_PALETTE)])


def gradient(degrees: Any, first: Any, second: Any, *more: Any) -> Blend:
    return Blend(to_number(degrees), tuple(map(to_color, (first, second, *more))))

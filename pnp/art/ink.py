"""How colours change: to save ink, and to take a tint."""

import re
from typing import Any

from pnp.art.content import Tree
from pnp.faces import BLACK, Color, Ink

# An SVG is converted once with a stand-in for `currentColor`; each tint then replaces that.
STAND_IN = "#010203"
_STAND_IN_SETTING = re.compile(r"0\.00392\d* 0\.00784\d* 0\.0117\d* (rg|RG)")
# The share of ink that an area keeps. Low keeps more of the hue than of the darkness.
CHROMA_KEPT = 0.32
GREY_KEPT = 0.18
MONO_KEPT = 0.36


def lightness(color: Color) -> float:
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue


def grey(color: Color) -> Color:
    """The grey that looks as light as the colour."""
    level = round(lightness(color), 3)
    return Color(level, level, level, color.alpha)


def pale(color: Color, ink: Ink) -> Color:
    """The colour for an area."""
    if ink == "full":
        return color
    if ink == "mono":
        level = 1 - (1 - lightness(color)) * MONO_KEPT
        return Color(level, level, level, color.alpha)
    top = max(color[:3])
    red, green, blue = (1 - (1 - top) * GREY_KEPT - (top - p) * CHROMA_KEPT for p in color[:3])
    return Color(red, green, blue, color.alpha)


def deep(color: Color, ink: Ink) -> Color:
    """The colour for the outline of an area: dark enough to show on white."""
    if ink == "mono":
        return BLACK
    share = min(1.0, 0.42 / max(lightness(color), 0.01))
    return Color(color.red * share, color.green * share, color.blue * share)


def is_stand_in(color: Color) -> bool:
    return [round(part * 255) for part in color[:3]] == [1, 2, 3]


def setting(color: Color, *, stroke: bool) -> str:
    """The operator that sets a colour. Greys print in black ink alone."""
    red, green, blue = (f"{part:.3f}" for part in color[:3])
    step = f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"
    return step.upper() if stroke else step


def tinted(form: Tree, tint: Color) -> Tree:
    def swapped(key: str, value: Any) -> Any:
        if key == "stream":
            return _STAND_IN_SETTING.sub(lambda m: setting(tint, stroke=m[1] == "RG"), value)
        if key in ("/C0", "/C1") and len(value) == 3 and is_stand_in(Color(*value)):
            return list(tint[:3])
        if isinstance(value, list):
            return [swapped("", part) for part in value]
        return tinted(value, tint) if isinstance(value, dict) else value

    return {key: swapped(key, value) for key, value in form.items()}

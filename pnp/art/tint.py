"""An SVG is converted once with a stand-in for `currentColor`; each tint then replaces that."""

import re
from typing import Any

from pnp.art.content import Tree
from pnp.faces import Color

STAND_IN = "#010203"
_STAND_IN_SETTING = re.compile(r"0\.00392\d* 0\.00784\d* 0\.0117\d* (rg|RG)")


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

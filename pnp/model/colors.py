"""Colours as people write them."""

import re

from pnp.faces import Color

_HEX = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")


def parse_color(text: str) -> Color | None:
    text = text.strip().lower()
    if match := _HEX.fullmatch(text):
        digits = match[1] or "".join(digit * 2 for digit in match[2])
        red, green, blue = bytes.fromhex(digits)
    else:
        from PIL import ImageColor

        if text not in ImageColor.colormap:
            return None
        red, green, blue = ImageColor.getrgb(text)[:3]
    return Color(red / 255, green / 255, blue / 255)

"""Any CSS colour, in the few spellings that renderers read."""

import re
from typing import Any

from pnp.art.svg_css import call
from pnp.art.svg_features import PATTERNS

_SIMPLE = re.compile("{opaque}|{sheer}".format_map(PATTERNS))
# These print as pixels, whose look in low ink a game may rely on.
_AS_PIXELS = re.compile(r"#|hsla?\(|rgba?\([^,]*$")


def plain_color(text: str) -> str | None:
    """None for what is no colour. Raises ValueError for a colour that cannot be worked out."""
    text = re.sub(r"\s+icc-color\(.*", "", text.lower())
    if (found := call("light-dark", text)) and not found[0]:
        return plain_color(found[1][0])
    if text == "currentcolor":
        return "currentColor"
    if _SIMPLE.fullmatch(text) or (text != "none" and _is_named(text)):
        return "#663399" if text == "rebeccapurple" else text
    if not re.fullmatch(r"#[0-9a-f]{4}|#[0-9a-f]{8}|.*\(.*", text, re.DOTALL):
        if text in ("", "none", "null", "undefined") or re.fullmatch(r"#\w*|[0-9a-f]+", text):
            return None
        raise ValueError(text)
    if "rec2020" in text:  # browsers and the standard disagree on it
        raise ValueError(text)
    color = _parsed(text).convert("srgb").clip()
    red, green, blue = (round(255 * part) for part in color.coords(nans=False))
    alpha = color.alpha(nans=False)
    if _AS_PIXELS.match(text):
        return "#" + bytes([red, green, blue, round(255 * alpha)]).hex()
    return f"rgb({red},{green},{blue})" if alpha == 1 else f"rgba({red},{green},{blue},{alpha:.3f})"


def rgb(text: str) -> tuple[int, ...]:
    """Of an opaque, plain colour. Most are hexadecimal, which spares loading Pillow."""
    text = "#000" if text == "black" else text
    if text[0] == "#" and len(text) in (4, 7):
        digits = text[1:] if len(text) == 7 else "".join(2 * digit for digit in text[1:])
        return tuple(bytes.fromhex(digits))
    from PIL import ImageColor

    return ImageColor.getrgb(text)


def _is_named(text: str) -> bool:
    from PIL import ImageColor

    return text in ImageColor.colormap


def _parsed(text: str) -> Any:
    from coloraide import Color

    if (found := call("light-dark", text)) and not found[0]:
        return _parsed(found[1][0])
    if not (found := call("color-mix", text)) or found[0]:
        return Color(text)
    method, *parts = found[1]
    _, space = method.split()
    colors, given = [], []
    for part in parts:
        share = re.search(r"^([\d.]+)%\s|\s([\d.]+)%$", part)
        colors.append(_parsed(part.replace(share[0], "").strip() if share else part))
        given.append(float(share[1] or share[2]) / 100 if share else None)
    (first, second), (one, other) = colors, given
    one = one if one is not None else 0.5 if other is None else 1 - other
    total = 1 if other is None else one + other
    if total <= 0:
        raise ValueError(text)
    mixed = first.mix(second, 1 - one / total, space=space)
    return mixed.set("alpha", mixed.alpha() * min(1, total))

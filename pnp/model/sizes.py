"""Sizes as people write them."""

import re
import unicodedata

from pnp.model.game import Size
from pnp.patterns import when_used

PRESETS = {
    "poker": Size(63.5, 88.9),
    "standard": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "japanese": Size(59, 86),
    "euro": Size(59, 92),
    "mini-euro": Size(44, 67),
    "mini-american": Size(41, 63),
    "tarot": Size(69.9, 120.7),
}
SMALLEST_MM = 5
LARGEST_MM = 1000

_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4}
_NUMBER = r"([0-9]{1,6}(?:\.[0-9]{1,6})?)"
_SIZE = when_used(rf"{_NUMBER} *(?:(?:mm|cm|in)? *[x×*] *{_NUMBER} *)?(mm|cm|in)")


def parse_size(text: str) -> Size | None:
    """A preset, `63x88mm`, or `20mm` for a square."""
    text = unicodedata.normalize("NFKC", text).strip().lower()
    text = re.sub('inches|inch|["”]', "in", text)
    if preset := PRESETS.get(re.sub("[ _]", "-", text)):
        return preset
    match = _SIZE.fullmatch(text)
    if not match or len(set(re.findall("mm|cm|in", text))) > 1:
        return None
    unit = _MM_PER_UNIT[match[3]]
    return Size(round(float(match[1]) * unit, 4), round(float(match[2] or match[1]) * unit, 4))


def parse_bleed(text: str) -> float | None:
    """`none`, or a length of up to 20 mm. A bare number is mm."""
    size = parse_size(text) or parse_size(f"{text}mm")
    is_length = size is not None and size.width == size.height <= 20
    return 0.0 if text.strip().lower() == "none" else size.width if size and is_length else None


def size_text(size: Size) -> str:
    named = (name for name, preset in PRESETS.items() if preset == size)
    return next(named, f"{size.width:g}x{size.height:g}mm")

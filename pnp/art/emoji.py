"""The bundled Noto emoji, already converted to PDF forms.

The file has a line of JSON (format, index), then a zlib dictionary, then one packed form an emoji.
"""

import json
import re
import unicodedata
import zlib
from functools import cache

from pnp import bundled
from pnp.art.content import Tree, unit_form
from pnp.text.markup import EMOJI

FILE = bundled.FONTS / "emoji.bin"
_SELECTORS_AND_SKIN_TONES = re.compile("[\ufe0e\ufe0f]|(?<=.)[\U0001f3fb-\U0001f3ff]")
# For two to four emoji in one picture: the side of each, and its lower left corner, in hundredths.
_GROUPS = {
    2: (58, ((0, 36), (42, 6))),
    3: (52, ((24, 48), (0, 2), (48, 2))),
    4: (48, ((1, 51), (51, 51), (1, 1), (51, 1))),
}


def base_name(text: str) -> str:
    """The code points that choose the picture, such as `1f9d1-200d-1f680`."""
    return "-".join(f"{ord(part):x}" for part in _SELECTORS_AND_SKIN_TONES.sub("", text))


def find(text: str) -> tuple[str, Tree] | None:
    index, start, dictionary = _contents()
    name = base_name(text)
    if name not in index:
        return None
    offset, length = index[name]
    with FILE.open("rb") as file:
        file.seek(start + offset)
        packed = file.read(length)
    return name, json.loads(zlib.decompressobj(zdict=dictionary).decompress(packed))


def find_group(text: str) -> tuple[str, Tree] | None:
    """A few emoji as one square picture."""
    found = [each for part in EMOJI.finditer(text) if (each := find(part[0]))]
    rest, count = EMOJI.subn("", text)
    if rest.strip() or count != len(found) or count not in _GROUPS:
        return None
    side, corners = _GROUPS[count]
    steps = (f"q {side} 0 0 {side} {x} {y} cm /e{at} Do Q" for at, (x, y) in enumerate(corners))
    forms = {f"/e{at}": form for at, (_, form) in enumerate(found)}
    name = "+".join(name for name, _ in found)
    return name, unit_form(100, 100, {"/XObject": forms}, " ".join(steps))


def names() -> list[str]:
    return list(_contents()[0])


def resembles(text: str) -> bool:
    """Whether the text was more likely meant as an emoji than as a file's name."""
    return any(unicodedata.category(part) in ("So", "Cn") for part in text)


@cache
def _contents() -> tuple[dict[str, list[int]], int, bytes]:
    with FILE.open("rb") as file:
        header = json.loads(file.readline())
        dictionary = file.read(header["dictionary"])
        return header["index"], file.tell(), dictionary

"""The bundled Noto emoji, already converted to PDF forms.

The file has a line of JSON (format, index), then a zlib dictionary, then one packed form an emoji.
"""

import json
import re
import unicodedata
import zlib
from functools import cache

from pnp import bundled
from pnp.art.content import Tree

FILE = bundled.FONTS / "emoji.bin"
_SELECTORS_AND_SKIN_TONES = re.compile("[\ufe0e\ufe0f]|(?<=.)[\U0001f3fb-\U0001f3ff]")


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

"""What editing rows has in common, whether they are in YAML, CSV or a workbook."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher

from pnp.source.code_pages import CODECS

LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")
_CODECS = ("utf-8", "utf-16-le", "utf-16-be", *CODECS)

# For each row that there will be, the old one that it is or copies, or None for a new one.
Order = Sequence[int | None]


def placed(order: Order, count: int) -> list[list[int]]:
    """For each old row, the indexes in `order` of the rows that will stand in its place.

    So whatever lies between rows stays where it is. There must be an old row.
    """
    places: list[list[int]] = [[] for _ in range(count)]
    kept = sorted({source for source in order if source is not None})
    free, met = iter(kept), set()
    at = kept[0] if kept else 0
    for index, source in enumerate(order):
        if source is not None and source not in met:
            met.add(source)
            at = next(free)
        places[at].append(index)
    return places


def codec_of(data: bytes, text: str, encoding: str | None = None) -> str | None:
    """The codec by which `data` was read as `text`, and that gives back the same bytes."""
    for codec in filter(None, (encoding, *_CODECS)):
        with suppress(UnicodeError, LookupError):
            decoded = data.decode(codec)
            is_same = LINE_END.sub("\n", decoded).replace("\ufeff", "") == text
            if is_same and decoded.encode(codec) == data:
                return codec
    return None


def rewritten(data: bytes, codec: str, text: str) -> bytes:
    """`text` with the byte order mark of `data`, and each line with the end that it had there."""
    whole = data.decode(codec)
    parts = LINE_END.split(whole.removeprefix("\ufeff"))
    old, ends, lines = parts[::2], parts[1::2], text.split("\n")
    usual = ends[0] if ends else "\n"
    new = [usual] * len(lines)
    # Excel ends a row in one way, and a line inside a cell in another.
    if len(set(ends)) > 1:
        known = dict(zip(old, ends, strict=False))
        for kind, start, end, first, last in SequenceMatcher(None, old, lines).get_opcodes():
            for at in range(first, last):
                place = end - (last - at)
                was = ends[place] if start <= place < len(ends) else usual
                new[at] = was if kind == "equal" else known.get(lines[at], was)
    ended = "".join(line + end for line, end in zip(lines[:-1], new, strict=False))
    return ("\ufeff" * whole.startswith("\ufeff") + ended + lines[-1]).encode(codec)

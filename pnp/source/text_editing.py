"""What editing rows has in common, whether they are in YAML, CSV or a workbook."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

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
    usual = Counter(ends).most_common(1)[0][0] if ends else "\n"
    known, grown = dict(zip(old, ends, strict=False)), len(lines) - len(old)

    def end(at: int) -> str:
        places = [place for place in (at, at - grown) if 0 <= place < len(ends)]
        if same := [place for place in places if old[place] == lines[at]]:
            return ends[same[0]]
        return known.get(lines[at]) or (ends[at] if places and not grown else usual)

    ended = "".join(line + end(at) for at, line in enumerate(lines[:-1]))
    return ("\ufeff" * whole.startswith("\ufeff") + ended + lines[-1]).encode(codec)

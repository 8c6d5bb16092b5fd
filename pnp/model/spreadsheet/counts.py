"""Quantities as people type them in a cell."""

import re

_NARROW = str.maketrans("０１２３４５６７８９．＋ｘＸ\xa0\u3000", "0123456789.+xx  ")
DASHES = frozenset("-–—－")
# 1,000 and 1.000 are one or a thousand, depending on who typed them.
_COUNT = re.compile(
    r"[x×+]? ?([0-9]{1,9})(?:[.,](?:0{1,2}|0{4,}))? ?(?:[x×]|cop(?:y|ies)|cards?|pcs|张|張|份)?"
)


def parse_count(cell: str) -> int | None:
    found = _COUNT.fullmatch(cell[:40].translate(_NARROW).lower())
    return int(found[1]) if found else None

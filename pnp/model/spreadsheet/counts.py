"""Quantities as people type them in a cell."""

import re
import unicodedata

# 1,000 and 1.000 are one or a thousand, depending on who typed them.
_COUNT = re.compile(
    r"[x×+]? ?([0-9]{1,9})(?:[.,](?:0{1,2}|0{4,}))? ?(?:[x×]|cop(?:y|ies)|cards?|pcs|张|張|份)?"
)


def parse_count(cell: str) -> int | None:
    found = _COUNT.fullmatch(unicodedata.normalize("NFKC", cell[:40]).lower())
    return int(found[1]) if found else None

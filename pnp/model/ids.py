"""What may be an id."""

import re
import unicodedata
from collections.abc import Iterable

MAX_ID_LENGTH = 80


def is_id(text: str) -> bool:
    is_plain = text.replace("-", "").isalnum()
    return 0 < len(text) <= MAX_ID_LENGTH and (is_plain or all(map(_belongs_in_id, text)))


def slug(name: str) -> str:
    """The id that a name stands for; empty if it has no letter or digit."""
    kept = "".join(c if _belongs_in_id(c) else "-" for c in name.lower())
    return re.sub("-+", "-", kept).strip("-")[: MAX_ID_LENGTH - 8].strip("-")


def _belongs_in_id(character: str) -> bool:
    if character.isalnum() or character in "-_":
        return True
    # Vowel signs are part of a word; an emoji's selector and keycap are not.
    return unicodedata.category(character) in ("Mn", "Mc") and not "\ufe00" <= character <= "\ufe0f"


def in_any_case(name: str, names: Iterable[str]) -> list[str]:
    folded = name.casefold()
    return [each for each in names if each.casefold() == folded]


def spelling(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is meant. Ignoring case is the last resort, if it leaves one."""
    alike = in_any_case(name, names)
    return name if name in alike else alike[0] if len(set(alike)) == 1 else None

"""What the typesetter knows about characters and scripts."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

from pnp.diagnostics import PnpError, error
from pnp.messages import Message, message

# Where an icon stands in a paragraph's text.
ICON = "\ufffc"
SOFT_HYPHEN = "\xad"
# W3C clreq, basic level.
NO_LINE_START = "。．，、：；！？」』”’）》〉】〗〕］｝～·・‧"
NO_LINE_END = "「『“‘（《〈【〖〔［｛"
# Marks that Chinese shares with Latin but draws a full em wide.
SHARED_MARKS = "“”‘’…—·‧"

_RARER_HAN = (
    (0x3005, 0x3007),  # 々〆〇
    (0x3041, 0x3096),  # kana, which is spaced and broken like Han
    (0x309D, 0x30FA),
    (0x30FC, 0x312F),  # and bopomofo
    (0xF900, 0xFAFF),
    (0x20000, 0x3FFFF),
)
# Scripts by the first word of their characters' Unicode names.
_VERTICAL = ("MONGOLIAN", "PHAGS-PA")
_EUROPEAN = ("LATIN", "GREEK", "CYRILLIC")


def is_han(character: str) -> bool:
    code = ord(character)
    if 0x3400 <= code <= 0x9FFF:
        return True
    return code >= 0x3005 and any(first <= code <= last for first, last in _RARER_HAN)


def is_full_width(character: str) -> bool:
    """Han, and the punctuation and forms made to go with it."""
    return (
        "\u3000" <= character <= "\u30ff" or "\uff01" <= character <= "\uff60" or is_han(character)
    )


def is_invisible(character: str) -> bool:
    """Joiners, direction marks, soft hyphens and variation selectors."""
    return (
        unicodedata.category(character) == "Cf"
        or "\ufe00" <= character <= "\ufe0f"
        or "\U000e0100" <= character <= "\U000e01ef"
    )


def is_attached(character: str) -> bool:
    """Whether the character belongs with the one before it."""
    return unicodedata.category(character)[0] == "M" or is_invisible(character)


def script_of(character: str) -> str:
    """The script of a letter that needs its own shaping rules; "" for European ones and signs."""
    if character < "\u0530" or unicodedata.category(character)[0] not in "LM":
        return ""
    script = unicodedata.name(character, "").partition(" ")[0]
    return "" if script in _EUROPEAN else script


def named_scripts() -> list[list[str]]:
    """The scripts that messages can name: each one's code, a letter of it, and its languages."""
    lines = Path(__file__).with_name("scripts.txt").read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines[1:]]


def _script_code(character: str) -> str:
    def begins(letter: str) -> str:
        return unicodedata.name(letter, "").partition(" ")[0]

    found = (code for code, letter, *_ in named_scripts() if begins(letter) == begins(character))
    return next(found, "")


def check_direction(character: str) -> None:
    if character < "\u0590":
        return
    script = unicodedata.name(character, "").partition(" ")[0]
    leftwards = unicodedata.bidirectional(character) in ("R", "AL", "AN")
    if leftwards or script in _VERTICAL:
        code, script = f"U+{ord(character):04X}", _script_code(character)
        raise PnpError(error("unsupported-script", script=script, leftwards=leftwards, point=code))


def missing_glyphs(characters: Iterable[str], language: str) -> PnpError:
    missing = list(dict.fromkeys(characters))
    hint = None
    if all(unicodedata.category(character) in ("Cc", "Cs", "So") for character in missing):
        hint = message("hint_replace-sign")
    elif language in ("ja", "ko") and any(map(is_han, missing)):
        hint = message("hint_han-forms", language=language)
    listed, more = list(map(_described, missing[:5])), len(missing[5:])
    return PnpError(error("missing-glyph", hint=hint, characters=listed, more=more))


def _described(character: str) -> Message:
    code = f"U+{ord(character):04X}"
    if not character.isprintable():
        return message("noun_unprintable", code=code)
    name = "" if is_han(character) else unicodedata.name(character, "")
    script = _script_code(character) if name else "unnamed"
    return message("noun_character", character=character, code=code, script=script, english=name)

"""What the typesetter knows about characters and scripts."""

import unicodedata
from collections.abc import Iterable

from pnp.diagnostics import PnpError, error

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


def first_han(text: str) -> str:
    """The first Han character of `text`, or "" if it has none."""
    return "" if text.isascii() else next(filter(is_han, text), "")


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


def check_direction(character: str) -> None:
    if character < "\u0590":
        return
    script = unicodedata.name(character, "This").partition(" ")[0]
    if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
        direction = "from right to left"
    elif script in _VERTICAL:
        direction = "from top to bottom"
    else:
        return
    raise PnpError(
        error(
            "unsupported-script",
            f"{script.title()} script runs {direction}, which pnp cannot set correctly "
            f"(U+{ord(character):04X}).",
            hint="Draw these words as a picture, and use that as art or as {icon:PATH}.",
        )
    )


def missing_glyphs(characters: Iterable[str], language: str) -> PnpError:
    missing = list(dict.fromkeys(characters))
    listed = ", ".join(map(_described, missing[:5]))
    if len(missing) > 5:
        listed += f" and {len(missing) - 5} more"
    hint = "Put a font that has it (.ttf, .otf or .ttc) in the game's fonts/ folder, or replace it."
    if all(unicodedata.category(character) in ("Cc", "Cs", "So") for character in missing):
        hint = "Replace or delete it, or put a font that has it in the game's fonts/ folder."
    elif language in ("ja", "ko") and any(map(is_han, missing)):
        name = "Japanese" if language == "ja" else "Korean"
        hint = (
            f"The bundled fonts draw Chinese forms, which are wrong for {name}. "
            f"Put a {name} font (.ttf, .otf or .ttc) in the game's fonts/ folder."
        )
    return PnpError(error("missing-glyph", f"No font has {listed}.", hint=hint))


def _described(character: str) -> str:
    code = f"U+{ord(character):04X}"
    if not character.isprintable():
        return f"the character {code}"
    name = "" if is_han(character) else unicodedata.name(character, "")
    return f"'{character}' ({f'{code} {name}'.strip()})"

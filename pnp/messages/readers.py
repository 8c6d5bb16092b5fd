"""Which language a reader gets: PNP_LANG's, or else the system's, but that only on a terminal."""

import codecs
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TextIO

from pnp.languages import match_language, tag_of_locale
from pnp.messages import Message, catalogue, languages


def spoken(*wishes: str) -> str:
    """The first of these tags or locales that has a catalogue."""
    found = (match_language(tag_of_locale(wish) or "", languages()) for wish in wishes)
    return next(filter(None, found), "en")


def asked_language() -> str | None:
    wish = os.environ.get("PNP_LANG", "").strip()
    return spoken(wish) if wish else None


def as_asked(said: Message) -> str:
    """For what programs read, which the system's language never changes."""
    return said.words(asked_language() or "en")


def reader_language(stream: TextIO | None) -> str:
    return asked_language() or (spoken(*_system()) if stream and stream.isatty() else "en")


def shown_language(stream: TextIO | None) -> str:
    """English, if the reader's own would come out as escapes."""
    language = reader_language(stream)
    return language if language == "en" or _can_show(language, _encoding(stream)) else "en"


def words_for(stream: TextIO | None, said: Message) -> str:
    language, encoding = shown_language(stream), _encoding(stream)
    words = said.words(language)
    if language == "en" or not (lacking := _lacking(words, encoding)):
        return words
    # What the English lacks too is the user's own text.
    return words if lacking <= set(str(said)) else str(said)


def _encoding(stream: TextIO | None) -> str:
    return codecs.lookup(getattr(stream, "encoding", None) or "utf-8").name


def _lacking(text: str, encoding: str) -> set[str]:
    return {c for c in set(text) if not c.encode(encoding, "ignore")}


@cache
def _can_show(language: str, encoding: str) -> bool:
    """A rare character costs only its own message."""
    if encoding.startswith("utf"):
        return True
    letters = "".join({c for c in catalogue(language) if c.isalpha() and not c.isascii()})
    return len(_lacking(letters, encoding)) <= len(letters) // 20


def _system() -> list[str]:
    """The user's languages, best first, by gettext's rules."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if name in ("C", "POSIX"):
        return []
    wishes = [*filter(None, (*os.environ.get("LANGUAGE", "").split(":"), name))]
    return wishes or _desktop()


def _desktop() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        return _mac_languages(Path.home() / "Library/Preferences/.GlobalPreferences.plist")
    return []


@cache
def _mac_languages(settings: Path) -> list[str]:
    import plistlib

    # Whatever is wrong with the file, English will do.
    with suppress(Exception):
        return [str(tag) for tag in plistlib.loads(settings.read_bytes())["AppleLanguages"]]
    return []

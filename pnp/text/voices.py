"""Gives each character a voice: the font that has it, and how that font is drawn."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain
from typing import Any

from pnp.text.characters import (
    ICON,
    SHARED_MARKS,
    check_direction,
    is_attached,
    is_full_width,
    is_invisible,
    missing_glyphs,
    script_of,
)
from pnp.text.families import FontLibrary, Request
from pnp.text.typeface import Shaped, Typeface

_SLANT = 0.17
# How far the top of a leaning letter passes its advance, in thousandths of an em.
_OVERHANG = 100
_SHORT_RUN = 64
# In a string of voice codes, one per character, these two are not voices.
_ATTACHED, _MISSING = "+", "?"
# The first two voices are spelt out, which is several times quicker than a back-reference.
_RUN = re.compile(r"A[A+]*|B[B+]*|(.)(?:\1|\+)*")
# An apostrophe, or a dash or dot between spaces, stays narrow even in Chinese.
_NARROW = re.compile(r"’(?<=[A-Za-z]’)(?=[A-Za-z])|[·—](?<= .)(?= )")


class Voice:
    def __init__(self, typeface: Typeface, script: str, request: Request) -> None:
        self.typeface = typeface
        self.full_width = script == "HAN"
        # Chinese has no italics: Han leans only as poster lettering, to match the Latin.
        leans = request.leaning or (request.italic and not self.full_width)
        self.slant = _SLANT if leans and not typeface.italic else 0.0
        self.overhang = _OVERHANG if request.leaning else 0
        is_title = bool(request.first) and request.family != "body"
        self.thicken = (request.bold or is_title) and not typeface.bold
        self._language = request.locale
        self._alone: dict[str, tuple[int, float, str]] = {}
        self._short: dict[str, Shaped] = {}
        self.blanks = cache(self._blanks)

    def shape(self, text: str) -> Shaped:
        # Full-width characters ignore their neighbours, so each is shaped once.
        if self.full_width:
            try:
                flat: Any = tuple(chain.from_iterable(map(self._alone.__getitem__, text)))
                return Shaped(flat[::3], flat[1::3], flat[2::3])
            except KeyError:
                if self._learn(text):
                    return self.shape(text)
        shaped = self._short.get(text)
        if shaped is None:
            shaped = self.typeface.shape(text, self._language)
            if len(text) <= _SHORT_RUN:
                self._short[text] = shaped
        return shaped

    def check(self, text: str, shaped: Shaped) -> None:
        """Refuses accents that their letter's font lacks."""
        if 0 in (shaped.ids or [glyph.id for each in shaped.clusters or () for glyph in each]):
            marks = [mark for mark in text if is_attached(mark) and not is_invisible(mark)]
            raise missing_glyphs([m for m in marks if not self.typeface.has(m)] or text, "")

    def _blanks(self, mark: str) -> tuple[float, float]:
        alone = self.typeface.shape_alone(mark, self._language)
        return self.typeface.blanks(alone[0]) if alone else (0, 0)

    def _learn(self, text: str) -> bool:
        for character in text:
            if character not in self._alone:
                # A font may join two dashes into one unbroken rule.
                joins = character == "—" or is_attached(character)
                if joins or not (alone := self.typeface.shape_alone(character, self._language)):
                    return False
                self._alone[character] = alone
        return True


class Cast(dict[int, str]):
    """Voice codes by code point for one choice of fonts, filled in as `str.translate` asks."""

    def __init__(
        self, library: FontLibrary, request: Request, has_han: bool, *leads: Typeface | None
    ) -> None:
        super().__init__()
        self._library = library
        self._request = request
        self._leads = leads
        self._chinese_marks = has_han and request.writing in ("zh-Hant", "zh-Hans", "ja")
        self._codes: dict[tuple[Typeface, str], str] = {}
        self._voices: dict[str, Voice] = {}
        self._narrow = cache(partial(self._code, wide=False))

    def __missing__(self, code_point: int) -> str:
        character = chr(code_point)
        if is_attached(character):
            code = _ATTACHED
        else:
            check_direction(character)
            wide = is_full_width(character) or (self._chinese_marks and character in SHARED_MARKS)
            code = self._code(character, wide)
        self[code_point] = code
        return code

    def runs(self, text: str) -> Iterator[tuple[int, int, Voice]]:
        """Start, end and voice of each stretch."""
        codes = text.translate(self)
        if _MISSING in codes:
            missing = (character for character in text if self[ord(character)] == _MISSING)
            raise missing_glyphs(missing, self._request.writing)
        if self._chinese_marks:
            for match in _NARROW.finditer(text):
                at = match.start()
                codes = codes[:at] + self._narrow(text[at]) + codes[at + 1 :]
        for match in _RUN.finditer(codes):
            start, end = match.span()
            yield start, end, self._voices.get(codes[start]) or self.voice(" ")

    def voice(self, character: str) -> Voice:
        return self._voices[self[ord(character)]]

    def _code(self, character: str, wide: bool) -> str:
        typeface = self._library.figures(self._request, character) or self._leads[wide]
        if typeface is None or not typeface.has(character):
            others = self._library.fallbacks(self._request, character, wide=wide)
            typeface = next((other for other in others if other.has(character)), None)
        if typeface is None or character < " " or character == ICON:
            return _MISSING
        script = "HAN" if wide else script_of(character)
        code = self._codes.get((typeface, script))
        if code is None:
            code = self._codes[typeface, script] = chr(ord("A") + len(self._codes))
            self._voices[code] = Voice(typeface, script, self._request)
        return code

"""Which fonts a family name stands for, and the order in which others fill their gaps."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pnp.bundled import FONTS
from pnp.diagnostics import PnpError, error, suggest
from pnp.faces import Font
from pnp.languages import subtags
from pnp.source.folder import Folder
from pnp.text import theme_fonts
from pnp.text.characters import is_han, script_of
from pnp.text.game_fonts import GameFonts
from pnp.text.typeface import Typeface, open_bundled

HEADINGS = ("title", "display")
FAMILIES = ("body", *HEADINGS)
# Joins a family to the fonts that a template puts first for it. No file's name holds it.
LED_BY = "/"


class Request(NamedTuple):
    family: str
    bold: bool
    italic: bool
    # zh-Hant, zh-Hans, ja, ko, or "" for any other language.
    writing: str
    # The language's tag for HarfBuzz and ICU.
    locale: str
    leaning: bool
    first: tuple[str, ...] = ()


class FontLibrary:
    """Opens each font when a character first needs it."""

    def __init__(self, folder: Folder | None) -> None:
        self._game = GameFonts(folder)
        self.remarks, self.opened = self._game.remarks, self._game.opened
        self._open = cache(open_bundled)
        self._preferred = cache(self._choices)
        self.request = cache(self._request)

    def font(self, request: str | tuple[str, bool, bool, str]) -> Font:
        """By a bundled font's name, or the request of a game's own."""
        found = self._bundled(request) if isinstance(request, str) else self._game.nearest(*request)
        return found.font

    def _bundled(self, name: str) -> Typeface:
        is_general = (FONTS / f"{name}.ttf").is_file()
        return self._open(name if is_general else f"{theme_fonts.FOLDER}/{name}")

    def _request(self, family: str, bold: bool, italic: bool, language: str) -> Request:
        base, script, _ = subtags(language)
        locale = f"zh-{script}" if script in ("Hant", "Hans") else base or "en"
        writing = locale if locale in ("zh-Hant", "zh-Hans", "ja", "ko") else ""
        role, *first = family.split(LED_BY)
        if role in FAMILIES and first:
            # A game's own `title` or `body` font wins, as its templates do.
            return Request(
                role,
                bold,
                italic,
                writing,
                locale,
                False,
                () if role in self._game else tuple(first),
            )
        if family in theme_fonts.FAMILIES and family not in self._game:
            return Request("body", bold, italic, writing, locale, False, (family,))
        leaning = family == "display" and family not in self._game
        return Request(family, bold, italic, writing, locale, leaning)

    def figures(self, request: Request, character: str) -> Typeface | None:
        """Bangers' 1 reads as a 7, which a score cannot afford."""
        borrowed = request.leaning and character in "0123456789+−×"
        return self._open("Fredoka-Bold") if borrowed else None

    def lead(self, request: Request, text: str, *, han: bool) -> Typeface | None:
        """The family's font for the Han of `text`, or for the rest; None leaves it to the body.

        It must have all those letters, so that no title mixes two designs.
        """
        for typeface in self._preferred(request, han):
            if typeface.has_letters(text, han=han):
                return typeface
        if han and request.first:
            # One rare character in another design shows less than a whole card in it would.
            return next(reversed(self._preferred(request, han)), None)
        return None

    def fallbacks(self, request: Request, character: str, *, wide: bool) -> Iterator[Typeface]:
        family, bold, italic, writing, *_ = request
        if family in self._game:
            named = self._game.typeface(family, bold, italic, writing)
            bold = bold or named.bold
            if script_of(character):
                yield named
        if "Song" in request.first and wide and writing not in ("ja", "ko"):
            # Each script's file has some characters that are rare in the other.
            yield from map(self._open, theme_fonts.stems("Song", bold, italic, "", True))
        bold = bold or family in HEADINGS
        weight = "Bold" if bold else "Regular"
        latin = f"NotoSans-{'BoldItalic' if bold else 'Italic'}" if italic else f"NotoSans-{weight}"
        regions = ("TC", "SC") if writing == "zh-Hant" else ("SC", "TC")
        own = (self._game.typeface(name, bold, italic, writing) for name in self._game.families)
        if not wide:
            yield self._open(latin)
        if writing in ("ja", "ko"):
            yield from own
            if is_han(character):
                return
        for region in regions:
            yield self._open(f"NotoSans{region}-{weight}")
        yield self._open(latin)
        yield self._open("NotoSansSymbols2-Regular")
        yield from own

    def _choices(self, request: Request, han: bool) -> tuple[Typeface, ...]:
        family, bold, italic, writing, *_ = request
        if request.first:
            return tuple(face for name in request.first for face in self._named(name, request, han))
        if family in self._game:
            return (self._game.typeface(family, bold, italic, writing),)
        if family not in FAMILIES:
            choices = suggest(family, [*FAMILIES, *self._game.stems])
            raise PnpError(error("unknown-font", family=family, suggestion=choices))
        stems: tuple[str, ...] = ()
        if family == "title" and not han:
            stems = ("Fredoka-Bold" if bold else "Fredoka-SemiBold", "Nunito-ExtraBold")
        elif family == "title" and writing == "zh-Hant":
            stems = ("ChironGoRoundTC-Bold",)
        elif family == "title" and writing == "zh-Hans":
            stems = ("ZCOOLKuaiLe-Regular",)
        elif family == "display" and not han:
            stems = ("Bangers-Regular",)
        return tuple(map(self._open, stems))

    def _named(self, name: str, request: Request, han: bool) -> list[Typeface]:
        bold, italic = request.bold or request.family in HEADINGS, request.italic
        if name in self._game:
            return [self._game.typeface(name, bold, italic, request.writing)]
        if name not in theme_fonts.FAMILIES:
            choices = suggest(name, [*theme_fonts.FAMILIES, *self._game.stems])
            raise PnpError(error("unknown-font", family=name, suggestion=choices))
        return list(map(self._open, theme_fonts.stems(name, bold, italic, request.writing, han)))

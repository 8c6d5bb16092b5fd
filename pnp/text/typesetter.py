"""Sets marked-up text in a width, or at the largest size that fits a box."""

import math
import re
import unicodedata
from bisect import bisect_left
from functools import cache, lru_cache, partial
from typing import NamedTuple

from pnp.faces import MM_PER_PT
from pnp.source.folder import Folder
from pnp.text.blocks import Block, Line, TextStyle
from pnp.text.breaking import Breaker, Leniency
from pnp.text.characters import ICON, SOFT_HYPHEN, is_han
from pnp.text.families import HEADINGS, FontLibrary, Request
from pnp.text.markup import parse
from pnp.text.paragraph import Paragraph
from pnp.text.placing import Placer
from pnp.text.typeface import EM
from pnp.text.voices import Cast
from pnp.text.words import Glossary, Terms

SIZE_STEP = 0.25
# Line heights in ems, as (running text, headings).
_LATIN_LINE = (1.25, 1.12)
_HAN_LINE = (1.42, 1.22)
# Thai, Devanagari and their like stack marks above and below.
_TALL_LINE = (1.6, 1.5)
_TALL = re.compile("[\u0900-\u109f\u1780-\u17ff]")
_MOST_REMEMBERED = 30_000
_SLACK_MM = 1e-6
_ODD_SPACE = re.compile("\r\n?|[\t\v\f\x85\u2028\u2029]")


class _Prepared(NamedTuple):
    breakers: tuple[Breaker, ...]
    line_height: float
    centre: float


class Typesetter:
    """Widths and heights are in millimetres, sizes in points.

    A missing glyph, an unsupported script or an unknown font raises PnpError without a span.
    """

    def __init__(self, folder: Folder | None = None, terms: Terms | None = None) -> None:
        """With `terms`, even none, lines break by words: see `line_breaks` in the manual."""
        self.terms, self.by_words = terms, terms is not None
        self._glossary = cache(lambda language: Glossary((terms or {}).get(language, ())))
        self._hyphenated = lru_cache(_MOST_REMEMBERED)(_hyphenated)
        self._library = FontLibrary(folder)
        self.remarks = self._library.remarks
        self.font, self.opened = self._library.font, self._library.opened
        self._casts = cache(partial(Cast, self._library))
        self._shaped = lru_cache(_MOST_REMEMBERED)(self._shape)

    def set(
        self, markup: str, style: TextStyle, width: float, language: str, hyphens: bool = False
    ) -> Block:
        """The text at `style.size`. A word wider than `width` is split rather than let out."""
        prepared = self._prepare(markup, style, language)
        if hyphens or self.by_words:
            measure = width / (style.size * MM_PER_PT) * EM
            breakers = (
                each if each.wrap(measure, Leniency.AWKWARD) else each.hyphenated(language, False)
                for each in prepared.breakers
            )
            prepared = prepared._replace(breakers=tuple(breakers))
        return _block(prepared, style, style.size, width)

    def fit(
        self,
        markup: str,
        style: TextStyle,
        width: float,
        height: float,
        language: str,
        *,
        min_size: float,
        max_lines: int | None = None,
        hyphens: bool = False,
        tight: bool = False,
    ) -> Block | None:
        """The text at the largest size up to `style.size` that fits.

        Its words stay whole without `hyphens`. These are a last resort unless lines break by words;
        then long words also take them to keep the size or, if room is `tight`, to save a line.
        """
        whole = self._prepare(markup, style, language)
        line_height = (style.line_height or whole.line_height) * MM_PER_PT
        hyphens = hyphens and max_lines != 1
        eager = hyphens and self.by_words

        def fits(prepared: _Prepared, leniency: Leniency, size: float) -> bool:
            room = (height + _SLACK_MM) / (line_height * size)
            if max_lines is not None:
                room = min(room, max_lines)
            measure = width / (size * MM_PER_PT) * EM
            for breaker in prepared.breakers:
                ends = breaker.wrap(measure, leniency)
                if ends is None or (room := room - len(ends)) < 0:
                    return False
            return True

        def block(prepared: _Prepared, size: float) -> Block:
            made = _block(prepared, style, size, width)
            if eager and tight and prepared is whole and len(made.lines) > len(whole.breakers):
                other = _block(self._hyphenated(whole, language, True), style, size, width)
                return other if len(other.lines) < len(made.lines) else made
            return made

        if fits(whole, Leniency.NONE, style.size):
            return block(whole, style.size)
        least = min(min_size, style.size)
        steps = range(math.ceil(style.size / SIZE_STEP) - 1, math.floor(least / SIZE_STEP), -1)
        sizes = [style.size, *(step * SIZE_STEP for step in steps), max(least, SIZE_STEP)]

        def largest(prepared: _Prepared, leniency: Leniency, first: int = 0) -> int:
            return bisect_left(sizes, True, first, key=partial(fits, prepared, leniency))

        best, index = whole, largest(whole, Leniency.NONE, 1)
        if eager:
            long = self._hyphenated(whole, language, True)
            if long != whole and (larger := largest(long, Leniency.NONE)) < index:
                best, index = long, larger
        if index == len(sizes):
            index = largest(whole, Leniency.AWKWARD)
        for only_long in (True, False) if hyphens else ():
            if index == len(sizes):
                best = self._hyphenated(whole, language, only_long)
                index = largest(best, Leniency.AWKWARD)
        return block(best, sizes[index]) if index < len(sizes) else None

    def widths(
        self, markup: str, style: TextStyle, language: str, hyphens: bool = False
    ) -> tuple[float, float]:
        """The least width that keeps words whole, and the width that needs no wrapping.

        With `hyphens`, words and terms may part.
        """
        prepared = self._prepare(markup, style, language)
        breakers = (self._hyphenated(prepared, language, False) if hyphens else prepared).breakers
        least = [each.widest_word(Leniency.NONE)[0] for each in breakers]
        if self.by_words and not hyphens:
            least += [each.widest_term() for each in breakers]
        unit = style.size * MM_PER_PT / EM
        return (
            max(least, default=0.0) * unit,
            max((breaker.natural for breaker in breakers), default=0.0) * unit,
        )

    def widest_word(self, markup: str, style: TextStyle, language: str) -> tuple[float, str]:
        """The width below which `fit` fails at `style.size`, and the word that needs it."""
        breakers = self._prepare(markup, style, language).breakers
        width, word = max((b.widest_word(Leniency.AWKWARD) for b in breakers), default=(0.0, ""))
        word = word.replace(ICON, "□").replace(SOFT_HYPHEN, "-").strip()
        return width * style.size * MM_PER_PT / EM, word

    def _prepare(self, markup: str, style: TextStyle, language: str) -> _Prepared:
        return self._shaped(markup, style.font, style.bold, style.italic, style.tracking, language)

    def _shape(
        self, markup: str, font: str, bold: bool, italic: bool, tracking: float, language: str
    ) -> _Prepared:
        parts = [(part.text if part.icon else _tidy(part.text), part) for part in parse(markup)]
        whole = "".join([text for text, part in parts if not part.icon])
        han = "" if whole.isascii() else next(filter(is_han, whole), "")
        request = self._library.request(font, bold, italic, language)
        cast, locale = self._cast(request, whole, han), request.locale
        paragraphs: list[list[tuple[str, Cast | None]]] = [[]]
        for text, (_, strong, stressed, icon) in parts:
            if icon:
                paragraphs[-1].append((text, None))
                continue
            own = cast
            if strong or stressed:
                marked = self._library.request(font, bold or strong, italic or stressed, language)
                own = self._cast(marked, whole, han)
            for number, line in enumerate(text.split("\n")):
                if number:
                    paragraphs.append([])
                if line:
                    paragraphs[-1].append((line, own))
        glossary = self._glossary(language) if han and self.by_words else None
        breakers = [Breaker(Paragraph(each, tracking), locale, glossary) for each in paragraphs]
        for end in (-1, 0):
            while breakers and not breakers[end].paragraph.text.strip():
                del breakers[end]
        usual = _HAN_LINE if han or request.writing else _LATIN_LINE
        heights = _TALL_LINE if _TALL.search(whole) else usual
        typeface = cast.voice(han or "H").typeface
        centre = typeface.han_centre if han else typeface.latin_centre
        return _Prepared(tuple(breakers), heights[request.family in HEADINGS], centre)

    def _cast(self, request: Request, text: str, han: str) -> Cast:
        latin = self._library.lead(request, text, han=False)
        wide = self._library.lead(request, text, han=True) if han else None
        return self._casts(request, bool(han), latin, wide)


def _hyphenated(prepared: _Prepared, language: str, only_long: bool) -> _Prepared:
    breakers = (each.hyphenated(language, only_long) for each in prepared.breakers)
    return prepared._replace(breakers=tuple(breakers))


def _tidy(text: str) -> str:
    text = _ODD_SPACE.sub(lambda match: " " if match[0] == "\t" else "\n", text)
    return unicodedata.normalize("NFC", text)


def _block(prepared: _Prepared, style: TextStyle, size: float, width: float) -> Block:
    placer = Placer(style, size, width, style.line_height or prepared.line_height, prepared.centre)
    measure = width / (size * MM_PER_PT) * EM
    lines: list[Line] = []
    for breaker in prepared.breakers:
        start = 0
        for end in breaker.lines(measure, style.align == "center"):
            lines.append(placer.line(breaker.paragraph, start, end, len(lines) * placer.height))
            start = end
    widest = max([line.width for line in lines], default=0.0)
    return Block(size, widest, len(lines) * placer.height, tuple(lines))

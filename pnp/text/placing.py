"""Turns one line of a paragraph into glyph runs and icon boxes, in millimetres."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from operator import attrgetter

from pnp.faces import MM_PER_PT, Box, Glyphs
from pnp.text.blocks import Icon, Line, TextStyle
from pnp.text.characters import ICON, SOFT_HYPHEN, is_attached, is_full_width
from pnp.text.paragraph import ICON_MARGIN, ICON_SIZE, IconRun, Paragraph, TextRun
from pnp.text.typeface import EM, Glyph
from pnp.text.voices import Voice

# The most that justifying adds to one gap, in thousandths of an em; a looser line stays ragged.
_MOST_BETWEEN_HAN = 250
_MOST_PER_SPACE = 700
# The stroke that stands in for bold in a font without one, in ems.
_THICKENING = 0.018
_END = attrgetter("end")
_Shown = tuple[tuple[int, ...], tuple[float, ...], tuple[str, ...]]


class Placer:
    """Places the lines of one block. `centre` is how far above the baseline the letters balance."""

    def __init__(
        self, style: TextStyle, size: float, width: float, line_height: float, centre: float
    ) -> None:
        self._style = style
        self._ink = style.color, style.outline, style.outline_width
        self._width = width
        self._size = size * MM_PER_PT
        self._unit = self._size / EM
        self.height = line_height * self._size
        self._descent = self.height / 2 + centre * self._unit

    def line(self, paragraph: Paragraph, start: int, stop: int, top: float) -> Line:
        baseline = top + self._descent
        end = paragraph.visible_end(stop)
        if end <= start:
            return Line(top, self.height, baseline, ())
        unit, align = self._unit, self._style.align
        origin = paragraph.left(start)
        width = (paragraph.right(end) - origin) * unit
        spare = self._width - width
        left = spare / 2 if align == "center" else spare if align == "right" else 0.0
        broken = stop < len(paragraph.text)
        spaced = paragraph.advances[start:end]
        justified = broken and align == "justify"
        if justified and _stretch(paragraph.text[start:end], spaced, spare / unit):
            width = self._width
        advances = tuple(spaced)
        x = left - (origin - paragraph.offsets[start]) * unit
        runs: list[Glyphs | Icon] = []
        for run in paragraph.runs[bisect_right(paragraph.runs, start, key=_END) :]:
            begins, last = run.start, run.end
            if begins >= end:
                break
            first, last = begins if begins > start else start, last if last < end else end
            own = advances[first - start : last - start]
            if isinstance(run, IconRun):
                side = min(ICON_SIZE * unit, self.height)
                middle = x + (ICON_MARGIN + ICON_SIZE / 2) * unit
                box = Box(middle - side / 2, top + (self.height - side) / 2, side, side)
                runs.append(Icon(run.source, box, self._style.color))
            elif (shaped := run.shaped).clusters is None:
                left_out, kept = first - begins, last - begins
                shown = shaped.ids[left_out:kept], own, shaped.texts[left_out:kept]
                runs.append(self._glyphs(run.voice, x, baseline, shown))
            else:
                hyphen = broken and last == end and paragraph.text[end - 1] == SOFT_HYPHEN
                runs += self._clusters(run, first, own, x, baseline, hyphen)
            x += sum(own) * unit
        if voice := paragraph.hyphens.get(stop):
            runs.append(self._glyphs(voice, x, baseline, voice.shape("-")[:3]))
        return Line(top, self.height, baseline, tuple(runs), left, width)

    def _glyphs(self, voice: Voice, x: float, y: float, shown: _Shown) -> Glyphs:
        ids, advances, texts = shown
        color, outline, reach = self._ink
        if voice.thicken and outline is None:
            outline, reach = color, _THICKENING * self._size
        font, size = voice.typeface.font, self._size
        run = (font, size, x, y, ids, advances, texts, color, voice.slant, outline, reach)
        # Twice as quick as calling Glyphs.
        return tuple.__new__(Glyphs, run)

    def _clusters(
        self, run: TextRun, first: int, advances: Sequence[float], x: float, y: float, hyphen: bool
    ) -> Iterator[Glyphs]:
        """A run has one baseline, so a raised or lowered accent starts a run of its own."""
        clusters = list((run.shaped.clusters or ())[first - run.start :][: len(advances)])
        if hyphen and run.voice.typeface.has("-"):
            dash = run.voice.shape("-")
            clusters[-1] = (Glyph(dash.ids[0], dash.advances[0], 0, 0, "-"),)
        placed: list[tuple[float, Glyph]] = []
        for pen, cluster in zip(accumulate(advances, initial=0.0), clusters, strict=False):
            for glyph in cluster:
                placed.append((pen + glyph.right, glyph))
                pen += glyph.advance
        for up, level in groupby(placed, key=lambda entry: entry[1].up):
            places, glyphs = zip(*level, strict=True)
            ids, own, _, _, texts = zip(*glyphs, strict=True)
            steps = (*(after - before for before, after in pairwise(places)), own[-1])
            left, baseline = x + places[0] * self._unit, y - up * self._unit
            yield self._glyphs(run.voice, left, baseline, (ids, steps, texts))


def _stretch(text: str, advances: list[float], spare: float) -> bool:
    """Share `spare` among the gaps: spaces, and in Chinese every place outside a Latin word."""
    gaps = [at for at, character in enumerate(text) if character == " "]
    most = _MOST_PER_SPACE
    wide = [is_full_width(character) for character in text]
    if any(wide):
        most = _MOST_BETWEEN_HAN
        gaps = [
            at
            for at, (before, after) in enumerate(pairwise(text))
            if before == " "
            or ((wide[at] or wide[at + 1] or before == after == ICON) and not is_attached(after))
        ]
    if spare < 0 or not gaps or spare > most * len(gaps):
        return False
    for at in gaps:
        advances[at] += spare / len(gaps)
    return True

"""A paragraph shaped once, for any size and width. Lengths are thousandths of an em."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable
from copy import copy
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import NamedTuple

from pnp.text.characters import ICON, NO_LINE_END, NO_LINE_START, SOFT_HYPHEN
from pnp.text.typeface import EM, Shaped
from pnp.text.voices import Cast, Voice

ICON_SIZE = 1060
ICON_MARGIN = 70
# Between Han and Latin letters or digits; clreq allows an eighth to a quarter of an em.
SCRIPT_GAP = 160
_MARK = re.compile(f"[{NO_LINE_START}{NO_LINE_END}]")
_SPACES = " \u3000"
# Signs that belong to the number beside them.
_SIGNS = "+-−×±%°$€£#"


class TextRun(NamedTuple):
    start: int
    end: int
    voice: Voice
    shaped: Shaped


class IconRun(NamedTuple):
    start: int
    end: int
    source: str


class Paragraph:
    """Everything is indexed by character; `offsets[i]` is where character i starts."""

    __slots__ = ("advances", "hyphens", "leads", "offsets", "runs", "tail", "text", "trails")

    def __init__(self, parts: list[tuple[str, Cast | None]], tracking: float) -> None:
        """Each part is text with its fonts, or an icon's source with None."""
        self.text = ""
        self.runs: list[TextRun | IconRun] = []
        self.advances: list[float] = []
        # Blank space to drop where a character starts a line, and where it ends one.
        self.leads: dict[int, float] = {}
        self.trails: dict[int, float] = {}
        # The places where a line that ends gains a hyphen, and its font.
        self.hyphens: dict[int, Voice] = {}
        marks: list[int] = []
        for text, cast in parts:
            if cast is None:
                at = len(self.text)
                self.text += ICON
                self.runs.append(IconRun(at, at + 1, text))
                self.advances.append(ICON_SIZE + 2 * ICON_MARGIN)
                self.leads[at] = self.trails[at] = ICON_MARGIN
            else:
                self._add_text(text, cast, marks)
        if len(marks) > 1:
            self._compress(marks)
        if len(self.runs) > 1:
            self._part_scripts()
        if tracking:
            self.advances = [advance and advance + tracking * EM for advance in self.advances]
        last = self.runs[-1] if self.runs else None
        # What every line adds at its end.
        self.tail = (last.voice.overhang if isinstance(last, TextRun) else 0) - tracking * EM
        self.offsets = array("d", accumulate(self.advances, initial=0))

    def hyphenated(self, points: Iterable[int]) -> "Paragraph":
        twin = copy(self)
        twin.hyphens, twin.trails = {}, dict(self.trails)
        for at in points:
            run = self.runs[bisect_left(self.runs, at, key=attrgetter("end"))]
            if isinstance(run, TextRun) and run.voice.typeface.has("-"):
                twin.hyphens[at] = run.voice
                twin.trails[at - 1] = -run.voice.shape("-").advances[0]
        return twin

    def left(self, start: int) -> float:
        """Where a line that starts at `start` begins."""
        return self.offsets[start] + self.leads.get(start, 0)

    def right(self, end: int) -> float:
        """Where a line that breaks before `end` stops."""
        if self.text[end - 1 : end] in _SPACES:
            end = self.visible_end(end)
        return self.offsets[end] - self.trails.get(end - 1, 0) + self.tail

    def visible_end(self, end: int) -> int:
        text = self.text
        while end and text[end - 1] in _SPACES:
            end -= 1
        return end

    def _add_text(self, text: str, cast: Cast, marks: list[int]) -> None:
        base = len(self.text)
        self.text += text
        for start, end, voice in cast.runs(text):
            piece = text[start:end]
            shaped = voice.shape(piece)
            start += base
            self.runs.append(TextRun(start, base + end, voice, shaped))
            self.advances += shaped.advances
            if shaped.clusters is not None or (not voice.full_width and 0 in shaped.ids):
                voice.check(piece, shaped)
                for at, character in enumerate(piece, start):
                    if character == SOFT_HYPHEN and voice.typeface.has("-"):
                        # Room for the hyphen, should a line end here.
                        self.trails[at] = -voice.shape("-").advances[0]
            if voice.full_width:
                for match in _MARK.finditer(piece):
                    at = start + match.start()
                    self.leads[at], self.trails[at] = voice.blanks(match[0])
                    marks.append(at)

    def _compress(self, marks: list[int]) -> None:
        """Two marks in a row keep one blank between them at most, as clreq asks."""
        text, leads, trails = self.text, self.leads, self.trails
        for first, second in pairwise(marks):
            if second != first + 1:
                continue
            if text[first] in NO_LINE_END:
                saved = leads[second]
            elif text[second] not in NO_LINE_END:
                saved = trails[first]
            else:
                saved = min(trails[first], leads[second])
            self.advances[first] -= saved
            trails[first] -= saved

    def _part_scripts(self) -> None:
        """Put a thin gap wherever Han meets letters or digits. Such places are ends of runs."""
        text = self.text
        was_wide = None
        for run in self.runs:
            wide = run.voice.full_width if isinstance(run, TextRun) else None
            if wide is not None and was_wide is (not wide):
                before, after = text[run.start - 1], text[run.start]
                han, other = (after, before) if wide else (before, after)
                if han.isalpha() and (other.isalnum() or other in _SIGNS):
                    self.advances[run.start - 1] += SCRIPT_GAP
                    self.trails[run.start - 1] = SCRIPT_GAP
            was_wide = wide

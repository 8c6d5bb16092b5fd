"""Where a paragraph's lines may end, and where they do. Lengths are thousandths of an em."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from enum import IntEnum
from itertools import filterfalse
from operator import itemgetter

from icu4py.breakers import BaseBreaker, CharacterBreaker, LineBreaker, WordBreaker

from pnp.text.characters import ICON, NO_LINE_END, NO_LINE_START, SOFT_HYPHEN, is_han
from pnp.text.paragraph import Paragraph

_NO_LINE_START = re.compile(f"[{NO_LINE_START}]")
# In these patterns, a match ends where a line should not start.
_AFTER_OPENING = re.compile(f"[{NO_LINE_END}] *")
# An icon keeps its figure or Chinese name, a figure its icon or Chinese unit, and a range its end.
_KEPT_TOGETHER = re.compile(
    rf"[{ICON}0-9×–](?:(?<={ICON})(?: ?(?=[×+−] ?\d|[x-]\d)|(?=\w))"
    rf"|(?<=\d) ?(?={ICON}|(?![\0-\u3004])\w)|(?<=×) ?(?=\d)|(?<=\d–))"
)
_KOREAN_SYLLABLE = re.compile(r"\w(?=\w)")
_LONE_LAST = re.compile(rf"[^\w{ICON}]*+[\w{ICON}]?[^\w{ICON}]*")
_ADDRESS = re.compile(r"(?:https?://|www\.)[!-~]+|(?<![!-~])(?=[!-~]*?[.@/_\\]\w)[!-~]{24,}")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_SLACK = 0.01
_MOST_BALANCED = 12
# What balancing will pay in evenness to break at a pause, and not to break inside a Chinese word.
_NO_PAUSE = 3200
_NO_PAUSE_IN_LATIN = 2200
_SLIGHT_PAUSE = 1600
_INSIDE_WORD = 2400
# Particles that belong to the word before them.
_PARTICLES = "的了們们嗎吗呢吧"


class Leniency(IntEnum):
    """How far a line may go when it has no good break."""

    NONE = 0
    # Part what is best kept together, and split web addresses.
    AWKWARD = 1
    ANYWHERE = 2


class Breaker:
    __slots__ = ("_breaks", "_language", "_latest", "_word_ends", "natural", "paragraph")

    def __init__(self, paragraph: Paragraph, language: str) -> None:
        self.paragraph = paragraph
        self.natural = max(0.0, paragraph.right(len(paragraph.text)) - paragraph.left(0))
        self._language = language
        self._breaks: dict[int, list[int]] = {}
        # Fitting ends by finding the very lines that setting asks for next.
        self._latest: tuple[float, Leniency, list[int]] = (-1.0, Leniency.NONE, [])
        self._word_ends: frozenset[int] | None = None

    def widest_word(self, leniency: Leniency) -> tuple[float, str]:
        """The widest stretch that `leniency` cannot break, web addresses aside, and its width."""
        paragraph = self.paragraph
        ends = sorted({*self._allowed(leniency), *self._inside_addresses()})
        pieces = zip([0, *ends], ends, strict=False)
        words = ((paragraph.right(b) - paragraph.left(a), paragraph.text[a:b]) for a, b in pieces)
        return max(words, default=(0.0, ""))

    def wrap(self, width: float, leniency: Leniency) -> list[int] | None:
        """Where each line ends if each takes all it can; None if that needs more leniency."""
        if self.natural <= width + _SLACK or not self.paragraph.text:
            return [len(self.paragraph.text)]
        known_width, known_licence, known = self._latest
        if known and known_width == width and known_licence <= leniency:
            return known
        ends = self._fill(0, width, leniency)
        if ends:
            self._latest = (width, leniency, ends)
        return ends

    def _fill(self, start: int, width: float, leniency: Leniency) -> list[int] | None:
        length = len(self.paragraph.text)
        ends = []
        good = self._allowed(Leniency.NONE)
        while start < length:
            end = self._furthest(good, start, width)
            if not end and leniency >= Leniency.AWKWARD:
                end = self._furthest(self._allowed(Leniency.AWKWARD), start, width)
            if not end and leniency == Leniency.ANYWHERE:
                anywhere = self._allowed(leniency)
                end = self._furthest(anywhere, start, width)
                end = end or anywhere[bisect_right(anywhere, start)]
            if not end:
                return None
            ends.append(start := end)
        return ends

    def balance(self, width: float, ends: list[int]) -> list[int]:
        """As many lines as `ends`, of more even length and broken at pauses where that is cheap."""
        if not 1 < len(ends) <= _MOST_BALANCED or self.wrap(width, Leniency.NONE) is None:
            return ends
        paragraph, good = self.paragraph, self._allowed(Leniency.NONE)
        offsets, last = paragraph.offsets, paragraph.right(len(paragraph.text))
        start, settled = 0, 0
        while settled < len(ends) - 1:
            remaining = len(ends) - settled
            left = paragraph.left(start)
            target = left + (last - left) / remaining
            earliest = min(target, offsets[ends[settled]]) - _NO_PAUSE - _INSIDE_WORD / 2
            options = good[bisect_right(good, start) : bisect_right(good, ends[settled])]
            ranked = sorted(
                (abs(paragraph.right(end) - target) + self._penalty(end), -end)
                for end in options
                if offsets[end] >= earliest
            )
            for _, end in ranked:
                if -end == ends[settled]:
                    break
                rest = self._fill(-end, width, Leniency.NONE)
                if rest and len(rest) < remaining and paragraph.right(-end) - left <= width:
                    ends = [*ends[:settled], -end, *rest]
                    break
            start, settled = ends[settled], settled + 1
        return ends

    def _penalty(self, end: int) -> float:
        text = self.paragraph.text
        before = text[self.paragraph.visible_end(end) - 1]
        if before in "，。；：！？,.;:!?" or text[end] in "（(":
            return 0
        if before == "、":
            return _SLIGHT_PAUSE
        if before == SOFT_HYPHEN:
            return _NO_PAUSE + _INSIDE_WORD
        if not is_han(before) and not is_han(text[end]):
            return _NO_PAUSE_IN_LATIN
        if self._word_ends is None:
            self._word_ends = frozenset(self._ends(WordBreaker))
        between_words = end in self._word_ends and text[end] not in _PARTICLES
        return _NO_PAUSE if between_words else _NO_PAUSE + _INSIDE_WORD

    def _furthest(self, breaks: list[int], start: int, width: float) -> int:
        """The last break that a line from `start` reaches, or 0."""
        paragraph = self.paragraph
        limit = paragraph.left(start) + width + _SLACK
        index = bisect_right(breaks, bisect_right(paragraph.offsets, limit) - 1)
        # Trailing blanks let a line reach further than its advances say; a hyphen, less far.
        while index < len(breaks) and paragraph.right(breaks[index]) <= limit:
            index += 1
        while index and breaks[index - 1] > start:
            index -= 1
            if paragraph.right(breaks[index]) <= limit:
                return breaks[index]
        return 0

    def _allowed(self, leniency: Leniency) -> list[int]:
        if leniency not in self._breaks:
            if leniency == Leniency.NONE:
                found = self._good()
            elif leniency == Leniency.AWKWARD:
                found = sorted({*self._lawful(set()), *self._inside_addresses()})
            else:
                text = self.paragraph.text
                found = [end for end in self._ends(CharacterBreaker) if text[end : end + 1] != " "]
            self._breaks[leniency] = found
        return self._breaks[leniency]

    def _good(self) -> list[int]:
        text = self.paragraph.text
        unwanted = {match.end() for match in _KEPT_TOGETHER.finditer(text)}
        if self._language.startswith("ko"):
            unwanted.update(match.end() for match in _KOREAN_SYLLABLE.finditer(text))
        breaks = self._lawful(unwanted)
        # Neither the last line nor a Chinese first line is left with one character.
        for _ in range(2):
            if len(breaks) > 1 and _LONE_LAST.fullmatch(text, breaks[-2]):
                del breaks[-2]
        return breaks[1:] if len(breaks) > 1 and breaks[0] == 1 else breaks

    def _lawful(self, unwanted: set[int]) -> list[int]:
        text = self.paragraph.text
        unwanted.update(map(re.Match.start, _NO_LINE_START.finditer(text)))
        unwanted.update(map(re.Match.end, _AFTER_OPENING.finditer(text)))
        unwanted.add(len(text) - len(text.lstrip(" ")))
        unwanted.discard(len(text))
        return list(filterfalse(unwanted.__contains__, self._ends(LineBreaker)))

    def _inside_addresses(self) -> list[int]:
        matches = _ADDRESS.finditer(self.paragraph.text)
        return [at for match in matches for at in range(match.start() + 2, match.end() - 2)]

    def _ends(self, breaker: type[BaseBreaker]) -> Iterator[int]:
        # ICU counts UTF-16 units, so a character that takes two gives way to a stand-in.
        text = _ASTRAL.sub(_stand_in, self.paragraph.text)
        # By default ICU lets a Japanese line start with a small kana.
        locale = "ja@lb=strict" if self._language == "ja" else self._language
        return map(itemgetter(1), breaker(text, locale).segments())


def _stand_in(match: re.Match[str]) -> str:
    return "字" if is_han(match[0]) else "\ufe00" if match[0] >= "\U000e0000" else "a"

"""Where a paragraph's lines may end, and where they do. Lengths are thousandths of an em."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator
from enum import IntEnum
from itertools import filterfalse
from operator import itemgetter

from icu4py.breakers import BaseBreaker, CharacterBreaker, LineBreaker, WordBreaker

from pnp.patterns import when_used
from pnp.text.characters import ICON, NO_LINE_END, NO_LINE_START, SOFT_HYPHEN, is_han
from pnp.text.paragraph import Paragraph
from pnp.text.words import PARTICLES, Glossary, doubtful

_NO_LINE_START = re.compile(f"[{NO_LINE_START}]")
# In these patterns, a match ends where a line should not start.
_AFTER_OPENING = re.compile(f"[{NO_LINE_END}] *")
# An icon keeps its figure or Chinese name, a figure its icon or Chinese unit, and a range its end.
_KEPT_TOGETHER = re.compile(
    rf"[{ICON}0-9×–](?:(?<={ICON})(?: ?(?=[×+−] ?\d|[x-]\d)|(?=\w))"
    rf"|(?<=\d) ?(?={ICON}|(?![\0-\u3004])\w)|(?<=×) ?(?=\d)|(?<=\d–))"
)
_KOREAN_SYLLABLE = when_used(r"\w(?=\w)")
_LONE_LAST = re.compile(rf"[^\w{ICON}]*+[\w{ICON}]?[^\w{ICON}]*")
_ADDRESS = when_used(r"(?:https?://|www\.)[!-~]+|(?<![!-~])(?=[!-~]*?[.@/_\\]\w)[!-~]{24,}")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_SLACK = 0.01
_MOST_BALANCED = 12
# What balancing will pay in evenness to break at a pause, and not to break inside a Chinese word.
_NO_PAUSE = 3200
_NO_PAUSE_IN_LATIN = 2200
_SLIGHT_PAUSE = 1600
_INSIDE_WORD = 2400
# What a good, a fair and a poor break cost, and how much shorter a line gets to shun a fair one.
_COSTS = (0, 1, 4)
_MOST_FOR_GOOD = 3200
_MOST_WAYS = 12


class Leniency(IntEnum):
    """How far a line may go when it has no good break."""

    NONE = 0
    # Part what is best kept together, and split web addresses.
    AWKWARD = 1
    ANYWHERE = 2


class Breaker:
    def __init__(self, paragraph: Paragraph, language: str, glossary: Glossary | None) -> None:
        """With a glossary, Chinese lines keep its terms whole, and other words where they can."""
        self.paragraph, self._glossary = paragraph, glossary
        self._terms: list[tuple[int, int]] | None = None
        self._outside_terms: tuple[float, list[int]] = (-1.0, [])
        self._joints: set[int] = set()
        self.natural = max(0.0, paragraph.right(len(paragraph.text)) - paragraph.left(0))
        self._language = language
        self._breaks: dict[int, list[int]] = {}
        # Fitting ends by finding the very lines that setting asks for next.
        self._latest: tuple[float, Leniency, list[int]] = (-1.0, Leniency.NONE, [])
        self._word_ends: frozenset[int] | None = None

    def hyphenated(self, language: str, only_long: bool) -> "Breaker":
        """One that may also break inside words, or this one if no word allows it."""
        from pnp.text.hyphens import hyphen_points

        text = self.paragraph.text
        points = hyphen_points(_ADDRESS.sub(lambda m: "/" * len(m[0]), text), language, only_long)
        if not points:
            return self
        twin = Breaker(self.paragraph.hyphenated(points), self._language, self._glossary)
        twin._joints = set(filter(points.get, points))
        return twin

    def widest_word(self, leniency: Leniency) -> tuple[float, str]:
        """The widest stretch that `leniency` cannot break, web addresses aside, and its width."""
        paragraph = self.paragraph
        ends = sorted({*self._allowed(leniency), *self._inside_addresses()})
        pieces = zip([0, *ends], ends, strict=False)
        words = ((paragraph.right(b) - paragraph.left(a), paragraph.text[a:b]) for a, b in pieces)
        return max(words, default=(0.0, ""))

    def widest_term(self) -> float:
        """With the marks that cling to it."""
        ends, paragraph = self._whole(math.inf), self.paragraph
        pieces = zip([0, *ends], ends, strict=False)
        return max((paragraph.right(b) - paragraph.left(a) for a, b in pieces), default=0.0)

    def lines(self, width: float, centred: bool) -> list[int]:
        """Where the lines end: as few as `wrap` makes, at the best places."""
        ends = self.wrap(width, Leniency.ANYWHERE) or []
        if len(ends) < 2:
            return ends
        if centred:
            ends = self._balance(width, ends, self._whole(width))
        if not (self._glossary or self.paragraph.hyphens):
            return ends
        grades = self._graded(width)
        if set(grades[0]).issuperset(ends) or not (best := self._cheapest(width, ends, grades)):
            return ends
        return self._balance(width, best, sorted({*grades[0], *best})) if centred else best

    def wrap(self, width: float, leniency: Leniency) -> list[int] | None:
        """Where each line ends if each takes all it can; None if that needs more leniency."""
        if self.natural <= width + _SLACK or not self.paragraph.text:
            return [len(self.paragraph.text)]
        known_width, known_licence, known = self._latest
        if known and known_width == width and known_licence <= leniency:
            return known
        ends = self._fill(0, width, leniency, self._whole(width))
        if ends:
            self._latest = (width, leniency, ends)
        return ends

    def _fill(
        self, start: int, width: float, leniency: Leniency, good: list[int]
    ) -> list[int] | None:
        length = len(self.paragraph.text)
        ends = []
        while start < length:
            end = self._furthest(good, start, width)
            if not end and self._terms:
                end = self._furthest(self._allowed(Leniency.NONE), start, width)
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

    def _whole(self, width: float) -> list[int]:
        """The good breaks, less those inside a term that a line has room for."""
        good, paragraph = self._allowed(Leniency.NONE), self.paragraph
        if self._terms is None:
            self._terms = self._glossary.spans(paragraph.text) if self._glossary else []
        if self._terms and self._outside_terms[0] != width:
            inside = {
                at
                for start, end in self._terms
                if paragraph.right(end) - paragraph.left(start) <= width + _SLACK
                for at in range(start + 1, end)
            }
            self._outside_terms = width, list(filterfalse(inside.__contains__, good))
        return self._outside_terms[1] if self._terms else good

    def _graded(self, width: float) -> list[list[int]]:
        """The good breaks; those and the fair ones; and all."""
        text, every = self.paragraph.text, self._whole(width)
        fair, poor = set(self._joints), self.paragraph.hyphens.keys() - self._joints
        if self._glossary:
            fair.update(doubtful(text, self._words()))
            poor.update(at for at in set(every) - self._words() if is_han(text[at]))
            for edge in (at for span in self._terms or () for at in span):
                poor.discard(edge)
        passable = list(filterfalse(poor.__contains__, every))
        return [list(filterfalse(fair.__contains__, passable)), passable, every]

    def _cheapest(self, width: float, ends: list[int], grades: list[list[int]]) -> list[int] | None:
        """No more lines than `ends`, with breaks that cost the least."""
        offsets, length = self.paragraph.offsets, ends[-1]
        ways: list[tuple[int, list[int]]] = [(0, [0])]
        for _ in ends:
            longer = [way for way in ways if way[1][-1] == length]
            for cost, way in ways:
                reach = [self._furthest(breaks, way[-1], width) for breaks in grades]
                if not self.paragraph.hyphens and (
                    offsets[reach[1]] - offsets[reach[0]] > _MOST_FOR_GOOD
                ):
                    reach[0] = 0
                longer += [(cost + c, [*way, e]) for c, e in zip(_COSTS, reach, strict=True) if e]
            # A way is worth following only if all that have come further cost more.
            ways = []
            for found in sorted(longer, key=lambda found: (-found[1][-1], found[0])):
                if not ways or found[0] < ways[-1][0]:
                    ways.append(found)
            del ways[_MOST_WAYS:-1]
        return ways[0][1][1:] if ways and ways[0][1][-1] == length else None

    def _words(self) -> frozenset[int]:
        if self._word_ends is None:
            self._word_ends = frozenset(self._ends(WordBreaker))
        return self._word_ends

    def _balance(self, width: float, ends: list[int], good: list[int]) -> list[int]:
        """As many lines as `ends`, of more even length and broken at pauses where that is cheap."""
        if not 1 < len(ends) <= _MOST_BALANCED or self.wrap(width, Leniency.NONE) is None:
            return ends
        paragraph = self.paragraph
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
                rest = self._fill(-end, width, Leniency.NONE, good)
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
        if before == SOFT_HYPHEN or end in self.paragraph.hyphens:
            return _NO_PAUSE + _INSIDE_WORD
        if not is_han(before) and not is_han(text[end]):
            return _NO_PAUSE_IN_LATIN
        between_words = end in self._words() and text[end] not in PARTICLES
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
        ends = sorted([*self._ends(LineBreaker), *self.paragraph.hyphens])
        return list(filterfalse(unwanted.__contains__, ends))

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

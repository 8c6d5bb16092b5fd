"""What belongs together in Chinese: a game's own terms, and words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pnp.text.characters import is_han
from pnp.text.markup import plain

# A game's terms and names, by language.
Terms = Mapping[str, Sequence[str]]
# Particles that belong to the word before them.
PARTICLES = "的了們们嗎吗呢吧"
# Words of one character that are seldom part of a longer one.
_FREE = "和或與与及把被在是就都也再從从到給给向對对並并而但則则若你我他她它每這这那有可不"


class Glossary:
    def __init__(self, terms: Iterable[str]) -> None:
        self._by_start: dict[str, list[str]] = {}
        for term in {plain(term).strip() for term in terms}:
            self._by_start.setdefault(term[:2], []).append(term)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Every term in `text`, also where they overlap."""
        known = self._by_start
        return [
            (at, at + len(term))
            for at in range(len(text) - 1 if known else 0)
            if text[at : at + 2] in known
            for term in known[text[at : at + 2]]
            if text.startswith(term, at)
        ]


def doubtful(text: str, word_ends: frozenset[int]) -> Iterator[int]:
    """ICU cuts a word that it does not know before a lone character: 回|合, 瞄準|器, 牌|堆."""
    for at in word_ends:
        if at + 1 in word_ends and is_han(text[at]) and is_han(text[at - 1]):
            is_free = text[at] in _FREE or text[at - 1] in _FREE + PARTICLES
            if text[at] in PARTICLES or not is_free:
                yield at

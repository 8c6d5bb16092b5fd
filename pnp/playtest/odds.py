"""Exact chances of drawing each card from a full, shuffled deck."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb

from pnp.model.setup import Setup

DRAWS = (1, 3, 5)


@dataclass(frozen=True)
class DeckOdds:
    players: int | None
    variant: str | None
    deck: str
    copies: Mapping[str, int]

    @cached_property
    def size(self) -> int:
        return sum(self.copies.values())

    def chance(self, card: str, draws: int) -> Fraction:
        """Of at least one copy among the top `draws` cards."""
        size = self.size
        draws = min(draws, size)
        return 1 - Fraction(comb(size - self.copies[card], draws), comb(size, draws))


def draw_odds(setup: Setup) -> Iterator[DeckOdds]:
    for deck, counts in setup.card_counts.items():
        if copies := {card: count for card, count in counts.items() if count}:
            yield DeckOdds(setup.players, setup.variant_id, deck, copies)


def distinct(odds: Iterable[DeckOdds]) -> list[list[DeckOdds]]:
    """Puts together the setups in which a deck holds the same cards."""
    alike: dict[tuple[object, ...], list[DeckOdds]] = {}
    for entry in odds:
        alike.setdefault((entry.deck, *entry.copies.items()), []).append(entry)
    decks = list(dict.fromkeys(key[0] for key in alike))
    return sorted(alike.values(), key=lambda entries: decks.index(entries[0].deck))

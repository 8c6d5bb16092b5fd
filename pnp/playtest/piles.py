"""Draw piles: shuffled for a game, stacked for a worked example."""

from collections.abc import Mapping
from random import Random

from pnp.messages import message
from pnp.playtest.facts import Illegal
from pnp.playtest.referee import Outcome


class Pile:
    """A face-down pile of card ids, top card last, which its discards refill."""

    def __init__(self, name: str, counts: Mapping[str, int], rng: Random, log: Outcome) -> None:
        self.name = name
        self.cards = [card for card, count in counts.items() for _ in range(count)]
        self.discards: list[str] = []
        self._rng = rng
        self._log = log
        self.shuffle()

    def __len__(self) -> int:
        """How many cards can still be drawn."""
        return len(self.cards) + len(self.discards)

    def shuffle(self) -> None:
        self._rng.shuffle(self.cards)

    def draw(self) -> str | None:
        if not self.cards and self.discards:
            self.cards, self.discards = self.discards, []
            self.shuffle()
        if not self.cards:
            self._log.short.add(self.name)
            return None
        if len(self.cards) == 1:
            self._log.emptied.add(self.name)
        return self._top()

    def deal(self, count: int) -> list[str]:
        """As many of `count` cards as there are."""
        cards: list[str] = []
        while len(cards) < count and (card := self.draw()) is not None:
            cards.append(card)
        return cards

    def put_under(self, cards: list[str]) -> None:
        self.cards[:0] = reversed(cards)

    def put_on_top(self, cards: list[str]) -> None:
        """The first of `cards` will be drawn first."""
        self.cards.extend(reversed(cards))

    def take(self, card: str, *path: str) -> str:
        """Picks out a card that an example, at `path`, says is somewhere else."""
        for cards in (self.cards, self.discards):
            if card in cards:
                cards.remove(card)
                return card
        raise Illegal(message("move_none-left", deck=self.name, card=card), *path)

    def _top(self) -> str:
        return self.cards.pop()


class StackedPile(Pile):
    """Yields the cards that an example names, as long as a shuffle could have put them there."""

    def __init__(self, name: str, counts: Mapping[str, int], log: Outcome, key: str) -> None:
        self.expected: list[str] = []
        self._key = key
        # How many cards at each end lie in an order that the players have seen.
        self._seen_on_top = self._seen_below = 0
        super().__init__(name, counts, Random(0), log)

    def shuffle(self) -> None:
        self._seen_on_top = self._seen_below = 0

    def put_under(self, cards: list[str]) -> None:
        super().put_under(cards)
        self._seen_below += len(cards)

    def put_on_top(self, cards: list[str]) -> None:
        super().put_on_top(cards)
        self._seen_on_top += len(cards)

    def _top(self) -> str:
        if self._seen_on_top or self._seen_below >= len(self.cards):
            places = range(len(self.cards) - 1, len(self.cards))
        else:
            places = range(self._seen_below, len(self.cards))
        self._seen_on_top = max(0, self._seen_on_top - 1)
        possible = {self.cards[place]: place for place in places}
        deck, key = self.name, self._key
        if not self.expected:
            raise Illegal(message("move_unnamed-draw", deck=deck, key=key, cards=possible), key)
        card = self.expected.pop(0)
        if card not in possible:
            raise Illegal(message("move_not-on-top", card=card, deck=deck, cards=possible), key)
        return self.cards.pop(possible[card])

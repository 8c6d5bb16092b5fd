"""Which games use each copy of a piece, and so what mark it carries.

A copy's mark is the same in every kit that holds it. That is what lets a large set serve a small
game, and an upgrade pack turn one kit into another.
"""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from pnp.model.setup import Setup, player_counts


class Stock(NamedTuple):
    """A card (with its deck) or a token or aid (without), for one seat if printed per seat."""

    deck: str | None
    id: str
    seat: str | None = None

    def held(self, setup: Setup) -> tuple[int, int]:
        """All its copies in `setup`, and how many of those are `extra`."""
        if self.deck is None and self.id in setup.aids:
            count, extra = setup.aid_counts[self.id], setup.aid_extras[self.id]
        elif self.deck is None:
            count, extra = setup.token_counts[self.id], setup.token_extras[self.id]
        else:
            count = setup.card_counts[self.deck][self.id]
            extra = setup.card_extras[self.deck][self.id]
        if self.seat is None:
            return count, extra
        if all(seat.id != self.seat for seat in setup.seats):
            return 0, 0
        return count // len(setup.seats), extra // len(setup.seats)


class Usage(NamedTuple):
    # The fewest players who use the copy, unless that is the fewest there can be.
    from_players: int | None
    # The variants that need it although the base game at their count does not.
    variants: tuple[str, ...]
    # False if this kit holds it for those variants alone.
    in_play: bool


class Copies:
    def __init__(self, setup: Setup, resolve: Callable[[int | None, str | None], Setup]) -> None:
        self.setup, game, id = setup, setup.game, setup.variant_id
        self._by_count = [resolve(n, id) for n in player_counts(game, id)]
        variants = [variant for variant in game.variants.values() if variant.in_base_kit and not id]
        # Each variant at each of its counts, beside the base game whose kit must serve it.
        self._served = [
            (own, min(self._by_count, key=lambda at: abs((at.players or 0) - (own.column or 0))))
            for variant in variants
            for count in player_counts(game, variant.id)
            if (own := resolve(count, variant.id))
        ]
        self._setups = [setup, *self._by_count, *(each for each, _ in self._served)]
        self._batches: dict[tuple[tuple[int, int], ...], list[tuple[Usage, int]]] = {}
        covered = {each.variant_id for each, base in self._served if self._covers(base)}
        # Those that this kit holds pieces for.
        self.variants = [variant for variant in variants if variant.id in covered]

    def batches(self, stock: Stock) -> list[tuple[Usage, int]]:
        """Most pieces have the same counts as some other, and so the same batches."""
        counts = tuple(map(stock.held, self._setups))
        if counts not in self._batches:
            runs = groupby(self._usages(stock))
            self._batches[counts] = [(usage, len(list(same))) for usage, same in runs]
        return self._batches[counts]

    def _covers(self, base: Setup) -> bool:
        return (base.players or 0) <= (self.setup.players or 0)

    def _usages(self, stock: Stock) -> Iterator[Usage]:
        in_play = stock.held(self.setup)[0]
        by_count = [(setup.players, stock.held(setup)[0]) for setup in self._by_count]
        # A variant's higher count can use a larger game's copies; its `extra` ones are its own.
        raised, extras = [], []
        for own, base in self._served:
            (count, extra), (base_count, base_extra) = stock.held(own), stock.held(base)
            added = max(0, min(extra - base_extra, count - base_count))
            id, is_served = own.variant_id or "", self._covers(base)
            raised.append((id, range(base_count, count - added), is_served))
            extras.append((id, range(added), is_served))
        for index in range(max(in_play, _most(raised))):
            first = next((players for players, count in by_count if index < count), None)
            from_players = None if first == by_count[0][0] else first
            yield Usage(from_players, _needing(raised, index), index < in_play)
        for index in range(_most(extras)):
            yield Usage(None, _needing(extras, index), False)


def _most(needs: list[tuple[str, range, bool]]) -> int:
    return max((copies.stop for _, copies, served in needs if served and copies), default=0)


def _needing(needs: list[tuple[str, range, bool]], index: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys(variant for variant, copies, _ in needs if index in copies))

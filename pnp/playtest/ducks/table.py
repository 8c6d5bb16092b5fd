"""A game of Sitting Ducks in progress: what each move does."""

from collections.abc import Callable, Iterable
from random import Random

from pnp.playtest.ducks.moves import Move, Spot, legal_moves, new_order
from pnp.playtest.ducks.rules import Rules
from pnp.playtest.piles import Pile
from pnp.playtest.referee import Outcome

# Is given the legal moves of each playable card in the hand, and picks one.
Player = Callable[["Table", list[list[Move]]], Move]


class Table:
    def __init__(self, rules: Rules, rng: Random) -> None:
        self.rules, self.log = rules, Outcome()
        self.ducks = Pile("ducks", rules.duck_counts, rng, self.log)
        self.actions = Pile("actions", rules.action_counts, rng, self.log)
        self.pond: list[Spot] = []
        self.aim: set[int] = set()
        self.hands: list[list[str]] = [[] for _ in rules.seats]
        self.shot: list[list[str]] = [[] for _ in rules.seats]
        self.flocks = [0] * len(rules.seats)
        for card, owner in rules.owners.items():
            self.flocks[owner] += rules.duck_counts[card]
        self.seat = self.first = 0

    def set_up(self) -> None:
        self._refill()
        self.hands = [self.actions.deal(self.rules.hand) for _ in self.hands]
        self.seat = self.first = self.frontmost_owner()

    def frontmost_owner(self) -> int:
        cards = [*(spot.card for spot in self.pond), *reversed(self.ducks.cards)]
        return next((self.rules.owners[card] for card in cards if card in self.rules.owners), 0)

    def lives(self, seat: int) -> int:
        return self.flocks[seat] - len(self.shot[seat])

    def take_turn(self, player: Player) -> None:
        seat, hand = self.seat, self.hands[self.seat]
        for spot in self.pond:
            if spot.dive and spot.dive[0] == seat:
                self._surface(spot)
        ways = [
            legal_moves(self.rules, card, seat, self.pond, self.aim, bool(self.shot[seat]))
            for card in dict.fromkeys(hand)
        ]
        options = [moves for moves in ways if moves]
        move = player(self, options or [[Move(card, discard=True) for card in hand] or [Move()]])
        self.log.length += 1
        if move.card:
            hand.remove(move.card)
            if move.discard or self.rules.actions[move.card].effect != "dive":
                self.actions.discards.append(move.card)
            if not move.discard:
                self.log.used.add(f"actions/{move.card}")
                self._resolve(move)
        if not self.log.ending:
            self._refill()
            hand += self.actions.deal(self.rules.hand - len(hand))
            self.seat = (seat + 1) % len(self.hands)

    def _resolve(self, move: Move) -> None:
        action, pond = self.rules.actions[move.card], self.pond
        match action.effect, move.target:
            case "aim", _:
                self.aim.update(move.spaces)
                if len(self.aim) == self.rules.markers:
                    self.log.emptied.add("aim")
            case "bump", int(target):
                self.aim ^= {move.spaces[0], target}
            case "clear", _:
                self.aim.clear()
            case "shoot" | "quick-shot" | "misfire", target:
                self.aim.difference_update(move.spaces)
                self._shoot(move.spaces if target is None else [target])
            case "advance", _:
                self._return_to_deck(pond.pop(0))
            case "swap" | "to-front" | "rearrange", _:
                self.pond = [pond[space] for space in new_order(action, move, len(pond))]
            case "shuffle", _:
                while pond:
                    self._return_to_deck(pond.pop())
                self.ducks.shuffle()
            case "hide", int(target):
                pond[target].hidden = pond[move.spaces[0]].card
                del pond[move.spaces[0]]
            case "dive", _:
                pond[move.spaces[0]].dive = (self.seat, move.card)
            case "resurrect", _:
                self.ducks.put_under([self.shot[self.seat].pop()])

    def _shoot(self, spaces: Iterable[int]) -> None:
        """From the rear, so that closing one gap does not move the next target."""
        hit = set()
        for space in sorted(spaces, reverse=True):
            spot = self.pond[space] if space < len(self.pond) else None
            if spot is None or spot.owner is None or spot.dive:
                continue
            hit.add(spot.owner)
            self.shot[spot.owner].append(spot.card)
            if spot.hidden:
                self.pond[space] = self.spot(spot.hidden)
            else:
                del self.pond[space]
        alive = [seat for seat in range(len(self.hands)) if self.lives(seat)]
        if len(alive) <= 1:
            self.log.ending = "last-flock" if alive else "shared"
            places = ((seat - self.first) % len(self.hands) for seat in alive or hit)
            self.log.winners = tuple(sorted(places))

    def spot(self, card: str) -> Spot:
        return Spot(card, self.rules.owners.get(card))

    def _refill(self) -> None:
        self.pond += map(self.spot, self.ducks.deal(self.rules.spaces - len(self.pond)))

    def _return_to_deck(self, spot: Spot) -> None:
        self._surface(spot)
        self.ducks.put_under([spot.card, spot.hidden] if spot.hidden else [spot.card])

    def _surface(self, spot: Spot) -> None:
        if spot.dive:
            self.actions.discards.append(spot.dive[1])
            spot.dive = None

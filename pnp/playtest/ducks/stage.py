"""Worked examples of Sitting Ducks. In an example, spaces count from 1."""

from collections.abc import Mapping
from random import Random
from typing import Any

from pnp.playtest.ducks.moves import Move, Spot
from pnp.playtest.ducks.rules import Rules
from pnp.playtest.ducks.table import Table
from pnp.playtest.facts import Facts
from pnp.playtest.piles import StackedPile


class DucksStage:
    def __init__(self, rules: Rules, start: Facts) -> None:
        start.allow("pond", "aim", "hidden", "diving", "shot", "turn")
        self.table = table = Table(rules, Random(0))
        ducks = StackedPile("ducks", rules.duck_counts, table.log, "reveals")
        table.ducks = self._ducks = ducks
        for card in start.words("pond", rules.duck_counts):
            table.pond.append(table.spot(ducks.take(card, "pond")))
        for card in start.words("shot", rules.owners):
            table.shot[rules.owners[card]].append(ducks.take(card, "shot"))
        for pair in start.sections("hidden"):
            pair.allow("space", "duck")
            duck, spot = pair.word("duck", rules.owners), self._duck_at(pair)
            if spot.hidden:
                raise start.error("ducks_hidden", "hidden")
            spot.hidden = ducks.take(duck, "hidden")
        dives = [card for card, action in rules.actions.items() if action.effect == "dive"]
        for dive in start.sections("diving"):
            dive.allow("space", "player")
            card = table.actions.take(dives[0] if dives else "dive", "diving")
            seat, spot = rules.seats.index(dive.word("player", rules.seats)), self._duck_at(dive)
            if spot.dive or any(other.dive and other.dive[0] == seat for other in table.pond):
                raise start.error("ducks_dive", "diving")
            spot.dive = (seat, card)
        if sum(table.lives(seat) > 0 for seat in range(len(rules.seats))) < 2:
            raise start.error("move_game-over", "shot")
        if len(table.pond) != min(rules.spaces, len(table.pond) + len(ducks)):
            raise start.error("ducks_pond", "pond", spaces=rules.spaces)
        table.aim = {space - 1 for space in start.numbers("aim")}
        if len(table.aim) > rules.markers or not table.aim <= set(range(rules.spaces)):
            raise start.error("ducks_markers", "aim")
        table.seat = table.first = table.frontmost_owner()
        if "turn" in start:
            table.seat = rules.seats.index(start.word("turn", rules.seats))

    def play(self, move: Facts) -> None:
        move.allow("player", "play", "discard", "hand", "space", "target", "order", "reveals")
        table, rules = self.table, self.table.rules
        if table.log.ending:
            raise move.error("move_game-over", "player")
        if move.word("player", rules.seats) != rules.seats[table.seat]:
            raise move.error("move_turn", "player", seat=rules.seats[table.seat])
        if "play" in move and "discard" in move:
            raise move.error("ducks_both", "discard")
        key = "discard" if "discard" in move else "play"
        card = move.word(key, rules.actions)
        held = move.words("hand", rules.actions)
        if (held or key == "discard") and (len(held) != rules.hand or card not in held):
            raise move.error("ducks_hand", "hand", count=rules.hand, card=card)
        # Hands are secret, so each is made up for its turn and then goes back.
        hand = table.hands[table.seat]
        hand += [table.actions.take(card, key) for card in held or [card]]
        self._ducks.expected = move.words("reveals", rules.duck_counts)
        table.take_turn(lambda _, options: self._chosen(move, key, card, options))
        table.actions.put_under(hand)
        hand.clear()
        if self._ducks.expected:
            raise move.error("ducks_no-gap", "reveals", card=self._ducks.expected[0])

    def state(self) -> Mapping[str, Any]:
        table, seats = self.table, self.table.rules.seats
        spots = list(enumerate(table.pond, 1))
        return {
            "pond": [spot.card for spot in table.pond],
            "aim": tuple(space + 1 for space in sorted(table.aim)),
            "hidden": tuple({"space": n, "duck": s.hidden} for n, s in spots if s.hidden),
            "diving": tuple({"space": n, "player": seats[s.dive[0]]} for n, s in spots if s.dive),
            "shot": tuple(card for cards in table.shot for card in cards),
            "turn": seats[table.seat],
            "winners": tuple(seats[(table.first + n) % len(seats)] for n in table.log.winners),
        }

    def _chosen(self, move: Facts, key: str, card: str, options: list[list[Move]]) -> Move:
        legal = [way for ways in options for way in ways if way.card == card]
        if key == "discard" and not options[0][0].discard:
            raise move.error("ducks_playable", key, card=options[0][0].card)
        if not legal or legal[0].discard != (key == "discard"):
            raise move.error("ducks_unplayable", key, card=card)
        if key == "play" and self.table.rules.actions[card].effect == "rearrange":
            order = tuple(space - 1 for space in move.numbers("order"))
            if sorted(order) != list(range(len(self.table.pond))):
                raise move.error("ducks_order", "order")
            legal = [legal[0]._replace(order=order)]
        elif "order" in move:
            raise move.error("ducks_no-order", "order", card=card)
        if "space" in move or legal[0].spaces:
            space = move.number("space")
            starts = dict.fromkeys(way.spaces[0] + 1 for way in legal if way.spaces)
            legal = [way for way in legal if way.spaces[:1] == (space - 1,)]
            if not legal:
                raise move.error("ducks_space", "space", card=card, space=space, spaces=starts)
        if "target" in move or (len(legal) > 1 and key == "play"):
            target = move.number("target")
            legal = [way for way in legal if way.target == target - 1]
            if not legal:
                raise move.error("ducks_target", "target", card=card, space=target)
        return legal[0]

    def _duck_at(self, facts: Facts) -> Spot:
        space, pond = facts.number("space"), self.table.pond
        if not 1 <= space <= len(pond) or pond[space - 1].owner is None:
            raise facts.error("ducks_no-duck", "space", space=space)
        return pond[space - 1]

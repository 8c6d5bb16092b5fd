"""Worked examples of DanDaDan Clash. One step is one player's whole turn."""

from collections.abc import Mapping
from random import Random
from typing import Any

from pnp.playtest.clash.hands import Hand, Status
from pnp.playtest.clash.rules import Rules
from pnp.playtest.clash.script import KEYS, Script
from pnp.playtest.clash.table import Table
from pnp.playtest.facts import Facts
from pnp.playtest.piles import Pile, StackedPile

BY_SEAT = ("at", "energy", "tools", "treasures", "statuses", "score")


class ClashStage:
    def __init__(self, rules: Rules, start: Facts) -> None:
        start.allow(*BY_SEAT, "seals_spent", "turn")
        self.table = table = Table(rules, Random(0))
        # With chance of its own, so that the other decks cannot change what an example is dealt.
        table.energy = Pile("energy", rules.counts["energy"], Random(0), table.log)
        table.entities, table.treasures = self._stacked = [
            StackedPile(deck, rules.counts[deck], table.log, "draw")
            for deck in ("entities", "treasures")
        ]
        for key in BY_SEAT:
            start.section(key).allow(*rules.seats)
        for hand in table.hands:
            self._fill(hand, start)
        if not rules.finish_round and any(table.has_won(hand.team) for hand in table.hands):
            raise start.error("move_game-over", "score")
        table.seals_spent = start.number("seals_spent", 0)
        if table.seals_spent >= rules.seals:
            raise start.error("clash_seals", "seals_spent", seals=rules.seals)
        if "turn" in start:
            table.hand = table.hands[rules.seats.index(start.word("turn", rules.seats))]

    def play(self, move: Facts) -> None:
        move.allow(*KEYS)
        table = self.table
        if table.log.ending:
            raise move.error("move_game-over", "player")
        if move.word("player", table.rules.seats) != table.hand.seat:
            raise move.error("move_turn", "player", seat=table.hand.seat)
        script = Script(table, move)
        for pile in self._stacked:
            pile.expected = script.answers["draw"]
        table.take_turn(script)
        script.finish()

    def state(self) -> Mapping[str, Any]:
        table, hands = self.table, self.table.hands
        return {
            "at": {hand.seat: table.rules.town.labels[hand.cell] for hand in hands},
            "energy": {hand.seat: len(hand.energy) for hand in hands},
            "tools": {hand.seat: tuple(hand.tools) for hand in hands},
            "treasures": {hand.seat: tuple(hand.treasures) for hand in hands},
            "statuses": {hand.seat: tuple(s.token for s in hand.statuses) for hand in hands},
            "score": {hand.seat: hand.score for hand in hands},
            "seals_spent": table.seals_spent,
            "turn": table.hand.seat,
            "winners": tuple(hands[place].seat for place in table.log.winners),
        }

    def _fill(self, hand: Hand, start: Facts) -> None:
        table, rules, seat = self.table, self.table.rules, hand.seat
        if seat in start.section("at"):
            hand.cell = rules.town.labels.index(start.section("at").word(seat, rules.town.labels))
        energy = start.section("energy").number(seat, rules.starting_energy)
        hand.energy = table.energy.deal(energy)
        if len(hand.energy) < energy:
            raise start.error("clash_energy", "energy")
        for tool in start.section("tools").words(seat, rules.tools):
            hand.tools.append(table.tools[tool].take(tool, "tools"))
        for treasure in start.section("treasures").words(seat, rules.treasures):
            hand.treasures.append(table.treasures.take(treasure, "treasures"))
        slows = [entity.amount for entity in rules.entities.values() if entity.effect == "slow"]
        for token in start.section("statuses").words(seat, rules.tokens):
            hand.statuses.append(Status(token, max(slows, default=0) if token == "slow" else 0))
        hand.score = start.section("score").number(seat, 0)

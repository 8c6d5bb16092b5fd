"""The referee of DanDaDan Clash."""

from random import Random
from typing import Final

from pnp.playtest.clash.players import GreedyPlayer, RandomPlayer
from pnp.playtest.clash.rules import read_rules
from pnp.playtest.clash.stage import ClashStage
from pnp.playtest.clash.table import Player, Table
from pnp.playtest.facts import Facts
from pnp.playtest.piles import Pile
from pnp.playtest.reading import Reading, qualified
from pnp.playtest.referee import Outcome, Strategy


class ClashReferee:
    unit: Final = "rounds"
    endings = ("target", "seals", "shared")
    supplies = ("energy", "tools", "entities", "treasures", "skip", "slow")

    def __init__(self, reading: Reading) -> None:
        self.rules = rules = read_rules(reading)
        self.cards = (
            *qualified("tools", rules.tools),
            *qualified("entities", rules.entities),
            *qualified("treasures", rules.treasures),
        )

    def deal(self, strategy: Strategy, rng: Random) -> tuple[Table, Player]:
        rules, log = self.rules, Outcome()
        table = Table(rules, lambda deck, card: Pile(deck, rules.copies(deck, card), rng, log), log)
        table.set_up()
        return table, (GreedyPlayer if strategy == "greedy" else RandomPlayer)(table, rng)

    def play(self, strategy: Strategy, rng: Random) -> Outcome:
        table, player = self.deal(strategy, rng)
        while not table.log.ending:
            table.take_turn(player)
        return table.log

    def stage(self, start: Facts) -> ClashStage:
        return ClashStage(self.rules, start)

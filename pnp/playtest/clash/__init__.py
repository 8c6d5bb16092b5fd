"""The referee of DanDaDan Clash."""

from random import Random

from pnp.playtest.clash.players import GreedyPlayer, RandomPlayer
from pnp.playtest.clash.rules import read_rules
from pnp.playtest.clash.stage import ClashStage
from pnp.playtest.clash.table import Player, Table
from pnp.playtest.facts import Facts
from pnp.playtest.reading import Reading
from pnp.playtest.referee import Outcome, Referee, Strategy


class ClashReferee(Referee):
    unit = "rounds"
    endings = ("target", "seals", "shared")
    supplies = ("energy", "tools", "entities", "treasures", "skip", "slow")

    def __init__(self, reading: Reading) -> None:
        self.rules = read_rules(reading)
        self.cards = reading.playable("tools", "entities", "treasures")

    def deal(self, strategy: Strategy, rng: Random) -> tuple[Table, Player]:
        table = Table(self.rules, rng)
        for hand in table.hands:
            hand.energy = table.energy.deal(self.rules.starting_energy)
        return table, (GreedyPlayer if strategy == "greedy" else RandomPlayer)(table, rng)

    def play(self, strategy: Strategy, rng: Random) -> Outcome:
        table, player = self.deal(strategy, rng)
        while not table.log.ending:
            table.take_turn(player)
        return table.log

    def stage(self, start: Facts) -> ClashStage:
        return ClashStage(self.rules, start)

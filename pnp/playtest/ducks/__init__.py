"""The referee of Sitting Ducks Gallery."""

from functools import partial
from random import Random

from pnp.playtest.ducks.players import greedy_move, random_move
from pnp.playtest.ducks.rules import read_rules
from pnp.playtest.ducks.stage import DucksStage
from pnp.playtest.ducks.table import Player, Table
from pnp.playtest.facts import Facts
from pnp.playtest.reading import Reading
from pnp.playtest.referee import Outcome, Referee, Strategy

# Turns without a new low in living ducks. Only an edited deck, such as one without shots, waits
# this long; a game that is merely large is played to its end.
PATIENCE = 1000


class DucksReferee(Referee):
    unit = "turns"
    endings = ("last-flock", "shared", "stalled")
    supplies = ("ducks", "actions", "aim")

    def __init__(self, reading: Reading) -> None:
        self.rules = read_rules(reading)
        self.cards = reading.playable("actions")

    def deal(self, strategy: Strategy, rng: Random) -> tuple[Table, Player]:
        table = Table(self.rules, rng)
        table.set_up()
        return table, partial(greedy_move if strategy == "greedy" else random_move, rng)

    def play(self, strategy: Strategy, rng: Random) -> Outcome:
        table, player = self.deal(strategy, rng)
        most_shot = since = 0
        while not table.log.ending and table.log.length < since + PATIENCE:
            table.take_turn(player)
            if (shot := sum(map(len, table.shot))) > most_shot:
                most_shot, since = shot, table.log.length
        table.log.ending = table.log.ending or "stalled"
        return table.log

    def stage(self, start: Facts) -> DucksStage:
        return DucksStage(self.rules, start)

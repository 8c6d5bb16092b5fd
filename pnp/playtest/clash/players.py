"""Two simulated players. Neither looks at a hidden card."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from pnp.playtest.clash.hands import Hand, Response, responses
from pnp.playtest.clash.rules import Entity
from pnp.playtest.clash.table import Table

_Option = TypeVar("_Option")

# What the greedy player thinks things are worth, in points.
ENERGY, TOOL, SUFFERING, PORTAL = 0.4, 0.6, -1.5, 0.1
NEW_TOOL = {"punch": 2.0, "dash": 1.5, "banish": 1.0, "ward": 1.0, "cleanse": 1.0}


class RandomPlayer:
    """Takes each legal option, declining included, as often as any other."""

    def __init__(self, table: Table, rng: Random) -> None:
        self.table, self.rng = table, rng

    def roll(self) -> int:
        rules = self.table.rules
        return sum(self.rng.randint(1, rules.sides) for _ in range(rules.dice))

    def lose(self, cards: Sequence[str]) -> str:
        return self.rng.choice(cards)

    def dash(self, tools: Sequence[str], steps: int) -> str | None:
        return self._one_or_none(tools)

    def walk(self, stops: Sequence[int], steps: int) -> int:
        return self.rng.choice(stops)

    def jump(self, cells: Sequence[int]) -> int | None:
        return self._one_or_none(cells)

    def forge(self, tools: Sequence[str]) -> str | None:
        return self._one_or_none(tools)

    def respond(self, entity: Entity, ways: Sequence[Response]) -> Response | None:
        return self._one_or_none(ways)

    def land(self, cells: Sequence[int]) -> int:
        return self.rng.choice(cells)

    def keep(self, treasures: Sequence[str]) -> str:
        return self.rng.choice(treasures)

    def purify(self, hands: Sequence[Hand]) -> Hand | None:
        return self._one_or_none(hands)

    def use(self, tools: Sequence[str], last_chance: bool) -> str | None:
        return self._one_or_none(tools)

    def pass_energy(self, pairs: Sequence[tuple[Hand, Hand]]) -> tuple[Hand, Hand] | None:
        return self._one_or_none(pairs)

    def _one_or_none(self, options: Sequence[_Option]) -> _Option | None:
        return self.rng.choice([*options, None])


class GreedyPlayer(RandomPlayer):
    """Takes what promises most points this turn, and leaves ties to chance."""

    def dash(self, tools: Sequence[str], steps: int) -> str | None:
        def best(steps: int) -> float:
            stops = self.table.walks.stops(self.table.hand.cell, steps)
            return max(self._worths(stops), default=0)

        with_tool = best(steps + self.table.rules.tools[tools[0]].amount)
        return tools[0] if with_tool > best(steps) + TOOL else None

    def walk(self, stops: Sequence[int], steps: int) -> int:
        worths = self._worths(stops)
        best = max(worths)
        return self.rng.choice([c for c, worth in zip(stops, worths, strict=True) if worth == best])

    def jump(self, cells: Sequence[int]) -> int | None:
        town = self.table.rules.town
        sites = [cell for cell in range(len(town.terrain)) if self.table.terrain(cell).treasures]

        def remoteness(cell: int | None) -> int:
            distances = self.table.walks.distances(self.table.hand.cell if cell is None else cell)
            return sum(distances.get(site, len(town.terrain)) for site in sites)

        return min([None, *cells], key=remoteness)

    def forge(self, tools: Sequence[str]) -> str | None:
        best = max(tools, key=lambda tool: self._bargain(tool) + self.rng.random() / 100)
        return best if self._bargain(best) > 0 else None

    def respond(self, entity: Entity, ways: Sequence[Response]) -> Response | None:
        return max(ways, key=_gain, default=None)

    def keep(self, treasures: Sequence[str]) -> str:
        return max(treasures, key=lambda id: self.table.rules.treasures[id].points)

    def purify(self, hands: Sequence[Hand]) -> Hand | None:
        return next((hand for hand in hands if hand.team == self.table.hand.team), None)

    def use(self, tools: Sequence[str], last_chance: bool) -> str | None:
        return tools[0]

    def pass_energy(self, pairs: Sequence[tuple[Hand, Hand]]) -> tuple[Hand, Hand] | None:
        """Borrows what the entity or the shop in front of it could cost."""
        table, need = self.table, 0
        if table.facing:
            need = table.facing.threat
        elif table.terrain(table.hand.cell).forges:
            need = max((tool.cost for tool in table.rules.tools.values()), default=0)
        if len(table.hand.energy) >= need:
            return None
        return next((pair for pair in pairs if pair[1] is table.hand), None)

    def _worths(self, cells: Sequence[int]) -> list[float]:
        terrain = self.table.rules.town.terrain
        samples = {terrain[cell]: cell for cell in cells}
        worth = {id: self._worth(cell) for id, cell in samples.items()}
        return [worth[terrain[cell]] for cell in cells]

    def _worth(self, cell: int) -> float:
        table, terrain = self.table, self.table.terrain(cell)
        worth = ENERGY * terrain.energy + PORTAL * bool(table.rules.town.partners(cell))
        if terrain.treasures:
            worth += terrain.treasures * self._treasure()
        if terrain.entities:
            worth += terrain.entities * self._fight(table.hand.tools, self._purse(), terrain.bonus)
        if terrain.forges:
            purse, tools = self._purse(), table.rules.tools
            for_sale = [id for id in tools if tools[id].cost <= purse and table.tools[id]]
            worth += max([0, *map(self._bargain, for_sale)])
        return worth

    def _purse(self) -> int:
        return sum(len(hand.energy) for hand in (self.table.hand, *self.table.mates()))

    def _treasure(self) -> float:
        """The mean of those that nobody has found yet."""
        left = self.table.treasures.cards
        return sum(self.table.rules.treasures[id].points for id in left) / max(1, len(left))

    def _fight(self, tools: list[str], energy: int, bonus: int) -> float:
        rules, total = self.table.rules, 0.0
        counts = rules.counts["entities"]
        for id, entity in rules.entities.items():
            ways = responses(rules, entity, tools, energy)
            gains = [_gain(way) + bonus * bool(way.points) for way in ways]
            total += counts[id] * max(gains, default=SUFFERING)
        return total / max(1, sum(counts.values()))

    def _bargain(self, id: str) -> float:
        """A tool's worth less its price. Of those that wait for their moment, one is enough."""
        tool = self.table.rules.tools[id]
        if tool.effect == "dowse":
            return self._treasure() - ENERGY * tool.cost
        return 0 if id in self.table.hand.tools else NEW_TOOL[tool.effect] - ENERGY * tool.cost


def _gain(way: Response) -> float:
    return way.points - ENERGY * way.energy - TOOL * bool(way.tool)

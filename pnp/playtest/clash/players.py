"""Two simulated players. Neither looks at a hidden card."""

from collections.abc import Sequence
from random import Random
from typing import Any

from pnp.playtest.clash.hands import Response, responses
from pnp.playtest.clash.table import Offer, Pick, Table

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

    def pick(self, question: Pick, of: Sequence[Any]) -> Any:
        return self.rng.choice(of)

    def offer(self, question: Offer, of: Sequence[Any]) -> Any:
        return self.rng.choice([*of, None])


class GreedyPlayer(RandomPlayer):
    """Takes what promises most points this turn, and leaves ties to chance."""

    def pick(self, question: Pick, of: Sequence[Any]) -> Any:
        if question == "keep":
            return max(of, key=lambda id: self.table.rules.treasures[id].points)
        if question == "path":
            worths = self._worths(of)
            best = max(worths)
            of = [cell for cell, worth in zip(of, worths, strict=True) if worth == best]
        return self.rng.choice(of)

    def offer(self, question: Offer, of: Sequence[Any]) -> Any:
        table, hand = self.table, self.table.hand
        match question:
            case "dash":
                with_tool = self._best_stop(table.steps + table.rules.tools[of[0]].amount)
                return of[0] if with_tool > self._best_stop(table.steps) + TOOL else None
            case "jump":
                return min([None, *of], key=self._remoteness)
            case "forge":
                best = max(of, key=lambda tool: self._bargain(tool) + self.rng.random() / 100)
                return best if self._bargain(best) > 0 else None
            case "respond":
                return max(of, key=_gain, default=None)
            case "purify":
                return next((other for other in of if other.team == hand.team), None)
            case "pass":
                borrowing = (pair for pair in of if pair[1] is hand)
                return next(borrowing, None) if len(hand.energy) < self._need() else None
        return of[0]

    def _best_stop(self, steps: int) -> float:
        return max(self._worths(self.table.walks.stops(self.table.hand.cell, steps)), default=0)

    def _remoteness(self, cell: int | None) -> int:
        """From the treasures, after a jump to `cell` or none."""
        table, cells = self.table, len(self.table.rules.town.terrain)
        distances = table.walks.distances(table.hand.cell if cell is None else cell)
        return sum(distances.get(n, cells) for n in range(cells) if table.terrain(n).treasures)

    def _need(self) -> int:
        """What the entity or the shop in front of it could cost."""
        table = self.table
        if table.facing:
            return table.facing.threat
        tools = table.rules.tools.values() if table.terrain(table.hand.cell).forges else ()
        return max((tool.cost for tool in tools), default=0)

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

"""A game of DanDaDan Clash in progress: the course of a turn, and how the game ends."""

from collections.abc import Sequence
from random import Random
from typing import Literal, Protocol, TypeVar

from pnp.playtest.clash.hands import Hand, Status, responses
from pnp.playtest.clash.rules import DRAWN_DECKS, Entity, Rules, Terrain
from pnp.playtest.clash.town import walks_in
from pnp.playtest.piles import Pile
from pnp.playtest.referee import Outcome

_Option = TypeVar("_Option")
Pick = Literal["path", "land", "lose", "keep"]
# "pass" (a giver and a taker of energy) and a tool's use are offered before forging and before
# facing an entity, as "use-early", and at the end of the turn.
Offer = Literal["dash", "jump", "forge", "respond", "purify", "pass", "use-early", "use"]


class Player(Protocol):
    """Makes every choice of a turn, from the legal options."""

    def roll(self) -> int: ...

    def pick(self, question: Pick, of: Sequence[_Option]) -> _Option: ...

    def offer(self, question: Offer, of: Sequence[_Option]) -> _Option | None:
        """None declines."""


class _Won(Exception):
    """Ends the turn at once."""


class Table:
    def __init__(self, rules: Rules, rng: Random) -> None:
        self.rules, self.log = rules, Outcome()
        self.walks = walks_in(rules.town)
        self.energy, self.entities, self.treasures = (
            Pile(deck, rules.counts[deck], rng, self.log) for deck in DRAWN_DECKS
        )
        tools = rules.counts["tools"].items()
        self.tools = {id: Pile("tools", {id: count}, rng, self.log) for id, count in tools}
        self.hands = [
            Hand(seat, index % (rules.teams or len(rules.seats)), rules.start)
            for index, seat in enumerate(rules.seats)
        ]
        self.hand = self.hands[0]
        self.seals_spent = 0
        # How far the player is about to walk.
        self.steps = 0
        # The entity that the player has drawn and not yet answered.
        self.facing: Entity | None = None

    def terrain(self, cell: int) -> Terrain:
        return self.rules.terrain[self.rules.town.terrain[cell]]

    def mates(self) -> list[Hand]:
        return [h for h in self.hands if h.team == self.hand.team and h is not self.hand]

    def has_won(self, team: int) -> bool:
        return self._standing(team)[0] >= self.rules.target

    def take_turn(self, player: Player) -> None:
        self.log.length = self.seals_spent + 1
        try:
            if Status("skip") in self.hand.statuses:
                self.hand.statuses.remove(Status("skip"))
            else:
                if self._move(player):
                    self._stop(player)
                self._act_freely(player, "use")
        except _Won:
            self._finish("target", [self.hand.team])
            return
        self.hand = self.hands[(self.hands.index(self.hand) + 1) % len(self.hands)]
        if self.hand is self.hands[0]:
            self._end_round()

    def _move(self, player: Player) -> bool:
        hand, rules = self.hand, self.rules
        turbos = [c.amount for id in hand.treasures if (c := rules.treasures[id]).effect == "turbo"]
        self.steps = player.roll() + max(turbos, default=0)
        if slow := next((status for status in hand.statuses if status.token == "slow"), None):
            hand.statuses.remove(slow)
            self.steps -= slow.steps
        if (shoes := self._held("dash")) and (tool := player.offer("dash", shoes)):
            self._spend(tool)
            self.steps += rules.tools[tool].amount
        if stops := self.walks.stops(hand.cell, self.steps):
            hand.cell = player.pick("path", stops)
        return bool(stops)

    def _stop(self, player: Player) -> None:
        hand, terrain = self.hand, self.terrain(self.hand.cell)
        stop = hand.cell
        del hand.statuses[: terrain.cleanses]
        hand.energy += self.energy.deal(terrain.energy)
        for _ in range(terrain.forges):
            self._act_freely(player)
            self._forge(player)
        for _ in range(terrain.treasures):
            if (treasure := self.treasures.draw()) is not None:
                self._claim(player, treasure)
        for _ in range(terrain.entities):
            if (entity := self.entities.draw()) is not None:
                self.entities.discards.append(entity)
                self._face(player, entity, terrain.bonus)
        if hand.cell == stop and (exits := self.rules.town.partners(stop)):
            exits += [mate.cell for mate in self.mates()]
            if (cell := player.offer("jump", exits)) is not None:
                hand.cell = cell

    def _forge(self, player: Player) -> None:
        hand = self.hand
        affordable = [id for id, tool in self.rules.tools.items() if tool.cost <= len(hand.energy)]
        in_stock = [id for id in affordable if self.tools[id]]
        if in_stock != affordable:
            self.log.short.add("tools")
        if in_stock and (tool := player.offer("forge", in_stock)):
            self._pay(self.rules.tools[tool].cost)
            hand.tools += self.tools[tool].deal(1)

    def _face(self, player: Player, id: str, bonus: int) -> None:
        hand = self.hand
        self.log.used.add(f"entities/{id}")
        self.facing = entity = self.rules.entities[id]
        self._act_freely(player)
        way = player.offer("respond", responses(self.rules, entity, hand.tools, len(hand.energy)))
        self.facing = None
        if way is None:
            self._suffer(player, entity)
            return
        if way.tool:
            self._spend(way.tool)
        self._pay(way.energy)
        if way.points:
            self._score(way.points + bonus, "entities")

    def _suffer(self, player: Player, entity: Entity) -> None:
        hand = self.hand
        match entity.effect:
            case "rob":
                self._pay(min(entity.amount, len(hand.energy)))
            case "skip":
                self._afflict([Status("skip")] * entity.amount)
            case "slow":
                self._afflict([Status("slow", entity.amount)])
            case "discard":
                for _ in range(min(entity.amount, len(hand.energy) + len(hand.tools))):
                    card = player.pick("lose", hand.energy + hand.tools)
                    if card in hand.tools:
                        self._discard_tool(card)
                    else:
                        self._pay(1)
        terrain = enumerate(self.rules.town.terrain)
        if cells := [cell for cell, id in terrain if id == entity.to and cell != hand.cell]:
            hand.cell = player.pick("land", cells)

    def _afflict(self, statuses: list[Status]) -> None:
        for status in statuses:
            self.hand.statuses.append(status)
            taken = sum(other.token == status.token for h in self.hands for other in h.statuses)
            if taken >= self.rules.tokens[status.token]:
                self.log.emptied.add(status.token)
            if taken > self.rules.tokens[status.token]:
                self.log.short.add(status.token)

    def _claim(self, player: Player, id: str) -> None:
        treasure = self.rules.treasures[id]
        self.log.used.add(f"treasures/{id}")
        self.hand.treasures.append(id)
        self._score(treasure.points, "treasures")
        for _ in range(treasure.amount if treasure.effect == "purify" else 0):
            afflicted = [hand for hand in self.hands if hand.statuses]
            if afflicted and (hand := player.offer("purify", afflicted)):
                del hand.statuses[0]

    def _act_freely(self, player: Player, question: Offer = "use-early") -> None:
        hand = self.hand
        while self.rules.teams and (pairs := self._possible_passes()):
            if (pair := player.offer("pass", pairs)) is None:
                break
            pair[1].energy.append(pair[0].energy.pop())
        while hand.tools:
            usable = self._held("dowse") if self.treasures else []
            usable += self._held("cleanse") if hand.statuses else []
            if not usable or (id := player.offer(question, usable)) is None:
                break
            self._spend(id)
            if self.rules.tools[id].effect == "cleanse":
                hand.statuses.clear()
            elif seen := self.treasures.deal(min(self.rules.tools[id].amount, len(self.treasures))):
                self._keep_one(player, seen)

    def _keep_one(self, player: Player, seen: list[str]) -> None:
        kept = player.pick("keep", seen)
        seen.remove(kept)
        self.treasures.put_on_top(seen)
        if seen:
            # A look at the last cards has not emptied the deck.
            self.log.emptied.discard("treasures")
        self._claim(player, kept)

    def _possible_passes(self) -> list[tuple[Hand, Hand]]:
        pairs = [pair for mate in self.mates() for pair in ((mate, self.hand), (self.hand, mate))]
        return [pair for pair in pairs if pair[0].energy]

    def _held(self, effect: str) -> list[str]:
        tools = self.rules.tools
        return [id for id in dict.fromkeys(self.hand.tools) if tools[id].effect == effect]

    def _spend(self, tool: str) -> None:
        self.log.used.add(f"tools/{tool}")
        self._discard_tool(tool)

    def _discard_tool(self, tool: str) -> None:
        self.hand.tools.remove(tool)
        self.tools[tool].discards.append(tool)

    def _pay(self, energy: int) -> None:
        for _ in range(energy):
            self.energy.discards.append(self.hand.energy.pop())

    def _score(self, points: int, deck: str) -> None:
        self.hand.score += points
        self.log.points[deck] = self.log.points.get(deck, 0) + points
        if not self.rules.finish_round and self.has_won(self.hand.team):
            raise _Won

    def _standing(self, team: int) -> tuple[int, int]:
        """Points, then the part of them that came from treasures."""
        hands = [hand for hand in self.hands if hand.team == team]
        found = [self.rules.treasures[id].points for hand in hands for id in hand.treasures]
        return sum(hand.score for hand in hands), sum(found)

    def _end_round(self) -> None:
        self.seals_spent += 1
        if self.seals_spent < self.rules.seals and not self.rules.finish_round:
            return
        standings = {hand.team: self._standing(hand.team) for hand in self.hands}
        best = max(standings.values())
        leaders = [team for team, standing in standings.items() if standing == best]
        if best[0] >= self.rules.target:
            self._finish("target", leaders)
        elif self.seals_spent >= self.rules.seals:
            self._finish("seals", leaders if len(standings) > 1 else [])

    def _finish(self, ending: str, teams: list[int]) -> None:
        self.log.ending = "shared" if len(teams) > 1 else ending
        self.log.winners = tuple(n for n, hand in enumerate(self.hands) if hand.team in teams)

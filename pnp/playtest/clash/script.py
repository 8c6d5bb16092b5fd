"""A player who does just what one step of a worked example says."""

from collections.abc import Collection, Sequence

from pnp.playtest.clash.hands import Hand, Response
from pnp.playtest.clash.rules import Entity
from pnp.playtest.clash.table import Table
from pnp.playtest.facts import Facts

# The keys that answer the referee's questions.
ANSWERS = (
    *("dash", "path", "draw", "jump", "forge", "respond", "lose"),
    *("land", "use", "keep", "purify", "borrow", "give"),
)
KEYS = ("player", "roll", "dice", *ANSWERS)


class Script:
    def __init__(self, table: Table, move: Facts) -> None:
        self._table, self._move = table, move
        rules = table.rules
        self._labels = rules.town.labels
        for cell in move.raw_words("path"):
            if cell not in self._labels:
                raise move.error("clash_off-map", "path", cell=cell)
        choices: dict[str, Collection[str]] = {
            **dict.fromkeys(("dash", "forge", "use"), rules.tools),
            **dict.fromkeys(("path", "jump", "land"), self._labels),
            **dict.fromkeys(("purify", "borrow", "give"), rules.seats),
            "respond": ["pay", "suffer", *rules.tools],
            "lose": [*rules.counts["energy"], *rules.tools],
            "keep": rules.treasures,
            "draw": [*rules.entities, *rules.treasures],
        }
        self.answers = {key: move.words(key, choices[key]) for key in ANSWERS}
        self._has_rolled = False

    def finish(self) -> None:
        """Whatever is left over was never allowed."""
        if not self._has_rolled and ("roll" in self._move or "dice" in self._move):
            raise self._move.error("clash_skipped", "roll")
        for key, left in self.answers.items():
            if left:
                raise self._move.error("clash_unasked", key, key=key, answer=left[0])

    def roll(self) -> int:
        rules, move = self._table.rules, self._move
        self._has_rolled = True
        total, dice = move.number("roll"), move.numbers("dice")
        if not rules.dice <= total <= rules.dice * rules.sides:
            raise move.error("clash_roll", "roll", dice=rules.dice, total=total)
        fair = len(dice) == rules.dice and all(1 <= die <= rules.sides for die in dice)
        if "dice" in move and not (fair and sum(dice) == total):
            raise move.error("clash_dice", "dice", dice=rules.dice, total=total)
        return total

    def walk(self, stops: Sequence[int], steps: int) -> int:
        path, self.answers["path"] = self.answers["path"], []
        if len(path) != steps:
            raise self._move.error("clash_steps", "path", steps=steps, taken=len(path))
        cells = [self._table.hand.cell]
        for label in path:
            cell, last = self._labels.index(label), self._labels[cells[-1]]
            if cell not in self._table.rules.town.neighbours[cells[-1]]:
                raise self._move.error("clash_apart", "path", cell=label, last=last)
            if cell in cells:
                raise self._move.error("clash_twice", "path", cell=label)
            cells.append(cell)
        return cells[-1]

    def dash(self, tools: Sequence[str], steps: int) -> str | None:
        return self._answer("dash", tools)

    def jump(self, cells: Sequence[int]) -> int | None:
        label = self._answer("jump", [self._labels[cell] for cell in cells])
        return None if label is None else self._labels.index(label)

    def forge(self, tools: Sequence[str]) -> str | None:
        return self._answer("forge", tools)

    def respond(self, entity: Entity, ways: Sequence[Response]) -> Response | None:
        by_name = {way.tool or "pay": way for way in ways}
        return by_name.get(self._answer("respond", [*by_name, "suffer"]) or "suffer")

    def lose(self, cards: Sequence[str]) -> str:
        return self._needed("lose", cards)

    def land(self, cells: Sequence[int]) -> int:
        return self._labels.index(self._needed("land", [self._labels[cell] for cell in cells]))

    def keep(self, treasures: Sequence[str]) -> str:
        return self._needed("keep", treasures)

    def purify(self, hands: Sequence[Hand]) -> Hand | None:
        by_seat = {hand.seat: hand for hand in hands}
        return by_seat.get(self._answer("purify", by_seat) or "")

    def use(self, tools: Sequence[str], last_chance: bool) -> str | None:
        return self._answer("use", tools) if last_chance else None

    def pass_energy(self, pairs: Sequence[tuple[Hand, Hand]]) -> tuple[Hand, Hand] | None:
        for giver, taker in pairs:
            key, mate = ("give", taker) if giver is self._table.hand else ("borrow", giver)
            if mate.seat in self.answers[key]:
                self.answers[key].remove(mate.seat)
                return giver, taker
        return None

    def _answer(self, key: str, options: Collection[str]) -> str | None:
        if not self.answers[key]:
            return None
        answer = self.answers[key].pop(0)
        if answer not in options:
            allowed = dict.fromkeys(options)
            raise self._move.error("clash_answer", key, key=key, answer=answer, options=allowed)
        return answer

    def _needed(self, key: str, options: Sequence[str]) -> str:
        answer = self._answer(key, options)
        if answer is None and len(allowed := dict.fromkeys(options)) > 1:
            raise self._move.error("clash_unanswered", key, key=key, options=allowed)
        return answer or options[0]

"""A player who does just what one step of a worked example says."""

from collections.abc import Collection, Sequence
from typing import Any

from pnp.playtest.clash.hands import Hand, Response
from pnp.playtest.clash.table import Pick, Table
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
        for cell in map(str, move.listed("path")):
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

    def pick(self, question: Pick, of: Sequence[Any]) -> Any:
        if question == "path":
            return self._walk(self._table.steps)
        named = self._named(of)
        if not self.answers[question] and len(named) > 1:
            raise self._move.error("clash_unanswered", question, key=question, options=list(named))
        return self.offer(question, of) if self.answers[question] else of[0]

    def offer(self, question: str, of: Sequence[Any]) -> Any:
        if question == "pass":
            return self._pass_energy(of)
        # An example's tools are used at the end of the turn, so "use-early" has no answers.
        if not self.answers.get(question):
            return None
        answer, named = self.answers[question].pop(0), self._named(of)
        if question == "respond":
            named.setdefault("suffer", None)
        if answer not in named:
            raise self._move.error(
                "clash_answer", question, key=question, answer=answer, options=list(named)
            )
        return named[answer]

    def _named(self, options: Sequence[Any]) -> dict[str, Any]:
        """By the words that an example has for them."""

        def name(option: Hand | Response | int | str) -> str:
            if isinstance(option, Response):
                return option.tool or "pay"
            if isinstance(option, Hand):
                return option.seat
            return self._labels[option] if isinstance(option, int) else option

        return {name(option): option for option in options}

    def _walk(self, steps: int) -> int:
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

    def _pass_energy(self, pairs: Sequence[tuple[Hand, Hand]]) -> tuple[Hand, Hand] | None:
        for giver, taker in pairs:
            key, mate = ("give", taker) if giver is self._table.hand else ("borrow", giver)
            if mate.seat in self.answers[key]:
                self.answers[key].remove(mate.seat)
                return giver, taker
        return None

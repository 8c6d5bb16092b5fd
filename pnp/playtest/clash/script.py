"""A player who does just what one step of a worked example says."""

from collections.abc import Collection, Sequence

from pnp.playtest.clash.hands import Hand, Response
from pnp.playtest.clash.rules import Entity
from pnp.playtest.clash.table import Table
from pnp.playtest.facts import Facts

# The keys that answer a question, and why the referee may never ask it.
UNASKED = {
    "dash": "the player has no such tool",
    "path": "the pawn does not move this turn",
    "draw": "no such card is drawn there",
    "jump": "the pawn did not stop on a portal",
    "forge": "nothing can be forged there, or not with that energy",
    "respond": "there is no entity to face",
    "lose": "nothing takes a card from the hand",
    "land": "nothing sends the pawn away",
    "use": "the player has no such tool, or it would do nothing",
    "keep": "no treasures are looked at",
    "purify": "nothing lets a status be cleared",
    "borrow": "no team-mate has that energy",
    "give": "there is no such energy or team-mate",
}
KEYS = ("player", "roll", "dice", *UNASKED)


class Script:
    def __init__(self, table: Table, move: Facts) -> None:
        self._table, self._move = table, move
        rules = table.rules
        self._labels = rules.town.labels
        for cell in move.raw_words("path"):
            if cell not in self._labels:
                raise move.illegal(f"{cell} is not on the map", "path")
        choices: dict[str, Collection[str]] = {
            **dict.fromkeys(("dash", "forge", "use"), rules.tools),
            **dict.fromkeys(("path", "jump", "land"), self._labels),
            **dict.fromkeys(("purify", "borrow", "give"), rules.seats),
            "respond": ["pay", "suffer", *rules.tools],
            "lose": [*rules.counts["energy"], *rules.tools],
            "keep": rules.treasures,
            "draw": [*rules.entities, *rules.treasures],
        }
        self.answers = {key: move.words(key, choices[key]) for key in UNASKED}
        self._has_rolled = False

    def finish(self) -> None:
        """Whatever is left over was never allowed."""
        if not self._has_rolled and ("roll" in self._move or "dice" in self._move):
            raise self._move.illegal("this turn is skipped, so there is no roll", "roll")
        for key, left in self.answers.items():
            if left:
                raise self._move.illegal(f"'{key}: {left[0]}' is not allowed: {UNASKED[key]}", key)

    def roll(self) -> int:
        rules, move = self._table.rules, self._move
        self._has_rolled = True
        total, dice = move.number("roll"), move.numbers("dice")
        if not rules.dice <= total <= rules.dice * rules.sides:
            raise move.illegal(f"{rules.dice} dice cannot roll {total}", "roll")
        fair = len(dice) == rules.dice and all(1 <= die <= rules.sides for die in dice)
        if "dice" in move and not (fair and sum(dice) == total):
            raise move.illegal(f"these are not {rules.dice} dice that add up to {total}", "dice")
        return total

    def walk(self, stops: Sequence[int], steps: int) -> int:
        path, self.answers["path"] = self.answers["path"], []
        if len(path) != steps:
            raise self._move.illegal(f"the move is exactly {steps} steps, not {len(path)}", "path")
        cells = [self._table.hand.cell]
        for label in path:
            cell = self._labels.index(label)
            if cell not in self._table.rules.town.neighbours[cells[-1]]:
                raise self._move.illegal(
                    f"{label} is not next to {self._labels[cells[-1]]}", "path"
                )
            if cell in cells:
                raise self._move.illegal(f"the pawn is on {label} twice", "path")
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
            hint = f"The rules allow: {', '.join(dict.fromkeys(options))}."
            raise self._move.illegal(f"'{key}: {answer}' is not allowed here", key, hint)
        return answer

    def _needed(self, key: str, options: Sequence[str]) -> str:
        answer = self._answer(key, options)
        if answer is None and len(set(options)) > 1:
            hint = f"Add '{key}' with one of: {', '.join(dict.fromkeys(options))}."
            raise self._move.illegal(f"'{key}' is missing", key, hint)
        return answer or options[0]

"""Taking a referee's figures from the model, with every problem at its place."""

from collections.abc import Collection, Iterator, Mapping
from typing import NoReturn

from pnp.diagnostics import Diagnostic, PnpError, Span, error, suggest
from pnp.model.game import Board, Card, Fields
from pnp.model.setup import Setup, plain

# Beyond any table game, and low enough that no figure can stall a playtest.
MAX_FIGURE = 1000


class Reading:
    """A missing deck or board raises. A card that cannot be played goes to `problems`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.problems: list[Diagnostic] = []

    def refuse(self, need: str, hint: str, span: Span | None = None) -> NoReturn:
        game = self.setup.game
        place = span or (game.referee.span if game.referee else game.span)
        raise PnpError(error("referee-needs", f"The referee needs {need}.", place, hint))

    def seats(self) -> tuple[str, ...]:
        setup = self.setup
        if setup.players is None or len(setup.seats) < setup.players:
            self.refuse("a seat for every player", "Give the game 'players' and enough 'seats'.")
        return tuple(seat.id for seat in setup.seats)

    def value(self, name: str, default: int | None = None, *, least: int = 0) -> int:
        figure = self.setup.values.get(name, default)
        if figure is None:
            self.refuse(f"the value '{name}'", f"Add '{name}' to 'values'.")
        if figure != int(figure) or not least <= figure <= MAX_FIGURE:
            table = self.setup.game.values.get(name)
            need = f"'{name}' to be a whole number from {least} to {MAX_FIGURE}, not {figure}"
            self.refuse(need, "Change the value.", table and table.span)
        return int(figure)

    def tokens(self, id: str) -> int:
        if id not in self.setup.token_counts:
            self.refuse(f"the token '{id}'", "Keep that id; its name is yours to change.")
        return self.setup.token_counts[id]

    def board(self, kind: str) -> Board:
        for board in self.setup.boards.values():
            if board.kind == kind:
                return board
        self.refuse(f"a board with '{kind}'", "Add one to 'boards'.")

    def cards(self, deck: str) -> Iterator[tuple["Entry", int]]:
        """The deck's cards that are in this setup, each with its number of copies."""
        if deck not in self.setup.decks:
            self.refuse(f"the deck '{deck}'", "Keep that id; its name is yours to change.")
        for card in self.setup.decks[deck].cards.values():
            if count := self.setup.card_counts[deck][card.id]:
                yield self._entry(deck, card), count

    def no_effects_outside(self, *decks: str) -> None:
        """An effect in any other deck would never be played, and the results would mislead."""
        for deck in [deck for deck in self.setup.decks if deck not in decks]:
            for entry, _ in self.cards(deck):
                if "effect" in entry.fields:
                    hint = f"The referee plays the effects of these decks: {', '.join(decks)}."
                    entry.unknown_effect(hint)

    def _entry(self, deck: str, card: Card) -> "Entry":
        return Entry(self, card.id, f"Card '{deck}/{card.id}'", card.fields, card.span, card.group)


class Entry:
    """A card or a terrain. After a problem `ok` is false, and its figures are placeholders."""

    def __init__(
        self,
        reading: Reading,
        id: str,
        label: str,
        fields: Fields,
        span: Span,
        group: str | None = None,
    ) -> None:
        self.id, self.fields, self.group = id, fields, group
        self.ok = True
        self._reading, self._label, self._span = reading, label, span

    def effect(self, known: Collection[str]) -> str:
        effect = str(plain(self.fields.get("effect", "")))
        if effect in known:
            return effect
        self.unknown_effect(str(suggest(effect, known)) + " See docs/playtest.md.")
        return ""

    def unknown_effect(self, hint: str) -> None:
        if "effect" in self.fields:
            fault = f"has the effect '{plain(self.fields['effect'])}', unknown to the referee"
        else:
            fault = "has no 'effect', so the referee cannot play it"
        self.fail("unknown-effect", fault, "effect", hint)

    def number(self, key: str, default: int | None = None, *, least: int = 0) -> int:
        value = plain(self.fields.get(key, default))
        if type(value) is int and least <= value <= MAX_FIGURE:
            return value
        fault = f"needs '{key}' to be a whole number from {least} to {MAX_FIGURE}"
        self.fail("referee-field", fault, key, f"Write it like this: '{key}: {max(least, 1)}'.")
        return least

    def word(self, key: str, choices: Collection[str], *, needed: bool = True) -> str:
        if key not in self.fields and not needed:
            return ""
        word = str(plain(self.fields.get(key, "")))
        if word not in choices:
            fault = f"cannot have '{key}: {word}'" if word else f"needs '{key}'"
            self.fail("referee-field", fault, key, suggest(word, choices))
        return word

    def flag(self, key: str) -> bool:
        value = plain(self.fields.get(key, False))
        if not isinstance(value, bool):
            fault = f"cannot have '{key}: {value}'"
            self.fail("referee-field", fault, key, "Write true or false.")
        return value is True

    def fail(self, code: str, fault: str, key: str, hint: str) -> None:
        self.ok = False
        span = getattr(self.fields.get(key), "span", self._span)
        self._reading.problems.append(error(code, f"{self._label} {fault}.", span, hint))


def qualified(deck: str, cards: Mapping[str, object]) -> tuple[str, ...]:
    return tuple(f"{deck}/{card}" for card in cards)

"""Taking a referee's figures from the model, with every problem at its place."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from pnp.diagnostics import Diagnostic, PnpError, Span, error, suggest
from pnp.messages import Message, message
from pnp.model.game import Board, Fields
from pnp.model.setup import Setup, plain

# Beyond any table game, and low enough that no figure can stall a playtest.
MAX_FIGURE = 1000
_Card = TypeVar("_Card")


class Reading:
    """A missing deck or board raises. A card that cannot be played goes to `problems`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.problems: list[Diagnostic] = []
        # Copies by deck and card, of what `deck` has read.
        self.counts: dict[str, dict[str, int]] = {}

    def error(self, id: str, /, span: Span | None = None, **arguments: Any) -> PnpError:
        game = self.setup.game
        return PnpError(error(id, span or (game.referee or game).span, **arguments))

    def seats(self) -> tuple[str, ...]:
        setup = self.setup
        if setup.players is None or len(setup.seats) < setup.players:
            raise self.error("referee-needs_seats")
        return tuple(seat.id for seat in setup.seats)

    def value(self, name: str, default: int | None = None, *, least: int = 0) -> int:
        figure = self.setup.values.get(name, default)
        if figure is None:
            raise self.error("referee-needs_value", name=name)
        if figure != int(figure) or not least <= figure <= MAX_FIGURE:
            table = self.setup.game.values.get(name)
            span, value = table and table.span, str(figure)
            raise self.error(
                "referee-needs_number", span, name=name, least=least, most=MAX_FIGURE, value=value
            )
        return int(figure)

    def tokens(self, id: str) -> int:
        if id not in self.setup.token_counts:
            raise self.error("referee-needs_token", name=id)
        return self.setup.token_counts[id]

    def board(self, kind: str) -> Board:
        for board in self.setup.boards.values():
            if board.kind == kind:
                return board
        raise self.error("referee-needs_board", key=kind)

    def cards(self, deck: str) -> Iterator[tuple["Entry", int]]:
        """The deck's cards that are in this setup, each with its number of copies."""
        if deck not in self.setup.decks:
            raise self.error("referee-needs_deck", name=deck)
        for card in self.setup.decks[deck].cards.values():
            if count := self.setup.card_counts[deck][card.id]:
                what = message("referee_card", deck=deck, card=card.id)
                yield Entry(self.problems, card.id, what, card.fields, card.span, card.group), count

    def deck(self, id: str, read: Callable[["Entry"], _Card]) -> dict[str, _Card]:
        """The cards that can be played, as `read` takes them."""
        found = [(entry, count, read(entry)) for entry, count in self.cards(id)]
        self.counts[id] = {entry.id: count for entry, count, _ in found if entry.ok}
        return {entry.id: card for entry, _, card in found if entry.ok}

    def playable(self, *decks: str) -> tuple[str, ...]:
        return tuple(f"{deck}/{card}" for deck in decks for card in self.counts[deck])

    def no_effects_outside(self, *decks: str) -> None:
        """An effect in any other deck would never be played, and the results would mislead."""
        for deck in [deck for deck in self.setup.decks if deck not in decks]:
            for entry, _ in self.cards(deck):
                if "effect" in entry.fields:
                    entry.unknown_effect(message("hint_effect-decks", decks=decks))


@dataclass
class Entry:
    """A card or a terrain. After a problem `ok` is false, and its figures are placeholders."""

    problems: list[Diagnostic]
    id: str
    what: Message
    fields: Fields
    span: Span
    group: str | None = None
    ok: bool = True

    def effect(self, known: Collection[str]) -> str:
        effect = str(plain(self.fields.get("effect", "")))
        if effect in known:
            return effect
        self.unknown_effect(message("hint_effects", suggestion=suggest(effect, known)))
        return ""

    def unknown_effect(self, hint: Message) -> None:
        id = "unknown-effect" if "effect" in self.fields else "unknown-effect_missing"
        self.fail(id, "effect", hint, effect=str(plain(self.fields.get("effect"))))

    def number(self, key: str, default: int | None = None, *, least: int = 0) -> int:
        value = plain(self.fields.get(key, default))
        if type(value) is int and least <= value <= MAX_FIGURE:
            return value
        self.fail("referee-field_number", key, least=least, most=MAX_FIGURE, example=max(least, 1))
        return least

    def word(self, key: str, choices: Collection[str], *, needed: bool = True) -> str:
        if key not in self.fields and not needed:
            return ""
        word = str(plain(self.fields.get(key, "")))
        if word not in choices:
            id = "referee-field_value" if word else "referee-field_missing"
            self.fail(id, key, suggest(word, choices), value=word)
        return word

    def flag(self, key: str) -> bool:
        value = plain(self.fields.get(key, False))
        if not isinstance(value, bool):
            self.fail("referee-field_value", key, value=str(value))
        return value is True

    def fail(self, id: str, key: str, hint: Message | None = None, **arguments: Any) -> None:
        self.ok = False
        span = getattr(self.fields.get(key), "span", self.span)
        self.problems.append(error(id, span, hint, what=self.what, key=key, **arguments))

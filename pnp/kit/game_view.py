"""The resolved game in one language, as the nested names that texts and templates use."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from pnp.diagnostics import Diagnostic
from pnp.kit.board_cells import geometry, is_plain
from pnp.kit.designs import Designs
from pnp.kit.pieces import Design, Phrase
from pnp.kit.views import Later, View, hide, overlay
from pnp.kit.wording import Wording
from pnp.model.game import (
    Board,
    Deck,
    Fields,
    Game,
    Reference,
    Size,
    Term,
    Text,
    Token,
    Value,
    Word,
)
from pnp.model.ids import slug
from pnp.model.labels import bundled_labels
from pnp.model.passages import marks
from pnp.model.setup import Setup, player_counts, resolve
from pnp.model.tables import Table, range_text

# A figure, as it is worked out at any player count.
_Figure = Callable[[Setup], float]


class GameViews:
    """A kit's own view of the game, and those that it quotes: other languages and variants."""

    def __init__(self, game: Game, report: list[Diagnostic]) -> None:
        self.game, self.report = game, report
        self._setups: dict[tuple[int | None, str | None], Setup] = {}
        self._made: dict[tuple[int | None, str | None, str, str | None], GameView] = {}

    def setup(self, players: int | None, variant: str | None) -> Setup:
        if (players, variant) not in self._setups:
            self._setups[players, variant] = resolve(self.game, players, variant)
        return self._setups[players, variant]

    def of(self, setup: Setup, language: str, second: str | None = None) -> "GameView":
        self._setups.setdefault((setup.players, setup.variant_id), setup)
        key = (setup.players, setup.variant_id, language, second)
        if key not in self._made:
            self._made[key] = GameView(self, setup, language, second)
        return self._made[key]


class GameView:
    def __init__(self, others: GameViews, setup: Setup, language: str, second: str | None) -> None:
        self.others, self.setup, self.language = others, setup, language
        self.game = game = setup.game
        self.twin = others.of(setup, second) if second else None
        self.names = View()
        self.wording = Wording(setup, language, self.names, others.report)
        self.designs = Designs(self.wording, self.view)
        self._cards: dict[tuple[str, str, str | None], View] = {}
        # Each front is one design, whether a sheet or a booklet asks for it.
        self._fronts: dict[tuple[str | None, str, str | None], Design] = {}
        self._token_backs: dict[tuple[str, str | None], Design] = {}
        self._card_names: dict[str, set[str]] = {}
        counts = setup.variant.players if setup.variant else game.players
        minutes = game.about.get("minutes")
        about = self.view({**game.about, **({"minutes": _dashed(minutes.text)} if minutes else {})})
        self.names.entries = {
            "language": language,
            "about": about,
            "game": self.view(
                {"name": game.name},
                {"players": lambda at: at.players or 0} if setup.players else {},
                id=game.id,
                about=about,
                player_range=counts and _dashed(range_text(counts)),
                variant=setup.variant_id,
            ),
            "values": self.view({}, {name: partial(_value, name) for name in setup.values}),
            "terms": self.view(game.terms),
            "labels": Later(self._labels),
            "seats": _each(game.seats, self._seat),
            "supplies": _each(game.supplies, self._supply),
            "decks": _each(setup.decks, self._deck),
            "tokens": _each(setup.tokens, self.token),
            "boards": _each(setup.boards, self.board),
            **self._aid_sections(),
            "variants": _each(game.variants, self._variant),
            "errata": _each(game.errata, self._erratum),
            "examples": _each(game.examples, self._example),
        }

    def view(self, fields: Fields, by_count: Mapping[str, _Figure] = {}, /, **derived: Any) -> View:
        """Written fields hide derived ones, and a derived None is left out."""
        # Held back until they are read, so that a trace can tell that they were not.
        for key, figure in by_count.items():
            derived[key] = Later(figure, self.setup)
        view = View({key: value for key, value in derived.items() if value is not None}, fields)
        view.optional = derived.keys()
        for key, value in fields.items():
            view.entries[key] = Later(self.finished, value, view)
        hide(view, derived)
        if self.setup.players:
            view.by_count = {
                key: partial(self._at_each_count, figure)
                for key, figure in by_count.items()
                if key not in fields
            }
        return view

    def _at_each_count(self, figure: _Figure) -> dict[int, float]:
        variant = self.setup.variant_id
        counts = player_counts(self.game, variant)
        return {n: figure(self.others.setup(n, variant)) for n in counts if n}

    def _in_play(self, view: View, seat: str | None = None) -> View:
        """A piece's text serves only the counts that use the piece."""
        first = list(self.game.seats).index(seat) + 1 if seat else 1
        if copies := view.by_count.get("count"):
            view.serves = lambda: [n for n, count in copies().items() if count and n >= first]
        return view

    def finished(self, value: Value, owner: View) -> Any:
        if isinstance(value, Text):
            return self.wording.phrase(value, owner)
        if isinstance(value, Word):
            return Phrase(*value)
        if isinstance(value, Table):
            return value.at(self.setup.values, self.setup.column)
        if isinstance(value, Term):
            return self.names["terms"][value.id]
        if isinstance(value, Reference):
            if value.card not in self.setup.decks[value.deck].cards:
                return Phrase(value.card, value.span)
            return self.card(value.deck, value.card)
        if isinstance(value, list):
            items = [(item, self.finished(item, owner)) for item in value]
            # An item that is wholly for other variants leaves no empty place.
            return [
                done
                for item, done in items
                if done or not (type(item) is Text and marks(item.source))
            ]
        if isinstance(value, dict):
            return View({key: Later(self.finished, item, owner) for key, item in value.items()})
        return value

    def card(self, deck_id: str, id: str, seat: str | None = None) -> View:
        if (deck_id, id, seat) in self._cards:
            return self._cards[deck_id, id, seat]
        deck, deck_view = self.setup.decks[deck_id], self.names["decks"][deck_id]
        card = deck.cards[id]
        if deck.per_seat and seat is None and self.setup.seats:
            return self.card(deck_id, id, self.setup.seats[0].id)
        view = self._cards[deck_id, id, seat] = self.view(
            card.fields,
            {
                "count": lambda at: at.card_counts[deck_id][id],
                "extra": lambda at: at.card_extras[deck_id][id],
            },
            id=id,
            deck=deck_view,
            group=card.group and Later(lambda: deck_view["groups"][card.group]),
            seat=seat and self.names["seats"][seat],
            names=Later(self._names, lambda other: other.card(deck_id, id, seat)),
            front=Later(self.front, deck_id, id, seat),
            back=card.back and Later(self.designs.back, deck, card),
        )
        if deck_id not in self._card_names:
            written = (each.fields for each in deck.cards.values())
            self._card_names[deck_id] = {*view.optional}.union(*written)
        view.optional = self._card_names[deck_id]
        self._in_play(view, seat)
        if card.words:
            owner = overlay(view, self.view(card.words))
            owner.written, owner.optional = {**card.fields, **card.words}, view.optional
            owner.by_count = {k: v for k, v in view.by_count.items() if k not in card.words}
            owner.serves = view.serves
            view.entries |= {k: Later(self.finished, v, owner) for k, v in card.fields.items()}
        return view

    def front(self, deck_id: str | None, id: str, seat: str | None) -> Design:
        """That of a card, or without a deck that of a token."""
        key = (deck_id, id, seat)
        if key not in self._fronts:
            if deck_id is None:
                design = self.designs.token(self.setup.tokens[id], self.token(id, seat))
            else:
                deck = self.setup.decks[deck_id]
                design = self.designs.card(deck, deck.cards[id], self._card_data(deck, id, seat))
            self._fronts[key] = design
        return self._fronts[key]

    def _card_data(self, deck: Deck, id: str, seat: str | None) -> View:
        second = Later(self.twin._card_data, deck, id, seat) if self.twin else None
        return self.designs.card_data(deck, deck.cards[id], self.card(deck.id, id, seat), second)

    def board_front(self, board: Board, compact_cell: Size | None) -> Design:
        view = self.board(board.id, compact_cell)
        return self.designs.board(board, view, compact_cell or board.cell)

    def token_back(self, id: str, seat: str | None) -> Design | None:
        token = self.setup.tokens[id]
        if token.back is not None and (id, seat) not in self._token_backs:
            shown = {"name", "text", "art"}
            own = shown if shown & token.back.keys() else ()
            fields = {key: token.fields[key] for key in token.fields if key not in own}
            token = token._replace(fields={**fields, **(token.back or {})})
            view = self._token(token, seat)
            self._token_backs[id, seat] = self.designs.token(token, view, is_back=True)
        return self._token_backs.get((id, seat))

    def token(self, id: str, seat: str | None = None) -> View:
        return self._token(self.setup.tokens[id], seat)

    def _token(self, token: Token, seat: str | None) -> View:
        id = token.id
        seats: list[str | None] = [s.id for s in self.setup.seats] if token.per_seat else []
        seat = seat or next(iter(seats), None)
        look = self.game.seats[seat].fields if seat else {}
        view = self.view(
            {key: look[key] for key in ("color", "art") if key in look} | dict(token.fields),
            {"count": lambda at: at.token_counts[id], "extra": lambda at: at.token_extras[id]},
            id=id,
            shape=token.shape,
            deck=None,
            seat=seat and self.names["seats"][seat],
            names=Later(self._names, lambda other: other.token(id, seat)),
            front=Later(self.front, None, id, seat),
            copies=Later(lambda: [self.front(None, id, s) for s in seats or [seat]]),
            **({} if token.back is None else {"back": Later(self.token_back, id, seat)}),
        )
        return self._in_play(view, seat)

    def _aid_sections(self) -> dict[str, View]:
        """Only those that the game has, so that in other games the names stay free."""
        sections: dict[str, View] = {}
        for key, aid in self.setup.aids.items():
            sections.setdefault(aid.section, View()).entries[aid.id] = Later(self.aid, key)
        return sections

    def aid(self, key: str, seat: str | None = None) -> View:
        aid = self.setup.aids[key]
        seat = seat or (self.setup.seats[0].id if aid.per_seat and self.setup.seats else None)
        look = self.game.seats[seat].fields if seat else {}
        # A pad's columns go by the count, yet one booklet shows it at every count.
        pictured = self._elsewhere(10**6, self.setup.variant_id) if aid.kind == "pad" else self
        view = self.view(
            {name: look[name] for name in ("color",) if name in look} | dict(aid.fields),
            {"count": lambda at: at.aid_counts[key], "extra": lambda at: at.aid_extras[key]},
            id=aid.id,
            deck=None,
            shape=None,
            seat=seat and self.names["seats"][seat],
            names=Later(self._names, lambda other: other.aid(key, seat)),
            front=Later(pictured.aid_front, key, seat),
        )
        return self._in_play(view, seat)

    def aid_front(self, key: str, seat: str | None) -> Design:
        from pnp.kit.aids import aid_design

        if (None, key, seat) not in self._fronts:
            aid, view = self.setup.aids[key], self.aid(key, seat)
            self._fronts[None, key, seat] = aid_design(self.designs, self.wording, aid, view)
        return self._fronts[None, key, seat]

    def board(self, id: str, compact_cell: Size | None = None) -> View:
        board, decks = self.setup.boards[id], self.names["decks"]
        counts = Counter(terrain for row in board.grid for terrain in row)
        counts.update(each.terrain for each in board.places.values())
        counts.update(each.terrain for each in board.routes)
        terrain = {}
        for key, entry in board.terrain.items():
            figures = {deck: partial(Setup.figure, table=n) for deck, n in entry.draws.items()}
            draws = self.view({}, figures)
            terrain[key] = self.view(entry.fields, id=key, count=counts[key], draws=draws)
            if not is_plain(board) and "slug" not in entry.fields:
                # Untranslated, so that Water is blue in every language.
                terrain[key].entries["slug"] = slug(entry.fields["name"].source)
        return self.view(
            board.fields,
            id=id,
            kind=board.kind,
            deck=None,
            shape="hex" if board.shape == "hex" else None,
            compact=compact_cell is not None,
            terrain=terrain,
            holds=board.holds and decks[board.holds],
            front=Later(self.board_front, board, compact_cell),
            **geometry(board, compact_cell or board.cell, terrain, self.wording, self.view),
        )

    def _names(self, piece_in: Callable[["GameView"], View]) -> View:
        in_language = partial(self.others.of, self.setup)
        return _each(self.game.languages, lambda tag: piece_in(in_language(tag)).get("name"))

    def _labels(self) -> View:
        names = [key[1] for key, text in bundled_labels()["en"].items() if "{" not in text.source]
        return _each(names, lambda name: self.wording.label(name, {}))

    def _seat(self, id: str) -> View:
        return self.view(self.game.seats[id].fields, id=id, index=list(self.game.seats).index(id))

    def _supply(self, id: str) -> View:
        supply = self.game.supplies[id]
        by_count = {"count": partial(Setup.figure, table=supply.count)} if supply.count else {}
        return self._in_play(self.view(supply.fields, by_count, id=id))

    def _deck(self, id: str) -> View:
        deck = self.setup.decks[id]

        def group(group_id: str) -> View:
            members = [card.id for card in deck.cards.values() if card.group == group_id]
            return self.view(
                deck.groups[group_id].fields,
                {"count": lambda at: sum(at.card_counts[id][card] for card in members)},
                id=group_id,
                index=list(deck.groups).index(group_id),
                cards=_each(members, partial(self.card, id)),
            )

        backed = next((card for card in deck.cards.values() if card.back), None)
        return self.view(
            {"name": deck.name},
            {"count": lambda at: sum(at.card_counts[id].values())},
            id=id,
            index=list(self.setup.decks).index(id),
            field_ids=list(deck.shown_fields),
            cards=_each(deck.cards, partial(self.card, id)),
            groups=_each(deck.groups, group),
            back=backed and Later(self.designs.back, deck, backed),
            **({} if deck.picture_bleed is None else {"picture_bleed": deck.picture_bleed}),
            **deck.size._asdict(),
            **({"shape": deck.shape} if deck.shape else {}),
        )

    def _elsewhere(self, players: int | None, variant: str | None) -> "GameView":
        """The view of another variant, at the player count nearest to `players`."""
        counts = player_counts(self.game, variant)
        nearest = min(counts, key=lambda count: abs((count or 0) - (players or 0)))
        return self.others.of(self.others.setup(nearest, variant), self.language)

    def _variant(self, id: str) -> View:
        variant, other = self.game.variants[id], self._elsewhere(self.setup.players, id)
        return other.view(
            variant.fields,
            id=id,
            players=variant.players and _dashed(range_text(variant.players)),
            **{key: other.names[key] for key in ("values", "decks", "tokens", "boards")},
            **other._aid_sections(),
        )

    def _erratum(self, id: str) -> View:
        erratum = self.game.errata[id]
        stated, found = _dashed(erratum.stated.text), _dashed(erratum.found.text)
        return self.view({"text": erratum.text, "stated": stated, "found": found}, id=id)

    def _example(self, id: str) -> View:
        example = self.game.examples[id]
        other = self._elsewhere(example.players, example.variant)
        states = [example.start, *(step.state for step in example.steps)]
        steps = [
            other.view(
                {"text": step.text} if step.text else {},
                id=step.id,
                number=number,
                move=step.move,
                state=step.state,
                before=states[number - 1],
            )
            for number, step in enumerate(example.steps, 1)
        ]
        view = other.view(
            example.fields, id=id, players=example.players, start=example.start, steps=steps
        )
        for part in (view, *steps):
            part.serves = lambda: [other.setup.players]
        return view


def _value(name: str, setup: Setup) -> float:
    return setup.values[name]


def _dashed(figure: str) -> str:
    """A range as it is printed: 2–5."""
    return re.sub("(?<=[0-9]) *- *(?=[0-9])", "–", figure)


def _each(ids: Iterable[str], build: Callable[[str], Any]) -> View:
    return View({id: Later(build, id) for id in ids})

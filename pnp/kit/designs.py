"""The design of each kind of piece: its template, its size and the names that it can use."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any

from pnp.diagnostics import Span
from pnp.kit.board_cells import extent
from pnp.kit.pieces import Design, Phrase
from pnp.kit.views import Later, View, overlay
from pnp.messages import message
from pnp.model.game import Board, Card, Cell, Deck, Fields, Size, Text, Token
from pnp.model.read.boards import cell_name
from pnp.model.setup import plain

if TYPE_CHECKING:
    from pnp.kit.scope import Scope


def data(scope: "Scope", piece: View, **reserved: Any) -> View:
    """A piece's fields come first, but a column called "Deck" must not unseat the real one."""
    names = scope.names
    reserved |= {"piece": piece, "language": scope.language, "game": names["game"]}
    merged = overlay(names, piece, View({"labels": Later(names.__getitem__, "labels")}))
    for key, value in reserved.items():
        if value is None:
            merged.entries.pop(key, None)
        else:
            merged.entries[key] = value
    return merged


def _template(fields: Fields, default: str, span: Span) -> Phrase:
    return Phrase(*fields["template"]) if "template" in fields else Phrase(default, span)


def _card_front(scope: "Scope", deck: Deck, card: Card, seat: str | None) -> Design:
    def data_in(scope: "Scope") -> View:
        view, deck_view = scope.card(deck.id, card.id, seat), scope.names["decks"][deck.id]
        return data(
            scope,
            view,
            deck=deck_view,
            group=card.group and deck_view["groups"][card.group],
            fields=Later(scope.shown_fields, deck, card, view),
            second=scope.twin and Later(data_in, scope.twin),
        )

    template = _template(card.fields, "card", card.span)
    family = f"{deck.id}/{card.group or ''}"
    label = message("design_card", id=f"{deck.id}/{card.id}")
    return Design(label, template, *deck.size, data_in(scope), card.span, family)


class Fronts:
    """Each front is one design, whether a sheet or a booklet asks for it."""

    def __init__(self, scope: "Scope") -> None:
        self._scope = scope
        self._made: dict[tuple[str | None, str, str | None], Design] = {}

    def of_card(self, deck: Deck, card: Card, seat: str | None) -> Design:
        key = (deck.id, card.id, seat)
        if key not in self._made:
            self._made[key] = _card_front(self._scope, deck, card, seat)
        return self._made[key]

    def of_token(self, token: Token, seat: str | None) -> Design:
        key = (None, token.id, seat)
        if key not in self._made:
            self._made[key] = _token_front(self._scope, token, seat)
        return self._made[key]


class Backs:
    """Backs that print alike are one design."""

    def __init__(self, scope: "Scope") -> None:
        self._scope = scope
        self._by_fields: dict[tuple[str, int], Design] = {}
        self._by_content: dict[Hashable, Design] = {}

    def of(self, deck: Deck, card: Card) -> Design:
        scope, back = self._scope, card.back or {}
        if design := self._by_fields.get((deck.id, id(back))):
            return design
        # A back such as "{answer}" draws on the card's fields, and so differs from card to card.
        quotes = any(isinstance(value, Text) and "{" in value.source for value in back.values())
        owner = scope.view({**card.fields, **back} if quotes else back)
        view = View({key: owner[key] for key in back})
        printed = {k: v if isinstance(v, str) else plain(back[k]) for k, v in view.items()}
        content = (deck.id, repr(printed))
        if content not in self._by_content:
            fields = Later(scope.back_fields, deck, back, view)
            names = data(scope, view, deck=scope.names["decks"][deck.id], fields=fields)
            template = _template(back, "back", deck.span)
            label = message("design_back", id=f"{deck.id}/{card.id}")
            family = f"{deck.id} backs"
            self._by_content[content] = Design(
                label, template, *deck.size, names, card.span, family
            )
        if not quotes:
            self._by_fields[deck.id, id(back)] = self._by_content[content]
        return self._by_content[content]


def _token_front(scope: "Scope", token: Token, seat: str | None) -> Design:
    template = _template(token.fields, "pawn" if token.shape == "stand" else "token", token.span)
    names = data(scope, scope.token(token.id, seat))
    return Design(message("design_token", id=token.id), template, *token.size, names, token.span)


def board_front(scope: "Scope", board: Board, compact_cell: Size | None = None) -> Design:
    (columns, rows), cell = extent(board), compact_cell or board.cell
    return Design(
        message("design_board", id=board.id),
        _template(board.fields, "board", board.span),
        columns * cell.width,
        rows * cell.height,
        data(scope, scope.board(board.id, compact_cell)),
        board.span,
        cuts_x=tuple(index * cell.width for index in range(1, columns)),
        cuts_y=tuple(index * cell.height for index in range(1, rows)),
    )


def lone_cell(scope: "Scope", board: Board, cell: Cell, compact_cell: Size | None = None) -> Design:
    """One cell of a map: a cover that a variant needs, or a sample for the booklet."""
    view = scope.board(board.id, compact_cell) if compact_cell else scope.names["boards"][board.id]
    moved = overlay(view["at"][cell_name(cell)], View({"x": 0, "y": 0}))
    return Design(
        message("design_cell", cell=cell_name(cell), id=board.id),
        _template(board.fields, "board", board.span),
        *(compact_cell or board.cell),
        data(scope, view, cell=moved),
        board.span,
        part="cell",
    )

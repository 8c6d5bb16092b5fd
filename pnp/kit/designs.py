"""The design of each kind of piece: its template, its size and the names that it can use."""

from collections.abc import Callable, Container, Hashable
from typing import Any

from pnp.diagnostics import Span
from pnp.kit.board_cells import cuts, extent, is_plain
from pnp.kit.pieces import Design, Phrase
from pnp.kit.views import Later, View, hide, overlay
from pnp.kit.wording import Wording
from pnp.messages import message
from pnp.model.game import Board, Card, Cell, Deck, Fields, Size, Text, Token
from pnp.model.ids import spelling
from pnp.model.keys import AID_KINDS
from pnp.model.passages import without_marks
from pnp.model.placeholders import placeholders
from pnp.model.setup import plain


class Designs:
    """Makes designs from the views of pieces. `view_of` gives the view of any fields."""

    def __init__(self, wording: Wording, view_of: Callable[[Fields], View]) -> None:
        self._wording, self._names, self._view_of = wording, wording.names, view_of
        self._backs_by_fields: dict[tuple[str, int], Design] = {}
        self._backs: dict[Hashable, Design] = {}
        # By deck, the fields that some card shows apart from its text.
        self._standing: dict[str, set[str]] = {}

    def data(self, piece: View, **reserved: Any) -> View:
        """A piece's fields come first, but a column called "Deck" must not unseat the real one."""
        names = self._names
        merged = overlay(names, piece, piece=piece, language=names["language"], game=names["game"])
        merged.entries["labels"] = Later(names.__getitem__, "labels")
        # Where other cards have a field `dice`, one that lacks it must not find the game's dice.
        for key in AID_KINDS.keys() & names.entries.keys():
            if key in piece.optional and key not in piece:
                del merged.entries[key]
        for key, value in reserved.items():
            if value is None:
                merged.entries.pop(key, None)
            else:
                merged.entries[key] = value
        if clashes := names.entries.keys() & piece.written.keys():
            hide(merged, {key: Later(names.__getitem__, key) for key in clashes})
        return merged

    def card_data(self, deck: Deck, card: Card, view: View, second: Later | None) -> View:
        deck_view = self._names["decks"][deck.id]
        group = card.group and deck_view["groups"][card.group]
        fields = Later(self._shown_fields, deck, card, view)
        return self.data(view, deck=deck_view, group=group, fields=fields, second=second)

    def card(self, deck: Deck, card: Card, data: View) -> Design:
        label = message("design_tile" if deck.shape else "design_card", id=f"{deck.id}/{card.id}")
        template = template_of(card.fields, "tile" if deck.shape else "card", card.span)
        family = f"{deck.id}/{card.group or ''}"
        return Design(
            label, template, *deck.size, data, card.span, family, shape=deck.shape, theme=deck.theme
        )

    def back(self, deck: Deck, card: Card) -> Design:
        """Backs that print alike are one design."""
        back = card.back or {}
        if design := self._backs_by_fields.get((deck.id, id(back))):
            return design
        # A back such as "{answer}" draws on the card's fields, and so differs from card to card.
        quotes = any(isinstance(value, Text) and "{" in value.source for value in back.values())
        owner = self._view_of({**card.fields, **card.words, **back} if quotes else back)
        view = View({key: owner[key] for key in back}, back)
        printed = {k: v if isinstance(v, str) else plain(back[k]) for k, v in view.items()}
        content = (deck.id, repr(printed))
        if content not in self._backs:
            fields = Later(self._labelled, deck, self._unquoted(back, ()), view)
            data = self.data(view, deck=self._names["decks"][deck.id], fields=fields)
            label = message(
                "design_tile-back" if deck.shape else "design_back", id=f"{deck.id}/{card.id}"
            )
            template = template_of(back, "tile-back" if deck.shape else "back", deck.span)
            self._backs[content] = Design(
                label,
                template,
                *deck.size,
                data,
                card.span,
                f"{deck.id} backs",
                shape=deck.shape,
                theme=deck.theme,
            )
        if not quotes:
            self._backs_by_fields[deck.id, id(back)] = self._backs[content]
        return self._backs[content]

    def token(self, token: Token, view: View, *, is_back: bool = False) -> Design:
        label = message("design_token-back" if is_back else "design_token", id=token.id)
        default = "pawn" if token.shape == "stand" else "token"
        template = template_of(token.fields, default, token.span)
        return Design(label, template, *token.size, self.data(view), token.span)

    def board(self, board: Board, view: View, cell: Size) -> Design:
        (columns, rows), (across, down) = extent(board), cuts(board)
        return Design(
            message("design_board", id=board.id),
            template_of(board.fields, _default_template(board), board.span),
            columns * cell.width,
            rows * cell.height,
            self.data(view),
            board.span,
            cuts_x=tuple(index * cell.width for index in across),
            cuts_y=tuple(index * cell.height for index in down),
        )

    def cell(self, board: Board, view: View, cell: Cell, size: Size) -> Design:
        """One cell of a map: a cover that a variant needs, or a sample for the booklet."""
        label = message("design_cell", cell=board.label(cell), id=board.id)
        data = self.data(view, cell=overlay(View(), view["at"][board.label(cell)], x=0, y=0))
        template = template_of(board.fields, _default_template(board), board.span)
        return Design(label, template, *size, data, board.span, part="cell")

    def swatch(self, board: Board, view: View, terrain: str) -> Design:
        """A terrain of places or routes as their legend shows it, for the booklet."""
        label = message("design_board", id=board.id)
        data = self.data(view, item=view["terrain"][terrain])
        return Design(label, "board-map", 12, 12, data, board.span, part="swatch")

    def _shown_fields(self, deck: Deck, card: Card, view: View) -> list[dict[str, Any]]:
        """The own fields for a general template, less those that only serve the cards' texts."""
        if deck.id not in self._standing:
            cards = deck.cards.values() if deck.shown_fields else ()
            standing = (self._unquoted(each.fields, view.optional) for each in cards)
            self._standing[deck.id] = set[str]().union(*standing)
        return self._labelled(deck, self._standing[deck.id].intersection(card.fields), view)

    def _unquoted(self, fields: Fields, taken: Container[str]) -> set[str]:
        """A name that is `taken`, or the game's, quotes no field in another case."""
        text, names = fields.get("text"), self._names
        quoted = placeholders(without_marks(text.source)) if isinstance(text, Text) else ()
        places = (fields, taken, names, names["values"], names["decks"])
        return fields.keys() - {
            name if any(name in place for place in places) else spelling(name, fields)
            for name, *_ in quoted
        }

    def _labelled(self, deck: Deck, keys: set[str], view: View) -> list[dict[str, Any]]:
        return [
            {"id": key, "label": self._wording.phrase(heading, View()), "value": view[key]}
            for key, heading in deck.shown_fields.items()
            if key in keys
        ]


def template_of(fields: Fields, default: str, span: Span) -> Phrase:
    return Phrase(*fields["template"]) if "template" in fields else Phrase(default, span)


def _default_template(board: Board) -> str:
    return "board" if is_plain(board) else "board-map"

"""Everything that one kit holds."""

from collections.abc import Container, Iterator, Mapping
from functools import cached_property
from typing import Any

from pnp.diagnostics import Diagnostic, Span
from pnp.expressions.names import derived
from pnp.kit.copies import Copies, Stock, Usage
from pnp.kit.game_view import GameViews
from pnp.kit.pieces import Design, Phrase, Piece
from pnp.kit.views import View
from pnp.messages import Message
from pnp.model.game import Board, Game, Size, cells_of
from pnp.model.setup import Setup, player_counts
from pnp.text.markup import plain


class Kit:
    """Texts are filled when first used, so read `report` last."""

    def __init__(self, setup: Setup, language: str, second: str | None = None) -> None:
        self.setup, self.language, self.second = setup, language, second
        self.game: Game = setup.game
        self.report: list[Diagnostic] = []
        self._views = GameViews(setup.game, self.report)
        # Apart, so that a table of all counts does not pass for reading this kit's own.
        self._other_counts = GameViews(setup.game, self.report)
        self._view = self._views.of(setup, language, second)
        # The names that every text and template can use.
        self.scope, self.wording = self._view.names, self._view.wording

    def scope_for(self, players: int | None, variant: str | None = None) -> View:
        """The same names at another player count or in another variant."""
        views = self._other_counts
        return views.of(views.setup(players, variant), self.language).names

    def fill(
        self, text: str, span: Span, language: str, fields: Mapping[str, Any] | None = None
    ) -> Phrase:
        written = dict(fields or {})
        return self.wording.fill(text, span, language, View(written, written))

    def label(self, name: str, /, **arguments: Any) -> Phrase:
        return self.wording.label(name, arguments)

    def design(
        self, template: str, width: float, height: float, label: Message, /, **data: Any
    ) -> Design:
        """A design that is no piece of the game: a page, a box, a figure."""
        names = self._view.designs.data(View(data))
        return Design(label, Phrase(template, self.game.span), width, height, names, self.game.span)

    def compact_board(self, board: Board, cell: Size) -> Design:
        return self._view.board_front(board, cell)

    def compact_covers(self, board: Board, cell: Size) -> list[Piece]:
        """The variants' cell covers, in the size of a compact board's cells."""
        return list(self._covers(Copies(self.setup, self._views.setup), [board.id], cell))

    def card_front(self, deck: str, card: str) -> Design:
        """Unlike the card's `front` in `scope`, no field of the designer's can hide it."""
        seats = self.setup.seats if self.setup.decks[deck].per_seat else ()
        return self._view.front(deck, card, seats[0].id if seats else None)

    def terrain_sample(self, board_id: str, terrain: str) -> Design | None:
        """The first cell of that terrain, drawn alone."""
        board = self.setup.boards[board_id]
        cell = next((cell for cell, id in cells_of(board).items() if id == terrain), None)
        view = self.scope["boards"][board_id]
        if board.places:
            return self._view.designs.swatch(board, view, terrain)
        return cell and self._view.designs.cell(board, view, cell, board.cell)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """Cards, tokens and boards in the game's order; what only variants need comes last."""
        copies = Copies(self.setup, self._views.setup)
        pieces = [piece for stock in self._stocks for piece in self._batches(copies, *stock)]
        pieces += self._covers(copies, self.setup.boards)
        for id, board in self.scope["boards"].items():
            pieces.append(Piece("board", id, plain(board["name"]), 1, board["front"]))
        return (*pieces, *self._aids(copies))

    @cached_property
    def designs(self) -> tuple[Design, ...]:
        """Those of cards that only other counts print are here too: they share text sizes."""
        found = [self._view.front(*stock) for stock, _ in self._stocks if stock.deck]
        found += [design for piece in self.pieces for design in (piece.front, piece.back) if design]
        return tuple(dict.fromkeys(found))

    def fill_all_text(self) -> None:
        """Fills the texts that nothing has printed yet, for the sake of their mistakes."""
        names = self.scope
        views = [names["game"], names["about"], names["terms"], *(v for _, v in self._stocks)]
        for section in ("seats", "supplies", "decks", "boards", "variants", "errata", "examples"):
            views += names[section].values()
        for id, board in names["boards"].items():
            views += board["terrain"].values()
            if self.setup.boards[id].places:
                views += [*derived(board, "places").values(), *derived(board, "routes").values()]
        views += [step for example in names["examples"].values() for step in example["steps"]]
        views += map(self._view.aid, self.setup.aids)
        for view in views:
            for key in view.written:
                view[key]
        # A group's other fields are its cards' defaults, and are filled on each card.
        for deck in names["decks"].values():
            for group in deck["groups"].values():
                group["name"]

    @cached_property
    def _stocks(self) -> list[tuple[Stock, View]]:
        seats: list[str | None] = list(self.game.seats)
        stocks = [
            (Stock(deck.id, card, seat), self._view.card(deck.id, card, seat))
            for deck in self.setup.decks.values()
            for seat in (seats if deck.per_seat else [None])
            for card in deck.cards
        ]
        return stocks + [
            (Stock(None, token.id, seat), self._view.token(token.id, seat))
            for token in self.setup.tokens.values()
            for seat in (seats if token.per_seat else [None])
        ]

    def _batches(self, copies: Copies, stock: Stock, view: View) -> Iterator[Piece]:
        deck = self.setup.decks[stock.deck] if stock.deck else None
        card = deck.cards[stock.id] if deck else None
        for usage, count in copies.batches(stock):
            if deck and card:
                back = self._view.designs.back(deck, card) if card.back else None
            else:
                back = self._view.token_back(stock.id, stock.seat)
            yield Piece(
                ("tile" if deck.shape else "card") if deck else "token",
                f"{deck.id}/{stock.id}" if deck else stock.id,
                plain(view.get("name", "")),
                count,
                self._view.front(*stock),
                back,
                stock.seat,
                self._mark(usage),
                () if usage.in_play else usage.variants,
            )

    def _aids(self, copies: Copies) -> Iterator[Piece]:
        seats: list[str | None] = list(self.game.seats)
        for key, aid in self.setup.aids.items():
            for seat in seats if aid.per_seat and seats else [None]:
                for usage, count in copies.batches(Stock(None, key, seat)):
                    name = plain(self._view.aid(key, seat)["name"])
                    front, only = (
                        self._view.aid_front(key, seat),
                        () if usage.in_play else usage.variants,
                    )
                    # A pad is made for its kit's count, so a mark of the count would say nothing.
                    mark = self._mark(
                        usage._replace(from_players=None) if aid.kind == "pad" else usage
                    )
                    yield Piece(aid.kind, aid.id, name, count, front, None, seat, mark, only)

    def _covers(
        self, copies: Copies, boards: Container[str], compact_cell: Size | None = None
    ) -> Iterator[Piece]:
        for variant in copies.variants:
            setup = self._views.setup(player_counts(self.game, variant.id)[0], variant.id)
            view = self._views.of(setup, self.language)
            only = (variant.id,)
            mark = self._mark(Usage(None, only, False))
            for id, cells in variant.cells.items():
                board, names = setup.boards[id], view.board(id, compact_cell)
                for cell in cells if id in boards else ():
                    design = view.designs.cell(board, names, cell, compact_cell or board.cell)
                    name = plain(self.label("cell_cover", cell=board.label(cell)))
                    cover_id = f"{variant.id}-{id}-{board.label(cell)}"
                    yield Piece("token", cover_id, name, 1, design, mark=mark, variants=only)

    def _mark(self, usage: Usage) -> Phrase | None:
        parts = [f"{usage.from_players}+"] if usage.from_players else []
        parts += [self.scope["variants"][id]["name"] for id in usage.variants]
        span = self.game.variants[usage.variants[0]].span if usage.variants else self.game.span
        return Phrase(" · ".join(parts), span, self.language) if parts else None

"""Reading variants: who plays them, and what they change."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from pnp.diagnostics import Span
from pnp.messages import message
from pnp.model import keys
from pnp.model.game import Board, Cell, Change, Fields, Game, Key, Variant, Word
from pnp.model.read.boards import read_cell
from pnp.model.read.card_fields import CardFields
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader
from pnp.model.read.token_backs import token_back
from pnp.source.nodes import Map

PLAYER_COUNTS = range(1, 101)
_UNKNOWN = {
    "decks": "unknown-deck_named",
    "cards": "unknown-card_named",
    "groups": "unknown-group_named",
    "tokens": "unknown-token_named",
    "boards": "unknown-board_named",
}


def read_seating(reader: Reader, players: range | None, id: str, node: Map, span: Span) -> Variant:
    """A variant without its changes: print tables cannot be read until all counts are known."""
    own = reader.span_of_numbers(node, "players", PLAYER_COUNTS)
    counts_as = reader.whole(node, "counts_as", players or PLAYER_COUNTS)
    if (own or counts_as) and not players:
        reader.error("bad-players_variant", span, id=id)
        own = counts_as = None
    return Variant(id, {}, own or players, span, counts_as, reader.flag(node, "in_base_kit"))


class ChangeReader(NamedTuple):
    figures: Figures
    # All but its variants has been read.
    game: Game
    card_fields: Mapping[str, CardFields]

    def read(self, variant: Variant, node: Map) -> Variant:
        reader, game = self.figures.reader, self.game
        new_counts = [count for count in variant.players or () if count not in (game.players or ())]
        figures = replace(
            self.figures,
            required=variant.players or (),
            optional=[variant.counts_as] if variant.counts_as else [],
            stand_ins=dict.fromkeys(new_counts, variant.counts_as) if variant.counts_as else {},
        )
        path = ("variants", variant.id)
        fields = reader.named(node, path, variant.span)
        values = {
            id: figures.table(value, id, is_count=False)
            for id, value, span in reader.by_id(node, "values")
            if reader.known(Word(id, span), "unknown-value_named", game.values)
        }

        def change(fields: Fields, node: Map) -> Change:
            return Change(fields, figures.count(node, "count"), figures.count(node, "extra"))

        cards, tokens, boards, cells, totals = {}, {}, {}, {}, {}
        for deck, entry in self._known(node, "decks", game.decks, ["cards", "total", "groups"]):
            groups = self._known(entry, "groups", game.decks[deck].groups, ["total"])
            for group, stating in (("", entry), *groups):
                if total := figures.count(stating, "total", gaps=True):
                    totals[deck, group] = total
            for id, card in self._known(entry, "cards", game.decks[deck].cards):
                reader.refuse(card, ("id", "group", "share", "back"), "unknown-key_variant")
                own = self.card_fields[deck].read(card, (*path, "decks", deck, "cards", id))
                cards[deck, id] = change(own, card)
        for id, token in self._known(node, "tokens", game.tokens, keys.TOKEN_CHANGE):
            own = reader.look_and_data(token, (*path, "tokens", id))
            back = token_back(reader, token, game.tokens[id], (*path, "tokens", id))
            tokens[id] = change(own, token)._replace(back=back)
        for id, entry in self._known(node, "boards", game.boards, keys.BOARD_CHANGE):
            boards[id] = self._board(figures, game.boards[id], entry, (*path, "boards", id))
            cells[id] = self._cells(game.boards[id], entry)
        aids = {key: change(own, entry) for key, own, entry in self._aids(node, path)}
        return variant._replace(
            fields=fields,
            values=values,
            cards=cards,
            tokens=tokens,
            boards=boards,
            cells=cells,
            aids=aids,
            totals=totals,
        )

    def _aids(self, variant: Map, path: Key) -> Iterator[tuple[str, Fields, Map]]:
        for section in filter(variant.entries.__contains__, keys.AID_KINDS):
            from pnp.model.read.aids import AidFields

            fields = AidFields(self.figures.reader, self.game)
            ids = [aid.id for aid in self.game.aids.values() if aid.section == section]
            for id, node in self._known(variant, section, ids, keys.AID_CHANGES[section]):
                yield f"{section}/{id}", fields.read(section, node, (*path, section, id)), node

    def _known(
        self, parent: Map, key: str, ids: Collection[str], allowed: Collection[str] = ()
    ) -> Iterator[tuple[str, Map]]:
        reader = self.figures.reader
        for id, node, span in reader.by_id(parent, key):
            change = reader.map(node, message("noun_change-to", section=key, id=id), span, allowed)
            if reader.known(
                Word(id, span), _UNKNOWN.get(key, "unknown-piece_aid"), ids, section=key
            ):
                yield id, change

    def _board(self, figures: Figures, board: Board, node: Map, path: Key) -> Board:
        reader, terrain = figures.reader, dict(board.terrain)
        for id, entry, span in reader.maps_by_id(node, "terrain", keys.TERRAIN_CHANGE):
            if reader.known(Word(id, span), "unknown-terrain_named", terrain):
                own = reader.look_and_data(entry, (*path, "terrain", id))
                terrain[id] = terrain[id]._replace(fields={**terrain[id].fields, **own})
        fields = {**board.fields, **reader.look_and_data(node, path)}
        board = board._replace(fields=fields, terrain=terrain)
        if node.entries.keys().isdisjoint(("places", "routes")):
            return board
        from pnp.model.read.places import with_changes

        return with_changes(figures, board, node, path)

    def _cells(self, board: Board, node: Map) -> dict[Cell, Word]:
        reader = self.figures.reader
        section = reader.section(node, "cells")
        cells = {}
        for name, span in section.key_spans.items():
            cell = read_cell(reader, Word(name, span), board)
            terrain = reader.word(section, name) or Word("", span)
            if cell and reader.known(terrain, "unknown-terrain_named", board.terrain):
                cells[cell] = terrain
        return cells

"""The checks that every game gets: stated totals, counts that fall, cards that must fit."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pnp.diagnostics import Span, error, warning
from pnp.messages import Message, message
from pnp.model.game import Card, Deck, cell_name, cells_of
from pnp.model.setup import Setup
from pnp.model.tables import Table
from pnp.rules.findings import Finding, listed, map_lines, place


def figure_places(setup: Setup, table: Table, beside: Span) -> list[Message | str]:
    """Where a figure is written; for one that names a value, where that is too."""
    row = table.row(setup.column)
    places = [row.span]
    if isinstance(row.figure, str):
        if setup.variant and (own := setup.variant.values.get(row.figure)):
            places.append(own.row(setup.players, setup.column).span)
        elif row.figure in setup.game.values:
            places.append(setup.game.values[row.figure].row(setup.column).span)
    return [place(span, beside) for span in places]


def stated_totals(setup: Setup) -> Iterator[Finding]:
    for deck in setup.decks.values():
        cards = list(deck.cards.values())
        for group in deck.groups.values():
            if group.total:
                members = [card for card in cards if card.group == group.id]
                yield from _total(setup, deck, members, group.total, group.id)
        if deck.total:
            yield from _total(setup, deck, cards, deck.total)
    for board in setup.boards.values():
        cells = cells_of(board)
        for terrain in board.terrain.values():
            if terrain.total is None:
                continue
            stated, span = setup.figure(terrain.total), terrain.total.row(setup.column).span
            own = [cell for cell, id in cells.items() if id == terrain.id]
            if len(own) != stated:
                facts = {"id": terrain.id, "stated": stated, "found": len(own)}
                names, lines = listed(map(cell_name, own)), map_lines(board)
                diagnostic = error("terrain-count", span, None, cells=names, lines=lines, **facts)
                subject = f"boards.{board.id}.terrain.{terrain.id}.total"
                yield Finding(diagnostic, subject, str(stated), str(len(own)))


def _total(
    setup: Setup, deck: Deck, cards: Sequence[Card], total: Table, group: str = ""
) -> Iterator[Finding]:
    counts, extras = setup.card_counts[deck.id], setup.card_extras[deck.id]
    stated, span = setup.figure(total), total.row(setup.column).span
    own = {card.id: counts[card.id] - extras[card.id] for card in cards}
    found = sum(own.values())
    if found == stated:
        return
    places = {card.id: card.count and figure_places(setup, card.count, span) for card in cards}
    parts = [message("figure_of-card", id=id, count=own[id], places=places[id]) for id in own]
    hint = message("hint_correct-total", found=found, parts=listed(parts) if parts else None)
    if any(card.share for card in cards) and found > stated:
        hint = message("hint_shares", advice=hint)
    facts = {"id": group or deck.id, "stated": stated, "found": found}
    diagnostic = error("total-mismatch_group" if group else "total-mismatch", span, hint, **facts)
    subject = f"decks.{deck.id}.groups.{group}.total" if group else f"decks.{deck.id}.total"
    yield Finding(diagnostic, subject, str(stated), str(found))


def cards_fit_spaces(setup: Setup) -> Iterator[Finding]:
    for board in setup.boards.values():
        for id in dict.fromkeys(filter(None, (board.holds, *board.piles))):
            card, cell = setup.decks[id].size, board.cell
            if any(side > room for side, room in zip(sorted(card), sorted(cell), strict=True)):
                room, size = (f"{each.width:g} x {each.height:g}" for each in (cell, card))
                facts = {"board": board.id, "room": room, "size": size, "deck": id}
                yield Finding(error("space-too-small", board.span, None, **facts))


def counts_never_fall(by_count: Sequence[Setup]) -> Iterator[Finding]:
    """`by_count` is one game or variant at each of its counts, rising."""
    for fewer, more in pairwise(by_count):
        earlier = {(kind, id): count for kind, id, count, _ in _counts(fewer)}
        for kind, id, after, table in _counts(more):
            if after < (before := earlier[kind, id]):
                span = table.row(more.column).span if table else more.game.span
                facts = {"kind": kind, "id": id, "fewer": fewer.players, "more": more.players}
                facts |= {"before": before, "after": after}
                yield Finding(warning("count-falls", span, None, **facts))


def _counts(setup: Setup) -> Iterator[tuple[str, str, int, Table | None]]:
    for id, deck in setup.decks.items():
        for card in deck.cards.values():
            count = setup.card_counts[id][card.id]
            yield "card", f"{id}/{card.id}", count, card.count or deck.total
    for id, token in setup.tokens.items():
        yield "token", id, setup.token_counts[id], token.count

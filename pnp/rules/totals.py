"""The checks that every game gets: stated totals, counts that fall, cards that must fit."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pnp.diagnostics import Span, counted, error, warning
from pnp.model.game import Card, Deck
from pnp.model.read.boards import cell_name, cells_of
from pnp.model.setup import Setup
from pnp.model.tables import Table
from pnp.rules.findings import Finding, listed, place


def figure_places(setup: Setup, table: Table, beside: Span) -> str:
    """Where a figure is written; for one that names a value, where that is too."""
    row = table.row(setup.column)
    places = [row.span]
    if isinstance(row.figure, str):
        own = setup.variant.values.get(row.figure) if setup.variant else None
        if own:
            places.append(own.row(setup.players, setup.column).span)
        elif row.figure in setup.game.values:
            places.append(setup.game.values[row.figure].row(setup.column).span)
    return ", ".join(place(span, beside) for span in places)


def card_totals(setup: Setup) -> Iterator[Finding]:
    for deck in setup.decks.values():
        cards = list(deck.cards.values())
        for group in deck.groups.values():
            if group.total:
                members = [card for card in cards if card.group == group.id]
                subject = f"decks.{deck.id}.groups.{group.id}.total"
                yield from _total(setup, deck, members, group.total, f"Group '{group.id}'", subject)
        if deck.total:
            subject = f"decks.{deck.id}.total"
            yield from _total(setup, deck, cards, deck.total, f"Deck '{deck.id}'", subject)


def _total(
    setup: Setup, deck: Deck, cards: Sequence[Card], total: Table, what: str, subject: str
) -> Iterator[Finding]:
    counts, extras = setup.card_counts[deck.id], setup.card_extras[deck.id]
    stated, span = setup.figure(total), total.row(setup.column).span
    found = sum(counts[card.id] - extras[card.id] for card in cards)
    if found == stated:
        return
    message = f"{what} states a total of {stated}, but its cards add up to {found}."
    parts = listed(
        f"{card.id} {counts[card.id] - extras[card.id]}"
        + (f" ({figure_places(setup, card.count, span)})" if card.count else "")
        for card in cards
    )
    hint = f"Write {found} here, or correct a count: {parts or 'it has no cards'}."
    if any(card.share for card in cards) and found > stated:
        hint = f"Every card with a share gets at least one copy. {hint}"
    yield Finding(error("total-mismatch", message, span, hint), subject, str(stated), str(found))


def terrain_totals(setup: Setup) -> Iterator[Finding]:
    for board in setup.boards.values():
        cells = cells_of(board)
        for terrain in board.terrain.values():
            if terrain.total is None:
                continue
            stated, span = setup.figure(terrain.total), terrain.total.row(setup.column).span
            own = [cell for cell, id in cells.items() if id == terrain.id]
            if len(own) != stated:
                message = (
                    f"Terrain '{terrain.id}' states {counted(stated, 'cell')}, but the map has "
                    f"{len(own)}{': ' if own else ''}{listed(map(cell_name, own))}."
                )
                first, last = board.row_spans[0].line, board.row_spans[-1].line
                hint = f"Write {len(own)} here, or correct the map (lines {first}-{last})."
                subject = f"boards.{board.id}.terrain.{terrain.id}.total"
                diagnostic = error("terrain-count", message, span, hint)
                yield Finding(diagnostic, subject, str(stated), str(len(own)))


def cards_fit_spaces(setup: Setup) -> Iterator[Finding]:
    for board in setup.boards.values():
        for id in dict.fromkeys(filter(None, (board.holds, *board.piles))):
            card, cell = setup.decks[id].size, board.cell
            if any(side > room for side, room in zip(sorted(card), sorted(cell), strict=True)):
                message = (
                    f"The spaces of board '{board.id}' are {cell.width:g} x {cell.height:g} mm, "
                    f"too small for the {card.width:g} x {card.height:g} mm cards of deck '{id}'."
                )
                hint = "Enlarge its 'cell', or leave 'cell' out to have it fitted."
                yield Finding(error("space-too-small", message, board.span, hint))


def counts_never_fall(by_count: Sequence[Setup]) -> Iterator[Finding]:
    """`by_count` is one game or variant at each of its counts, rising."""
    for fewer, more in pairwise(by_count):
        for (what, before, _), (_, after, table) in zip(_counts(fewer), _counts(more), strict=True):
            if after < before:
                message = (
                    f"{what} falls from {before} copies for {fewer.players} players to {after} for "
                    f"{more.players}, so the larger set cannot serve the smaller game."
                )
                hint = f"If that is meant, print the set for {fewer.players} players on its own."
                span = table.row(more.column).span if table else more.game.span
                yield Finding(warning("count-falls", message, span, hint))


def _counts(setup: Setup) -> Iterator[tuple[str, int, Table | None]]:
    for id, deck in setup.decks.items():
        for card in deck.cards.values():
            yield f"Card '{id}/{card.id}'", setup.card_counts[id][card.id], card.count or deck.total
    for id, token in setup.tokens.items():
        yield f"Token '{id}'", setup.token_counts[id], token.count

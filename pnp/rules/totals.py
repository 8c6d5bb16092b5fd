"""The checks that every game gets: stated totals, counts that fall, cards that must fit."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from pnp.diagnostics import Span, error, warning
from pnp.messages import Message, message
from pnp.model.game import Deck, Game, Variant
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


def totals_of(game: Game, variant: Variant | None) -> Mapping[tuple[str, str], Table]:
    """By deck and group; the group is "" for the whole deck."""
    if variant:
        return variant.totals
    return {
        (deck.id, group): total
        for deck in game.decks.values()
        for group, total in (*((g.id, g.total) for g in deck.groups.values()), ("", deck.total))
        if total
    }


def subject_of(variant: Variant | None, deck: str, group: str) -> str:
    """What an erratum calls a total."""
    path = f"decks.{deck}.groups.{group}.total" if group else f"decks.{deck}.total"
    return f"variants.{variant.id}.{path}" if variant else path


def stated_totals(setup: Setup) -> Iterator[Finding]:
    """The game's totals are claims about the base game, and a variant's about itself."""
    for (deck, group), total in totals_of(setup.game, setup.variant).items():
        if total.covers(setup.players, setup.column):
            yield from _total(setup, setup.decks[deck], group, total)
    for board in () if setup.variant else setup.boards.values():
        for terrain in board.terrain.values():
            if terrain.total is None:
                continue
            stated, span = setup.figure(terrain.total), terrain.total.row(setup.column).span
            own = board.of_terrain(terrain.id)
            if len(own) != stated:
                facts = {"id": terrain.id, "stated": stated, "found": len(own)}
                names, lines = listed(own), map_lines(board)
                diagnostic = error("terrain-count", span, None, cells=names, lines=lines, **facts)
                subject = f"boards.{board.id}.terrain.{terrain.id}.total"
                yield Finding(diagnostic, subject, str(stated), str(len(own)))


def _total(setup: Setup, deck: Deck, group: str, total: Table) -> Iterator[Finding]:
    cards = [card for card in deck.cards.values() if not group or card.group == group]
    counts, extras = setup.card_counts[deck.id], setup.card_extras[deck.id]
    stated = int(total.at(setup.values, setup.players, setup.column))
    span = total.row(setup.players, setup.column).span
    # A variant adds cards as `extra` ones, so those belong to its total.
    changes = setup.variant.cards if setup.variant else {}
    added = {id for (of, id), change in changes.items() if of == deck.id and change.extra}
    own = {card.id: counts[card.id] - extras[card.id] * (card.id not in added) for card in cards}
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
    yield Finding(diagnostic, subject_of(setup.variant, deck.id, group), str(stated), str(found))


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
    for key, aid in setup.aids.items():
        yield aid.kind, aid.id, setup.aid_counts[key], aid.count

"""The game as it is played by one number of players, in one variant."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from pnp.diagnostics import PnpError, UsageError, error, suggest
from pnp.messages import message
from pnp.model.game import (
    Aid,
    Board,
    Card,
    Change,
    Deck,
    Entry,
    Game,
    Reference,
    Term,
    Text,
    Token,
    Value,
    Variant,
    Word,
)
from pnp.model.tables import Row, Table, range_text
from pnp.source.limits import MAX_COPIES


class Setup(NamedTuple):
    """Counts include `extra` copies and, for one-per-seat pieces, those of all seats."""

    game: Game
    players: int | None
    variant: Variant | None
    # The print-table column in use.
    column: int | None
    values: Mapping[str, int | float]
    seats: tuple[Entry, ...]
    decks: Mapping[str, Deck]
    tokens: Mapping[str, Token]
    boards: Mapping[str, Board]
    card_counts: Mapping[str, Mapping[str, int]] = {}
    card_extras: Mapping[str, Mapping[str, int]] = {}
    token_counts: Mapping[str, int] = {}
    token_extras: Mapping[str, int] = {}
    aids: Mapping[str, Aid] = {}
    aid_counts: Mapping[str, int] = {}
    aid_extras: Mapping[str, int] = {}

    @property
    def variant_id(self) -> str | None:
        return self.variant.id if self.variant else None

    def figure(self, table: Table | None) -> int:
        return int(table.at(self.values, self.column)) if table else 0


def player_counts(game: Game, variant_id: str | None = None) -> tuple[int | None, ...]:
    """The counts that the game or variant supports; (None,) if it has none."""
    if variant_id is not None and variant_id not in game.variants:
        hint = suggest(variant_id, game.variants) if game.variants else None
        raise UsageError(
            error("unknown-variant_of-game", None, hint, game=game.id, name=variant_id)
        )
    counts = game.players if variant_id is None else game.variants[variant_id].players
    return tuple(counts) if counts else (None,)


def all_setups(game: Game) -> Iterator[Setup]:
    for variant_id in (None, *game.variants):
        for players in player_counts(game, variant_id):
            yield resolve(game, players, variant_id)


def resolve(game: Game, players: int | None = None, variant_id: str | None = None) -> Setup:
    """Without `players`, the highest count."""
    counts = player_counts(game, variant_id)
    variant = game.variants[variant_id] if variant_id else None
    if players is None:
        players = counts[-1]
    elif players not in counts:
        raise _unsupported(game, players, variant)
    is_new_count = players not in (game.players or ())
    column = (variant.counts_as if variant and is_new_count else None) or players
    decks, tokens, boards, aids = game.decks, game.tokens, game.boards, game.aids
    values: dict[str, int | float] = {} if players is None else {"players": players}
    values |= {name: table.at({}, column) for name, table in game.values.items()}
    if variant:
        values |= {name: table.at({}, players, column) for name, table in variant.values.items()}
        decks, tokens, boards, aids = _changed(game, variant, players, column)
    seats = tuple(game.seats.values())[:players]
    setup = Setup(game, players, variant, column, values, seats, decks, tokens, boards, aids=aids)
    return _counted(_measured(setup))


def plain(value: Value) -> Any:
    """A field as plain Python: a reference or term gives its id, a text its source."""
    if isinstance(value, Text):
        return value.source
    if isinstance(value, Word | Term):
        return value[0]
    if isinstance(value, Reference):
        return value.card
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return value


def _unsupported(game: Game, players: int, variant: Variant | None) -> UsageError:
    counts = variant.players if variant else game.players
    said = error(
        "unsupported-players_count" if counts else "unsupported-players_any",
        subject=message("noun_variant-of", id=variant.id, game=game.id) if variant else game.id,
        counts=counts and range_text(counts),
        most=counts and counts[-1],
        several=len(counts or ()) > 1,
        players=players,
        other=next((v.id for v in game.variants.values() if players in (v.players or ())), None),
    )
    return UsageError(said)


def _changed(
    game: Game, variant: Variant, players: int | None, column: int | None
) -> tuple[dict[str, Deck], dict[str, Token], dict[str, Board], dict[str, Aid]]:
    def settled(table: Table | None) -> Table | None:
        """A variant's own tables go by the real count before the borrowed column."""
        return table and Table((Row(None, *table.row(players, column)[1:]),), table.span)

    def updates(piece: Card | Token | Aid, change: Change) -> dict[str, Any]:
        return {
            "fields": {**piece.fields, **change.fields},
            "count": settled(change.count) or piece.count,
            "extra": settled(change.extra) or piece.extra,
        }

    decks, tokens, boards = dict(game.decks), dict(game.tokens), dict(game.boards)
    cards = {id: dict(decks[id].cards) for id in dict.fromkeys(deck for deck, _ in variant.cards)}
    for (deck, id), change in variant.cards.items():
        cards[deck][id] = cards[deck][id]._replace(**updates(cards[deck][id], change))
    decks |= {id: decks[id]._replace(cards=changed) for id, changed in cards.items()}
    for id, change in variant.tokens.items():
        tokens[id] = tokens[id]._replace(**updates(tokens[id], change), back=change.back)
    for id, board in variant.boards.items():
        base = {route.length for route in boards[id].routes}
        own = (
            r if r.length in base else r._replace(length=settled(r.length)) for r in board.routes
        )
        boards[id] = board._replace(routes=tuple(own))
    for id, cells in variant.cells.items():
        grid = tuple(
            tuple(cells[x, y].text if (x, y) in cells else old for x, old in enumerate(row))
            for y, row in enumerate(boards[id].grid)
        )
        links = tuple(link for link in boards[id].links if cells.keys().isdisjoint(link.ends))
        boards[id] = boards[id]._replace(grid=grid, links=links)
    aids = dict(game.aids)
    for id, change in variant.aids.items():
        aids[id] = aids[id]._replace(**updates(aids[id], change))
    return decks, tokens, boards, aids


def _measured(setup: Setup) -> Setup:
    boards = dict(setup.boards)
    for id, board in setup.boards.items():
        if board.routes:
            routes = (
                r._replace(steps=setup.figure(r.length)) if r.length else r for r in board.routes
            )
            boards[id] = board._replace(routes=tuple(routes))
    return setup._replace(boards=boards)


def _counted(setup: Setup) -> Setup:
    card_counts, card_extras = {}, {}
    total = 0

    def tally(piece: Deck | Token | Aid, copies: int) -> None:
        nonlocal total
        total += copies
        if total > MAX_COPIES:
            raise PnpError(error("too-many-copies_game", piece.span, id=piece.id, most=MAX_COPIES))

    for id, deck in setup.decks.items():
        times = len(setup.seats) if deck.per_seat else 1
        shared = _shared_counts(setup, id)
        extras = {card.id: setup.figure(card.extra) * times for card in deck.cards.values()}
        card_extras[id], card_counts[id] = extras, dict(extras)
        for card in deck.cards.values():
            copies = setup.figure(card.count) if card.count else shared[card.id]
            card_counts[id][card.id] += copies * times
        tally(deck, sum(card_counts[id].values()))

    def loose(pieces: Mapping[str, Token | Aid]) -> tuple[dict[str, int], dict[str, int]]:
        counts, extras = {}, {}
        for id, piece in pieces.items():
            times = (len(setup.seats) or setup.players or 0) if piece.per_seat else 1
            extras[id] = setup.figure(piece.extra) * times
            counts[id] = setup.figure(piece.count) * times + extras[id]
            tally(piece, counts[id])
        return counts, extras

    token_counts, token_extras = loose(setup.tokens)
    aid_counts, aid_extras = loose(setup.aids)
    return setup._replace(
        card_counts=card_counts,
        card_extras=card_extras,
        token_counts=token_counts,
        token_extras=token_extras,
        aid_counts=aid_counts,
        aid_extras=aid_extras,
    )


def _shared_counts(setup: Setup, id: str) -> dict[str, int]:
    """Splits the base deck, so that a variant's new count for one card moves no other."""
    game, deck = setup.game, setup.decks[id]
    if not any(card.share for card in deck.cards.values()):
        return {}
    counts = _base_counts(setup, game.decks[id])
    if not (variant := setup.variant):
        return counts
    # A variant's total is split too, unless it holds already.
    totals: dict[str, int] = {}
    for (of, group), total in variant.totals.items():
        if of == id and total.covers(setup.players, setup.column):
            cards = [card for card in deck.cards.values() if group in ("", card.group)]
            changes = filter(None, (variant.cards.get((id, card.id)) for card in cards))
            added = [change.extra for change in changes if change.extra]
            stated, *extras = (
                int(each.at(setup.values, setup.players, setup.column)) for each in (total, *added)
            )
            found = sum(setup.figure(c.count) if c.count else counts[c.id] for c in cards)
            if totals or stated - sum(extras) != found:
                totals[group] = stated - sum(extras)
    if not totals:
        return counts
    # The same proportions at every count, so that no card goes as players are added.
    largest = _base_counts(_at(setup, player_counts(game)[-1]), game.decks[id])
    return counts | _dealt(setup, deck, totals, {id: n or 1 for id, n in largest.items()})


def _base_counts(setup: Setup, deck: Deck) -> dict[str, int]:
    totals = {group.id: group.total for group in deck.groups.values() if group.total}

    def dealt(at: Setup, shares: Mapping[str, float]) -> dict[str, int]:
        stated = {id: at.figure(total) for id, total in totals.items() if total.covers(at.column)}
        return _dealt(at, deck, stated | {"": at.figure(deck.total)}, shares)

    shares: Mapping[str, float] = {card.id: card.share or 1 for card in deck.cards.values()}
    # A group whose total is stated for other counts keeps the proportions that it has there.
    gaps = [total for total in totals.values() if not total.covers(setup.column)]
    if gaps and (players := setup.game.players) and (column := setup.column):
        near = max(players, key=lambda n: (sum(gap.covers(n) for gap in gaps), -abs(n - column)))
        shares = {id: n or 1 for id, n in dealt(_at(setup, near), shares).items()}
    return dealt(setup, shares)


def _at(setup: Setup, column: int | None) -> Setup:
    """Enough of the base game at another count to read its tables."""
    values = {name: table.at({}, column) for name, table in setup.game.values.items()}
    return setup._replace(column=column, values={"players": column or 0} | values)


def _dealt(
    setup: Setup, deck: Deck, totals: Mapping[str, int], shares: Mapping[str, float]
) -> dict[str, int]:
    """`totals` is by group, and "" stands for the whole deck."""
    counts = {card.id: setup.figure(card.count) for card in deck.cards.values() if card.count}
    for group in sorted(totals, key=lambda group: not group):
        cards = [card.id for card in deck.cards.values() if group in ("", card.group)]
        sharing = [id for id in cards if id not in counts]
        rest = totals[group] - sum(counts.get(id, 0) for id in cards)
        counts |= zip(sharing, split(rest, [shares.get(id, 1) for id in sharing]), strict=True)
    return counts


def split(total: int, shares: Sequence[float]) -> list[int]:
    """Huntington-Hill: at least one each, ties to the earlier share.

    Cards are handed out one by one, so a larger total never takes one away.
    """
    return list(_split(total, tuple(shares)))


@lru_cache(maxsize=256)
def _split(total: int, shares: tuple[float, ...]) -> list[int]:
    from fractions import Fraction

    counts = [1] * len(shares)
    # Squared priorities as fractions: floating point would break ties at random.
    squares = [Fraction(str(share)) ** 2 for share in shares]
    queue = [(-square / 2, index) for index, square in enumerate(squares)]
    heapq.heapify(queue)
    for _ in range(total - len(shares) if shares else 0):
        index = queue[0][1]
        counts[index] += 1
        held = counts[index]
        heapq.heapreplace(queue, (-squares[index] / (held * (held + 1)), index))
    return counts

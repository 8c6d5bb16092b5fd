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
    return _counted(setup)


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
        tokens[id] = tokens[id]._replace(**updates(tokens[id], change))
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
        shared = _shared_counts(setup, setup.game.decks[id])
        extras = {card.id: setup.figure(card.extra) * times for card in deck.cards.values()}
        card_extras[id], card_counts[id] = extras, dict(extras)
        for card in deck.cards.values():
            copies = setup.figure(card.count) if card.count else shared[card.id]
            card_counts[id][card.id] += copies * times
        tally(deck, sum(card_counts[id].values()))

    def loose(pieces: Mapping[str, Token | Aid]) -> tuple[dict[str, int], dict[str, int]]:
        counts, extras = {}, {}
        for id, piece in pieces.items():
            times = len(setup.seats) if piece.per_seat else 1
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


def _shared_counts(setup: Setup, deck: Deck) -> dict[str, int]:
    """Splits the base deck, so that a variant's new count for one card moves no other."""
    if not any(card.share for card in deck.cards.values()):
        return {}
    counts = {card.id: setup.figure(card.count) for card in deck.cards.values() if card.count}
    pools = [
        (group.total, [card for card in deck.cards.values() if card.group == group.id])
        for group in deck.groups.values()
        if group.total
    ]
    for total, cards in (*pools, (deck.total, list(deck.cards.values()))):
        sharing = [card for card in cards if card.id not in counts]
        if not sharing:
            continue
        rest = setup.figure(total) - sum(counts.get(card.id, 0) for card in cards)
        parts = split(rest, [card.share or 1 for card in sharing])
        counts |= zip((card.id for card in sharing), parts, strict=True)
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

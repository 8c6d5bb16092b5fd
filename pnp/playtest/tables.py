"""A report as titled tables, for the command to word."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from pnp.messages import Message, message
from pnp.playtest.intervals import Estimate, rounded_percent
from pnp.playtest.odds import DRAWS, DeckOdds, distinct
from pnp.playtest.report import Report, Result


class Table(NamedTuple):
    title: Message
    heads: Sequence[Message | str] = ()
    rows: Sequence[Sequence[Message | str]] = ()


def tables(report: Report) -> Iterator[Table]:
    if not (results := report.results):
        yield from _odds(report)
        return
    seats = max(len(result.wins) for result in results)
    setup = [message("playtest_players"), message("playtest_variant"), message("playtest_strategy")]

    def table(
        title: Message, heads: Sequence[Message | str], cells: Callable[[Result], list[str]]
    ) -> Table:
        rows: list[list[Message | str]] = [
            [str(r.players), r.variant or "-", message("playtest_by", id=r.strategy), *cells(r)]
            for r in results
        ]
        return Table(title, [*setup, *heads], rows)

    def shares(
        what: Message,
        of: Callable[[Result], Mapping[str, Estimate]],
        head: Callable[[str], Message | str] = str,
    ) -> Table:
        """Leaves out what never happened."""
        keys = [key for key in of(results[0]) if any(of(result)[key].value for result in results)]
        if not keys:
            return Table(message("playtest_never", what=what))
        title = message("playtest_shares", what=what)
        return table(
            title, [*map(head, keys)], lambda result: [_percent(of(result)[key]) for key in keys]
        )

    yield Table(
        message("playtest_played", game=report.game.id, games=report.games, seed=report.seed)
    )
    yield table(
        message("playtest_length", unit=results[0].unit),
        [message("playtest_mean"), message("playtest_shortest"), message("playtest_longest")],
        lambda r: ["{:.1f} ({:.1f}-{:.1f})".format(*r.length), str(r.shortest), str(r.longest)],
    )
    yield table(
        message("playtest_wins"),
        [message("playtest_seat", number=seat + 1) for seat in range(seats)],
        lambda result: [*map(_percent, result.wins), *[""] * (seats - len(result.wins))],
    )
    yield shares(
        message("playtest_endings"),
        lambda result: result.endings,
        lambda id: message("playtest_ending", id=id),
    )
    yield shares(message("playtest_emptied"), lambda result: result.emptied)
    yield shares(message("playtest_short"), lambda result: result.short)
    unused = table(message("playtest_unused"), [message("playtest_cards")], _never_used)
    rows = [row for row in unused.rows if row[-1]]
    yield unused._replace(rows=rows) if rows else Table(message("playtest_all-used"))


def _odds(report: Report) -> Iterator[Table]:
    yield Table(message("odds_title", game=report.game.id))
    heads = [message("odds_card"), message("odds_copies")]
    heads += [message("odds_top", draws=draws) for draws in DRAWS]
    for alike in distinct(report.odds):
        odds, rows = alike[0], []
        for card, copies in odds.copies.items():
            chances = [odds.chance(card, draws) for draws in DRAWS]
            cells = [f"{rounded_percent(float(chance), 1):>5}%" for chance in chances]
            rows.append([card, str(copies), f"{cells[0]} = {chances[0]}", *cells[1:]])
        title = message("odds_deck", deck=odds.deck, size=odds.size, setups=_setups(alike))
        yield Table(title, heads, rows)


def _never_used(result: Result) -> list[str]:
    decks = groupby((card.split("/") for card in result.never_used), key=itemgetter(0))
    return ["; ".join(f"{deck}: {', '.join(id for _, id in ids)}" for deck, ids in decks)]


def _setups(alike: Sequence[DeckOdds]) -> Message | None:
    counts: dict[str | None, list[int]] = {}
    for odds in alike:
        counts.setdefault(odds.variant, []).extend([odds.players] if odds.players else [])
    if counts == {None: []}:
        return None
    parts = (_setup(variant, players) for variant, players in counts.items())
    return reduce(lambda others, last: message("odds_setups", others=others, last=last), parts)


def _setup(variant: str | None, counts: list[int]) -> Message:
    players = message("odds_players", counts=counts) if counts else None
    if variant:
        return message("odds_variant", variant=variant, players=players)
    return players or message("odds_base")


def _percent(share: Estimate) -> str:
    value, low, high = (100 * figure for figure in share)
    digits = 0 if 1 <= value <= 99 else 1
    return f"{rounded_percent(share.value, 1):>5} ({low:.{digits}f}-{high:.{digits}f})"

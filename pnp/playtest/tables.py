"""A report as titled tables of text."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from pnp.diagnostics import counted
from pnp.playtest.intervals import Estimate, rounded_percent
from pnp.playtest.odds import DRAWS, DeckOdds, distinct
from pnp.playtest.report import Report, Result


class Table(NamedTuple):
    title: str
    # The first row is the heading.
    rows: list[list[str]]


def tables(report: Report) -> Iterator[Table]:
    if report.results:
        played = f"{counted(report.games, 'game')} a row, seed {report.seed}"
        yield Table(f"{report.game.id}: {played}; 95% confidence intervals in brackets", [])
        yield from _results(report)
    else:
        yield Table(f"{report.game.id}: the chance of at least one copy, in a shuffled deck", [])
        yield from _odds(report)


def _results(report: Report) -> Iterator[Table]:
    results = report.results
    seats = max(len(result.wins) for result in results)

    def table(title: str, heads: Sequence[str], cells: Callable[[Result], list[str]]) -> Table:
        rows = [["Players", "Variant", "Strategy", *heads]]
        for result in results:
            row = [str(result.players), result.variant or "-", result.strategy, *cells(result)]
            rows.append(row + [""] * (len(rows[0]) - len(row)))
        return Table(title, rows)

    def shares(title: str, of: Callable[[Result], Mapping[str, Estimate]]) -> Table:
        """Leaves out what never happened."""
        keys = [key for key in of(results[0]) if any(of(result)[key].value for result in results)]
        if not keys:
            return Table(f"{title}: never", [])
        return table(f"{title}, % of games", keys, lambda r: [_percent(of(r)[k]) for k in keys])

    yield table(
        f"Length in {results[0].unit}",
        ["Mean", "Shortest", "Longest"],
        lambda r: [
            f"{r.length.value:.1f} ({r.length.low:.1f}-{r.length.high:.1f})",
            str(r.shortest),
            str(r.longest),
        ],
    )
    yield table(
        "Wins in order of play, % of games",
        [f"Seat {seat + 1}" for seat in range(seats)],
        lambda result: [_percent(share) for share in result.wins],
    )
    yield shares("How games end", lambda result: result.endings)
    yield shares("A deck or supply is emptied", lambda result: result.emptied)
    yield shares("A player finds none left to take", lambda result: result.short)
    unused = table("Cards never used", ["Cards"], lambda result: [_by_deck(result.never_used)])
    rows = [row for row in unused.rows if row[-1]]
    yield Table(unused.title, rows) if rows[1:] else Table(f"{unused.title}: none", [])


def _odds(report: Report) -> Iterator[Table]:
    for alike in distinct(report.odds):
        odds = alike[0]
        rows = [["Card", "Copies", *(f"In the top {draws}" for draws in DRAWS)]]
        for card, copies in odds.copies.items():
            chances = [odds.chance(card, draws) for draws in DRAWS]
            cells = [f"{rounded_percent(float(chance), 1):>5}%" for chance in chances]
            rows.append([card, str(copies), f"{cells[0]} = {chances[0]}", *cells[1:]])
        size = counted(odds.size, "card")
        yield Table(f"{odds.deck}, {size}{_setups(alike)}", rows)


def _by_deck(cards: Sequence[str]) -> str:
    decks = groupby((card.split("/") for card in cards), key=itemgetter(0))
    return "; ".join(f"{deck}: {', '.join(id for _, id in ids)}" for deck, ids in decks)


def _setups(alike: Sequence[DeckOdds]) -> str:
    counts: dict[str | None, list[str]] = {}
    for odds in alike:
        counts.setdefault(odds.variant, []).extend([str(odds.players)] if odds.players else [])
    parts = [
        ": ".join(filter(None, (variant, _players(players)))) for variant, players in counts.items()
    ]
    return f" ({'; '.join(part or 'base game' for part in parts)})" if any(parts) else ""


def _players(counts: list[str]) -> str:
    return f"{', '.join(counts)} player{'s' * (counts != ['1'])}" if counts else ""


def _percent(share: Estimate) -> str:
    value, low, high = (100 * figure for figure in share)
    digits = 0 if 1 <= value <= 99 else 1
    return f"{rounded_percent(share.value, 1):>5} ({low:.{digits}f}-{high:.{digits}f})"

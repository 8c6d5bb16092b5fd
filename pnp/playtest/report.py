"""A playtest, from the game to its findings."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pnp.diagnostics import Diagnostic, PnpError
from pnp.model.game import Game
from pnp.model.setup import Setup, all_setups, player_counts, resolve
from pnp.playtest.intervals import CONFIDENCE, Estimate, mean, proportion
from pnp.playtest.odds import DRAWS, DeckOdds, draw_odds
from pnp.playtest.referee import STRATEGIES, Strategy
from pnp.playtest.referees import referee_for
from pnp.playtest.simulation import Run, Tally, simulate

_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Result:
    """One setup, with one kind of player in every seat. Proportions are of its games."""

    players: int | None
    variant: str | None
    strategy: Strategy
    unit: str
    length: Estimate
    shortest: int
    longest: int
    # In the order of play. A team's or a shared win counts for each winner.
    wins: Sequence[Estimate]
    endings: Mapping[str, Estimate]
    emptied: Mapping[str, Estimate]
    short: Mapping[str, Estimate]
    used: Mapping[str, Estimate]
    # Of all games together, by the deck that gave them.
    points: Mapping[str, int]

    @property
    def never_used(self) -> list[str]:
        return [card for card, share in self.used.items() if not share.value]


@dataclass(frozen=True)
class Report:
    """Without a referee, `results` is empty."""

    game: Game
    seed: int
    games: int
    results: Sequence[Result]
    odds: Sequence[DeckOdds]

    def as_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "game": self.game.id,
            "referee": self.game.referee and self.game.referee.text,
            "seed": self.seed,
            "games": self.games if self.results else 0,
            "confidence": CONFIDENCE,
            "results": [_result_json(result) for result in self.results],
            "odds": [_odds_json(odds) for odds in self.odds],
        }


def playtest(
    game: Game,
    *,
    players: int | None = None,
    variant: str | None = None,
    games: int = 1000,
    seed: int = 1,
    jobs: int = 1,
    progress: Callable[[float], None] = lambda done: None,
) -> Report:
    """Without `players`, every count; without `variant` either, every variant too."""
    if players is None and variant is None:
        setups = list(all_setups(game))
    else:
        counts = player_counts(game, variant) if players is None else (players,)
        setups = [resolve(game, count, variant) for count in counts]
    odds = [deck for setup in setups for deck in draw_odds(setup)]
    if game.referee is None:
        return Report(game, seed, games, [], odds)
    runs: list[tuple[Setup, Run]] = []
    problems: list[Diagnostic] = []
    for setup in setups:
        referee, found = referee_for(setup)
        problems += found
        for strategy in STRATEGIES:
            dice = f"{seed}/{setup.players}/{setup.variant_id}/{strategy}"
            runs.append((setup, Run(referee, strategy, dice)))
    if problems:
        raise PnpError(*dict.fromkeys(problems))
    tallies = simulate([run for _, run in runs], games, jobs, progress)
    results = [_result(*run, tally) for run, tally in zip(runs, tallies, strict=True)]
    return Report(game, seed, games, results, odds)


def _result(setup: Setup, run: Run, tally: Tally) -> Result:
    def shares(counts: Counter[_Key], keys: Iterable[_Key]) -> dict[_Key, Estimate]:
        return {key: proportion(counts[key], tally.lengths.total()) for key in keys}

    return Result(
        players=setup.players,
        variant=setup.variant_id,
        strategy=run.strategy,
        unit=run.referee.unit,
        length=mean(tally.lengths),
        shortest=min(tally.lengths),
        longest=max(tally.lengths),
        wins=list(shares(tally.wins, range(len(setup.seats))).values()),
        endings=shares(tally.endings, run.referee.endings),
        emptied=shares(tally.emptied, run.referee.supplies),
        short=shares(tally.short, run.referee.supplies),
        used=shares(tally.used, run.referee.cards),
        points=dict(sorted(tally.points.items())),
    )


def _result_json(result: Result) -> dict[str, Any]:
    def one(estimate: Estimate) -> dict[str, float]:
        return {key: round(figure, 4) for key, figure in estimate._asdict().items()}

    def each(estimates: Mapping[str, Estimate]) -> dict[str, dict[str, float]]:
        return {key: one(estimate) for key, estimate in estimates.items()}

    span = {"unit": result.unit, "shortest": result.shortest, "longest": result.longest}
    return {
        "players": result.players,
        "variant": result.variant,
        "strategy": result.strategy,
        "length": one(result.length) | span,
        "wins": [one(estimate) for estimate in result.wins],
        "endings": each(result.endings),
        "emptied": each(result.emptied),
        "short": each(result.short),
        "used": each(result.used),
        "never_used": result.never_used,
        "points": result.points,
    }


def _odds_json(odds: DeckOdds) -> dict[str, Any]:
    cards = {
        card: {"count": count, "within": {str(n): str(odds.chance(card, n)) for n in DRAWS}}
        for card, count in odds.copies.items()
    }
    where = {"players": odds.players, "variant": odds.variant}
    return where | {"deck": odds.deck, "size": odds.size, "cards": cards}

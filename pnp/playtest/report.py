"""A playtest, from the game to its findings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from pnp.diagnostics import PnpError
from pnp.model.game import Game
from pnp.model.setup import Setup, all_setups, player_counts, resolve
from pnp.playtest.intervals import CONFIDENCE, Estimate, mean, proportion
from pnp.playtest.odds import DRAWS, DeckOdds, draw_odds
from pnp.playtest.referee import STRATEGIES, Referee, Strategy
from pnp.playtest.referees import referee_for
from pnp.processes import shared_out

_BATCH = 100
# Fewer games are over before a worker has started.
_WORTH_A_WORKER = 300
# Each field of an `Outcome`, counted. Whole numbers, so the order of adding up changes nothing.
_Tally = defaultdict[str, Counter[Any]]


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
    """Without `players`, every count; without `variant` either, every variant too.

    `progress` hears what share of the games is done.
    """
    if players is None and variant is None:
        setups = list(all_setups(game))
    else:
        counts = player_counts(game, variant) if players is None else (players,)
        setups = [resolve(game, count, variant) for count in counts]
    odds = [deck for setup in setups for deck in draw_odds(setup)]
    if game.referee is None:
        return Report(game, seed, games, [], odds)
    found = [(setup, *referee_for(setup)) for setup in setups]
    if problems := [problem for *_, some in found for problem in some]:
        raise PnpError(*dict.fromkeys(problems))
    runs = [(setup, referee, by) for setup, referee, _ in found for by in STRATEGIES]
    batches = [range(first, min(first + _BATCH, games)) for first in range(0, games, _BATCH)]
    tasks = [
        (referee, strategy, f"{seed}/{setup.players}/{setup.variant_id}/{strategy}", batch)
        for setup, referee, strategy in runs
        for batch in batches
    ]
    total, done = len(runs) * games, 0
    tallies = [_Tally(Counter) for _ in runs]
    for index, tally in enumerate(shared_out(_play, tasks, min(jobs, total // _WORTH_A_WORKER))):
        for name, counter in tally.items():
            tallies[index // len(batches)][name].update(counter)
        done += tally["length"].total()
        progress(done / total)
    results = [_result(*run, tally) for run, tally in zip(runs, tallies, strict=True)]
    return Report(game, seed, games, results, odds)


def _play(referee: Referee, strategy: Strategy, seed: str, numbers: range) -> _Tally:
    """Each game's dice depend on `seed` and its number alone."""
    tally = _Tally(Counter)
    for number in numbers:
        for name, value in vars(referee.play(strategy, Random(f"{seed}/{number}"))).items():
            tally[name].update([value] if isinstance(value, int | str) else value)
    return tally


def _result(setup: Setup, referee: Referee, strategy: Strategy, tally: _Tally) -> Result:
    def shares(name: str, keys: Iterable[Any]) -> dict[Any, Estimate]:
        return {key: proportion(tally[name][key], tally["length"].total()) for key in keys}

    return Result(
        players=setup.players,
        variant=setup.variant_id,
        strategy=strategy,
        unit=referee.unit,
        length=mean(tally["length"]),
        shortest=min(tally["length"]),
        longest=max(tally["length"]),
        wins=list(shares("winners", range(len(setup.seats))).values()),
        endings=shares("ending", referee.endings),
        emptied=shares("emptied", referee.supplies),
        short=shares("short", referee.supplies),
        used=shares("used", referee.cards),
        points=dict(sorted(tally["points"].items())),
    )


def _result_json(result: Result) -> dict[str, Any]:
    data = {name: _rounded(value) for name, value in vars(result).items() if name != "points"}
    data["length"] |= {name: data.pop(name) for name in ("unit", "shortest", "longest")}
    return data | {"never_used": result.never_used, "points": result.points}


def _rounded(value: object) -> Any:
    if isinstance(value, Estimate):
        return {key: round(figure, 4) for key, figure in value._asdict().items()}
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    return list(map(_rounded, value)) if isinstance(value, list) else value


def _odds_json(odds: DeckOdds) -> dict[str, Any]:
    cards = {
        card: {"count": count, "within": {str(n): str(odds.chance(card, n)) for n in DRAWS}}
        for card, count in odds.copies.items()
    }
    where = {"players": odds.players, "variant": odds.variant}
    return where | {"deck": odds.deck, "size": odds.size, "cards": cards}

"""Playing many games on many cores."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from random import Random
from typing import NamedTuple

from pnp.playtest.referee import Outcome, Referee, Strategy
from pnp.processes import shared_out

BATCH = 100
# Fewer games are over before a worker has started.
_WORTH_A_WORKER = 300


class Run(NamedTuple):
    """Games under the same rules. Each game's dice depend on `seed` and its number alone."""

    referee: Referee
    strategy: Strategy
    seed: str


@dataclass
class Tally:
    """Whole numbers only, so that the order of adding up cannot change a result."""

    lengths: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    emptied: Counter[str] = field(default_factory=Counter)
    short: Counter[str] = field(default_factory=Counter)
    used: Counter[str] = field(default_factory=Counter)
    points: Counter[str] = field(default_factory=Counter)

    def record(self, outcome: Outcome) -> None:
        self.lengths[outcome.length] += 1
        self.endings[outcome.ending] += 1
        self.wins.update(outcome.winners)
        self.emptied.update(outcome.emptied)
        self.short.update(outcome.short)
        self.used.update(outcome.used)
        self.points.update(outcome.points)

    def add(self, other: "Tally") -> None:
        for counter in fields(self):
            getattr(self, counter.name).update(getattr(other, counter.name))


def simulate(
    runs: Sequence[Run], games: int, jobs: int, progress: Callable[[float], None]
) -> list[Tally]:
    """`progress` hears what share of the games is done."""
    total, done = len(runs) * games, 0
    batches = [range(first, min(first + BATCH, games)) for first in range(0, games, BATCH)]
    jobs = min(jobs, total // _WORTH_A_WORKER)
    played = shared_out(_play, [(run, batch) for run in runs for batch in batches], jobs)
    tallies = [Tally() for _ in runs]
    for index, tally in enumerate(played):
        tallies[index // len(batches)].add(tally)
        done += tally.lengths.total()
        progress(done / total)
    return tallies


def _play(run: Run, numbers: range) -> Tally:
    tally = Tally()
    for number in numbers:
        tally.record(run.referee.play(run.strategy, Random(f"{run.seed}/{number}")))
    return tally

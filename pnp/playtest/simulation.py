"""Playing many games on many cores."""

import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from random import Random
from typing import NamedTuple

from pnp.diagnostics import PnpError, error
from pnp.playtest.referee import Outcome, Referee, Strategy

BATCH = 100
# Fewer games are over before a worker has started.
_WORTH_A_WORKER = 300
_WINDOWS_WORKER_LIMIT = 61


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
    jobs = min(jobs, total // _WORTH_A_WORKER, _WINDOWS_WORKER_LIMIT)
    played = _play_all([run for run in runs for _ in batches], batches * len(runs), jobs)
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


def _play_all(runs: list[Run], batches: list[range], jobs: int) -> Iterator[Tally]:
    if jobs <= 1:
        yield from map(_play, runs, batches)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        # Spawned, as on Windows and macOS: forking beside the progress bar's thread is unsafe.
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), _leave_interrupts_to_parent)
        try:
            yield from pool.map(_play, runs, batches)
        finally:
            pool.shutdown(cancel_futures=True)
    except (BrokenExecutor, OSError, NotImplementedError) as failure:
        message = f"The processes that play the games failed: {failure}"
        raise PnpError(error("workers-failed", message, hint="Try --jobs 1.")) from None


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)

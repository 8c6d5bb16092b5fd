"""Times whole processes, which take turns. Needs Linux or macOS, for a child's peak memory."""

import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pnp.processes import cores

PNP = Path(sys.executable).with_name("pnp")
MIB = 2**20
MACHINE = f"{platform.system()}, {cores()} cores, Python {platform.python_version()}"
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Case(NamedTuple):
    command: list
    pdf: Path | None = None
    empty_cache: bool = False
    # Is given the round's number, and is not timed.
    prepare: Callable[[int], object] = lambda number: None
    variables: Mapping[str, str] = {}


class Figures(NamedTuple):
    seconds: float
    cpu_seconds: float
    # Of the largest process, where there are several.
    memory: int
    size: int


def environment(scratch: Path, empty_cache: bool = False) -> dict[str, str]:
    return os.environ | {
        "PNP_CACHE_DIR": str(scratch / ("empty" if empty_cache else "cache")),
        # An installed package has its bytecode; a checkout might not.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
    }


def run(case: Case, scratch: Path, number: int = 0) -> Figures:
    case.prepare(number)
    variables = environment(scratch, case.empty_cache) | dict(case.variables)
    with (scratch / "log").open("wb") as log:
        started = time.perf_counter()
        child = subprocess.Popen(case.command, stdout=log, stderr=log, cwd=scratch, env=variables)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"{case.command} failed:\n{(scratch / 'log').read_text(encoding='utf-8')}")
    size = case.pdf.stat().st_size if case.pdf else 0
    for leftover in ("empty", "output"):
        shutil.rmtree(scratch / leftover, ignore_errors=True)
    return Figures(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _MAXRSS_UNIT, size)


def measure(
    cases: dict[str, Case], scratch: Path, runs: int, *, warm_up: bool = True
) -> dict[str, Figures]:
    """Medians. The cases take turns, after a round that only fills the caches."""
    numbers = range(0 if warm_up else 1, runs + 1)
    rounds = [[run(case, scratch, number) for case in cases.values()] for number in numbers]
    results = {
        name: Figures(*map(median, zip(*samples, strict=True)))
        for name, samples in zip(cases, zip(*rounds[-runs:], strict=True), strict=True)
    }
    print("\n| | Time | CPU time | Memory | PDF |\n|---|--:|--:|--:|--:|")
    for name, (seconds, cpu_seconds, memory, size) in results.items():
        pdf = f"{size / 1000:,.0f} kB" if size else ""
        print(
            f"| {name} | {seconds:.2f} s | {cpu_seconds:.2f} s | {memory / MIB:.0f} MiB | {pdf} |"
        )
    return results


def judge(*rows: tuple[str, float, float, str]) -> None:
    """Each row is a name, a figure, its limit and their unit."""
    print("\n| | Measured | Target | |\n|---|--:|--:|---|")
    for name, figure, limit, unit in rows:
        verdict = "met" if figure <= limit else "missed"
        print(f"| {name} | {figure:.3g}{unit} | {limit:.3g}{unit} | {verdict} |", flush=True)

"""Times pnp against Typst and WeasyPrint, and on the bundled games. See docs/performance.md.

Every figure is of a whole process. Needs Linux or macOS, for a child's peak memory.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.metadata import version
from pathlib import Path
from statistics import median
from typing import NamedTuple

from pnp.processes import cores

PNP = Path(sys.executable).with_name("pnp")
MIB = 2**20
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
_TYPST = """
import sys, typst
typst.compile(sys.argv[1], output=sys.argv[2], font_paths=[sys.argv[3]], ignore_system_fonts=True)
"""


class Case(NamedTuple):
    command: list
    pdf: Path | None = None
    empty_cache: bool = False


class Figures(NamedTuple):
    seconds: float
    cpu_seconds: float
    # Of the largest process, where there are several.
    memory: int
    size: int


def typst_command(deck: Path) -> list:
    return [sys.executable, "-c", _TYPST, deck / "deck.typ", deck / "typst.pdf", deck / "typefaces"]


def deck_cases(scratch: Path, total: int, faces: int) -> dict[str, Case]:
    deck = scratch / f"deck-{total}"
    # In a process of its own, since a child's peak memory starts from its parent's.
    writer = [sys.executable, Path(__file__).with_name("deck.py"), deck, str(total), str(faces)]
    subprocess.run(writer, check=True)
    build = [PNP, "build", deck, "--layout", "fronts", "-o", scratch / "output"]
    cards, html = scratch / "output/bench/zh-CN/cards.pdf", deck / "weasyprint.pdf"
    return {
        "pnp": Case(build, cards),
        "pnp, empty cache": Case(build, cards, empty_cache=True),
        "Typst": Case(typst_command(deck), deck / "typst.pdf"),
        "WeasyPrint": Case([sys.executable, "-m", "weasyprint", deck / "deck.html", html], html),
    }


def environment(scratch: Path, empty_cache: bool = False) -> dict[str, str]:
    return os.environ | {
        "PNP_CACHE_DIR": str(scratch / ("empty" if empty_cache else "cache")),
        # An installed package has its bytecode; a checkout might not.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
    }


def run(case: Case, scratch: Path) -> Figures:
    variables = environment(scratch, case.empty_cache)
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


def measure(cases: dict[str, Case], scratch: Path, runs: int) -> dict[str, Figures]:
    """Medians. The cases take turns, after a round that only fills the caches."""
    _, *rounds = [[run(case, scratch) for case in cases.values()] for _ in range(runs + 1)]
    results = {
        name: Figures(*map(median, zip(*samples, strict=True)))
        for name, samples in zip(cases, zip(*rounds, strict=True), strict=True)
    }
    print("\n| | Time | CPU time | Memory | PDF |\n|---|--:|--:|--:|--:|")
    for name, (seconds, cpu_seconds, memory, size) in results.items():
        pdf = f"{size / 1000:,.0f} kB" if size else ""
        print(
            f"| {name} | {seconds:.2f} s | {cpu_seconds:.2f} s | {memory / MIB:.0f} MiB | {pdf} |"
        )
    return results


def compare_decks(scratch: Path, runs: int, weasyprint: bool) -> None:
    small, large = "95 cards of 25 faces", "1,000 different cards"
    cases = {
        f"{deck}: {tool}": case
        for deck, sizes in ((small, (95, 25)), (large, (1000, 1000)))
        for tool, case in deck_cases(scratch, *sizes).items()
        if weasyprint or tool != "WeasyPrint"
    }
    cases["10,000 different cards: pnp"] = deck_cases(scratch, 10_000, 10_000)["pnp"]
    found = measure(cases, scratch, runs)
    few, few_typst, many, many_typst = (
        found[f"{deck}: {tool}"] for deck in (small, large) for tool in ("pnp", "Typst")
    )
    most = found["10,000 different cards: pnp"]
    print("\n| | Measured | Target | |\n|---|--:|--:|---|")
    for name, figure, limit, unit in (
        ("Time against Typst, 95 cards", few.seconds / few_typst.seconds, 3, "x"),
        ("Time against Typst, 1,000 cards", many.seconds / many_typst.seconds, 2, "x"),
        ("File size against Typst, 95 cards", few.size / few_typst.size, 1.5, "x"),
        ("File size against Typst, 1,000 cards", many.size / many_typst.size, 1.5, "x"),
        ("Memory, 1,000 cards", many.memory / MIB, 200, " MiB"),
        ("Time of 10,000 cards against 1,000", most.seconds / many.seconds, 11, "x"),
    ):
        verdict = "met" if figure <= limit else "missed"
        print(f"| {name} | {figure:.3g}{unit} | {limit}{unit} | {verdict} |")


def time_games(scratch: Path, runs: int) -> None:
    commands = (
        "--help",
        "build sitting-ducks -l en",
        "build dandadan-clash -l en",
        "build -p all",
        "check sitting-ducks",
        "check dandadan-clash",
        # Each plays 500 games with each of two strategies.
        "playtest sitting-ducks -p 6 --games 500",
        "playtest dandadan-clash -p 5 --games 500",
    )
    cases = {f"`pnp {command}`": Case([PNP, *command.split()]) for command in commands}
    cases["`pnp build -p all`, empty cache"] = cases["`pnp build -p all`"]._replace(
        empty_cache=True
    )
    measure(cases, scratch, runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("decks", "games"))
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--no-weasyprint", action="store_true", help="It takes most of the time.")
    options = parser.parse_args()
    print(f"{platform.system()}, {cores()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        if options.only != "games":
            rivals = ["typst"] if options.no_weasyprint else ["typst", "weasyprint"]
            print(", ".join(f"{name} {version(name)}" for name in rivals))
            compare_decks(Path(scratch), options.runs, not options.no_weasyprint)
        if options.only != "decks":
            time_games(Path(scratch), options.runs)


if __name__ == "__main__":
    main()

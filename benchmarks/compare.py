"""Times pnp against Typst and WeasyPrint, and on the bundled games. See docs/performance.md."""

import argparse
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from timing import MACHINE, MIB, PNP, Case, judge, measure

# The most that a deck of so many cards may take.
TIMES_TYPST = {95: 3, 1000: 2}
# How many of a deck's cards differ, where that is not just all: a small deck is mostly copies.
FACES = {95: (25, 95)}
THEMES = [
    file.parent.name for file in Path(__file__).parents[1].glob("templates/themes/*/theme.yaml")
]
_TYPST = """
import sys, typst
typst.compile(sys.argv[1], output=sys.argv[2], font_paths=[sys.argv[3]], ignore_system_fonts=True)
"""


def typst_command(deck: Path) -> list:
    return [sys.executable, "-c", _TYPST, deck / "deck.typ", deck / "typst.pdf", deck / "typefaces"]


def deck_cases(scratch: Path, total: int, faces: int) -> dict[str, Case]:
    deck, written = scratch / f"deck-{total}-{faces}", iter(range(1, 10**6))

    def write(number: int) -> None:
        """New text for each run, from another process: a child's peak memory starts from ours."""
        arguments = (Path(__file__).with_name("deck.py"), deck, total, faces, next(written))
        subprocess.run([sys.executable, *map(str, arguments)], check=True)

    build = [PNP, "build", deck, "-o", scratch / "output"]
    cards, html = scratch / "output/bench/zh-CN/cards.pdf", deck / "weasyprint.pdf"
    return {
        "pnp": Case(build, cards, prepare=write),
        "pnp, empty cache": Case(build, cards, empty_cache=True),
        "Typst": Case(typst_command(deck), deck / "typst.pdf"),
        "WeasyPrint": Case([sys.executable, "-m", "weasyprint", deck / "deck.html", html], html),
    }


def compare_decks(scratch: Path, runs: int, sizes: list[int], weasyprint: bool) -> None:
    decks = {
        f"{total:,} cards of {faces:,} faces": (total, faces)
        for total in sizes
        for faces in FACES.get(total, [total])
    }
    cases = {
        f"{name}: {tool}": case
        for name, (total, faces) in decks.items()
        for tool, case in deck_cases(scratch, total, faces).items()
        if tool == "pnp" or (total in TIMES_TYPST and (weasyprint or tool != "WeasyPrint"))
    }
    found = measure(cases, scratch, runs)
    rows = []
    for name, (total, _) in decks.items():
        if total in TIMES_TYPST:
            ours, typst = (found[f"{name}: {tool}"] for tool in ("pnp", "Typst"))
            times = ours.seconds / typst.seconds
            rows += [
                (f"Time against Typst, {name}", times, TIMES_TYPST[total], "x"),
                (f"File size against Typst, {name}", ours.size / typst.size, 1.5, "x"),
                (f"Memory, {name}", ours.memory / MIB, 200, " MiB"),
            ]
    judge(*rows)


def compare_themes(scratch: Path, runs: int, names: list[str]) -> None:
    plain = deck_cases(scratch, 1000, 1000)["pnp"]
    cases = {name: plain._replace(command=[*plain.command, "--theme", name]) for name in names}
    found = measure({"default template": plain, **cases}, scratch, runs)
    usual = found["default template"].seconds
    judge(*((f"1,000 cards in {name}", found[name].seconds / usual, 1.25, "x") for name in names))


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
    parser.add_argument("--only", choices=("decks", "themes", "games"))
    parser.add_argument("--themes", nargs="+", default=sorted(THEMES))
    parser.add_argument("--cards", type=int, nargs="+", default=[95, 1000, 10_000])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--no-weasyprint", action="store_true", help="It takes most of the time.")
    options = parser.parse_args()
    print(MACHINE)
    with tempfile.TemporaryDirectory() as scratch:
        if options.only in (None, "decks"):
            rivals = ["typst"] if options.no_weasyprint else ["typst", "weasyprint"]
            print(", ".join(f"{name} {version(name)}" for name in rivals))
            compare_decks(Path(scratch), options.runs, options.cards, not options.no_weasyprint)
        if options.only in (None, "themes"):
            compare_themes(Path(scratch), options.runs, options.themes)
        if options.only in (None, "games"):
            time_games(Path(scratch), options.runs)


if __name__ == "__main__":
    main()

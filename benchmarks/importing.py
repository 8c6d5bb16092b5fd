"""How well `pnp new --from` reads a folder of rule documents.

    python benchmarks/importing.py [FOLDER] [LABELS]

LABELS (default: labels.yaml in FOLDER) gives, by file name, `players`, and `cards`: the name and
count of each card in a card table or list, with `any` where the document gives no count. `may`
lists cards that only the components mention: right if made, and not missed if not.
"""

import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import yaml

import pnp
from pnp.model.setup import resolve
from pnp.model.tables import range_text
from pnp.text.markup import plain

OURS = Path(__file__).parents[1] / "tests/importing/documents"


def simple(name):
    return re.sub(r"[\W_]", "", plain(str(name))).lower()


def cards_of(game):
    """Each card's name and its copies at the most players."""
    counts = resolve(game).card_counts
    return [
        (simple(card.fields["name"].source), counts[deck.id][card.id])
        for deck in game.decks.values()
        for card in deck.cards.values()
    ]


def score(game, label):
    wanted = {simple(name): count for name, count in label.get("cards", {}).items()}
    known = {*wanted, *map(simple, label.get("may", ()))}
    made = cards_of(game) if game else []
    right = {name for name, count in made if wanted.get(name) in (count, "any")}
    players = range_text(game.players) if game and game.players else None
    figures = Counter(
        players=players == (label.get("players") and str(label["players"])),
        wanted=len(wanted),
        right=len(right),
        made=len(made),
        false=sum(name not in known for name, _ in made),
    )
    return figures, sorted(wanted.keys() - right), [name for name, _ in made if name not in known]


def succeeds(*arguments):
    command = [sys.executable, "-m", "pnp", *map(str, arguments)]
    return subprocess.run(command, capture_output=True).returncode == 0


def main(folder=OURS, labels=None):
    labels = yaml.safe_load(Path(labels or Path(folder, "labels.yaml")).read_bytes())
    total, slowest = Counter(), 0.0
    for name, label in labels.items():
        with tempfile.TemporaryDirectory() as scratch:
            game, start = Path(scratch, "game"), time.perf_counter()
            is_made = succeeds("new", game, "--from", Path(folder, name))
            seconds = time.perf_counter() - start
            builds = is_made and succeeds("build", game, "-o", Path(scratch, "output"))
            figures, missed, false = score(pnp.load(game) if builds else None, label)
        total.update(figures, builds=builds)
        slowest = max(slowest, seconds)
        print(f"{name}: {seconds:.1f} s, builds: {builds}, missed: {missed}, not cards: {false}")
    for what, part, whole in (
        ("Build with no edit", total["builds"], len(labels)),
        ("Player range right", total["players"], len(labels)),
        ("Cards found with the right count", total["right"], total["wanted"]),
        ("Cards made that are not cards", total["false"], total["made"]),
    ):
        print(f"{what}: {part} of {whole} ({part / max(whole, 1):.1%})")
    print(f"Slowest import: {slowest:.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Whoever printed release 1.0.0 reprints the corrected pieces, and nothing else."""

import json
from collections import Counter
from pathlib import Path

import pytest
from support.kits import CLASH, DUCKS

import pnp

MANIFESTS = Path(__file__).parents[1] / "released/format-1/manifests"
YOKAI = {"entities/bound-spirit": 3, "entities/evil-eye": 5}
REWORDED = {"actions/bottoms-up": 3, "reference/turn": 6}
CORRECTED = {
    (CLASH, "en"): YOKAI,
    (CLASH, "zh-CN"): YOKAI | {"entities/beam": 1},
    (CLASH, "zh-TW"): YOKAI | {"entities/beam": 1},
    (DUCKS, "en"): REWORDED,
    (DUCKS, "zh-CN"): REWORDED | {"actions/line-forward": 6, "actions/duck-shuffle": 1},
    (DUCKS, "zh-TW"): REWORDED,
}


def counts(entries):
    return Counter(entry["id"] for entry in entries for _ in range(entry["count"]))


@pytest.mark.parametrize(("game", "language"), CORRECTED)
def test_only_the_corrected_pieces_are_printed(tmp_path, game, language):
    (pack,) = pnp.build(game, tmp_path, since=MANIFESTS / f"{game}-{language}.json")
    manifest = json.loads((pack.folder / "manifest.json").read_bytes())
    assert counts(manifest["pieces"]) == counts(manifest["take_out"]) == CORRECTED[game, language]
    assert {file.stem for file in pack.files} == {"guide", "cards", "booklet", "rules"}

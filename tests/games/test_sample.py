"""Honey Meadow, the sample game: its kits, and where it shows when no game is named."""

import json
import re

import pytest
from support.games import run

import pnp
from pnp import bundled

SAMPLE = "honey-meadow"
RELEASED = ["dandadan-clash", "sitting-ducks"]


@pytest.mark.parametrize(
    ("players", "variant", "tiles", "orders"),
    [(2, None, 24, 14), (3, None, 32, 15), (4, None, 36, 16), (3, "big-jars", 32, 11)],
)
def test_its_counts(players, variant, tiles, orders):
    result = run("list", SAMPLE, "--json", "-p", players, *["--variant", variant] * bool(variant))
    listed = json.loads(result.stdout)
    decks = {id: sum(c["count"] for c in deck["cards"]) for id, deck in listed["decks"].items()}
    assert decks == {"nectar": tiles, "orders": orders}
    assert listed["tokens"]["bee"]["count"] == listed["mats"]["bee"]["count"] == players
    # The rules do not say what happens when the comb is full.
    cells = [cell for row in listed["boards"]["comb"]["grid"] for cell in row]
    assert cells.count("cell") + cells.count("warm") >= tiles


def test_it_is_clean_with_no_templates_or_art():
    assert pnp.check(SAMPLE) == []
    assert {path.name for path in (bundled.GAMES / SAMPLE).iterdir()} == {
        "game.yaml",
        "locales",
        "rules",
    }


@pytest.mark.parametrize("page", ["boards.md", "pieces.md"])
def test_the_docs_quote_it_as_it_is(page):
    lines = set((bundled.GAMES / SAMPLE / "game.yaml").read_text("utf-8").splitlines())
    manual = (bundled.SCHEMA.parent / page).read_text("utf-8")
    quoted = "".join(re.findall(rf"```yaml {SAMPLE}\n(.*?)```", manual, re.DOTALL)).splitlines()
    assert quoted
    assert [line for line in quoted if line not in lines] == []


def test_its_kit_is_small(tmp_path):
    result = run("build", SAMPLE, "-l", "zh-TW", "-o", tmp_path)
    assert "36 tiles, 16 cards, 13 tokens, 3 boards, 4 mats, 4 score sheets, 1 die, 12 sheets" in (
        result.output
    )


@pytest.mark.parametrize("command", [["build"], ["check"], ["export", "--to", "tts"], ["publish"]])
def test_with_no_game_commands_keep_to_the_released_ones(command, tmp_path, monkeypatch):
    """Stand-ins that are quick to work on take the games' places."""
    for id in [*RELEASED, SAMPLE]:
        (folder := tmp_path / "bundled" / id).mkdir(parents=True)
        text = "format: 1\ndecks: {d: {cards: [{name: A, cuont: 2}]}}\n"
        (folder / "game.yaml").write_text(text, encoding="utf-8")
    monkeypatch.setattr(bundled, "GAMES", tmp_path / "bundled")
    monkeypatch.chdir(tmp_path)
    said = run(*command).output
    assert [id for id in bundled.game_ids() if id in said] == RELEASED

"""Every recipe of docs/templates.md draws, and does what it says."""

import re
from pathlib import Path

import pytest
from support.drawing import lay_out, runs, shapes, words

from pnp.expressions.colors import to_color

MANUAL = (Path(__file__).parents[2] / "docs" / "templates.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"### ([^\n]*)\n[^#]*```yaml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL)
GAME = (
    "decks: {d: {name: Duel, cards: [{name: Strike, text: Hit., type: Attack, Cost: 3, art: 🐉}]}}"
)


def is_filled(face, *colors):
    return all(any(shape.fill == to_color(color) for shape in shapes(face)) for color in colors)


RESULTS = {
    "Change a colour": lambda face, _: is_filled(face, "#e8f4ff", "#b0442e"),
    "Change a font or a text size": lambda face, _: (
        ("Hit.", 12, to_color("navy")) in [(run.text, *run[2:]) for run in runs(face)]
    ),
    "Add a cost badge": lambda face, _: is_filled(face, "gold") and "Strike 3" in words(face),
    "Show an icon for each type": lambda face, usual: (
        words(face) == words(usual) and len(face.items) > len(usual.items)
    ),
    "Fill the card with its art": lambda face, _: words(face) == "Strike Hit.",
    "Put a line of small print on every card": lambda face, usual: (
        words(face) == f"{words(usual)} Draft 3 · strike"
    ),
    "Design a back": lambda face, _: is_filled(face, "navy", "gold") and words(face) == "Duel",
    "Start from a blank card": lambda face, _: words(face) == "Strike 3 Hit.",
}


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    _, (piece,), faces = lay_out(tmp_path_factory.mktemp("usual"), GAME)
    return faces[piece.front]


def test_no_recipe_is_missed():
    assert [title for title, *_ in RECIPES] == list(RESULTS)
    assert len(RECIPES) == MANUAL.count("```yaml")


@pytest.mark.parametrize(("title", "file", "lines"), RECIPES, ids=[r[0] for r in RECIPES])
def test_a_recipe(tmp_path, usual, title, file, lines):
    (tmp_path / "templates").mkdir()
    (tmp_path / file).write_text(lines, encoding="utf-8")
    _, (piece,), faces = lay_out(tmp_path, GAME)
    assert RESULTS[title](faces[piece.back if "back" in file else piece.front], usual)

"""Choosing, colouring and extending a theme."""

import json
import re
from pathlib import Path

import pytest
from support.games import run, write_game
from support.pdf import Pdf

import pnp
from pnp.bundled import FONTS
from pnp.documents.contents import KitLayout
from pnp.kit import Kit
from pnp.model.setup import resolve

GAME = """\
format: 1
{game}
decks:
  a:
    {deck}
    back: none
    cards: [{{name: Hut, text: Draw., cost: 2}}]
"""
PLAIN = {"templates/themes/plain/theme.yaml": "format: 1\n"}
OWN_CARD = "format: 1\nextends: {}\n"


@pytest.fixture
def make(tmp_path):
    def make(game="", deck="", files=None):
        name = f"g{len(list(tmp_path.iterdir()))}"
        return write_game(tmp_path, GAME.format(game=game, deck=deck), PLAIN | (files or {}), name)

    return make


def look(folder, theme=None):
    game, report = pnp.load(folder, theme=theme), []
    (card,) = KitLayout(game).pieces(Kit(resolve(game), game.language), report)
    assert report == []
    return card.look


def test_a_deck_wins_over_the_flag_and_that_over_the_game(make):
    none, modern, plain = (look(make(), theme) for theme in (None, "modern", "plain"))
    assert len({none, modern, plain}) == 3
    assert look(make("theme: Modern")) == modern
    assert look(make("theme: modern"), "plain") == plain
    assert look(make("theme: modern"), "none") == none
    assert look(make("theme: plain", "theme: modern"), "plain") == modern
    assert look(make("theme: modern", "theme: none")) == none


def test_own_templates_win_and_extend_the_theme(make):
    none, modern = look(make()), look(make("theme: modern"))

    def card(parent, game=""):
        return look(make(game, files={"templates/card.yaml": OWN_CARD.format(parent)}))

    assert card("card", "theme: modern") == card("modern/card") == card("modern") == modern
    assert card("none/card", "theme: modern") == none
    own = {"templates/card.yaml": "format: 1\ndraw: [{text: '{name} {text}'}]"}
    assert look(make("theme: modern", files=own)) == look(make(files=own))
    child = {"templates/themes/child/theme.yaml": OWN_CARD.format("modern")}
    assert look(make("theme: child", files=child)) == modern


@pytest.mark.parametrize("key", ["main", "accent", "paper", "text"])
def test_each_colour_shows_and_outlasts_the_flag(make, key):
    game = make(f"theme: {{name: modern, colors: {{{key}: darkgreen}}}}")
    assert look(game) == look(game, "modern") != look(make("theme: modern"))


@pytest.mark.parametrize(
    ("game", "files", "code", "words"),
    [
        ("theme: modrn", {}, "unknown-theme", "modern"),
        ("theme: [modern]", {}, "wrong-type", "theme: modern"),
        ("theme: {colors: {main: red}}", {}, "missing-key", "name: modern"),
        ("theme: {name: modern, colors: {mian: red}}", {}, "unknown-key", "main"),
        ("theme: {name: modern, colors: {main: '#12'}}", {}, "bad-color", "navy"),
        (
            "",
            {"templates/card.yaml": OWN_CARD.format("modrn/card")},
            "unknown-template",
            "modern/card",
        ),
        ("", {"templates/card.yaml": "format: 1\nfonts: Inter"}, "template-syntax", "title"),
        (
            "theme: x",
            {"templates/themes/x/theme.yaml": OWN_CARD.format("modrn")},
            "unknown-theme",
            "modern",
        ),
        (
            "theme: x",
            {"templates/themes/x/theme.yaml": "fonts: {body: Intr}"},
            "unknown-font",
            "Inter",
        ),
    ],
)
def test_a_mistake_has_a_place_and_a_fix(make, game, files, code, words):
    found = pnp.check(make(game, files=files))[0]
    assert (found.code, found.severity) == (code, "error")
    assert found.line and words in f"{found.message} {found.hint}"


def test_a_bare_sheet_mentions_the_flag_and_a_reprint_keeps_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("c.csv").write_text("name,text\nHut,Draw.\n")
    manifest = Path("output/c/en/manifest.json")
    assert run("build", "c.csv").stderr.count("--theme") == 1
    assert "theme" not in json.loads(manifest.read_text())["settings"]
    assert "--theme" not in run("check", "c.csv", "--json").output
    assert "--theme" not in run("build", "c.csv", "--theme", "modern").stderr
    assert json.loads(manifest.read_text())["settings"]["theme"] == "modern"
    Path("c.csv").write_text("name,text\nHut,Draw.\nInn,Rest.\n")
    (kit,) = pnp.build("c.csv", since=manifest.parent)
    cards = Pdf(kit.folder / "cards.pdf")
    assert (cards.count("Hut"), cards.count("Inn")) == (0, 1)
    assert any("InterTight" in font["/BaseFont"] for font in cards.objects("/Type0"))


def test_the_manuals_examples_work(make):
    page = (Path(__file__).parents[2] / "docs/themes.md").read_text(encoding="utf-8")
    looks = {look(make(), "plain"), look(make(), "modern")}
    for body, name in re.findall(r"```yaml\n(# (\S+)\n.*?)```", page, re.DOTALL):
        looks.add(look(make(files={name: body}), "harbour" if "harbour" in name else None))
    assert len(looks) == 4


def test_the_themes_fonts_are_few_and_licensed():
    folder = FONTS / "themes"
    assert sum(file.stat().st_size for file in folder.iterdir()) <= 10_000_000
    for font in folder.glob("*.ttf"):
        licence = folder / f"{font.stem.partition('-')[0]}-LICENSE.txt"
        assert "SIL OPEN FONT LICENSE" in licence.read_text(encoding="utf-8").upper()

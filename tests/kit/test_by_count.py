"""A text is true for each player count that it serves."""

from pathlib import Path

import pytest

import pnp
from pnp.kit.kit import Kit
from pnp.kit.rulebook import rulebook_blocks
from pnp.model.read.load import read_game
from pnp.model.setup import resolve
from tests.support.games import edited, run, write_game

GAME = """
format: 1
players: 2-5
values: {gold: {2: 20, 3-4: 15, 5: 12}, lives: {2: 1, 3+: 2}, hand: 4}
variants:
  solo: {name: Solo, players: 1, counts_as: 2}
  duel: {name: Duel, players: 3-4, text: "Take {gold}."}
supplies: {dice: {name: Dice, count: {2: 2, 3+: 4}}}
decks:
  d:
    cards:
      - {name: A, count: {2: 1, 3+: 2}}
      - {name: B, count: {2-4: 0, 5: 1}, text: "Pay {gold}."}
examples: {one: {name: One, players: 2, text: "Ann has {gold}.", steps: {}}}
"""


def file_of(found):
    return Path(found.span.file).name


def booklet(tmp_path, text, players=None, variant=None, language="en", yaml=GAME):
    folder = write_game(tmp_path, yaml, {f"rules/{language}.md": text})
    kit = Kit(resolve(read_game(folder), players, variant), language)
    blocks = rulebook_blocks(kit)
    return blocks, [found for found in kit.report if not found.code.startswith("untranslated")]


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{each:gold}", "20 (2 players), 15 (3–4), 12 (5)"),
        ("{each:lives|life|lives}", "1 life (2 players), 2 lives (3–5)"),
        ("{each:d.count}", "1 (2 players), 2 (3–4), 3 (5)"),
        ("{each:hand} {hand} {gold|coin|coins}", "4 4 coins"),
        (
            "{players:2} Take\n{gold}. {players:5+} {gold}.",
            "With 2 players: Take 20. With 5 players: 12.",
        ),
        ("{players:3-9} {each:gold}", "With 3–5 players: 15 (3–4 players), 12 (5)"),
        ("{players:1} Rest. {players:3} Go.", "With 3 players: Go."),
        ("{variants.duel.text} {variants.solo.values.gold}", "Take 15. 20"),
        ("{d.b.text}", "Pay 12."),
        ("{example:one}", "Ann has 20."),
    ],
)
def test_a_true_text_is_the_same_in_every_kit(tmp_path, text, printed, players):
    [block], report = booklet(tmp_path, text, players)
    assert (block.text, report) == (printed, [])


def test_figures_have_their_counts_in_chinese(tmp_path):
    [block], _ = booklet(tmp_path, "{each:lives}", language="zh-TW")
    assert block.text == "1（2 人）、2（3–5 人）"


def test_a_variant_has_its_own_counts(tmp_path):
    text = "1. {players:2} Rest.\n2. Take {each:gold}, {gold}."
    [block], report = booklet(tmp_path, text, variant="duel")
    assert (block.number, block.text, report) == (1, "Take 15, 15.", [])


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("gold", "20 (2 players), 15 (3–4), 12 (5)"),
        ("d.count", "1 (2 players), 2 (3–4), 3 (5)"),
        ("d.a.count", "1 (2 players), 2 (3–5)"),
        ("supplies.dice.count", "2 (2 players), 4 (3–5)"),
    ],
)
def test_a_bare_figure_in_a_booklet_gets_its_counts(tmp_path, name, printed):
    [block], [found] = booklet(tmp_path, f"Each takes\n{{{name}}}.")
    assert block.text == f"Each takes {printed}."
    assert (found.severity, found.code, found.span.line) == ("note", "figure-by-count", 2)


@pytest.mark.parametrize("name", ["lives|life|lives", "players", "game.players"])
def test_what_cannot_be_listed_is_a_warning_on_its_line(tmp_path, name):
    _, [found] = booklet(tmp_path, f"{{players:2}} Go.\n\nEach takes\n{{{name}}}.")
    assert (found.code, file_of(found), found.span.line) == ("varies-by-count", "en.md", 4)


def test_a_quoted_text_is_blamed_where_it_is_written(tmp_path):
    yaml = edited(GAME, "players: 3-4", "players: 3-5")
    _, [found] = booklet(tmp_path, "{variants.duel.text}", yaml=yaml)
    assert file_of(found) == "game.yaml"
    assert "15 for 3-4, 12 for 5 players in 'duel'" in found.message


@pytest.mark.parametrize("counts", ["9", "two"])
def test_counts_that_nobody_plays_are_an_error(tmp_path, counts):
    _, [found] = booklet(tmp_path, f"{{players:{counts}}} Go.")
    assert found.severity == "error"


def test_a_build_warns_of_the_booklet_and_of_a_shared_card(tmp_path):
    yaml = edited(GAME, "{name: A,", "{name: A, text: 'One of {count}.',")
    folder = write_game(tmp_path, yaml, {"rules/en.md": "# G\n\nFor {players}."})
    output = run("build", folder, "-o", tmp_path / "out").output
    assert "{players} is 2 for 2" in output
    assert "{count} is 1 for 2" in output


def test_check_finds_a_figure_that_a_template_prints(tmp_path):
    template = "format: 1\nlet: {figure_height: 10}\ndraw: [{text: '{values.gold}'}]"
    files = {"rules/en.md": "# G\n\n{figure:purse}", "templates/purse.yaml": template}
    found = pnp.check(write_game(tmp_path, GAME, files))
    assert [(each.code, file_of(each)) for each in found] == [("varies-by-count", "en.md")]

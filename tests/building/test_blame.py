"""A mistake is said once, and of the thing that is wrong."""

import pytest
from PIL import Image
from support.games import run, write_game

import pnp


def deck(parent, cards, files=None, more=""):
    lines = "".join(f"      - {card}\n" for card in cards)
    return write_game(parent, f"format: 1\nname: G\ndecks:\n  d:\n{more}    cards:\n{lines}", files)


def found(game):
    return [each for each in pnp.check(game) if each.severity != "note"]


CARDS = [f"{{name: C{n}, text: hello {n}}}" for n in range(12)]


@pytest.mark.parametrize(
    "slip",
    [
        'draw: [{text: "{text}", font: Nope}]',
        'draw: [{text: "{text}", width: 2, height: 1}]',
        'draw: [{text: "{icon:zzzq}"}]',
        'draw: [{rect: "{name}"}]',
        'draw: [{picture: "pics/{name}.png"}]',
        "draw: [{picture: art/none.png}]",
        "draw: [{text: ᚠ}]",
        "styles: {title: {font: Nope}}",
    ],
)
def test_one_slip_in_a_template_is_one_message(tmp_path, slip):
    game = deck(tmp_path, CARDS, {"templates/card.yaml": f"format: 1\nextends: card\n{slip}\n"})
    (only,) = found(game)
    if slip.startswith("draw"):
        assert only.file.endswith("card.yaml")
        assert only.line == 3


def test_one_slip_in_the_defaults_is_one_message(tmp_path):
    (only,) = found(deck(tmp_path, CARDS, more="    defaults: {art: none.png}\n"))
    assert (only.code, only.line) == ("missing-file", 5)


def test_cards_with_mistakes_of_their_own_are_each_named(tmp_path):
    cards = [f"{{name: B{n}, art: b{n}.png}}" for n in range(6)]
    files = {"templates/card.yaml": "format: 1\nextends: card\n"}
    assert [each.line for each in found(deck(tmp_path, cards + CARDS, files))] == [*range(6, 12)]


@pytest.mark.parametrize(
    ("typed", "named"), [("art/aple.png", "art/aple.png"), ("aple.png", "art/aple.png")]
)
def test_a_missing_picture_is_named_where_it_was_meant_to_be(tmp_path, typed, named):
    game = deck(tmp_path, [f"{{name: A, art: {typed}}}"])
    (game / "art").mkdir()
    Image.new("RGB", (9, 9)).save(game / "art/apple.png")
    (only,) = found(game)
    assert f"'{named}'" in only.message
    assert "'art/apple.png'" in only.hint


@pytest.mark.parametrize(
    ("field", "said"),
    [
        ("atr: 🍐", ["warning"]),
        ("atr: art/pear.png", ["warning"]),
        ("aet: pear.svg", ["warning"]),
        ("atr: Fire", ["note"]),
        ("atr: 3", []),
        ("atr: 🔥, art: 🍐", []),
        ("rat: 🐀, ant: 🐜, atk: 2, act: Run", []),
    ],
)
def test_a_slip_for_art_is_told_from_a_field_by_its_value(tmp_path, field, said):
    remarks = pnp.load(deck(tmp_path, [f"{{name: A, {field}}}"])).remarks
    assert [each.severity for each in remarks if each.code == "near-miss-key"] == said


def test_a_slip_for_art_in_a_header_is_one_warning(tmp_path):
    game = write_game(
        tmp_path,
        "format: 1\nname: G\ndecks: {d: {cards: cards.csv}}\n",
        {"cards.csv": "name,atr\nPear,🍐\nApple,🍎\n"},
    )
    for source in (game, game / "cards.csv"):
        assert [each.code for each in found(source)] == ["near-miss-key"]


def test_a_margin_that_leaves_no_room_is_blamed_and_its_advice_works(tmp_path):
    build = ("build", deck(tmp_path, CARDS[:1]), "-o", tmp_path / "out")
    said = run(*build, "--margin", 80).stderr
    assert "error: The margin of 80 mm is too large." in said
    assert "game.yaml" not in said
    assert "a margin of 71 mm or less" in said
    assert run(*build, "--margin", 71).exit_code == 0
    said = run(*build, "--paper", "70x70mm").stderr
    assert "piece-too-large" in said
    assert "game.yaml" not in said

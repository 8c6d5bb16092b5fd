"""The measures that the bundled games are held to do find faults where there are some."""

import pytest
from pytest import approx
from support.games import write_game
from support.kits import PrintedKit
from support.lines import bad_breaks, lettering
from support.reading import only_line, unlikeness

import pnp

GAME = """\
    format: 1
    name: 錯
    language: zh-TW
    decks:
      bad: {template: bad, back: {art: 🦆}, cards: [{name: 錯}]}
    """
TEMPLATE = """\
    format: 1
    draw:
      - {rect: black, x: 40, y: 10, height: 8}
      - {text: Grey, color: "#777777", size: 7, x: 1, y: 4}
      - {text: Black runs on to a black ground, color: black, size: 10, x: 5, y: 12}
      - {text: Haloed, color: white, outline: black, outline_width: 0.6, size: 30, x: 5, y: 19}
      - {text: Covered, color: black, x: 5, y: 34}
      - {rect: white, y: 33, height: 7}
      - {text: "抽兩張牌\\n，再棄「\\n一張牌的時\\n候。", size: 9, x: 5, y: 45}
      - {text: "抽兩張\\n🔆，再棄掉", size: 9, x: 5, y: 70}
    """


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("bad"), GAME, {"templates/bad.yaml": TEMPLATE})


def card_of(game, name, **options):
    (kit,) = pnp.build(game, game.parent / name, **options)
    (card,) = PrintedKit(kit.folder, measured=True).cards()
    return card


@pytest.fixture(scope="module")
def card(game):
    return card_of(game, "plain")


def test_contrast_is_that_of_the_worst_stretch(card):
    found = {run.text.split()[0]: run.contrast for run in lettering(card.front)}
    assert found["Grey"] == approx(4.48, abs=0.01)
    assert found["Black"] < 1.5
    assert found["Haloed"] > 15
    assert found["Covered"] == 1


def test_size_and_place_are_read_as_set(card):
    grey = only_line(card.front, "Grey")
    assert (grey.size, grey.box[0]) == approx((7, 1.15), abs=0.1)


def test_each_kind_of_bad_break_is_found_and_an_icon_may_start_a_line(card):
    assert bad_breaks(card.front) == [
        "抽兩張牌 / ，再棄「",
        "，再棄「 / 一張牌的時",
        "一張牌的時 / 候。",
    ]


def test_a_back_that_is_off_or_turned_is_noticed(game, card):
    assert card_of(game, "shifted", offset=(0.1, 0)).back is None
    assert card_of(game, "flipped", flip="short").back is None
    assert unlikeness(card.front.image, card.front.image.rotate(180), across=12) > 0.03

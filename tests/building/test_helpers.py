"""A kit that several processes make is the kit that one would make."""

import os
import shutil
import sys

import pytest
from PIL import Image
from support.games import write_game

import pnp
from pnp.building.orders import Order, Request
from pnp.building.rendering import render
from pnp.bundled import FONTS
from pnp.documents import shares
from pnp.documents.contents import KitLayout
from pnp.layout.face_maker import FaceMaker
from pnp.options import PrintOptions

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="helpers are forked only on Linux")

TEMPLATE = """
format: 1
draw:
  - {text: "{name}", font: "{typeface or 'body'}", height: 10, max_lines: 1}
  - {text: "{text}", y: 10, height: 20, size: 12}
  - {text: "{aside}", y: 30, height: 5, size: 8, optional: true}
  - {picture: "{art}", y: 40, height: 40, if: art}
  - {rect: red, width: 2, height: 2, if: "probe and exists(probe)"}
"""
USUAL = "typeface: body, aside: Hi, probe: tiny.png, art: 🍎"
# What some of twelve cards have of their own, and the codes that this brings about.
CASES = {
    "plain": ({}, ["unused-font"]),
    "a late card sets the size": ({10: f"text: {'Many words. ' * 13}"}, ["unused-font"]),
    "an early card sets the size": ({1: f"text: {'Many words. ' * 13}"}, ["unused-font"]),
    "a font is used late": ({9: "typeface: Mine"}, []),
    "a file is missed late": ({9: "probe: none.png"}, ["unused-font"]),
    "a picture is coarse": (dict.fromkeys((5, 6, 9), "art: tiny.png"), ["low-dpi", "unused-font"]),
    "a text is left off": ({5: f"aside: {'w' * 60}"}, ["left-off", "unused-font"]),
    "errors": (
        {5: f"text: {'word ' * 400}", 6: "art: gone.png", 10: "text: '{nothing}'"},
        ["missing-file", "text-overflow", "unknown-name"],
    ),
}


def deck(parent, own):
    cards = []
    for number in range(12):
        extra = own.get(number, USUAL)
        text = "" if extra.startswith("text") else f"text: Take {number}., "
        cards.append(f"      - {{name: Card {number}, {text}{extra}}}\n")
    game = "format: 1\nname: Deck\ndecks:\n  main:\n    cards:\n" + "".join(cards)
    files = {"templates/card.yaml": TEMPLATE, "rules/en.md": "# Deck\n\n{cards:main}\n"}
    folder = write_game(parent, game, files)
    (folder / "fonts").mkdir()
    shutil.copy(FONTS / "Bangers-Regular.ttf", folder / "fonts/Mine.ttf")
    Image.new("RGB", (8, 8), "red").save(folder / "tiny.png")
    return folder


def rendered(folder, helpers):
    game = pnp.load(folder)
    request = Request.of(PrintOptions(combined=True))
    return render(KitLayout(game, helpers=helpers), Order(game, None, "en"), request)


@pytest.fixture
def drawn_here(monkeypatch):
    """The designs that this process draws. After one, it waits for both helpers to begin."""
    drawn, parent, alone = [], os.getpid(), FaceMaker.alone
    inlet, outlet = os.pipe()

    def noted(maker, design):
        if len(drawn) == 1 and os.getpid() != parent:
            os.write(outlet, b"!")
        elif len(drawn) == 1:
            assert os.read(inlet, 1) + os.read(inlet, 1) == b"!!"
        drawn.append(design)
        return alone(maker, design)

    monkeypatch.setattr(shares, "_LEAST_SHARE", 4)
    monkeypatch.setattr(shares, "_FIRST", 1)
    monkeypatch.setattr(FaceMaker, "alone", noted)
    yield drawn
    os.close(inlet)
    os.close(outlet)


@pytest.mark.parametrize(("own", "codes"), CASES.values(), ids=CASES)
def test_files_diagnostics_and_answers_are_those_of_one_core(tmp_path, drawn_here, own, codes):
    folder = deck(tmp_path, own)
    shared = rendered(folder, helpers=2)
    with_help = len(drawn_here)
    assert shared == rendered(folder, helpers=0)
    assert sorted({found.code for found in shared.diagnostics}) == codes
    assert with_help < len(drawn_here) - with_help


def test_the_python_api_starts_no_process(tmp_path, monkeypatch):
    monkeypatch.delattr(os, "fork")
    monkeypatch.setattr(shares, "_LEAST_SHARE", 4)
    monkeypatch.setattr(shares, "_FIRST", 1)
    assert pnp.build(deck(tmp_path, {}), output=tmp_path / "out")

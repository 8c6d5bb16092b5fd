"""One list of print options serves the command, `build()`, the page and the manifest."""

import inspect
import json
from pathlib import Path

import pytest
from support.games import run, write_game

import pnp
from pnp.options import OPTIONS
from pnp.web.preview.choice import Choice

GAME = (
    "format: 1\ndecks: {d: {cards: [{name: A}]}}\nboards: {b: {name: B, track: 1-30, cell: 40mm}}\n"
)
RELEASED = "players language variant paper layout flip bleed margin offset ink only since"


def test_build_names_its_released_arguments_and_every_option():
    game, output, *others = inspect.signature(pnp.build).parameters.values()
    assert (game.name, output.name, output.default) == ("game", "output", "output")
    assert {each.name for each in others} == {*RELEASED.split(), *OPTIONS, "size", "picture_bleed"}
    manual = (Path(__file__).parents[1] / "docs/python.md").read_text(encoding="utf-8")
    assert [each.name for each in others if f"`{each.name}`" not in manual] == []
    with pytest.raises(TypeError, match="colour"):
        pnp.build("sitting-ducks", colour="red")


def test_build_writes_what_the_command_does(tmp_path):
    game = write_game(tmp_path, GAME)
    run("calibrate", "--paper", "letter", "--offset", "1,2", "--save", "attic")
    flags = "--printer attic --sleeved --stock 0.4 --small-board --combined --bleed 2"
    folder = Path(run("build", game, *flags.split(), "-o", tmp_path / "command").stdout.strip())
    (kit,) = pnp.build(
        game,
        tmp_path,
        printer="attic",
        sleeved=True,
        stock=0.4,
        small_board=True,
        combined=True,
        bleed=2,
    )
    assert {file.stem for file in kit.files} >= {"box", "board-small", "kit"}
    manifest = (kit.folder / "manifest.json").read_bytes()
    assert manifest == (folder / "manifest.json").read_bytes()
    assert json.loads(manifest)["settings"] == {
        **{"paper": "Letter", "layout": "duplex", "flip": "long", "bleed": 2, "margin": 5},
        **{"offset": [1, 2, 0], "ink": "full"},
    }


def test_the_page_can_name_a_printer_but_no_file():
    options = Choice.from_json({"since": "kit.json", "printer": "attic", "sleeved": True}).options
    assert (options.since, options.printer, options.sleeved) == (None, "attic", True)

"""Passages and figures by count, through a translator's hands and on to the print."""

import json

import polib
import pytest
from support.drawing import lay_out, words
from support.games import run, write_game
from support.translations import fill_workbook, translate

from pnp.kit import Kit
from pnp.kit.rulebook import rulebook_blocks
from pnp.model.read.load import read_game
from pnp.model.setup import resolve

TEXT = "{if:solo}Keep {gold}.{else:}Take {each:gold|coin|coins}.{end:}"
GERMAN = "{if:solo}Behalte {gold}.{else:}Nimm {each:gold|Münze|Münzen}.{end:}"
RULE, GERMAN_RULE = (
    "Draw {each:gold}.{unless:solo} Pass.{end:}",
    "Zieh {each:gold}.{unless:solo} Passe.{end:}",
)
GAME = f"""\
players: 2-3
values: {{gold: {{2: 5, 3: 1}}}}
variants: {{solo: {{name: Solo, players: 1, counts_as: 2, values: {{gold: 9}}}}}}
decks: {{d: {{back: none, cards: [{{name: A, text: "{TEXT}"}}]}}}}
"""


def listed(game, *options):
    (card,) = json.loads(run("list", game, "--json", *options).stdout)["decks"]["d"]["cards"]
    return card["text"]


def round_trip(game, file, texts):
    translate(game, "-l", "de", "--export", file)
    if file.suffix == ".xlsx":
        fill_workbook(file, lambda r: r["Source"] in texts and {"Translation": texts[r["Source"]]})
    else:
        po = polib.pofile(str(file))
        for entry in po:
            entry.msgstr = texts.get(entry.msgid, entry.msgstr)
        po.save()
    return run("translate", game, "--import", file)


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, f"format: 1\n{GAME}", {"rules/en.md": f"{RULE}\n"})


def test_the_list_shows_what_each_kit_prints(game):
    assert listed(game) == "Take 5 coins (2 players), 1 coin (3)."
    assert listed(game, "--variant", "solo") == "Keep 9."


@pytest.mark.parametrize("ending", ["xlsx", "po"])
def test_they_come_back_from_a_translator(game, tmp_path, ending):
    result = round_trip(game, tmp_path / f"de.{ending}", {TEXT: GERMAN, RULE: GERMAN_RULE})
    assert (result.exit_code, "Imported 2 entries" in result.stderr) == (0, True)
    assert listed(game, "-l", "de") == "Nimm 5 Münzen (2 players), 1 Münze (3)."
    assert listed(game, "-l", "de", "--variant", "solo") == "Behalte 9."
    kits = (Kit(resolve(read_game(game), None, variant), "de") for variant in (None, "solo"))
    rules = [rulebook_blocks(kit)[0].text for kit in kits]
    assert rules == ["Zieh 5 (2 players), 1 (3). Passe.", "Zieh 9."]


@pytest.mark.parametrize("ending", ["xlsx", "po"])
@pytest.mark.parametrize("spoiled", [("{end:}", ""), ("{if:solo}", "{unless:solo}"), ("each:", "")])
def test_a_translation_that_spoils_one_is_reported(game, tmp_path, ending, spoiled):
    result = round_trip(game, tmp_path / f"de.{ending}", {TEXT: GERMAN.replace(*spoiled)})
    assert "placeholder" in result.stderr, result.stderr


def test_a_two_language_card_has_them_in_both(tmp_path):
    german = f'decks: {{d: {{cards: {{a: {{name: A, text: "{GERMAN}"}}}}}}}}'
    folder = write_game(tmp_path, "", {"locales/de.yaml": german})
    _, (piece,), faces = lay_out(folder, GAME, second="de")
    printed = words(faces[piece.front])
    assert (
        "Take 5 coins (2 players), 1 coin (3). Nimm 5 Münzen (2 players), 1 Münze (3)." in printed
    )
    solo = Kit(resolve(read_game(folder), None, "solo"), "en", "de").pieces[0].front.data
    assert (solo["text"], solo["second"]["text"]) == ("Keep 9.", "Behalte 9.")

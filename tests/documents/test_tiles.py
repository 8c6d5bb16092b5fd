"""Tiles and two-sided tokens, from game.yaml to the kit's files."""

import json

import pytest

import pnp
from pnp.translate.catalog import Catalog
from tests.support.games import run, write_game
from tests.support.pdf import Pdf

ISLE = """\
format: 1
name: Isle
players: 2-3
seats: {red: {color: red}, blue: {color: blue}, green: {color: green}}
decks:
  land:
    name: Land
    shape: hex
    cards:
      - {name: Forest, art: 🌲, count: {2: 2, 3: 3}}
      - {name: Mine, text: Take ore., cost: 2, back: {name: Rubble}}
  homes: {name: Homes, shape: round, size: 25mm, per_seat: true, cards: [{name: Hut}]}
tokens:
  coin: {name: Penny, count: 2, back: {name: Pound}}
  key: {name: Key, back: {color: gray}}
variants:
  rich: {decks: {land: {cards: {mine: {count: 4}}}}}
"""
FRENCH = """\
decks: {land: {cards: {mine: {back: {name: Gravats}}}}}
tokens: {coin: {back: {name: Livre}}}
"""


@pytest.fixture(scope="module")
def isle(tmp_path_factory):
    files = {"locales/fr.yaml": FRENCH}
    return write_game(tmp_path_factory.mktemp("tiles"), ISLE, files, "isle")


def built(game, output, *options):
    result = run("build", game, "-o", output, *options)
    assert result.exit_code == 0, result.output
    (folder,) = output.glob("*/*")
    return folder, result.output


def words(file):
    return ["".join(page.text.split()) for page in Pdf(file).pages]


def test_both_sides_are_printed_translated_and_boxed(isle, tmp_path):
    kit, said = built(isle, tmp_path, "-p", 3, "-l", "fr", "--box")
    assert "7 tiles, 3 tokens" in said and not (kit / "cards.pdf").exists()
    front, back, *_ = words(kit / "tiles.pdf")
    assert (front.count("Forest"), back.count("Land"), back.count("Gravats")) == (3, 3, 1)
    assert "Takeore." in front and "Cost" in front and "3+" in front
    front, back = words(kit / "tokens.pdf")
    assert (front.count("Penny"), back.count("Livre"), back.count("Key")) == (2, 2, 1)
    assert "zigzag" in words(kit / "guide.pdf")[0] and "4tiles" in words(kit / "box.pdf")[0]


@pytest.mark.parametrize(
    "options, said",
    [
        (("-p", 3, "--since", 2), "2 tiles, 2 sheets"),
        (("-p", 2, "--only", "tiles"), "5 tiles, 2 sheets"),
        (("-p", 2, "--only", "land/mine", "--variant", "rich"), "4 tiles, 1 sheet"),
        (("-p", 2, "--layout", "fronts", "--ink", "mono"), "backs-left-out"),
    ],
)
def test_parts_of_a_kit(isle, tmp_path, options, said):
    assert said in built(isle, tmp_path, "-l", "en", *options)[1]


def test_the_list_gives_the_shape(isle):
    assert json.loads(run("list", isle, "--json").stdout)["decks"]["land"]["shape"] == "hex"


def test_the_simulator_gets_shapes_and_undersides(isle, tmp_path):
    assert run("export", isle, "--to", "tts", "-l", "en", "-p", 2, "-o", tmp_path).exit_code == 0
    (saved,) = tmp_path.glob("*/*/isle-en.json")
    land, homes, coin, *_ = json.loads(saved.read_bytes())["ObjectStates"]
    assert (land["CustomDeck"]["1"]["Type"], homes["CustomDeck"]["2"]["Type"]) == (3, 4)
    assert "coin-back" in coin["CustomImage"]["ImageSecondaryURL"]


def test_only_a_game_with_tiles_translates_their_labels(isle, tmp_path):
    plain = write_game(tmp_path, "format: 1\ntokens: {coin: {}}")
    for game, expected in ((isle, True), (plain, False)):
        assert (("labels", "title_tiles") in Catalog(pnp.load(game), "fr").sources) == expected


@pytest.mark.parametrize(
    "deck, file", [("shape: hex, template: flat", "tiles"), ("template: cut", "cards")]
)
def test_a_piece_is_printed_within_its_outline(tmp_path, deck, file):
    files = {
        "templates/flat.yaml": "format: 1\ndraw: [{rect: black, bleed: true}]",
        "templates/cut.yaml": "format: 1\ndraw: [{rect: black}, {polygon: none, cut: true}]",
    }
    yaml = f"format: 1\ndecks: {{d: {{{deck}, size: 52x60mm, back: none, cards: [{{name: A}}]}}}}"
    kit, _ = built(write_game(tmp_path, yaml, files), tmp_path / "out")
    image = Pdf(kit / f"{file}.pdf").pages[0].image(50).convert("L")
    area = sum(image.histogram()[:100]) * (25.4 / 50) ** 2
    assert area == pytest.approx(52 * 60 * 0.75, rel=0.08)


@pytest.mark.parametrize(
    "yaml, said",
    [
        ("decks: {d: {shape: hex, size: 60x52mm, cards: [{name: A}]}}", "'size: 52mm'"),
        ("decks: {d: {shape: round, size: 40x50mm, cards: [{name: A}]}}", "diameter"),
        ("decks: {d: {shape: hexagon, cards: [{name: A}]}}", "no shape 'hexagon'"),
        ("decks: {d: {shape: hex, size: 250mm, cards: [{name: A}]}}", "A tile of deck 'd'"),
        ("tokens: {t: {shape: stand, back: {name: B}}}", "A pawn stands"),
        ("tokens: {t: {back: 5}}", "back: {name:"),
        ("tokens: {t: {back: {size: 9mm}}}", "unknown-key"),
    ],
)
def test_a_mistake_has_a_place_and_a_fix(tmp_path, yaml, said):
    result = run("check", write_game(tmp_path, f"format: 1\n{yaml}"))
    assert result.exit_code == 1 and "game.yaml:2:" in result.output and said in result.output


BACKS = """\
format: 1
decks:
  land: {shape: hex, cards: [{name: Mine, text: "Becomes {back.name}.", back: {name: Rubble}}]}
  help: {cards: [{name: Help, text: "{tokens.coin.back.name} or {land.mine.back.name}"}]}
tokens:
  coin: {name: Heads, back: {name: Tails}}
"""


def test_a_text_quotes_the_back_of_a_piece(tmp_path):
    decks = json.loads(run("list", write_game(tmp_path, BACKS), "--json").stdout)["decks"]
    texts = [deck["cards"][0]["text"] for deck in decks.values()]
    assert texts == ["Becomes Rubble.", "Tails or Rubble"]
    # A deck of the designer's is not captured.
    own = BACKS.replace("help: {", "back: {name: Rear, ")
    assert "Becomes Rear." in run("list", write_game(tmp_path, own, name="own")).stdout


@pytest.mark.parametrize(
    ("shape", "y", "is_cut"),
    [("hex", 1, True), ("round", 1, True), ("square", 1, False), ("hex", 20, False)],
)
def test_words_in_a_corner_that_is_cut_away_get_a_warning(tmp_path, shape, y, is_cut):
    yaml = f"format: 1\ndecks: {{d: {{shape: {shape}, template: own, cards: [{{name: Wood}}]}}}}"
    own = f"format: 1\ndraw: [{{text: '{{name}}', x: 2, y: {y}, height: 8}}]"
    found = pnp.check(write_game(tmp_path, yaml, {"templates/own.yaml": own}))
    assert [each.code for each in found] == ["left-off"] * is_cut

"""Player mats, score pads and dice, from the game file to what is printed."""

import json
from itertools import combinations

import pytest
from support.games import edit_file, run, write_game
from support.pdf import Pdf

import pnp
from pnp.faces import Box
from pnp.impose.geometry import overhang, overlap
from pnp.kit import Kit
from pnp.model.setup import resolve

HEAD = """\
format: 1
name: Farm
players: 2-3
seats: {red: {name: Red, color: firebrick}, blue: {name: Blue, color: navy}, tan: {name: Tan}}
decks:
  crops: {size: mini-euro, cards: [{name: Rye}]}
tokens:
  hen: {name: Hen}
"""
FARM = f"""{HEAD}\
mats:
  farm:
    name: Your farm
    per_seat: true
    areas:
      barn: Barn
      fields: {{name: Fields, holds: crops, spaces: 3}}
      coop: {{name: Coop, holds: hen, spaces: 4}}
      mood: {{name: Mood, track: -2-9}}
pads:
  score: {{name: Score, rows: [Gold, Land, Total], count: 4}}
dice:
  weather: {{name: Weather, faces: [☀️, ☀️, 🌧️, Hail, "", 0], count: {{2: 1, 3: 2}}}}
variants:
  storm: {{dice: {{weather: {{faces: [Gale, Gale, Calm, Calm], count: 3}}}}}}
"""


def listed(game, *options):
    return json.loads(run("list", game, "--json", *options).stdout)


def built(game, output, *options):
    result = run("build", game, "-o", output, *options)
    assert result.exit_code == 0, result.output
    (folder,) = (path.parent for path in output.glob("*/*/guide.pdf"))
    return folder


def plans(tmp_path, sections, players=None):
    kit = Kit(resolve(pnp.load(write_game(tmp_path, HEAD + sections)), players), "en")
    return [(piece.front, piece.front.data["plan"]) for piece in kit.pieces[2:]]


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    rules = "{list:components}\n\nRoll {dice.weather.name}.\n\n{pad:score}\n\n{counts:mats.farm}\n"
    locale = "format: 1\nmats: {farm: {areas: {barn: 穀倉}}}\ndice: {weather: {faces: {4: 冰雹}}}\n"
    files = {"rules/en.md": rules, "locales/zh-TW.yaml": locale}
    return write_game(tmp_path_factory.mktemp("aids"), FARM, files)


@pytest.fixture(scope="module")
def kit(farm, tmp_path_factory):
    return built(farm, tmp_path_factory.mktemp("kit"), "-p", 3, "-l", "en", "--combined")


def test_each_goes_to_its_own_file(kit):
    mats, pads, dice = (Pdf(kit / f"{name}.pdf") for name in ("mats", "pads", "dice"))
    assert [mats.count(word) for word in ("Barn", "Red", "Blue", "Tan")] == [3, 1, 1, 1]
    assert (len(pads.pages), pads.count("Total"), pads.count("Tan")) == (1, 4, 4)
    assert dice.count("Hail") == 2
    assert Pdf(kit / "guide.pdf").count("dice.pdf") == 1
    assert Pdf(kit / "kit.pdf").count("Hail") >= 2
    assert Pdf(kit / "rules.pdf").count("Roll Weather.") == 1


def test_they_are_listed_by_count_and_variant(farm):
    data = listed(farm, "-p", 2)
    assert data["mats"] == {"farm": {"name": "Your farm", "count": 2}}
    assert data["pads"] == {"score": {"name": "Score", "count": 4}}
    assert data["dice"] == {"weather": {"name": "Weather", "count": 1}}
    assert listed(farm, "--variant", "storm")["dice"]["weather"]["count"] == 3


def test_a_pads_columns_are_no_fault_of_the_kit_or_its_booklet(farm):
    assert [found for found in pnp.check(farm) if found.code == "varies-by-count"] == []


def test_they_are_translated_and_reprinted(farm, tmp_path):
    only = ("--only", "dice/weather:1", "--only", "farm.blue")
    folder = built(farm, tmp_path, "-p", 3, "-l", "zh-TW", "--ink", "mono", *only)
    assert {file.stem for file in folder.glob("*.pdf")} == {"guide", "mats", "dice"}
    assert Pdf(folder / "dice.pdf").count("冰雹") == Pdf(folder / "mats.pdf").count("穀倉") == 1


def test_an_upgrade_holds_the_new_seats_mat_and_wider_pads(farm, tmp_path):
    folder = built(farm, tmp_path, "-p", 3, "-l", "en", "--since", 2)
    assert (Pdf(folder / "mats.pdf").count("Barn"), Pdf(folder / "mats.pdf").count("Tan")) == (1, 1)
    assert Pdf(folder / "pads.pdf").count("Tan") == 4
    assert Pdf(folder / "dice.pdf").count("Hail") == 1


def test_a_die_is_exported_as_a_model(farm, tmp_path):
    options = ("--to", "tts", "-l", "en", "--variant", "storm", "-p", 2, "-o", tmp_path)
    assert run("export", farm, *options).exit_code == 0
    (saved,), (model,) = tmp_path.glob("*/*/*-en.json"), tmp_path.glob("*/*/*.obj")
    names = [(s["Nickname"], s["Name"]) for s in json.loads(saved.read_text())["ObjectStates"]]
    assert names.count(("Weather", "Custom_Model")) == 3
    assert names.count(("Your farm", "Custom_Tile")) == 2
    assert model.read_text().count("\nf ") == 4


@pytest.mark.parametrize("spaces", [1, 2, 5, 17])
@pytest.mark.parametrize("size", ["", "size: 420x600mm,"])
def test_areas_and_spaces_lie_apart_and_cards_fit(tmp_path, spaces, size):
    areas = f"a: A, b: {{holds: crops, spaces: {spaces}}}, c: {{track: 0-{spaces * 5}}}, d: D"
    ((design, plan),) = plans(tmp_path, f"mats: {{m: {{{size} areas: {{{areas}}}}}}}")

    def lie_apart(things, width, height):
        boxes = [Box(*(thing[key] for key in Box._fields)) for thing in things]
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        assert not any(overhang(box, Box(0, 0, width, height)) for box in boxes)

    lie_apart(plan["areas"], design.width, design.height)
    for area in plan["areas"]:
        lie_apart(area["cells"], area["width"], area["height"])
    assert [(c["width"], c["height"]) for c in plan["areas"][1]["cells"]] == [(47, 70)] * spaces


def test_a_large_mat_is_tiled(tmp_path):
    game = write_game(tmp_path, HEAD + "mats: {m: {size: 380x250mm}}")
    folder = built(game, tmp_path / "out", "-p", 2, "--only", "mats")
    assert len(Pdf(folder / "mats.pdf").pages) == 2


@pytest.mark.parametrize("players", [2, 3])
def test_a_pad_has_a_column_for_each_player(tmp_path, players):
    ((_, plan),) = plans(tmp_path, "pads: {p: {rows: [A, Total]}}", players)
    assert [column["name"] for column in plan["columns"]] == ["Red", "Blue", "Tan"][:players]
    assert [row["is_total"] for row in plan["rows"]] == [False, True]


@pytest.mark.parametrize(
    ("faces", "underlined"),
    [("6", set()), ("d8", {"6"}), ("1-20", {"6", "9"}), ("[1, 2, 3, 18, 81, 11]", {"18", "81"})],
)
def test_numbers_that_read_otherwise_upside_down_are_underlined(tmp_path, faces, underlined):
    ((_, plan),) = plans(tmp_path, f"dice: {{d: {{faces: {faces}}}}}")
    results = [result for face in plan["faces"] for result in face["results"]]
    assert {result["name"] for result in results if result["underlined"]} == underlined


def test_stickers_have_no_tabs_and_fit_their_die(tmp_path):
    ((_, plan),) = plans(tmp_path, "dice: {d: {faces: [6, 5, 4, 3, 2, 1], stickers: true}}")
    assert (plan["tabs"], plan["folds"]) == ([], "")
    assert [face["results"][0]["name"] for face in plan["faces"]] == list("123456")
    across = [corner[3] for corner in plan["mesh"][0]]
    assert 13 < max(across) - min(across) < 16


def test_a_deck_or_field_called_dice_keeps_its_meaning(tmp_path):
    yaml = """\
format: 1
decks:
  dice:
    cards: [{name: A, text: "{dice.count} {dice.d6.count}", mats: 3, count: 4}, {name: B}]
mats: {m: {}}
dice: {d6: {count: 2}}
"""
    game = write_game(tmp_path, yaml)
    assert listed(game)["decks"]["dice"]["cards"][0]["text"] == "5 2"
    assert "mats" not in Kit(resolve(pnp.load(game)), "en").card_front("dice", "b").data


def test_the_size_that_is_suggested_is_enough(tmp_path):
    mat = "mats: {m: {size: 30x30mm, text: Sow and reap., areas: {a: {holds: crops, spaces: 2}}}}"
    for name, piece in {"mat": mat, "pad": "pads: {p: {size: 30x30mm, rows: 9}}"}.items():
        game = write_game(tmp_path, HEAD + piece, name=name)
        hint = [found.hint for found in pnp.check(game) if found.code == "bad-size"][-1]
        edit_file(game / "game.yaml", "size: 30x30mm", hint.split("'")[1])
        assert pnp.check(game) == []


@pytest.mark.parametrize(
    ("section", "code", "words"),
    [
        ("dice: {d: {faces: 10}}", "bad-faces", "Write each face 2 times, for a die of 20"),
        ("dice: {d: {faces: []}}", "bad-faces", "not 0"),
        ("dice: {d: {faces: many}}", "wrong-type", "a list, a number or a range"),
        ("dice: {d: {size: 20x30mm}}", "bad-size", "one length"),
        ("dice: {d: {size: 90mm}}", "piece-too-large", "die 'd'"),
        ("dice: {d: {data: {faces: 1}}}", "reserved-key", "'faces'"),
        ("pads: {p: {name: Score}}", "missing-key", "no rows"),
        ("pads: {p: {rows: 1-5000}}", "bad-length", "5,000 entries"),
        ("mats: {m: {areas: {a: {holds: crop}}}}", "unknown-piece", "'crops'"),
        ("mats: {m: {areas: {a: {track: 5, spaces: 2}}}}", "unknown-key", "two areas"),
        ("mats: {m: {}}\nvariants: {v: {mats: {n: {count: 2}}}}", "unknown-piece", "'n'"),
        ("mats: {m: {count: {2: 2, 3: 1}}}", "count-falls", "Mat 'm'"),
        ("dice: {d: {}}\nchecks: {c: {rule: each-player, piece: d}}", "too-few-pieces", "d"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, section, code, words):
    (found, *_) = pnp.check(write_game(tmp_path, HEAD + section))
    assert (found.code, found.span.line >= 9) == (code, True)
    assert words in f"{found.message} {found.hint}"

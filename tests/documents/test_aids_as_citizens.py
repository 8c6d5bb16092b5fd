"""Mats, pads and dice beyond their own sheets: seams, mono ink, shops and translators."""

import pytest
from PIL import Image
from support.games import run, write_game
from support.pdf import Pdf

import pnp
from pnp.kit import Kit
from pnp.model.labels import labels_to_translate
from pnp.model.setup import resolve

HEAD = """\
format: 1
players: 2-3
values: {gold: {2: 9, 3: 7}, laps: 3}
seats: {a: {name: Amber}, b: {name: Slate}, c: {name: Moss}}
decks: {crops: {cards: [{name: Rye, count: {2: 1, 3: 2}}, {name: Oats}]}}
"""


def front(tmp_path, yaml):
    kit = Kit(resolve(pnp.load(write_game(tmp_path, HEAD + yaml))), "en")
    return kit.pieces[-1].front, kit


@pytest.mark.parametrize("spaces", [(4, 2), (5, 3), (7, 1), (12, 9)])
def test_no_seam_of_a_mat_crosses_a_space(tmp_path, spaces):
    areas = "".join(f"a{n}: {{holds: crops, spaces: {n}}}, " for n in spaces)
    design, _ = front(tmp_path, f"mats: {{m: {{areas: {{{areas}air: {{track: 0-50}}}}}}}}")
    assert design.cuts_x
    for area in design.data["plan"]["areas"][:2]:
        for cell in area["cells"]:
            x, y = area["x"] + cell["x"], area["y"] + cell["y"]
            assert not [cut for cut in design.cuts_x if x < cut < x + cell["width"]]
            assert not [cut for cut in design.cuts_y if y < cut < y + cell["height"]]


def test_tiny_words_get_a_note_with_a_size_that_is_enough(tmp_path):
    die = "dice: {d: {stickers: true, faces: [Championship, 2, 3, 4, 5, 6]%s}}"
    (found,) = front(tmp_path / "small", die % "")[1].report
    assert found.code == "small-words"
    assert "size: 21mm" in str(found.hint)
    assert front(tmp_path / "large", die % ", size: 21mm")[1].report == []


def test_in_mono_every_face_names_its_seat(tmp_path):
    folder = write_game(tmp_path, HEAD + "dice: {d: {per_seat: true, faces: [⚀, ⚁, ⚂, ⚃, ⚄, ⚅]}}")
    assert run("build", folder, "--only", "dice", "--ink", "mono", "-o", tmp_path).exit_code == 0
    text = Pdf(next(tmp_path.rglob("dice.pdf"))).text
    assert text.count("Slate") == 1 + 6
    assert "⚄" not in text


def test_a_shop_gets_mats_and_pads_whole(tmp_path):
    more = "mats: {m: {size: 120x80mm, count: 2}}\npads: {m: {rows: 2}}\ndice: {d: {}}"
    folder, out = write_game(tmp_path, HEAD + more), tmp_path / "out"
    assert run("export", folder, "--to", "mpc", "-o", out).exit_code == 0
    fronts = {file.name: file for file in out.rglob("*front*") if "crops" not in file.name}
    assert sorted(fronts) == [
        "2-mat-m-front-001-m.png",
        "2-mat-m-front-002-m.png",
        "3-pad-m-front-001-m.png",
    ]
    with Image.open(fronts["2-mat-m-front-001-m.png"]) as picture:
        assert picture.size == (945 + 72, 1417 + 72)


@pytest.mark.parametrize(
    ("more", "rules", "expected"),
    [
        ("", "Run {laps} laps with {crops.oats.count}.\n\n{counts:values.gold}", set()),
        ("dice: {d: {}}", "", {"title_dice"}),
        ("mats: {m: {}}\npads: {p: {rows: 2}}", "", {"title_mats", "title_pads"}),
        ("", "Take {gold}.", {"figure_for_players"}),
        ("", "Shuffle {decks.crops.count} cards.", {"figure_for_players"}),
        ("tokens: {t: {text: '{each:gold}'}}", "", {"figure_for_players"}),
    ],
)
def test_a_translator_gets_only_labels_that_the_game_prints(tmp_path, more, rules, expected):
    game = pnp.load(write_game(tmp_path, HEAD + more, {"rules/en.md": f"# Rules\n\n{rules}\n"}))
    names = {key[1] for key in labels_to_translate(game)}
    assert names & {"title_dice", "title_mats", "title_pads", "figure_for_players"} == expected


def test_spaces_may_name_a_value(tmp_path):
    yaml = HEAD + 'mats: {m: {areas: {a: {spaces: "{gold}"}}}}'
    game = pnp.load(write_game(tmp_path, yaml))
    plans = [Kit(resolve(game, n), "en").pieces[-1].front.data["plan"] for n in (2, 3)]
    assert [len(plan["areas"][0]["cells"]) for plan in plans] == [9, 7]
    found = pnp.check(write_game(tmp_path / "none", yaml.replace("3: 7", "3: 0")))
    assert [each.code for each in found if each.severity == "error"] == ["bad-count"]


def test_without_seats_each_player_gets_the_same_mat(tmp_path):
    game = pnp.load(write_game(tmp_path, "format: 1\nplayers: 2-3\nmats: {m: {per_seat: true}}"))
    kits = [Kit(resolve(game, n), "en") for n in (2, 3)]
    assert [sum(piece.count for piece in kit.pieces) for kit in kits] == [2, 3]

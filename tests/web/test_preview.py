"""What stays warm between saves must never show: a preview equals one made from nothing."""

import gc
import io
import json
import shutil
import sys
from io import BytesIO
from pathlib import PurePath

import openpyxl
import pytest
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image
from support.games import ORCHARD, edit_file, write_game

import pnp
from pnp import bundled
from pnp.web.preview.choice import Choice
from pnp.web.preview.live import Preview
from pnp.web.preview.pictures import Pictures

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="red"/></svg>'  # noqa: E501
SHOP = {
    "game.yaml": """\
        format: 1
        name: Shop
        decks:
          goods: {template: label, back: none, cards: goods.csv}
          coins: {back: none, cards: [{id: coin, name: Coin}]}
        """,
    "goods.csv": "id,name,art\njam,Jam,art/jam.svg\ntea,Tea,🍵\n",
    "templates/label.yaml": """\
        format: 1
        draw:
          - {picture: "{art}", x: 0, y: 0, width: 63, height: 60}
          - {text: "{name}", font: shop, x: 5, y: 65, width: 50, height: 15, size: 14}
        """,
    "art/jam.svg": SQUARE,
}


def open_preview(path):
    return Preview(path, {}, Pictures())


def fronts(answer):
    return {
        piece["key"]: piece["batches"][0]["front"]["name"]
        for section in answer["sections"]
        for piece in section["pieces"]
    }


def errors(answer):
    return [found for found in answer["diagnostics"] if found["severity"] == "error"]


def save(preview, name, old, new):
    edit_file(preview.folder / name, old, new)
    preview.changed()


@pytest.fixture
def shop(tmp_path):
    folder = write_game(tmp_path, files=SHOP, name="shop")
    (folder / "fonts").mkdir()
    shutil.copy(bundled.FONTS / "Bangers-Regular.ttf", folder / "fonts/shop.ttf")
    return folder


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("game.yaml", "name: Coin", "name: Penny", {"coins/coin"}),
        ("goods.csv", "Tea", "Chai", {"goods/tea"}),
        ("templates/label.yaml", "size: 14", "size: 12", {"goods/jam", "goods/tea"}),
        ("art/jam.svg", "red", "blue", {"goods/jam"}),
        ("fonts/shop.ttf", None, "Fredoka-Bold.ttf", {"goods/jam", "goods/tea"}),
        ("game.yaml", "name: Shop", "name: Shop # no change", set()),
    ],
)
def test_a_save_renames_just_the_pictures_that_it_changes(shop, file, old, new, expected):
    preview = open_preview(shop)
    before = fronts(preview.pieces(Choice()))
    if old:
        edit_file(shop / file, old, new)
    else:
        shutil.copy(bundled.FONTS / new, shop / file)
    preview.changed()
    after = fronts(preview.pieces(Choice()))
    assert {key for key in after if after[key] != before[key]} == expected
    assert after == fronts(open_preview(shop).pieces(Choice()))


def test_old_versions_of_a_game_are_let_go(game):
    def games_alive():
        gc.collect()
        return sum(type(thing) is pnp.Game for thing in gc.get_objects())

    preview, before = open_preview(game), games_alive()
    for _ in range(60):
        preview.changed()
        preview.pieces(Choice())
    assert games_alive() - before < 20


def test_a_picture_shows_the_face_at_the_width_asked_for(shop):
    pictures = Pictures()
    preview = Preview(shop, {}, pictures)
    name = fronts(preview.pieces(Choice()))["goods/jam"]
    image = Image.open(BytesIO(pictures.png(name, 200)))
    assert image.size == (200, 280)
    assert image.getpixel((100, 100)) == (255, 0, 0)
    assert max(Image.open(BytesIO(pictures.png(name, 10**400))).size) == 3200


def test_pieces_have_their_counts_marks_and_cuts(game):
    answer = open_preview(game).pieces(Choice())
    pieces = {p["key"]: p for section in answer["sections"] for p in section["pieces"]}
    apple = pieces["fruit/apple"]
    assert (apple["count"], apple["text"]) == (7, "Score 2 points.")
    assert [(b["count"], b["mark"]) for b in apple["batches"]] == [(4, ""), (2, "3+"), (1, "4+")]
    assert pieces["tokens/picker.red"]["seat"] == "Red"
    assert "C" in pieces["tokens/basket"]["batches"][0]["front"]["cut"]
    # Every key is one that a reprint understands.
    totals = open_preview(game).kit(Choice.from_json({"only": [*pieces, "rules"]}), "totals")[
        "totals"
    ]
    assert sum(totals["counts"].values()) == sum(piece["count"] for piece in pieces.values())


def test_sheets_are_those_of_a_build(game, tmp_path):
    (kit,) = pnp.build(game, tmp_path / "out", players=3, language="en", layout="fold")
    manifest = json.loads((kit.folder / "manifest.json").read_bytes())
    answer = open_preview(game).kit(Choice.from_json({"players": 3, "layout": "fold"}), "sheets")
    built = {name: facts for name, facts in manifest["files"].items() if name != "rules.pdf"}
    assert {n: len(pages) for n, pages in answer["pages"].items()} == {
        name: facts["pages"] for name, facts in built.items()
    }
    assert answer["totals"]["sheets"] == sum(facts["sheets"] or 0 for facts in built.values())
    assert answer["totals"]["edition"] == manifest["edition"]


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("game.yaml", "name: Shop", "nmae: Shop", "unknown-key"),
        ("game.yaml", "name: Coin", 'name: "{cion}"', "unknown-name"),
        ("game.yaml", "template: label", "template: lable", "unknown-template"),
        ("templates/label.yaml", "size: 14", "szie: 14", "unknown-key"),
        ("goods.csv", "jam.svg", "ham.svg", "missing-file"),
    ],
)
def test_a_mistake_keeps_the_last_good_pieces(shop, file, old, new, code):
    preview = open_preview(shop)
    good = preview.pieces(Choice())
    save(preview, file, old, new)
    broken = preview.pieces(Choice())
    (found,) = errors(broken)
    assert (found["code"], broken["stale"]) == (code, True)
    assert file in found["place"].replace("\\", "/")
    assert found["hint"]
    assert fronts(broken) == fronts(good)
    save(preview, file, new, old)
    assert preview.pieces(Choice()) == good


@pytest.mark.skipif(sys.platform == "win32", reason="Links need a privilege there.")
def test_a_link_out_of_the_game_is_not_drawn(shop):
    outside = (shop / "art/jam.svg").rename(shop.with_name("private.svg"))
    (shop / "art/jam.svg").symlink_to(outside)
    answer = open_preview(shop).pieces(Choice())
    assert [found["code"] for found in errors(answer)] == ["outside-folder"]
    assert "goods/jam" not in fronts(answer)


def test_a_mistake_that_moves_is_shown_where_it_is_now(shop):
    edit_file(shop / "game.yaml", "template: label", "template: lable")
    preview = open_preview(shop)
    assert errors(preview.pieces(Choice()))[0]["line"] == 4
    save(preview, "game.yaml", "decks:", "\n\ndecks:")
    answer = preview.pieces(Choice())
    assert errors(answer)[0]["line"] == 6
    assert list(fronts(answer)) == ["coins/coin"]


def test_a_broken_rule_or_booklet_leaves_the_cards_live(game):
    preview = open_preview(game)
    before = fronts(preview.pieces(Choice()))
    save(preview, "game.yaml", "4: 11}", "4: 12}")
    save(preview, "rules/en.md", "{goal}", "{gaol}")
    save(preview, "game.yaml", "Pick again.", "Pick twice.")
    assert fronts(preview.pieces(Choice()))["fruit/plum"] != before["fruit/plum"]
    files = {PurePath(found["file"]).name for found in errors(preview.kit(Choice(), "totals"))}
    assert files == {"game.yaml", "en.md"}


def test_a_choice_that_the_game_no_longer_offers_falls_back(tmp_path):
    preview = open_preview(write_game(tmp_path, ORCHARD))
    choice = Choice(reader="zh-TW", players=9, variant="gone", language="de", second="en")
    expected = {"players": 4, "variant": None, "language": "en", "second": None}
    assert preview.pieces(choice)["chosen"] == expected
    assert preview.pieces(Choice(players=4, variant="alone"))["chosen"]["players"] == 1


def test_saving_a_workbook_shows_its_new_picture(tmp_path):
    def save_workbook(color):
        Image.new("RGB", (20, 10), color).save(picture := io.BytesIO(), "PNG")
        book = openpyxl.Workbook()
        for row in (["name", "art"], ["Jam"], ["Tea"]):
            book.active.append(row)
        book.active.add_image(SheetImage(picture), "B2")
        book.save(tmp_path / "cards.xlsx")

    save_workbook("red")
    preview = open_preview(tmp_path / "cards.xlsx")
    before = fronts(preview.pieces(Choice()))
    save_workbook("blue")
    preview.changed()
    after = fronts(preview.pieces(Choice()))
    assert [key for key in before if before[key] != after[key]] == ["cards/jam"]

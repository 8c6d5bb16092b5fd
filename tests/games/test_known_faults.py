"""Faults that card generators are known for, from a user's file to the finished PDF."""

import csv
import os
import subprocess
import sys

import pytest
from PIL import Image
from pytest import approx
from support.cutouts import ICON
from support.games import run, write_game
from support.kits import PrintedKit
from support.lines import lettering, lines
from support.reading import only_line

import pnp

FULL_ART = """\
    format: 1
    name: Art
    decks:
      art: {template: art, back: none, cards: [{name: Spear, art: 'art\\spear.PNG'}]}
    """


def sheet(folder, *rows, header=("name", "text")):
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return folder / "cards.csv"


def printed(game, folder, **options):
    (kit,) = pnp.build(game, folder / "output", **options)
    return PrintedKit(kit.folder)


def fronts(folder, *rows, **options):
    return [card.front for card in printed(sheet(folder, *rows, **options), folder).cards()]


def refusal(folder, *rows):
    result = run("build", sheet(folder, *rows), "-o", folder / "output")
    assert result.exit_code == 1
    assert not (folder / "output").exists()
    return " ".join(result.stderr.split())


def test_an_unclosed_bold_prints_as_typed_and_stays_on_its_card(tmp_path):
    first, second = fronts(tmp_path, ("Dash", "Swim **far"), ("Rest", "Stay here"))
    assert only_line(first, "Swim **far")
    fonts = {run.font for face in (first, second) for run in lettering(face) if run.y > 20}
    assert "NotoSans-Regular" in fonts
    assert not [run for run in lettering(second) if "Stay" in run.text and "Bold" in run.font]


def test_a_long_title_shrinks_and_is_printed_whole(tmp_path):
    title = "The Most Honourable Admiral of the Western Pond"
    short, long = fronts(tmp_path, ("Dash", "Swim."), (title, "Swim."))
    *name, _ = lines(long)
    assert title in " ".join(line.text for line in name)
    assert 6 <= name[0].size < lines(short)[0].size
    assert all(3 < line.box[0] < line.box[2] < long.width - 3 for line in name)


@pytest.mark.parametrize(
    ("row", "field"),
    [(("Admiral " * 40, "Swim."), "name"), (("Admiral", "Swim.\n" * 60), "text")],
    ids=["title", "lines"],
)
def test_what_cannot_shrink_enough_names_card_field_and_language(tmp_path, row, field):
    said = refusal(tmp_path, ("Dash", "Swim."), row)
    for fact in ("cards.csv:3", f"'{field}'", "admiral", "(en)", "text-overflow"):
        assert fact in said


def test_a_character_that_no_font_has_is_named_with_its_card(tmp_path):
    said = refusal(tmp_path, ("Scribe", "Write \U00013000."))
    for fact in ("cards.csv:2", "U+13000", "scribe", "missing-glyph"):
        assert fact in said


def test_icons_alone_and_at_a_line_end_sit_on_the_line_inside_the_card(tmp_path):
    alone, ending = fronts(tmp_path, ("Sun", "🔆"), ("Pay", "Pay one 🔆\n" * 2 + "🔆 " * 30))
    assert [run for run in alone.runs if run.text == ICON and run.y > alone.height / 2]
    paid = [line for line in lines(ending) if line.text == f"Pay one {ICON}"]
    icons = [run for run in ending.runs if run.text == ICON and run.y > paid[0].box[1]]
    assert (len(paid), len(icons)) == (2, 32)
    assert all(0 < icon.box[3] - line.y < 0.8 for icon, line in zip(icons, paid, strict=False))
    assert all(3 < icon.box[0] < icon.box[2] < ending.width - 3 for icon in icons)


def test_quantities_are_what_gets_printed(tmp_path):
    rows = zip("ABCDE", ["", "0", " 2 ", "2.0", "２"], strict=True)
    cards = fronts(tmp_path, *rows, header=("name", "quantity"))
    assert "".join(lines(card)[0].text for card in cards) == "ACCDDEE"


def test_art_at_trim_size_keeps_its_corners_and_its_size_with_bleed(tmp_path):
    template = {"templates/art.yaml": 'format: 1\ndraw: [{picture: "{art}", bleed: true}]'}
    game = write_game(tmp_path, FULL_ART, template)
    art = Image.new("RGB", (635, 889), "blue")
    for corner in ((0, 0, 10, 10), (625, 879, 635, 889)):
        art.paste("red", corner)
    (game / "art").mkdir()
    art.save(game / "art" / "Spear.png")
    kit = printed(game, tmp_path, bleed=3)
    (copy,) = kit.copies("cards")
    assert sorted(copy.placement.box[2:]) == approx([63.5, 88.9], abs=0.01)
    for x, y, color in [(0.5, 0.5, "red"), (63, 88.4, "red"), (1.7, 1.7, "blue")]:
        red, _, blue = copy.face.crop(x, y, x + 1, y + 1).getpixel((0, 0))
        assert (red > blue) == (color == "red")
    x, y, _, height = copy.placement.box
    assert kit.pdf("cards").pages[0].color_at(x - 2, y + height / 2) == approx((0, 0, 255), abs=8)


@pytest.mark.parametrize("encoding", ["ascii", "gbk"])
def test_a_piped_error_survives_a_narrow_encoding(tmp_path, encoding):
    cards = sheet(tmp_path, ("鴨子🦆", "1a"), header=("名稱", "數量"))
    result = subprocess.run(
        [sys.executable, "-m", "pnp", "build", cards, "-o", tmp_path / "輸出"],
        env={**os.environ, "PYTHONIOENCODING": encoding},
        capture_output=True,
    )
    assert result.returncode == 1
    assert b"bad-count" in result.stderr
    assert b"Traceback" not in result.stderr

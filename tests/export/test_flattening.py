"""A flattened file has no transparency, and looks the same."""

import json
import shutil
import subprocess

import pytest
from PIL import Image as Pillow
from PIL import ImageChops, ImageStat
from support.art import halves, picture_of, saved, svg
from support.games import run
from support.pdf import Pdf

import pnp
from pnp.export.flattening import flattened
from pnp.export.pdf import pdf_bytes
from pnp.faces import Box, Color, Face, Gradient, Group, Image, Placed, Shape, rectangle
from tests.export.test_pdf import run as lettering

RED, BLUE, MIST = Color(1, 0, 0), Color(0, 0, 1), Color(0, 1, 0, 0.5)
SKY = Gradient((0, 0), (60, 0), (RED, BLUE))
DECK = "name,text,art\nDash,Swim 🦆 fast,🦆\nFire,Burn it,🔥\nRest,Do nothing,\n"


def block(x, y, width, height, fill):
    return Shape(rectangle(Box(x, y, width, height)), fill)


def transparency(pdf):
    def within(part):
        if isinstance(part, dict):
            yield from {"/Group", "/SMask", "/BM"} & part.keys()
            yield from (key for key in ("/ca", "/CA") if part.get(key, 1) < 1)
        for inner in dict.values(part) if isinstance(part, dict) else part:
            if isinstance(inner, dict | list):
                yield from within(inner)

    return set(within([pdf.reader.get_object(number) for number in pdf.reader.xref[0] if number]))


def assert_flat_and_alike(plain, flat):
    assert transparency(flat) == set()
    for before, after in zip(plain.pages, flat.pages, strict=True):
        assert sorted("".join(after.text.split())) == sorted("".join(before.text.split()))
        # Squares of about a millimetre, so that an edge may move by a pixel.
        change = ImageChops.difference(*(page.image(200).reduce(8) for page in (before, after)))
        assert max(ImageStat.Stat(change).mean) < 2
        assert change.convert("L").getextrema()[1] < 50


def both(*items):
    pages = [Face(60, 40, items)]
    plain, flat = (
        Pdf(pdf_bytes(each, title="", language="")) for each in (pages, flattened(pages))
    )
    assert transparency(plain)
    assert_flat_and_alike(plain, flat)
    return flat


CARD = Face(20, 20, (block(2, 2, 10, 10, MIST), block(8, 8, 10, 10, MIST)))
SCENES = {
    "colour": [block(0, 0, 60, 40, SKY), block(5, 5, 30, 20, MIST), block(20, 9, 30, 9, BLUE)],
    "stroke": [Shape(rectangle(Box(9, 9, 30, 20)), RED, MIST, 6)],
    "text on a blend": [block(0, 0, 60, 40, SKY), lettering("鴨子", color=MIST)],
    "halo": [lettering("鴨子", outline=MIST, outline_width=1)],
    "covered text": [lettering("鴨子"), block(0, 0, 15, 40, Color(1, 1, 1, 0.9))],
    "face on a colour": [block(0, 0, 60, 40, RED), Placed(CARD, (1, 0, 0, 1, 9, 9))],
    "faces that overlap": [Placed(CARD), Placed(CARD, (1, 0, 0, 1, 5, 5))],
    "turned and clipped": [Placed(CARD, (0, 2, -2, 0, 50, 0), Box(4, 4, 10, 10))],
    "askew": [Group((Placed(CARD),), (0.8, 0.6, -0.6, 0.8, 20, 0), rectangle(Box(0, 0, 15, 15)))],
}


@pytest.mark.parametrize("scene", SCENES)
def test_shapes_text_and_faces(scene):
    both(*SCENES[scene])


@pytest.mark.parametrize(
    ("content", "name", "opacity"),
    [
        (
            svg('<g opacity=".5"><circle r="70"/><circle cx="50" r="40" fill="red"/></g>'),
            "a.svg",
            1,
        ),
        (svg('<circle r="70" fill="green"/>'), "a.svg", 0.4),
        (saved(halves("RGBA", (0, 255, 0, 255), (0, 0, 0, 60))), "a.png", 1),
    ],
    ids=["group", "opacity", "soft mask"],
)
def test_pictures(tmp_path, content, name, opacity):
    picture = picture_of(tmp_path, content, name)
    both(block(0, 0, 60, 40, SKY), Image(picture, Box(9, 5, 40, 30), opacity))


def test_a_jpeg_under_a_patch_is_untouched(tmp_path):
    jpeg = saved(Pillow.linear_gradient("L").convert("RGB"), "JPEG")
    photo = Image(picture_of(tmp_path, jpeg, "a.jpg"), Box(0, 0, 60, 40))
    assert jpeg in both(photo, block(5, 5, 20, 20, MIST)).data


def test_text_is_not_made_into_pixels_where_it_need_not_be():
    assert both(block(0, 0, 60, 40, RED), lettering("鴨", color=MIST)).objects("/Image") == []
    frame = Shape(rectangle(Box(2, 2, 56, 36)), None, MIST, 2)
    (page,) = flattened([Face(60, 40, (lettering("鴨"), frame))])
    assert page.items[1:] == (lettering("鴨"),)


def test_copies_share_their_patch():
    assert len(both(Placed(CARD), Placed(CARD, (1, 0, 0, 1, 35, 0))).objects("/Image")) == 1


@pytest.mark.parametrize(
    ("game", "only"), [("sitting-ducks", "take-aim:1"), ("dandadan-clash", "charm:1"), (None, ())]
)
def test_kits(tmp_path, game, only):
    if game is None:
        game = tmp_path / "deck.csv"
        game.write_text(DECK, encoding="utf-8")
    (plain,) = pnp.build(game, tmp_path / "plain", language="en", only=only)
    (flat,) = pnp.build(game, tmp_path / "flat", language="en", only=only, flatten=True)
    assert transparency(Pdf(plain.folder / "cards.pdf"))
    for before, after in zip(plain.files, flat.files, strict=True):
        assert_flat_and_alike(Pdf(before), Pdf(after))
    before, after = (json.loads((k.folder / "manifest.json").read_bytes()) for k in (plain, flat))
    assert before | {"files": None} == after | {"files": None}


@pytest.mark.skipif(not shutil.which("gs"), reason="needs Ghostscript")
def test_a_sheet_is_a_fraction_of_the_size_in_pcl(tmp_path):
    (tmp_path / "deck.csv").write_text(DECK, encoding="utf-8")
    sizes = []
    for flags in ([], ["--flatten"]):
        folder = run("build", tmp_path / "deck.csv", "-o", tmp_path, *flags).stdout.strip()
        command = ["gs", "-q", "-sDEVICE=pxlcolor", "-r600", "-dLastPage=1", "-o", "-", "cards.pdf"]
        sizes.append(len(subprocess.check_output(command, cwd=folder)))
    assert 0 < sizes[1] < sizes[0] / 7

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
import uharfbuzz
from PIL import Image as Pillow
from PIL import ImageChops
from pytest import approx
from support.art import picture_of, svg
from support.pdf import Pdf

from pnp import bundled
from pnp.art import Gallery
from pnp.export import painter
from pnp.export.pdf import pdf_bytes
from pnp.faces import (
    MAX_BLEED,
    MM_PER_PT,
    WHITE,
    Bookmark,
    Box,
    Color,
    Face,
    Font,
    Glyphs,
    Gradient,
    Group,
    Image,
    Placed,
    Shape,
    rectangle,
    translation,
)
from pnp.source.folder import Folder

RED, BLUE = Color(1, 0, 0), Color(0, 0, 1)


@cache
def font(stem):
    return Font(stem, "Same name", uharfbuzz.Face((bundled.FONTS / f"{stem}.ttf").read_bytes()))


def run(text, stem="NotoSansSC-Regular", advance=1000, x=10, **options):
    metrics = uharfbuzz.Font(font(stem).harfbuzz_face)
    ids = tuple(metrics.get_nominal_glyph(ord(character)) for character in text)
    return Glyphs(font(stem), 5, x, 20, ids, (advance,) * len(ids), tuple(text), **options)


def block(x, y, width, height, fill=RED):
    return Shape(rectangle(Box(x, y, width, height)), fill)


def printed(*items):
    return Pdf(pdf_bytes([Face(100, 80, items)], title="Test", language="en"))


def inked(page):
    return [side / 10 for side in ImageChops.invert(page.image(254)).getbbox()]


def test_text_is_searchable_and_where_it_was_set():
    (page,) = printed(run("鴨子W(é)\\", advance=912.5)).pages
    assert page.size == approx((100, 80), abs=0.001)
    assert page.text.replace(" ", "") == "鴨子W(é)\\"
    (found,) = page.find("\\")
    assert (found.x, found.y) == approx((10 + 6 * 5 * 0.9125, 20), abs=0.01)
    assert found.size == approx(5 / MM_PER_PT)


def test_gaps_and_squeezed_marks_do_not_split_the_text():
    spaced = run("抽2張。」好")._replace(advances=(1250, 805, 1000, 500, 1000, 1000))
    (page,) = printed(spaced).pages
    assert page.text == "抽2張。」好"
    assert page.find("好")[0].x == approx(10 + 5 * 4.555, abs=0.01)


def test_the_right_glyph_is_drawn_from_a_small_embedded_subset():
    pdf = printed(run("一", x=10), run("丨", x=50))
    left, top, right, bottom = pdf.pages[0].find("一")[0].box
    assert right - left > 4 and bottom - top < 1
    (embedded,) = pdf.objects("/CIDFontType2")
    assert len(embedded["/FontDescriptor"]["/FontFile2"].get_data()) < 2000


def test_one_glyph_may_stand_for_several_texts():
    letters = run("AAA", advance=608)._replace(texts=("A", "\u0391", "ffl"))
    assert printed(letters).reader.pages[0].extract_text() == "A\u0391ffl"


def test_fonts_that_share_a_name_stay_apart():
    pdf = printed(run("a", "NotoSans-Regular"), run("a", "NotoSans-Bold"))
    assert len({embedded["/BaseFont"] for embedded in pdf.objects("/Type0")}) == 2


def test_a_halo_reaches_past_the_letters_and_is_not_text():
    plain = inked(printed(run("日月")).pages[0])
    pdf = printed(run("日月", color=WHITE, outline=RED, outline_width=1))
    grown = [plain[0] - 1, plain[1] - 1, plain[2] + 1, plain[3] + 1]
    assert inked(pdf.pages[0]) == approx(grown, abs=0.21)
    assert pdf.text == pdf.reader.pages[0].extract_text() == "日月"


def test_a_halo_does_not_cover_the_run_before():
    halo = {"color": BLUE, "outline": RED, "outline_width": 3}
    (page,) = printed(run("■", **halo), run("■", x=15, **halo)).pages
    assert page.color_at(13.5, 18, dpi=200) == (0, 0, 255)


def test_slanted_letters_lean_right():
    upright, leaning = (inked(printed(run("丨", slant=slant)).pages[0]) for slant in (0, 0.25))
    assert leaning[2] - upright[2] == approx(1, abs=0.2)


def test_transparency_and_gradients_survive_inside_nested_forms():
    blend = Gradient((0, 0), (40, 0), (RED, Color(0, 1, 0), BLUE))
    card = Face(40, 40, (block(0, 0, 40, 20, blend), block(0, 20, 40, 20, Color(0, 0, 0, 0.5))))
    (page,) = printed(Placed(Face(40, 40, (Placed(card),)), translation(10, 10))).pages
    for x, color in ((10.5, (255, 0, 0)), (30, (0, 255, 0)), (49.5, (0, 0, 255))):
        assert page.color_at(x, 15) == approx(color, abs=14)
    assert page.color_at(30, 40) == approx((128, 128, 128), abs=2)


def test_dashes_and_alpha_do_not_leak_into_later_shapes():
    dashed = Shape((("M", 0, 10), ("L", 99, 10)), None, Color(0, 0, 0, 0.5), 4, (10, 10))
    (page,) = printed(dashed, Shape((("M", 0, 30), ("L", 99, 30)), None, BLUE, 4)).pages
    assert page.color_at(15, 10) == (255, 255, 255) != page.color_at(5, 10)
    assert page.color_at(15, 30) == (0, 0, 255)


def test_a_face_keeps_its_bleed_until_it_is_clipped():
    card = Face(20, 20, (block(-9, -9, 50, 50),))
    whole = [30 - MAX_BLEED] * 2 + [50 + MAX_BLEED] * 2
    assert inked(printed(Placed(card, translation(30, 30))).pages[0]) == approx(whole, abs=0.11)
    clipped = Placed(card, translation(30, 30), Box(-2, 0, 22, 20))
    assert inked(printed(clipped).pages[0]) == approx([28, 30, 50, 50], abs=0.11)


def test_a_groups_clip_is_in_its_own_coordinates():
    group = Group((block(0, 0, 30, 30),), (2, 0, 0, 2, 10, 10), rectangle(Box(5, 5, 10, 10)))
    assert inked(printed(group).pages[0]) == approx([20, 20, 40, 40], abs=0.11)


def test_a_picture_fades_as_a_whole(tmp_path):
    layers = (
        '<rect width="100" height="100" fill="red"/><rect width="100" height="50" fill="blue"/>'
    )
    (page,) = printed(Image(picture_of(tmp_path, svg(layers)), Box(10, 10, 40, 20), 0.5)).pages
    assert page.color_at(30, 15) == approx((128, 128, 255), abs=2)
    assert inked(page) == approx([10, 10, 50, 30], abs=0.11)


def test_a_face_is_stored_once_however_often_it_is_placed():
    card = Face(20, 20, (run("鴨"),))
    pdf = printed(*(Placed(card, translation(20 * column, 5)) for column in range(4)))
    assert len(pdf.objects("/Form")) == 1 and pdf.count("鴨") == 4
    assert pdf.pages[0].placements[3].box == approx((60, 5, 20, 20), abs=0.001)


def test_many_different_faces_need_no_forms_and_look_the_same(tmp_path, monkeypatch):
    Pillow.effect_noise((900, 900), 60).save(tmp_path / "noise.png")
    noise = Image(Gallery(Folder(tmp_path)).picture("noise.png", None), Box(0, 0, 8, 8))
    flood = Shape(rectangle(Box(-30, -30, 80, 80)), Color(1, 0, 0, 0.5))
    faces = [Face(20, 20, (flood, noise, run(text, outline=WHITE))) for text in "甲乙丙丁戊"]
    cut, wide = Box(-1, -1, 22, 22), Box(-20, -20, 60, 60)
    placings = zip([*faces, faces[-1]], [cut, cut, None, wide, cut, cut], strict=True)
    items = [
        Placed(face, (0, 0.5, -0.5, 0, 15 + 14 * at, 10), clip)
        for at, (face, clip) in enumerate(placings)
    ]
    usual = printed(*items)
    monkeypatch.setattr(painter, "_MANY_FACES", 4)
    in_place = printed(*items)
    assert (len(usual.objects("/Form")), len(in_place.objects("/Form"))) == (5, 3)
    assert in_place.pages[0].text == usual.pages[0].text
    assert in_place.objects("/Image")[0]["/Width"] == usual.objects("/Image")[0]["/Width"] < 900
    assert not ImageChops.difference(in_place.pages[0].image(), usual.pages[0].image()).getbbox()


@pytest.mark.parametrize(
    ("duplex", "name"),
    [(None, "/Simplex"), ("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge")],
)
def test_the_file_says_how_to_print_it(duplex, name):
    reader = Pdf(pdf_bytes([Face(9, 9)], title="鴨 (1\\", language="zh-TW", duplex=duplex)).reader
    preferences = reader.root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", name)
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("鴨 (1\\", "zh-TW")


def test_bookmarks_nest_and_point_at_their_place():
    first = Face(99, 99, bookmarks=(Bookmark("Deep", 2), Bookmark("規則")))
    second = Face(99, 99, bookmarks=(Bookmark("Turn", 2, 73.6), Bookmark("End", 1)))
    reader = Pdf(pdf_bytes([first, second], title="", language="en")).reader
    deep, rules, (turn, end) = reader.outline
    assert [entry.title for entry in (deep, rules, turn, end)] == ["Deep", "規則", "Turn", "End"]
    assert (reader.get_destination_page_number(turn), turn.top) == (1, approx(72))


BUILD = """
import sys
from pathlib import Path
from pnp.art import Gallery
from pnp.export.pdf import pdf_bytes
from pnp.faces import BLACK, Box, Face, Image
from pnp.source.folder import Folder
from pnp.text.blocks import TextStyle
from pnp.text.typesetter import Typesetter

gallery = Gallery(Folder(Path()))
items = [
    Image(gallery.picture(name, None, ink=ink), Box(0, 0, 20, 20))
    for name in ("a.svg", "text.svg", "b.png", "\\U0001f525")
    for ink in ("full", "mono")
]
block = Typesetter(None).set("**Duck** \\u9d28", TextStyle(), 50, "en")
items += [run._replace(outline=BLACK, outline_width=1) for run in block.lines[0].runs]
Path(sys.argv[1]).write_bytes(pdf_bytes([Face(50, 50, tuple(items))], title="", language="en"))
print(*sorted({"cairosvg", "pypdf", "resvg_py", "PIL.Image"} & set(sys.modules)))
"""


def test_the_bytes_are_the_same_whatever_the_cache_and_the_hash_seed(tmp_path: Path):
    blend = '<linearGradient id="g"><stop stop-color="red" stop-opacity=".3"/><stop offset="1"/>'
    drawing = f'{blend}</linearGradient><circle r="70" fill="url(#g)"/>'
    # Enough for its compressed form to be cached too.
    drawing += "".join(f'<circle cx="{x / 3}" cy="90" r="0.4"/>' for x in range(300))
    (tmp_path / "a.svg").write_text(svg(drawing), encoding="utf-8")
    (tmp_path / "text.svg").write_text(svg('<text y="50">Hi</text>'), encoding="utf-8")
    Pillow.linear_gradient("L").resize((600, 600)).save(tmp_path / "b.png")

    def build(seed):
        settings = {"PYTHONHASHSEED": seed, "PNP_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "-c", BUILD, seed]
        converters = subprocess.check_output(command, cwd=tmp_path, env=os.environ | settings)
        return (tmp_path / seed).read_bytes(), converters.split()

    cold, converters = build("1")
    assert converters
    assert build("2") == (cold, [])
    for entry in (tmp_path / "cache").glob("*/*/*"):
        entry.write_bytes(entry.read_bytes()[:-1])
    assert build("3")[0] == cold

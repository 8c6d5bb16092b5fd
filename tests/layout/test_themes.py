"""Every theme is held to the rules that the bundled games keep, on the hardest pieces."""

import runpy
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops
from support.cutouts import read_pages
from support.lines import lettering, lines
from support.pdf import coverage

from pnp.faces import Color, Face, Glyphs, Group, Image, Placed
from pnp.model.themes import theme_names

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts/theme_sheet.py"))
SAFE_ZONE, FANNED_TOP, FANNED_SIDE = 3, 16, 22
pytestmark = pytest.mark.parametrize("theme", theme_names(None))


@cache
def drawn(theme, ink="full", language="en"):
    game = SCRIPT["SAMPLER"] / ("pieces" if language == "en" else "chinese")
    found, report = SCRIPT["specimens"](theme, game, language, ink, ink == "full")
    assert [problem for problem in report if problem.severity != "note"] == []
    return found


def thin(items):
    """Without the outline that thickens a light font, which would pass for the letters' ground."""

    def one(item):
        if isinstance(item, Glyphs) and item.outline == item.color:
            return item._replace(outline=None)
        return item._replace(items=thin(item.items)) if isinstance(item, Group) else item

    return tuple(map(one, items))


@cache
def printed(theme, ink="full", language="en"):
    """By kind and id. Cards stand for the rest in other inks and languages."""
    found = [each for each in drawn(theme, ink, language) if each.kind != "box"]
    if (ink, language) != ("full", "en"):
        found = [each for each in found if each.kind.startswith("card")][::2]
    found = [each for each in found if each.kind != "page" or each.id in ("1", "2")]
    faces = (Face(each.face.width, each.face.height, thin(each.face.items)) for each in found)
    pages = read_pages(SCRIPT["pdf_of"](faces), 100, contrast=True)
    return {(each.kind, each.id): page for each, page in zip(found, pages, strict=True)}


def everything(theme):
    kits = (printed(theme), printed(theme, "low"), printed(theme, "full", "zh-TW+en"))
    return [pair for kit in kits for pair in kit.items()]


def leaves(items):
    for item in items:
        if isinstance(item, Group | Placed):
            yield from leaves(item.items if isinstance(item, Group) else item.face.items)
        else:
            yield item


def road(theme, id):
    return printed(theme)["card", f"road/{id}"]


def test_words_stand_out_from_what_is_behind_them(theme):
    runs = [(key, run) for key, face in everything(theme) for run in lettering(face)]
    assert [(key, run.text, run.contrast) for key, run in runs if run.contrast < 4.5] == []


def test_words_keep_clear_of_the_cut_and_are_not_tiny(theme):
    assert [
        (key, line.text, line.size, line.box)
        for key, face in everything(theme)
        if key[0] in ("card", "card back", "page")
        for line in lines(face)
        for left, top, right, bottom in [line.box]
        if min(left, top, face.width - right, face.height - bottom) < SAFE_ZONE or line.size < 5
    ] == []


def test_a_fanned_card_shows_its_name_and_its_cost_in_one_place(theme):
    places = []
    for id, name, cost in (
        ("mirage", "mirage", "0"),
        ("sand-wyrm", "sand", "7"),
        ("keep", "keep", ""),
    ):
        runs = [run for run in road(theme, id).runs if run.box[3] < FANNED_TOP]
        assert any(run.text.lower().startswith(name) and run.x < FANNED_SIDE for run in runs), id
        shown = [run.box for run in runs if run.text.strip() == cost or not (cost or run.font)]
        assert shown and all(box[2] < FANNED_SIDE for box in shown), id
        places.append((min(box[0] for box in shown) + max(box[2] for box in shown)) / 2)
    assert max(places) - min(places) < 1.5


def test_groups_differ_by_more_than_colour(theme, tmp_path):
    cards = "".join(f"- {{name: A, text: B, group: g{n}, color: navy}}\n      " for n in range(6))
    groups = ", ".join(f"g{n}: {{name: C}}" for n in range(6))
    game = f"format: 1\ndecks:\n  a:\n    groups: {{{groups}}}\n    cards:\n      {cards}"
    (tmp_path / "game.yaml").write_text(game)
    found, _ = SCRIPT["specimens"](theme, tmp_path, "", "mono", False)
    pages = read_pages(SCRIPT["pdf_of"](each.face for each in found if each.kind == "card"), 100)
    tops = [page.crop(0, 0, page.width, FANNED_TOP).convert("L") for page in pages]
    assert len(tops) == 6
    for one, other in combinations(tops, 2):
        # At least a square millimetre and a half is plainly different.
        assert sum(ImageChops.difference(one, other).histogram()[64:]) > 23


def test_a_back_has_no_border_to_show_drift(theme):
    grey = printed(theme)["card back", "road/sand-wyrm"].image.convert("L")
    for strip in (
        grey,
        grey.rotate(180),
        grey.rotate(90, expand=True),
        grey.rotate(270, expand=True),
    ):
        # The mean of each line of pixels within 4 mm of one side.
        means = strip.crop((0, 1, strip.width, 16)).resize((1, 15), 4).tobytes()
        assert max(means) - min(means) < 30


def test_low_ink_leaves_most_of_a_card_white(theme):
    faces = printed(theme, "low")
    used = {key: coverage(face.image) for key, face in faces.items() if key[0].startswith("card")}
    assert {key: share for key, share in used.items() if share > 0.16} == {}


def test_nothing_is_transparent(theme):
    def opacities(items):
        for item in leaves(items):
            yield item.opacity if isinstance(item, Image) else 1
            yield from (part.alpha for part in item if isinstance(part, Color))

    assert [each[:2] for each in drawn(theme) if min(opacities(each.face.items)) < 1] == []


@pytest.mark.parametrize("language", ["zh-TW", "zh-CN"])
def test_chinese_is_set_in_its_own_regions_fonts(theme, language):
    other = ("TC",) if language == "zh-CN" else ("SC", "MaShanZheng")
    items = (item for each in drawn(theme, "full", language) for item in leaves(each.face.items))
    fonts = {item.font.name for item in items if isinstance(item, Glyphs)}
    assert fonts
    assert [font for font in fonts if any(mark in font for mark in other)] == []

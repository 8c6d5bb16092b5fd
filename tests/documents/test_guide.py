from itertools import groupby

import pytest
from PIL import ImageChops, ImageOps
from support.pdf import Pdf
from support.shop import GAME, build, one_deck

from pnp.model.labels import bundled_labels


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return build(tmp_path_factory.mktemp("guide"))


def test_every_sheet_names_its_kit_and_its_number(kit):
    pages = Pdf(kit / "cards.pdf").pages
    numbers = ["Sheet 1/2", "Sheet 1/2, back", "Sheet 2/2", "Sheet 2/2, back"]
    for page, number in zip(pages, numbers, strict=True):
        assert page.find("Otter Post · en · 4 players") and page.find(number)
    assert Pdf(kit / "board.pdf").count("row 1, column 2") == 1


def test_the_ruler_has_a_tick_at_each_of_fifty_millimetres(kit):
    page, per_mm = Pdf(kit / "cards.pdf").pages[0], 10
    (label,) = page.find("50 mm")
    row = round((297 - 5 - 0.9) * per_mm)
    ink = page.image(25.4 * per_mm).convert("L").crop((0, row, int(label.x * per_mm), row + 1))
    runs = groupby(enumerate(ink.tobytes()), key=lambda pixel: pixel[1] < 160)
    ticks = [next(run)[0] / per_mm for dark, run in runs if dark]
    assert [tick - ticks[0] for tick in ticks] == pytest.approx(range(51), abs=0.15)


@pytest.mark.parametrize(
    "options",
    [
        ("--paper", "letter", "--box"),
        ("--bleed", 3, "--offset", "3,-3,0.5", "--margin", 6.5),
        ("--layout", "fold", "--paper", "148x210mm"),
    ],
)
def test_nothing_is_printed_in_the_margin(tmp_path, options):
    margin = 6.5 if "--margin" in options else 5
    for file in build(tmp_path, *options).glob("*.pdf"):
        for page in Pdf(file).pages:
            image = page.image(50.8)
            left, top, right, bottom = ImageChops.invert(ImageOps.grayscale(image)).getbbox()
            assert min(left, top, image.width - right, image.height - bottom) >= 2 * margin - 1


def test_the_guide_lists_files_settings_and_supplies(kit):
    (page,) = Pdf(kit / "guide.pdf").pages
    (row,) = page.find("cards.pdf")
    line = page.text_in(0, row.y - 4, 210, 6)
    assert "11 cards 2 Card, 200–300 g/m² Two-sided, flip on long edge" in line
    for words in ("Actual size (100%)", "odd pages", "Dice × 2", "Pawns.", "Tape", "--since"):
        assert page.find(words)
    assert not page.find("Booklet.") and not page.find("Take out")


@pytest.mark.parametrize(
    ("options", "present", "absent"),
    [
        (("--flip", "short"), "flip on short edge", "long edge"),
        (("--layout", "fold"), "Crease each card sheet", "Two-sided"),
        (("--layout", "fronts"), "opaque sleeves", "odd pages"),
        (("--offset", "1,-2"), "offset by 1,-2,0", "pnp calibrate"),
        (("--only", "stamp"), "part of a kit", "cards.pdf"),
        (("-p", 2, "--since", 4), "3 × Letter", "cards.pdf"),
    ],
)
def test_the_guide_follows_the_options(tmp_path, options, present, absent):
    (page,) = Pdf(build(tmp_path, *options) / "guide.pdf").pages
    assert page.find(present) and not page.find(absent)


def test_a_mark_with_two_reasons_keeps_its_piece_if_either_holds(kit):
    (page,) = Pdf(kit / "guide.pdf").pages
    (step,) = page.find("Small marks.")
    words = page.text_in(step.x - 1, step.y - 1, 75, 24)
    assert "any one is enough. Leave it out only if none holds." in words


def test_a_long_list_to_take_out_stays_on_one_page(tmp_path):
    cards = "".join(f"      - {{name: Card {n}, count: {{2: 0, 3-4: 1}}}}\n" for n in range(50))
    text = GAME.replace("tokens:", cards + "tokens:")
    (page,) = Pdf(build(tmp_path, "-p", 2, "--since", 4, text=text) / "guide.pdf").pages
    assert page.find("And 6 more")


def test_a_long_name_on_narrow_paper_still_prints(tmp_path):
    text = one_deck(1, name="The Very Long Winter of the Otter Post " * 3)
    kit = build(tmp_path, "--paper", "80x110mm", text=text)
    assert Pdf(kit / "cards.pdf").pages[0].find("Sheet 1/1")


@pytest.mark.parametrize("language", ["zh-TW", "zh-CN"])
def test_the_guide_and_box_are_in_the_games_language(tmp_path, language):
    kit = build(tmp_path, "--box", text=f"{GAME}language: {language}\n")
    labels = bundled_labels()[language]
    (page,) = Pdf(kit / "guide.pdf").pages
    assert page.find(labels["labels", "print_guide"].source)
    assert Pdf(kit / "box.pdf").count(labels["labels", "box_glue"].source) == 2


def test_a_game_s_own_guide_is_drawn_as_one_page(tmp_path):
    (tmp_path / "game/templates").mkdir(parents=True)
    (tmp_path / "game/templates/guide.yaml").write_text("parts: {page: {text: 'Ours {edition}'}}")
    guide = Pdf(build(tmp_path) / "guide.pdf")
    assert guide.count("Ours Edition") == guide.count("Edition") == 1

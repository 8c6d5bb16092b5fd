import pytest
from support.pdf import Pdf
from support.shop import build, one_deck, pnp, write_game

BLUE = (0x10, 0x40, 0xA0)


def inside(page):
    """Width and depth, or height and depth, are what the coloured pattern's two lengths hold."""
    image = page.image(101.6)
    blue = image.split()[0].point(lambda red: 255 * (red == BLUE[0]))
    left, top, right, bottom = blue.crop((0, 0, image.width - 42, image.height - 42)).getbbox()
    short, long = sorted(((right - left) / 4, (bottom - top) / 4))
    seam, tuck, bleed = 11, 14, 2
    return long - seam - bleed, short - tuck - bleed


@pytest.mark.parametrize(
    ("options", "width", "height", "stack"),
    [
        (("--box",), 63.5, 88.9, 18),
        (("--stock", 0.5), 63.5, 88.9, 30),
        (("--sleeved", "--paper", "letter"), 66.5, 92, 26),
    ],
)
def test_the_box_holds_its_cards_without_rattling(tmp_path, options, width, height, stack):
    (page,) = Pdf(build(tmp_path, *options, text=one_deck(60)) / "box.pdf").pages
    girth, upright = inside(page)
    assert 4 <= girth - 2 * (width + stack) <= 14
    assert 3 <= upright - (height + 2 * stack) <= 14
    assert page.find("Glue 1") and page.find("Glue 2") and page.find("60 cards")
    assert len(page.find("Otter Post")) >= 6


def test_a_stack_too_thick_for_the_paper_is_split_evenly(tmp_path):
    pages = Pdf(build(tmp_path, "--box", text=one_deck(301)) / "box.pdf").pages
    for page, words in zip(
        pages, ("101 cards · 1/3", "100 cards · 2/3", "100 cards · 3/3"), strict=True
    ):
        assert page.find(words)


@pytest.mark.parametrize("size", ["mini-american", "tarot", "88x63mm", "70x70mm", "30x40mm"])
def test_other_card_sizes(tmp_path, size):
    (page,) = Pdf(build(tmp_path, "--box", text=one_deck(5, f"size: {size}")) / "box.pdf").pages
    assert page.find("Glue 1")


def test_low_ink_leaves_the_box_white(tmp_path):
    full, low = (
        Pdf(build(tmp_path, "--box", "--ink", ink, text=one_deck(60)) / "box.pdf").ink()
        for ink in ("full", "low")
    )
    assert low < 0.2 * full


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [(("--stock", 300), 2, "not its weight"), (("--box", "--paper", "110x150mm"), 1, "--paper a4")],
)
def test_an_impossible_box_says_why(tmp_path, options, status, words):
    game = write_game(tmp_path, one_deck(5))
    assert words in pnp("build", game, "-o", tmp_path, *options, status=status).stderr

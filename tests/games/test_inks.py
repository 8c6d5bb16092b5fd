"""Kits that save ink, measured on the raster."""

from collections import defaultdict
from itertools import combinations

import pytest
from PIL import ImageChops
from support.kits import CLASH, DUCKS, GAMES, PRINTED_FILES
from support.pdf import coverage
from support.reading import lines_in, map_cells, mark, title, unlikeness, words

FAMILIES = {
    "aim": ["瞄準", "雙管獵槍", "瞄準器左移", "瞄準器右移", "天下太平"],
    "shoot": ["射擊", "快槍俠", "打錯目標", "一石二鳥"],
    "move": ["整列前進", "移至後位", "移至前位", "極速前進", "重訂排序", "隨機排序"],
    "defend": ["找替死鬼", "屁股朝天", "復活"],
}
# The corner that shows in a fan, and the picture: neither holds the name.
CORNER, PICTURE = (5.5, 5, 13.5, 13), (6, 18, 57, 72)


def ink_of(kit, files=PRINTED_FILES):
    return sum(coverage(sheet) for name in files for sheet in kit.sheets(name))


def fronts(kit):
    return {title(card.front): card.front for card in kit.cards()}


def least_unlikeness(pictures):
    return min(unlikeness(*pair) for pair in combinations(pictures, 2))


@pytest.mark.parametrize("game", GAMES)
def test_low_ink_takes_at_most_35_percent(kits, game):
    low, full = kits(game, ink="low"), kits(game)
    assert ink_of(low) <= 0.35 * ink_of(full)
    assert ink_of(low, ["cards"]) <= 0.35 * ink_of(full, ["cards"])


@pytest.mark.parametrize("ink", ["low", "mono"])
@pytest.mark.parametrize("game", GAMES)
def test_saving_ink_loses_no_card_and_no_word(kits, game, ink):
    def said(kit):
        return [(words(card.front), words(card.back), mark(card.front)) for card in kit.cards()]

    assert said(kits(game, ink=ink)) == said(kits(game))


@pytest.mark.parametrize("game", GAMES)
def test_mono_has_no_colour(kits, game):
    kit = kits(game, ink="mono")
    for name in ("guide", "cards", "tokens", "board", "rules"):
        first_sheet = kit.pdf(name).pages[0].image(30)
        for number, image in enumerate([first_sheet, *(face.image for face in kit.faces(name))]):
            red, green, blue = image.split()
            tints = (ImageChops.difference(red, other).getextrema()[1] for other in (green, blue))
            assert max(tints) <= 1, (name, number)


@pytest.mark.parametrize("ink", ["low", "mono"])
def test_ducks_differ_without_their_colours(kits, ink):
    kit = kits(DUCKS, ink=ink)
    ducks = [face for name, face in fronts(kit).items() if name.endswith(("鴨子", "湖水"))]
    chips = [face for face in kit.faces("tokens") if face.width < 25]
    assert (len(ducks), len(chips)) == (7, 6)
    assert least_unlikeness([face.crop(*PICTURE).convert("L") for face in ducks]) > 0.08
    assert least_unlikeness([face.crop(*CORNER).convert("L") for face in ducks]) > 0.08
    assert least_unlikeness([face.crop(3, 2, 17, 13).convert("L") for face in chips]) > 0.08


@pytest.mark.parametrize("ink", ["low", "mono"])
def test_each_family_has_its_own_sign(kits, ink):
    cards = fronts(kits(DUCKS, ink=ink))
    signs = [[cards[name].crop(*CORNER).convert("L") for name in row] for row in FAMILIES.values()]
    assert max(unlikeness(first, other) for first, *rest in signs for other in rest) == 0
    assert least_unlikeness([first for first, *_ in signs]) > 0.08


@pytest.mark.parametrize("ink", ["low", "mono"])
def test_terrains_differ_without_their_colours_or_names(kits, ink):
    board = max(kits(CLASH, ink=ink).faces("board"), key=lambda face: face.height)
    pictures = defaultdict(list)
    for left, top, right, bottom in map_cells(board).values():
        name = "".join(lines_in(board, (left, (top + bottom) / 2, right, bottom))[:1])
        pictures[name].append(board.crop(left + 6, top + 3, right - 6, (top + bottom) / 2))
    assert len(pictures) == 10
    assert least_unlikeness([first.convert("L") for first, *_ in pictures.values()]) > 0.08

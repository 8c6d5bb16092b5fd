"""The sheets as they leave the printer: sizes, marks, backs, margins and the folded booklet."""

from collections import defaultdict
from itertools import combinations, pairwise

import pytest
from PIL import ImageChops, ImageStat
from pytest import approx
from support.cutouts import cut_out, read_pages
from support.kits import GAMES, LANGUAGES, PRINTED_FILES, SHEET_SCALE, distinct, pieces_on, region
from support.lines import lines
from support.pdf import MM
from support.reading import title, unlikeness, words

from pnp.faces import apply, compose

POKER = (63.5, 88.9)
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
MARGIN = 5
DRIFT = 2
EMBLEM = (12, 22, 51.5, 76)

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(params=PAPERS)
def paper(request):
    return request.param


@pytest.fixture
def kit(kits, game, paper):
    return kits(game) if paper == "a4" else kits(game, paper=paper)


def strokes(pdf, index):
    """The straight lines that a page draws by itself, outside its pieces."""
    matrix, saved, found = (MM, 0, 0, -MM, 0, pdf.pages[index].height), [], []
    for operands, operator in pdf.reader.pages[index].get_contents().operations:
        if operator == b"q":
            saved.append(matrix)
        elif operator == b"Q":
            matrix = saved.pop()
        elif operator == b"cm":
            matrix = compose(tuple(map(float, operands)), matrix)
        elif operator == b"m":
            found.append([apply(matrix, *map(float, operands))])
        elif operator == b"l":
            found[-1].append(apply(matrix, *map(float, operands)))
    return [points for points in found if len(points) == 2]


def tone_gap(one, other):
    """How far apart two areas' mean colours are, from 0 to 255."""
    means = (ImageStat.Stat(area).mean for area in (one, other))
    return max(abs(a - b) for a, b in zip(*means, strict=True))


def bands(box, start, end):
    """The four strips that lie from `start` to `end` outside a box, corners left out."""
    x, y, width, height = box
    depth = end - start
    return [
        (x - end, y + 5, depth, height - 10),
        (x + width + start, y + 5, depth, height - 10),
        (x + 5, y - end, width - 10, depth),
        (x + 5, y + height + start, width - 10, depth),
    ]


def test_cutting_from_mark_to_mark_gives_poker_cards(kit):
    pdf = kit.pdf("cards")
    for index in range(0, len(pdf.pages), 2):
        marks = strokes(pdf, index)
        across = {x0 for (x0, _), (x1, _) in marks if x0 == approx(x1)}
        down = {y0 for (_, y0), (_, y1) in marks if y0 == approx(y1)}
        for placed in pieces_on(pdf.pages[index]):
            x, y, *size = placed.box
            for cuts, start, length, true in zip((across, down), (x, y), size, POKER, strict=True):
                first = min(cuts, key=lambda cut: abs(cut - start))
                second = min(cuts, key=lambda cut: abs(cut - start - length))
                assert (first, second - first, length) == approx((start, true, true), abs=0.1)


def test_the_ink_of_a_full_sheet_is_three_cards_wide(kit):
    page = kit.pdf("cards").pages[0]
    x, y, _, height = pieces_on(page)[0].box
    scale = 12
    area = (x - 0.5, y + height / 2, x + 3 * POKER[0] + 0.5, y + height / 2 + 30)
    strip = page.image(25.4 * scale).crop([round(side * scale) for side in area])
    left, _, right, _ = ImageChops.invert(strip).getbbox()
    assert (right - left) / scale == approx(3 * POKER[0], abs=0.101)


def test_each_front_has_the_one_back_of_its_deck_behind_it(kit):
    cards = kit.cards()
    assert all(card.back for card in cards)
    assert len(kit.copies("cards")) == 2 * len(cards)
    looks, decks = defaultdict(set), defaultdict(set)
    for front, back in cards:
        looks[words(back)].add(back.image.tobytes())
        decks[title(front)].add(words(back))
    assert {len(found) for found in (*looks.values(), *decks.values())} == {1}
    for one, other in combinations(distinct(card.back for card in cards), 2):
        assert unlikeness(one.crop(*EMBLEM), other.crop(*EMBLEM)) > 0.1


def test_both_sides_of_each_card_are_whole_and_upright_on_the_paper(kit, paper):
    sheets = kit.sheets("cards")
    fronts = [copy for copy in kit.copies("cards") if copy.page % 2 == 0]
    for copy, card in zip(fronts, kit.cards(), strict=True):
        x, y, width, height = copy.placement.box
        front = region(sheets[copy.page], x, y, width, height)
        back = region(sheets[copy.page + 1], PAPERS[paper][0] - x - width, y, width, height)
        assert unlikeness(front, card.front.image, across=12) < 0.03
        assert unlikeness(back, card.back.image, across=12) < 0.03


def test_a_back_has_no_edge_that_would_show_drift(kits, game):
    kit, bleed = kits(game), 3
    forms = list({copy.placement.form for copy in kit.copies("cards") if copy.page % 2})
    for back in read_pages(cut_out(kit.pdf("cards"), forms, bleed), 25.4 * SHEET_SCALE):
        card = (bleed, bleed, *POKER)
        rings = [bands(card, step, step + 1) for step in range(-2 * DRIFT, DRIFT)]
        for side in zip(*rings, strict=True):
            strips = [region(back.image, *box) for box in side]
            assert max(tone_gap(*pair) for pair in combinations(strips, 2)) < 25, words(back)
        for left, top, right, bottom in (line.box for line in lines(back)):
            assert min(left, top, back.width - right, back.height - bottom) > bleed + 3 + DRIFT


def test_a_back_that_drifts_shows_neither_paper_nor_another_deck(kits, game):
    kit = kits(game)
    sheets = kit.sheets("cards")
    for _, page, placed in (copy for copy in kit.copies("cards") if copy.page % 2):
        inside, outside = bands(placed.box, -DRIFT, 0), bands(placed.box, 0, DRIFT - 0.3)
        for own, beyond in zip(inside, outside, strict=True):
            gap = tone_gap(region(sheets[page], *own), region(sheets[page], *beyond))
            assert gap < 20, (page + 1, placed.box)


def test_nothing_is_printed_in_the_margin(kit, paper):
    width, height = PAPERS[paper]
    for name in PRINTED_FILES:
        assert all(page.size == approx((width, height), abs=0.01) for page in kit.pdf(name).pages)
        for number, sheet in enumerate(kit.sheets(name), 1):
            inked = ImageChops.invert(sheet).getbbox() or (*sheet.size, 0, 0)
            left, top, right, bottom = inked
            free = min(left, top, sheet.width - right, sheet.height - bottom)
            # One pixel is for rounding the page up to whole pixels.
            assert free >= MARGIN * SHEET_SCALE - 1, (name, number)


def test_every_sheet_can_be_checked_for_scale(kit):
    for name in PRINTED_FILES:
        assert kit.pdf(name).reader.root_object["/ViewerPreferences"]["/PrintScaling"] == "/None"
    for name in ("cards", "tokens", "board"):
        assert all("50 mm" in text for text in kit.sheet_texts(name)), name


def letters(characters):
    return sorted(character.text for character in characters if not character.text.isspace())


def test_the_folded_booklet_reads_like_the_rules(kit):
    rules, booklet = kit.pdf("rules").pages, kit.pdf("booklet").pages
    assert len(rules) == 2 * len(booklet)
    assert len(rules) % 4 == 0
    turns, read = [], {}
    for index, side in enumerate(booklet):
        angles = [character.angle for character in side.characters]
        turns.append(max((90, 270), key=angles.count))
        upper = [one for one in side.characters if one.center[1] < side.height / 2]
        lower = [one for one in side.characters if one.center[1] > side.height / 2]
        left, right = (upper, lower) if turns[-1] == 90 else (lower, upper)
        # Sheets nest: each side has one page from the front of the book and one from its end.
        early, late = (left, right) if index % 2 else (right, left)
        read[index], read[len(rules) - 1 - index] = letters(early), letters(late)
    assert [read[index] for index in range(len(rules))] == [letters(p.characters) for p in rules]
    # Turned over its long edge, a sideways page is upright only if its back lies the other way.
    assert all(one != other for one, other in pairwise(turns))


@pytest.mark.parametrize("language", LANGUAGES)
def test_contents_bookmarks_and_page_numbers_agree(kits, game, language):
    kit = kits(game, language)
    reader, pages = kit.pdf("rules").reader, kit.faces("rules")
    assert reader.root_object["/Lang"] == language
    sections = {
        entry.title: reader.get_destination_page_number(entry) + 1
        for entry in reader.outline
        if not isinstance(entry, list)
    }
    del sections[reader.outline[0].title]  # the cover
    assert len(sections) >= 10

    def squeezed(text):
        return "".join(text.split())

    contents = squeezed(words(pages[1]))
    for name, number in sections.items():
        headings = [squeezed(line.text) for line in lines(pages[number - 1]) if line.size > 12]
        assert squeezed(name) in headings
        assert f"{number}{squeezed(name)}" in contents
    for number, page in enumerate(pages[1:-1], 2):
        assert str(number) in [line.text for line in lines(page) if line.y > page.height - 15]

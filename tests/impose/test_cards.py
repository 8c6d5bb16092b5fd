from collections import Counter
from dataclasses import replace
from itertools import combinations
from math import ceil, dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.imposed import (
    assert_cuts_marked,
    assert_tidy,
    faces_on,
    marks_on,
    shapes_on,
    through_paper,
)

from pnp.diagnostics import PnpError
from pnp.faces import Face, apply
from pnp.impose.cards import impose_cards
from pnp.impose.piles import Copy
from pnp.impose.setup import A4, LETTER, PAPERS, PrintSetup, parse_paper
from pnp.impose.sheets import is_two_sided

POKER = (63.5, 88.9)
BOTH_PAPERS = pytest.mark.parametrize("paper", [A4, LETTER], ids=lambda paper: paper.name)


def deck(count, name="deck", size=POKER, backs="same"):
    shared = Face(*size) if backs == "same" else None
    return [
        Copy(Face(*size), Face(*size) if backs == "own" else shared, name) for _ in range(count)
    ]


def fronts(sheets):
    return [sheet for sheet in sheets if sheet.side == "front"]


def assert_backs_behind(copies, sheets, setup):
    """Turned like a page, a card shows its back upright: the top left is behind the top right."""
    backs = {copy.front: copy.back for copy in copies}
    pages = zip(sheets[::2], sheets[1::2], strict=True) if is_two_sided(sheets) else []
    for sheet, other in pages or zip(sheets, sheets, strict=True):
        cards = [seen for seen in faces_on(sheet) if backs.get(seen.face)]
        behind = [seen for seen in faces_on(other) if seen.face not in backs]
        assert len(behind) == len(cards)
        pierce = folding(sheet) if sheet.folded else lambda x, y: through_paper(setup, x, y)
        for card in cards:
            width, height = card.face.width, card.face.height
            assert any(
                back.face is backs[card.face]
                and all(
                    dist(pierce(*apply(card.matrix, x, y)), apply(back.matrix, width - x, y)) < 0.05
                    for x, y in ((0, 0), (width, 0), (0, height))
                )
                for back in behind
            )


def folding(sheet):
    (crease,) = (box for shape, box in shapes_on(sheet) if shape.dash)
    if crease.left == crease.right:
        return lambda x, y: (2 * crease.left - x, y)
    return lambda x, y: (x, 2 * crease.top - y)


def gap(one, other):
    both = one.meet(other)
    return max(both.left - both.right, both.top - both.bottom)


SIZES = st.sampled_from([POKER, (88.9, 63.5), (44, 67), (69.9, 120.7), (59, 92)]) | st.tuples(
    st.floats(35, 80), st.floats(35, 120)
)
DECKS = st.tuples(st.integers(1, 14), SIZES, st.sampled_from(["same", "same", "own", "none"]))
SETUPS = st.builds(
    PrintSetup,
    paper=st.sampled_from([*PAPERS.values(), parse_paper("200x300mm"), parse_paper("297x210mm")]),
    layout=st.sampled_from(["duplex", "fronts", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 0, 1, 3, 6]),
    margin=st.sampled_from([0, 5, 6.35]),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(DECKS, min_size=1, max_size=4), st.booleans(), SETUPS)
def test_any_decks_on_any_paper(decks, one_size, setup):
    copies = [
        copy
        for name, (count, size, backs) in enumerate(decks)
        for copy in deck(count, str(name), decks[0][1] if one_size else size, backs)
    ]
    sheets = impose_cards(copies, setup)
    by_front = {copy.front: copy for copy in copies}
    printed = Counter()
    for sheet in sheets:
        assert_tidy(sheet, setup)
        assert all(seen.ink.holds(seen.cut.grown(setup.bleed)) for seen in faces_on(sheet))
    for sheet in fronts(sheets):
        cards = [seen for seen in faces_on(sheet) if seen.face in by_front]
        printed.update(card.face for card in cards)
        assert sheet.strip
        assert_cuts_marked(sheet, [card.cut for card in cards])
        for one, other in combinations(cards, 2):
            a, b = by_front[one.face], by_front[other.face]
            if setup.layout != "fronts" and a.group != b.group and a.back is not b.back:
                assert gap(one.cut, other.cut) > 2.99
    assert printed == Counter(copy.front for copy in copies)
    if setup.layout == "fronts":
        assert sum(len(faces_on(sheet)) for sheet in sheets) == len(copies)
    else:
        assert_backs_behind(copies, sheets, setup)


@pytest.mark.parametrize(
    ("paper", "options", "per_sheet"),
    [
        ("a4", {}, 9),
        ("letter", {}, 9),
        ("letter", {"margin": 6.35}, 9),
        ("a4", {"bleed": 3}, 8),
        ("letter", {"bleed": 3}, 6),
        ("legal", {}, 10),
        ("a3", {}, 18),
        ("a4", {"layout": "fold"}, 4),
        ("letter", {"layout": "fold"}, 4),
    ],
)
def test_poker_cards_per_sheet(paper, options, per_sheet):
    sheets = impose_cards(deck(40), PrintSetup(parse_paper(paper), **options))
    assert len(fronts(sheets)) == ceil(40 / per_sheet)
    assert len(faces_on(sheets[0])) == per_sheet * (2 if sheets[0].folded else 1)
    assert all(sheet.strip for sheet in sheets)
    assert all(sheet.face().width < sheet.face().height for sheet in sheets)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "297x210mm"])
@pytest.mark.parametrize("size", [POKER, POKER[::-1]])
def test_distinct_backs_lie_behind_their_fronts(flip, paper, size):
    copies, setup = deck(11, size=size, backs="own"), PrintSetup(parse_paper(paper), flip=flip)
    assert_backs_behind(copies, impose_cards(copies, setup), setup)


@BOTH_PAPERS
@pytest.mark.parametrize("count", [1, 4])
def test_a_short_sheet_keeps_the_slots_of_a_full_one(paper, count):
    full, short = (impose_cards(deck(number), PrintSetup(paper)) for number in (9, count))
    for whole, part in zip(full, short, strict=True):
        assert [seen.cut for seen in faces_on(part)] == [s.cut for s in faces_on(whole)][:count]
    assert_cuts_marked(short[0], [seen.cut for seen in faces_on(short[0])])


def test_fronts_stay_on_odd_pages():
    copies = deck(10, "a", backs="none") + deck(3, "b", (44, 67)) + deck(10, "c")
    sheets = impose_cards(copies, PrintSetup())
    assert [sheet.side for sheet in sheets] == ["front", "back"] * (len(sheets) // 2)
    assert [sheet.number for sheet in sheets] == [1, 1, 2, 2, 3, 3, 4, 4]
    all_fronts = {copy.front for copy in copies}
    assert {seen.face for sheet in sheets[::2] for seen in faces_on(sheet)} == all_fronts


def test_cards_without_any_back_make_a_one_sided_file():
    sheets = impose_cards(deck(10, backs="none"), PrintSetup())
    assert len(sheets) == 2
    assert not is_two_sided(sheets)
    assert impose_cards([], PrintSetup()) == []


@BOTH_PAPERS
@pytest.mark.parametrize(
    ("counts", "groups"),
    [
        ((12, 15), [("0",), ("1",), ("0", "1")]),
        ((7, 7), [("0",), ("1",)]),
        ((2, 8, 3), [("1",), ("0", "2")]),
    ],
)
def test_decks_share_a_sheet_only_to_save_one(paper, counts, groups):
    copies = [copy for name, count in enumerate(counts) for copy in deck(count, str(name))]
    assert [sheet.groups for sheet in impose_cards(copies, PrintSetup(paper))[::2]] == groups


@BOTH_PAPERS
def test_decks_with_one_back_need_no_gutter(paper):
    copies = [copy._replace(group=str(number % 4)) for number, copy in enumerate(deck(9))]
    front, _ = impose_cards(copies, PrintSetup(paper))
    assert gap(*(seen.cut for seen in faces_on(front)[:2])) == pytest.approx(0)


def test_two_backs_in_one_deck_keep_apart():
    front, _ = impose_cards(deck(3) + deck(3), PrintSetup(LETTER))
    cuts = [seen.cut for seen in faces_on(front)]
    assert min(gap(one, other) for one in cuts[:3] for other in cuts[3:]) >= 3


def test_backs_bleed_into_free_paper_and_carry_no_marks():
    front, back = impose_cards(deck(1), PrintSetup())
    assert faces_on(front)[0].ink == pytest.approx(faces_on(front)[0].cut)
    assert faces_on(back)[0].ink == pytest.approx(faces_on(back)[0].cut.grown(3))
    assert not shapes_on(back)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_an_offset_moves_only_the_backs(flip):
    copies, setup = deck(9), PrintSetup(flip=flip)
    plain, moved = (impose_cards(copies, replace(setup, offset=(x, -x / 2, 0))) for x in (0, 3))
    assert moved[0].items == plain[0].items
    for before, after in zip(faces_on(plain[1]), faces_on(moved[1]), strict=True):
        assert after.cut[:2] == pytest.approx((before.cut.left + 3, before.cut.top - 1.5))
    assert moved[1].clipped == 0


def test_a_positive_rotation_turns_the_backs_clockwise_about_the_centre():
    _, back = impose_cards(deck(9), PrintSetup(offset=(0, 0, 1)))
    middles = [apply(seen.matrix, 31.75, 44.45) for seen in faces_on(back)]
    assert middles[4] == pytest.approx((105, 148.5))
    assert middles[1][0] == pytest.approx(105 + 1.55, abs=0.01)


@pytest.mark.parametrize(("offset", "clipped"), [((0, 3, 0), 1.65), ((-6, 0, 0), 0)])
def test_an_offset_never_draws_in_the_margin_or_under_the_strip(offset, clipped):
    setup = PrintSetup(LETTER, offset=offset)
    _, back = impose_cards(deck(9), setup)
    assert_tidy(back, setup)
    assert back.clipped == pytest.approx(clipped)
    assert clipped or all(seen.ink.holds(seen.cut) for seen in faces_on(back))


def test_marks_stand_clear_of_the_cards_where_the_margin_has_room():
    def above_cards(paper):
        front, _ = impose_cards(deck(9), PrintSetup(paper))
        top = faces_on(front)[0].cut.top
        return [mark.bottom - top for mark in marks_on(front) if mark.top < top - 0.1]

    assert above_cards(A4) == pytest.approx([-0.6] * 4, abs=0.001)
    assert above_cards(LETTER) == pytest.approx([0] * 4, abs=0.001)


def test_folded_backs_are_upside_down_across_the_fold():
    (sheet,) = impose_cards(deck(1), PrintSetup(layout="fold"))
    front, back = faces_on(sheet)
    assert back.matrix[:4] == pytest.approx([-part for part in front.matrix[:4]])


def test_a_card_that_fills_the_page_prints_without_a_strip():
    (sheet,) = impose_cards(deck(1, size=(200, 287), backs="none"), PrintSetup())
    assert sheet.strip is None
    assert_tidy(sheet, PrintSetup())


@pytest.mark.parametrize(
    ("size", "layout", "fix"),
    [((210, 297), "duplex", "--paper a3"), ((148, 190), "fold", "--layout duplex")],
)
def test_a_card_too_large_names_its_deck_and_a_fix(size, layout, fix):
    with pytest.raises(PnpError) as caught:
        impose_cards(deck(1, "maps", size), PrintSetup(layout=layout))
    (found,) = caught.value.diagnostics
    assert found.code == "piece-too-large"
    assert "'maps'" in found.message
    assert fix in found.hint


def test_ten_thousand_cards_share_one_set_of_marks():
    sheets = fronts(impose_cards(deck(10_000), PrintSetup()))
    assert len(sheets) == 1112
    assert len({id(sheet.items[-1]) for sheet in sheets}) == 2

"""Tiles and two-sided tokens on sheets, read back as outlines on paper."""

from collections import Counter
from itertools import combinations, pairwise
from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.faces import IDENTITY, Box, Face, Group, Placed, apply, compose
from pnp.impose.cards import impose_cards
from pnp.impose.piles import Copy
from pnp.impose.setup import A4, LETTER, PrintSetup, parse_paper
from pnp.impose.sheets import TooLarge, is_two_sided
from pnp.impose.tokens import impose_tokens
from pnp.layout.geometry import ellipse, polygon
from tests.support.imposed import faces_on, printable, shapes_on, through_paper

SETUPS = st.builds(
    PrintSetup,
    paper=st.sampled_from([A4, LETTER, parse_paper("297x210mm")]),
    layout=st.sampled_from(["duplex", "fronts", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 0, 1, 3, 6]),
    margin=st.sampled_from([0, 5, 6.35]),
    offset=st.sampled_from([(0, 0, 0), (2, -1.5, 0), (-1, 0.5, 0.4)]),
)
LOTS = st.lists(
    st.tuples(
        st.sampled_from(["hex", "square", "round"]),
        st.sampled_from([20, 33.5, 52, 75]),
        st.integers(1, 12),
        st.sampled_from(["same", "own", "none"]),
    ),
    min_size=1,
    max_size=3,
)
PROPERTY = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def face(shape, width):
    box = Box(0, 0, width, round(width * 1.1547) if shape == "hex" else width)
    outline = {"hex": polygon(box, [1] * 6), "round": ellipse(box)}.get(shape)
    return Face(box.width, box.height, outline=outline)


def lot(shape, width, count, backs="same", name="deck"):
    shared = face(shape, width) if backs == "same" else None
    return [
        Copy(face(shape, width), face(shape, width) if backs == "own" else shared, name, shape)
        for _ in range(count)
    ]


def clips(items, matrix=IDENTITY, clip=None):
    """Each placed face, with the corners of the nearest clip round it."""
    for item in items:
        if isinstance(item, Group):
            inner = compose(item.matrix, matrix)
            corners = [apply(inner, *step[-2:]) for step in item.clip or () if len(step) > 1]
            yield from clips(item.items, inner, corners or clip)
        elif isinstance(item, Placed):
            yield item.face, clip


def depth(point, corners):
    """How far inside a convex polygon the point is."""
    edges = [(a, b) for a, b in pairwise([*corners, corners[0]]) if dist(a, b) > 1e-6]
    way = 1 if sum(a[0] * b[1] - b[0] * a[1] for a, b in edges) > 0 else -1
    x, y = point
    return min(
        way * ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / dist(a, b)
        for a, b in edges
    )


def corners(cut):
    return [step[-2:] for step in cut.path if len(step) > 1]


def middle(cut):
    return apply(cut.matrix, cut.face.width / 2, cut.face.height / 2)


def piercing(sheet, setup):
    if not sheet.folded:
        return lambda x, y: apply(setup.correction, *through_paper(setup, x, y))
    (crease,) = (box for shape, box in shapes_on(sheet) if shape.dash)
    if crease.left == crease.right:
        return lambda x, y: (2 * crease.left - x, y)
    return lambda x, y: (x, 2 * crease.top - y)


def assert_sound(copies, sheets, setup):
    """Each piece is printed once and whole, with its back behind it and upright."""
    backs = {copy.front: setup.layout != "fronts" and copy.back for copy in copies}
    assert is_two_sided(sheets) == (setup.layout == "duplex" and any(backs.values()))
    fronts, others = (sheets[::2], sheets[1::2]) if is_two_sided(sheets) else (sheets, sheets)
    assert Counter(cut.face for sheet in fronts for cut in sheet.cuts) == Counter(list(backs))
    for sheet, other in zip(fronts, others, strict=True):
        pieces = [seen for seen in faces_on(sheet) if seen.face in backs]
        behind = [seen for seen in faces_on(other) if seen.face not in backs]
        assert {(seen.face, seen.matrix) for seen in pieces} == set(sheet.cuts)
        assert all(printable(setup).holds(seen.ink) for seen in pieces + behind)
        assert all(seen.ink.holds(seen.cut.grown(setup.bleed - 0.2)) for seen in pieces)
        assert other.clipped or all(
            seen.ink.holds(seen.cut) for seen in behind if not any(setup.offset)
        )
        backed, pierce = [seen for seen in pieces if backs[seen.face]], piercing(sheet, setup)
        assert len(behind) == len(backed)
        for front, back in zip(backed, behind, strict=True):
            assert back.face is backs[front.face]
            width, height = front.face.width, front.face.height
            for x, y in ((0, 0), (width, 0), (0, height)):
                pin = pierce(*apply(front.matrix, x, y))
                assert dist(pin, apply(back.matrix, width - x, y)) < 0.01


@PROPERTY
@given(LOTS, SETUPS)
def test_each_back_lies_behind_its_tile(lots, setup):
    copies = [copy for name, each in enumerate(lots) for copy in lot(*each, name=str(name))]
    sheets = impose_cards(copies, setup)
    assert_sound(copies, sheets, setup)
    shapes = {copy.front: copy.shape for copy in copies}
    for sheet in sheets:
        inked = dict(clips(sheet.items))
        for one, other in combinations(sheet.cuts, 2):
            assert dist(middle(one), middle(other)) > one.face.width + 1.95 * setup.bleed - 0.3
            if shapes[one.face] != "square":
                assert all(depth(point, inked[one.face]) > -1e-6 for point in corners(one))
                assert all(depth(point, inked[one.face]) < 1e-6 for point in corners(other))


@PROPERTY
@given(LOTS, SETUPS)
def test_each_back_lies_behind_its_token(lots, setup):
    copies = [copy for each in lots for copy in lot(*each)]
    fronts, backs, *_ = zip(*copies, strict=True)
    sheets = impose_tokens(fronts, setup, backs=backs)
    assert_sound(copies, sheets, setup)
    # A rotated back's bounds are larger than its ink.
    for sheet in () if setup.offset[2] else sheets:
        assert not any(a.ink.overlaps(b.ink) for a, b in combinations(faces_on(sheet), 2))


@pytest.mark.parametrize(
    "shape, width, count", [("hex", 52, 20), ("square", 45, 24), ("round", 30, 56)]
)
def test_a_sheet_is_tightly_packed(shape, width, count):
    assert len(impose_cards(lot(shape, width, 99), PrintSetup())[0].cuts) == count


@pytest.mark.parametrize("backs", ["same", "own", "none"])
@pytest.mark.parametrize("count", [2, 7])
def test_hexes_share_their_cuts(backs, count):
    cuts = impose_cards(lot("hex", 52, count, backs), PrintSetup())[0].cuts
    points = [{(round(x, 3), round(y, 3)) for x, y in corners(cut)} for cut in cuts]
    assert all(any(len(one & other) == 2 for other in points) for one in points)


def test_different_backs_on_one_sheet_lie_apart():
    front, _ = impose_cards(lot("hex", 52, 3, name="a") + lot("hex", 52, 3, name="b"), PrintSetup())
    assert all(dist(middle(a), middle(b)) > 54.9 for a, b in combinations(front.cuts, 2))


def test_a_back_runs_into_free_paper():
    (copy,) = lot("hex", 52, 1)
    front, back = impose_cards([copy], PrintSetup())
    inked = dict(clips(back.items))[copy.back]
    pins = [through_paper(PrintSetup(), *point) for point in corners(front.cuts[0])]
    assert all(depth(pin, inked) == pytest.approx(3, abs=0.01) for pin in pins)


def test_a_token_too_large_to_fold_says_so():
    token = face("round", 150)
    with pytest.raises(TooLarge, match="folded over"):
        impose_tokens([token], PrintSetup(layout="fold"), ["sun"], [token])

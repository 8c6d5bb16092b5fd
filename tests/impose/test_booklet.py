from dataclasses import replace

import pytest
from support.imposed import assert_tidy, faces_on, marks_on, through_paper

from pnp.faces import Face, apply
from pnp.impose.booklet import booklet_page_size, impose_booklet
from pnp.impose.setup import PrintSetup, parse_paper


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "letter", "420x297mm"])
def test_folded_sheets_read_in_order_and_the_right_way_up(paper, flip):
    setup = PrintSetup(parse_paper(paper), flip=flip)
    width, height = booklet_page_size(setup)
    pages = [Face(width, height) for _ in range(8)]
    sheets = impose_booklet(pages, setup)
    numbers = [[pages.index(seen.face) + 1 for seen in faces_on(sheet)] for sheet in sheets]
    assert numbers == [[8, 1], [2, 7], [6, 3], [4, 5]]
    matrices = {seen.face: seen.matrix for sheet in sheets for seen in faces_on(sheet)}
    for recto, verso in zip(pages[::2], pages[1::2], strict=True):
        assert apply(matrices[recto], 0, height / 2) == pytest.approx(
            (setup.paper.width / 2, setup.paper.height / 2)
        )
        for x, y in ((0, 0), (width, 0), (0, height)):
            pierced = through_paper(setup, *apply(matrices[recto], x, y))
            assert pierced == pytest.approx(apply(matrices[verso], width - x, y))
    for sheet in sheets:
        assert_tidy(sheet, setup)


def test_fold_marks_are_on_the_spine():
    front, _ = impose_booklet([Face(148.5, 210)] * 4, PrintSetup())
    assert [(mark.top, mark.bottom) for mark in marks_on(front)] == [(148.5, 148.5)] * 2


def test_the_offset_moves_only_the_backs():
    pages, setup = [Face(148.5, 210)] * 4, PrintSetup()
    plain = impose_booklet(pages, setup)
    moved = impose_booklet(pages, replace(setup, offset=(2, -1, 0)))
    assert moved[0].items == plain[0].items
    before, after = faces_on(plain[1])[0].cut, faces_on(moved[1])[0].cut
    assert (after.left - before.left, after.top - before.top) == pytest.approx((2, -1))
    assert_tidy(moved[1], setup)

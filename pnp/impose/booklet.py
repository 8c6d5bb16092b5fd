"""Two pages to a side of paper, in the order for folding and stapling."""

from collections.abc import Sequence

from pnp.faces import Box, Face, Group, Matrix, Placed, apply, compose, rectangle, translation
from pnp.impose.geometry import behind, into
from pnp.impose.marks import TICK_GREY, strokes
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet

_FOLD_MARK = 3.0


def booklet_page_size(setup: PrintSetup) -> tuple[float, float]:
    short, long = sorted(setup.paper[1:])
    return long / 2, short


def impose_booklet(pages: Sequence[Face], setup: PrintSetup) -> list[Sheet]:
    """Saddle stitched, whatever the layout of the cards: sheet 1 is the outermost.

    From a one-sided printer, each sheet is folded print outwards to make one leaf.
    """
    if len(pages) % 4:
        raise ValueError(f"A booklet needs a multiple of 4 pages, not {len(pages)}.")
    width, height = booklet_page_size(setup)
    paper, margin = setup.paper, setup.margin
    outside = into(Box(0, 0, paper.width, paper.height), turned=paper.height >= paper.width)
    inside = compose(behind(outside, 2 * width, setup.turn_over), setup.correction)
    ends = ((margin, margin + _FOLD_MARK), (height - margin - _FOLD_MARK, height - margin))
    fold = strokes(
        [(apply(outside, width, start), apply(outside, width, end)) for start, end in ends],
        TICK_GREY,
    )

    def spread(left: Face, right: Face, matrix: Matrix) -> Group:
        whole = Box(0, 0, width, height)
        second = compose(translation(width, 0), matrix)
        placed = (Placed(left, matrix, whole), Placed(right, second, whole))
        return Group(placed, clip=rectangle(setup.printable))

    if setup.one_sided:
        leaves = (spread(pages[n], pages[n + 1], outside) for n in range(0, len(pages), 2))
        return [Sheet(n, "front", paper, (leaf, fold)) for n, leaf in enumerate(leaves, 1)]
    sheets = []
    for number, first in enumerate(range(0, len(pages) // 2, 2), 1):
        front = spread(pages[-1 - first], pages[first], outside)
        back = spread(pages[first + 1], pages[-2 - first], inside)
        sheets += [
            Sheet(number, "front", paper, (front, fold)),
            Sheet(number, "back", paper, (back,)),
        ]
    return sheets

"""Where backs go: on the other side of the sheet, or across a fold."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pnp.faces import Box, Group, Matrix, Placed, compose, rectangle
from pnp.impose.geometry import behind, bottom, common, grown, mapped, overhang, right
from pnp.impose.marks import strokes
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Frame, Sheet

# How far a back runs past its cut into free paper, even without bleed: drift then shows no white.
BACK_BLEED = 3.0
# The least paper between different backs.
MIN_GUTTER = 3.0
# Between the fold and the nearest cut, so that the crease is trimmed away.
FOLD_GAP = 3.0

Fold = Literal["vertical", "horizontal"]


def mirror(setup: PrintSetup, fold: Fold | None) -> Matrix:
    """Takes a front's place to its back's."""
    _, width, height = setup.paper
    if fold is None:
        return setup.turn_over
    return (-1, 0, 0, 1, width, 0) if fold == "vertical" else (1, 0, 0, -1, 0, height)


def front_half(area: Box, setup: PrintSetup, fold: Fold | None) -> Box:
    """All of `area`, if there is no fold."""
    if fold == "vertical":
        return area._replace(width=setup.paper.width / 2 - area.x)
    return area._replace(height=setup.paper.height / 2 - area.y) if fold else area


def room_for_fronts(area: Box, setup: PrintSetup, fold: Fold | None) -> Box:
    """Where both a front and its folded back lie within `area`, clear of the crease."""
    if fold is None:
        return area
    half = front_half(common(area, mapped(mirror(setup, fold), area)), setup, fold)
    clear = max(FOLD_GAP - setup.bleed, 0)
    if fold == "vertical":
        return area._replace(x=half.x, width=half.width - clear)
    return area._replace(y=half.y, height=half.height - clear)


def with_backs(
    front: Sheet,
    backs: Sequence[Placed | Group],
    cuts: Box,
    frame: Frame,
    fold: Fold | None,
    setup: PrintSetup,
    two_sided: bool,
) -> list[Sheet]:
    """The pages of one sheet. `cuts` bounds the pieces, and `backs` are already mirrored."""
    if fold:
        area = frame.area
        half = front_half(area, setup, fold)
        start = (right(half), area.y) if fold == "vertical" else (area.x, bottom(half))
        crease = strokes([(start, (right(half), bottom(half)))], dash=(3, 2))
        items = (*front.items, Group(tuple(backs), clip=rectangle(area)), crease)
        return [replace(front, items=items, folded=True)]
    return [front, _back_page(front, backs, cuts, frame, setup)] if two_sided else [front]


def _back_page(
    front: Sheet, backs: Sequence[Placed | Group], cuts: Box, frame: Frame, setup: PrintSetup
) -> Sheet:
    """It has no marks: the cut follows the front, and drift would leave them on the pieces."""
    over, correction = setup.turn_over, setup.correction
    area, strip, matrix = frame
    area, reach = mapped(over, area), mapped(correction, mapped(over, cuts))
    # The strip gives way to backs that the offset moves onto it; the front still has one.
    if any(setup.offset) and overhang(common(grown(reach, 1), setup.printable), area):
        area, strip = setup.printable, None
    if strip:
        matrix = behind(matrix, strip.length, over)
    sheet = replace(front, side="back", items=(), cuts=(), strip=strip, strip_matrix=matrix)
    if not backs:
        return sheet
    moved = tuple(back._replace(matrix=compose(back.matrix, correction)) for back in backs)
    items = (Group(moved, clip=rectangle(area)),)
    return replace(sheet, items=items, clipped=overhang(reach, setup.printable))

"""A finished page, and how its printable area is shared between pieces and the ruler's strip."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pnp.diagnostics import PnpError, error
from pnp.faces import IDENTITY, Box, Face, Item, Matrix, Placed
from pnp.impose.geometry import EPSILON, bottom, into, right
from pnp.impose.outlines import Cut
from pnp.impose.setup import PAPERS, Paper, PrintSetup
from pnp.messages import Message
from pnp.records import record

STRIP_HEIGHT = 4.0
_BAND = STRIP_HEIGHT + 0.5
# The strip stops short of the corners, where printers smudge most.
_STRIP_INSET = 2.0
_LONGEST_STRIP = 260.0


class Strip(NamedTuple):
    length: float
    height: float


class Tile(NamedTuple):
    """One part of a board. `board` is its index among the faces; row and column count from 1."""

    board: int
    row: int
    column: int
    rows: int
    columns: int


@record(eq=False)
class Sheet:
    """One page of a PDF. `number` counts physical sheets, so a front and its back share it."""

    number: int
    side: Literal["front", "back"]
    paper: Paper
    items: tuple[Item, ...]
    strip: Strip | None = None
    strip_matrix: Matrix = IDENTITY
    tiles: tuple[Tile, ...] = ()
    # The decks that have cards here.
    groups: tuple[str, ...] = ()
    # Whether it is folded and glued before it is cut.
    folded: bool = False
    # How many mm of a card's back the offset pushed into the margin, where nothing is drawn.
    clipped: float = 0.0
    # On a front, each card, tile or token that is cut out of it.
    cuts: tuple[Cut, ...] = ()

    def face(self, strip: Face | None = None) -> Face:
        items = self.items
        if strip is not None and self.strip is not None:
            items += (Placed(strip, self.strip_matrix, Box(0, 0, *self.strip)),)
        return Face(self.paper.width, self.paper.height, items)


def is_two_sided(sheets: Iterable[Sheet]) -> bool:
    return any(sheet.side == "back" for sheet in sheets)


class Frame(NamedTuple):
    """`area` is what the strip leaves for pieces."""

    area: Box
    strip: Strip | None = None
    strip_matrix: Matrix = IDENTITY


def frames(setup: PrintSetup) -> tuple[Frame, Frame]:
    """The strip along the foot of the page, or up its right side."""
    page = setup.printable
    across = min(page.width - 2 * _STRIP_INSET, _LONGEST_STRIP)
    upward = min(page.height - 2 * _STRIP_INSET, _LONGEST_STRIP)
    foot = Box((setup.paper.width - across) / 2, bottom(page) - STRIP_HEIGHT, across, STRIP_HEIGHT)
    side = Box(right(page) - STRIP_HEIGHT, (setup.paper.height - upward) / 2, STRIP_HEIGHT, upward)
    above = page._replace(height=page.height - _BAND)
    beside = page._replace(width=page.width - _BAND)
    return (
        Frame(above, Strip(across, STRIP_HEIGHT), into(foot, turned=False)),
        Frame(beside, Strip(upward, STRIP_HEIGHT), into(side, turned=True)),
    )


def fits(width: float, height: float, area: Box) -> bool:
    return width <= area.width + EPSILON and height <= area.height + EPSILON


def fits_with_strip(width: float, height: float, setup: PrintSetup) -> bool:
    return any(fits(width, height, area) or fits(height, width, area) for area, *_ in frames(setup))


class TooLarge(PnpError):
    face: Face | None = None


def too_large(
    what: Message, width: float, height: float, setup: PrintSetup, face: Face
) -> TooLarge:
    """The error for a piece that needs `width` by `height`. The hint of `what` shrinks it."""
    short, long = sorted((width + 2 * setup.margin, height + 2 * setup.margin))
    roomy = (
        name for name, paper in PAPERS.items() if short <= paper.width and long <= paper.height
    )
    larger = next(roomy, f"{short + _BAND + 1:.0f}x{long + 1:.0f}mm")
    found = error(
        "piece-too-large",
        what=what,
        width=f"{width:.4g}",
        height=f"{height:.4g}",
        paper=setup.paper.name,
        margin=setup.margin,
        page_width=f"{setup.printable.width:.4g}",
        page_height=f"{setup.printable.height:.4g}",
        larger=larger,
        fix=what.hint,
    )
    problem = TooLarge(found)
    problem.face = face
    return problem

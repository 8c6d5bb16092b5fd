"""A finished page, and how its printable area is shared between pieces and the ruler's strip."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from pnp.diagnostics import PnpError, error
from pnp.faces import IDENTITY, Box, Face, Item, Matrix, Placed, translation
from pnp.impose.geometry import EPSILON, between, bottom, into, right
from pnp.impose.outlines import Cut
from pnp.impose.setup import PAPERS, Paper, PrintSetup
from pnp.messages import Message
from pnp.records import record

STRIP_HEIGHT = 4.0
_BAND = STRIP_HEIGHT + 0.5
# The strip stops short of the corners, where printers smudge most.
_STRIP_INSET = 2.0
_LONGEST_STRIP = 260.0
# From the paper's edges: a cutting machine's marks, and the end of the corners that they need bare.
MARK_INSET, MARK_CORNER = 10.0, 32.0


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
    # On a front, each piece that is cut out of it whole.
    cuts: tuple[Cut, ...] = ()
    # Whether it has a cutting machine's registration marks.
    registered: bool = False
    # If the page is one card: its cut, and the end of its bleed.
    trim: tuple[Box, Box] | None = None

    def face(self, strip: Face | None = None) -> Face:
        items = self.items
        if strip is not None and self.strip is not None:
            items += (Placed(strip, self.strip_matrix, Box(0, 0, *self.strip)),)
        return Face(self.paper.width, self.paper.height, items, trim=self.trim)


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
    if setup.registered:
        return _between_marks(setup)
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


def _between_marks(setup: PrintSetup) -> tuple[Frame, Frame]:
    """The page's whole width or its whole height, without the corners."""
    _, width, height = setup.paper
    page, start = setup.printable, MARK_CORNER + 2 * _STRIP_INSET
    length = min(right(page) - _STRIP_INSET - start, _LONGEST_STRIP)
    strip = (
        Strip(length, STRIP_HEIGHT),
        translation(start, bottom(page) - STRIP_HEIGHT),
    )
    foot = min(height - MARK_INSET, bottom(page) - _BAND)
    return (
        Frame(between(MARK_INSET, MARK_CORNER, width - MARK_INSET, height - MARK_CORNER), *strip),
        Frame(between(MARK_CORNER, MARK_INSET, width - MARK_CORNER, foot), *strip),
    )


def fullest(setup: PrintSetup) -> Frame:
    """For a piece that leaves the strip no room. Registration marks never give way."""
    return frames(setup)[0] if setup.registered else Frame(setup.printable)


def fits(width: float, height: float, area: Box) -> bool:
    return width <= area.width + EPSILON and height <= area.height + EPSILON


def fits_with_strip(width: float, height: float, setup: PrintSetup) -> bool:
    return any(fits(width, height, area) or fits(height, width, area) for area, *_ in frames(setup))


class TooLarge(PnpError):
    # None if a setting is to blame, and not the piece.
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
    usual = PrintSetup().margin
    spare = min(
        a - b for a, b in zip(sorted(setup.paper[1:]), sorted((width, height)), strict=True)
    )
    most = int((spare - _BAND) / 2)
    is_margin = usual <= most < setup.margin
    found = error(
        "piece-too-large_margin" if is_margin else "piece-too-large",
        most=most,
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
    if not (is_margin or fits_with_strip(face.width, face.height, PrintSetup())):
        problem.face = face
    return problem

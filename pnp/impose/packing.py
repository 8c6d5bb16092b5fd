"""Packs rectangles of mixed sizes so that straight cuts from edge to edge free every one."""

from collections.abc import Sequence
from dataclasses import field
from typing import NamedTuple

from pnp.faces import Box
from pnp.impose.backs import Fold, room_for_fronts
from pnp.impose.geometry import between, bottom, grown, how_many, right
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Frame, fits, frames, fullest
from pnp.records import record

# Free paper round the pieces for crop marks, given up when that saves a sheet.
_BORDER = 3.0


class Lot(NamedTuple):
    """Pieces of one size, `spacing` apart. `members` are the caller's numbers for them."""

    width: float
    height: float
    spacing: float
    members: Sequence[int]


class Spot(NamedTuple):
    member: int
    box: Box
    turned: bool


@record(frozen=False)
class Page:
    frame: Frame
    free: list[Box]
    spots: list[Spot] = field(default_factory=list)


def page_frames(setup: PrintSetup, fold: Fold | None) -> list[Frame]:
    """With the strip at the foot, at the side and left out. With a fold, the fronts' room only."""
    whole = (*frames(setup), fullest(setup))
    return [frame._replace(area=room_for_fronts(frame.area, setup, fold)) for frame in whole]


def pack(
    lots: Sequence[Lot], setup: PrintSetup, gap: float, fold: Fold | None = None
) -> list[Page]:
    """The best of a few strategies. Lots lie `gap` apart, and each must fit the paper."""
    foot, side, bare = page_frames(setup, fold)
    attempts = (
        _pack(lots, (*order, bare), gap, border, turned)
        for border in (_BORDER + setup.bleed, setup.bleed)
        for turned in (False, True)
        for order in ((foot, side), (side, foot))
    )
    return min(attempts, key=len)


def pack_in_bands(
    lots: Sequence[Lot], setup: PrintSetup, gap: float, fold: Fold | None = None
) -> list[Page]:
    """Gives each lot rows of its own: looser, but easier to cut."""
    choices = page_frames(setup, fold)
    return _pack(lots, choices, gap, _BORDER + setup.bleed, turned=False, bands=True)


def _pack(
    lots: Sequence[Lot],
    choices: Sequence[Frame],
    gap: float,
    border: float,
    turned: bool,
    bands: bool = False,
) -> list[Page]:
    pages: list[Page] = []
    for lot in sorted(lots, key=lambda lot: (-_size(lot, turned)[1], -_size(lot, turned)[0])):
        placed = 0
        for page in pages:
            placed = _fill(page, lot, placed, gap, turned)
        while placed < len(lot.members):
            pages.append(_open_page(lot, choices, border, turned))
            placed = _fill(pages[-1], lot, placed, gap, turned)
        for page in pages if bands else ():
            page.free = [box for box in page.free if box.x <= page.spots[0].box.x]
    return pages


def _size(lot: Lot, turned: bool) -> tuple[float, float]:
    return (lot.height, lot.width) if turned else (lot.width, lot.height)


def _open_page(lot: Lot, choices: Sequence[Frame], border: float, turned: bool) -> Page:
    """Gives up the border before it gives up the strip."""
    options = [(frame, inset) for inset in (border, 0.0) for frame in choices if frame.strip]
    return next(
        Page(frame, [grown(frame.area, -inset)])
        for frame, inset in [*options, (choices[-1], 0.0)]
        for way in (turned, not turned)
        if fits(*_size(lot, way), grown(frame.area, -inset))
    )


def _fill(page: Page, lot: Lot, placed: int, gap: float, prefer_turned: bool) -> int:
    """Places what fits of `lot`, from member number `placed`; returns the new number placed."""
    for turned in (prefer_turned, not prefer_turned):
        width, height = _size(lot, turned)
        index = 0
        while index < len(page.free) and placed < len(lot.members):
            free = page.free[index]
            if not fits(width, height, free):
                index += 1
                continue
            left = len(lot.members) - placed
            columns = max(1, min(left, how_many(free.width, width, lot.spacing)))
            rows = max(1, min(left // columns, how_many(free.height, height, lot.spacing)))
            for number in range(columns * rows):
                x = free.x + number % columns * (width + lot.spacing)
                y = free.y + number // columns * (height + lot.spacing)
                page.spots.append(Spot(lot.members[placed], Box(x, y, width, height), turned))
                placed += 1
            last = page.spots[-1].box
            rests = (
                between(right(last) + gap, free.y, right(free), bottom(last)),
                between(free.x, bottom(last) + gap, right(free), bottom(free)),
            )
            page.free[index : index + 1] = [box for box in rests if min(box[2:]) > 0]
    return placed

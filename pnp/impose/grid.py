"""The slots of a card sheet: the most that fit, upright or turned, with or without gutters."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from pnp.faces import Box
from pnp.impose.backs import FOLD_GAP, MIN_GUTTER, Fold
from pnp.impose.geometry import bottom, how_many, right
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Frame, frames, fullest
from pnp.records import record

_WIDEST_GUTTER = 6.0
_ROOM_FOR_MARKS = 3.0

Gutters = Literal["none", "columns", "rows", "both"]
# For an upright card and a turned one that hinge at the foot.
_FOLDS: tuple[Fold, Fold] = ("horizontal", "vertical")


class Slots(Protocol):
    """What dealing cards onto sheets must know of a sheet."""

    @property
    def capacity(self) -> int: ...
    @property
    def run(self) -> int: ...
    @property
    def gutters(self) -> Gutters: ...


S = TypeVar("S", bound=Slots)


class Axis(NamedTuple):
    """Evenly spaced slots along one side of the page."""

    start: float
    size: float
    gap: float
    slots: int

    def at(self, index: int) -> float:
        return self.start + index * (self.size + self.gap)

    @property
    def end(self) -> float:
        return self.at(self.slots) - self.gap


@record(eq=False)
class Grid:
    across: Axis
    down: Axis
    turned: bool
    frame: Frame
    gutters: Gutters
    fold: Fold | None

    @property
    def capacity(self) -> int:
        return self.across.slots * self.down.slots

    @property
    def run(self) -> int:
        """How many slots in a row touch each other, and so must have the same back."""
        runs = {"columns": self.down.slots, "rows": self.across.slots, "both": 1}
        return runs.get(self.gutters, self.capacity)

    def cell(self, slot: int) -> tuple[int, int]:
        """A slot's column and row."""
        if self.gutters == "columns":
            return divmod(slot, self.down.slots)
        return slot % self.across.slots, slot // self.across.slots

    def box(self, slot: int) -> Box:
        column, row = self.cell(slot)
        return Box(self.across.at(column), self.down.at(row), self.across.size, self.down.size)


def best_grid(
    size: tuple[float, float], setup: PrintSetup, folded: bool, gutters: Gutters
) -> Grid | None:
    """It depends on the card's size and never on the count, so a short sheet keeps its slots."""
    grid = partial(_grid, size, setup, gutters)
    return best_of(grid, setup, folded, lambda each: _merit(each, setup))


def best_of(
    slots: Callable[[Frame, bool, Fold | None], S],
    setup: PrintSetup,
    folded: bool,
    merit: Callable[[S], Any],
) -> S | None:
    """Tries `slots` in each frame, upright and turned."""
    # A card that fills the page prints without a ruler, and a long one may hinge at its side.
    for choices in (frames(setup), (fullest(setup),)):
        for folds in (_FOLDS, _FOLDS[::-1]) if folded else ((None, None),):
            grids = [
                slots(frame, turned, fold)
                for turned, fold in zip((False, True), folds, strict=True)
                for frame in choices
            ]
            best = max(grids, key=merit)
            if best.capacity:
                return best
    return None


def _merit(grid: Grid, setup: PrintSetup) -> tuple[int, bool, float]:
    area = grid.frame.area
    if area.height < setup.printable.height:
        before_strip = bottom(area) - grid.down.end
    else:
        before_strip = right(area) - grid.across.end
    return grid.capacity, not grid.turned, min(before_strip - setup.bleed, _ROOM_FOR_MARKS)


def _grid(
    size: tuple[float, float],
    setup: PrintSetup,
    gutters: Gutters,
    frame: Frame,
    turned: bool,
    fold: Fold | None,
) -> Grid:
    def axis(low: float, high: float, paper: float, size: float, lines: Gutters, way: Fold) -> Axis:
        bleed, centre, gutter = setup.bleed, paper / 2, gutters in (lines, "both")
        if fold == way:
            # The fold is the paper's middle, so the sheet folds edge to edge.
            low, high = 2 * centre - high + bleed, centre - max(FOLD_GAP, bleed)
        else:
            low, high = low + bleed, high - bleed
        gap = max(2 * bleed, MIN_GUTTER if gutter else 0.0)
        slots = how_many(high - low, size, gap)
        if gutter and slots:
            # Every back gets an equal share of the spare paper.
            gap = max(gap, min(_WIDEST_GUTTER, (high - low - slots * size) / slots))
        length = slots * (size + gap) - gap
        if fold == way:
            return Axis(high - length, size, gap, slots)
        start = centre - length / 2
        if high - (start + length) < _ROOM_FOR_MARKS:
            start = (low + high - length) / 2
        return Axis(start, size, gap, slots)

    width, height = reversed(size) if turned else size
    area, paper = frame.area, setup.paper
    across = axis(area.x, right(area), paper.width, width, "columns", "vertical")
    down = axis(area.y, bottom(area), paper.height, height, "rows", "horizontal")
    return Grid(across, down, turned, frame, gutters, fold)

"""The slots of a card sheet: the most that fit, upright or turned, with or without gutters."""

from typing import Literal, NamedTuple

from pnp.faces import Box, Matrix
from pnp.impose.geometry import bottom, how_many, right
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Frame, frames
from pnp.records import record

MIN_GUTTER = 3.0
_WIDEST_GUTTER = 6.0
# Between the fold and the nearest cut, so that the crease is trimmed away.
FOLD_GAP = 3.0
_ROOM_FOR_MARKS = 3.0

Gutters = Literal["none", "columns", "rows", "both"]
Fold = Literal["vertical", "horizontal"]
# For an upright card and a turned one that hinge at the foot.
_FOLDS: tuple[Fold, Fold] = ("horizontal", "vertical")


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
    # Takes a front's place to its back's.
    mirror: Matrix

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
    # A card that fills the page prints without a ruler, and a long one may hinge at its side.
    for choices in (frames(setup), (Frame(setup.printable),)):
        for folds in (_FOLDS, _FOLDS[::-1]) if folded else ((None, None),):
            grids = [
                _grid(size, setup, frame, turned, fold, gutters)
                for turned, fold in zip((False, True), folds, strict=True)
                for frame in choices
            ]
            best = max(grids, key=lambda grid: _merit(grid, setup))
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
    frame: Frame,
    turned: bool,
    fold: Fold | None,
    gutters: Gutters,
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
    mirrors: dict[Fold | None, Matrix] = {
        None: setup.turn_over,
        "vertical": (-1, 0, 0, 1, paper.width, 0),
        "horizontal": (1, 0, 0, -1, 0, paper.height),
    }
    return Grid(across, down, turned, frame, gutters, fold, mirrors[fold])

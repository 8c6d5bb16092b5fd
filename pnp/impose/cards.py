"""Card sheets: duplex, fronts only, or folded."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from pnp.faces import Box, Group, Item, Placed, compose, rectangle
from pnp.impose.geometry import (
    around,
    behind,
    between,
    bottom,
    common,
    grown,
    into,
    inverse,
    mapped,
    overhang,
    right,
)
from pnp.impose.grid import FOLD_GAP, Grid, best_grid
from pnp.impose.marks import crop_marks, strokes
from pnp.impose.piles import Batch, Copy, batches, one_sided_batches
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, too_large
from pnp.messages import message

# How far a back runs past its cut into free paper, even without bleed: drift then shows no white.
BACK_BLEED = 3.0


def impose_cards(copies: Sequence[Copy], setup: PrintSetup) -> list[Sheet]:
    """Fronts and backs alternate if the layout is duplex and any card has a back."""
    two_sided = setup.layout == "duplex" and any(copy.back for copy in copies)
    plan = cache(_Plan)
    sheets = []
    for number, (grid, slots) in enumerate(_batches(copies, setup), 1):
        cards = {slot: copy for slot, copy in enumerate(slots) if copy}
        groups = tuple(dict.fromkeys(copy.group for copy in cards.values()))
        blank = Sheet(number, "front", setup.paper, (), *grid.frame[1:], groups=groups)
        made = plan(grid, tuple(cards), setup)
        sheets.append(made.front(blank, cards))
        if two_sided:
            sheets.append(made.back(blank, cards))
    return sheets


def _batches(copies: Sequence[Copy], setup: PrintSetup) -> Iterator[Batch]:
    alike = defaultdict(list)
    for copy in copies:
        folded = setup.layout == "fold" and copy.back is not None
        alike[round(copy.front.width, 3), round(copy.front.height, 3), folded].append(copy)
    for (width, height, folded), cards in alike.items():
        find = partial(best_grid, (width, height), setup, folded)
        grid = find("none")
        if grid is None:
            raise _too_large(cards[0], setup, folded)
        if setup.layout != "fronts" and any(copy.back for copy in cards):
            yield from batches(cards, grid, find)
        else:
            yield from one_sided_batches(cards, grid)


def _too_large(copy: Copy, setup: PrintSetup, folded: bool) -> Exception:
    short, long = sorted((copy.front.width, copy.front.height))
    if folded:
        short = 2 * (short + max(FOLD_GAP, setup.bleed))
    deck, extra = copy.group, 2 * setup.bleed
    what = message("oversize_card", named=bool(deck), deck=deck, folded=folded, bleeds=extra > 0)
    return too_large(what, short + extra, long + extra, setup, copy.front)


class _Plan:
    """All that sheets with the same slots filled have in common."""

    def __init__(self, grid: Grid, filled: tuple[int, ...], setup: PrintSetup) -> None:
        self._grid, self._setup = grid, setup
        self._fronts, self._backs = {}, {}
        cells, cuts = {grid.cell(slot) for slot in filled}, [grid.box(slot) for slot in filled]
        for slot, cut in zip(filled, cuts, strict=True):
            front = into(cut, grid.turned)
            own = mapped(inverse(front), cut)
            back = behind(front, own.width, grid.mirror)
            room = mapped(grid.mirror, _room_for_back(grid, slot, cells, setup))
            self._fronts[slot] = front, grown(own, setup.bleed)
            self._backs[slot] = back, mapped(inverse(back), room)
        area, x, y = grid.frame.area, setup.paper.width / 2, setup.paper.height / 2
        if grid.fold == "vertical":
            self._crease = (x, area.y), (x, bottom(area))
            area = area._replace(width=x - area.x)
        elif grid.fold == "horizontal":
            self._crease = (area.x, y), (right(area), y)
            area = area._replace(height=y - area.y)
        self._marks = crop_marks(cuts, area, setup.bleed)
        # The bounds of the backs' cuts, with the offset.
        self._moved = mapped(setup.correction, mapped(grid.mirror, around(cuts)))

    def front(self, blank: Sheet, cards: dict[int, Copy]) -> Sheet:
        items: list[Item] = [Placed(copy.front, *self._fronts[n]) for n, copy in cards.items()]
        if folded := self._grid.fold is not None:
            backs = Group(self._placed_backs(cards), clip=rectangle(self._grid.frame.area))
            items += (backs, strokes([self._crease], dash=(3, 2)))
        return replace(blank, items=(*items, *self._marks), folded=folded)

    def back(self, blank: Sheet, cards: dict[int, Copy]) -> Sheet:
        """It has no marks: the cut follows the front, and drift would leave them on the cards."""
        setup, mirror, correction = self._setup, self._grid.mirror, self._setup.correction
        area, strip, matrix = self._grid.frame
        area = mapped(mirror, area)
        # The strip gives way to backs that the offset moves onto it; the front still has one.
        if any(setup.offset) and overhang(common(grown(self._moved, 1), setup.printable), area):
            area, strip = setup.printable, None
        if strip:
            matrix = behind(matrix, strip.length, mirror)
        sheet = replace(blank, side="back", strip=strip, strip_matrix=matrix)
        if backs := self._placed_backs(cards):
            moved = tuple(back._replace(matrix=compose(back.matrix, correction)) for back in backs)
            clipped = overhang(self._moved, setup.printable)
            return replace(sheet, items=(Group(moved, clip=rectangle(area)),), clipped=clipped)
        return sheet

    def _placed_backs(self, cards: dict[int, Copy]) -> tuple[Placed, ...]:
        return tuple(Placed(copy.back, *self._backs[n]) for n, copy in cards.items() if copy.back)


def _room_for_back(grid: Grid, slot: int, cells: set[tuple[int, int]], setup: PrintSetup) -> Box:
    """The cut and its share of the paper round it, as seen from the front."""
    most = max(BACK_BLEED, setup.bleed)
    column, row = grid.cell(slot)

    def reach(across: int, down: int) -> float:
        axis, index = (grid.across, column + across) if across else (grid.down, row + down)
        gutter = grid.gutters in ("both", "columns" if across else "rows")
        taken = (column + across, row + down) in cells or (gutter and 0 <= index < axis.slots)
        return min(most, axis.gap / 2) if taken else most

    cut = grid.box(slot)
    return between(
        cut.x - reach(-1, 0),
        cut.y - reach(0, -1),
        right(cut) + reach(1, 0),
        bottom(cut) + reach(0, 1),
    )

"""Card sheets: duplex, fronts only, or folded."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnp.faces import Box, Group, Item, Matrix, Placed, Shape, compose, rectangle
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


class _Slot(NamedTuple):
    front: Matrix
    front_clip: Box
    back: Matrix
    back_clip: Box


class _Plan(NamedTuple):
    """All that sheets with the same slots filled have in common."""

    slots: dict[int, _Slot]
    marks: tuple[Shape, ...]
    # The bounds of the backs' cuts, before any offset.
    backs: Box


def impose_cards(copies: Sequence[Copy], setup: PrintSetup) -> list[Sheet]:
    """Fronts and backs alternate if the layout is duplex and any card has a back."""
    two_sided = setup.layout == "duplex" and any(copy.back for copy in copies)
    plans: dict[tuple[Grid, tuple[int, ...]], _Plan] = {}
    sheets = []
    for number, (grid, slots) in enumerate(_batches(copies, setup), 1):
        cards = {slot: copy for slot, copy in enumerate(slots) if copy}
        key = (grid, tuple(cards))
        if key not in plans:
            plans[key] = _plan(*key, setup)
        sheets.append(_front(number, cards, grid, plans[key], setup))
        if two_sided:
            sheets.append(_back(number, cards, grid, plans[key], setup))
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


def _plan(grid: Grid, filled: tuple[int, ...], setup: PrintSetup) -> _Plan:
    cells = {grid.cell(slot) for slot in filled}
    slots = {}
    for slot in filled:
        cut = grid.box(slot)
        front = into(cut, grid.turned)
        own = mapped(inverse(front), cut)
        back = behind(front, own.width, grid.mirror)
        room = mapped(grid.mirror, _room_for_back(grid, slot, cells, setup))
        slots[slot] = _Slot(front, grown(own, setup.bleed), back, mapped(inverse(back), room))
    cuts = [grid.box(slot) for slot in filled]
    area = grid.frame.area
    if grid.fold == "vertical":
        area = area._replace(width=setup.paper.width / 2 - area.x)
    elif grid.fold == "horizontal":
        area = area._replace(height=setup.paper.height / 2 - area.y)
    return _Plan(slots, crop_marks(cuts, area, setup.bleed), mapped(grid.mirror, around(cuts)))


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


def _backs(cards: dict[int, Copy], plan: _Plan) -> tuple[Placed, ...]:
    return tuple(
        Placed(copy.back, plan.slots[slot].back, plan.slots[slot].back_clip)
        for slot, copy in cards.items()
        if copy.back
    )


def _front(
    number: int, cards: dict[int, Copy], grid: Grid, plan: _Plan, setup: PrintSetup
) -> Sheet:
    items: tuple[Item, ...] = tuple(
        Placed(copy.front, plan.slots[slot].front, plan.slots[slot].front_clip)
        for slot, copy in cards.items()
    )
    area, strip, strip_matrix = grid.frame
    if grid.fold:
        x, y = setup.paper.width / 2, setup.paper.height / 2
        vertical = grid.fold == "vertical"
        crease = ((x, area.y), (x, bottom(area))) if vertical else ((area.x, y), (right(area), y))
        items += (Group(_backs(cards, plan), clip=rectangle(area)), strokes([crease], dash=(3, 2)))
    return Sheet(
        number,
        "front",
        setup.paper,
        items + plan.marks,
        strip,
        strip_matrix,
        groups=_groups(cards),
        folded=grid.fold is not None,
    )


def _back(number: int, cards: dict[int, Copy], grid: Grid, plan: _Plan, setup: PrintSetup) -> Sheet:
    """Backs carry no marks: the cut follows the front, and drift would leave them on the cards."""
    area, strip, strip_matrix = grid.frame
    area = mapped(grid.mirror, area)
    correction = setup.correction
    moved = mapped(correction, plan.backs)
    # The strip gives way to backs that the offset moves onto it; the front still has one.
    if any(setup.offset) and overhang(common(grown(moved, 1), setup.printable), area):
        area, strip = setup.printable, None
    if strip:
        strip_matrix = behind(strip_matrix, strip.length, grid.mirror)
    placed = tuple(
        back._replace(matrix=compose(back.matrix, correction)) for back in _backs(cards, plan)
    )
    return Sheet(
        number,
        "back",
        setup.paper,
        (Group(placed, clip=rectangle(area)),) if placed else (),
        strip,
        strip_matrix,
        groups=_groups(cards),
        clipped=overhang(moved, setup.printable) if placed else 0.0,
    )


def _groups(cards: dict[int, Copy]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(copy.group for copy in cards.values()))

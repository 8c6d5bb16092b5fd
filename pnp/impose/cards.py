"""Sheets of cards or tiles: duplex, fronts only, or folded."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING

from pnp.faces import Box, Group, Item, Placed, rectangle
from pnp.impose.backs import BACK_BLEED, FOLD_GAP, front_half, mirror, with_backs
from pnp.impose.geometry import around, behind, between, bottom, grown, into, inverse, mapped, right
from pnp.impose.grid import Grid, Gutters, best_grid
from pnp.impose.marks import cutting_guides
from pnp.impose.outlines import SHAPED_BLEED, Cut, cut_out, shared_line
from pnp.impose.piles import Batch, Copy, batches, one_sided_batches
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, too_large
from pnp.messages import message

if TYPE_CHECKING:
    from pnp.impose.nests import Nest


def impose_cards(copies: Sequence[Copy], setup: PrintSetup) -> list[Sheet]:
    """Fronts and backs alternate if the layout is duplex and any card has a back."""
    if setup.layout == "single":
        from pnp.impose.singles import impose_singly

        return impose_singly(copies, setup)
    two_sided = setup.layout == "duplex" and any(copy.back for copy in copies)
    plan = cache(_Plan)
    sheets = []
    for number, (grid, slots) in enumerate(_batches(copies, setup), 1):
        cards = {slot: copy for slot, copy in enumerate(slots) if copy}
        groups = tuple(dict.fromkeys(copy.group for copy in cards.values()))
        blank = Sheet(number, "front", setup.paper, (), *grid.frame[1:], groups=groups)
        if isinstance(grid, Grid):
            plain = tuple(slot for slot, copy in cards.items() if not copy.front.outline)
            sheets += plan(grid, tuple(cards), plain, setup).sheets(blank, cards, two_sided)
        else:
            sheets += grid.sheets(blank, cards, setup, two_sided)
    return sheets


def _batches(copies: Sequence[Copy], setup: PrintSetup) -> Iterator["Batch[Grid | Nest]"]:
    alike = defaultdict(list)
    for copy in copies:
        folded = setup.layout == "fold" and copy.back is not None
        size = round(copy.front.width, 3), round(copy.front.height, 3)
        alike[size, copy.shape, folded].append(copy)
    for (size, shape, folded), cards in alike.items():
        find: Callable[[Gutters], Grid | Nest | None] = partial(best_grid, size, setup, folded)
        if shape in ("hex", "round"):
            from pnp.impose.nests import best_nest

            find = partial(best_nest, shape, size, setup, folded)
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
    id = "oversize_tile" if copy.shape else "oversize_card"
    what = message(id, named=bool(deck), deck=deck, folded=folded, bleeds=extra > 0)
    return too_large(what, short + extra, long + extra, setup, copy.front)


class _Plan:
    """All that sheets with the same slots filled have in common. The `plain` ones are oblongs."""

    def __init__(
        self, grid: Grid, filled: tuple[int, ...], plain: tuple[int, ...], setup: PrintSetup
    ) -> None:
        self._grid, self._setup = grid, setup
        self._fronts, self._backs = {}, {}
        cells, cuts = {grid.cell(slot) for slot in filled}, {n: grid.box(n) for n in filled}
        over = mirror(setup, grid.fold)
        for slot, cut in cuts.items():
            front = into(cut, grid.turned)
            own = mapped(inverse(front), cut)
            back = behind(front, own.width, over)
            room = mapped(over, _room_for_back(grid, slot, cells, setup))
            self._fronts[slot] = front, grown(own, setup.bleed)
            self._backs[slot] = back, mapped(inverse(back), room)
        self._bounds = around(cuts.values())
        area, straight = front_half(grid.frame.area, setup, grid.fold), [cuts.pop(n) for n in plain]
        self._marks = cutting_guides(straight, area, setup, list(cuts.values()))

    def sheets(self, blank: Sheet, cards: Mapping[int, Copy], two_sided: bool) -> list[Sheet]:
        grid, setup = self._grid, self._setup
        items: list[Item] = []
        lined: list[Item] = []
        cuts = []
        for slot, (face, _, _, shape) in cards.items():
            matrix, room = self._fronts[slot]
            cuts.append(Cut(face, matrix))
            if face.outline:
                bleed = max(SHAPED_BLEED, setup.bleed)
                lined.append(cut_out(face, matrix, bleed, room, setup.guides != "none"))
            else:
                items.append(Placed(face, matrix, room))
                # Tiles are many and small, and like ones show no edge to follow.
                lined += (
                    shared_line(cuts[-1].path) if shape and setup.guides in (None, "marks") else ()
                )
        if lined:
            items.append(Group(tuple(lined), clip=rectangle(grid.frame.area)))
        front = replace(blank, items=(*items, *self._marks), cuts=tuple(cuts))
        backs = [Placed(copy.back, *self._backs[n]) for n, copy in cards.items() if copy.back]
        return with_backs(front, backs, self._bounds, grid.frame, grid.fold, setup, two_sided)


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

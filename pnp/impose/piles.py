"""Which cards go on which sheet: a pile per back, sharing a sheet only where that saves one."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from pnp.faces import Face
from pnp.impose.grid import Gutters, S


class Copy(NamedTuple):
    """One card to print. `group` is its deck's id, and `shape` a tile's."""

    front: Face
    back: Face | None = None
    group: str = ""
    shape: str = ""


# The cards of one sheet, slot by slot.
Batch = tuple[S, Sequence[Copy | None]]


def batches(
    copies: Sequence[Copy], grid: S, with_gutters: Callable[[Gutters], S | None]
) -> list[Batch[S]]:
    """Deals cards of one size onto the fewest sheets that keep different backs apart."""
    piles = _piles(copies)
    kinds: tuple[Gutters, ...] = ("rows", "columns", "both")
    spaced = [found for kind in kinds if (found := with_gutters(kind))] if _mixed(copies) else []
    rests = [len(pile) % grid.capacity for pile in piles]
    shared, sharing = _cheapest_sharing(rests, spaced)
    dealt: list[Batch[S]] = []
    pool: list[Copy | None] = []
    for index, pile in enumerate(piles):
        if shared and index in sharing:
            pool += [*pile[-rests[index] :], *[None] * (-rests[index] % shared.run)]
            pile = pile[: -rests[index]]
        own = grid
        if spaced and spaced[-1].gutters == "both" and _mixed(pile) and not pile[0].shape:
            # Cards with backs of their own have no secret to keep: gutters only if they are free.
            # On tiles they never are, since they double the cutting.
            own = min(spaced[-1], grid, key=lambda choice: _up(len(pile), choice.capacity))
        dealt += deal(pile, own)
    return [*dealt, *deal(pool, shared)] if shared else dealt


def one_sided_batches(copies: Sequence[Copy], grid: S) -> list[Batch[S]]:
    """Without backs, decks follow each other freely; they keep apart when that costs nothing."""
    decks = defaultdict(list)
    for copy in copies:
        decks[copy.group].append(copy)
    apart = [batch for deck in decks.values() for batch in deal(deck, grid)]
    return min(apart, list(deal(copies, grid)), key=len)


def deal(slots: Sequence[Copy | None], grid: S) -> Iterator[Batch[S]]:
    for start in range(0, len(slots), grid.capacity):
        yield grid, slots[start : start + grid.capacity]


def _piles(copies: Sequence[Copy]) -> list[list[Copy]]:
    """One pile per back. A deck's two-faced cards, each with its own back, are one pile too."""
    fronts = defaultdict(set)
    for copy in copies:
        fronts[copy.back].add(copy.front)
    piles: dict[Hashable, list[Copy]] = defaultdict(list)
    for copy in copies:
        two_faced = copy.back is not None and len(fronts[copy.back]) == 1
        piles[copy.group if two_faced else copy.back].append(copy)
    return list(piles.values())


def _mixed(copies: Sequence[Copy]) -> bool:
    return any(copy.back is not copies[0].back for copy in copies)


def _cheapest_sharing(rests: list[int], spaced: list[S]) -> tuple[S | None, set[int]]:
    """The grid, and the fewest piles to pool their leftover cards on it, that save most sheets."""
    order = sorted((index for index, rest in enumerate(rests) if rest), key=rests.__getitem__)
    best: tuple[int, int, S | None] = (0, 0, None)
    for grid in spaced:
        needs = accumulate(_up(rests[index], grid.run) * grid.run for index in order)
        for pooled, slots in enumerate(needs, 1):
            change = _up(slots, grid.capacity) - pooled
            if (change, pooled) < best[:2]:
                best = (change, pooled, grid)
    return best[2], set(order[: best[1]])


def _up(count: int, per: int) -> int:
    return -(-count // per)

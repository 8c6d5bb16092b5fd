"""Boards, split between their cells over the fewest sheets."""

from bisect import bisect_right
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from pnp.faces import Box, Face, Item, Placed, compose, translation
from pnp.impose.geometry import (
    EPSILON,
    around,
    between,
    common,
    grown,
    into,
    inverse,
    mapped,
)
from pnp.impose.joins import join_count, join_labels
from pnp.impose.marks import cutting_guides
from pnp.impose.outlines import Cut
from pnp.impose.packing import Lot, Page, pack
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, Tile, frames, fullest, too_large
from pnp.messages import message

# Between two parts on one sheet: room for the marks and join numbers of both.
_GAP = 10.0
# Used instead when it saves a sheet.
_TIGHT_GAP = 2.0


class _Part(NamedTuple):
    tile: Tile
    # In the board's coordinates.
    box: Box


def impose_boards(
    faces: Sequence[Face], setup: PrintSetup, names: Sequence[str] = (), clear: Container[int] = ()
) -> list[Sheet]:
    """`names`, if given, matches `faces` and serves error messages.

    The faces whose indexes are in `clear` are split where that harms the fewest words.
    """
    parts: list[_Part] = []
    for index, face in enumerate(faces):
        splits = dict(_splits(index, face, setup, index in clear))
        if not splits:
            width, height = (max(b - a for a, b in pairwise(cuts)) for cuts in _cuts(face))
            what = message("oversize_board", named=bool(names), name=names and names[index])
            raise too_large(what, width, height, setup, face)
        parts += min(splits, key=lambda s: (len(_pack([*parts, *s], setup)), splits[s], len(s)))
    return list(_sheets(parts, faces, setup, marked=True))


def impose_cutouts(faces: Sequence[Face], setup: PrintSetup) -> list[Sheet]:
    """For faces that draw their own cut lines and bleed. Each must pass `fits_with_strip`."""
    parts = [
        _Part(Tile(index, 1, 1, 1, 1), Box(0, 0, face.width, face.height))
        for index, face in enumerate(faces)
    ]
    return list(_sheets(parts, faces, replace(setup, bleed=0), marked=False))


def _cuts(face: Face) -> tuple[list[float], list[float]]:
    def with_ends(cuts: Sequence[float], length: float) -> list[float]:
        return [0.0, *sorted({cut for cut in cuts if EPSILON < cut < length - EPSILON}), length]

    return with_ends(face.cuts_x, face.width), with_ends(face.cuts_y, face.height)


def _splits(
    index: int, face: Face, setup: PrintSetup, clear: bool
) -> Iterator[tuple[tuple[_Part, ...], int]]:
    """Ways to split a board, each with its harm.

    Even ones come first; an uneven one may leave scraps that share a sheet.
    """
    cuts = _cuts(face)
    harm: list[dict[float, float]] = [{}, {}]
    ways: list[Callable[[int, float], list[float]]] = [
        lambda axis, room: _even_breaks(cuts[axis], room),
        lambda axis, room: _breaks(cuts[axis], room),
    ]
    if clear:
        from pnp.impose.clear_cuts import clear_breaks, harms

        harm = harms(face)
        ways = [cache(lambda axis, room: clear_breaks(harm[axis], room))]
    for areas in ([frame.area for frame in frames(setup)], [fullest(setup).area]):
        rooms = [room for area in areas for room in (area[2:], area[:1:-1])]
        found = False
        for choose, (width, height) in product(ways, rooms):
            xs, ys = choose(0, width), choose(1, height)
            if xs and ys:
                found = True
                parts = tuple(
                    _Part(Tile(index, row, column, len(ys) - 1, len(xs) - 1), between(x, y, x2, y2))
                    for row, (y, y2) in enumerate(pairwise(ys), 1)
                    for column, (x, x2) in enumerate(pairwise(xs), 1)
                )
                found_harm = [harm[0].get(x, 0) for x in xs] + [harm[1].get(y, 0) for y in ys]
                yield parts, round(sum(found_harm))
        if found:
            return


def _breaks(cuts: list[float], room: float) -> list[float]:
    """The fewest of `cuts` that leave no stretch longer than `room`; none if that cannot be."""
    chosen = [0.0]
    while chosen[-1] < cuts[-1]:
        furthest = cuts[bisect_right(cuts, chosen[-1] + room + EPSILON / 2) - 1]
        if furthest == chosen[-1]:
            return []
        chosen.append(furthest)
    return chosen


def _even_breaks(cuts: list[float], room: float) -> list[float]:
    """As few, but with the longest stretch as short as it can be."""
    best = _breaks(cuts, room)
    while best:
        tighter = _breaks(cuts, max(b - a for a, b in pairwise(best)) - 0.01)
        if len(tighter) != len(best):
            break
        best = tighter
    return best


def _pack(parts: Sequence[_Part], setup: PrintSetup) -> list[Page]:
    lots = [Lot(*part.box[2:], 0, (number,)) for number, part in enumerate(parts)]
    return min((pack(lots, setup, gap + 2 * setup.bleed) for gap in (_GAP, _TIGHT_GAP)), key=len)


def _sheets(
    parts: Sequence[_Part], faces: Sequence[Face], setup: PrintSetup, marked: bool
) -> Iterator[Sheet]:
    pages = sorted(_pack(parts, setup), key=lambda page: min(spot.member for spot in page.spots))
    joins = {part.tile.board: join_count(part.tile) for part in parts}
    for number, page in enumerate(pages, 1):
        area, strip, strip_matrix = page.frame
        used = around(spot.box for spot in page.spots)
        centring = translation(
            area.x + (area.width - used.width) / 2 - used.x,
            area.y + (area.height - used.height) / 2 - used.y,
        )
        spots = sorted(spot._replace(box=mapped(centring, spot.box)) for spot in page.spots)
        cuts = [spot.box for spot in spots]
        taken = [grown(cut, setup.bleed) for cut in cuts]
        items: list[Item] = []
        whole = []
        for member, cut, turned in spots:
            tile, box = parts[member]
            matrix = compose(translation(-box.x, -box.y), into(cut, turned))
            # Bleed takes only the room that is there: it never costs a board another sheet.
            clip = mapped(inverse(matrix), common(grown(cut, setup.bleed), area))
            items.append(Placed(faces[tile.board], matrix, clip))
            whole += [Cut(faces[tile.board], matrix)] * (tile.rows * tile.columns == 1)
            earlier = sum(count for board, count in joins.items() if board < tile.board)
            items += join_labels(tile, grown(box, setup.bleed), matrix, area, taken, earlier)
        if marked:
            items += cutting_guides(cuts, area, setup)
        tiles = tuple(parts[spot.member].tile for spot in spots)
        sheet = Sheet(number, "front", setup.paper, tuple(items), strip, strip_matrix, tiles)
        yield replace(sheet, cuts=tuple(whole))

"""Where to split a board so as to cut through the fewest words and pictures."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from math import inf

from pnp.faces import IDENTITY, Box, Face, Glyphs, Group, Image, Item, Matrix, compose
from pnp.impose.geometry import EPSILON, mapped

# In mm: between the cuts that are tried, and how far a cut would rather stay from a thing.
_STEP, _BERTH = 1.5, 2.5
_SLIVER = 25
_WORDS, _PICTURE, _CLOSE = 10.0, 2.0, 0.05


def harms(face: Face) -> list[dict[float, float]]:
    """Across and down, each cut and what it harms. A face that names no cuts allows any."""
    things, found = list(_things(face.items, IDENTITY)), []
    for axis, (length, named) in enumerate([(face.width, face.cuts_x), (face.height, face.cuts_y)]):
        inner = named or [n * _STEP for n in range(int(length / _STEP))]
        cuts = [0.0, *sorted({cut for cut in inner if 1 < cut < length - 1}), length]
        harm = dict.fromkeys(cuts, 0.0)
        for box, weight in things:
            for berth, share in ((0.3, 1), (_BERTH, _CLOSE)):
                start, end = box[axis] - berth, box[axis] + box[axis + 2] + berth
                for cut in cuts[bisect_left(cuts, start) : bisect_right(cuts, end)]:
                    harm[cut] += weight * share
        found.append(harm | {0.0: 0.0, length: 0.0})
    return found


def clear_breaks(harm: dict[float, float], room: float) -> list[float]:
    """The fewest cuts that leave no stretch longer than `room`; of those, the least harmful."""
    cuts = list(harm)
    # For each cut: the parts up to it, their harm, and the cut before.
    best = [(0.0, 0.0, 0)]
    for index, cut in enumerate(cuts[1:], 1):
        reach = range(bisect_left(cuts, cut - room - EPSILON / 2), index)
        ways = (
            (best[n][0] + 1, best[n][1] + harm[cut] + _awkward(cut - cuts[n], room), n)
            for n in reach
        )
        best.append(min(((a, round(b, 6), n) for a, b, n in ways), default=(inf, inf, 0)))
    chosen = [len(cuts) - 1]
    while chosen[-1]:
        chosen.append(best[chosen[-1]][2])
    return [cuts[index] for index in reversed(chosen)] if best[-1][0] < inf else []


def _awkward(length: float, room: float) -> float:
    """A sliver is hard to join. The square keeps the parts even, where nothing else decides."""
    return _WORDS * (length < _SLIVER) + length * length / room / room


def _things(items: Iterable[Item], matrix: Matrix) -> Iterator[tuple[Box, float]]:
    for item in items:
        if isinstance(item, Glyphs):
            width = sum(item.advances) * item.size / 1000
            box = Box(item.x, item.y - item.size * 0.85, width, item.size * 1.05)
            # Small print, such as a cell's coordinates, matters less.
            yield mapped(matrix, box), _WORDS * min(1, item.size / 3) ** 3
        elif isinstance(item, Image):
            yield mapped(matrix, item.box), _PICTURE
        elif isinstance(item, Group):
            yield from _things(item.items, compose(item.matrix, matrix))

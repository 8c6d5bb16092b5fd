"""Which item of one sequence goes with which of another."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher

# From a position in the first sequence to one in the second.
Pairs = dict[int, int]

# Beyond so many comparisons, only items near the diagonal are tried.
_MOST_COMPARISONS = 40_000
_LONGEST_COMPARED = 600


def pair_equal(first: Sequence[Hashable], second: Sequence[Hashable]) -> Pairs:
    """Repeats pair off in order; what has moved is found wherever it is."""
    runs = SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks()
    pairs = {run.a + step: run.b + step for run in runs for step in range(run.size)}
    free: dict[Hashable, deque[int]] = defaultdict(deque)
    for position in sorted(set(range(len(second))).difference(pairs.values())):
        free[second[position]].append(position)
    for position, item in enumerate(first):
        if position not in pairs and free[item]:
            pairs[position] = free[item].popleft()
    return pairs


def pair_between(
    known: Pairs, first: int, second: int, score: Callable[[int, int], float]
) -> Pairs:
    """Adds the best pairs, in order, from each stretch that lies between the same known ones.

    `first` and `second` are the lengths. A score of 0 forbids a pair.
    """
    pairs, taken = dict(known), set(known.values())
    run: list[int] = []
    previous = -1
    for position in range(first + 1):
        if position < first and position not in known:
            run.append(position)
            continue
        following = known.get(position, second)
        if run:
            # Where something has moved, the stretches that touch either neighbour are tried.
            low, high = previous + 1, following - 1
            while low < second and low not in taken:
                low += 1
            while high >= 0 and high not in taken:
                high -= 1
            free = sorted({*range(previous + 1, low), *range(high + 1, following)})
            best = _best(run, free, score)
            pairs |= best
            taken.update(best.values())
        run, previous = [], following
    return pairs


def likeness(first: str, second: str) -> float:
    texts = first[:_LONGEST_COMPARED], second[:_LONGEST_COMPARED]
    return SequenceMatcher(None, *texts, autojunk=False).ratio()


def _best(rows: list[int], columns: list[int], score: Callable[[int, int], float]) -> Pairs:
    reach = max(8, _MOST_COMPARISONS // max(len(rows), 1))
    totals = [[0.0] * (len(columns) + 1) for _ in range(len(rows) + 1)]
    for r in reversed(range(len(rows))):
        for c in reversed(range(len(columns))):
            gain = score(rows[r], columns[c]) if abs(r - c) <= reach else 0
            totals[r][c] = max(totals[r + 1][c], totals[r][c + 1], totals[r + 1][c + 1] + gain)
    pairs, r, c = {}, 0, 0
    while r < len(rows) and c < len(columns):
        if totals[r][c] == totals[r][c + 1]:
            c += 1
        elif totals[r][c] == totals[r + 1][c]:
            r += 1
        else:
            pairs[rows[r]] = columns[c]
            r, c = r + 1, c + 1
    return pairs

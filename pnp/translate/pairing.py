"""Which item of one sequence goes with which of another."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from itertools import groupby, takewhile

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
    for run in (list(run) for has, run in groupby(range(first), known.__contains__) if not has):
        previous, following = known.get(run[0] - 1, -1), known.get(run[-1] + 1, second)
        # Where something has moved, the stretches that touch either neighbour are tried.
        ways = range(previous + 1, second), reversed(range(following))
        free = {at for way in ways for at in takewhile(lambda at: at not in taken, way)}
        pairs |= (best := _best(run, sorted(free), score))
        taken.update(best.values())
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

"""Splitting a total by weights."""

import heapq
from collections.abc import Sequence
from functools import lru_cache


def split(total: int, shares: Sequence[float]) -> list[int]:
    """Huntington-Hill: at least one each, ties to the earlier share.

    Cards are handed out one by one, so a larger total never takes one away.
    """
    return list(_split(total, tuple(shares)))


@lru_cache(maxsize=256)
def _split(total: int, shares: tuple[float, ...]) -> list[int]:
    from fractions import Fraction

    counts = [1] * len(shares)
    # Squared priorities as fractions: floating point would break ties at random.
    squares = [Fraction(str(share)) ** 2 for share in shares]
    queue = [(-square / 2, index) for index, square in enumerate(squares)]
    heapq.heapify(queue)
    for _ in range(total - len(shares) if shares else 0):
        index = queue[0][1]
        counts[index] += 1
        held = counts[index]
        heapq.heapreplace(queue, (-squares[index] / (held * (held + 1)), index))
    return counts

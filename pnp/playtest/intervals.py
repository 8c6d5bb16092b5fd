"""Estimates from a sample of games, with 95% confidence intervals."""

from collections import Counter
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def proportion(hits: int, games: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    share, spread = hits / games, _Z**2 / games
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Estimate(share, middle - half if hits else 0, middle + half if hits < games else 1)


def mean(tally: Counter[int]) -> Estimate:
    """The normal approximation. A single game gives no width."""
    games = tally.total()
    total = sum(value * count for value, count in tally.items())
    squares = sum(value * value * count for value, count in tally.items())
    variance = (games * squares - total**2) / (games * max(1, games - 1))
    average, half = total / games, _Z * sqrt(variance / games)
    return Estimate(average, max(0, average - half), average + half)


def rounded_percent(share: float, digits: int) -> str:
    """Keeps 0 and 100 for what is impossible and what is certain."""
    text, step = f"{100 * share:.{digits}f}", 10**-digits
    if share > 0 and float(text) == 0:
        return f"<{step:.{digits}f}"
    if share < 1 and float(text) == 100:
        return f">{100 - step:.{digits}f}"
    return text

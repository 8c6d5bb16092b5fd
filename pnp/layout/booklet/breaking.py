"""Where pages break. All breaks are chosen together, so that no page is left with a large gap."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from pnp.layout.booklet.slabs import Slab

_TIGHTEST_GAPS = 0.7
_LOOSEST_GAPS = 1.6
# Costs, against a page's unused share squared.
_PAGE = 0.25
_SPLIT = 0.006
_STRANDED = 10.0
_SQUEEZE = 0.04
_SECTION_ON_TOP = -0.02


class Setting(NamedTuple):
    slab: Slab
    y: float
    scale: float


def paginate(slabs: Sequence[Slab], height: float) -> list[list[Setting]]:
    """Every slab, with its header, must fit a page at its least scale."""
    # The least cost of setting the first N slabs, and where their last page starts.
    best = [(0.0, 0), *[(inf, 0)] * len(slabs)]
    for start in range(len(slabs)):
        header = slabs[start].header
        natural = tightest = header.height if header else 0.0
        for end in range(start + 1, len(slabs) + 1):
            slab = slabs[end - 1]
            gap = max(slabs[end - 2].below, slab.above) if end - 1 > start else 0.0
            natural += gap + slab.height
            tightest += gap * _TIGHTEST_GAPS + slab.height * slab.least_scale
            if tightest > height and end - 1 > start:
                break
            cost = best[start][0] + _PAGE
            if natural > height:
                cost += _SQUEEZE * min(1, (natural - height) / max(natural - tightest, 1e-6)) ** 2
            if end < len(slabs):
                cost += (max(height - natural, 0) / height) ** 2 + _break_cost(slab, slabs[end])
            best[end] = min(best[end], (cost, start))
    ends = [len(slabs)]
    while ends[-1]:
        ends.append(best[ends[-1]][1])
    return [
        _page(slabs[start:end], height, fill=end < len(slabs))
        for start, end in pairwise(reversed(ends))
    ]


def _break_cost(before: Slab, after: Slab) -> float:
    starts_section = after.heading is not None and after.heading.level < 3
    return (
        _STRANDED * before.keep_with_next
        + _SPLIT * after.continues
        + _SECTION_ON_TOP * starts_section
    )


def _page(slabs: Sequence[Slab], height: float, fill: bool) -> list[Setting]:
    slabs = [slabs[0].header, *slabs] if slabs[0].header else slabs
    gaps = [0.0, *(max(before.below, after.above) for before, after in pairwise(slabs))]
    spare = height - sum(gaps) - sum(slab.height for slab in slabs)
    squeeze, gap_scale = 0.0, 1.0
    if spare < 0:
        give = sum(gaps) * (1 - _TIGHTEST_GAPS) + sum(s.height * (1 - s.least_scale) for s in slabs)
        squeeze = min(1.0, -spare / max(give, 1e-6))
        gap_scale = 1 - squeeze * (1 - _TIGHTEST_GAPS)
    elif fill and any(gaps):
        gap_scale = min(_LOOSEST_GAPS, 1 + spare / sum(gaps))
    page, y = [], 0.0
    for slab, gap in zip(slabs, gaps, strict=True):
        scale = 1 - squeeze * (1 - slab.least_scale)
        page.append(Setting(slab, y := y + gap * gap_scale, scale))
        y += slab.height * scale
    return page

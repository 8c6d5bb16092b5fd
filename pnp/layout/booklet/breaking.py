"""Where pages break. All breaks are chosen together, so that no page is left with a large gap."""

from collections.abc import Sequence
from itertools import pairwise, starmap
from math import inf
from typing import NamedTuple

from pnp.layout.booklet.slabs import Slab

_TIGHTEST_GAPS = 0.7
_LOOSEST_GAPS = 1.6
# Costs, against a page's unused share squared.
_STRANDED = 10.0
_BARELY_BEGUN = 0.08
_SQUEEZE = 0.03
_SECTION_ON_TOP = -0.025
# A section that starts on a page should have at least this share of it.
_FAIR_START = 0.17


class Setting(NamedTuple):
    slab: Slab
    y: float
    scale: float


def paginate(slabs: Sequence[Slab], height: float, thrift: float = 1.0) -> list[list[Setting]]:
    """`thrift` is the cost of a page. Each slab, header included, must be able to fit one."""
    # The least cost of setting the first N slabs, and where their last page starts.
    best = [(0.0, 0), *[(inf, 0)] * len(slabs)]
    is_section = list(map(_starts_section, slabs))
    gaps = [0.0, *(max(before.below, after.above) for before, after in pairwise(slabs))]
    break_costs = [0.0, *starmap(_break_cost, pairwise(slabs))]
    for start in range(len(slabs)):
        header = slabs[start].header
        natural = tightest = header.height if header else 0.0
        section_top = -inf
        for end in range(start + 1, len(slabs) + 1):
            slab = slabs[end - 1]
            gap = gaps[end - 1] if end - 1 > start else 0.0
            section_top = natural + gap if is_section[end - 1] else section_top
            natural += gap + slab.height
            tightest += gap * _TIGHTEST_GAPS + slab.height * slab.least_scale
            if tightest > height and end - 1 > start:
                break
            cost = best[start][0] + thrift
            if natural > height:
                cost += _SQUEEZE * min(1, (natural - height) / max(natural - tightest, 1e-6)) ** 2
            if end < len(slabs):
                cost += (max(height - natural, 0) / height) ** 2 + break_costs[end]
                if natural - section_top < height * _FAIR_START and not is_section[end]:
                    cost += _BARELY_BEGUN
            best[end] = min(best[end], (cost, start))
    ends = [len(slabs)]
    while ends[-1]:
        ends.append(best[ends[-1]][1])
    return [
        _page(slabs[start:end], height, fill=end < len(slabs))
        for start, end in pairwise(reversed(ends))
    ]


def _starts_section(slab: Slab) -> bool:
    return slab.heading is not None and slab.heading.level < 3


def _break_cost(before: Slab, after: Slab) -> float:
    bonus = _SECTION_ON_TOP * _starts_section(after)
    return _STRANDED * before.keep_with_next + after.cohesion**2 + bonus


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

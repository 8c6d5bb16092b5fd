"""The lines that a reader sees on a printed piece, and the faults that a typesetter would mark."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import isclose
from typing import NamedTuple

from support.cutouts import ICON, Cutout, Run
from support.pdf import MM

HAN = "\u3400-\u9fff"
# From W3C's Requirements for Chinese Text Layout, with their Latin counterparts.
NEVER_FIRST = "。．，、：；！？」』”’）》〉】〗〕］｝～·.,:;!?)"
NEVER_LAST = "「『“‘（《〈【〖〔［｛("
_ICON_EMS = 1.06


class Line(NamedTuple):
    text: str
    size: float
    y: float
    angle: int
    box: tuple[float, float, float, float]

    @property
    def center(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2


def lettering(piece: Cutout) -> list[Run]:
    return [run for run in piece.runs if run.text != ICON]


def lines(piece: Cutout) -> list[Line]:
    found: list[Line] = []
    for run in _with_inline_icons(piece):
        line = Line(run.text, run.size, run.y, run.angle, run.box)
        if found and _continues(found[-1], line):
            last = found.pop()
            left, top, right, bottom = zip(last.box, line.box, strict=True)
            box = (min(left), min(top), max(right), max(bottom))
            line = last._replace(text=last.text + line.text, box=box)
        found.append(line)
    return [line._replace(text=" ".join(line.text.split())) for line in found]


def bad_breaks(piece: Cutout) -> list[str]:
    """Each fault, as the two lines with a slash at the break."""
    return [
        f"{above.text} / {below.text}"
        for above, below in pairwise(lines(piece))
        if _follows(above, below) and _breaks_a_rule(above.text, below.text)
    ]


def _breaks_a_rule(above: str, below: str) -> bool:
    is_upright_title = len(above) == 1
    is_alone = re.fullmatch(f"[{HAN}][{NEVER_FIRST}]*", below) and not is_upright_title
    is_split = re.fullmatch(r"——|……|[+−×]\d|\d\d", above[-1] + below[0]) and len(above) > 3
    return bool(below[0] in NEVER_FIRST or above[-1] in NEVER_LAST or is_alone or is_split)


def _with_inline_icons(piece: Cutout) -> Iterator[Run]:
    for index, run in enumerate(piece.runs):
        if run.text != ICON:
            yield run
            continue
        for other in piece.runs[max(0, index - 2) : index + 3]:
            fits = other.text != ICON and isclose(run.size, other.size * _ICON_EMS, abs_tol=0.1)
            if fits and run.box[1] < other.y <= run.box[3]:
                yield run._replace(size=other.size, y=other.y)
                break


def _continues(line: Line, more: Line) -> bool:
    if line.angle or more.angle or not isclose(line.y, more.y, abs_tol=0.02):
        return False
    return -0.5 < (more.box[0] - line.box[2]) / (line.size * MM) < 1.2


def _follows(above: Line, below: Line) -> bool:
    overlap = min(above.box[2], below.box[2]) - max(above.box[0], below.box[0])
    step = (below.y - above.y) / (above.size * MM)
    return above.size == below.size and overlap > 0 and 0.9 < step < 1.8

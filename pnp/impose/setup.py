"""The paper and the printer's settings, checked once so that the geometry can trust them."""

import math
import re
import unicodedata
from types import MappingProxyType
from typing import NamedTuple, TypeAlias, get_args

from pnp.diagnostics import UsageError, closest, error, suggest
from pnp.faces import MAX_BLEED, Box, Matrix
from pnp.messages import message
from pnp.options import Flip, Guides, Layout
from pnp.records import record

# Right and down in mm, then clockwise in degrees about the page's centre, as seen on the back.
Offset: TypeAlias = tuple[float, float, float]

MAX_SHIFT = 20.0
MAX_ROTATION = 5.0
MIN_PRINTABLE = 40.0
MIN_PAPER = 50.0
# The largest page that a PDF can describe.
MAX_PAPER = 5080.0

_MM_PER_UNIT = MappingProxyType({"mm": 1.0, "cm": 10.0, "in": 25.4})
_SIZE = re.compile(r"(\d+(?:\.\d+)?)(mm|cm|in)?[x×*](\d+(?:\.\d+)?)(mm|cm|in)")


class Paper(NamedTuple):
    """`name` reads back through `parse_paper`."""

    name: str
    width: float
    height: float


A4 = Paper("A4", 210.0, 297.0)
LETTER = Paper("Letter", 215.9, 279.4)
_LARGER = (Paper("A3", 297.0, 420.0), Paper("Legal", 215.9, 355.6))
PAPERS = MappingProxyType({paper.name.lower(): paper for paper in (A4, LETTER, *_LARGER)})


@record()
class PrintSetup:
    paper: Paper = A4
    layout: Layout = "duplex"
    flip: Flip = "long"
    bleed: float = 0.0
    margin: float = 5.0
    offset: Offset = (0.0, 0.0, 0.0)
    one_sided: bool = False
    # None is crop marks on a sheet that is cut by hand, and nothing elsewhere.
    guides: Guides | None = None
    # Whether pieces keep clear of a cutting machine's registration marks.
    registered: bool = False

    def __post_init__(self) -> None:
        check_choice("bad-layout", self.layout, Layout)
        check_choice("bad-flip", self.flip, Flip)
        check_choice("bad-guides", "marks" if self.guides is None else self.guides, Guides)
        if not 0 <= self.bleed <= MAX_BLEED:
            raise UsageError(error("bad-bleed", most=MAX_BLEED, value=self.bleed))
        widest = (min(self.paper.width, self.paper.height) - MIN_PRINTABLE) / 2
        if not 0 <= self.margin <= widest:
            raise UsageError(error("bad-margin", most=widest, value=self.margin))
        _check_offset(self.offset)

    @property
    def printable(self) -> Box:
        _, width, height = self.paper
        return Box(self.margin, self.margin, width - 2 * self.margin, height - 2 * self.margin)

    @property
    def turn_over(self) -> Matrix:
        """Takes a point on a front page to the point of the back page that lies behind it."""
        _, width, height = self.paper
        if (self.flip == "long") == (height >= width):
            return (-1, 0, 0, 1, width, 0)
        return (1, 0, 0, -1, 0, height)

    @property
    def correction(self) -> Matrix:
        """Moves what a back page shows by the offset."""
        right, down, degrees = self.offset
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        x, y = self.paper.width / 2, self.paper.height / 2
        return (cos, sin, -sin, cos, x - cos * x + sin * y + right, y - sin * x - cos * y + down)


def parse_paper(text: str) -> Paper:
    """A name such as `a4`, or a size such as `200x300mm` or `11x17in`."""
    typed = _tidy(text)
    if typed in PAPERS:
        return PAPERS[typed]
    size = _SIZE.fullmatch(typed)
    if not size:
        match = closest(typed, PAPERS)
        raise UsageError(error("bad-paper", text=text, closest=match, papers=list(PAPERS)))
    width = round(float(size[1]) * _MM_PER_UNIT[size[2] or size[4]], 3)
    height = round(float(size[3]) * _MM_PER_UNIT[size[4]], 3)
    if not MIN_PAPER <= min(width, height) <= max(width, height) <= MAX_PAPER:
        raise UsageError(
            error("bad-paper_range", width=width, height=height, least=MIN_PAPER, most=MAX_PAPER)
        )
    return Paper(typed, width, height)


def parse_offset(text: str) -> Offset:
    """`X,Y` or `X,Y,DEG`."""
    try:
        numbers = [float(part.removesuffix("mm").rstrip("°")) for part in _tidy(text).split(",")]
    except ValueError:
        numbers = []
    if len(numbers) not in (2, 3):
        raise UsageError(error("bad-offset", text=text))
    offset = (numbers[0], numbers[1], numbers[2] if len(numbers) == 3 else 0.0)
    _check_offset(offset)
    return offset


def _tidy(text: str) -> str:
    # Chinese keyboards type full-width digits and commas.
    return "".join(unicodedata.normalize("NFKC", text).replace("−", "-").lower().split())


def check_choice(id: str, value: str, kind: object) -> None:
    """`kind` is a Literal of the choices, and `id` the error for any other value."""
    if value not in get_args(kind):
        raise UsageError(error(id, hint=suggest(str(value), get_args(kind)), value=str(value)))


def _check_offset(offset: Offset) -> None:
    right, down, degrees = offset
    if not (abs(right) <= MAX_SHIFT and abs(down) <= MAX_SHIFT and abs(degrees) <= MAX_ROTATION):
        hint = message("hint_offset-range", shift=MAX_SHIFT, rotation=MAX_ROTATION)
        raise UsageError(
            error("bad-offset_range", hint=hint, right=right, down=down, degrees=degrees)
        )

"""The paper and the printer's settings, checked once so that the geometry can trust them."""

import math
import re
import unicodedata
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple, TypeAlias, get_args

from pnp.diagnostics import UsageError, closest, error, suggest
from pnp.faces import MAX_BLEED, Box, Matrix
from pnp.options import Flip, Layout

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
PAPERS = MappingProxyType(
    {
        "a4": A4,
        "letter": LETTER,
        "a3": Paper("A3", 297.0, 420.0),
        "legal": Paper("Legal", 215.9, 355.6),
    }
)


@dataclass(frozen=True)
class PrintSetup:
    paper: Paper = A4
    layout: Layout = "duplex"
    flip: Flip = "long"
    bleed: float = 0.0
    margin: float = 5.0
    offset: Offset = (0.0, 0.0, 0.0)

    def __post_init__(self) -> None:
        check_choice("layout", self.layout, get_args(Layout))
        check_choice("flip", self.flip, get_args(Flip))
        _check_length("bleed", self.bleed, MAX_BLEED, "2 or 3 mm is usual.")
        widest = (min(self.paper.width, self.paper.height) - MIN_PRINTABLE) / 2
        _check_length("margin", self.margin, widest, "Home printers need 4 to 6.5 mm.")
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
        hint = f"Use {', '.join(PAPERS)}, or a size with its unit, such as 200x300mm or 11x17in."
        if match:
            hint = f"Did you mean '{match}'? {hint}"
        raise UsageError(error("bad-paper", f"Unknown paper '{text}'.", hint=hint))
    width = round(float(size[1]) * _MM_PER_UNIT[size[2] or size[4]], 3)
    height = round(float(size[3]) * _MM_PER_UNIT[size[4]], 3)
    if not MIN_PAPER <= min(width, height) <= max(width, height) <= MAX_PAPER:
        message = f"Paper of {width:g} x {height:g} mm is out of range."
        hint = f"Each side must be from {MIN_PAPER:g} to {MAX_PAPER:g} mm; check the unit."
        raise UsageError(error("bad-paper", message, hint=hint))
    return Paper(typed, width, height)


def parse_offset(text: str) -> Offset:
    """`X,Y` or `X,Y,DEG`."""
    try:
        numbers = [float(part.removesuffix("mm").rstrip("°")) for part in _tidy(text).split(",")]
    except ValueError:
        numbers = []
    if len(numbers) not in (2, 3):
        hint = "Write X,Y in mm or X,Y,DEG, such as 1.5,-0.5. `pnp calibrate` measures them."
        raise UsageError(error("bad-offset", f"Cannot read the offset '{text}'.", hint=hint))
    offset = (numbers[0], numbers[1], numbers[2] if len(numbers) == 3 else 0.0)
    _check_offset(offset)
    return offset


def _tidy(text: str) -> str:
    # Chinese keyboards type full-width digits and commas.
    return "".join(unicodedata.normalize("NFKC", text).replace("−", "-").lower().split())


def check_choice(option: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        hint = suggest(str(value), choices)
        raise UsageError(error(f"bad-{option}", f"Unknown {option} '{value}'.", hint=hint))


def _check_length(option: str, value: float, most: float, hint: str) -> None:
    if not 0 <= value <= most:
        message = f"The {option} must be from 0 to {most:g} mm, not {value:g}."
        raise UsageError(error(f"bad-{option}", message, hint=hint))


def _check_offset(offset: Offset) -> None:
    right, down, degrees = offset
    if not (abs(right) <= MAX_SHIFT and abs(down) <= MAX_SHIFT and abs(degrees) <= MAX_ROTATION):
        message = f"The offset {right:g},{down:g},{degrees:g} is out of range."
        hint = (
            f"It can be up to {MAX_SHIFT:g} mm each way and {MAX_ROTATION:g} degrees. "
            "If the backs are further out, check the paper size and the flip edge."
        )
        raise UsageError(error("bad-offset", message, hint=hint))

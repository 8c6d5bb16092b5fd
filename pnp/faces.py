"""A face is anything printable (a card, a page, a whole sheet) as plain, hashable data.

Lengths are millimetres from the top left corner, with y growing downwards.
"""

from dataclasses import field
from typing import Any, Literal, NamedTuple, TypeAlias

from pnp.records import record

MM_PER_PT = 25.4 / 72
# Backgrounds always run this far past the cut; imposition clips them to the bleed in use.
MAX_BLEED = 6.0

Ink = Literal["full", "low", "mono"]
# (a, b, c, d, e, f) maps a point to (a*x + c*y + e, b*x + d*y + f).
Matrix: TypeAlias = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
# A step's length gives its kind: ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y), ("Z",).
Path: TypeAlias = tuple[tuple[Any, ...], ...]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Color(NamedTuple):
    """sRGB, each part from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)


class Gradient(NamedTuple):
    """An opaque linear blend, with its colours evenly spaced from `start` to `end`."""

    start: tuple[float, float]
    end: tuple[float, float]
    colors: tuple[Color, ...]


@record()
class Font:
    """A font with TrueType outlines. `key` changes whenever the font does."""

    key: str
    name: str = field(compare=False, repr=False)
    harfbuzz_face: Any = field(compare=False, repr=False)
    # What a typesetter opens it by, if it is one of the game's own.
    request: tuple[str, bool, bool, str] | None = field(default=None, compare=False, repr=False)


@record()
class Picture:
    """A handle that only `art` and `export` look into. Its size gives proportions only."""

    key: str
    width: float = field(compare=False, repr=False)
    height: float = field(compare=False, repr=False)
    content: Any = field(compare=False, repr=False)
    # What a gallery opens it by.
    request: Any = field(default=None, compare=False, repr=False)


class Shape(NamedTuple):
    """Strokes have round joins and butt caps."""

    path: Path
    fill: Color | Gradient | None = None
    stroke: Color | None = None
    stroke_width: float = 0.0
    dash: tuple[float, ...] = ()


class Glyphs(NamedTuple):
    """A run on one baseline. `advances` are thousandths of `size`, kerning and spacing included."""

    font: Font
    size: float
    x: float
    y: float
    ids: tuple[int, ...]
    advances: tuple[float, ...]
    # What each glyph stands for when the page is searched or copied.
    texts: tuple[str, ...]
    color: Color = BLACK
    slant: float = 0.0
    # A halo behind the letters; the text still extracts once.
    outline: Color | None = None
    outline_width: float = 0.0


class Image(NamedTuple):
    """A picture stretched over `box` and clipped to it."""

    picture: Picture
    box: Box
    opacity: float = 1.0


class Group(NamedTuple):
    """Items under a transform. `clip` is in the items' own coordinates."""

    items: tuple["Item", ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None


class Placed(NamedTuple):
    """Another face, stored once however often it is placed. `clip` is in its own coordinates."""

    face: "Face"
    matrix: Matrix = IDENTITY
    clip: Box | None = None


Item: TypeAlias = Shape | Glyphs | Image | Group | Placed


class Bookmark(NamedTuple):
    title: str
    level: int = 0
    y: float = 0.0


# Compared by identity: hashing a whole sheet at each placement would dominate a build.
@record(eq=False)
class Face:
    width: float
    height: float
    items: tuple[Item, ...] = ()
    # Where a large face may be split over sheets.
    cuts_x: tuple[float, ...] = ()
    cuts_y: tuple[float, ...] = ()
    # The cut, where it is not the face's rectangle.
    outline: Path | None = None
    bookmarks: tuple[Bookmark, ...] = ()
    # For a print shop, on a page: where it is cut, and where its bleed ends.
    trim: tuple[Box, Box] | None = None


def translation(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def compose(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return (
        a * g + b * i,
        a * h + b * j,
        c * g + d * i,
        c * h + d * j,
        e * g + f * i + k,
        e * h + f * j + m,
    )


def apply(matrix: Matrix, x: float, y: float) -> tuple[float, float]:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def rectangle(box: Box) -> Path:
    x, y, width, height = box
    right, bottom = x + width, y + height
    return (("M", x, y), ("L", right, y), ("L", right, bottom), ("L", x, bottom), ("Z",))

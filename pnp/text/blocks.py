"""What the typesetter is asked for, and what it gives back."""

from typing import Literal, NamedTuple

from pnp.faces import BLACK, Box, Color, Glyphs

Align = Literal["left", "center", "right", "justify"]


class TextStyle(NamedTuple):
    """`size` is in points, `line_height` and `tracking` in ems, `outline_width` in millimetres."""

    font: str = "body"
    size: float = 9.0
    bold: bool = False
    italic: bool = False
    color: Color = BLACK
    align: Align = "left"
    line_height: float | None = None
    tracking: float = 0.0
    outline: Color | None = None
    outline_width: float = 0.0


class Icon(NamedTuple):
    """Room for a picture in a line; `source` is an emoji or a path."""

    source: str
    box: Box
    color: Color


class Line(NamedTuple):
    """Millimetres from the block's corner. The content spans `width` from `left`."""

    top: float
    height: float
    baseline: float
    runs: tuple[Glyphs | Icon, ...]
    left: float = 0.0
    width: float = 0.0


class Block(NamedTuple):
    """Lines aligned in the width asked for. `size` is in points; `width` is the widest line."""

    size: float
    width: float
    height: float
    lines: tuple[Line, ...]

"""Pieces that are cut along an outline of their own, and the line to follow."""

from typing import NamedTuple

from pnp.faces import WHITE, Box, Face, Group, Matrix, Path, Placed, Shape, apply, rectangle
from pnp.impose.geometry import grown
from pnp.impose.marks import HAIRLINE, TICK_GREY

# Scissors wander on a curve, so shaped pieces always run a little past their guide line.
SHAPED_BLEED = 0.75
BETWEEN_SHAPES = 0.5


class Cut(NamedTuple):
    """A piece's front, and the matrix that puts it on the page."""

    face: Face
    matrix: Matrix

    @property
    def path(self) -> Path:
        """The closed line round the piece, on the page."""
        return transformed(self.face.outline or rectangle(whole(self.face)), self.matrix)


def whole(face: Face) -> Box:
    return Box(0, 0, face.width, face.height)


def guide_line(path: Path) -> Shape:
    return Shape(path, stroke=TICK_GREY, stroke_width=HAIRLINE)


def shared_line(path: Path) -> tuple[Shape, Shape]:
    """A guide line that shows even between two tiles of one colour."""
    return Shape(path, stroke=WHITE, stroke_width=2.4 * HAIRLINE), guide_line(path)


def widened(face: Face, bleed: float) -> Path:
    """A clip for all that lies within about `bleed` of the face's outline."""
    room, outline = grown(whole(face), bleed), face.outline or rectangle(whole(face))
    wider = (room.width / face.width, 0, 0, room.height / face.height, -bleed, -bleed)
    # Both outlines, since an enlarged star or cross does not cover the original.
    return outline + transformed(outline, wider)


def cut_out(face: Face, matrix: Matrix, bleed: float, room: Box, lined: bool) -> Group:
    """The face as far as `bleed` past its outline, but within `room`, and its guide line."""
    guide = [guide_line(face.outline or ())] if lined else []
    return Group((Placed(face, clip=room), *guide), matrix, widened(face, bleed))


def transformed(path: Path, matrix: Matrix) -> Path:
    return tuple(
        (kind, *(n for x, y in zip(at[::2], at[1::2], strict=True) for n in apply(matrix, x, y)))
        for kind, *at in path
    )

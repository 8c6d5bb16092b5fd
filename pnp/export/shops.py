"""One PNG per card, at the size that a card-printing shop asks for."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from pnp.export.png import as_png, rasterize
from pnp.faces import Face, Placed, translation

DPI = 300
# On each side, in pixels.
BLEED = MappingProxyType({"gamecrafter": 37.5, "mpc": 36.0})
_MM_PER_PIXEL = 25.4 / DPI
# Poker, bridge and tarot, which both shops cut in inches.
_TRIM_SIZES = ((63.5, 88.9), (57.15, 88.9), (69.85, 120.65))
# The Game Crafter takes its poker files for 63 x 88 mm too; the other shop has a size for those.
_NEAR_MM = MappingProxyType({"gamecrafter": 1.0, "mpc": 0.2})


def trim_size(face: Face, shop: str) -> tuple[float, float] | None:
    """The shop's upright size for this card, if we know it."""
    short, long = sorted((face.width, face.height))
    for width, height in _TRIM_SIZES:
        if max(abs(width - short), abs(height - long)) <= _NEAR_MM[shop]:
            return width, height
    return None


def card_pngs(faces: Sequence[tuple[Face, bool]], shop: str) -> Iterator[bytes]:
    """Takes each face with whether it is a back. Shops want upright files, so wide cards turn."""
    upright = (_centred(_upright(face, is_back), shop) for face, is_back in faces)
    for image in rasterize(upright, DPI, bleed=BLEED[shop] * _MM_PER_PIXEL):
        yield as_png(image, DPI)


def _centred(face: Face, shop: str) -> Face:
    """The card keeps its size; its bleed makes up the difference to the shop's."""
    width, height = trim_size(face, shop) or (face.width, face.height)
    shift = translation((width - face.width) / 2, (height - face.height) / 2)
    return Face(width, height, (Placed(face, shift),))


def _upright(face: Face, is_back: bool) -> Face:
    width, height = face.width, face.height
    if width <= height:
        return face
    # Opposite ways, so that both heads lie on the same edge of the finished card.
    matrix = (0, -1, 1, 0, 0, width) if is_back else (0, 1, -1, 0, height, 0)
    return Face(height, width, (Placed(face, matrix),))

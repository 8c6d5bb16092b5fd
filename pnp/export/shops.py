"""One PNG per card, at the size that a card-printing shop asks for."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from types import MappingProxyType

from pnp.export.png import rasterize
from pnp.faces import Face, Placed

DPI = 300
# On each side, in pixels.
BLEED = MappingProxyType({"gamecrafter": 37.5, "mpc": 36.0})
_MM_PER_PIXEL = 25.4 / DPI


def card_pngs(faces: Sequence[tuple[Face, bool]], shop: str) -> Iterator[bytes]:
    """Takes each face with whether it is a back. Shops want upright files, so wide cards turn."""
    upright = (_upright(face, is_back) for face, is_back in faces)
    for image in rasterize(upright, DPI, bleed=BLEED[shop] * _MM_PER_PIXEL):
        file = BytesIO()
        image.save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
        yield file.getvalue()


def _upright(face: Face, is_back: bool) -> Face:
    width, height = face.width, face.height
    if width <= height:
        return face
    # Opposite ways, so that both heads lie on the same edge of the finished card.
    matrix = (0, -1, 1, 0, 0, width) if is_back else (0, 1, -1, 0, height, 0)
    return Face(height, width, (Placed(face, matrix),))

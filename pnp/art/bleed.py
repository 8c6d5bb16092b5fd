"""Recognises a picture that was made for a print shop, with bleed around the piece."""

from collections.abc import Iterable
from itertools import product

from pnp.art.bitmap import Bitmap
from pnp.faces import Picture

# In mm: an eighth of an inch, 36 pixels at 300 dpi, and the metric ones.
USUAL_BLEEDS = (3.175, 3.048, 3.0)
BLEEDS = (*USUAL_BLEEDS, 2.0, 5.0)
USUAL_DPI = (150, 300, 350, 600, 1200)
# Shops round these two sizes to each other.
_TWINS = ((63.5, 88.9), (63.0, 88.0), (88.9, 63.5), (88.0, 63.0))
# Of cameras, screens and paper: a picture has these whatever it was made for.
_COMMON_SHAPES = (1, 4 / 5, 3 / 4, 5 / 7, 2**-0.5, 2 / 3, 5 / 8, 3 / 5, 9 / 16, 1 / 2)
_LARGEST_CARD = 130
# How far, in mm, a shop's template strays from the exact size.
_ROUNDING = 0.15


def measured_bleed(
    whole: tuple[float, float], piece: tuple[float, float], bleeds: Iterable[float]
) -> float | None:
    """The one of `bleeds` that makes a piece as large as `whole`."""
    spare = [outer - inner for outer, inner in zip(whole, piece, strict=True)]
    misfits = {bleed: max(abs(each - 2 * bleed) for each in spare) for bleed in bleeds}
    return min(misfits, key=misfits.__getitem__) if min(misfits.values()) <= _ROUNDING else None


def own_bleed(picture: Picture, width: float, height: float) -> float:
    """The mm of bleed that the picture has around a piece of this size, or 0.

    It must measure the piece and a bleed at a usual resolution, or at the one that its file
    states. For a card, proportions that nothing else explains are enough.
    """
    if not isinstance(picture.content, Bitmap) or min(width, height) <= 0:
        return 0.0
    across, down = picture.content.size
    twins = [twin for twin in _TWINS if max(abs(twin[0] - width), abs(twin[1] - height)) < 1]
    resolutions = [dpi / 25.4 for dpi in (picture.content.dpi, *USUAL_DPI) if dpi >= 100]
    for size, per_mm in product([(width, height), *twins], resolutions):
        if bleed := measured_bleed((across / per_mm, down / per_mm), size, BLEEDS):
            return bleed
    short, long = sorted((across, down))
    shapes = (*_COMMON_SHAPES, min(width, height) / max(width, height))
    if max(width, height) > _LARGEST_CARD or any(abs(short - long * s) <= 2 for s in shapes):
        return 0.0
    misfits = {b: abs(across - down * (width + 2 * b) / (height + 2 * b)) for b in USUAL_BLEEDS}
    return min(misfits, key=misfits.__getitem__) if min(misfits.values()) <= 1 else 0.0

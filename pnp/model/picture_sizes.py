"""What a picture of a finished card says of the card's size, and where it is to be cut."""

from itertools import product
from typing import NamedTuple

from pnp.art.bitmap import Bitmap
from pnp.art.bleed import BLEEDS, USUAL_BLEEDS, USUAL_DPI, measured_bleed, own_bleed
from pnp.faces import Picture
from pnp.model.game import Size
from pnp.model.sizes import PRESETS, SMALLEST_MM

_POKER = PRESETS["poker"]
# Print shops also make mini, jumbo and square cards, in inches.
_INCHES = ((1.75, 2.5), (3.5, 5), (3.5, 5.5), (2, 2), (2.5, 2.5), (3.5, 3.5))
_SHOP_SIZES = [Size(round(w * 25.4, 2), round(h * 25.4, 2)) for w, h in _INCHES]
# Proportions cannot tell a small card from a large one, so they stand for the usual sizes only.
_BY_SHAPE = [PRESETS[name] for name in ("poker", "bridge", "japanese", "tarot")]
_ALIKE = 0.012
_SAME = 0.004
_CARD_MM = (25, 160)
# The mm that a side may lose, so that a picture of nearly the card's shape fills it.
_MOST_CROPPED = 1.0


class Guess(NamedTuple):
    """`basis` is what it rests on: `pixels`, `shape`, the file's `dpi`, or `nothing`."""

    size: Size
    bleed: float
    basis: str


class Cut(NamedTuple):
    """How a picture lies on a card."""

    # A landscape picture on a portrait card, or the reverse.
    is_turned: bool
    # The picture's own bleed, in its units of length and in mm as printed.
    margin: float
    bleed: float
    # Otherwise it is shown whole, between blank strips.
    fills: bool


def made_for(picture: Picture, bleed: float | None = None) -> Guess:
    """`bleed` is the mm that the picture is said to include."""
    guess = _upright(picture, bleed)
    return guess._replace(size=_like(picture, guess.size))


def _like(picture: Picture, size: Size) -> Size:
    return Size(*sorted(size, reverse=picture.width > picture.height))


def _upright(picture: Picture, stated: float | None) -> Guess:
    short, long = sorted((picture.width, picture.height))
    dpi = picture.content.dpi if isinstance(picture.content, Bitmap) else None
    if dpi is not None:
        # At 300 dpi first, since a mini card at 600 has the pixels of a jumbo one at 300.
        resolutions = [each for each in (dpi, 300, *USUAL_DPI, 800) if each >= 100]
        for each, sizes in product(resolutions, (PRESETS.values(), _SHOP_SIZES)):
            for size in sizes:
                edges = (short * 25.4 / each, long * 25.4 / each)
                bleed = measured_bleed(edges, size, (0, *BLEEDS) if stated is None else [stated])
                # Any picture of 5 by 7 is more likely a poker card than a shop's rarer size.
                is_rare = size in _SHOP_SIZES and _misfit(short / long, _POKER, 0) < _ALIKE
                if bleed is not None and not is_rare:
                    return Guess(size, bleed, "pixels")
    nearest = min(_BY_SHAPE, key=lambda size: _misfit(short / long, size, stated or 0))
    if _misfit(short / long, nearest, stated or 0) < _ALIKE:
        return Guess(nearest, stated or 0, "shape")
    if stated is None and (bleed := _bleed_for(picture, _like(picture, _POKER))):
        return Guess(_POKER, bleed, "shape")
    both = 2 * (stated or 0)
    is_stated = (
        dpi
        and dpi >= 150
        and all(_CARD_MM[0] <= side * 25.4 / dpi - both <= _CARD_MM[1] for side in (short, long))
    )
    scale = min((_POKER.width + both) / short, (_POKER.height + both) / long)
    scale = 25.4 / dpi if dpi and is_stated else scale
    size = Size(*(max(SMALLEST_MM, round(side * scale - both, 1)) for side in (short, long)))
    return Guess(size, stated or 0, "dpi" if is_stated else "nothing")


def _misfit(shape: float, size: Size, bleed: float) -> float:
    return abs(shape * (size.height + 2 * bleed) / (size.width + 2 * bleed) - 1)


def _bleed_for(picture: Picture, size: Size) -> float:
    if isinstance(picture.content, Bitmap):
        return own_bleed(picture, *size)
    # A drawing has only its proportions to go by, but they are exact.
    shape = picture.width / picture.height
    bleed = min((0, *USUAL_BLEEDS), key=lambda each: _misfit(shape, size, each))
    return bleed if _misfit(shape, size, bleed) < _SAME / 4 else 0


def cut_for(picture: Picture, card: Size, bleed: float | None = None) -> Cut:
    """`bleed` is as for `made_for`."""
    across, down = picture.width, picture.height
    is_turned = (across - down) * (card.width - card.height) < 0 and abs(across / down - 1) > 0.05
    drawn_for = size = Size(*card[::-1]) if is_turned else card
    if bleed is None:
        bleed = _bleed_for(picture, size)
        if not bleed and _misfit(across / down, size, 0) > _SAME:
            # It may have been made for another card, and is then cut as that one.
            drawn_for, bleed, _ = made_for(picture)
    margin = bleed * min(
        across / (drawn_for.width + 2 * bleed), down / (drawn_for.height + 2 * bleed)
    )
    across, down = across - 2 * margin, down - 2 * margin
    scale = max(size.width / across, size.height / down)
    fills = max(across * scale - size.width, down * scale - size.height) <= 2 * _MOST_CROPPED
    scale = scale if fills else min(size.width / across, size.height / down)
    return Cut(is_turned, margin, margin * scale, fills)

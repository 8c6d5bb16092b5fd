"""Trimmings for the booklet's pages, in tenths of a millimetre of an A5 page."""

from collections.abc import Iterator

from .booth import awning
from .duck import duck
from .palette import DEEP, PAPER, RED, SHALLOW, WATER
from .pen import box, document, flood, paint, place
from .scenery import waves

WIDTH, HEIGHT = 1480, 2100


def _back_cover() -> str:
    """The quick reference is set over most of it, so the parade keeps to the foot."""
    far = (("green", "sly", 390), ("blue", "nervous", 850), ("purple", "smug", 1300))
    near = (("yellow", "cheer", 190), ("red", "bold", 630), ("orange", "wink", 1080))
    return document(
        WIDTH,
        HEIGHT,
        flood(paint(box(0, 0, WIDTH, HEIGHT), PAPER)),
        waves(1880, SHALLOW, 30, 106, WIDTH),
        *(place(duck(colour, mood), x, 1930, 0.56) for colour, mood, x in far),
        waves(1942, WATER, -20, 123, WIDTH),
        *(place(duck(colour, mood), x, 2010, 0.72) for colour, mood, x in near),
        waves(2024, DEEP, 40, 148, WIDTH),
        awning(WIDTH, 64, 74, RED),
    )


def trimmings() -> Iterator[tuple[str, str]]:
    yield "booklet/awning", document(WIDTH, 110, awning(WIDTH, 64, 74, RED))
    yield (
        "booklet/waves",
        document(
            WIDTH, 140, waves(36, SHALLOW, 30, 74, WIDTH), flood(waves(76, WATER, 0, 92.5, WIDTH))
        ),
    )
    yield "booklet/back", _back_cover()

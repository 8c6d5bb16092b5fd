"""Card backs: a crest on a field of waves that runs off every edge, so drift does not show."""

from collections.abc import Callable

from .canvas import Canvas
from .geometry import box, oval
from .landmarks import torii
from .palette import (
    ACID,
    CYAN,
    GOLD,
    INK,
    MAGENTA,
    NIGHT,
    ORANGE,
    RED,
    VIOLET,
    WHITE,
    WOOD,
    mix,
)
from .props import gem, ofuda, twinkles, ward, wisp
from .scenery import halo
from .yokai import eye


def _flame(c: Canvas) -> None:
    wisp(c, 0, 22, 1.75)


def _mallet(c: Canvas) -> None:
    ofuda(c, -4, 0, 1.5, -38)
    with c.at(0, 0, 1, 36):
        c.cel(box(-12, -50, 24, 176, 10), WOOD, 8)
        c.cel("M-66 -106Q0 -126 66 -106V-34Q0 -14 -66 -34Z", ORANGE, 14)
        c.cel(box(-80, -110, 20, 80, 7) + box(60, -110, 20, 80, 7), GOLD, 6, edge=4)
        c.brush("M-46 -94Q0 -106 40 -96", 7, WHITE)
        c.line("M-12 76l24 8M-12 92l24 8M-12 108l24 8", 4)


def _eye(c: Canvas) -> None:
    with c.at(0, 0, 0.66):
        eye(c)


def _jewel(c: Canvas) -> None:
    gem(
        c, [(-64, -80), (64, -80), (114, -20), (0, 116), (-114, -20)], [(-42, -20), (42, -20)], GOLD
    )
    twinkles(c, WHITE, (74, -76, 34), (-76, 62, 20))


def _gate(c: Canvas) -> None:
    with c.at(0, 92, 1):
        torii(c)


def _dice(c: Canvas) -> None:
    for x, y, turn, pips in (
        (-50, -36, -16, ((0, 0),)),
        (50, 44, 14, ((-28, -28), (28, 28), (28, -28), (-28, 28), (0, 0))),
    ):
        with c.at(x, y, 1, turn):
            c.cel(box(-58, -58, 116, 116, 22), WHITE, 12)
            c.fill(
                "".join(oval(a, b, 11 if pips[1:] else 21) for a, b in pips),
                INK if pips[1:] else RED,
            )


CRESTS: dict[str, tuple[str, Callable[[Canvas], None]]] = {
    "energy": (VIOLET, _flame),
    "tools": (ORANGE, _mallet),
    "entities": (MAGENTA, _eye),
    "treasures": (GOLD, _jewel),
    "reference": (CYAN, _gate),
    "numbers": (ACID, _dice),
}


def back(deck: str) -> Canvas:
    """A poker card with 3 mm to spare on every side."""
    c, (color, crest) = Canvas(695, 949), CRESTS[deck]
    x, y = 347.5, 420
    with c.flood():
        c.fill(box(0, 0, 695, 949), NIGHT)
        for row in range(34):
            centres = [x + (column + row % 2 / 2) * 116 for column in range(-4, 4)]
            c.fill("".join(oval(at, row * 30, 58) for at in centres), NIGHT)
            c.line(
                "".join(
                    f"M{at - r} {row * 30}a{r} {r} 0 0 1 {2 * r} 0"
                    for at in centres
                    for r in (56, 41, 26)
                ),
                3.4,
                mix(NIGHT, mix(color, VIOLET, 0.45), 0.4),
            )
    halo(c, x, y, 215, color, 85)
    with c.flood():
        c.flat(oval(x, y, 218), NIGHT, 4)
        c.fill(oval(x, y, 158), color)
        c.fill(oval(x, y, 128), mix(color, WHITE, 0.3))
    ward(c, x, y, 202, color)
    with c.no_flood():
        c.line(oval(x, y, 208), 12, color)
    with c.at(x, y, 1.05):
        c.backlit(crest, WHITE, 5)
    return c

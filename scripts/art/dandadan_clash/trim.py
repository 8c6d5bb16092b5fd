"""Pieces that templates put behind and around lettering."""

from .aliens import saucer
from .canvas import Canvas
from .geometry import box, oval, polar, polygon, star
from .palette import CYAN, DUSK, GOLD, INK, LEMON, MAGENTA, NIGHT, PINK, VIOLET, WHITE
from .props import FLAME, cat, imp, ward
from .scenery import burst, halftone, halo, pole, sky, skyline, stars


def _badge(c: Canvas, data: str, color: str) -> None:
    c.line(data, 15, WHITE)
    c.flat(data, color, 4)


def cost_badge() -> Canvas:
    c = Canvas(130, 130)
    with c.at(64, 77, 0.88, wide=1.24):
        _badge(c, FLAME, "#7438E0")
        c.brush("M-10 -28Q-4 -44 8 -56M-36 16Q-38 2 -31 -14", 5, PINK)
    return c


def threat_badge() -> Canvas:
    c = Canvas(130, 130)
    _badge(c, star(65, 65, 57, 44, 10), "#D2202E")
    return c


def reward_badge() -> Canvas:
    c = Canvas(130, 130)
    _badge(c, star(65, 70, 60, 38, 5), GOLD)
    c.fill(
        "".join(
            polygon([(65, 70), polar(65, 70, 60, a), polar(65, 70, 38, a + 36)])
            for a in range(-90, 270, 72)
        ),
        LEMON,
    )
    return c


def dots() -> Canvas:
    """A halftone that thickens to the right."""
    c = Canvas(300, 100)
    halftone(c, WHITE, lambda x, _: x / 380, 14)
    return c


def rooftops() -> Canvas:
    """A long strip of town, for headings and margins."""
    c = Canvas(2600, 300)
    sky(c, NIGHT, DUSK)
    halftone(c, MAGENTA, lambda _, y: min((y - 170) / 170, 0.8), 20)
    stars(c, 7, 170)
    with c.flood():
        c.fill(oval(1750, 170, 96), LEMON)
    skyline(c, 296, 3, INK, 1.05)
    for x in (1380, 2140):
        pole(c, x, 110, 0.5)
    with c.flood():
        cat(c, 1762, 196, 0.8)
        c.fill(box(1716, 194, 90, 110))
    with c.at(2400, 140, 0.52, 10):
        saucer(c)
    imp(c, 1980, 124, 0.7, 14)
    return c


def night() -> Canvas:
    """A ward over the town, to stand behind a die."""
    c = Canvas(600, 760)
    sky(c, NIGHT, DUSK)
    burst(c, 300, 340, 250, CYAN, 0.5)
    halo(c, 300, 340, 170, VIOLET, 110)
    ward(c, 300, 340, 244, CYAN)
    skyline(c, 750, 41, INK, 1.1)
    return c

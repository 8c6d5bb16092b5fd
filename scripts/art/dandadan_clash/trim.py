"""Pieces that templates put behind and around lettering."""

from .aliens import saucer
from .canvas import Canvas
from .geometry import box, oval, polar, polygon, star
from .palette import (
    CYAN,
    DUSK,
    GOLD,
    INK,
    LEMON,
    LILAC,
    MAGENTA,
    NIGHT,
    PINK,
    RED,
    VIOLET,
    WHITE,
    WINE,
)
from .props import FLAME, cat, imp, ward
from .scenery import burst, halftone, halo, pole, sky, skyline, stars

# The places, on a three by three grid, of each face's pips.
PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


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
    facets = (
        polygon([(65, 70), polar(65, 70, 60, a), polar(65, 70, 38, a + 36)])
        for a in range(-90, 270, 72)
    )
    # Outlined, as the ink-saving modes would have them, they cut through the figure.
    with c.flood():
        c.fill("".join(facets), LEMON)
    return c


def dots() -> Canvas:
    """A halftone that thickens to the right."""
    c = Canvas(300, 100)
    halftone(c, "currentColor", lambda x, _: x / 380, 14)
    return c


def rooftops() -> Canvas:
    """A long strip of town, for headings and margins."""
    c = Canvas(2600, 300)
    sky(c, NIGHT, DUSK)
    halftone(c, MAGENTA, lambda _, y: min((y - 170) / 170, 0.8), 20)
    stars(c, 7, 170)
    with c.flood():
        c.fill(oval(1750, 176, 90), LEMON)
    skyline(c, 296, 3, INK, 1.05)
    for x in (1380, 2140):
        pole(c, x, 110, 0.5)
    with c.flood():
        cat(c, 1762, 196, 0.8)
        c.fill(box(1716, 194, 90, 110))
    with c.at(2400, 160, 0.52, 10):
        saucer(c)
    imp(c, 1980, 150, 0.7, 14)
    return c


def lantern() -> Canvas:
    """The ribs and caps of a paper lantern, to lay over an ellipse of any colour."""
    c = Canvas(190, 280)
    body = box(10, 50, 170, 190, 76)
    with c.clip(body):
        c.line(
            "".join(f"M0 {y}Q95 {y + 18} 190 {y}" for y in (62, 80, 98, 184, 202, 218)), 2, INK, 0.4
        )
        with c.flood():
            c.fill("M130 50Q196 150 120 240H190V50Z", WINE, 0.25)
    c.brush("M26 150Q22 100 50 74", 7, WHITE, 0.8)
    c.line(body, 5)
    c.line("M95 14V40M95 250v8", 5, LILAC)
    c.flat(box(58, 36, 74, 18, 4) + box(62, 234, 66, 16, 4), GOLD, 3)
    c.flat("M91 256H99L105 276H85Z", RED, 2)
    return c


def corner() -> Canvas:
    """A talisman's corner flourish, for the top left of a slip of paper."""
    c = Canvas(50, 50)
    c.line("M2 48V16H26V2H16V26H2M2 12V2H12V12ZM26 16V26H16M30 2H48", 2.6, RED)
    return c


def die(pips: int) -> Canvas:
    """A haunted die, with eyes for pips, tumbling over the town."""
    c = _night()
    with c.at(292, 346, 1, 10 if pips % 2 else -10):
        imp(c, -84 if pips % 2 else 84, -176, 0.95, -14 if pips % 2 else 14, dazed=pips < 3)
        c.cel(box(-126, -120, 276, 276, 56), LILAC, 14, CYAN, 6)
        c.cel(box(-140, -140, 268, 268, 52), WHITE, 0)
        for place in PIPS[pips - 1]:
            x, y = place % 3 * 74 - 80, place // 3 * 74 - 80
            with c.at(x, y, 2.1 if pips == 1 else 1):
                c.flat(oval(0, 0, 27), INK, 2)
                c.fill(oval(0, 0, 17), MAGENTA if pips == 1 else GOLD)
                c.fill("M0 -17Q11 0 0 17Q-11 0 0 -17Z")
                c.fill(oval(-9, -9, 4.6), WHITE)
    return c


def _night() -> Canvas:
    c = Canvas(600, 760)
    sky(c, NIGHT, DUSK)
    burst(c, 300, 340, 250, CYAN, 0.5)
    halo(c, 300, 340, 170, VIOLET, 110)
    ward(c, 300, 340, 244, CYAN)
    skyline(c, 750, 41, INK, 1.1)
    return c


def ghost() -> Canvas:
    c = Canvas(160, 166)
    imp(c, 80, 74, 1)
    return c


def footer_pole() -> Canvas:
    c = Canvas(50, 70)
    c.line("M25 3V68M8 12H42M12 24H38M12 12V7M38 12V7", 3.4, "#9C8CD8")
    c.fill(box(28, 31, 10, 15, 3), "#9C8CD8")
    return c

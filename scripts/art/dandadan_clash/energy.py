"""The energy card."""

from .canvas import Canvas
from .geometry import oval, polar, spiral, tube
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
    VIOLET,
    WHITE,
)
from .props import (
    ward,
    wisp,
)
from .scenery import halftone, halo, pole, sky, skyline, stars


def energy() -> Canvas:
    """A spirit flame rises from the power lines."""
    c = Canvas(600, 760)
    sky(c, NIGHT, DUSK)
    stars(c, 14, 520)
    halftone(c, MAGENTA, lambda _, y: min((y - 470) / 250, 1))
    halo(c, 300, 370, 170, DUSK, 110)
    ward(c, 300, 370, 250, MAGENTA)
    skyline(c, 730, 2, INK, 1.1)
    pole(c, 520, 560, 0.7, 6)
    with c.at(300, 410):
        outer = (
            "M0 150C-96 150 -150 84 -142 4C-138 -36 -112 -60 -116 -112C-88 -98 -74 -74 -70 -54"
            "C-80 -150 30 -180 6 -286C96 -236 104 -150 86 -92C110 -100 124 -122 126 -146"
            "C150 -100 140 -66 146 -20C156 80 96 150 0 150Z"
        )
        c.glow(outer, VIOLET, 40)
        c.cel(outer, VIOLET, 22, CYAN, 6)
        c.cel(
            "M0 132C-70 132 -110 88 -104 30Q-100 0 -92 -24Q-76 -4 -56 2"
            "C-60 -80 30 -100 36 -186C70 -130 56 -80 52 -40Q84 -40 102 -62"
            "C124 30 110 132 0 132Z",
            MAGENTA,
            0,
            edge=0,
        )
        c.cel(
            "M0 122C-56 122 -84 88 -80 44Q-66 52 -48 44C-44 -10 4 -30 16 -80Q36 -36 26 8"
            "Q56 12 76 -6C92 60 70 122 0 122Z",
            PINK,
            0,
            edge=0,
        )
        c.brush("M-120 50Q-130 0 -108 -44M-46 -100Q-30 -140 0 -176", 9, LILAC)
        c.glow(oval(0, 56, 44), WHITE, 26)
        c.flat(
            tube(
                "".join(
                    "M{:.0f} {:.0f}L{:.0f} {:.0f}".format(
                        *polar(0, 56, 54, a), *polar(0, 56, 68, a)
                    )
                    for a in range(0, 360, 45)
                ),
                11,
                8,
            ),
            LEMON,
            2.5,
        )
        c.cel(oval(0, 56, 38), LEMON, 8, edge=3.5, shade=GOLD)
        c.line(spiral(0, 56, 26, 2), 4)
        c.cel(
            tube("M-56 -196Q-72 -224 -50 -256M140 -190Q156 -210 146 -236", 22, 16, 2),
            VIOLET,
            0,
            edge=4,
        )
    wisp(c, 86, 510, 0.6, -14, CYAN)
    wisp(c, 520, 300, 0.46, 14, CYAN)
    return c

"""The visitors from space."""

from .canvas import Canvas
from .geometry import along, box, oval, puff, tube
from .palette import (
    ACID,
    BLUE,
    CYAN,
    DUSK,
    GOLD,
    GREEN,
    ICE,
    INDIGO,
    INK,
    LEMON,
    LILAC,
    MAGENTA,
    NIGHT,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SKIN,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
)
from .props import twinkles
from .scenery import halftone, halo, pole, rays, sky, skyline, stars

HIDE = "#5DB64A"


def hiratsuka() -> Canvas:
    """The lady next door, in a disguise that fools nobody, with a student in her pickle jar."""
    c = Canvas()
    sky(c, NIGHT, INDIGO)
    rays(c, 300, 260, TEAL, 0.4)
    halo(c, 300, 250, 170, TEAL, 100)
    skyline(c, 570, 21, INK)
    for arm in (
        "M250 430C150 520 60 470 70 410Q80 396 150 408",
        "M350 430C440 520 540 470 510 370",
        "M240 520C170 510 150 570 90 560Q50 550 56 520",
        "M360 520C430 510 450 580 520 556Q550 540 540 516",
    ):
        c.cel(tube(arm, 54, 40, 26, 10), ACID, 11, CYAN, shade=HIDE)
        c.flat("".join(oval(x, y + 3, 4.5) for x, y, _ in list(along(arm, 26))[3:-2]), PINK, 1.6)
    c.cel(
        "M262 372C200 380 186 420 184 452L216 462L190 610H410L384 462L416 452"
        "C414 420 400 380 338 372Z",
        MAGENTA,
        20,
        CYAN,
    )
    c.fill(
        "".join(
            oval(x, y, 6)
            for x, y in (
                (222, 412),
                (206, 438),
                (378, 412),
                (392, 440),
                (222, 520),
                (378, 520),
                (212, 570),
                (388, 570),
            )
        ),
        PINK,
    )
    c.cel(puff(300, 540, 66, 104, 18), WHITE, 0, edge=3.5)
    c.cel(box(248, 448, 104, 170, 26), PAPER, 11, edge=2.5)
    c.flat(oval(300, 492, 14, 12) + oval(300, 498, 30, 8), CYAN, 2.5)
    c.cel("M278 330H322L330 392Q300 416 270 392Z", HIDE, 0)
    for x, y, _ in along("M252 382Q300 452 352 378", 17):
        c.flat(oval(x, y, 8.5), WHITE, 2.5)
    with c.at(300, 250, 1, -7):
        _head(c)
    with c.at(122, 326, 0.96, 4):
        _jar(c)
    with c.at(508, 350, 1, 10):
        c.cord("M34 -38C66 -44 62 -10 28 -12", 6, WHITE)
        c.flat(oval(0, 8, 52, 9), WHITE, 4)
        c.cel("M-38 -48H38Q38 4 0 4Q-38 4 -38 -48Z", WHITE, 9, edge=4)
        c.flat(oval(0, -48, 36, 8), ACID, 3)
        c.line("M-32 -26Q0 -16 32 -26", 5, MAGENTA)
        c.brush("M-10 -62C-34 -90 14 -104 -10 -140M14 -62C0 -84 34 -96 20 -120", 8, ACID)
    return c


def _head(c: Canvas) -> None:
    for stalk, x in (("M-40 -110Q-60 -170 -112 -160", -118), ("M40 -110Q66 -166 116 -150", 122)):
        c.cord(stalk, 7, ACID)
        c.flat(oval(x, -156, 13), LEMON, 4)
    c.cel(puff(0, -44, 122, 86, 13), VIOLET, 18, CYAN)
    c.brush("M-108 -30Q-124 -50 -100 -62M104 -20Q124 -40 102 -56M-40 -104Q-34 -124 -14 -116", 4)
    face = "M-92 -14C-96 -104 96 -104 92 -14C90 50 36 108 0 110C-36 108 -90 50 -92 -14Z"
    c.cel(face, ACID, 17, CYAN, shade=HIDE)
    for x, y, turn in ((-72, -80, -38), (2, -106, 0), (74, -80, 38)):
        with c.at(x, y, 1, turn):
            c.cel(box(-30, -14, 60, 28, 9), PINK, 6, edge=4)
            c.flat(box(-15, -17, 30, 34, 6), LILAC, 2.5)
            c.line("M-5 -14V14M5 -14V14", 2)
    c.flat("M-20 -48Q0 -72 20 -48Q0 -30 -20 -48Z", WHITE, 3)
    c.fill(oval(-5, -49, 8))
    for wide in (1, -1):
        with c.at(0, 0, 1, 0, wide=wide):
            c.flat("M8 4C20 -26 70 -26 116 -44C108 10 84 38 46 36Q12 32 8 4Z", RED, 4)
            c.flat("M20 6C30 -14 68 -14 96 -24C88 10 72 27 48 26Q24 24 20 6Z", INK, 1)
            c.fill(oval(48 - 10 * wide, 0, 9, 7) + oval(66, 12, 3.5), WHITE)
            c.fill(oval(105, -32, 3.4), LEMON)
            c.flat(oval(96, 46, 9), GOLD, 3)
            c.fill(oval(54, 50, 13, 7), PINK)
    c.cord("M-10 2Q0 -6 10 2", 4, RED, 2.5)
    c.line("M-6 40l2 5M6 40l-2 5", 3.5)
    c.flat("M-38 60Q-16 62 -9 56L0 61L9 55Q20 60 40 54Q28 94 0 94Q-26 92 -38 60Z", MAGENTA, 3)
    c.flat("M-28 67Q0 74 30 63Q18 82 0 82Q-18 82 -28 67Z", WHITE, 1.8)
    c.line("M-18 70l6 9l6 -8l6 10l6 -10l6 8l6 -11", 1.8)


def _jar(c: Canvas) -> None:
    glass = "M-40 -66Q-58 -56 -58 -36V50Q-58 72 -36 72H36Q58 72 58 50V-36Q58 -56 40 -66Z"
    c.glow(glass, CYAN, 22)
    c.cel(glass, ICE, 11, shade=CYAN)
    c.cord("M-14 30L-34 8M14 30L34 8M-8 50V64M8 50V64", 8, BLUE, 2.5)
    c.flat(box(-16, 18, 32, 36, 7), BLUE, 2.5)
    c.flat(oval(-37, 3, 7) + oval(37, 3, 7), SKIN, 2.5)
    _startled(c, 0, -8, 1)
    c.brush("M-46 -40L-46 -8M-46 24L-46 56", 6, WHITE)
    c.cel(box(-48, -88, 96, 24, 6), GOLD, 7, edge=4)
    c.line("M-30 -83v14M-12 -83v14M6 -83v14M24 -83v14", 2.5)


def _startled(c: Canvas, x: float, y: float, size: float) -> None:
    with c.at(x, y, size):
        c.flat(oval(0, 0, 25, 24), SKIN, 2.6)
        c.fill(
            "M-27 2L-34 -18L-24 -18L-22 -36L-10 -28L0 -42L8 -28L24 -36L23 -20L34 -16L27 2"
            "L18 -14L8 -9L0 -16L-10 -9L-18 -14Z",
            INDIGO,
        )
        c.flat(oval(-10, 0, 6) + oval(10, 0, 6), WHITE, 1.4)
        c.fill(oval(-10, 0, 2.4) + oval(10, 0, 2.4))
        c.flat(oval(0, 15, 6, 5), WINE, 1.4)


def saucer(c: Canvas) -> None:
    dome = "M-78 -30C-78 -134 78 -134 78 -30Z"
    c.cel(dome, ICE, 14, shade=CYAN)
    c.cord("M-12 -78L-22 -94M14 -78L24 -94", 3, ACID, 2)
    c.cel(
        "M-36 -56C-36 -92 38 -92 38 -56Q34 -30 0 -24Q-32 -30 -36 -56Z", ACID, 7, edge=3, shade=HIDE
    )
    c.fill("M-28 -64Q-8 -62 -5 -48Q-26 -44 -28 -64ZM30 -64Q10 -62 7 -48Q28 -44 30 -64Z")
    c.brush("M-62 -52Q-58 -84 -34 -96", 8, WHITE)
    c.cel(oval(0, 30, 126, 38), DUSK, 0)
    c.cel(
        "M-204 10C-150 -26 -100 -38 -80 -42Q0 -22 80 -42C100 -38 150 -26 204 10"
        "C140 52 -140 52 -204 10Z",
        STEEL,
        16,
        PINK,
    )
    c.cel("M-204 10C-120 30 120 30 204 10C160 62 -160 62 -204 10Z", MAGENTA, 8, edge=4)
    c.brush("M-150 -4Q-110 -22 -84 -26", 8, WHITE)
    c.brush("M-56 -30L-84 20M0 -28L0 24M56 -30L84 20", 3)
    for x, y in ((-140, 30), (-86, 36), (-30, 38), (30, 38), (86, 36), (140, 30)):
        c.flat(oval(x, y, 11, 6), LEMON, 2)
    c.flat(oval(0, 62, 58, 10), LEMON, 3.5)


def beam() -> Canvas:
    """A saucer helps itself to a student, his shoe and a traffic cone."""
    c = Canvas()
    sky(c, NIGHT, DUSK)
    stars(c, 8, 380)
    halftone(c, MAGENTA, lambda _, y: min((y - 330) / 260, 1))
    skyline(c, 545, 33, INK, 1.1)
    pole(c, 540, 300, 0.75, 6)
    cone = "M212 226L318 206L560 600H130Z"
    c.glow(cone, ACID, 26)
    with c.flood():
        c.fill(cone, c.fade(LEMON, GREEN), 0.88)
        c.fill("M240 220L290 212L430 600H230Z", LEMON, 0.5)
    with c.no_flood():
        c.line("M212 226L130 600M318 206L560 600", 4, GREEN)
    c.brush(
        "M200 300Q280 320 366 270M176 410Q300 450 436 376M152 520Q330 580 506 490", 7, WHITE, 0.85
    )
    with c.at(256, 172, 0.98, -11):
        saucer(c)
    with c.at(318, 400, 1.05, 24):
        c.cel(tube("M-14 30Q-60 40 -58 92M16 30Q40 70 78 62", 32, 22), INDIGO, 6, edge=4)
        c.flat("M-70 92H-46V112H-88Q-88 100 -70 92Z", RED)
        c.flat(tube("M84 60L98 44", 17, 15), WHITE)
        c.cel(tube("M-22 -26Q-60 -24 -72 -60M22 -26Q62 -20 78 -46", 24, 17), WHITE, 6, edge=4)
        c.flat(oval(-75, -69, 11) + oval(84, -54, 11), SKIN)
        c.cel("M-28 -38H28L33 36Q0 46 -33 36Z", WHITE, 10, edge=4)
        c.flat(tube("M0 -30Q6 -6 28 4", 6, 16, 9), RED, 2.5)
        _startled(c, 0, -66, 1.45)
    with c.at(214, 402, 0.9, -24):
        c.flat("M-5 -34H5L20 20H28V28H-28V20H-20Z", ORANGE)
        c.fill("M-11 -12H11L15 3H-15Z", WHITE)
    with c.at(410, 514, 1, -20):
        c.flat("M-20 -14H2Q10 0 26 2V12H-20Z", RED)
        c.flat(box(-21, 10, 48, 6, 2), WHITE, 2.5)
    twinkles(c, WHITE, (236, 330, 14), (330, 520, 14), (196, 520, 12))
    return c

"""The tools that ward things off: everyday things with a spirit in them."""

from .canvas import Canvas
from .geometry import box, oval, puff, tube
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
    TEAL,
    WHITE,
    WINE,
    WOOD,
)
from .props import (
    imp,
    impact,
    ofuda,
    rope,
    shide,
    tassel,
    twinkles,
    ward,
)
from .scenery import burst, halo, sky, skyline


def charm() -> Canvas:
    """A brocade amulet with a peach on it. A ghost bounces off its ward."""
    c = Canvas()
    sky(c, NIGHT, WINE)
    burst(c, 310, 300, 230, MAGENTA, 0.6)
    halo(c, 300, 300, 170, ORANGE, 60)
    ward(c, 300, 300, 246, GOLD)
    with c.at(296, 322, 1, -11, wide=-1):
        c.cord("M0 -176C-70 -250 70 -290 26 -216Q16 -196 0 -176", 8, WHITE, 4)
        bag = "M-58 -176H58L112 -112Q124 30 114 176Q0 196 -114 176Q-124 30 -112 -112Z"
        c.cel(bag, MAGENTA, 24, CYAN, 6)
        with c.clip(bag):
            for row in range(5):
                for x in range(-140 + row % 2 * 24, 150, 48):
                    c.flat(oval(x, 148 + row * 15, 25), WINE, 0)
                    c.line(oval(x, 148 + row * 15, 24) + oval(x, 148 + row * 15, 14), 2.6, GOLD)
        c.line("".join(f"M{x} {y}v9" for x in (-101, 101) for y in range(-90, 120, 20)), 3, PINK)
        c.flat(oval(0, 26, 84), GOLD, 4)
        c.cel(oval(0, 26, 73), PAPER, 0, edge=2.5)
        with c.at(0, 28):
            _peach(c)
        c.brush("M-104 -104L-62 -92M104 -104L62 -92M-52 -168L-34 -140M52 -168L34 -140", 4)
        for wide in (1, -1):
            with c.at(0, -118, 1, 0, wide=wide):
                c.cord(
                    "M0 0C30 -52 76 -34 66 -8C60 12 24 8 0 0C26 14 50 40 30 48C12 52 4 24 0 0",
                    8,
                    WHITE,
                    3.5,
                )
        c.cord("M0 -118Q90 -130 150 -84M0 -118Q110 -90 140 -20", 7, WHITE, 3.5)
        c.flat(box(-14, -132, 28, 28, 9), WHITE)
        tassel(c, 142, -16, 1, -18, CYAN)
        c.cel(oval(166, -70, 25), GOLD, 8, edge=4)
        c.line("M143 -74Q166 -66 189 -78M168 -58v12", 3.5)
        c.fill(oval(168, -58, 4.5))
    impact(c, 468, 340, 74, LEMON)
    imp(c, 512, 290, 0.92, 32, dazed=True)
    twinkles(c, WHITE, (420, 150, 24), (120, 460, 22), (540, 430, 14))
    return c


def _peach(c: Canvas) -> None:
    c.cel(
        "M4 -60C20 -42 56 -32 54 8C52 42 20 50 0 42C-22 50 -54 40 -54 6C-54 -30 -14 -38 4 -60Z",
        PINK,
        16,
        edge=3.5,
        shade="#FF6A9A",
    )
    c.brush("M4 -54C-20 -24 -20 14 0 42", 4.5)
    c.brush("M-38 8Q-42 -12 -26 -26", 7, WHITE)
    for wide in (1, -1):
        with c.at(0, 44, 1, 0, wide=wide):
            c.flat("M0 0Q22 -24 58 -4Q28 24 0 0Z", GREEN, 3)
            c.brush("M4 0L44 -3", 3)


def garlic() -> Canvas:
    """A plait of garlic, and a ghost overcome by the fumes."""
    c = Canvas()
    sky(c, NIGHT, INDIGO)
    halo(c, 260, 320, 180, TEAL, 130)
    skyline(c, 580, 5, INK)
    fumes = (
        "M130 470C30 420 130 350 76 290Q50 250 80 210M120 230C90 190 150 160 124 110M430 480"
        "C530 450 440 380 490 330Q510 300 490 270M500 490C580 460 520 410 556 360"
    )
    c.glow(fumes, ACID, 24)
    c.flat(tube(fumes, 2, 34, 20, 1), ACID, 3)
    for x, y, r in ((150, 400, 9), (60, 380, 6), (420, 330, 8), (160, 150, 6), (540, 300, 7)):
        c.flat(oval(x, y, r), ACID, 2.5)
    for x, y, turn in ((130, 500, -70), (410, 508, 50)):
        with c.at(x, y, 1, turn):
            c.cel("M-6 -44C30 -24 36 30 -6 38Q-24 34 -18 10Q-10 -16 -6 -44Z", PAPER, 9, edge=4)
            c.brush("M0 -24Q16 6 0 32", 3.5)
    c.cel(
        tube(
            "M262 130Q230 90 206 80M264 130Q262 90 246 56M268 130Q286 90 300 66M270 130"
            "Q310 110 332 104",
            18,
            16,
            3,
        ),
        GOLD,
        5,
        edge=4,
    )
    rope(c, "M266 122Q262 220 270 340", 1.9, GOLD, WOOD)
    c.cord("M240 134L292 128M240 148L292 142", 7, RED, 3)
    for x, y, size, turn in ((326, 250, 0.8, -32), (196, 276, 0.86, 32), (272, 420, 1.25, -4)):
        with c.at(x, y, size, turn):
            _bulb(c)
    ofuda(c, 368, 392, 0.72, -24, LEMON)
    c.line("M300 310Q340 316 348 350", 4, RED)
    imp(c, 476, 176, 1.15, 24, dazed=True)
    twinkles(c, LEMON, (410, 92, 14), (548, 110, 12))
    return c


def _bulb(c: Canvas) -> None:
    c.cord("M-14 64L-24 84M-4 66L-7 90M6 66L10 88M15 64L27 82", 3, WOOD, 2.5)
    body = (
        "M-11 -104L0 -96L12 -106C10 -56 84 -50 84 14C84 50 58 66 36 64Q20 76 0 70Q-20 76 -36 64"
        "C-58 66 -84 50 -84 14C-84 -50 -10 -56 -11 -104Z"
    )
    c.cel(body, PAPER, 17, PINK)
    c.brush(
        "M-60 40Q-70 10 -52 -14M-24 56Q-34 24 -24 -4M24 56Q34 24 24 -4M60 42Q70 14 58 -6", 7, LILAC
    )
    c.brush("M-6 -70C-20 -30 -76 0 -36 66M7 -70C20 -30 76 0 36 66M0 -50Q-8 10 0 70", 4.6)


def _water(c: Canvas, course: str, *widths: float) -> None:
    stream = tube(course, *widths)
    c.glow(stream, CYAN, 18)
    c.cel(stream, CYAN, 12, ICE, 4.5, BLUE)
    c.brush(course, 7, WHITE)


def holy_water() -> Canvas:
    """A marble-stoppered soda bottle, blessed and shaken."""
    c = Canvas()
    sky(c, NIGHT, DUSK)
    halo(c, 290, 310, 180, MAGENTA, 110)
    burst(c, 290, 310, 250, CYAN, 0.5)
    skyline(c, 590, 19, INK)
    _water(c, "M120 420C60 380 200 300 330 330C430 350 500 400 480 440", 4, 30, 36, 40)
    _water(c, "M344 160C400 40 540 110 520 230C510 290 470 320 430 330", 22, 90, 50, 6)
    for x, y, r in ((376, 122, 30), (426, 104, 22), (352, 152, 20)):
        c.cel(puff(x, y, r * 1.15, r, 7), WHITE, 7, edge=3.5, shade=ICE)
    with c.at(270, 336, 1, 24):
        glass = (
            "M-28 -176H28C28 -140 58 -128 58 -96C58 -74 38 -70 38 -56C38 -42 74 -40 74 0V152"
            "Q74 184 42 184H-42Q-74 184 -74 152V0C-74 -40 -38 -42 -38 -56C-38 -70 -58 -74 -58 -96"
            "C-58 -128 -28 -140 -28 -176Z"
        )
        c.cel(glass, ICE, 15, PINK, 6, CYAN)
        c.cel(
            "M-62 22Q-30 24 0 -2Q30 -26 56 -20L62 4V148Q62 170 40 170H-40Q-62 170 -62 148Z",
            CYAN,
            16,
            edge=0,
            shade=BLUE,
        )
        c.cel(oval(4, -100, 24), MAGENTA, 8, edge=3)
        c.fill(oval(-4, -108, 6), WHITE)
        c.brush("M-44 -94Q-44 -116 -24 -136M-54 36L-54 156", 9, WHITE)
        c.cel(box(-36, -204, 72, 40, 8), BLUE, 9)
        c.flat(oval(0, -203, 30, 7), ICE, 2.5)
        c.line("M-20 -188v14M-4 -188v14M12 -188v14", 3)
        c.cel(box(-34, 44, 72, 104, 4), PAPER, 7, edge=3)
        c.flat("M2 58C10 76 24 86 24 100A22 22 0 0 1 -20 100C-20 86 -6 76 2 58Z", BLUE, 2.5)
        c.brush("M-11 96Q-12 110 0 114", 4.5, WHITE)
        c.line("M-20 136H24", 4, RED)
        c.line(oval(34, 12, 7) + oval(14, 26, 4) + oval(44, -6, 3), 2.5, WHITE)
        shide(c, -52, -48, 1.25, 44)
        rope(c, "M-46 -60Q0 -42 54 -62", 1.05, RED, WHITE)
    _water(c, "M480 440C450 520 200 540 110 470C80 446 96 424 120 420", 40, 70, 40, 4)
    for x, y, r in ((484, 432, 26), (446, 474, 20), (150, 484, 20)):
        c.cel(puff(x, y, r * 1.15, r, 7), WHITE, 7, edge=3.5, shade=ICE)
    for x, y, turn in ((170, 170, -40), (540, 340, 150), (280, 110, -40), (440, 220, 160)):
        with c.at(x, y, 1, turn + 180):
            c.flat("M0 -24Q13 -4 13 5A13 13 0 0 1 -13 5Q-13 -4 0 -24Z", ICE)
    twinkles(c, WHITE, (200, 110, 22), (70, 330, 16), (400, 260, 20))
    return c

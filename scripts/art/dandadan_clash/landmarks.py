"""The cells that do something. The lowest third of each is left clear for its label."""

from collections.abc import Callable

from .canvas import Canvas
from .geometry import box, oval, puff, spiral, star, tube
from .palette import (
    ACID,
    BLUE,
    CYAN,
    GOLD,
    ICE,
    INDIGO,
    INK,
    LEMON,
    MAGENTA,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    WINE,
    WOOD,
    mix,
    shadow,
)
from .props import gem, imp, ofuda, rope, shide, twinkles, wisp
from .scenery import halo


def _built(c: Canvas, data: str, color: str, depth: float = 7) -> None:
    c.cel(data, color, depth, edge=3.4)


def _school(c: Canvas) -> None:
    _built(c, box(-130, -112, 260, 96), PAPER)
    _built(c, box(-136, -120, 272, 11), SLATE, 0)
    _built(c, box(-34, -152, 68, 136), PAPER)
    _built(c, "M-44 -150L0 -182L44 -150Z", RED)
    c.flat(oval(0, -122, 19), WHITE, 2.6)
    c.line("M0 -134V-122L8 -117", 3)
    c.flat(
        "".join(box(x, y, 19, 19) for x in (-118, -92, -66, 47, 73, 99) for y in (-98, -68)),
        CYAN,
        1.8,
    )
    c.flat(box(-19, -70, 38, 54), INDIGO, 2)
    for wide in (1, -1):
        with c.at(0, 0, wide=wide):
            _built(c, puff(136, -62, 26, 28, 8), PINK)
            _built(c, box(76, -34, 78, 38), STEEL)
            c.line("M32 -30V2M43 -30V2M54 -30V2M30 -24H62M30 -4H62", 3.4)
            _built(c, box(62, -50, 24, 56), STEEL)
            c.flat(oval(74, -59, 8), WHITE, 2.6)


def _lantern(c: Canvas, x: float, size: float) -> None:
    with c.at(x, 0, size):
        _built(
            c,
            "M-22 0V-10H-9V-44H9V-10H22V0Z" + box(-20, -52, 40, 9) + box(-15, -78, 30, 26),
            STEEL,
            5,
        )
        c.flat(box(-7, -72, 14, 15), LEMON, 1.8)
        _built(c, "M-29 -76Q-10 -84 0 -102Q10 -84 29 -76Z", SLATE, 5)


def _well(c: Canvas) -> None:
    _lantern(c, -116, 1)
    _lantern(c, 116, 1)
    _built(c, "M-66 -44V-4Q0 20 66 -4V-44Z", STEEL, 12)
    c.line("M-66 -24Q0 0 66 -24M-30 -14V6M26 -14V6M0 -30V-12", 2.4)
    _built(c, oval(0, -44, 66, 16), STEEL, 0)
    c.flat(oval(0, -44, 50, 9), PINK, 2)
    wisp(c, 0, -92, 1.1)
    wisp(c, -76, -138, 0.4, -14, CYAN)
    wisp(c, 78, -134, 0.4, 14, CYAN)


def _shop(c: Canvas) -> None:
    _built(c, box(-104, -110, 208, 114), WOOD, 10)
    c.flat(box(-84, -96, 168, 66), LEMON, 2.5)
    c.flat("M-68 -32V-48L-60 -56V-64H-52V-56L-44 -48V-32Z", CYAN, 2.4)
    c.flat("M-24 -32V-52L-16 -60H-6L2 -52V-32Z", MAGENTA, 2.4)
    c.flat("M22 -32V-58H42Q46 -46 68 -42V-32Z", WHITE, 2.4)
    _built(c, box(-112, -32, 224, 12), PAPER, 0)
    c.line("".join(f"M{x} -18V2" for x in range(-80, 90, 32)), 2.2)
    for x in range(-86, 80, 43):
        c.flat(box(x, -104, 41, 30), INDIGO, 2)
        c.line(spiral(x + 20, -87, 8, 1.4), 2, WHITE)
    _built(c, "M-140 -100Q-112 -116 -100 -152H100Q112 -116 140 -100Z", TEAL)
    c.line("".join(f"M{x} -150L{x * 1.25} -102" for x in range(-80, 81, 20)), 2)
    _built(c, box(-42, -180, 84, 58, 8), PAPER, 5)
    for turn in (-45, 45):
        with c.at(0, -149, 1, turn):
            c.flat(box(-3, -14, 6, 38, 2), WOOD, 2.2)
            c.flat(box(-12, -23, 24, 13, 2), SLATE, 2.2)
    for x in (-128, 128):
        c.line(f"M{x} -100v60", 3)
        _built(c, oval(x, -66, 17, 23), RED, 6)
        c.line(f"M{x - 14} -76h28M{x - 16} -66h32M{x - 14} -56h28", 1.5)


def _hazard(c: Canvas) -> None:
    dark = puff(0, -94, 112, 64, 11)
    c.cel(
        tube("M-90 -110Q-150 -110 -134 -166M90 -110Q150 -116 136 -166", 40, 22, 2) + dark,
        INDIGO,
        9,
        edge=3.4,
    )
    c.flat(
        "M-72 -132L-18 -110C-26 -84 -76 -92 -72 -132ZM72 -132L18 -110C26 -84 76 -92 72 -132Z",
        ACID,
        2.5,
    )
    c.fill(oval(-44, -108, 4, 11) + oval(44, -108, 4, 11))
    c.cord("M-104 -62V4M104 -62V4", 8, STEEL, 3)
    bar = box(-136, -58, 272, 30, 3)
    c.flat(bar, GOLD, 3.4)
    with c.clip(bar):
        c.fill("".join(f"M{x} -28l22 -30h20l-22 30Z" for x in range(-150, 140, 42)))
    c.flat("M0 -84L48 0H-48Z", LEMON, 4.5)
    c.fill(tube("M0 -56L0 -28", 11, 6) + oval(0, -13, 5.5))


def _chest(c: Canvas) -> None:
    _built(c, "M-84 -74L-94 -136Q-92 -166 -60 -168H60Q92 -166 94 -136L84 -74Z", RED)
    c.flat("M-70 -76L-78 -134Q-76 -152 -56 -152H56Q76 -152 78 -134L70 -76Z", WINE, 2)
    c.glow(oval(0, -92, 50, 24), LEMON, 40)
    for x, y in ((-56, -78), (54, -80), (-30, -84), (32, -84)):
        _built(c, oval(x, y, 19), GOLD, 5)
    with c.at(0, -134, 0.62):
        gem(c, [(-44, -22), (44, -22), (76, 18), (0, 104), (-76, 18)], [(-28, 18), (28, 18)], CYAN)
    _built(c, box(-88, -72, 176, 76, 6), RED, 12)
    c.flat(box(-90, -74, 180, 13, 3) + box(-66, -72, 15, 76) + box(51, -72, 15, 76), LEMON, 2.4)
    c.flat(oval(0, -44, 16), LEMON, 2.6)
    c.fill(oval(0, -47, 4.5) + "M0 -48L4 -34H-4Z")
    twinkles(c, WHITE, (-126, -120, 24), (128, -84, 20), (118, -158, 13), (-120, -36, 13))


def _portal(c: Canvas) -> None:
    with c.at(0, -84, 1, 0, wide=1.22):
        c.glow(oval(0, 0, 82), CYAN, 26)
        c.cel(oval(0, 0, 86), INDIGO, 0, edge=3.4)
        for i in range(6):
            with c.at(0, 0, 1, i * 60):
                c.flat(
                    tube("M4 -6C34 -30 70 -6 62 40Q56 70 26 94", 2, 22, 26, 2),
                    CYAN if i % 2 else ICE,
                    1.8,
                )
        c.flat(oval(0, 0, 11), WHITE, 2)
    ofuda(c, -134, -50, 0.42, -24)
    ofuda(c, 134, -44, 0.42, 28)


def torii(c: Canvas) -> None:
    _built(c, "M-74 -140H-56L-60 0H-82ZM74 -140H56L60 0H82Z", RED, 6)
    c.flat(box(-85, -14, 28, 18, 2) + box(57, -14, 28, 18, 2), INDIGO, 2.6)
    _built(c, box(-100, -118, 200, 14) + box(-8, -146, 16, 30), RED, 4)
    _built(c, "M-108 -156Q0 -144 108 -156L103 -138Q0 -130 -103 -138Z", RED, 4)
    c.flat("M-124 -174Q0 -152 124 -174L116 -155Q0 -141 -116 -155Z", INDIGO, 3)
    shide(c, -28, -84, 0.46, 14)
    shide(c, 26, -84, 0.46, 14)
    rope(c, "M-58 -98Q0 -70 62 -100", 0.7, GOLD, LEMON)


def _shrine(c: Canvas) -> None:
    for x in (-122, 122):
        _built(c, puff(x, -84, 34, 52, 9), TEAL, 10)
    _built(c, "M-26 -40H26L50 8H-50Z", PAPER, 0)
    c.line("M-32 -27H32M-40 -11H40", 2.4)
    torii(c)
    _lantern(c, -124, 0.74)
    _lantern(c, 124, 0.74)


def _ruin(c: Canvas) -> None:
    c.cord("M-70 -160l-4 -18M-56 -160l3 -16M60 -110l6 -22M76 -106l10 -16", 2, STEEL, 1.6)
    _built(
        c, "M-100 4V-162H-24L-12 -142L10 -150L24 -118L48 -124L60 -104L100 -108V4Z", "#8C86B4", 14
    )
    windows = [(x, y) for x in (-84, -42, 0, 46) for y in (-144, -98, -52) if y > -144 or x < 0]
    c.flat("".join(box(x, y, 28, 30) for x, y in windows), INK, 1.5)
    c.flat(box(-42, -98, 28, 30) + box(46, -52, 28, 30), ACID, 1.5)
    c.fill(oval(-33, -85, 2.6, 5) + oval(-23, -85, 2.6, 5))
    c.fill("M3 -88l10 4l-8 3ZM25 -88l-10 4l8 3Z", MAGENTA)
    c.cord("M-88 -48L-52 -28M-88 -28L-52 -46M42 -90L78 -78M-88 -132L-52 -126", 6, WOOD, 2)
    c.line("M36 -120L32 -104L40 -92L34 -70M-6 4L-10 -12L-2 -20", 2.4)
    _built(c, "M-146 4L-134 -20L-112 -26L-92 4ZM84 4L100 -22L126 -16L144 4Z", SLATE)
    imp(c, 122, -138, 0.46, 14)


def _beach(c: Canvas) -> None:
    c.flat("M-92 -170A26 26 0 1 0 -66 -134A22 22 0 0 1 -92 -170Z", LEMON, 2.6)
    sea = "M-176 -84" + "q22 18 44 0" * 8 + "V-10H-176Z"
    _built(c, sea, BLUE, 0)
    c.line("M-130 -54q14 10 28 0q14 10 28 0M96 -60q14 10 28 0q14 10 28 0", 3.4, WHITE)
    c.cord("M-176 -22Q-90 -46 0 -34T176 -30", 9, WHITE, 2)
    _built(c, "M-176 -16Q-90 -40 0 -28T176 -24V160H-176Z", LEMON, 0)
    with c.at(30, -4, 1, 12):
        c.cord("M0 0V-166", 5, WHITE, 2.6)
        _built(
            c,
            "M-90 -104C-76 -176 76 -176 90 -104Q60 -116 32 -102Q0 -116 -32 -102Q-60 -116 -90 -104Z",
            MAGENTA,
        )
        c.flat("M0 -158Q30 -144 32 -102Q0 -116 -32 -102Q-30 -144 0 -158Z", WHITE, 2)
    c.cord(oval(-76, -12, 24, 11), 11, WHITE, 2.6)
    c.line("M-100 -13v2M-52 -13v2M-78 -1h4M-78 -23h4", 11, RED)
    c.flat(star(108, -6, 15, 7, 5, 10), ORANGE, 2.2)


LANDMARKS: dict[str, tuple[str, Callable[[Canvas], None]]] = {
    "start": ("#FFE45C", _school),
    "energy": ("#A672FF", _well),
    "shop": ("#FF9440", _shop),
    "hazard": ("#F2484F", _hazard),
    "treasure": ("#E9B021", _chest),
    "portal": ("#4A90FF", _portal),
    "shrine": ("#45C26B", _shrine),
    "ruin": ("#3A3354", _ruin),
    "beach": ("#3FD6D6", _beach),
}


def landmark(terrain: str) -> Canvas:
    c, (color, draw) = Canvas(360, 360), LANDMARKS[terrain]
    lot = box(7, 7, 346, 346, 34)
    with c.no_flood():
        c.fill(lot, WHITE)
    with c.clip(lot):
        with c.flood():
            c.fill(lot, color)
        halo(c, 180, 124, 84, mix(color, WHITE, 0.3), 70)
        with c.flood():
            c.fill(box(0, 196, 360, 164), mix(color, shadow(color), 0.5))
        with c.at(180, 208):
            draw(c)
    with c.flood():
        c.line(lot, 6)
    with c.no_flood():
        c.line(box(10, 10, 340, 340, 31), 9, color)
        c.line(box(5, 5, 350, 350, 35), 2.5)
    return c

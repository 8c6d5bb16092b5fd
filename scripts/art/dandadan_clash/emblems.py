"""Icons and tokens, each 120 square and bold enough to read at 4 mm."""

from .canvas import Canvas
from .geometry import box, oval, polar, polygon, spiral, star, tube
from .palette import (
    ACID,
    BLUE,
    CYAN,
    GOLD,
    ICE,
    LILAC,
    MAGENTA,
    ORANGE,
    PAPER,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WHITE,
)
from .props import FLAME, ofuda, rope


def _icon() -> Canvas:
    return Canvas(120, 120)


def cost() -> Canvas:
    c = _icon()
    with c.at(60, 72, 0.86, wide=1.12):
        c.flat(FLAME, VIOLET, 6)
        with c.flood():
            with c.at(0, 14, 0.6):
                c.fill(FLAME, PINK)
            c.fill(oval(0, 24, 14), WHITE)
    return c


def threat() -> Canvas:
    c = _icon()
    c.flat(star(60, 60, 55, 41, 10), RED, 4)
    c.flat(tube("M44 34Q42 60 32 80M66 28Q64 64 50 92M86 38Q84 64 72 86", 3, 19, 2), WHITE, 1.5)
    return c


def reward() -> Canvas:
    c = _icon()
    c.flat(star(60, 64, 56, 30, 5), GOLD, 5)
    c.fill(
        "".join(
            polygon([(60, 64), polar(60, 64, 56, a), polar(60, 64, 30, a + 36)])
            for a in range(-90, 270, 72)
        ),
        ORANGE,
        0.7,
    )
    return c


def counter() -> Canvas:
    c = _icon()
    c.flat("M60 8Q82 22 106 22Q110 88 60 113Q10 88 14 22Q38 22 60 8Z", CYAN, 5)
    c.fill("M60 8Q82 22 106 22Q110 88 60 113Z", BLUE, 0.55)
    c.cord("M39 58L55 75L83 41", 11, WHITE, 3)
    return c


def yokai() -> Canvas:
    c = _icon()
    c.flat("M26 48Q10 28 18 7Q28 26 48 30ZM94 48Q110 28 102 7Q92 26 72 30Z", PAPER, 4.5)
    c.flat("M16 62C14 14 106 14 104 62C106 96 84 113 60 113C36 113 14 96 16 62Z", MAGENTA, 5)
    c.flat("M28 50L53 62C46 76 26 70 28 50ZM92 50L67 62C74 76 94 70 92 50Z", WHITE, 3)
    c.fill("M34 86Q60 94 86 86Q78 104 60 104Q42 104 34 86Z" + oval(43, 63, 4) + oval(77, 63, 4))
    c.flat("M40 94L42 78L51 96ZM80 94L78 78L69 96Z", WHITE, 1.5)
    return c


def alien() -> Canvas:
    c = _icon()
    c.flat("M12 50C12 -6 108 -6 108 50C108 80 76 113 60 113C44 113 12 80 12 50Z", ACID, 5)
    c.fill("M22 48Q52 48 55 78Q22 78 22 48ZM98 48Q68 48 65 78Q98 78 98 48Z")
    c.fill(oval(35, 58, 4) + oval(85, 58, 4), WHITE)
    c.line("M53 95H67", 4)
    return c


def curse() -> Canvas:
    c = _icon()
    web = "M{:.0f} {:.0f}".format(*polar(60, 60, 54, -90))
    for angle in range(-90, 270, 60):
        web += "Q{:.0f} {:.0f} {:.0f} {:.0f}".format(
            *polar(60, 60, 38, angle + 30), *polar(60, 60, 54, angle + 60)
        )
    c.flat(web + "Z", LILAC, 5)
    c.line("".join(polygon([(60, 60), polar(60, 60, 54, a)]) for a in range(-90, 270, 60)), 4)
    with c.at(28.8, 28.8, 0.52):
        c.line(web, 8)
    return c


def seal() -> Canvas:
    c = _icon()
    rope(c, "M60 12C124 12 124 108 60 108C-4 108 -4 12 60 12", 0.62, RED, WHITE)
    ofuda(c, 60, 60, 0.72, 10)
    return c


def skip() -> Canvas:
    c = _icon()
    c.flat("M32 16H88Q88 46 66 60Q88 74 88 104H32Q32 74 54 60Q32 46 32 16Z", ICE, 4.5)
    c.fill(
        "M42 36H78Q72 50 60 57Q48 50 42 36ZM37 102Q44 86 60 80Q76 86 83 102Z"
        + box(58.5, 54, 3, 30),
        MAGENTA,
    )
    c.flat(box(23, 8, 74, 11, 4) + box(23, 101, 74, 11, 4), GOLD, 4)
    return c


def slow() -> Canvas:
    c = _icon()
    c.cord("M94 52L88 28M103 52L109 30", 3, ACID, 3)
    c.flat("M6 98Q30 84 78 80L86 56Q98 42 110 56Q116 102 84 102H10Z", ACID, 4)
    c.flat(oval(87, 25, 6) + oval(109, 27, 6), WHITE, 3)
    c.fill(oval(88, 26, 3) + oval(110, 28, 3))
    c.flat(oval(48, 58, 35), VIOLET, 4.5)
    c.line(spiral(48, 58, 33, 2.2, 20), 4.5)
    c.line("M97 72q6 -4 11 0", 3)
    return c


def first() -> Canvas:
    """A school handbell."""
    c = _icon()
    with c.at(60, 60, 1, 20):
        c.flat(tube("M0 -46L0 -16", 17, 9), RED, 4)
        c.flat(oval(6, 43, 9), STEEL, 4)
        c.flat("M-38 36Q-26 22 -25 2C-24 -26 24 -26 25 2Q26 22 38 36Q0 44 -38 36Z", GOLD, 4.5)
        c.brush("M-18 24Q-16 0 -8 -10", 6, WHITE)
        c.line("M-30 27Q0 34 30 27", 3)
        c.cord("M-42 -14Q-50 0 -47 14M42 -14Q50 0 47 14", 3.5, WHITE, 2.6)
    return c


def score() -> Canvas:
    c = _icon()
    c.flat(star(60, 64, 55, 30, 5), WHITE, 5)
    c.fill(star(60, 64, 34, 18, 5), "currentColor")
    return c

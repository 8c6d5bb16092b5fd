"""The granny on her shopping trolley."""

from .canvas import Canvas
from .geometry import box, oval, puff, spiral, star, tube
from .palette import (
    ACID,
    CYAN,
    GOLD,
    ICE,
    INDIGO,
    INK,
    LEMON,
    LILAC,
    MAGENTA,
    NIGHT,
    ORANGE,
    PINK,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
)
from .props import FLAME, wisp
from .scenery import halo, sky, skyline, streaks

GHOUL = "#E6DDF5"


def granny() -> Canvas:
    """She rides her rocket-driven shopping trolley and has just snatched two flames."""
    c = Canvas()
    sky(c, NIGHT, WINE)
    halo(c, 370, 250, 170, MAGENTA, 130)
    skyline(c, 540, 4)
    streaks(c, PINK, -10, 2, 0.55)
    with c.at(30, 72, 0.92, -7):
        rider(c)
    return c


def rider(c: Canvas) -> None:
    _trolley(c)
    c.cel(
        "M300 262C240 214 200 262 150 236C110 216 80 226 36 250L74 258L52 288"
        "C110 254 140 296 196 292C240 288 260 280 300 296Z",
        GOLD,
        12,
    )
    c.cel(tube("M236 384Q180 420 150 380L112 372", 40, 22, 17), GHOUL, 7)
    with c.at(100, 374, 1, 8):
        c.flat("M-6 -26H4V40H-6ZM-6 -14H-24V-5H-6ZM-6 18H-24V27H-6Z", WOOD, 4)
        c.cel("M5 -16Q28 -18 26 4Q22 16 20 36Q10 44 5 36Z", WHITE, 5, edge=4)
    c.cel(tube("M214 240Q180 200 168 160", 20, 15), GHOUL, 6)
    c.cel("M290 268Q240 236 212 208L176 240Q180 300 250 316Z", TEAL, 12)
    kimono = "M310 262C240 250 196 310 190 396Q260 440 366 404C376 350 372 290 310 262Z"
    c.cel(kimono, TEAL, 20, CYAN)
    for x, y in ((236, 312), (214, 392), (270, 404), (206, 258)):
        c.fill(star(x, y, 12, 6, 5), ICE)
    c.cel("M198 338Q270 366 366 338L368 370Q270 398 192 368Z", MAGENTA, 8, edge=4)
    c.cel(tube("M360 340Q410 356 452 332", 22, 16), GHOUL, 6)
    c.cel("M296 292Q340 292 388 322L378 384Q320 392 292 336", TEAL, 12, CYAN)
    c.fill(star(340, 346, 13, 6, 5), ICE)
    c.cel(box(440, 312, 40, 36, 14), GHOUL, 6, edge=4)
    c.brush("M456 314L458 334M468 314L470 334", 3.5)
    wisp(c, 112, 128, 0.72, -52)
    wisp(c, 176, 96, 0.72, -28)
    c.cel(
        tube(
            "M164 160Q138 166 134 148M164 156Q146 146 150 130M170 156Q174 140 168 128M174 164"
            "Q194 152 192 136",
            14,
            8,
        )
        + oval(168, 160, 15),
        GHOUL,
        0,
        edge=4,
    )
    with c.at(368, 204, 1.08, 8):
        _granny_head(c)


def _trolley(c: Canvas) -> None:
    for x, y, r in ((40, 500, 40), (110, 516, 28)):
        c.cel(puff(x, y, r * 1.3, r * 0.7, 7), LILAC, 9, edge=4)
    for size, color in ((1.25, ORANGE), (0.8, LEMON)):
        with c.at(196 - 46 * size, 452, size * 1.25, -90, wide=0.6):
            c.flat(FLAME, color, 4 if color == ORANGE else 0)
    c.cel("M176 424L226 432V472L176 480Z", STEEL, 8)
    c.cord("M420 470L464 330", 10, STEEL, 4.5)
    c.cord("M440 420L510 352", 13, WHITE)
    c.flat(tube("M504 358L548 300M506 356L562 330", 14, 4), ACID)
    bag = box(214, 404, 236, 82, 20)
    c.cel(bag, RED, 14, PINK)
    with c.clip(bag):
        c.line("M250 400v90M304 400v90M358 400v90M412 400v90M210 434h250M210 464h250", 9, INK, 0.25)
        c.line("M277 400v90M331 400v90M385 400v90M210 449h250", 2, GOLD)
    for x in (256, 412):
        c.flat(oval(x, 496, 33), INDIGO, 5)
        c.flat(oval(x, 496, 19), GOLD, 2)
        c.line(spiral(x, 496, 16, 1.6), 3)


def _granny_head(c: Canvas) -> None:
    c.cord("M-128 -50L-40 -128M-132 -100L-28 -84", 5, GOLD)
    c.cel(oval(-74, -80, 38), LILAC, 11, CYAN)
    c.brush("M-98 -76Q-92 -108 -62 -106M-84 -64Q-82 -94 -52 -94", 3.5)
    c.flat(oval(-128, -50, 9) + oval(-132, -100, 8), RED)
    c.cel("M-70 44L-112 30L-92 18L-124 -4L-90 -10C-90 -104 70 -112 78 -26L40 20Z", LILAC, 12, CYAN)
    c.brush("M-76 -24Q-56 -76 0 -76M-50 -40Q-20 -72 34 -68M-96 6L-70 4", 3.5)
    c.cel(
        "M-58 -14C-40 -62 56 -68 74 -24C82 0 90 20 80 44C76 62 84 78 72 92"
        "C50 112 -10 98 -42 68C-60 50 -66 20 -58 -14Z",
        GHOUL,
        13,
        CYAN,
    )
    c.cel(oval(-64, 20, 14, 19), GHOUL, 5, edge=4)
    c.brush("M-68 10Q-58 18 -64 30M-16 -44Q14 -54 44 -46", 3.5)
    c.flat(oval(-66, 44, 6), GOLD, 2.5)
    mouth = "M-34 30Q20 58 72 36C68 70 52 86 28 84C-2 82 -26 60 -34 30Z"
    c.flat(mouth, WINE, 4)
    with c.clip(mouth):
        c.fill(oval(20, 86, 26, 16), MAGENTA)
        c.flat(box(-14, 30, 17, 25, 3) + box(42, 30, 16, 28, 3) + box(40, 71, 13, 20, 3), WHITE, 2)
        c.flat(box(8, 34, 18, 27, 3), GOLD, 2)
    c.brush("M-44 40Q-42 24 -28 20M-34 58Q-24 78 -6 86M38 95Q52 98 62 92", 4)
    c.cord("M-86 -14L-30 -12", 11, WOOD)
    for x, y, r in ((62, -14, 25), (-2, -10, 30)):
        c.flat(oval(x, y, r), ORANGE, 4)
        c.flat(oval(x, y, r - 8), ICE, 2)
        c.fill(oval(x + 7, y + 3, 8.5))
        c.fill(oval(x + 4, y, 3), WHITE)
    c.flat("M-26 -20Q-10 -42 14 -26L21 -8ZM44 -12L52 -28Q68 -36 79 -24Z", VIOLET, 2)
    c.flat(tube("M-38 -50Q-4 -52 26 -28M94 -52Q64 -50 42 -30", 3, 20, 8), WHITE, 3)
    c.cel("M30 2C52 0 88 12 98 36C80 30 60 38 42 32Q26 32 26 20", GHOUL, 7, edge=3.5)
    c.fill(oval(66, 16, 3.5), WINE)

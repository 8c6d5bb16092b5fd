"""The yokai and the curse."""

from .canvas import Canvas
from .geometry import along, box, oval, polar, polygon, puff, spiral, star, tube
from .palette import (
    ACID,
    CYAN,
    DUSK,
    GOLD,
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
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    mix,
)
from .props import FLAME, cat, chain, ofuda, wisp
from .scenery import burst, halo, pole, sky, skyline, stars, streaks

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


def bound_spirit() -> Canvas:
    """A ghost chained to the stop, still waiting for the last bus."""
    c = Canvas()
    sky(c, NIGHT, TEAL)
    stars(c, 3, 300)
    halo(c, 280, 260, 165, DUSK, 110)
    skyline(c, 490, 9, INDIGO)
    with c.flood():
        c.fill("M0 496L600 476V600H0Z", NIGHT)
    with c.at(612, 14, 0.97, wide=-1):
        _haunting(c)
    return c


def _haunting(c: Canvas) -> None:
    c.neon(
        "M250 520L196 540L170 532L120 566M400 520L450 542L490 534L540 560M330 534L346 560L326 596",
        CYAN,
        4,
    )
    c.flat(oval(322, 512, 100, 24), SLATE, 5)
    c.flat(oval(322, 512, 82, 15), CYAN, 2)
    with c.at(104, 520, 1, -5):
        c.cord("M0 -20V-300", 11, STEEL, 4.5)
        c.cel("M-32 -40H32L44 8H-44Z", STEEL, 13)
        c.cel(oval(0, -310, 50), MAGENTA, 9)
        c.flat(box(-27, -332, 54, 38, 7), PAPER, 2.5)
        c.fill(
            box(-21, -325, 12, 13)
            + box(-6, -325, 12, 13)
            + box(9, -325, 12, 13)
            + oval(-14, -292, 7)
            + oval(14, -292, 7)
        )
        c.cel(box(-30, -240, 60, 70, 3), PAPER, 7, edge=4)
        c.line("M-19 -224h38M-19 -210h24M-19 -196h32M-19 -183h16", 3.5, SLATE)
    body = (
        "M290 250C232 300 244 380 300 420C340 450 330 484 286 512H352C420 470 420 430 412 396"
        "C470 340 450 270 410 246Z"
    )
    c.glow(body, CYAN, 30)
    c.cel(body, ICE, 26, PINK, shade="#7FB8E8")
    c.brush("M306 290L366 350M396 286L336 366M340 432Q372 456 346 494", 5)
    for x, y, wide, turn in ((282, 280, 1, 14), (416, 272, -1, -22)):
        with c.at(x, y, 1, turn, wide=wide):
            c.cel(
                "M6 -8Q-40 -2 -74 -22L-84 60L-64 50L-54 84L-34 64L-16 84Q10 50 12 30",
                ICE,
                12,
                shade="#7FB8E8",
            )
            c.cel(
                tube(
                    "M-84 -20Q-124 -26 -128 14M-86 -14Q-110 -10 -108 28M-80 -12Q-92 0 -89 26",
                    15,
                    12,
                    6,
                )
                + oval(-82, -16, 16, 13),
                PAPER,
                0,
                edge=4,
            )
    chain(c, "M92 400Q190 410 262 352Q340 390 444 330")
    chain(c, "M418 392Q350 430 292 410Q220 500 96 440")
    c.cel(box(344, 396, 46, 42, 7), GOLD, 8, edge=4)
    c.fill(oval(366, 412, 6) + "M366 410L371 429H361Z")
    with c.at(350, 190, 1.05, 10):
        _skull(c)
    wisp(c, 552, 350, 0.5, 12, CYAN)
    wisp(c, 204, 140, 0.42, -12, CYAN)
    wisp(c, 496, 450, 0.4, 8, CYAN)


def _skull(c: Canvas) -> None:
    c.cel(
        "M-84 -10C-90 -110 90 -116 92 -20C96 10 120 20 146 6C136 40 116 44 100 40L118 66"
        "L60 60L-70 60L-108 70Q-84 40 -84 -10Z",
        INDIGO,
        12,
        MAGENTA,
    )
    c.cel("M-40 50Q-44 104 0 106Q42 104 40 50Z", PAPER, 9)
    c.flat("M-28 56Q-30 88 0 88Q28 88 28 56Z", WINE, 2.5)
    c.flat(box(-16, 79, 12, 11, 2) + box(3, 79, 12, 11, 2), WHITE, 2)
    c.cel(
        "M-72 -4C-76 -92 76 -92 72 -4C76 30 60 42 44 44L40 62Q0 72 -40 62L-44 44"
        "C-60 42 -76 30 -72 -4Z",
        PAPER,
        14,
        CYAN,
    )
    c.brush("M-22 48L-21 68M0 50L0 70M22 48L21 68M56 -44L44 -32L52 -24", 4)
    c.fill(
        "M-60 2Q-44 -8 -16 -24C0 20 -20 32 -38 30Q-60 26 -60 2ZM60 2Q44 -8 16 -24"
        "C0 20 20 32 38 30Q60 26 60 2ZM0 22L10 42L0 38L-10 42Z"
    )
    for x in (-32, 34):
        c.fill(oval(x, 10, 11), CYAN)
        c.fill(oval(x - 2, 8, 5), WHITE)
    c.cord("M-72 -36Q0 -62 72 -36", 7, WHITE)
    c.cel("M-34 -48L0 -110L34 -48Z", WHITE, 8, edge=4)
    c.line(spiral(0, -68, 11, 1.8), 3, RED)


def curse() -> Canvas:
    """A spider of spilt ink that has reeled in somebody's card."""
    c = Canvas()
    sky(c, NIGHT, DUSK)
    halo(c, 300, 260, 190, VIOLET, 120)
    spokes = [i * 33 + i % 3 * 4 for i in range(11)]
    web = "".join(polygon([(300, 250), polar(300, 250, 480, a)]) for a in spokes)
    for radius in (130, 190, 255, 325, 400):
        for a, b in zip(spokes, [*spokes[1:], 360], strict=True):
            start, middle, end = (
                polar(300, 250, r, t)
                for r, t in ((radius, a), (radius * 0.86, (a + b) / 2), (radius, b))
            )
            web += "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*start, *middle, *end)
    c.line(web, 2.6, LILAC)
    for spot in ((70, 440, 0.72, 16), (548, 210, 0.6, -16), (190, 510, 0.55, -20)):
        ofuda(c, *spot)
    legs = (
        "M240 260Q170 110 130 130Q96 160 84 230M230 290Q130 220 96 262Q70 300 60 344M236 320"
        "Q160 310 142 350Q134 400 156 446M350 250Q420 100 452 130Q480 170 486 226M362 280"
        "Q470 220 506 262Q530 290 540 340"
    )
    for leg in legs.split("M")[1:]:
        c.cel(tube("M" + leg, 26, 30, 22, 3), INDIGO, 9, CYAN)
        for x, y, heading in list(along("M" + leg, 26))[4:6]:
            with c.at(x, y, 1, heading):
                c.line("M0 -8V8", 7, MAGENTA)
    c.cel(oval(304, 186, 98, 100), INDIGO, 22, CYAN)
    c.neon(spiral(304, 166, 58, 2.4, 40), MAGENTA, 9)
    with c.at(400, 456, 1, 14):
        c.cel(box(-48, -66, 96, 132, 9), PAPER, 8)
        c.fill(box(-38, -56, 76, 112, 4), DUSK)
        wisp(c, 0, 8, 0.62)
        c.cord("M-52 -44L52 -22M-52 -20L52 -42M-52 50L52 26", 4, MAGENTA, 2)
    for leg in (
        "M356 316Q470 300 490 350Q494 390 466 424",
        "M330 350Q310 430 374 446",
        "M262 350Q214 400 250 450",
    ):
        c.cel(tube(leg, 26, 30, 20, 4), INDIGO, 9, CYAN)
    with c.at(296, 298, 1.05, -8):
        c.cel(star(0, 0, 104, 88, 17), INDIGO, 16, CYAN)
        c.flat("M-66 22Q0 48 68 18Q52 78 0 78Q-50 76 -66 22Z", WHITE, 4)
        c.line("M-56 32L-42 56L-29 38L-14 68L0 41L15 68L29 37L44 54L57 28", 3.5)
        for wide in (1, -1):
            with c.at(-36 * wide, -8, 1, 0, wide=wide):
                c.flat("M-32 -22L26 0C22 34 -38 34 -32 -22Z", ACID, 4)
                c.fill(oval(8 * wide - 2, 5, 6, 13))
                c.flat(oval(-12, -42, 10) + oval(16, -34, 8), ACID, 3)
                c.fill(oval(3 * wide - 12, -40, 4) + oval(2 * wide + 16, -32, 3.5))
    return c


def evil_eye() -> Canvas:
    """An eye as big as a cloud, whose stare pins a cat to its roof."""
    c = Canvas()
    sky(c, NIGHT, MAGENTA)
    burst(c, 300, 250, 200, INK, 0.55)
    skyline(c, 530, 12, INK, 0.9)
    pole(c, 548, 350, 0.6, 5)
    with c.flood():
        c.fill("M262 360H334L366 516H184Z", c.fade(LEMON, ORANGE), 0.9)
    with c.at(300, 258, 0.96, -7):
        eye(c)
    c.cel("M130 600L186 514H364L420 600Z", DUSK, 0, edge=4)
    c.line("".join(f"M{x} 520L{x * 1.6 - 165} 600" for x in range(200, 360, 21)), 3)
    c.cord("M176 504L186 514H364L374 504", 8, SLATE)
    cat(c, 274, 508, 1.15)
    c.line("M240 444l-14 -10M236 464h-16M308 444l14 -10", 4, LEMON)
    return c


def eye(c: Canvas) -> None:
    lashes = (
        "M-170 -30C-240 -40 -220 -110 -268 -120M-110 -80C-170 -110 -130 -160 -176 -186M-36 -100"
        "C-70 -150 -20 -160 -50 -208M44 -100C80 -140 30 -170 76 -204M116 -76"
        "C180 -100 140 -160 192 -176M172 -28C240 -30 220 -100 270 -106M-140 60"
        "C-200 90 -170 140 -220 160M-70 100C-100 140 -70 160 -104 196M80 96"
        "C116 130 84 160 120 190M146 56C210 76 180 130 232 146"
    )
    mass = tube(lashes, 64, 30, 2) + "M-246 14C-150 -170 140 -180 246 4C150 170 -140 180 -246 14Z"
    c.glow(mass, MAGENTA, 22)
    c.cel(mass, DUSK, 14, CYAN)
    white = "M-204 14C-110 -104 100 -124 204 2C120 132 -110 138 -204 14Z"
    c.cel(white, PAPER, 0, edge=7)
    with c.clip(white):
        c.line(
            "M-200 14L-160 22L-140 8L-112 16M-160 22L-136 46L-112 48M200 4L160 16L140 2L116 8"
            "M160 16L140 44L116 50",
            3,
            RED,
        )
        c.cel(oval(0, 18, 88), GOLD, 0, edge=6)
        c.fill(star(0, 18, 80, 52, 22), ORANGE)
        c.line(oval(0, 18, 56) + oval(0, 18, 38), 6, RED)
        c.flat("M0 -52Q40 18 0 88Q-40 18 0 -52Z", INK, 2)
        c.fill("M-210 14C-100 -44 100 -50 210 2V-130H-210Z", mix(VIOLET, WINE, 0.4), 0.35)
        c.fill(oval(-40, 0, 17, 13) + oval(42, 56, 7), WHITE)
    c.cel("M-208 14C-120 -116 110 -136 208 2C110 -60 -90 -62 -208 14Z", VIOLET, 0)
    c.brush("M-226 26C-90 -64 110 -62 226 8", 15)
    c.brush("M-120 -52Q-10 -104 110 -62", 6, LILAC)
    c.brush("M-130 104Q0 150 130 96", 5)

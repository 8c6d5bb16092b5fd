"""The yokai that stay put, and the curse."""

from .canvas import Canvas
from .geometry import along, box, oval, polar, polygon, spiral, star, tube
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
    mix,
)
from .props import cat, chain, ofuda, wisp
from .scenery import burst, halo, pole, sky, skyline, stars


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

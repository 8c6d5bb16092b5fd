"""The five treasures."""

from .canvas import Canvas
from .geometry import along, box, oval, polygon, puff, spiral, tube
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
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
)
from .props import (
    bolt,
    chain,
    gem,
    imp,
    ofuda,
    seer,
    sigil,
    tassel,
    turbine,
    twinkles,
    ward,
)
from .scenery import burst, halo, rays, sky, skyline

AMBER = "#F08A1C"


def _radiance(c: Canvas, color: str, low: str) -> None:
    sky(c, NIGHT, low)
    rays(c, 300, 290, color, 0.28, 16)
    halo(c, 300, 290, 175, color, 100)


def _cloud(c: Canvas, x: float, y: float, size: float, wide: float) -> None:
    with c.at(x, y, size, wide=wide):
        c.cel(
            "M-110 26Q-70 20 -58 4C-70 -26 -30 -44 -14 -24C-6 -60 50 -54 48 -18"
            "C86 -24 92 28 52 30Q-20 40 -110 26Z",
            LILAC,
            9,
            edge=4,
        )
        c.line(spiral(16, -12, 22, 1.6, 90) + spiral(-36, -2, 14, 1.3, 150), 3)


def golden_ball() -> Canvas:
    """A mirror-bright orb, enshrined on a silk cushion."""
    c = Canvas()
    _radiance(c, MAGENTA, WINE)
    burst(c, 300, 270, 200, LEMON, 0.8)
    c.cel("M170 480H430L450 560Q400 560 390 526H210Q200 560 150 560Z", INDIGO, 10, CYAN)
    c.cel(
        "M118 412Q210 376 300 384Q390 376 482 412Q470 440 490 470Q300 530 110 470Q130 440 118 412Z",
        RED,
        20,
        PINK,
    )
    c.brush("M122 440Q300 492 478 440", 7, GOLD)
    c.brush("M190 412L156 420M410 412L446 420", 5)
    tassel(c, 112, 452, 0.95, 14, GOLD)
    tassel(c, 488, 452, 0.95, -14, GOLD)
    ball = oval(300, 272, 156)
    c.glow(ball, GOLD, 40)
    c.cel(ball, GOLD, 0, edge=6)
    with c.clip(ball):
        with c.flood():
            c.fill(ball, LEMON)
            c.fill(oval(292, 262, 154), "#C85A1E")
            c.fill(oval(278, 244, 148), AMBER)
            c.fill(oval(266, 222, 132), GOLD)
            c.fill(oval(250, 204, 82), LEMON)
        c.brush("M176 250Q180 170 262 142", 17, WHITE)
        c.fill(oval(244, 200, 24, 20), WHITE)
        c.brush("M270 412Q380 410 428 316", 8, PINK)
        c.line("M140 276Q290 380 460 250M144 322Q300 426 460 298", 4, "#8A3A14")
        for x, y, heading in along("M164 312Q300 394 456 276", 40):
            c.line(spiral(x, y, 15, 1.7, heading), 3.4, "#8A3A14")
    _cloud(c, 120, 372, 0.85, 1)
    _cloud(c, 490, 236, 0.8, -1)
    twinkles(c, WHITE, (400, 150, 46), (160, 130, 22), (500, 340, 22))
    return c


def crystal() -> Canvas:
    """Crystals burst through a zebra crossing."""
    c = Canvas()
    _radiance(c, BLUE, DUSK)
    skyline(c, 450, 27)
    with c.flood():
        c.fill(
            "".join(
                polygon([(x, 476), (x + 44, 476), (x * 1.5 - 84, 600), (x * 1.5 - 150, 600)])
                for x in range(20, 600, 86)
            ),
            SLATE,
        )
    c.glow("M300 110L450 300L380 480H220L140 290Z", CYAN, 44)
    c.flat(puff(300, 484, 176, 34, 12), INK)
    for x, turn, length, half, color in (
        (250, -52, 190, 32, VIOLET),
        (350, 54, 180, 32, VIOLET),
        (268, -25, 290, 44, CYAN),
        (336, 28, 270, 44, CYAN),
        (298, 3, 410, 66, CYAN),
        (250, -30, 116, 26, PINK),
        (350, 22, 136, 28, PINK),
    ):
        with c.at(x, 494, 1, turn):
            shoulder = half * 1.4 - length
            gem(
                c,
                [
                    (-half * 0.6, 0),
                    (half * 0.6, 0),
                    (half, shoulder),
                    (0, -length),
                    (-half, shoulder),
                ],
                [(-half * 0.4, shoulder + 14), (half * 0.45, shoulder + 14)],
                color,
            )
            c.brush(
                f"M{-half * 0.15} {shoulder + 30}L{-half * 0.15} {shoulder * 0.4}", half / 7, WHITE
            )
    for x, y, size, turn in (
        (170, 494, 1.1, 14),
        (430, 492, 1.1, -16),
        (246, 512, 1, 4),
        (346, 514, 1.15, -4),
        (92, 330, 0.4, 50),
        (510, 300, 0.45, -40),
        (480, 200, 0.25, 10),
    ):
        with c.at(x, y, size, turn):
            c.cel("M-46 14L-34 -16L6 -24L42 -10L48 16L0 24Z", SLATE, 12, CYAN, 4)
            c.brush("M-34 -14L-6 0L40 -8M-6 0L0 22", 3)
    twinkles(c, WHITE, (350, 130, 36), (130, 190, 24), (486, 390, 18))
    return c


def scroll() -> Canvas:
    """A sealing scroll flies open."""
    c = Canvas()
    _radiance(c, TEAL, INDIGO)
    ward(c, 300, 296, 236, ACID)
    with c.at(300, 300, 1, -13):
        c.cel("M-190 -122C-80 -176 60 -70 190 -126V128C60 184 -80 78 -190 132Z", GREEN, 10)
        c.cel("M-190 -100C-80 -154 60 -48 190 -104V106C60 162 -80 56 -190 110Z", PAPER, 12, edge=3)
        for x, y in ((-126, -10), (124, 16)):
            with c.at(x, y, 1.35):
                sigil(c, INK)
        c.brush("M20 -70C-90 -96 -116 50 -14 78C80 96 110 -30 34 -64", 15, RED)
        imp(c, 0, -2, 0.74, 8)
        c.line(box(66, 84, 22, 22, 3) + "M72 91h10v9h-10", 3, RED)
        for x, half in ((-198, 22), (202, 32)):
            c.cel(box(x - 12, -168, 24, 340, 6), WOOD, 7)
            c.cel(box(x - 20, -182, 40, 26, 9) + box(x - 20, 160, 40, 26, 9), GOLD, 7, edge=4)
            c.cel(box(x - half, -138, half * 2, 280, 10), GREEN, 16, CYAN)
            c.line(
                f"M{x - half + 2} -112h{half * 2 - 4}M{x - half + 2} 116h{half * 2 - 4}", 6, GOLD
            )
            c.brush(f"M{x - half / 2} -96L{x - half / 2} 96", 6, ACID)
        c.cord("M172 0H234M172 14H234M206 10C280 60 170 150 110 170", 7, RED, 3)
        tassel(c, 108, 170, 0.9, 62, RED)
    ofuda(c, 190, 112, 0.55, -50)
    twinkles(c, WHITE, (340, 110, 26), (250, 486, 22))
    return c


def shard() -> Canvas:
    """The broken tip of a pendulum still twitches, and drags a ghost along by its chain."""
    c = Canvas()
    _radiance(c, TEAL, INDIGO)
    skyline(c, 590, 23, INK)
    c.flat(
        tube(
            "M150 330Q140 400 170 462M118 360Q112 408 130 446"
            "M330 480Q376 450 398 400M362 496Q396 474 414 440",
            2,
            14,
            2,
        ),
        LEMON,
        2.4,
    )
    chain(c, "M356 226Q420 150 440 216Q450 270 452 312", 0.9, GOLD)
    imp(c, 490, 356, 1.05, -28, dazed=True)
    with c.at(296, 296, 1.16, 16):
        piece = "M-70 -158L-40 -112L-22 -122L10 -70L40 -78L58 -44L96 -40L0 190L-100 -52Z"
        c.glow(piece, MAGENTA, 32)
        c.cel(piece, VIOLET, 0, edge=6)
        for facet, tone in (
            (
                "M-70 -158L-40 -112L-22 -122L10 -70L40 -78L58 -44L96 -40L40 -10L14 -34L-8 -28"
                "L-26 -72L-44 -70Z",
                ICE,
            ),
            ("M-100 -52L-40 -22L0 190Z", LILAC),
            ("M-70 -158L-44 -70L-40 -22L-100 -52Z", PINK),
            ("M96 -40L40 -10L0 190Z", DUSK),
        ):
            c.cel(facet, tone, 0, edge=1.6)
        c.brush("M-40 -112L-26 -72M10 -70L14 -34M-8 -28L-14 10L10 30L0 70M10 30L26 24", 4)
        c.brush("M-76 -22L-26 104M-72 -124L-86 -62", 8, WHITE)
        c.brush("M84 -22L14 150", 5, CYAN)
        seer(c, -2, 22, 0.86, 14)
        c.cel("M50 -58L74 -72L104 -44L92 -16L76 -36Z", GOLD, 6, edge=3.5)
    for x, y, size, turn in (
        (372, 118, 0.9, 40),
        (500, 150, 0.75, 100),
        (170, 150, 0.6, -20),
    ):
        with c.at(x, y, size, turn):
            c.cel("M0 -34L22 4L4 28L-20 10Z", PINK, 10, edge=4, shade=VIOLET)
            c.line("M0 -34L-2 8L4 28M-2 8L22 4", 2.2)
    twinkles(c, WHITE, (216, 200, 30), (520, 240, 18))
    return c


def turbo_core() -> Canvas:
    """A saucer's battery, still running."""
    c = Canvas()
    _radiance(c, TEAL, INDIGO)
    c.neon(
        "M210 200L150 170L160 226L84 200L96 262L30 250M400 390L456 420L452 360L524 396"
        "L516 330L580 346",
        ACID,
        6,
    )
    with c.at(300, 298, 1, 20):
        for data, color in (
            ("M-90 140C-200 150 -190 -20 -96 -130", MAGENTA),
            ("M90 150C190 130 200 -60 96 -136", ORANGE),
        ):
            c.cord(data, 15, color, 4.5)
            for x, y, heading in along(data, 20):
                with c.at(x, y, 1, heading):
                    c.line("M0 -7V7", 2.4)
        cell = box(-88, -130, 176, 260, 12)
        c.glow(cell, ACID, 36)
        c.cel(cell, ACID, 26, CYAN, 6, GREEN)
        c.brush("M-68 -108L-68 108", 12, WHITE)
        c.line(oval(30, -94, 8) + oval(-20, 98, 7) + oval(44, 92, 4) + oval(-30, -98, 4), 3, WHITE)
        c.cel(box(-36, -222, 72, 44, 10), GOLD, 11)
        for y in (-186, 122):
            c.cel(box(-104, y, 208, 64, 16), STEEL, 18, PINK, 6)
            c.flat(box(-104, y + 22, 208, 20), INDIGO, 2)
            c.fill("".join(f"M{x} {y + 42}l14 -20h14l-14 20Z" for x in range(-100, 80, 29)), GOLD)
            c.fill("".join(oval(x, y + 11, 3.5) for x in (-80, -28, 28, 80)))
        turbine(c, 0, 0, 80, CYAN)
        c.flat(oval(0, 0, 32), INDIGO, 3)
        bolt(c, 0, 0, 0.52, 0, LEMON)
    bolt(c, 486, 130, 0.8, 34, LEMON)
    bolt(c, 106, 450, 0.7, 30, LEMON)
    twinkles(c, WHITE, (210, 110, 24), (420, 490, 20))
    return c

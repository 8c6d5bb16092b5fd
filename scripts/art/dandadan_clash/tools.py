"""The six tools: everyday things with a spirit in them."""

from .aliens import saucer
from .canvas import Canvas
from .geometry import along, box, oval, polar, puff, spiral, star, tube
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
    WOOD,
)
from .props import (
    FLAME,
    bolt,
    gem,
    imp,
    impact,
    ofuda,
    rope,
    shide,
    tassel,
    turbine,
    twinkles,
    ward,
)
from .scenery import burst, halo, sky, skyline, streaks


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


def pendulum() -> Canvas:
    """A crystal on a chain swings over three hidden treasures and picks one."""
    c = Canvas()
    sky(c, NIGHT, WINE)
    halo(c, 350, 300, 130, DUSK, 170)
    with c.at(300, 490, 0.36, 0, wide=3.2):
        ward(c, 0, 0, 240, MAGENTA)
    for x, y, turn, color in ((130, 476, -16, DUSK), (270, 492, -4, DUSK), (430, 478, 14, GOLD)):
        with c.at(x, y, 1, turn):
            card = "M-42 -34H42L54 38H-54Z"
            if color == GOLD:
                c.glow(card, GOLD, 34)
            c.cel(card, color, 7, edge=4)
            c.line("M-33 -26H33L42 30H-42Z", 2.5, LILAC if color == DUSK else WHITE)
            c.flat("M-12 -14H12L22 -3L0 18L-22 -3Z", VIOLET if color == DUSK else ICE, 2.5)
    for turn, opacity in ((26, 0.2), (4, 0.36)):
        with c.flood(), c.at(278, 140, 0.92, turn):
            c.line("M0 0V150", 4, LILAC, opacity)
            c.fill("M0 140L42 170L58 212L0 330L-58 212L-42 170Z", LILAC, opacity)
    c.brush("M100 380Q220 470 384 424", 8, CYAN)
    with c.at(278, 140, 0.92, -25):
        c.flat("".join(oval(0, y, 6) for y in range(6, 130, 14)), GOLD, 2.8)
        outline = [(-38, 164), (38, 164), (66, 214), (0, 346), (-66, 214)]
        c.glow("M-38 164H38L66 214L0 346L-66 214Z", MAGENTA, 34)
        gem(c, outline, [(-24, 222), (26, 222)], VIOLET)
        c.cel("M-44 170Q-40 136 0 132Q40 136 44 170L22 162L0 180L-22 162Z", GOLD, 8, edge=4)
        c.cord(oval(0, 126, 9), 4, GOLD, 2.6)
    with c.at(272, 134):
        _pinch(c)
    twinkles(c, WHITE, (474, 250, 26), (500, 404, 18), (326, 330, 14))
    return c


def _pinch(c: Canvas) -> None:
    """A hand from the left, holding something between thumb and finger."""
    for finger in ("M-70 -34Q-20 -84 30 -70", "M-64 -28Q0 -66 46 -38"):
        c.cel(tube(finger, 30, 26, 20), SKIN, 7, edge=4)
    c.cel(
        "M-170 -8Q-120 -14 -92 -40Q-70 -56 -40 -48Q10 -46 24 -14Q30 4 16 6Q6 6 2 -6"
        "Q-12 -24 -40 -18Q-56 -6 -42 10Q-24 14 -6 6Q10 4 10 16Q4 28 -30 40Q-70 52 -106 44"
        "L-160 56Z",
        SKIN,
        9,
        edge=4.5,
    )
    c.brush("M-84 16Q-70 30 -50 28", 3.5)
    for x, y, _ in along("M-126 -18Q-108 14 -116 54", 16):
        c.flat(oval(x, y, 8), RED, 2.6)
    c.cel("M-290 -6L-148 -28Q-130 20 -138 72L-290 110Z", BLUE, 14)
    c.line("M-166 -22Q-150 22 -156 74M-182 -20Q-166 24 -172 78", 5, WHITE)


def shoes() -> Canvas:
    """A high-top with a turbine in its ankle."""
    c = Canvas()
    sky(c, NIGHT, DUSK)
    halo(c, 350, 290, 170, MAGENTA, 110)
    skyline(c, 585, 17, INK)
    streaks(c, CYAN, -18, 6, 0.8)
    with c.at(346, 300, 1, -17):
        for size, color in ((2.5, ORANGE), (1.75, GOLD), (1, WHITE)):
            with c.at(-160 - 42 * size, 40, size, -90, wide=0.56):
                c.cel(FLAME, color, 0, edge=2.2 if color == ORANGE else 0)
        c.cel("M-196 4L-140 14V70L-196 80Z", STEEL, 10)
        c.line("M-182 8V76", 4)
        c.cel("M-50 -90Q-44 -170 -6 -172Q24 -168 16 -140L30 -40Z", GOLD, 9)
        c.cord("M-146 -110C-186 -150 -160 -170 -134 -130", 9, GOLD)
        upper = (
            "M-150 -126Q-100 -104 -24 -134C-4 -70 50 -16 130 6C190 18 208 44 206 84H-160"
            "C-174 20 -146 -40 -150 -126Z"
        )
        c.cel(upper, CYAN, 18, WHITE, 6, TEAL)
        c.cel("M-158 -4Q-96 10 -84 84H-160Q-168 40 -158 -4Z", INDIGO, 0, edge=3)
        c.cel("M136 8C190 18 208 44 206 84H112Q106 36 136 8Z", WHITE, 12, edge=3.5)
        c.cel("M-24 -134C-4 -70 50 -16 130 6L116 34C30 12 -34 -50 -56 -124Z", INDIGO, 0, edge=3)
        c.cord("M-150 -124Q-100 -102 -26 -132", 14, WHITE, 4)
        for x, y, heading in list(along("M-38 -120C-16 -56 40 -4 122 20", 33))[1:]:
            with c.at(x, y, 1, heading):
                c.flat(oval(0, 0, 7), GOLD, 2)
                c.cord("M0 0L4 -24", 8, WHITE, 3)
        c.cord(
            "M-10 -104C40 -170 90 -130 -8 -100C70 -110 96 -60 -6 -100M-10 -104Q-30 -200 -110 -190",
            6,
            WHITE,
            3,
        )
        c.flat("M-84 34L-6 24L-12 40L92 52L-22 72L-16 54Z", LEMON, 3)
        turbine(c, -92, -42, 50, ORANGE)
        sole = (
            "M-166 76Q20 92 208 72Q222 100 196 122Q100 140 -20 128L-40 116L-60 130L-150 128"
            "Q-178 116 -166 76Z"
        )
        c.cel(sole, WHITE, 14, edge=6)
        c.line("M-162 98Q20 114 208 94", 7, MAGENTA)
        c.line("".join(f"M{x} 130l4 -10" for x in (-136, -112, -88, 20, 46, 72, 98, 124, 150)), 4)
    bolt(c, 506, 140, 0.8, 20, LEMON)
    bolt(c, 400, 478, 0.62, 60, LEMON)
    return c


def glove() -> Canvas:
    """A boxing glove with a talisman on it sends a saucer spinning."""
    c = Canvas()
    sky(c, NIGHT, INDIGO)
    halo(c, 360, 250, 160, DUSK, 150)
    burst(c, 360, 250, 200, CYAN, 0.8)
    impact(c, 372, 244, 226, GOLD)
    impact(c, 372, 244, 170, LEMON)
    with c.at(296, 316, 1.06, 48):
        c.cel("M-52 150H52L66 460H-66Z", SKIN, 20, CYAN)
        c.cel("M-74 272H74L84 460H-84Z", BLUE, 22, CYAN)
        c.line("M-72 292H72M-73 310H73", 7, WHITE)
        c.cel("M-56 170H56L60 250H-60Z", PAPER, 14, edge=4)
        c.brush("M-56 196L58 212M-58 232L58 214M-58 214L0 205", 3.5)
        c.cel("M-72 70H76L70 176Q0 196 -68 176Z", RED, 20, PINK, 6)
        mitt = (
            "M-76 80C-110 30 -122 -50 -104 -104C-84 -170 70 -186 112 -112C138 -60 124 30 80 80"
            "Q0 100 -76 80Z"
        )
        c.cel(mitt, RED, 28, PINK, 6)
        c.cel(
            "M-62 76C-130 66 -164 0 -146 -42C-132 -70 -96 -62 -86 -34Q-78 -6 -54 14",
            RED,
            16,
            edge=5,
        )
        c.brush("M-82 -92C-66 -140 10 -152 56 -134", 17, WHITE)
        c.brush("M-136 -22Q-132 -46 -114 -46", 8, WHITE)
        c.brush("M-30 84L-38 54M8 88L8 60M44 84L54 56", 5)
        c.cel("M-74 108Q0 128 76 108L73 152Q0 172 -71 152Z", WHITE, 12, edge=3.5)
        rope(c, "M-78 86Q0 110 86 84", 1.3, GOLD, WHITE)
        c.line(spiral(0, 140, 16, 2), 4, RED)
        ofuda(c, 22, -38, 1.02, 4)
        shide(c, 80, 96, 1.15, -26)
    for angle in (-116, 14):
        bolt(c, *polar(372, 244, 186, angle), 0.85, angle + 70)
    c.flat(star(150, 150, 18, 8, 5) + star(390, 490, 20, 9, 5), WHITE)
    with c.at(500, 452, 0.36, 34):
        c.backlit(saucer, WHITE, 6)
    return c

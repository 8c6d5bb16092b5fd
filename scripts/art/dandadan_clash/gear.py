"""The tools for getting about and fighting: everyday things with a spirit in them."""

from .aliens import saucer
from .canvas import Canvas
from .geometry import along, box, oval, polar, spiral, star, tube
from .palette import (
    BLUE,
    CYAN,
    DUSK,
    GOLD,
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
from .props import (
    FLAME,
    bolt,
    gem,
    impact,
    ofuda,
    rope,
    seer,
    shide,
    turbine,
    twinkles,
)
from .scenery import burst, halo, sky, skyline, streaks


def pendulum() -> Canvas:
    """A crystal with an eye in it swings over three treasures, and sees through one."""
    c = Canvas()
    sky(c, NIGHT, WINE)
    burst(c, 350, 270, 190, PINK, 0.5)
    halo(c, 350, 270, 150, PINK, 80)
    skyline(c, 520, 11, INK)
    for x, y, turn in ((150, 468, -16), (282, 480, -5)):
        with c.at(x, y, 1, turn):
            c.cel(box(-46, -62, 92, 124, 9), DUSK, 8, CYAN, 4)
            c.line(box(-36, -52, 72, 104, 5), 2.5, LILAC)
            c.cord("M-16 -16C-16 -40 18 -40 17 -16C16 -2 0 -4 0 10M0 30v.1", 9, LILAC, 2.4)
    with c.at(470, 440, 1, 14):
        c.flat(star(0, 0, 104, 78, 14), GOLD, 2.5)
        c.cel(box(-46, -62, 92, 124, 9), PAPER, 6, edge=4)
        c.flat(star(0, 0, 41, 27, 12), MAGENTA, 1.6)
        c.cel(oval(0, 0, 25), GOLD, 7, edge=3, shade=ORANGE)
        c.fill(oval(-9, -10, 6), WHITE)
    c.flat(tube("M130 300Q180 360 268 358M160 262Q196 308 244 308", 2, 16, 2), CYAN, 2.5)
    with c.at(272, 140, 1, -27):
        c.flat("".join(oval(0, y, 6.5) for y in range(6, 60, 14)), GOLD, 2.8)
        outline = [(-50, 92), (50, 92), (92, 166), (0, 318), (-92, 166)]
        gem(c, outline, [(-38, 178), (40, 178)], VIOLET)
        c.cel("M-58 100Q-50 60 0 58Q50 60 58 100L30 90L0 110L-30 90Z", GOLD, 9, edge=4)
        c.flat(oval(0, 82, 8), RED, 2.4)
        seer(c, 0, 172, 1, 12)
    with c.at(268, 132):
        _pinch(c)
    twinkles(c, WHITE, (500, 200, 28), (548, 352, 18), (420, 130, 14))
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

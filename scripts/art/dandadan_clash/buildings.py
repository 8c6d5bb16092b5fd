"""What stands between the streets, dimmed so that the landmarks and pawns stand out.

Each stands on the origin, about 80 wide and 80 tall.
"""

from random import Random

from .canvas import Canvas
from .geometry import box, oval, puff
from .palette import (
    BLUE,
    CYAN,
    DUSK,
    GOLD,
    GREEN,
    ICE,
    INDIGO,
    LEMON,
    MAGENTA,
    NIGHT,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WOOD,
    mix,
)

GROUND = "#322B6B"
WALL = "#A7A3CC"
PENCIL = "#A3A4BC"


def dim(color: str) -> str:
    return mix(color, GROUND, 0.42)


def _solid(c: Canvas, data: str, color: str) -> None:
    """A bare outline when ink is saved."""
    with c.no_flood():
        c.line(data, 2, PENCIL)
    with c.flood():
        c.line(data, 4, NIGHT)
        c.fill(data, dim(color))


def _lights(c: Canvas, data: str, color: str = GOLD) -> None:
    with c.flood():
        c.fill(data, mix(color, GROUND, 0.25))
    with c.no_flood():
        c.line(data, 1.2, PENCIL)


def _detail(c: Canvas, data: str, width: float, color: str) -> None:
    with c.flood():
        c.line(data, width, dim(color))


def house(c: Canvas, dice: Random) -> None:
    _solid(c, box(-34, -34, 68, 34), WALL)
    _solid(c, "M-44 -30Q-34 -40 -28 -64H28Q34 -40 44 -30Z", dice.choice((DUSK, TEAL, SLATE)))
    with c.flood():
        c.line("".join(f"M{x} -62L{x * 1.35:.0f} -32" for x in range(-20, 21, 10)), 1.5, NIGHT)
    _solid(c, box(-32, -69, 64, 6, 2), WALL)
    _lights(c, box(-27, -23, 13, 14) + box(-12, -23, 13, 14))
    _lights(c, box(11, -23, 15, 23), INDIGO)


def flats(c: Canvas, dice: Random) -> None:
    _solid(c, box(-32, -66, 60, 66), mix(WALL, DUSK, 0.4))
    _solid(c, box(-35, -76, 66, 11), WALL)
    _solid(c, box(-24, -86, 18, 14, 3), STEEL)
    for x in (-25, -9, 7):
        for y in (-58, -40, -22):
            _lights(c, box(x, y, 11, 11), dice.choice((GOLD, INDIGO, INDIGO, ICE)))
    _solid(c, box(27, -60, 13, 38, 3), dice.choice((MAGENTA, CYAN)))


def store(c: Canvas, dice: Random) -> None:
    color = dice.choice((MAGENTA, TEAL, DUSK))
    _solid(c, box(-38, -62, 76, 62), WALL)
    _solid(c, box(-26, -70, 52, 17, 3), INDIGO)
    _detail(c, "M-18 -62h8m6 0h8m6 0h8", 4, CYAN)
    _lights(c, box(-31, -30, 38, 22) + box(13, -30, 18, 30), LEMON)
    _solid(c, "M-38 -47H38L43 -30H-43Z", PAPER)
    with c.flood():
        c.fill(
            "".join(f"M{x} -47h11l{(x + 11) * 0.13:.0f} 17h-12Z" for x in (-38, -16, 6, 27)),
            dim(color),
        )


def vending(c: Canvas, dice: Random) -> None:
    for x, color in ((-36, mix(RED, DUSK, 0.25)), (2, dice.choice((BLUE, WALL)))):
        _solid(c, box(x, -62, 33, 60, 3), color)
        _lights(c, box(x + 5, -56, 23, 26), ICE)
        _lights(c, box(x + 6, -17, 21, 7), INDIGO)
        with c.flood():
            c.line(
                "".join(f"M{x + dx} {y}v5" for dx in (10, 16.5, 23) for y in (-52, -40)),
                3.6,
                dim(MAGENTA),
            )


def bathhouse(c: Canvas, dice: Random) -> None:
    _solid(c, "M20 -30L22 -86H33L35 -30Z", STEEL)
    _solid(c, box(-36, -36, 72, 36), WALL)
    _solid(c, "M-44 -30Q-16 -42 -4 -66Q10 -42 44 -30Z", dice.choice((DUSK, SLATE)))
    _lights(c, box(-18, -26, 30, 26))
    _lights(c, box(-19, -27, 15, 15) + box(-3, -27, 15, 15), MAGENTA)


def cherries(c: Canvas, dice: Random) -> None:
    side = dice.choice((1, -1))
    for x, y, r in ((17 * side, -14, 25), (-14 * side, 0, 27)):
        _solid(c, box(x - 3, y - 24, 6, 24), WOOD)
        _solid(c, puff(x, y - 44, r, r * 0.9, 8), PINK)
        with c.flood():
            c.fill(puff(x - 5, y - 49, r * 0.55, r * 0.45, 6), mix(PINK, GROUND, 0.35))


def cedars(c: Canvas, dice: Random) -> None:
    for x, y in ((0, -24), (-24, -4), (23, 2)):
        with c.at(x, y, dice.uniform(0.85, 1.05)):
            _solid(
                c,
                "M-3 0V-9H-21L-10 -28H-16L-6 -45H-10L0 -64L10 -45H6L16 -28H10L21 -9H3V0Z",
                dice.choice((GREEN, TEAL)),
            )


def graves(c: Canvas, dice: Random) -> None:
    for x, y in ((-4, -34), (-25, 0), (22, -4)):
        with c.at(x, y, 1, dice.uniform(-9, 9)):
            _solid(c, box(-9, -42, 18, 36, 4), STEEL)
            _solid(c, box(-15, -9, 30, 9), WALL)
            _detail(c, "M0 -34v18", 2.6, NIGHT)
    _lights(c, "M30 -56C16 -58 24 -72 31 -82C30 -72 44 -58 30 -56Z", CYAN)


def towers(c: Canvas, dice: Random) -> None:
    side = dice.choice((1, -1))
    for x, h in ((19 * side, 88), (-18 * side, dice.randint(52, 68))):
        _solid(c, box(x - 19, -h, 38, h), dice.choice((BLUE, STEEL, DUSK)))
        windows = [box(x + dx, y, 6, 6) for dx in (-13, -3, 7) for y in range(20 - h, -8, 12)]
        _lights(c, "".join(w for w in windows if dice.random() < 0.6), dice.choice((GOLD, CYAN)))
        _lights(c, box(x - 14, 5 - h, 28, 8, 3), dice.choice((MAGENTA, CYAN)))


def stall(c: Canvas, dice: Random) -> None:
    _solid(c, box(-30, -52, 60, 44), INDIGO)
    _solid(c, box(-35, -26, 70, 22), WOOD)
    _solid(c, oval(-19, -5, 8) + oval(19, -5, 8), SLATE)
    _solid(c, "M-42 -50L-30 -72H30L42 -50Z", dice.choice((RED, MAGENTA, TEAL)))
    _detail(c, "M-18 -70L-24 -52M0 -70V-52M18 -70L24 -52", 6, PAPER)
    _lights(c, "".join(oval(x, -39, 6.5, 8.5) for x in (-27, -9, 9, 27)), ORANGE)


def works(c: Canvas, dice: Random) -> None:
    if dice.random() < 0.4:
        _solid(c, "M-26 0L-18 -30H18L26 0H19L12 -18H-12L-19 0Z", SLATE)
        _solid(c, oval(0, -44, 32), CYAN)
        _detail(c, "M-31 -46Q0 -32 31 -46M0 -75Q-20 -44 0 -13", 2.4, NIGHT)
        return
    _solid(c, "M22 -30L24 -84H35L37 -30Z", STEEL)
    _detail(c, "M27 -74h5M26 -58h7", 7, RED)
    _solid(c, "M-40 0V-34L-16 -54V-34L8 -54V-34H40V0Z", WALL)
    _lights(c, "".join(box(x, -24, 13, 9) for x in (-32, -14, 4, 22)))


def boat(c: Canvas, dice: Random) -> None:
    with c.at(0, -22, 0.9, dice.uniform(-6, 6), wide=dice.choice((1, -1))):
        _solid(c, box(-20, -30, 34, 22), PAPER)
        _solid(c, "M-27 -28L-19 -40H13L21 -28Z", RED)
        _solid(c, "M-38 -12H26L44 -20Q38 2 22 4H-30Z", WOOD)
        _lights(c, box(-14, -24, 9, 9) + box(-1, -24, 9, 9))
        _detail(c, "M-36 12q9 6 18 0q9 6 18 0q9 6 18 0", 2.6, ICE)


def ripples(c: Canvas, dice: Random) -> None:
    for x, y in ((-30, -60), (-6, -38), (-34, -16)):
        data = f"M{x + dice.randint(-5, 5)} {y}q9 8 18 0q9 8 18 0"
        _detail(c, data, 3, ICE)
        with c.no_flood():
            c.line(data, 2, PENCIL)

"""Road cells: a junction with a building on each corner. A cell is 360 square."""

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
    INK,
    LEMON,
    LILAC,
    MAGENTA,
    PAPER,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    mix,
)
from .props import cat, imp

ASPHALT = "#8E8FA6"
GROUND = "#2F2866"
WALL = "#A7A3CC"
# Each side's turn from the top, in degrees.
SIDES = {"top": 0, "right": 90, "bottom": 180, "left": 270}


def asphalt(c: Canvas) -> None:
    with c.flood():
        c.fill(box(-2, -2, 364, 364), ASPHALT)


def _solid(c: Canvas, data: str, color: str) -> None:
    """Roadside buildings are bare outlines when ink is saved, so landmarks stand out."""
    with c.no_flood():
        c.line(data, 3.4, ASPHALT)
        c.fill(data, WHITE)
    with c.flood():
        c.flat(data, color, 2.4)


def _lights(c: Canvas, data: str, color: str = GOLD) -> None:
    with c.flood():
        c.flat(data, color, 1.2)
    with c.no_flood():
        c.line(data, 1.4, ASPHALT)


def _house(c: Canvas, dice: Random) -> None:
    _solid(c, box(-34, -34, 68, 34), WALL)
    _solid(c, "M-44 -30Q-34 -40 -28 -64H28Q34 -40 44 -30Z", dice.choice((DUSK, TEAL, SLATE)))
    with c.flood():
        c.line("".join(f"M{x} -62L{x * 1.35:.0f} -32" for x in range(-20, 21, 10)), 1.5)
    _solid(c, box(-32, -69, 64, 6, 2), WALL)
    _lights(c, box(-27, -23, 13, 14) + box(-12, -23, 13, 14))
    _lights(c, box(11, -23, 15, 23), INDIGO)


def _flats(c: Canvas, dice: Random) -> None:
    _solid(c, box(-32, -66, 60, 66), mix(WALL, DUSK, 0.4))
    _solid(c, box(-35, -76, 66, 11), WALL)
    _solid(c, box(-24, -86, 18, 14, 3), STEEL)
    for x in (-25, -9, 7):
        for y in (-58, -40, -22):
            _lights(c, box(x, y, 11, 11), dice.choice((GOLD, INDIGO, INDIGO, ICE)))
    _solid(c, box(27, -60, 13, 38, 3), dice.choice((MAGENTA, CYAN)))
    c.line("M31 -52h5M31 -44h5M33.5 -46v6M31 -32h5", 2, WHITE)


def _store(c: Canvas, dice: Random) -> None:
    color = dice.choice((MAGENTA, TEAL, DUSK))
    _solid(c, box(-38, -62, 76, 62), WALL)
    _solid(c, box(-26, -70, 52, 17, 3), INDIGO)
    c.line("M-18 -62h8m6 0h8m6 0h8", 4, CYAN)
    _lights(c, box(-31, -30, 38, 22) + box(13, -30, 18, 30), LEMON)
    _solid(c, "M-38 -47H38L43 -30H-43Z", PAPER)
    with c.flood():
        c.fill(
            "".join(f"M{x} -47h11l{(x + 11) * 0.13:.0f} 17h-12Z" for x in (-38, -16, 6, 27)), color
        )


def _trees(c: Canvas, dice: Random) -> None:
    color = dice.choice((TEAL, mix(PINK, DUSK, 0.3)))
    for x, y, r in ((16, -12, 25), (-16, 0, 23)):
        _solid(c, box(x - 3, y - 24, 6, 24), INDIGO)
        _solid(c, puff(x, y - 42, r, r * 0.9, 8), color)
        with c.flood():
            c.fill(puff(x - 5, y - 47, r * 0.55, r * 0.45, 6), mix(color, WHITE, 0.25))


def _vending(c: Canvas, dice: Random) -> None:
    for x, color in ((-36, mix(RED, DUSK, 0.25)), (2, dice.choice((BLUE, WALL)))):
        _solid(c, box(x, -62, 33, 60, 3), color)
        _lights(c, box(x + 5, -56, 23, 26), ICE)
        _lights(c, box(x + 6, -17, 21, 7), INDIGO)
        with c.flood():
            c.line(
                "".join(f"M{x + dx} {y}v5" for dx in (10, 16.5, 23) for y in (-52, -40)),
                3.6,
                MAGENTA,
            )


def _bathhouse(c: Canvas, dice: Random) -> None:
    _solid(c, "M20 -30L22 -86H33L35 -30Z", STEEL)
    _solid(c, box(-36, -36, 72, 36), WALL)
    _solid(c, "M-44 -30Q-16 -42 -4 -66Q10 -42 44 -30Z", dice.choice((DUSK, SLATE)))
    _lights(c, box(-18, -26, 30, 26))
    _lights(c, box(-19, -27, 15, 15) + box(-3, -27, 15, 15), MAGENTA)


def _block(c: Canvas, data: str) -> None:
    with c.flood():
        c.line(data, 17, INK)
        c.line(data, 12, SLATE)
        c.fill(data, GROUND)
    with c.no_flood():
        c.line(data, 2.4, ASPHALT)


def road(seed: int, closed: str = "") -> Canvas:
    """A crossroads, or a T-junction at the edge of town if one side is `closed`."""
    c, dice = Canvas(360, 360), Random(seed)
    asphalt(c)
    with c.at(180, 180, 1, SIDES.get(closed, 0)):
        for x, y in ((-172, 70), (70, 70), *(() if closed else ((-172, -172), (70, -172)))):
            _block(c, box(x, y, 102, 102, 14))
        if closed:
            _block(c, box(-172, -172, 344, 102, 14))
    for side, turn in SIDES.items():
        if side != closed:
            with c.at(180, 180, 1, turn):
                marks = (
                    "".join(box(x, -112, 11, 34) for x in range(-48, 48, 21))
                    if dice.random() < 0.4
                    else box(-3, -110, 6, 30)
                )
                marks += box(-3, -164, 6, 30)
                with c.flood():
                    c.fill(marks, "#ECECF4")
                with c.no_flood():
                    c.line("M0 -164v26M0 -110v26", 3, STEEL)
    plots = [(59, 99), (301, 99), (59, 341), (301, 341)]
    plots += {
        "top": [(180, 99)],
        "bottom": [(180, 341)],
        "left": [(59, 220)],
        "right": [(301, 220)],
        "": [],
    }[closed]
    buildings = dice.sample(
        [_house, _house, _house, _flats, _flats, _store, _trees, _trees, _vending, _bathhouse],
        len(plots),
    )
    for (x, y), building in zip(plots, buildings, strict=True):
        with c.at(x, y, 1.04):
            building(c, dice)
    _street_life(c, seed)
    return c


def _street_life(c: Canvas, seed: int) -> None:
    with c.flood():
        c.fill(oval(180, 180, 50), LILAC, 0.22)
        if seed % 4 == 0:
            c.flat(oval(180, 180, 17), SLATE, 1.6)
            c.line(oval(180, 180, 10) + "M170 180h20M180 170v20", 1.6, STEEL)
        elif seed % 8 == 1:
            cat(c, 214, 226, 0.6)
        elif seed % 8 == 5:
            imp(c, 180, 174, 0.42, 10)
        elif seed % 4 == 2:
            with c.at(156, 152):
                c.flat(box(-34, -16, 68, 32, 10), (GOLD, GREEN, PINK)[seed // 3 % 3], 2.2)
                c.flat("M8 -12L19 -13V13L8 12ZM-18 -11L-25 -12V12L-18 11Z", INDIGO, 1)
                c.fill("M36 -12L84 -22V22L36 12Z", LEMON, 0.4)

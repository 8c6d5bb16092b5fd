"""The town under the map's cells: a street through each row and column, and blocks between."""

from itertools import product
from random import Random

from . import buildings as b
from .canvas import Canvas
from .geometry import box, oval
from .palette import GOLD, ICE, LEMON, LILAC, NIGHT, PINK, RED, mix
from .props import cat

CELL, CELLS = 360, 7
# How far a block reaches from the corner that four cells share.
REACH = 108
ASPHALT, KERB, PAINT = "#66648F", "#8482AB", "#A9A8C8"
LAWN, WATER = "#23466A", "#1F5C9E"
# A letter for each block. The river (~) runs from the hills past one beach to the other.
PLAN = (
    "hhcwww~m",
    "chhww~mm",
    "hcg~~mtt",
    "hggoottt",
    "mm~oottt",
    "m~cchttf",
    "oohhhfff",
    "oohcffff",
)
DISTRICTS = {
    "h": (b.GROUND, (b.house, b.house, b.flats, b.bathhouse)),
    "c": (LAWN, (b.cherries,)),
    "w": (LAWN, (b.cedars,)),
    "g": (b.GROUND, (b.graves,)),
    "m": (b.GROUND, (b.stall, b.stall, b.store, b.vending)),
    "t": (b.GROUND, (b.towers,)),
    "f": (b.GROUND, (b.works,)),
    "o": (WATER, (b.boat, b.boat, b.ripples)),
    "~": (WATER, (b.ripples,)),
}
CORNERS = tuple(product((0, 1), repeat=2))


def _paving(c: Canvas) -> None:
    with c.flood():
        c.fill(box(0, 0, c.width, c.height), ASPHALT)


def _block(c: Canvas, x: float, y: float, color: str) -> None:
    data = box(x - REACH, y - REACH, 2 * REACH, 2 * REACH, 30)
    with c.flood():
        c.line(data, 16, mix(RED, ASPHALT, 0.35) if color == WATER else KERB)
        c.line(data, 4, NIGHT)
        c.fill(data, color)
    with c.no_flood():
        c.line(data, 3, "#6FA8E8" if color == WATER else b.PENCIL)


def _junction(c: Canvas, districts: list[str], dice: Random) -> None:
    """A cell about the origin. Its middle is lamplit and empty, for the pawns."""
    with c.flood():
        c.fill(oval(0, 0, 72), LILAC, 0.2)
        c.fill(oval(0, 0, 48), mix(LILAC, ASPHALT, 0.3))
    with c.no_flood():
        c.line(oval(0, 0, 48), 3, b.PENCIL)
    for turn in range(0, 360, 90):
        with c.at(0, 0, 1, turn):
            with c.flood():
                if "t" in districts:
                    c.fill("".join(box(x, -132, 11, 36) for x in range(-47, 47, 21)), PAINT)
                else:
                    c.line("M0 -160v26M0 -110v26", 5, PAINT)
            with c.no_flood():
                c.line("M0 -160v26M0 -110v26", 3, b.PENCIL)
    for (across, down), district in zip(CORNERS, districts, strict=True):
        with c.at(across * 256 - 128, down * 260 - 94):
            dice.choice(DISTRICTS[district][1])(c, dice)


def _car(c: Canvas, color: str) -> None:
    c.fill("M34 -11L84 -20V20L34 11Z", LEMON, 0.2)
    c.flat(box(-32, -15, 64, 30, 10), mix(color, ASPHALT, 0.3), 1.6)
    c.fill("M8 -11L18 -12V12L8 11ZM-17 -10L-24 -11V11L-17 10Z", NIGHT)


def town() -> Canvas:
    """The landmarks cover every other cell, so only the rest are built up."""
    c, dice = Canvas(CELL * CELLS, CELL * CELLS), Random(7)
    _paving(c)
    with c.clip(box(0, 0, c.width, c.height)):
        for row, column in product(range(CELLS + 1), repeat=2):
            _block(c, column * CELL, row * CELL, DISTRICTS[PLAN[row][column]][0])
    for row, column in product(range(CELLS), repeat=2):
        if (row + column) % 2:
            with c.at((column + 0.5) * CELL, (row + 0.5) * CELL):
                _junction(c, [PLAN[row + down][column + across] for across, down in CORNERS], dice)
    with c.flood():
        for x, y, turn, color in (
            (1140, 1586, 0, GOLD),
            (216, 1140, 90, ICE),
            (416, 146, 0, PINK),
        ):
            with c.at(x, y, 1, turn):
                _car(c, color)
        cat(c, 1014, 606, 0.6)
    return c


def road() -> Canvas:
    """One crossroads, for the legend and to cover a landmark."""
    c = Canvas(CELL, CELL)
    _paving(c)
    with c.clip(box(0, 0, CELL, CELL)):
        for across, down in CORNERS:
            _block(c, across * CELL, down * CELL, b.GROUND)
    with c.at(CELL / 2, CELL / 2):
        _junction(c, ["h"] * 4, Random(2))
    return c

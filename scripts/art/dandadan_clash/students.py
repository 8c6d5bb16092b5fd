"""The five student investigators. Each stands on the origin and is about 300 tall."""

from collections.abc import Callable

from . import heads
from .canvas import Canvas
from .geometry import box, oval, star, tube
from .heads import BROWN, HOODIE, TAN, part
from .palette import (
    ACID,
    BLUE,
    CYAN,
    GOLD,
    GREEN,
    INDIGO,
    LEMON,
    ORANGE,
    PAPER,
    RED,
    SKIN,
    SLATE,
    STEEL,
    WHITE,
    WOOD,
)
from .props import ofuda, shide

Drawing = Callable[[Canvas], None]


def _head(c: Canvas, draw: Drawing, x: float, y: float, turn: float) -> None:
    with c.at(x, y, 0.95, turn), c.at(0, 156):
        draw(c)


def _shoe(c: Canvas, x: float, y: float, color: str, turn: float = 0, wide: float = 1) -> None:
    """Its ankle is at x, y."""
    with c.at(x, y, 1, turn, wide=wide):
        part(c, "M-12 -2H10Q28 4 28 16H-13Z", color, 4)
        c.flat(box(-14, 14, 43, 6, 2), WHITE, 2.5)


def slugger(c: Canvas) -> None:
    """Braced to swing."""
    part(c, tube("M-14 -78Q-40 -48 -70 -22", 27, 21), INDIGO)
    part(c, tube("M8 -80C56 -78 60 -60 54 -22", 27, 25, 21), INDIGO)
    _shoe(c, -72, -21, RED, 0, -1)
    _shoe(c, 54, -21, RED)
    with c.at(-4, -74, 1, 12):
        part(c, "M-30 -78H30L37 -4Q0 4 -46 0Z", RED, 9)
        c.flat("M0 -78H17L20 -2H-2Z", PAPER, 2)
        c.cord("M-42 -3L-5 -1M35 -6L23 -3", 5, WHITE, 2.2)
    part(c, tube("M-16 -138Q-44 -96 -62 -118", 21, 17), WHITE)
    with c.at(-56, -118, 1, -13):
        part(c, tube("M0 24L0 -158", 8, 8, 27, 30), WOOD, 7)
        c.flat(box(-9, 22, 18, 7, 3), WOOD, 3)
        ofuda(c, 0, -122, 0.34)
    part(c, tube("M36 -130Q14 -88 -44 -106", 22, 17), WHITE)
    part(c, oval(-59, -126, 11) + oval(-53, -108, 11), SKIN, 0)
    _head(c, heads.slugger, 18, -146, 7)


def shrine_girl(c: Canvas) -> None:
    """Casting a talisman, with the wind in her hair."""
    part(
        c,
        "M-50 -220C-46 -290 66 -286 64 -216Q72 -176 104 -164"
        "L88 -152L102 -132L78 -130L82 -110Q10 -112 -44 -150Z",
        INDIGO,
        8,
    )
    _shoe(c, -30, -21, WHITE, 0, -1)
    _shoe(c, 58, -30, WHITE, 34)
    part(
        c,
        "M-24 -118H26Q44 -70 90 -48Q60 -24 22 -26L8 -44L2 -18Q-30 -10 -60 -22Q-46 -70 -24 -118Z",
        BLUE,
        12,
    )
    c.brush("M-12 -104Q-28 -60 -32 -18M12 -104Q24 -60 54 -32M0 -90L8 -44", 3)
    c.cord("M58 -92L86 -282", 5, WOOD, 2.6)
    shide(c, 82, -280, 0.74, -4)
    part(
        c,
        "M-20 -156L-76 -148Q-76 -110 -58 -84Q-34 -92 -22 -118Z"
        "M24 -156L58 -132Q68 -104 84 -84Q46 -74 26 -116Z",
        WHITE,
        8,
    )
    c.line("M-69 -143Q-68 -112 -55 -93M54 -124Q60 -104 72 -88", 2.4, BLUE)
    part(c, "M-23 -158H27L27 -116H-25Z", WHITE)
    c.line("M-13 -156L0 -136M14 -156L-12 -122", 4, BLUE)
    c.flat(
        box(-27, -120, 55, 10, 3) + "M-4 -114L-17 -98L-6 -94ZM-4 -114L22 -102L12 -94Z", BLUE, 2.4
    )
    ofuda(c, -84, -180, 0.46, -12, LEMON)
    part(c, oval(-81, -146, 10) + oval(64, -132, 9.5), SKIN, 0)
    _head(c, heads.shrine_girl, 2, -156, -8)


def photographer(c: Canvas) -> None:
    """Down on one knee for the shot."""
    with c.at(-54, -92, 1, 12):
        part(c, box(-32, -40, 56, 76, 18), ORANGE, 9)
        c.flat(box(-38, -6, 22, 32, 7), GOLD, 2.6)
    part(c, tube("M-18 -46L-28 -12L-70 -16", 20, 17, 15), TAN)
    _shoe(c, -74, -30, BROWN, 78)
    part(c, tube("M20 -56C60 -70 54 -50 50 -20", 20, 17, 15), TAN)
    _shoe(c, 50, -21, BROWN)
    part(c, "M-42 -66L30 -78L38 -46L-2 -40L-6 -24L-44 -28Z", PAPER)
    part(c, "M-34 -132L24 -128Q30 -96 22 -64Q-14 -48 -48 -60Q-54 -100 -34 -132Z", GREEN, 10)
    part(c, tube("M16 -116Q78 -76 90 -116", 21, 17), GREEN)
    _head(c, heads.photographer, -16, -126, -9)
    part(c, tube("M-28 -110Q0 -66 32 -112", 22, 17), GREEN)
    with c.at(62, -130, 1, -8):
        c.flat(star(20, -52, 26, 11, 8), LEMON, 2.4)
        c.fill(oval(20, -52, 7), WHITE)
        c.flat(box(8, -30, 18, 12, 2), LEMON, 2.5)
        c.flat(box(-31, -21, 62, 40, 6), SLATE, 3)
        c.flat(oval(5, 0, 17), STEEL, 2.5)
        c.flat(oval(7, 0, 10), CYAN, 2.5)
        c.fill(oval(4, -3, 3.4), WHITE)
        part(c, oval(-30, 6, 9, 11) + oval(31, 12, 8, 10), TAN, 0)


def torchbearer(c: Canvas) -> None:
    """Running ahead with the torch."""
    part(c, tube("M-16 -70Q-30 -36 -56 -54", 15, 13), SKIN)
    part(c, tube("M-48 -50L-68 -62", 23), ORANGE, 4)
    _shoe(c, -68, -62, ORANGE, 112)
    part(c, tube("M12 -74Q36 -60 28 -36", 15, 13), SKIN)
    part(c, tube("M29 -38L24 -20", 23), ORANGE, 4)
    _shoe(c, 24, -21, ORANGE)
    part(c, tube("M-20 -146Q-70 -146 -74 -120", 20, 22), GOLD)
    part(c, oval(-75, -106, 10), SKIN, 0)
    part(c, "M-20 -160L30 -154Q36 -110 46 -76Q-6 -50 -62 -84Q-34 -110 -20 -160Z", GOLD, 11)
    c.brush("M12 -150Q14 -100 8 -66M-34 -98L-16 -92", 3.4)
    c.flat(oval(20, -128, 3) + oval(21, -108, 3) + oval(20, -88, 3), WHITE, 1.8)
    part(c, tube("M26 -140Q50 -112 66 -124", 20, 22), GOLD)
    with c.at(74, -134, 1, 8):
        c.cord("M-10 -50L-15 -66M0 -52V-74M10 -50L15 -66", 3.4, WHITE, 2)
        c.flat("M-6 20V-16L-13 -26V-36H13V-26L6 -16V20Z", RED, 3)
        c.flat(box(-14, -39, 28, 6, 2), WHITE, 2)
    part(c, oval(73, -130, 10), SKIN, 0)
    part(c, "M-38 -170L40 -164L32 -140L10 -150L-18 -140Z", LEMON, 0)
    _head(c, heads.torchbearer, 4, -158, -10)


def listener(c: Canvas) -> None:
    """Afloat, cross-legged, tuning in."""
    c.cord(oval(0, -14, 46, 8), 3.4, ACID, 2)
    with c.at(0, -8, 1, -5):
        part(c, tube("M16 -74C90 -74 70 -40 -16 -42", 28, 26, 20), SLATE)
        _shoe(c, -22, -44, WHITE, 62, -1)
        part(c, tube("M-16 -74C-90 -74 -70 -40 16 -44", 28, 26, 20), SLATE)
        _shoe(c, 22, -46, WHITE, -62)
        part(c, tube("M30 -138Q56 -96 78 -116", 23, 20), HOODIE)
        part(c, "M-32 -152H32L40 -78Q0 -66 -40 -78Z", HOODIE, 10)
        c.line("M-20 -104H20L26 -84H-26Z", 2.6)
        part(c, "M-42 -164H42Q40 -134 0 -134Q-40 -134 -42 -164Z", HOODIE, 5)
        c.line("M-9 -134V-114M9 -134V-118", 3, WHITE)
    with c.at(76, -156, 1, 6):
        c.cord("M4 -16V-126M-8 -122H14M-6 -108H14", 3, STEEL, 2.2)
        c.flat(box(-14, -22, 28, 42, 5), INDIGO, 3)
        c.line("M-10 -8h4l3 -7l5 13l3 -6h5", 2.2, ACID)
    part(c, oval(73, -132, 10), SKIN, 0)
    _head(c, heads.listener, -10, -160, -9)
    part(c, tube("M-44 -138Q-104 -126 -82 -176", 23, 20), HOODIE)
    part(c, oval(-78, -190, 10, 12), SKIN, 0)


STUDENTS: dict[str, Drawing] = {
    "red": slugger,
    "blue": shrine_girl,
    "green": photographer,
    "yellow": torchbearer,
    "purple": listener,
}


def pawn(seat: str) -> Canvas:
    c = Canvas(220, 324)
    with c.at(110, 315):
        STUDENTS[seat](c)
    return c


def portrait(seat: str) -> Canvas:
    """The head alone, to fill a disc."""
    c = Canvas(160, 160)
    with c.at(80, 302):
        getattr(heads, STUDENTS[seat].__name__)(c)
    return c

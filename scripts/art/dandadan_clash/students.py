"""The five student investigators. Each stands on the origin and is about 300 tall."""

from collections.abc import Callable

from .canvas import Canvas
from .geometry import box, oval, puff, star, tube
from .palette import (
    ACID,
    BLUE,
    CYAN,
    GOLD,
    GREEN,
    INDIGO,
    LEMON,
    MAGENTA,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SKIN,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    WINE,
    WOOD,
    mix,
)
from .props import ofuda, shide

TAN = "#E0A070"
BROWN = "#8A4B32"


def _part(c: Canvas, data: str, color: str, depth: float = 6) -> None:
    c.cel(
        data,
        color,
        depth,
        edge=3.4,
        shade=mix(color, MAGENTA, 0.2) if color in (SKIN, TAN) else None,
    )


def _legs(c: Canvas, color: str, shoe: str, width: float, stance: float = 30) -> None:
    for wide in (1, -1):
        with c.at(0, 0, wide=wide):
            _part(c, tube(f"M15 -84Q{stance - 4} -56 {stance} -20", width + 4, width), color)
            with c.at(stance, 0):
                _part(c, "M-12 -22H10Q28 -16 28 -4H-13Z", shoe, 4)
                c.flat(box(-14, -6, 43, 6, 2), WHITE, 2.5)


def _face(c: Canvas, skin: str) -> None:
    _part(c, oval(-50, -196, 9, 11) + oval(50, -196, 9, 11), skin, 0)
    _part(
        c,
        "M-50 -214C-50 -258 50 -258 50 -214C52 -176 26 -156 0 -155C-26 -156 -52 -176 -50 -214Z",
        skin,
    )
    c.fill(oval(-33, -180, 8, 4.5) + oval(33, -180, 8, 4.5), PINK)
    c.brush("M1 -191L4 -185L0 -183", 2.4)


def _eye(c: Canvas, x: float, color: str, look: float = 0, lid: float = 0) -> None:
    """`lid` lowers the upper eyelid."""
    white = (
        f"M{x - 12} -200C{x - 12} {lid - 219} {x + 12} {lid - 219} {x + 12} -200"
        f"C{x + 12} -183 {x - 12} -183 {x - 12} -200Z"
    )
    c.flat(white, WHITE, 1.2)
    with c.clip(white):
        c.flat(oval(x + look, -201, 9, 12), color, 1)
        c.fill(oval(x + look, -203, 6.4, 9))
        c.fill(oval(x + look - 3, -204 + lid / 3, 3), WHITE)
    c.brush(f"M{x - 15} -198C{x - 12} {lid - 221} {x + 12} {lid - 221} {x + 15} -198", 4.6)


def _grin(c: Canvas) -> None:
    mouth = "M-16 -177Q0 -173 17 -179Q13 -160 0 -161Q-12 -162 -16 -177Z"
    c.flat(mouth, WINE, 2)
    with c.clip(mouth):
        c.fill(box(-20, -182, 40, 10), WHITE)
        c.fill(oval(2, -160, 9, 6), PINK)


def slugger(c: Canvas) -> None:
    with c.at(56, -128, 1, 9):
        _part(c, tube("M0 22L0 -150", 8, 8, 26, 28), WOOD, 7)
        c.flat(box(-9, 20, 18, 7, 3), WOOD, 3)
        ofuda(c, 0, -116, 0.34)
    _legs(c, INDIGO, RED, 21, 34)
    _part(c, tube("M-28 -144Q-74 -116 -40 -96M28 -144Q44 -104 58 -122", 21, 17), WHITE)
    _part(c, "M-30 -156H30L37 -82Q0 -74 -37 -82Z", RED, 9)
    c.flat("M-9 -156H9L11 -80H-11Z", PAPER, 2)
    c.cord("M-35 -84L-13 -80M35 -84L13 -80", 5, WHITE, 2.2)
    c.fill(star(-23, -128, 8, 4, 5), LEMON)
    _part(c, oval(56, -126, 11) + oval(-37, -96, 10), SKIN, 0)
    c.flat(tube("M-48 -226Q-70 -240 -88 -228M-48 -224Q-70 -220 -80 -200", 8, 14, 3), RED, 3)
    _part(
        c,
        "M-50 -206L-68 -246L-52 -246L-62 -282L-34 -270L-24 -306L-2 -280L20 -304L28 -272"
        "L54 -282L48 -250L62 -244L50 -206Z",
        INDIGO,
        8,
    )
    _face(c, SKIN)
    c.flat("M-51 -226Q0 -238 51 -226L47 -243Q0 -256 -47 -243Z", RED, 2.5)
    c.brush("M-40 -256L-46 -268M-16 -262L-20 -286M12 -262L17 -284M34 -256L40 -268", 4, BLUE)
    _eye(c, -21, BROWN, 1, 3)
    _eye(c, 21, BROWN, -1, 3)
    c.brush("M-38 -224L-8 -213M38 -224L8 -213", 6)
    _grin(c)
    c.flat("M26 -184L42 -189L44 -181L28 -176Z", WHITE, 1.4)


def shrine_girl(c: Canvas) -> None:
    _part(
        c,
        "M-58 -220C-62 -292 62 -292 58 -220Q58 -160 72 -112L-72 -112Q-58 -160 -58 -220Z",
        INDIGO,
        8,
    )
    _legs(c, WHITE, WHITE, 14, 17)
    _part(c, "M-26 -118H26L54 -20Q0 -8 -54 -20Z", BLUE, 12)
    c.brush("M-12 -104L-26 -16M12 -104L26 -16M0 -70L0 -14", 3)
    _part(
        c,
        "M-22 -156L-62 -136L-70 -76Q-40 -70 -26 -116ZM22 -156L62 -142L72 -84Q42 -74 26 -116Z",
        WHITE,
        8,
    )
    c.line("M-57 -128L-63 -84M57 -134L65 -90", 2.4, BLUE)
    _part(c, "M-25 -158H25L27 -116H-27Z", WHITE)
    c.line("M-13 -156L2 -136M14 -156L-10 -122", 4, BLUE)
    c.flat(box(-28, -120, 56, 10, 3) + "M0 -114L-17 -98L-6 -94ZM0 -114L17 -98L6 -94Z", BLUE, 2.4)
    c.cord("M-62 -120L-74 -280", 5, WOOD, 2.6)
    shide(c, -78, -278, 0.8, 24)
    ofuda(c, 70, -170, 0.42, 14)
    _part(c, oval(-64, -140, 9.5) + oval(64, -142, 9.5), SKIN, 0)
    _face(c, SKIN)
    _part(
        c,
        "M-54 -172C-70 -296 70 -296 54 -172H42L40 -222H14L11 -236L7 -222H-40L-42 -172Z",
        INDIGO,
        5,
    )
    c.brush("M-36 -244Q0 -268 36 -244", 6, BLUE)
    _part(c, "M34 -266L22 -296L48 -290ZM34 -266L68 -272L58 -248Z", WHITE, 0)
    c.flat(oval(36, -268, 6), BLUE, 2.4)
    _eye(c, -21, BLUE, 0, 5)
    _eye(c, 21, BLUE, 0, 5)
    c.brush("M-9 -173Q2 -166 11 -175", 3.4)


def photographer(c: Canvas) -> None:
    _part(c, box(-56, -160, 112, 76, 18), ORANGE, 9)
    _legs(c, TAN, BROWN, 15, 26)
    _part(c, "M-36 -90H36L44 -52L8 -48L0 -68L-8 -48L-44 -52Z", PAPER)
    _part(c, "M-32 -158H32Q46 -120 40 -84Q0 -74 -40 -84Q-46 -120 -32 -158Z", GREEN, 10)
    _part(c, tube("M-34 -146Q-76 -104 -34 -114M34 -146Q76 -104 34 -114", 21, 17), GREEN)
    c.flat(box(8, -145, 18, 12, 2), LEMON, 2.5)
    c.flat(box(-31, -136, 62, 40, 6), SLATE, 3)
    c.flat(oval(0, -115, 17), STEEL, 2.5)
    c.flat(oval(0, -115, 10), CYAN, 2.5)
    c.fill(oval(-3, -118, 3.4), WHITE)
    _part(c, oval(-33, -116, 9, 11) + oval(33, -116, 9, 11), TAN, 0)
    _part(c, puff(0, -216, 58, 32, 12), BROWN)
    _face(c, TAN)
    _eye(c, -21, GREEN, 3, -2)
    c.brush("M9 -197Q21 -210 35 -198", 5.5)
    c.fill(
        "".join(
            oval(x, y, 1.3)
            for x, y in ((-36, -182), (-30, -179), (-27, -184), (36, -184), (30, -180), (27, -186))
        ),
        BROWN,
    )
    _grin(c)
    _part(c, "M-46 -244L-38 -286Q0 -298 38 -286L46 -244Z", GREEN, 10)
    _part(c, "M-46 -250Q0 -260 46 -250L76 -218Q0 -236 -76 -218Z", GREEN, 7)
    c.line("M-42 -258Q0 -268 42 -258", 6, PAPER)
    c.flat(oval(20, -274, 8), ACID, 2)


def torchbearer(c: Canvas) -> None:
    _legs(c, SKIN, ORANGE, 13, 21)
    _part(c, "M-33 -44H-8L-9 -18H-32ZM33 -44H8L9 -18H32Z", ORANGE, 4)
    _part(c, tube("M-26 -146Q-56 -136 -64 -160M26 -146Q48 -120 60 -130", 20, 22), GOLD)
    _part(c, "M-26 -158H26L52 -62Q0 -48 -52 -62Z", GOLD, 11)
    c.brush("M0 -150L0 -56M-36 -90L-18 -86M36 -90L18 -86", 3.4)
    c.flat(oval(8, -130, 3) + oval(8, -108, 3) + oval(8, -86, 3), WHITE, 1.8)
    _part(c, "M-38 -166H38L26 -142L0 -152L-26 -142Z", LEMON, 0)
    with c.at(68, -138, 1, 8):
        c.fill("M-12 -36L-22 -100H24L12 -36Z", LEMON, 0.85)
        c.flat("M-6 20V-16L-13 -26V-36H13V-26L6 -16V20Z", RED, 3)
        c.flat(box(-14, -39, 28, 6, 2), WHITE, 2)
    c.flat(tube("M-68 -174L-78 -194M-63 -174L-63 -197", 7, 6), SKIN, 2.8)
    _part(c, oval(67, -134, 10) + oval(-66, -170, 10), SKIN, 0)
    _part(c, oval(-46, -268, 24) + oval(46, -268, 24), ORANGE, 7)
    c.brush("M-60 -266Q-58 -284 -40 -282M60 -266Q58 -284 40 -282", 3)
    _face(c, SKIN)
    _part(
        c,
        "M-52 -192C-74 -290 74 -290 52 -192Q44 -214 34 -226L24 -218Q8 -228 2 -242"
        "Q-10 -222 -26 -218L-32 -228Q-46 -214 -52 -192Z",
        ORANGE,
    )
    c.flat(star(-32, -244, 10, 5, 5), LEMON, 2)
    _eye(c, -21, BROWN, 1, -1)
    _eye(c, 21, BROWN, 1, -1)
    c.flat("M-10 -177H10Q10 -161 0 -161Q-10 -161 -10 -177Z", WINE, 2)
    c.fill(oval(0, -165, 6, 4), PINK)


def listener(c: Canvas) -> None:
    c.cord("M62 -136L76 -290M62 -272L88 -270M60 -254L86 -252M64 -288H88", 3, STEEL, 2.2)
    _legs(c, SLATE, WHITE, 24, 24)
    hoodie = "#8E4FE0"
    _part(c, tube("M30 -146Q46 -104 62 -114", 23, 20), hoodie)
    _part(c, "M-32 -158H32L42 -72Q0 -62 -42 -72Z", hoodie, 10)
    c.line("M-22 -102H22L28 -80H-28Z", 2.6)
    _part(c, tube("M-32 -146Q-66 -106 -28 -92", 23, 20), hoodie)
    _part(c, "M-42 -170H42Q40 -140 0 -140Q-40 -140 -42 -170Z", hoodie, 5)
    c.line("M-9 -140V-118M9 -140V-122", 3, WHITE)
    c.flat(box(48, -150, 28, 42, 5), INDIGO, 3)
    c.line("M52 -136h4l3 -7l5 13l3 -6h5", 2.2, ACID)
    _part(c, oval(62, -110, 10), SKIN, 0)
    _face(c, SKIN)
    _eye(c, 21, VIOLET, 3, 10)
    _part(
        c,
        "M-52 -176C-80 -260 -30 -278 0 -274L14 -292L16 -274C50 -268 60 -240 52 -206L38 -228"
        "L28 -218L18 -234Q8 -204 -10 -188L-14 -200Q-30 -178 -52 -176Z",
        WHITE,
        8,
    )
    c.brush("M-4 -252Q-12 -220 -14 -200M-28 -246Q-38 -220 -36 -196", 2.6)
    c.cord("M-56 -214C-60 -296 60 -296 56 -214", 7, INDIGO, 2.6)
    _part(c, box(-70, -224, 22, 46, 10) + box(48, -224, 22, 46, 10), hoodie, 5)
    c.line("M-62 -212v22M61 -212v22", 3.4, ACID)
    c.flat(oval(8, -168, 13), PINK, 2.2)
    c.brush("M0 -168Q0 -176 8 -177", 3, WHITE)


STUDENTS: dict[str, Callable[[Canvas], None]] = {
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

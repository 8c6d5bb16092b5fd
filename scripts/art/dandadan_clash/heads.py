"""The students' heads. Each has its chin at 0, -155."""

from collections.abc import Iterator
from contextlib import contextmanager

from .canvas import Canvas
from .geometry import box, oval, puff, star, tube
from .palette import (
    ACID,
    BLUE,
    GREEN,
    INDIGO,
    LEMON,
    MAGENTA,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SKIN,
    VIOLET,
    WHITE,
    WINE,
    mix,
)

TAN = "#E0A070"
BROWN = "#8A4B32"
HOODIE = "#8E4FE0"


def part(c: Canvas, data: str, color: str, depth: float = 6) -> None:
    c.cel(
        data,
        color,
        depth,
        edge=3.4,
        shade=mix(color, MAGENTA, 0.2) if color in (SKIN, TAN) else None,
    )


def _face(c: Canvas, skin: str) -> None:
    part(c, oval(-50, -196, 9, 11) + oval(50, -196, 9, 11), skin, 0)
    part(
        c,
        "M-50 -214C-50 -258 50 -258 50 -214C52 -176 26 -156 0 -155C-26 -156 -52 -176 -50 -214Z",
        skin,
    )


@contextmanager
def _features(c: Canvas, gaze: float) -> Iterator[None]:
    """Eyes and mouth slide towards `gaze`, which turns the head."""
    with c.at(gaze, 0, wide=0.92):
        c.fill(oval(-31, -180, 8, 4.5) + oval(31, -180, 8, 4.5), PINK)
        c.brush(f"M1 -191L{gaze * 0.7:.0f} -185L0 -183", 2.4)
        yield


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
    c.flat(tube("M-48 -226Q-70 -240 -88 -228M-48 -224Q-70 -220 -80 -200", 8, 14, 3), RED, 3)
    part(
        c,
        "M-50 -206L-68 -246L-52 -246L-62 -282L-34 -270L-24 -306L-2 -280L20 -304L28 -272"
        "L54 -282L48 -250L62 -244L50 -206Z",
        INDIGO,
        8,
    )
    _face(c, SKIN)
    c.flat("M-51 -226Q0 -238 51 -226L47 -243Q0 -256 -47 -243Z", RED, 2.5)
    c.brush("M-40 -256L-46 -268M-16 -262L-20 -286M12 -262L17 -284M34 -256L40 -268", 4, BLUE)
    with _features(c, 7):
        _eye(c, -21, BROWN, 2, 3)
        _eye(c, 21, BROWN, 2, 3)
        c.brush("M-38 -224L-8 -213M38 -224L8 -213", 6)
        _grin(c)


def shrine_girl(c: Canvas) -> None:
    _face(c, SKIN)
    with _features(c, -6):
        _eye(c, -21, BLUE, -2, 6)
        _eye(c, 21, BLUE, -2, 6)
        c.brush("M-9 -174Q2 -166 11 -175", 3.4)
    part(
        c,
        "M-54 -172C-70 -296 70 -296 54 -172H42L40 -222H14L11 -236L7 -222H-40L-42 -172Z",
        INDIGO,
        5,
    )
    c.brush("M-36 -244Q0 -268 36 -244", 6, BLUE)
    part(c, "M34 -266L22 -296L48 -290ZM34 -266L68 -272L58 -248Z", WHITE, 0)
    c.flat(oval(36, -268, 6), BLUE, 2.4)


def photographer(c: Canvas) -> None:
    part(c, puff(0, -216, 58, 32, 12), BROWN)
    _face(c, TAN)
    with _features(c, 7):
        _eye(c, -21, GREEN, 3, -2)
        c.brush("M9 -197Q21 -210 35 -198", 5.5)
        c.fill(
            "".join(
                oval(x, y, 1.3)
                for x, y in (
                    (-36, -182),
                    (-30, -179),
                    (-27, -184),
                    (36, -184),
                    (30, -180),
                    (27, -186),
                )
            ),
            BROWN,
        )
        _grin(c)
    part(c, "M-46 -244L-38 -286Q0 -298 38 -286L46 -244Z", GREEN, 10)
    part(c, "M-46 -250Q0 -260 46 -250L76 -218Q0 -236 -76 -218Z", GREEN, 7)
    c.line("M-42 -258Q0 -268 42 -258", 6, PAPER)
    c.flat(oval(20, -274, 8), ACID, 2)


def torchbearer(c: Canvas) -> None:
    part(c, oval(-46, -268, 24) + oval(46, -268, 24), ORANGE, 7)
    c.brush("M-60 -266Q-58 -284 -40 -282M60 -266Q58 -284 40 -282", 3)
    _face(c, SKIN)
    part(
        c,
        "M-52 -192C-74 -290 74 -290 52 -192Q44 -214 34 -226L24 -218Q8 -228 2 -242"
        "Q-10 -222 -26 -218L-32 -228Q-46 -214 -52 -192Z",
        ORANGE,
    )
    c.flat(star(-32, -244, 10, 5, 5), LEMON, 2)
    with _features(c, 8):
        _eye(c, -21, BROWN, 3, -1)
        _eye(c, 21, BROWN, 3, -1)
        c.flat("M-10 -177H10Q10 -161 0 -161Q-10 -161 -10 -177Z", WINE, 2)
        c.fill(oval(0, -165, 6, 4), PINK)


def listener(c: Canvas) -> None:
    _face(c, SKIN)
    with _features(c, 3):
        _eye(c, 21, VIOLET, 3, 10)
    part(
        c,
        "M-52 -176C-80 -260 -30 -278 0 -274L14 -292L16 -274C50 -268 60 -240 52 -206L38 -228"
        "L28 -218L18 -234Q8 -204 -10 -188L-14 -200Q-30 -178 -52 -176Z",
        WHITE,
        8,
    )
    c.brush("M-4 -252Q-12 -220 -14 -200M-28 -246Q-38 -220 -36 -196", 2.6)
    c.cord("M-56 -214C-60 -296 60 -296 56 -214", 7, INDIGO, 2.6)
    part(c, box(-70, -224, 22, 46, 10) + box(48, -224, 22, 46, 10), HOODIE, 5)
    c.line("M-62 -212v22M61 -212v22", 3.4, ACID)
    c.flat(oval(8, -168, 13), PINK, 2.2)
    c.brush("M0 -168Q0 -176 8 -177", 3, WHITE)

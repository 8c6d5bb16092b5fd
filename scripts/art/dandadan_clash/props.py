"""Things that turn up in many pictures. Each is drawn around the origin."""

from collections.abc import Sequence

from .canvas import Canvas
from .geometry import Point, along, box, glint, oval, polar, polygon, spiral, star, tube
from .palette import (
    CYAN,
    ICE,
    INK,
    LEMON,
    LILAC,
    MAGENTA,
    PAPER,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    WINE,
    mix,
    shadow,
)

FLAME = (
    "M0 50C-30 50 -47 28 -44 2C-42 -14 -34 -22 -33 -38C-24 -32 -20 -24 -19 -16"
    "C-18 -44 4 -52 6 -78C26 -62 30 -42 26 -24C32 -27 36 -33 38 -41C56 -4 46 50 0 50Z"
)
BOLT = "M14 -60L-30 8H-4L-16 60L32 -14H5Z"


def twinkles(c: Canvas, color: str, *spots: tuple[float, float, float]) -> None:
    c.flat("".join(glint(*spot) for spot in spots), color, 2)


def wisp(c: Canvas, x: float, y: float, size: float, turn: float = 0, color: str = VIOLET) -> None:
    """A spirit flame, the game's sign for energy."""
    with c.at(x, y, size, turn):
        c.glow(FLAME, color, 22)
        c.flat(FLAME, color, 5)
        with c.at(0, 14, 0.6):
            c.fill(FLAME, PINK if color == VIOLET else ICE)
        c.fill(oval(0, 23, 15), WHITE)


def seer(c: Canvas, x: float, y: float, size: float, look: float) -> None:
    """The eye that lives in a pendulum's crystal."""
    lids = "M-56 0Q0 -58 56 0Q0 50 -56 0Z"
    with c.at(x, y, size):
        c.flat(lids, WHITE, 4.5)
        with c.clip(lids):
            c.flat(oval(look, 2, 24), CYAN, 2.5)
            c.fill(oval(look, 4, 12))
            c.fill(oval(look - 8, -6, 6), WHITE)
        c.brush("M-30 -24L-40 -42M0 -32L0 -52M30 -24L40 -42", 5)


def sigil(c: Canvas, color: str = RED) -> None:
    """A talisman's invented script, 40 wide and 120 tall."""
    c.line("M-14 -56l4 6l4 -6M-4 -60l4 6l4 -6M6 -56l4 6l4 -6", 2.6, color)
    c.line("M-16 -32Q0 -47 16 -32Q0 -18 -16 -32Z", 3, color)
    c.fill(oval(0, -32, 4.4), color)
    c.brush(
        "M0 -22L0 26M-16 -12L16 -15M-12 -2L13 -4M-15 4Q-12 30 -18 50M15 2Q12 30 18 50", 4.4, color
    )
    c.line("M-7 12H7L-7 21H7", 2.6, color)
    c.line(spiral(0, 40, 10, 1.8), 2.6, color)


def ofuda(c: Canvas, x: float, y: float, size: float, turn: float = 0, color: str = PAPER) -> None:
    """A paper talisman."""
    with c.at(x, y, size, turn):
        c.cel("M-27 -72L27 -70Q22 0 31 66L12 70L4 65L-24 72Q-31 0 -27 -72Z", color, 7, edge=4)
        sigil(c)


def shide(c: Canvas, x: float, y: float, size: float, turn: float = 0) -> None:
    """A shrine's zigzag paper streamer, hung from x, y."""
    with c.at(x, y, size, turn):
        for i in (2, 1, 0):
            with c.at(i * 9, i * 24):
                c.flat("M-6 0L13 3L5 32L-16 28Z", LILAC if i == 1 else WHITE, 3)


def chain(c: Canvas, data: str, size: float = 1, color: str = STEEL) -> None:
    links = list(along(data, 24 * size))
    for x, y, heading in links[::2]:
        with c.at(x, y, size, heading):
            c.cord(box(-17, -9, 34, 18, 9), 5, color, 3)
    for x, y, heading in links[1::2]:
        with c.at(x, y, size, heading):
            c.cord("M-13 0H13", 6, color, 3)


def rope(c: Canvas, data: str, size: float, color: str, other: str) -> None:
    for i, (x, y, heading) in enumerate(along(data, 13 * size)):
        with c.at(x, y, size, heading + 52):
            c.flat(oval(0, 0, 13, 6), other if i % 2 else color, 2.6)


def tassel(c: Canvas, x: float, y: float, size: float, turn: float, color: str) -> None:
    with c.at(x, y, size, turn):
        c.cel("M-9 8Q-20 40 -21 70Q0 80 21 70Q20 40 9 8Z", color, 8, edge=4)
        c.brush("M-5 30L-9 72M5 30L8 72", 3)
        c.flat(oval(0, 4, 11), color)
        c.flat(box(-11, 14, 22, 6, 2), LEMON, 2.5)


def ward(c: Canvas, x: float, y: float, radius: float, color: str) -> None:
    """A glowing circle of protective marks."""
    with c.no_flood():
        c.line(oval(x, y, radius) + oval(x, y, radius * 0.93), 2.4, color)
    with c.flood(), c.at(x, y, radius / 200):
        c.neon(oval(0, 0, 200), color, 5)
        c.line(oval(0, 0, 166), 3, color)
        whole, split = "M-9 {0}H9", "M-9 {0}H-3M3 {0}H9"
        for i in range(30):
            with c.at(*polar(0, 0, 183, i * 12), 1, i * 12 + 90):
                bars = (
                    (split if i >> bit + 1 & 1 else whole).format(bit * 6 - 6) for bit in range(3)
                )
                c.line("".join(bars) if i % 2 else spiral(0, 0, 9, 1.5), 2.6, color)


def impact(c: Canvas, x: float, y: float, radius: float, color: str) -> None:
    """A comic-book crash."""
    reach = (1, 0.72, 0.94, 0.8, 1.08, 0.7, 0.9, 1.02, 0.74, 0.96, 0.82, 1.05, 0.76)
    tips = (
        polar(x, y, radius * (0.56 if i % 2 else reach[i // 2]), i * 360 / 26) for i in range(26)
    )
    c.cel(polygon(tips), color, 0)


def imp(
    c: Canvas, x: float, y: float, size: float, turn: float = 0, *, dazed: bool = False
) -> None:
    """A small ghost, there to be chased off."""
    with c.at(x, y, size, turn):
        body = (
            "M-42 0C-44 -62 46 -62 44 0C44 40 20 70 -44 84C-22 66 -20 56 -28 44"
            "C-36 30 -41 18 -42 0Z"
        )
        c.cel(
            tube("M-34 14Q-56 8 -62 -12", 20, 11) + tube("M36 14Q58 10 64 -10", 20, 11),
            ICE,
            0,
            edge=4,
        )
        c.cel(body, ICE, 11, edge=4)
        c.flat("M-15 -36L2 -66L18 -36Z", WHITE, 3)
        if dazed:
            c.line(spiral(-17, -12, 12, 2) + spiral(19, -12, 12, 2), 2.8)
        else:
            c.line("M-28 -20L-10 -12L-27 -4M30 -20L12 -12L29 -4", 4.5)
        c.flat("M-15 12Q0 0 17 12Q20 32 8 28Q0 24 -6 29Q-19 32 -15 12Z", WINE, 2.5)
        c.flat("M-5 20H9V34Q2 44 -5 34Z", MAGENTA, 2)


def bolt(c: Canvas, x: float, y: float, size: float, turn: float = 0, color: str = CYAN) -> None:
    with c.at(x, y, size, turn):
        c.glow(BOLT, color, 16)
        c.flat(BOLT, color, 4)


def cat(c: Canvas, x: float, y: float, size: float, color: str = INK) -> None:
    with c.at(x, y, size):
        c.fill(
            "M-18 0C-24 -18 -14 -30 -11 -36C-20 -42 -17 -52 -16 -66L-6 -57H6L16 -66"
            "C17 -52 20 -42 11 -36C16 -28 24 -16 18 0Z",
            color,
        )
        c.line("M14 -3C44 0 26 -30 40 -36", 6, color)
        c.fill(oval(-7, -47, 3.6, 2.8) + oval(7, -47, 3.6, 2.8), LEMON)


def turbine(c: Canvas, x: float, y: float, radius: float, color: str) -> None:
    with c.at(x, y, radius / 50):
        c.cel(oval(0, 0, 50), STEEL, 7, edge=4)
        c.fill(oval(0, 0, 40))
        for i in range(8):
            with c.at(0, 0, 1, i * 45):
                c.fill("M0 -8Q-8 -26 4 -36L19 -31Q4 -24 5 -7Z", color)
        c.flat(oval(0, 0, 10), WHITE, 2.5)
        c.fill(star(0, 0, 6, 3, 3))


def gem(c: Canvas, outline: Sequence[Point], ridge: Sequence[Point], color: str) -> None:
    """A five-cornered crystal: blunt end, widest points and tip, faceted along `ridge`."""
    (back_left, back_right, right, tip, left), (near, far) = outline, ridge
    c.cel(polygon(outline), color, 0)
    facets = (
        ([back_left, near, left], mix(color, WHITE, 0.45)),
        ([left, near, tip], mix(color, WHITE, 0.75)),
        ([near, far, tip], mix(color, WHITE, 0.3)),
        ([far, right, tip], shadow(color)),
        ([back_right, right, far], shadow(shadow(color))),
    )
    for corners, tone in facets:
        with c.flood():
            c.fill(polygon(corners), tone)
        c.line(polygon(corners), 2.4)

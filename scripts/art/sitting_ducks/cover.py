"""The cover: the whole booth with a blank marquee for the title."""

from .booth import awning
from .duck import duck
from .palette import (
    ABYSS,
    CORK,
    CRIMSON,
    DEEP,
    GOLD,
    INK,
    NAVY,
    PAPER,
    RED,
    SHALLOW,
    WATER,
    WHITE,
    WOOD,
)
from .pen import (
    box,
    brush,
    clip,
    document,
    flood,
    line,
    move,
    oval,
    paint,
    place,
    shape,
    wash,
)
from .props import bang, cork, drop, popgun, sight
from .scenery import bulb, rays, waves
from .wardrobe import hat

WIDTH, HEIGHT = 888, 1260


def _marquee() -> str:
    def board(inset: float) -> str:
        left, right, top, foot = 84 + inset, WIDTH - 84 - inset, 132 + inset, 356 - inset
        return f"M{left},{top} Q{WIDTH / 2},{top - 130} {right},{top} V{foot} H{left}Z"

    arch = [
        (102 + 684 * t, 146 - 260 * t * (1 - t) + 12 * t * (1 - t))
        for t in (i / 16 for i in range(17))
    ]
    foot = [(102 + 684 * i / 16, 338) for i in range(17)]
    sides = [(x, 146 + 48 * i) for x in (102, 786) for i in (1, 2, 3)]
    return (
        flood(move(paint(board(0), INK, 0.35), 6, 14))
        + wash(board(0), NAVY, width=6)
        + wash(board(36), PAPER, line(board(36), 14, GOLD), width=4)
        + "".join(bulb(x, y, 10.5) for x, y in arch + foot + sides)
    )


def _curtain() -> str:
    cloth = "M-10,200 H104 C100,400 76,520 26,600 C44,700 52,800 50,900 H-10Z"
    folds = (
        "68,260 64,400 48,500 16,584",
        "28,260 30,380 24,480 6,570",
        "14,630 26,720 28,800 26,880",
    )
    creases = "".join(brush(fold, 9, "#701a20") for fold in folds)
    return wash(cloth, CRIMSON, creases, width=5) + shape(box(-12, 588, 50, 24, 11), GOLD)


def cover() -> str:
    counter = box(-10, 1070, WIDTH + 20, 200)
    planks = line(" ".join(f"M{x},1080 V1270" for x in range(0, WIDTH, 74)), 4, "#1d2843")
    return document(
        WIDTH,
        HEIGHT,
        flood(paint(box(0, 0, WIDTH, HEIGHT), "#f9d473"), paint(rays(444, 640, 18, 1200), GOLD)),
        _curtain(),
        move(_curtain(), WIDTH, 0, flip=True),
        waves(610, SHALLOW, 30, 100, 900),
        place(duck("green", "sly"), 146, 648, 0.56),
        place(duck("purple", "smug"), 764, 648, 0.56),
        waves(660, SHALLOW, -10, 110, 900),
        waves(780, WATER, -20, 120, 900),
        place(duck("blue", "nervous"), 146, 880, 0.62),
        move(bang(62), 670, 838),
        place(duck("red", "ouch", lift=36, hatted=False), 756, 866, 0.6, 16),
        place(hat("red"), 812, 708, 0.44, 34),
        place(cork(), 650, 846, 1, -16),
        waves(892, WATER, 30, 130, 900),
        move(_target(), 444, 630),
        waves(960, DEEP, 60, 148, 900),
        place(duck("orange", "wink"), 570, 1058, 0.5),
        waves(1052, ABYSS, 0, 110, 900),
        wash(counter, NAVY, planks, width=6),
        wash(box(-10, 1070, WIDTH + 20, 28), WOOD, line("M0,1078 H900", 4, CORK), width=5),
        place(popgun(170, corked=True), 170, 1010, 1.05, -20),
        awning(WIDTH, 236, 74, RED),
        _marquee(),
    )


def _target() -> str:
    """The duck in the sight, magnified."""
    lens = oval(0, 0, 222)
    view = (
        flood(paint(lens, PAPER), paint(rays(0, 0, 14, 260), "#fdeab0"))
        + waves(90, WATER, -240, 130, 240)
        + place(duck("yellow", "shock", lift=34, nod=-4), 46, 172, 1.2)
        + drop(122, -88, -120, 1.4)
        + drop(126, -42, -80, 1.1)
        + drop(-130, -82, 120, 1.3)
    )
    return (
        flood(paint(oval(8, 14, 232), INK, 0.25))
        + paint(lens, WHITE)
        + clip(lens, view)
        + sight(222)
    )


def emblem() -> str:
    """The cover's centrepiece alone, for wherever the game needs a small picture."""
    return document(540, 540, _target(), x=-270, y=-270)

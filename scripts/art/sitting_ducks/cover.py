"""The cover: the whole booth at night, with a blank marquee for the title."""

from .booth import awning
from .duck import duck
from .palette import (
    ABYSS,
    CRIMSON,
    DEEP,
    GOLD,
    INK,
    NAVY,
    PAPER,
    RED,
    SHALLOW,
    WATER,
    WOOD,
)
from .pen import (
    box,
    brush,
    document,
    flood,
    line,
    move,
    paint,
    place,
    shape,
    wash,
)
from .props import drop, popgun, sight
from .scenery import bulb, rays, stick, waves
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
    cloth = "M-10,200 H130 C126,420 96,560 34,660 C66,760 76,900 72,1100 H-10Z"
    folds = (
        brush("84,260 80,420 60,540 22,640", 9, "#701a20")
        + brush("36,260 38,400 30,520 10,630", 9, "#701a20")
        + brush("20,690 40,800 42,920 38,1060", 9, "#701a20")
    )
    return wash(cloth, CRIMSON, folds, width=5) + shape(box(-12, 646, 58, 26, 12), GOLD)


def cover() -> str:
    counter = box(-10, 1096, WIDTH + 20, 200)
    planks = line(" ".join(f"M{x},1100 V1270" for x in range(0, WIDTH, 74)), 4, "#182139")
    return document(
        WIDTH,
        HEIGHT,
        flood(
            paint(box(0, 0, WIDTH, HEIGHT), "#fdeab0"), paint(rays(444, 760, 18, 1200), "#f9d473")
        ),
        waves(600, SHALLOW, 30, 92, 900),
        place(duck("green", "sly"), 232, 628, 0.56),
        place(duck("purple", "smug"), 716, 628, 0.56),
        waves(640, SHALLOW, -10, 100, 900),
        _curtain(),
        move(_curtain(), WIDTH, 0, flip=True),
        waves(760, WATER, -20, 120, 900),
        place(duck("blue", "nervous"), 150, 866, 0.7),
        place(stick() + duck("red", "ouch", lift=56, hatted=False), 742, 850, 0.68, 18),
        place(hat("red"), 820, 676, 0.52, 40),
        waves(880, WATER, 30, 130, 900),
        place(duck("yellow", "shock", lift=40), 480, 936, 1.22),
        move(sight(186), 424, 742),
        drop(548, 660, -120, 1.3),
        waves(966, DEEP, 60, 148, 900),
        place(duck("orange", "wink"), 722, 1076, 0.62),
        waves(1060, ABYSS, 0, 160, 900),
        wash(counter, NAVY, planks, width=6),
        wash(box(-10, 1096, WIDTH + 20, 30), WOOD, line("M0,1104 H900", 4, "#d69a62"), width=5),
        place(popgun(190, corked=True), 160, 1060, 1.1, -24),
        awning(WIDTH, 236, 74, RED),
        _marquee(),
    )

"""Scenes of the cards that save a duck."""

from .duck import body, duck, leg, wing
from .face import head
from .palette import CORK, LEMON, PAPER, RED, SHALLOW, STEEL
from .pen import (
    box,
    dashes,
    flood,
    move,
    oval,
    paint,
    place,
    shape,
    tube,
    weighted,
)
from .pond_life import bubbles, fish, surface, under_water, weed
from .props import cork, drop, note, sight
from .scenery import (
    canvas,
    cloud,
    far_water,
    near_water,
    reeds,
    scene,
    sunburst,
    twinkle,
    waves,
)
from .wardrobe import hat


def duck_and_cover() -> str:
    pipe = "M262,330 C196,348 170,324 170,274 V164 C170,146 158,140 142,144"
    return scene(
        canvas("defend"),
        waves(184, SHALLOW, 30, 86),
        place(reeds(), 536, 238, 0.8, flip=True),
        place(hat("yellow"), 74, 212, 0.62, -8),
        under_water(224),
        weed(50, 120),
        weed(92, 76),
        weed(540, 110),
        flood(paint(oval(326, 118, 94), PAPER)),
        place(duck("red", "bliss", nod=6), 352, 222, 0.58),
        move(sight(94), 326, 118),
        surface(224),
        tube(pipe, 13, PAPER, 4),
        tube("M170,196 V178", 17, RED, 4),
        place(duck("yellow", "sly", hatted=False, nod=4, lift=10), 366, 416, 0.68),
        note(450, 96, 10),
        note(482, 62, -8),
        bubbles(430, 312),
    )


def bottoms_up() -> str:
    feet = move(leg(), 56, 44, 1.1, -20) + move(leg(), 112, 14, 1.1, -62)
    diver = feet + body("purple") + move(wing("purple", 4), 6, -28)
    return scene(
        sunburst("defend", 300, 200),
        waves(190, SHALLOW, 30, 86),
        place(reeds(), 548, 252, 0.7, flip=True),
        place(hat("purple"), 104, 216, 0.7, -12),
        under_water(226),
        weed(516, 110),
        weed(560, 80),
        place(diver, 346, 210, 0.84, -62),
        surface(226),
        place(head("purple", "wink", hatted=False), 266, 306, 0.82, -12),
        place(fish(), 80, 344, 0.56, 6, flip=True),
        bubbles(392, 380),
        dashes("M0,96 C120,14 320,0 484,34"),
        place(cork(), 516, 42, 1.1, 14),
    )


def resurrection() -> str:
    coil = "M300,420" + " c-66,-4 -66,-44 0,-44 c54,0 54,20 0,16" * 5
    plaster = shape(box(-26, -9, 52, 18, 8), CORK, 3.5)
    patch = move(move(plaster, turn=40) + move(plaster, turn=-40), -50, 6)
    halo = move(tube(oval(0, 0, 52, 13), 8, LEMON, 4), -36, -304, turn=4)
    pinions = move(wing("tin", 42), 30, -100, 1.7) + move(
        wing("tin", 30), -110, -90, 1.6, flip=True
    )
    return scene(
        sunburst("defend", 300, 150),
        flood(paint(oval(300, 160, 150), LEMON, 0.7)),
        cloud(70, 250, 0.8),
        cloud(530, 236, 0.8),
        far_water(326),
        tube(coil, 7, STEEL, 3.5),
        place(
            weighted(pinions, 3.8) + duck("blue", "glee", hatted=False) + patch + halo,
            318,
            256,
            0.68,
            3,
        ),
        near_water(392),
        drop(214, 330, 130),
        drop(388, 330, -130),
        twinkle(410, 56, 20, LEMON),
        twinkle(170, 262, 16, LEMON),
        twinkle(176, 64, 14),
    )

"""Scenes of the cards that save a duck."""

from .duck import body, duck, leg, wing
from .face import head
from .palette import CORK, GOLD, LEMON, RED, SHALLOW, STEEL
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
    pipe = "M262,326 C196,344 170,320 170,270 V164 C170,146 158,140 142,144"
    snorkel = tube(pipe, 13, GOLD, 4) + tube("M170,196 V178", 17, RED, 4)
    return scene(
        canvas("defend"),
        waves(178, SHALLOW, 30, 86),
        place(reeds(), 536, 232, 0.8, flip=True),
        place(hat("red"), 70, 204, 0.54, -8),
        under_water(218),
        weed(50, 120),
        weed(92, 76),
        weed(540, 110),
        snorkel,
        place(duck("red", "sly", hatted=False, nod=4, lift=10), 366, 410, 0.68),
        place(duck("yellow", "bliss", nod=6), 340, 212, 0.6),
        surface(218),
        move(sight(86), 314, 112),
        note(440, 96, 10),
        note(472, 62, -8),
        bubbles(430, 306),
    )


def bottoms_up() -> str:
    feet = move(leg(), 60, 42, 1.1, -34) + move(leg(), 112, 12, 1.1, -76)
    diver = feet + body("orange") + move(wing("orange", 6), 6, -28)
    return scene(
        sunburst("defend", 300, 200),
        waves(176, SHALLOW, 30, 86),
        place(reeds(), 540, 240, 0.75, flip=True),
        place(hat("orange"), 96, 200, 0.66, -10),
        under_water(212),
        weed(516, 120),
        weed(560, 84),
        place(diver, 330, 204, 0.82, -68),
        place(head("orange", "wink", hatted=False), 268, 312, 0.86, -12),
        place(fish(), 84, 330, 0.56, 6, flip=True),
        surface(212),
        bubbles(372, 376),
        dashes("M0,110 C120,24 300,-6 484,34"),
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

"""Scenes of the cards that fire."""

from .duck import duck
from .palette import DUCKS, GOLD, LEAF, LEMON, PAPER
from .pen import box, dashes, flood, line, move, oval, paint, place, shape, solid, star, wash
from .props import (
    bang,
    barrel,
    cork,
    feather,
    muzzle,
    pistol,
    popgun,
    puff,
    sight,
    stock,
)
from .scenery import canvas, cloud, far_water, near_water, open_sky, scene, stick, sunburst
from .wardrobe import hat


def shoot() -> str:
    target = stick() + duck("red", "ouch", lift=30, hatted=False, nod=8)
    return scene(
        sunburst("shoot", 320, 230),
        far_water(312),
        move(bang(112), 326, 232),
        place(target, 440, 296, 0.78, 20),
        place(hat("red"), 530, 70, 0.56, 30),
        near_water(384),
        line("M204,262 C214,320 276,320 254,294 C240,278 256,256 280,250", 3),
        place(puff(), 206, 186, 0.85),
        place(popgun(126), 88, 286, 0.95, -17),
        place(cork(), 304, 240, 1.3, -14),
        feather(322, 72, DUCKS["red"], -40),
        feather(562, 170, DUCKS["red"], 30),
        feather(256, 112, DUCKS["red"], 200),
    )


def quick_shot() -> str:
    trunk = (
        "M-16,0 V-56 C-50,-54 -58,-72 -58,-104 C-58,-120 -34,-120 -34,-104 C-34,-86 -30,-80 "
        "-16,-80 V-150 C-16,-174 18,-174 18,-150 V-100 C30,-100 34,-106 34,-124 C34,-140 "
        "58,-140 58,-124 C58,-92 50,-76 18,-76 V0Z"
    )
    cactus = solid(trunk, LEAF, line("M1,-150 V-10", 3, LEMON), depth=8)
    guns = place(pistol(), -200, -52, 0.92, 4, flip=True)
    fingers = "".join(shape(box(-216, y, 50, 17, 8.5), DUCKS["orange"], 4) for y in (-70, -53))
    return scene(
        open_sky("shoot"),
        flood(
            paint(oval(390, 250, 196), "#f69a6b"),
            paint(oval(390, 250, 156), GOLD),
            paint(oval(390, 250, 116), LEMON),
        ),
        cloud(96, 78, 0.8),
        place(cactus, 534, 214, 0.72),
        wash(
            "M430,330 C450,240 490,206 540,204 C570,204 590,210 610,222 V330Z", "#e9a065", width=3.6
        ),
        far_water(312),
        move(bang(62), 100, 236),
        place(duck("orange", "keen", far_lift=192, lift=12) + guns + fingers, 410, 334, 0.92),
        place(puff(), 126, 164, 0.6),
        place(cork(), 48, 232, 1, 184),
        near_water(),
    )


def misfire() -> str:
    lens = oval(258, 246, 92)
    return scene(
        canvas("shoot"),
        far_water(),
        flood(paint(lens, PAPER)),
        place(duck("green", "sly"), 284, 348, 0.58),
        move(sight(92), 258, 246),
        dashes("M112,128 C140,40 250,26 280,66 C300,112 230,112 250,66 C280,20 380,30 424,92"),
        move(bang(66), 458, 146),
        place(duck("purple", "shock", lift=50, hatted=False, nod=8), 490, 350, 0.66, 6),
        place(hat("purple"), 538, 112, 0.5, 30),
        place(cork(), 440, 116, 1.05, 58),
        near_water(),
        place(puff(), 106, 150, 0.7),
        barrel("M60,316 L90,300 C118,284 104,256 104,226"),
        place(muzzle(), 106, 194, 1, -86),
        place(stock(), 62, 316, 0.85, -30),
    )


def two_birds() -> str:
    return scene(
        sunburst("shoot", 300, 250),
        far_water(),
        dashes("M0,40 Q100,40 146,130 Q280,-30 416,130 Q460,56 516,58"),
        move(bang(70), 146, 158),
        move(bang(70), 416, 158),
        place(duck("yellow", "dizzy", hatted=False, nod=-10, lift=-12), 184, 352, 0.72, -6),
        place(duck("blue", "ouch", hatted=False, nod=8, lift=48), 440, 350, 0.72, 5),
        place(hat("yellow"), 54, 178, 0.5, -50),
        place(hat("blue"), 530, 186, 0.48, 36),
        place(cork(), 544, 58, 1.1, -4),
        *(
            shape(star(x, y, r), LEMON, 3.2)
            for x, y, r in ((240, 176, 18), (274, 134, 12), (322, 180, 14))
        ),
        near_water(),
    )

"""Scenes of the cards that place, move and clear aim markers."""

from .duck import duck
from .palette import (
    ABYSS,
    GOLD,
    LEAF,
    LEMON,
    NAVY,
    PAPER,
    PINK,
    RED,
    WATER,
    WHITE,
    WOOD,
)
from .pen import box, brush, clip, flood, line, move, oval, paint, place, shape, solid, star, tube
from .props import (
    bang,
    barrel,
    boxing_glove,
    daisy,
    drop,
    marker,
    muzzle,
    sight,
    stock,
    swoop,
)
from .scenery import (
    canvas,
    cloud,
    far_water,
    near_water,
    open_sky,
    reeds,
    scene,
    sunburst,
    twinkle,
    waves,
)


def take_aim() -> str:
    spots = ((52, 72, 13), (104, 44, 7), (40, 160, 8), (566, 170, 8), (474, 40, 7))
    moon = "M548,44 A38,38 0 1 0 572,106 A34,34 0 0 1 548,44Z"
    night = flood(
        paint(box(0, 0, 600, 420), NAVY),
        paint("".join(star(*spot) for spot in spots) + moon, LEMON),
    )
    lens = oval(300, 212, 176)
    victim = place(duck("yellow", "nervous", lift=14, nod=-5), 322, 316, 0.86)
    return scene(
        night,
        waves(300, ABYSS, 30, 86),
        place(reeds(), 62, 380, 0.9),
        place(reeds(), 546, 392, 0.75, flip=True),
        waves(362, ABYSS, -20, 104),
        flood(paint(oval(300, 212, 204), LEMON, 0.22), paint(oval(300, 212, 193), LEMON)),
        paint(lens, WHITE),
        clip(lens, sunburst("aim", 290, 200), far_water(270), victim, near_water(340)),
        drop(382, 158, -120),
        drop(380, 194, -80, 0.8),
        drop(196, 150, 120, 0.9),
        move(sight(176), 300, 212),
    )


def double_barrel() -> str:
    def victim(colour: str, mood: str, x: float, y: float) -> str:
        lens = oval(0, 0, 90)
        inside = clip(lens, place(duck(colour, mood), 36, 100, 0.6))
        return move(paint(lens, WHITE) + inside + sight(90), x, y)

    return scene(
        sunburst("aim", 190, 260),
        cloud(96, 86, 0.85),
        far_water(326),
        victim("blue", "shock", 362, 116),
        victim("red", "nervous", 484, 282),
        near_water(388),
        barrel("M150,262 C186,244 196,226 208,208"),
        place(muzzle(corked=True), 226, 180, 1, -52),
        barrel("M156,284 C210,258 250,266 296,272"),
        place(muzzle(corked=True), 330, 276, 1, 6),
        place(stock(), 160, 266, 1, -26),
    )


def bump_left() -> str:
    struts = "M0,-22" + " l30,44 l30,-44" * 2 + " M0,22" + " l30,-44 l30,44" * 2
    rivets = "".join(shape(oval(x, y, 4), GOLD, 2) for x in (30, 60, 90) for y in (-22, 22))
    punch = tube(struts, 7, WOOD, 3.5) + rivets + boxing_glove()
    return scene(
        canvas("aim"),
        far_water(),
        place(duck("orange", "upward"), 112, 372, 0.52),
        move(bang(72), 196, 166),
        place(marker(), 108, 116, 1.45, -18),
        place(punch, 284, 220, 0.95, 27),
        place(duck("green", "bold", far_lift=176), 524, 326, 0.7),
        near_water(384),
        swoop("372,104 330,64 280,54 226,62", RED),
    )


def bump_right() -> str:
    return scene(
        canvas("aim"),
        far_water(),
        place(duck("purple", "upward"), 506, 372, 0.48),
        move(bang(72), 376, 160),
        place(marker(), 484, 112, 1.45, 18),
        place(duck("blue", "wink", lift=4, glance_back=True, nod=16), 214, 324, 0.86, -10),
        brush("344,310 372,294 384,272 386,246", 6),
        brush("368,316 392,302 402,282 404,262", 5),
        near_water(366),
        swoop("262,104 286,70 320,54 362,56", RED),
    )


def give_peace_a_chance() -> str:
    arcs = (
        line(oval(330, 340, 290 - 24 * i), 25, colour)
        for i, colour in enumerate((PINK, GOLD, LEMON, WATER))
    )
    flowers = ((-94, -232, PAPER), (22, -216, PAPER), (-56, -246, PINK), (-14, -240, PAPER))
    garland = "".join(daisy(x, y, 23, colour) for x, y, colour in flowers)
    leaf = solid("M0,0 C10,-26 36,-30 52,-24 C44,-2 22,8 0,0Z", LEAF, depth=5)
    return scene(
        open_sky("aim"),
        flood(*arcs),
        far_water(),
        tube("M226,140 C226,116 226,104 232,84", 5, LEAF, 3.5),
        move(leaf, 228, 122, 0.8, 20),
        daisy(232, 68, 44),
        barrel("M112,276 C140,244 184,230 180,186 C176,146 112,146 108,188"),
        barrel("M108,188 C106,236 176,256 210,212 C222,196 226,184 226,170"),
        place(muzzle(), 226, 140, 1, -90),
        place(stock(), 112, 278, 0.9, -48),
        place(duck("blue", "bliss", hatted=False, nod=6) + garland, 430, 334, 0.86),
        near_water(),
        daisy(232, 366, 24, PINK),
        twinkle(84, 84),
        twinkle(536, 76, 18),
    )

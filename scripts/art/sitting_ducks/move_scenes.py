"""Scenes of the cards that rearrange the line."""

from .duck import duck
from .palette import (
    ABYSS,
    CORK,
    DEEP,
    GOLD,
    LEMON,
    NAVY,
    PAPER,
    RED,
    SHALLOW,
    STEEL,
    WATER,
    WHITE,
)
from .pen import (
    box,
    brush,
    dashes,
    flood,
    line,
    move,
    no_flood,
    oval,
    paint,
    place,
    polar,
    polygon,
    shape,
    solid,
    tube,
    wash,
)
from .pond_life import bubbles, fish, under_water, weed
from .props import arrow_sign, drop, gear, note, puff, swoop, whoosh
from .scenery import (
    canvas,
    far_water,
    near_water,
    open_sky,
    scene,
    stick,
    sunburst,
    waves,
)
from .wardrobe import hat


def line_forward() -> str:
    troop = (("green", "smug", 492), ("yellow", "happy", 310), ("red", "cheer", 124))
    belt = box(-40, 346, 680, 62, 31)
    return scene(
        canvas("move"),
        line("M240,0 V80 M390,0 V80", 3),
        place(arrow_sign(), 322, 74, 0.88, -3),
        far_water(262),
        *(
            place(stick(120) + duck(colour, mood, nod=4), x, 296, 0.54, 4)
            for colour, mood, x in troop
        ),
        wash(belt, NAVY, width=5),
        *(place(gear(46, (GOLD, CORK)[i % 2]), 48 + i * 84, 386, 1, i * 18) for i in range(7)),
        tube("M0,346 H600", 9, RED, 4),
        dashes("M0,346 H600", 5, PAPER, "0.1 20"),
    )


def hang_back() -> str:
    hook = "M0,-44 V44 M-24,-26 H24 M-42,14 C-34,54 34,54 42,14"
    anchor = tube(oval(0, -56, 11) + hook, 9, STEEL, 4) + shape(
        "M-52,26 L-48,-4 L-24,14Z M52,26 L48,-4 L24,14Z", STEEL, 4
    )
    return scene(
        open_sky("move"),
        waves(216, SHALLOW, 30, 86),
        place(duck("yellow", "cheer", lift=30), 128, 244, 0.6, 4),
        whoosh(214, 128, 56),
        place(duck("purple", "bliss", far_lift=178, nod=12), 430, 246, 0.66, 5),
        under_water(262),
        weed(56, 96),
        weed(96, 64),
        weed(560, 84),
        tube("M510,226 C560,240 540,290 498,298 C470,304 456,300 440,316", 5, CORK, 3),
        place(anchor, 410, 356, 0.88, 36),
        place(fish(), 220, 356, 0.52),
        bubbles(330, 366),
        swoop("206,74 250,36 300,36 338,64", GOLD),
    )


def move_ahead() -> str:
    return scene(
        sunburst("move", 200, 190),
        far_water(306),
        place(duck("blue", "upward", nod=10), 442, 366, 0.64),
        place(duck("green", "glee", lift=44, legs=(-14, -56)), 196, 256, 0.72, -10),
        near_water(380),
        swoop("560,250 566,100 450,54 346,88", GOLD),
        drop(318, 236, -60, 0.8),
        drop(312, 272, -40, 0.65),
    )


def fast_forward() -> str:
    hull = "M-170,0 C-140,-42 -80,-46 -20,-44 L130,-32 V32 L-20,44 C-80,46 -140,42 -170,0Z"
    livery = shape("M-180,-60 H-112 Q-96,0 -112,60 H-180Z", RED) + line(
        "M50,-50 q12,50 0,100 M92,-50 q12,50 0,100", 20, RED
    )
    fins = solid("M60,-34 L124,-84 H164 L130,-28Z M60,34 L124,84 H164 L130,28Z", GOLD, depth=6)
    flame = (
        "M130,-26 C170,-50 210,-40 250,-44 L222,-22 L290,-6 L226,12 L256,40 C210,38 170,50 130,26Z"
    )
    fire = shape(flame, "#f58a2a") + paint(
        "M130,-15 C160,-26 190,-14 226,-4 C190,10 160,26 130,15Z", LEMON
    )
    rider = move(duck("red", "bold", lift=28, hatted=False, nod=6), -14, -44, 0.74)
    return scene(
        open_sky("move"),
        flood(
            *(
                brush(f"{x},{y} {x + 60},{y - 4} {x + 120},{y - 8} {x + 220},{y - 14}", 9, WHITE)
                for x, y in ((10, 90), (360, 150), (20, 170), (300, 56))
            )
        ),
        far_water(330),
        place(duck("yellow", "shock"), 410, 398, 0.36, 8),
        place(duck("blue", "upward"), 524, 394, 0.36, 8),
        near_water(394),
        place(puff(), 544, 226, 1),
        place(fire + fins + rider + solid(hull, PAPER, livery, depth=14), 216, 266, 0.98, -5),
        place(hat("red"), 346, 104, 0.6, 36),
        whoosh(414, 100, 70, -7),
    )


def disorderly_conduckt() -> str:
    baton = tube("M-196,-96 L-236,-196", 6, PAPER, 3.5)
    flock = (
        ("yellow", "shock", 88, 336, -10),
        ("red", "glee", 118, 84, -160),
        ("green", "dizzy", 446, 138, 24),
        ("blue", "cheer", 512, 280, 14),
    )
    return scene(
        sunburst("move", 300, 280),
        dashes("M66,250 C60,-30 540,-30 540,200"),
        far_water(330),
        *(
            place(duck(colour, mood, lift=44, legs=(20, -20)), x, y, 0.38, turn)
            for colour, mood, x, y, turn in flock
        ),
        place(baton + duck("purple", "bliss", lift=36, far_lift=166, nod=8), 338, 356, 0.72),
        near_water(386),
        note(226, 124, -14),
        note(404, 226, 12),
        note(214, 186, 10),
    )


def duck_shuffle() -> str:
    def arm(start: float) -> str:
        turns = range(0, 460, 6)
        inner, outer = (
            [polar(6 + 0.0016 * t**2 + t * 0.2, start + t + lead * (0.5 + t / 900)) for t in turns]
            for lead in (0, 16)
        )
        return polygon((300 + x, 220 + y * 0.72) for x, y in inner + outer[::-1])

    def swimmer(art: str, x: float, y: float, turn: float, flip: bool = False) -> str:
        wake = brush("-170,10 -130,84 120,90 190,0", 22, WHITE) + drop(-176, -30, 140, 1.6)
        return place(art + wake, x, y, 0.5, turn, flip)

    rings = (
        paint(oval(300, 220, r, r * 0.72), colour)
        for r, colour in ((440, SHALLOW), (290, WATER), (180, DEEP), (84, ABYSS))
    )
    arms = "".join(arm(start) for start in range(0, 360, 90))
    return scene(
        flood(*rings, paint(arms, "#e6f6ef")),
        no_flood(paint(arms, SHALLOW)),
        swimmer(duck("orange", "shock", lift=50), 446, 180, 16),
        swimmer(duck("green", "dizzy", lift=40), 166, 184, -16),
        swimmer(duck("red", "glee", lift=50), 478, 370, -8, flip=True),
        swimmer(duck("yellow", "dizzy", hatted=False, lift=50), 128, 366, 10, flip=True),
        place(hat("yellow"), 304, 224, 0.55, -18),
        swoop("240,366 280,386 320,386 354,372", GOLD),
        swoop("364,58 330,38 290,36 256,46", GOLD),
    )

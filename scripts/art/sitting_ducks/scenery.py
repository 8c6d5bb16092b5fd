"""The booth's painted flats: skies, rows of waves, reeds and bulbs."""

from .palette import (
    ABYSS,
    CREAM,
    DEEP,
    GOLD,
    INK,
    LEAF,
    LEMON,
    SHALLOW,
    WALNUT,
    WATER,
    WHITE,
    WOOD,
    mix,
)
from .pen import (
    box,
    brush,
    clip,
    document,
    flood,
    line,
    move,
    no_flood,
    oval,
    paint,
    polar,
    polygon,
    shape,
    solid,
    star,
    tube,
    wash,
)

SCENE_WIDTH, SCENE_HEIGHT = 600, 420
SKIES = {
    "aim": ("#fdeab0", "#f9d473"),
    "shoot": ("#fde0bd", "#f8b995"),
    "move": ("#e2f2ee", "#bbe0ea"),
    "defend": ("#f1f4cd", "#d0e6a2"),
}


def scene(*parts: str) -> str:
    """An action card's picture, cropped to its frame."""
    frame = box(3, 3, SCENE_WIDTH - 6, SCENE_HEIGHT - 6, 18)
    return document(SCENE_WIDTH, SCENE_HEIGHT, clip(frame, *parts), line(frame, 6))


def rays(x: float, y: float, count: int = 14, reach: float = 900) -> str:
    step = 360 / count
    return "".join(
        polygon(
            [
                (x, y),
                polar(reach, step * (i - 0.25) - 90, x, y),
                polar(reach, step * (i + 0.25) - 90, x, y),
            ]
        )
        for i in range(count)
    )


def sunburst(family: str, x: float, y: float) -> str:
    pale, deep = SKIES[family]
    return flood(paint(box(0, 0, SCENE_WIDTH, SCENE_HEIGHT), pale), paint(rays(x, y), deep))


def canvas(family: str) -> str:
    """The striped wall of the tent."""
    pale, deep = SKIES[family]
    stripes = "".join(box(x, 0, 40, SCENE_HEIGHT) for x in range(0, SCENE_WIDTH, 80))
    return flood(paint(box(0, 0, SCENE_WIDTH, SCENE_HEIGHT), pale), paint(stripes, deep))


def open_sky(family: str) -> str:
    """Bands that pale towards the horizon."""
    pale, deep = SKIES[family]
    bands = (
        paint(box(0, 70 * i, SCENE_WIDTH, SCENE_HEIGHT - 70 * i), mix(deep, pale, i / 3))
        for i in range(4)
    )
    return flood(*bands)


def waves(
    y: float,
    colour: str,
    shift: float = 0,
    period: float = 120,
    right: float = 640,
    depth: float = 230,
) -> str:
    """A row of cut-out waves whose crests curl the way the ducks swim."""
    foam = brush("16,-1 32,-4 42,12 56,25", 6, mix(colour, WHITE, 0.62))
    ripple = brush(
        "50,36 70,50 104,50 122,28", 5, mix(colour, ABYSS, 0.3) if colour != ABYSS else DEEP
    )
    crests = range(-1, int((right - shift) / period) + 1)
    trim = "".join(move(foam + ripple, shift + period * i, y, period / 100) for i in crests)
    # Distant rows are drawn in their own colour, so that the ducks stand out against them.
    edge = {SHALLOW: "#4aa5a6", WATER: "#1f7482"}.get(colour, "#0f3442")
    outline = wave_outline(y, shift, period, right, depth)
    return flood(shape(outline, colour, 4.2, edge), trim) + no_flood(
        shape(outline, WHITE, 3.4, DEEP)
    )


def far_water(y: float = 300) -> str:
    return waves(y, SHALLOW, 30, 86) + waves(y + 34, WATER, -20, 104)


def near_water(y: float = 376) -> str:
    return waves(y, DEEP, 44)


def cloud(x: float, y: float, scale: float = 1, hung: bool = True) -> str:
    """A plywood cloud, hanging from two strings."""
    puffs = (
        "M-56,22 C-80,22 -80,-8 -56,-8 C-56,-30 -30,-34 -20,-22 C-12,-50 32,-48 34,-16 C48,-22 "
        "60,-14 60,-4 C82,-4 80,22 60,22Z"
    )
    belly = paint("M-80,12 Q0,20 84,6 V30 H-80Z", "#e9dfc8")
    strings = line("M-36,-20 V-400 M40,-10 V-400", 2.5, mix(INK, CREAM, 0.35)) if hung else ""
    return move(strings + wash(puffs, WHITE, belly, width=3.6 / scale), x, y, scale)


def reeds() -> str:
    """A clump of bulrushes rooted at the origin."""
    leaves = (
        "M-6,10 C-14,-50 -34,-96 -66,-122 C-24,-112 2,-60 10,10Z",
        "M2,10 C10,-44 34,-86 70,-102 C44,-72 28,-36 22,10Z",
    )
    head = solid(
        box(-11, -66, 22, 66, 11), WOOD, brush("-4,-54 -5,-44 -5,-34 -4,-22", 4, CREAM), depth=5
    )
    rush = tube("M0,120 V-84", 4, LEAF, 3.5) + head
    return (
        move(rush, -20, -128, turn=-8)
        + move(rush, 26, -96, 0.85, 8)
        + "".join(solid(leaf, LEAF, depth=6) for leaf in leaves)
    )


def bulb(x: float, y: float, radius: float = 8) -> str:
    glass = shape(oval(x, y, radius), LEMON, radius * 0.32)
    return glass + paint(oval(x - radius * 0.2, y - radius * 0.2, radius * 0.42), WHITE)


def twinkle(x: float, y: float, radius: float = 14, colour: str = WHITE) -> str:
    return shape(star(x, y, radius, 4, 0.36), colour, 2.8)


def stick(length: float = 220) -> str:
    """The rod that a target stands on, hanging from the origin."""
    screws = shape(oval(0, 66, 3.5) + oval(0, 84, 3.5), WALNUT, 1)
    return solid(box(-13, 0, 26, length), WOOD, depth=8) + solid(
        box(-19, 30, 38, 66, 7), GOLD, screws, depth=6
    )


def wave_outline(y: float, shift: float, period: float, right: float, depth: float) -> str:
    count = int((right - shift) / period) + 3
    steps = [(10, -15, 34, -15, 48, 1), (12, 14, 23, 27, 42, 27), (17, 0, 26, -17, 10, -28)]
    crest = "".join(" c" + ",".join(f"{n * period / 100:g}" for n in step) for step in steps)
    return f"M{shift - 2 * period},{y}{crest * count} v{depth} H{shift - 2 * period}Z"

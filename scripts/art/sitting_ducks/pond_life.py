"""What else lives in the pond."""

from .palette import ABYSS, DEEP, INK, LEAF, PAPER, PINK, SHALLOW, WATER, WHITE, mix
from .pen import brush, flood, line, move, oval, paint, place, shape, solid
from .scenery import wave_outline, waves


def lily() -> str:
    """A water lily on its pad."""
    pad = solid(
        "M0,4 L44,34 C0,48 -104,40 -104,4 C-104,-34 104,-34 104,4 C104,14 92,24 74,28Z",
        LEAF,
        depth=7,
    )
    petal = "M0,0 C-24,-18 -20,-50 0,-72 C20,-50 24,-18 0,0Z"
    petals = ((-72, PINK), (72, PINK), (-38, "#fbc4b8"), (38, "#fbc4b8"), (0, PAPER))
    return pad + "".join(
        move(solid(petal, colour, depth=6), 0, 6, turn=turn) for turn, colour in petals
    )


def fish() -> str:
    """A tin fish, leaping to the left."""
    hull = (
        "M-84,4 C-64,-48 24,-56 66,-6 C80,-24 94,-32 112,-32 C102,-10 102,12 112,34 C94,34 "
        "80,26 66,12 C24,54 -58,50 -84,4Z"
    )
    scales = line(
        "M-6,-30 q14,10 0,20 q14,10 0,20 q14,10 0,20 M18,-20 q14,10 0,20 q14,10 0,20 M40,-8 "
        "q12,10 0,20",
        3.5,
        DEEP,
    )
    return (
        shape("M-26,-34 C-14,-62 16,-68 38,-60 C30,-48 30,-36 34,-26Z", WATER)
        + solid(hull, "#d5ece8", scales)
        + brush("-32,-28 -18,-12 -18,14 -32,30", 5)
        + shape(oval(-52, -8, 12), WHITE, 3.5)
        + paint(oval(-54, -8, 6), INK)
        + brush("-80,10 -72,18 -62,20 -52,16", 4.5)
    )


def bubbles(x: float, y: float) -> str:
    spots = ((0, 0, 6), (-12, -22, 9), (4, -52, 12))
    return "".join(shape(oval(x + dx, y + dy, r), "#e6f6ef", 2.8, ABYSS) for dx, dy, r in spots)


def weed(x: float, height: float) -> str:
    """A frond rooted below the foot of a scene."""
    frond = (
        "M-9,0 C-30,-30 4,-46 -12,-72 C-20,-86 -8,-96 2,-104 C-2,-86 16,-76 12,-54 C8,-36 "
        "-2,-26 13,0Z"
    )
    return place(shape(frond, LEAF, edge=ABYSS), x, 426, height / 100)


def under_water(y: float) -> str:
    """The pond cut open from the surface at `y` down to the foot of a scene."""
    bands = (
        paint(f"M0,{y + dy} q75,-22 150,0 t150,0 t150,0 t150,0 V430 H0Z", mix(WATER, DEEP, share))
        for dy, share in ((96, 0.35), (156, 0.75))
    )
    return waves(y, WATER, 10, 96, depth=300) + flood(*bands)


def surface(y: float) -> str:
    """A glaze over whatever has been drawn in `under_water`, so that it looks submerged."""
    outline = wave_outline(y, 10, 96, 640, 300)
    return flood(paint(outline, SHALLOW, 0.13)) + line(outline, 4.2, "#1f7482")

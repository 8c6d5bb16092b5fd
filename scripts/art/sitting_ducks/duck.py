"""The tin duck: a body, a head that nods, and wings that swing on brass rivets."""

from .face import head
from .palette import BILL, GOLD, INK, PAPER, SKINS, mix
from .pen import brush, flood, line, move, oval, shape, solid, tube
from .wardrobe import collar, pattern

BODY = (
    "M-84,-100 C-120,-84 -140,-48 -132,-10 C-122,34 -72,54 0,54 C78,54 130,28 148,-28 C157,-56 "
    "164,-90 158,-126 C144,-120 134,-110 128,-100 C126,-112 120,-122 110,-129 C100,-118 94,-104 "
    "92,-92 C70,-76 40,-82 8,-106Z"
)
_WING = (
    "M-24,-4 C-22,-26 2,-34 30,-30 C60,-26 88,-28 116,-44 C122,-28 114,-14 98,-6 C104,-6 108,-6 "
    "113,-7 C112,10 98,20 80,22 C84,24 88,25 92,26 C80,42 50,46 24,40 C-6,34 -26,20 -24,-4Z"
)


def wing(colour: str, lift: float = 0) -> str:
    """A wing on its rivet at the origin, raised by `lift` degrees: 0 is folded, 180 ahead."""
    skin = SKINS[colour]
    feathers = brush("98,-6 84,0 70,2 54,0", 5) + brush("80,22 68,24 56,22 44,18", 5)
    shine = flood(brush("6,-20 24,-22 44,-15 70,-17", 6, mix(skin, PAPER, 0.6)))
    art = solid(_WING, skin, shine, depth=8) + feathers
    art = move(art, turn=180 - lift, flip=True) if lift > 100 else move(art, turn=-lift)
    return art + shape(oval(0, 0, 8), GOLD, 3.5) + line("M-3,3 L3,-3", 2.5)


def leg() -> str:
    """A leg hanging from the origin, with its webbed foot spread."""
    web = (
        "M-5,34 C-18,44 -34,58 -42,76 C-32,74 -22,78 -16,88 C-6,80 4,80 14,88 C18,78 26,74 "
        "36,74 C28,56 16,44 6,34Z"
    )
    toes = brush("-3,48 -7,58 -11,68 -14,80", 3.5) + brush("4,48 8,58 11,68 13,80", 3.5)
    return (
        tube("M0,-10 V38", 11, BILL) + solid(web, BILL, toes, depth=5) + line("M0,20 V40", 10, BILL)
    )


def body(colour: str) -> str:
    skin = SKINS[colour]
    shine = flood(brush("-112,-58 -122,-42 -124,-24 -118,-6", 8, mix(skin, PAPER, 0.75)))
    return solid(BODY, skin, pattern(colour), shine, depth=15) + brush(
        "128,-100 126,-92 123,-84 118,-76", 5, INK
    )


def duck(
    colour: str,
    mood: str = "happy",
    *,
    lift: float = 0,
    far_lift: float | None = None,
    nod: float = 0,
    glance_back: bool = False,
    hatted: bool = True,
    legs: tuple[float, float] | None = None,
) -> str:
    """A duck about 330 wide facing left, with the origin on its waterline.

    `legs` are the angles of the two legs; `far_lift` shows the far wing, raised that much.
    """
    parts = []
    if far_lift is not None:
        x, y = (-108, -40) if far_lift > 100 else (36, -78)
        parts.append(move(wing(colour, far_lift), x, y))
    if legs:
        parts += [move(leg(), x, 44, turn=turn) for x, turn in zip((-36, 40), legs, strict=True)]
    face = move(head(colour, mood, hatted), -44, -160, 1.06, turn=nod, flip=glance_back)
    parts += [body(colour), collar(colour), face]
    parts.append(move(wing(colour, lift), 6, -28))
    return "".join(parts)

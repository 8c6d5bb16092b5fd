"""Cards, ducks and arrows simple enough to read at the size of a fingernail."""

from collections.abc import Iterator

from .palette import (
    ABYSS,
    BILL,
    DEEP,
    DUCKS,
    GOLD,
    INK,
    PAPER,
    RED,
    SHALLOW,
    SKY,
    WALNUT,
    WHITE,
    mix,
)
from .pen import (
    box,
    clip,
    dashes,
    document,
    line,
    move,
    oval,
    paint,
    polygon,
    shape,
    star,
    weighted,
)

CARD = box(-40, -48, 80, 96, 9)
SILHOUETTE = (
    "M-19,-4 C-32,-14 -27,-35 -10,-35 C6,-35 12,-18 2,-5 C12,0 24,-2 33,-14 C38,10 28,27 0,27 "
    "C-28,27 -34,8 -19,-4Z"
)
BEAK = "M-24,-21 C-29,-17 -34,-18 -39,-19 C-39,-9 -29,-7 -21,-10Z"
_HATS = {
    "red": ("M-31,-29 C-20,-34 -20,-46 -9,-46 C2,-46 2,-34 13,-29Z", INK),
    "yellow": ("M-28,-31 H-20 V-42 H2 V-31 H10Z", PAPER),
    "blue": ("M-23,-30 C-23,-46 5,-46 5,-30Z" + oval(-9, -45, 3.5), WHITE),
    "green": ("M-29,-29 L-6,-46 L0,-37 L12,-47 L6,-29Z", "#27603a"),
    "orange": (
        "M-32,-37 Q-26,-32 -19,-33 L-17,-45 L-9,-42 L-1,-45 L1,-33 Q8,-32 14,-37 Q10,-28 "
        "-9,-29 Q-28,-28 -32,-37Z",
        WALNUT,
    ),
    "purple": ("M-25,-31 H-18 L-20,-49 H2 L0,-31 H7Z", INK),
}


def _markings(colour: str) -> str:
    if colour == "red":
        return line("M-34,6 H40 M-34,17 H40", 4.5, WHITE)
    if colour == "blue":
        return line("M-32,15" + " l8,-8 l8,8" * 5, 4, WHITE)
    if colour == "green":
        return line("M-34,12 H40 M-12,1 V30 M3,1 V30 M18,1 V30", 3, WHITE)
    if colour == "purple":
        return paint(star(2, 13, 12), WHITE)
    if colour == "orange":
        return paint("".join(star(x, 12, 10, 2, 0.7) for x in (-13, 2, 17)), WHITE)
    return paint(oval(-13, 11, 3.6) + oval(2, 16, 3.6) + oval(18, 9, 3.6), "#d9600f")


def little_duck(colour: str) -> str:
    """A duck about 75 wide, centred on the origin."""
    brim, felt = _HATS[colour]
    return (
        paint(SILHOUETTE, DUCKS[colour])
        + clip(SILHOUETTE, _markings(colour))
        + line(SILHOUETTE, 3.2)
        + shape(BEAK, BILL, 2.8)
        + paint(oval(-12, -20, 5.4), WHITE)
        + paint(oval(-13, -20, 3.2), INK)
        + shape(brim, felt, 2.8)
    )


def _ripples(y: float, colour: str) -> str:
    return line(f"M-27,{y}" + " q9,11 18,0" * 3, 4, colour)


def card(colour: str) -> str:
    """A card of the duck deck; the colour may also be `water`."""
    if colour == "water":
        return shape(CARD, mix(SKY, SHALLOW, 0.6), 3) + "".join(
            _ripples(y, DEEP) for y in (-20, -2, 16)
        )
    return shape(CARD, WHITE, 3) + _ripples(36, SHALLOW) + move(little_duck(colour), 2, 8, 0.94)


def deck() -> str:
    """The duck deck, face down."""
    under = move(shape(CARD, PAPER, 3), 0, 6, 0.94)
    top = shape(CARD, ABYSS, 3) + "".join(_ripples(y, SHALLOW) for y in (-24, -4, 16))
    return under + move(top, 0, -3, 0.94)


def diving(colour: str) -> str:
    """A duck's card under Bottoms Up: only its tail and feet are out of the water."""
    rump = "M-25,22 C-30,-4 -14,-14 -8,-38 L0,-28 L7,-39 C12,-16 30,-4 25,22Z"
    foot = line("M0,0 V-13", 4) + shape("M0,-8 L-10,-25 L-3,-22 L0,-28 L3,-22 L10,-25Z", BILL, 2.4)
    water = "M-38,14" + " q9.5,10 19,0" * 4 + " V46 H-38Z"
    return (
        shape(CARD, WHITE, 3)
        + move(foot, -17, -6, 0.95, -28)
        + move(foot, 17, -6, 0.95, 28)
        + paint(rump, DUCKS[colour])
        + clip(rump, move(_markings(colour), 0, -12))
        + line(rump, 3.2)
        + clip(CARD, shape(water, SHALLOW, 2.6, DEEP) + _ripples(30, WHITE))
        + line(CARD, 3)
    )


def miniatures() -> Iterator[tuple[str, str]]:
    """The cards of the booklet's worked example."""
    cards = {name: card(name) for name in (*DUCKS, "water")}
    cards |= {f"{colour}-diving": diving(colour) for colour in DUCKS}
    for name, art in cards.items():
        yield f"miniatures/{name}", document(84, 100, move(art, 42, 50))


def gap() -> str:
    return dashes(box(-37, -45, 74, 90, 9), 3, mix(INK, WHITE, 0.4), "7 9")


def circle() -> str:
    """An empty aim circle."""
    return shape(oval(0, 0, 17), WHITE, 2.6, mix(INK, WHITE, 0.45))


def yours() -> str:
    """The heart on a duck that must be your own."""
    heart = "M0,13 C-22,-2 -14,-19 0,-8 C14,-19 22,-2 0,13Z"
    return line(heart, 9, WHITE) + shape(heart, RED, 3)


def arrow(curve: str, colour: str = INK, width: float = 5.5) -> str:
    """A plain arrow along the four points of a cubic curve."""
    a, b, c, d = curve.split()
    before, tip = (complex(*map(float, pair.split(","))) for pair in (c, d))
    way = (tip - before) / abs(tip - before) * width
    barbs = polygon((p.real, p.imag) for p in (tip + way * 2.2, tip + way * 1.5j, tip - way * 1.5j))
    return line(f"M{a} C{b} {c} {d}", width, colour) + shape(barbs, colour, 2, colour)


def then() -> str:
    """The fat arrow between before and after."""
    return weighted(shape("M-16,-9 H-1 V-21 L19,0 L-1,21 V9 H-16Z", GOLD), 3.2)

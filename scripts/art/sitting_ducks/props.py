"""Pop-guns, corks, sights and the rest of the slapstick."""

from .palette import (
    CORK,
    CREAM,
    CRIMSON,
    GOLD,
    INK,
    PAPER,
    RED,
    SHALLOW,
    STEEL,
    WALNUT,
    WHITE,
    WOOD,
    mix,
)
from .pen import box, brush, line, move, oval, paint, polar, polygon, shape, solid, star, tube
from .scenery import bulb

BARREL = "#5b7388"
GLEAM = "#c5d6e0"


def cork() -> str:
    """A cork flying to the right."""
    pits = line("M-8,-9 h6 M6,6 h7 M-10,9 h3 M12,-6 h3", 3, WOOD)
    return solid(
        "M-24,-15 L22,-21 C32,-14 32,14 22,21 L-24,15 C-29,8 -29,-8 -24,-15Z", CORK, pits, depth=7
    )


def muzzle(corked: bool = False) -> str:
    """A brass bell that opens to the right of the origin."""
    bell = solid(
        "M-34,-16 C-18,-16 -8,-22 0,-30 C10,-20 10,20 0,30 C-8,22 -18,16 -34,16Z",
        GOLD,
        brush("-28,-9 -18,-9 -10,-13 -2,-19", 4, PAPER),
        depth=7,
    )
    return (
        (move(cork(), 20, 0, 0.9) if corked else "") + bell + shape(box(-42, -19, 11, 38, 4), GOLD)
    )


def barrel(d: str) -> str:
    """A barrel bent along any path."""
    return tube(d, 26, BARREL) + move(line(d, 5, GLEAM), -2, -6)


def stock() -> str:
    """The wooden half of the gun; its barrel starts at the origin."""
    wood = (
        "M70,10 C72,26 62,34 44,34 L-44,36 C-62,38 -70,56 -88,62 L-176,96 C-190,70 -192,36 "
        "-186,10 L-100,4 C-84,12 -72,-4 -50,-12 L-10,10Z"
    )
    grain = brush("-174,24 -150,20 -126,18 -104,18", 6, mix(WOOD, CREAM, 0.5)) + shape(
        star(-144, 50, 17), GOLD, 3
    )
    plate = solid(
        box(-58, -19, 72, 46, 10), RED, brush("-48,-9 -30,-11 -14,-11 4,-9", 5, CREAM), depth=7
    )
    return (
        tube("M-56,36 C-58,76 -4,76 -6,34", 4, GOLD, 3.5)
        + line("M-28,36 q-8,10 0,20", 6)
        + shape("M-44,-16 C-48,-28 -56,-34 -68,-34 C-62,-46 -36,-44 -26,-16Z", STEEL)
        + solid(wood, WOOD, grain)
        + plate
        + shape(oval(-40, 8, 5) + oval(-4, 8, 5), GOLD, 2.5)
    )


def popgun(length: float = 170, corked: bool = False) -> str:
    return barrel(f"M0,0 H{length - 30}") + stock() + move(muzzle(corked), length, 0)


def pistol() -> str:
    """A cork pistol pointing right, gripped at the origin."""
    grip = solid(
        "M-8,-44 H26 C20,-20 16,0 18,26 C4,34 -16,32 -28,24 C-26,0 -20,-24 -8,-44Z", PAPER, depth=6
    )
    drum = solid(box(-8, -68, 58, 46, 12), RED, line("M8,-53 h28 M8,-38 h28", 4), depth=6)
    hammer = shape("M-4,-56 L-24,-74 L-10,-82 L10,-64Z", STEEL)
    return barrel("M30,-46 H90") + hammer + grip + drum + move(muzzle(), 124, -46, 0.9)


def sight(radius: float, colour: str = RED) -> str:
    """The ring that marks a target, open in the middle so that its victim's face shows."""
    band = radius * 0.07 + 4
    ticks = " ".join(
        "M{:.1f},{:.1f} L{:.1f},{:.1f}".format(*polar(radius * 0.86, a), *polar(radius * 1.14, a))
        for a in range(0, 360, 90)
    )
    d = f"{oval(0, 0, radius)} {ticks}"
    shine = "M{:.1f},{:.1f} A{r},{r} 0 0 1 {:.1f},{:.1f}".format(
        *polar(radius, 200), *polar(radius, 245), r=radius
    )
    return tube(d, band, colour, 4) + line(shine, band * 0.3, PAPER)


def marker() -> str:
    """The aim marker: a sight 100 across."""
    cross = "M-42,0 H-16 M16,0 H42 M0,-42 V-16 M0,16 V42"
    return (
        shape(oval(0, 0, 47), RED, 6)
        + shape(oval(0, 0, 31), WHITE, 0.1, WHITE)
        + line(cross, 8)
        + paint(oval(0, 0, 8), RED)
    )


def bang(radius: float, colour: str = GOLD) -> str:
    """The flash where something lands."""
    reach = (
        1,
        0.55,
        0.8,
        0.5,
        1.05,
        0.58,
        0.78,
        0.5,
        1,
        0.55,
        0.85,
        0.52,
        1.08,
        0.56,
        0.76,
        0.5,
        0.95,
        0.55,
        0.82,
        0.52,
    )
    outer, inner = (
        polygon(polar(radius * size * r, i * 18) for i, r in enumerate(reach)) for size in (1, 0.62)
    )
    return shape(outer, colour, 4) + paint(inner, PAPER)


def puff() -> str:
    smoke = (
        "M-30,16 C-52,14 -50,-14 -30,-14 C-30,-38 2,-42 10,-24 C30,-36 52,-14 38,2 C50,22 24,38 "
        "10,26 C0,42 -28,36 -30,16Z"
    )
    return shape(smoke, WHITE, 4) + brush("-14,4 -12,16 2,18 8,8", 4, STEEL)


def drop(x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    """Sweat or spray, with its tail pointing up until turned."""
    bead = shape(
        "M0,-18 C4,-8 10,-2 10,6 C10,19 -10,19 -10,6 C-10,-2 -4,-8 0,-18Z",
        mix(SHALLOW, WHITE, 0.45),
        3.2 / scale,
    )
    return move(bead + paint(oval(-3, 6, 2.5, 4), WHITE), x, y, scale, turn)


def whoosh(x: float, y: float, length: float = 70, turn: float = 0) -> str:
    """Speed lines trailing to the right of (x, y)."""
    lines = ((8, -22, 0.7), (0, 0, 1), (12, 22, 0.6))
    strokes = "".join(
        brush(f"{a},{b} {a + 10},{b} {a + 24},{b} {a + length * share},{b}", 5)
        for a, b, share in lines
    )
    return move(strokes, x, y, turn=turn)


def feather(x: float, y: float, colour: str, turn: float = 0) -> str:
    vane = shape("M-20,6 C-14,-12 8,-16 26,-10 C20,6 0,16 -20,6Z", colour, 3.2)
    return move(vane + line("M-29,11 Q-6,-2 12,-5", 2.8), x, y, turn=turn)


def arrow_sign(colour: str = RED) -> str:
    """An arrow lit with bulbs, pointing left."""
    board = "M-130,0 L-66,-54 V-25 H124 L102,0 L124,25 H-66 V54Z"
    spots = [(x, 0) for x in range(-102, 100, 30)] + [(-81, -21), (-81, 21)]
    return solid(board, colour, depth=6) + "".join(bulb(x, y) for x, y in spots)


def gear(radius: float, colour: str = GOLD) -> str:
    teeth = polygon(
        polar(radius * r, a + da)
        for a in range(0, 360, 36)
        for r, da in ((0.78, -11), (1, -6), (1, 6), (0.78, 11))
    )
    return (
        solid(teeth, colour, depth=5)
        + shape(oval(0, 0, radius * 0.42), PAPER, 3.5)
        + paint(oval(0, 0, radius * 0.16), WALNUT)
    )


def boxing_glove() -> str:
    """A glove punching to the left, with its cuff at the origin."""
    fist = "M-18,-24 C-36,-50 -100,-54 -108,-8 C-114,34 -70,50 -44,38 C-32,34 -24,28 -18,24Z"
    thumb = "M-28,-24 C-36,-56 -76,-62 -78,-40 C-78,-28 -62,-24 -54,-16"
    return (
        solid(fist, RED, brush("-92,-22 -100,-10 -100,4 -94,16", 7, CREAM), depth=11)
        + shape(thumb, RED)
        + solid(
            box(-22, -28, 28, 56, 8),
            PAPER,
            line("M-14,-12 l12,8 l-12,8 l12,8", 3, CRIMSON),
            depth=5,
        )
    )


def daisy(x: float, y: float, radius: float = 30, colour: str = WHITE) -> str:
    petal = shape(oval(0, -radius * 0.62, radius * 0.24, radius * 0.4), colour, 3)
    return move(
        "".join(move(petal, turn=a) for a in range(0, 360, 45))
        + shape(oval(0, 0, radius * 0.32), GOLD, 3),
        x,
        y,
    )


def note(x: float, y: float, turn: float = 0) -> str:
    quaver = (
        paint(oval(-8, 0, 10, 8), INK) + line("M0,0 V-36", 4) + brush("0,-36 4,-24 20,-26 14,-8", 6)
    )
    return move(quaver, x, y, turn=turn)


def swoop(curve: str, colour: str = PAPER, width: float = 12) -> str:
    """An outlined arrow along the four points of a cubic curve."""
    a, b, c, d = curve.split()
    before, tip = (complex(*map(float, pair.split(","))) for pair in (c, d))
    way = (tip - before) / abs(tip - before) * width
    barbs = polygon(
        (p.real, p.imag) for p in (tip + way * 1.9, tip + way * 1.35j, tip - way * 1.35j)
    )
    shaft = f"M{a} C{b} {c} {d}"
    return (
        line(shaft, width + 7)
        + shape(barbs, INK, 7)
        + line(shaft, width, colour)
        + paint(barbs, colour)
    )

"""The booth that frames every card. In tenths of a millimetre."""

from collections.abc import Iterator

from .palette import (
    ABYSS,
    CORK,
    CRIMSON,
    DEEP,
    GOLD,
    INK,
    PAPER,
    SHALLOW,
    WALNUT,
    WATER,
    WOOD,
)
from .pen import (
    box,
    brush,
    document,
    flood,
    line,
    move,
    no_flood,
    oval,
    paint,
    shape,
    star,
    wash,
)
from .scenery import rays, waves

CARD_WIDTH, CARD_HEIGHT = 635, 889
WHOLE_CARD = box(0, 0, CARD_WIDTH, CARD_HEIGHT)
TINT = "currentColor"


def card_layer(*parts: str) -> str:
    return document(CARD_WIDTH, CARD_HEIGHT, *parts)


def awning(width: float, drop: float, stripe: float, colour: str = TINT) -> str:
    """Stripes that end in scallops `drop` below the origin; half a dyed one lies at each end."""
    half = stripe / 2
    lefts = [stripe * i - half for i in range(round(width / stripe) + 2)]
    scallop = f" a{half},{half * 0.86} 0 0 0 {stripe},0"
    cloth = f"M{-half},-9 V{drop}{scallop * len(lefts)} V-9Z"
    stripes = "".join(f"M{x},0 V{drop}{scallop} V0Z" for x in lefts[::2])
    hems = "".join(f"M{x},{drop}{scallop}Z" for x in lefts[::2])
    fold = paint(box(-half, drop - stripe * 0.3, stripe * len(lefts), stripe), WALNUT, 0.16)
    return (
        flood(move(paint(cloth, INK, 0.25), 0, stripe * 0.16))
        + wash(cloth, PAPER, paint(stripes, colour), fold, width=4.5)
        + no_flood(shape(hems, colour, 3))
    )


def signboard(x: float, y: float, width: float, height: float) -> str:
    """A name board with a gilt edge and notched corners."""

    def plaque(inset: float, notch: float) -> str:
        across, down = width - 2 * (inset + notch), height - 2 * (inset + notch)
        arc = f"a{notch},{notch} 0 0 0"
        return (
            f"M{x + inset + notch},{y + inset} h{across} {arc} {notch},{notch} v{down} {arc} "
            f"{-notch},{notch}"
            f"h{-across} {arc} {-notch},{-notch} v{-down} {arc} {notch},{-notch}Z"
        )

    shadow = flood(move(paint(plaque(0, 15), INK, 0.35), 3, 7))
    return shadow + wash(plaque(0, 15), GOLD, width=4.5) + wash(plaque(9, 13), PAPER, width=2.2)


def medallion(x: float, y: float, radius: float) -> str:
    shadow = flood(paint(oval(x + 3, y + 6, radius), INK, 0.35))
    return (
        shadow
        + wash(oval(x, y, radius), GOLD, width=4.5)
        + wash(oval(x, y, radius - 8), PAPER, width=2.2)
    )


def scroll() -> str:
    curl = brush("-6,0 -22,-4 -30,-24 -46,-16", 5, GOLD) + brush(
        "-46,-16 -56,-9 -46,1 -39,-6", 3.4, GOLD
    )
    half = curl + move(curl, turn=180, flip=True) + brush("-28,0 -38,0 -48,0 -58,0", 2.6, GOLD)
    return half + move(half, flip=True) + paint(star(0, 0, 13, 4, 0.5), CRIMSON)


def pond_behind() -> str:
    """Every row of waves repeats a whole number of times, so cards side by side make one pond."""
    return card_layer(
        flood(
            paint(WHOLE_CARD, PAPER),
            paint(rays(317.5, 480, 16), TINT, 0.3),
            paint(oval(317.5, 470, 250), PAPER, 0.45),
        ),
        waves(548, SHALLOW, 30, CARD_WIDTH / 7),
        waves(610, WATER, -20, CARD_WIDTH / 6),
    )


def pond_before() -> str:
    return card_layer(waves(724, DEEP, 50, CARD_WIDTH / 5), waves(808, ABYSS, -10, CARD_WIDTH / 4))


def action_booth() -> str:
    return card_layer(_boards(), wash(box(40, 500, 555, 355, 16), PAPER, width=5))


def layers() -> Iterator[tuple[str, str]]:
    canopy = awning(CARD_WIDTH, 138, CARD_WIDTH / 10)
    yield "frames/pond-behind", pond_behind()
    yield "frames/pond-before", pond_before()
    yield "frames/notice", card_layer(_boards(), wash(box(36, 100, 563, 755, 16), PAPER, width=5))
    yield "frames/booth", action_booth()
    yield "frames/scroll", document(120, 60, scroll(), x=-60, y=-30)
    yield "frames/counter", card_layer(counter())
    yield "frames/awning", card_layer(canopy, signboard(120, 36, 479, 108), medallion(96, 90, 60))


def counter() -> str:
    """The ledge between an action's scene and its diagram."""
    ledge = box(26, 548, 583, 22, 9)
    return flood(paint(box(42, 568, 551, 9), WALNUT, 0.2)) + wash(
        ledge, WOOD, line("M36,555 H599", 3, CORK), width=4.5
    )


def _boards() -> str:
    joints = "".join(box(x, 0, 3, CARD_HEIGHT) for x in range(18, CARD_WIDTH, 46))
    return flood(paint(WHOLE_CARD, TINT), paint(joints, INK, 0.2))

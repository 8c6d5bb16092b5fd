"""Family symbols, tokens, and the ducks on their own."""

from collections.abc import Iterator

from .duck import duck
from .miniatures import little_duck
from .palette import (
    DEEP,
    DUCKS,
    FAMILIES,
    INK,
    PAPER,
    RED,
    WHITE,
)
from .pen import (
    box,
    clip,
    document,
    flood,
    line,
    move,
    no_flood,
    oval,
    paint,
    place,
    polar,
    shape,
    star,
)
from .pond_life import fish, lily
from .props import drop, marker
from .scenery import bulb, reeds
from .wardrobe import hat

PORTRAITS = {
    "red": "bold",
    "yellow": "cheer",
    "blue": "nervous",
    "green": "sly",
    "orange": "wink",
    "purple": "smug",
}


def symbol(family: str) -> str:
    """A sight, a flash, two arrows or a shield, 100 across: each has its own outline."""
    colour = FAMILIES[family]
    if family == "aim":
        cross = "M-45,0 H-19 M19,0 H45 M0,-45 V-19 M0,19 V45"
        return (
            shape(oval(0, 0, 36), colour, 5)
            + shape(oval(0, 0, 23), WHITE, 4)
            + line(cross, 8)
            + paint(oval(0, 0, 7), INK)
        )
    if family == "shoot":
        return shape(star(0, 0, 46, 8, 0.56), colour, 5) + paint(star(0, 0, 23, 8, 0.52), WHITE)
    if family == "move":
        arrow = shape("M-41,-19 L-14,-41 V-29 H26 V-9 H-14 V3Z", colour, 5)
        return arrow + move(arrow, turn=180)
    shield = (
        "M0,-42 C12,-33 24,-31 35,-32 C38,6 26,32 0,45 C-26,32 -38,6 -35,-32 C-24,-31 -12,-33 "
        "0,-42Z"
    )
    return shape(shield, colour, 5) + paint(star(0, 0, 22), WHITE)


def open_water() -> str:
    leap = place(fish(), -72, -214, 0.95, 28) + drop(-8, -116, 160, 0.8) + drop(-44, -128, 170, 0.6)
    return place(reeds(), 90, 48, 1.15, flip=True) + leap + place(lily(), -76, -26, 0.86)


def aim_token() -> str:
    """The marker's face, on a ground that runs past the cut."""
    cross = "M-76,0 H-24 M24,0 H76 M0,-76 V-24 M0,24 V76"
    lamps = "".join(
        bulb(*polar(74, a + d), 5.5) for a in range(0, 360, 90) for d in (22.5, 45, 67.5)
    )
    return document(
        200,
        200,
        flood(paint(box(-100, -100, 200, 200), RED), lamps),
        no_flood(line(oval(0, 0, 68), 9, RED)),
        shape(oval(0, 0, 60), WHITE, 4),
        line(oval(0, 0, 38), 7, RED),
        line(cross, 8),
        shape(oval(0, 0, 11), RED, 3.5),
        x=-100,
        y=-100,
    )


def owner_chip(colour: str) -> str:
    disc = oval(0, 0, 80)
    return document(
        200,
        200,
        flood(paint(box(-100, -100, 200, 200), DUCKS[colour])),
        paint(disc, WHITE),
        clip(disc, flood(paint(disc, PAPER)), place(duck(colour), 28, 104, 0.5)),
        line(disc, 4),
        x=-100,
        y=-100,
    )


def emblems() -> Iterator[tuple[str, str]]:
    for family in FAMILIES:
        yield f"families/{family}", document(100, 100, symbol(family), x=-50, y=-50)
    for colour, mood in PORTRAITS.items():
        yield f"ducks/{colour}", document(360, 420, duck(colour, mood), x=-186, y=-358)
        yield f"tokens/owner-{colour}", owner_chip(colour)
    for colour in (*DUCKS, "water"):
        yield f"hats/{colour}", document(100, 100, swatch(colour), x=-50, y=-50)
    yield "ducks/water", document(360, 420, open_water(), x=-186, y=-358)
    yield (
        "families/reference",
        document(100, 100, move(little_duck("yellow"), 3, 8, 1.1), x=-50, y=-50),
    )
    yield "tokens/marker", document(100, 100, marker(), x=-50, y=-50)
    yield "tokens/aim", aim_token()


def swatch(colour: str) -> str:
    """A duck's hat, or ripples for water: the corner index of its card."""
    if colour == "water":
        return line(" ".join(f"M-36,{y}" + " q12,16 24,0" * 3 for y in (-24, -4, 16)), 7, DEEP)
    rise = {"yellow": 10, "purple": 22, "blue": 22, "green": 21}.get(colour, 14)
    return place(hat(colour), 0, rise, 0.53 if colour == "yellow" else 0.45)

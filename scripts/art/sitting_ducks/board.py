"""The pond board's backdrop, in tenths of a millimetre. The template adds spaces and lettering."""

from .booth import awning
from .duck import duck
from .palette import ABYSS, DEEP, GOLD, INK, NAVY, PAPER, RED, SHALLOW, WATER, WOOD
from .pen import box, document, flood, line, move, no_flood, oval, paint, place, polar, wash
from .pond_life import lily
from .props import arrow_sign
from .scenery import bulb, cloud, reeds, waves

LEFT, CELL = 560, 660
WIDTH, HEIGHT = LEFT + 7 * CELL + 20, 1800
ARROW = "M-190,0 L-90,-76 V-32 H190 L160,0 L190,32 H-90 V76Z"


def _entrance() -> str:
    """The title's marquee, and a duck that shows where the line is heading."""
    lamps = [(x, y) for x in range(70, 500, 42) for y in (130, 466)]
    lamps += [(x, y) for x in (70, 490) for y in range(172, 466, 42)]
    return (
        flood(paint(box(54, 120, 464, 380, 26), INK, 0.35))
        + wash(box(48, 108, 464, 380, 26), NAVY, width=6)
        + wash(
            box(92, 152, 376, 292, 12), PAPER, line(box(92, 152, 376, 292, 12), 14, GOLD), width=4
        )
        + "".join(bulb(x, y, 12) for x, y in lamps)
    )


def _signpost() -> str:
    board = "M40,760 L130,650 V690 H520 V830 H130 V870Z"
    return wash(box(436, 800, 30, 880), WOOD) + wash(board, PAPER, line(board, 22, RED), width=6)


def aim_circle() -> str:
    """A ring of bulbs round the place for a marker."""
    lamps = "".join(bulb(*polar(176, angle), 10) for angle in range(0, 360, 15))
    ghost = line(
        oval(0, 0, 92) + oval(0, 0, 44) + "M-124,0 H-70 M70,0 H124 M0,-124 V-70 M0,70 V124",
        5,
        "#dcc99c",
    )
    pointer = wash("M-52,176 L0,238 L52,176Z", RED, width=5)
    rings = (
        wash(oval(0, 0, 196), RED, width=6)
        + no_flood(line(oval(0, 0, 176), 7, RED))
        + wash(oval(0, 0, 156), PAPER, width=4)
    )
    return document(410, 450, pointer, rings, flood(lamps), ghost, x=-205, y=-205)


def backdrop() -> str:
    columns = [LEFT + CELL * (i + 0.5) for i in range(7)]
    stripes = "".join(box(x, 0, 110, 700) for x in range(-5, WIDTH, 220))

    def row(y: float, colour: str, shift: float, period: float) -> str:
        return waves(y, colour, shift, period, WIDTH, HEIGHT)

    # Saving ink, only the first and last rows of waves are left, as outlines.
    # Outlines grow with a picture, and on one this wide they would clog the ducks.
    return document(
        WIDTH,
        HEIGHT,
        flood(paint(box(0, 0, WIDTH, 800), "#fdeab0"), paint(stripes, "#f9d473")),
        *(
            cloud(x + CELL / 2, 330 + 50 * (i % 2), 1.35)
            for i, x in enumerate(columns[:5])
            if i != 2
        ),
        flood(place(duck("purple", "smug"), columns[6] + 30, 560, 0.95)),
        row(560, SHALLOW, 30, 165),
        flood(row(740, SHALLOW, 90, 165), row(920, WATER, 0, 220)),
        _signpost(),
        flood(place(reeds(), 86, 1146, 0.9)),
        flood(row(1100, WATER, 110, 220)),
        flood(place(duck("yellow", "cheer", far_lift=176), 300, 1350, 1.06)),
        flood(row(1350, DEEP, 40, 220), place(lily(), 190, 1510, 0.95)),
        row(1580, ABYSS, 0, 330),
        flood(*(place(arrow_sign(), columns[i], 1684, 1.5) for i in (0, 2, 3, 5))),
        no_flood(*(move(wash(ARROW, RED, width=6), columns[i], 1684) for i in (0, 2, 3, 5))),
        awning(WIDTH, 110, 110, RED),
        _entrance(),
    )

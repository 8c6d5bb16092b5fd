"""Card backs. None has a border, so a printer's drift does not show."""

from collections.abc import Iterator

from .booth import CARD_HEIGHT, CARD_WIDTH, WHOLE_CARD, card_layer
from .duck import duck
from .palette import ABYSS, CREAM, CRIMSON, DEEP, GOLD, INK, NAVY, PAPER, RED, WATER, mix
from .pen import clip, flood, line, move, oval, paint, place, polar, shape, solid, star, wash
from .props import marker, popgun
from .scenery import bulb, rays, waves

CENTRE = CARD_WIDTH / 2
RING_Y = 392


def ribbon(colour: str) -> str:
    """A banner for the name, centred on the origin."""
    tail = wash("M170,-22 H262 L238,20 L262,62 H170Z", colour, width=4.5) + shape(
        "M170,62 L216,44 H170Z", INK, 4
    )
    return (
        tail
        + move(tail, flip=True)
        + wash(
            "M-216,-46 H216 V46 H-216Z",
            PAPER,
            line("M-216,-36 H216 M-216,36 H216", 3, colour),
            width=4.5,
        )
    )


def _marquee(ground: str, picture: str, over: str = "") -> str:
    disc = oval(0, 0, 172)
    lamps = "".join(bulb(*polar(193, a), 11) for a in range(0, 360, 18))
    art = (
        flood(paint(oval(5, 10, 218), INK, 0.35))
        + wash(oval(0, 0, 214), GOLD, width=5)
        + lamps
        + wash(disc, ground, paint(rays(0, 0, 12, 200), PAPER, 0.45), width=5)
        + clip(disc, picture)
        + line(disc)
        + over
    )
    return move(art, CENTRE, RING_Y)


def _finish(colour: str) -> str:
    stars = ((-70, 726, 17), (0, 738, 25), (70, 726, 17))
    return move(ribbon(colour), CENTRE, 622) + "".join(
        shape(star(CENTRE + x, y, r), GOLD, 3.5) for x, y, r in stars
    )


def ducks_back() -> str:
    rows = []
    for row, y in enumerate(range(-60, CARD_HEIGHT + 60, 44)):
        x = CENTRE - 440 + 44 * (row % 2)
        rows.append(f"M{x},{y}" + " a44,44 0 0 0 88,0" * 10)
    scales = line(" ".join(rows), 6, mix(ABYSS, DEEP, 0.65))
    picture = (
        waves(58, WATER, -200, 76, 200)
        + place(duck("tin", hatted=False), 8, 78, 0.76)
        + waves(108, DEEP, -170, 92, 200)
    )
    return card_layer(
        flood(paint(WHOLE_CARD, ABYSS), scales), _marquee("#fbdf94", picture), _finish(RED)
    )


def actions_back() -> str:
    guns = "".join(
        place(move(popgun(250, corked=True), -60, -14), 0, 0, 1.05, 44 if flip else -44, flip)
        for flip in (True, False)
    )
    return card_layer(
        flood(paint(WHOLE_CARD, CRIMSON), paint(rays(CENTRE, RING_Y, 18), "#c2382f")),
        _marquee("#fbdf94", "", guns + place(marker(), 0, -6, 1.7)),
        _finish(DEEP),
    )


def reference_back() -> str:
    spots = (
        star(CENTRE + 90 * column + 45 * (row % 2), 78 * row, 14)
        for row in range(13)
        for column in range(-4, 5)
    )
    roof = "M0,-112 C-24,-66 -76,-30 -128,-14 H128 C76,-30 24,-66 0,-112Z"
    gores = paint("M0,-112 L-90,0 H-50Z M0,-112 L-18,0 H18Z M0,-112 L50,0 H90Z", PAPER)
    wall = wash(
        "M-110,-14 L-122,130 H122 L110,-14Z",
        PAPER,
        line("M-92,-14 l-10,150 M-46,-14 l-5,150 M46,-14 l5,150 M92,-14 l10,150", 22, RED),
        width=5,
    )
    door = shape("M0,10 C-6,60 -24,100 -50,130 H50 C24,100 6,60 0,10Z", NAVY)
    hem = shape("M-128,-14" + " a16,18 0 0 0 32,0" * 8 + "Z", GOLD, 4)
    flag = line("M0,-112 V-156") + shape("M0,-156 L48,-143 L0,-128Z", GOLD, 4)
    tent = wall + door + flag + solid(roof, RED, gores) + hem + waves(122, DEEP, -170, 92, 200)
    return card_layer(
        flood(paint(WHOLE_CARD, NAVY), paint("".join(spots), mix(NAVY, CREAM, 0.22))),
        _marquee("#bbe0ea", tent),
        _finish(RED),
    )


def backs() -> Iterator[tuple[str, str]]:
    yield "backs/ducks", ducks_back()
    yield "backs/actions", actions_back()
    yield "backs/reference", reference_back()

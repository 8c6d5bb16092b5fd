"""What tells the six ducks apart without colour: a hat, a collar and a painted pattern."""

from .palette import (
    CREAM,
    CRIMSON,
    GOLD,
    INK,
    LEMON,
    NAVY,
    PAPER,
    RED,
    SKINS,
    WALNUT,
    WHITE,
    WOOD,
    mix,
)
from .pen import box, brush, flood, line, move, no_flood, oval, paint, shape, solid, star


def _pirate_hat() -> str:
    felt = "#3a3340"
    brim = (
        "M-98,4 C-84,-12 -70,-18 -60,-40 C-48,-70 -24,-82 0,-82 C24,-82 48,-70 60,-40 C70,-18 "
        "84,-12 98,4 C84,20 62,14 44,8 C16,0 -16,0 -44,8 C-62,14 -84,20 -98,4Z"
    )
    bones = line("M-24,-36 L24,-13 M24,-36 L-24,-13", 6.5, PAPER)
    skull = shape(
        "M-15,-48 C-15,-67 15,-67 15,-48 C15,-41 11,-39 8,-38 V-30 H-8 V-38 C-11,-39 "
        "-15,-41 -15,-48Z",
        PAPER,
        2.5,
        felt,
    )
    eyes = paint(oval(-6, -48, 4) + oval(6, -48, 4), felt)
    return solid(brim, felt, line(brim, 17, GOLD), bones, skull, eyes, depth=4)


def _boater() -> str:
    straw = "#f6dfa0"
    band = shape("M-60,-26 Q0,-14 60,-26 V10 H-60Z", RED, 3.5)
    weave = line("M-30,-44 v10 M-14,-42 v10 M2,-41 v10 M18,-42 v10 M34,-44 v10", 2.5, WOOD)
    return solid(oval(0, -2, 88, 16), straw, depth=5) + solid(
        "M-50,-6 L-48,-48 C-30,-60 30,-60 48,-48 L50,-6 C30,5 -30,5 -50,-6Z", straw, band, weave
    )


def _bobble_hat() -> str:
    bobble = (
        "M14,-96 q-2,-16 13,-15 q10,-11 19,1 q15,1 11,16 q7,13 -7,18 q-6,13 -19,5 q-16,2 "
        "-15,-12 q-8,-6 -2,-13Z"
    )
    knit = line("M-60,-26 l14,-14 l13,10 l14,-14 l14,12 l14,-11 l13,14 l14,-9 l14,16", 8, NAVY)
    ribs = line(" ".join(f"M{x},-24 v50" for x in range(-48, 56, 14)), 3, mix(CREAM, INK, 0.4))
    return (
        solid("M-56,0 C-58,-50 -24,-78 14,-78 C50,-76 62,-40 58,0Z", PAPER, knit)
        + solid(bobble, RED, depth=6)
        + solid(
            "M-62,-8 Q0,-30 62,-6 Q70,6 63,19 Q0,-4 -62,15 Q-69,4 -62,-8Z", CREAM, ribs, depth=5
        )
    )


def _feathered_cap() -> str:
    felt = "#27603a"
    feather = (
        "M20,-10 C18,-56 52,-96 104,-104 C102,-88 96,-78 88,-70 L76,-70 L82,-60 C76,-50 68,-44 "
        "60,-40 L50,-42 L54,-32 C44,-22 32,-16 20,-10Z"
    )
    return (
        solid(
            "M-74,4 C-44,-22 -14,-62 16,-74 C40,-56 58,-26 62,8Z",
            felt,
            brush("-40,-18 -24,-34 -10,-52 10,-62", 6, "#5fa463"),
        )
        + solid(feather, RED, brush("24,-14 36,-50 60,-78 92,-96", 4), depth=5)
        + solid(
            "M-94,10 C-50,-4 10,-12 62,-32 C72,-16 72,4 64,20 C20,4 -40,6 -94,10Z",
            "#3f8548",
            depth=6,
        )
    )


def _cowboy_hat() -> str:
    leather = "#96552b"
    crown = (
        "M-46,-4 C-48,-36 -42,-68 -26,-76 C-14,-80 -8,-66 2,-66 C12,-66 18,-80 30,-76 C44,-68 "
        "50,-36 48,-4Z"
    )
    brim = (
        "M-106,-34 C-92,-38 -84,-16 -50,-13 C-20,-9 20,-9 50,-13 C84,-16 92,-38 106,-34 C108,-4 "
        "66,14 0,13 C-66,14 -108,-4 -106,-34Z"
    )
    band = shape("M-60,-31 Q0,-22 60,-31 V0 H-60Z", WALNUT, 3.5)
    return (
        solid(crown, leather, band, brush("-34,-38 -34,-50 -31,-60 -25,-67", 6, "#d69a62"))
        + solid(brim, leather, brush("-94,-22 -80,-6 -56,-3 -30,-1", 5, "#d69a62"), depth=6)
        + shape(star(-4, -31, 17), GOLD, 3.5)
    )


def _top_hat() -> str:
    silk = "#38304a"
    band = shape("M-60,-32 Q0,-20 60,-32 V10 H-60Z", GOLD, 3.5)
    crown = "M-40,-4 C-38,-40 -42,-70 -52,-94 C-30,-108 30,-108 52,-94 C42,-70 38,-40 40,-4Z"
    brim = (
        "M-76,-14 C-66,-20 -56,-10 -38,-8 C-14,-4 14,-4 38,-8 C56,-10 66,-20 76,-14 C78,4 44,14 "
        "0,14 C-44,14 -78,4 -76,-14Z"
    )
    shine = brush("-32,-90 -26,-72 -24,-56 -24,-36", 9, "#9184b3")
    return solid(crown, silk, band, shine) + solid(brim, silk, depth=4)


def hat(colour: str) -> str:
    """A duck's hat, with the middle of its brim at the origin."""
    return {
        "red": _pirate_hat,
        "yellow": _boater,
        "blue": _bobble_hat,
        "green": _feathered_cap,
        "orange": _cowboy_hat,
        "purple": _top_hat,
    }[colour]()


def _bow_tie(colour: str) -> str:
    loops = (
        "M0,0 C-10,-14 -24,-22 -34,-20 C-40,-8 -40,8 -34,20 C-24,22 -10,14 0,0 C10,14 26,24 "
        "38,22 C44,8 44,-8 38,-22 C26,-24 10,-14 0,0Z"
    )
    folds = line("M-10,-2 l-12,-4 M10,-2 l14,-5 M10,4 l13,4", 3)
    return move(
        solid(loops, colour, folds, depth=5) + shape(box(-9, -10, 18, 20, 7), colour),
        -82,
        -66,
        turn=12,
    )


def collar(colour: str) -> str:
    """What a duck wears round its neck, in the body's coordinates."""
    band = (
        "M-100,-98 C-70,-80 -10,-84 16,-112 C24,-106 26,-96 22,-88 C-6,-58 -76,-56 -106,-78 "
        "C-108,-86 -106,-94 -100,-98Z"
    )
    if colour in ("yellow", "purple", "tin"):
        return shape(band, PAPER) + _bow_tie(GOLD if colour == "purple" else RED)
    if colour == "blue":
        stripes = line("M-86,-100 l-8,40 M-56,-90 l-2,40 M-26,-90 l6,40 M2,-110 l16,36", 11, PAPER)
        end = "M-94,-72 L-62,-66 C-62,-46 -66,-30 -72,-14 L-106,-24 C-98,-40 -94,-56 -94,-72Z"
        return solid(end, RED, line("M-110,-44 l50,12", 10, PAPER), depth=4) + solid(
            band, RED, stripes, depth=5
        )
    if colour == "green":
        points = (
            "M-102,-96 L-120,-58 L-92,-64 L-80,-38 L-58,-60 L-34,-42 L-22,-68 L6,-62 L6,-84 "
            "L32,-88 L14,-112Z"
        )
        return solid(points, "#27603a", depth=4)
    cloth = CRIMSON if colour == "orange" else "#3a3340"
    knot = (
        "M16,-98 C26,-120 44,-126 58,-122 C54,-108 42,-100 26,-97 C42,-98 54,-90 58,-80 C42,-76 "
        "26,-82 16,-98Z"
    )
    bib = (
        "M-102,-96 C-70,-80 -10,-84 16,-112 C24,-104 24,-96 20,-88 C0,-62 -44,-42 -86,-28 "
        "C-102,-48 -112,-76 -102,-96Z"
    )
    spots = "".join(
        oval(x, y, 4)
        for x, y in ((-92, -68), (-80, -46), (-68, -64), (-52, -54), (-34, -68), (-10, -76))
    )
    return shape(knot, cloth) + solid(
        bib if colour == "orange" else band, cloth, paint(spots, PAPER), depth=5
    )


def pattern(colour: str) -> str:
    """The pattern painted on a duck's body, ready to be clipped to it."""
    if colour == "red":
        return _bands(
            " ".join(f"M-150,{y - 16} Q10,{y + 44} 170,{y - 44}" for y in range(-78, 50, 32)),
            13,
            colour,
        )
    if colour == "blue":
        return _bands(
            " ".join(f"M-150,{y}" + " l17,-15 l17,15" * 10 for y in range(-84, 70, 36)), 8, colour
        )
    if colour == "green":
        upright = " ".join(f"M{x},-130 q-14,100 0,190" for x in range(-110, 170, 42))
        across = " ".join(f"M-150,{y} q160,30 320,-14" for y in range(-100, 50, 42))
        return flood(line(upright + across, 15, "#2f7a3a")) + _bands(upright + across, 4.5, colour)
    if colour == "orange":
        spots = [(x, y) for y in range(-104, 70, 56) for x in range(-132, 170, 36)]
        diamonds = "".join(f"M{x},{y - 28} l18,28 l-18,28 l-18,-28Z" for x, y in spots)
        return flood(paint(diamonds, mix(SKINS[colour], PAPER, 0.6))) + no_flood(
            shape(diamonds, WHITE, 3, SKINS[colour])
        )
    rows = enumerate(range(-104, 60, 32))
    lattice = [(x + 22 * (row % 2), y) for row, y in rows for x in range(-132, 160, 44)]
    if colour == "yellow":
        return paint("".join(oval(x, y, 9) for x, y in lattice), "#e8701a")
    if colour == "purple":
        return paint("".join(star(x, y, 13) for x, y in lattice), LEMON)
    return ""


def _bands(d: str, width: float, colour: str) -> str:
    """Pale bands on a painted body, or coloured ones on a body that saving ink has left pale."""
    return flood(line(d, width, mix(SKINS[colour], PAPER, 0.82))) + no_flood(
        line(d, width * 0.6, SKINS[colour])
    )

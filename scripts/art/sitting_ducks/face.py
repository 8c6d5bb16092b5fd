"""The duck's head, turned three quarters to the left, and its moods."""

from dataclasses import dataclass

from .palette import BILL, CREAM, CRIMSON, INK, PAPER, PINK, SKINS, WHITE, mix
from .pen import Point, brush, clip, flood, line, move, oval, paint, shape, solid
from .wardrobe import hat

HEAD = (
    "M-66,-14 C-66,-58 -38,-84 2,-84 C46,-84 72,-52 73,-14 C74,-2 79,8 78,22 C76,54 40,74 -4,74 "
    "C-46,74 -70,48 -68,12Z"
)
_EYES = ((-38, -16, 17, 25), (8, -13, 22, 28))
_BROWS = {
    "raised": ("-58,-46 -52,-58 -40,-61 -28,-55", "-8,-54 4,-63 22,-60 34,-46"),
    "worried": ("-62,-40 -48,-42 -38,-48 -30,-60", "-6,-60 4,-48 20,-42 38,-40"),
    "cross": ("-60,-48 -46,-46 -32,-38 -20,-26", "-14,-24 0,-38 18,-46 38,-48"),
    "arch": ("-60,-40 -48,-44 -36,-42 -22,-36", "-10,-48 2,-62 24,-62 36,-46"),
}


@dataclass(frozen=True)
class Mood:
    eyes: str = "open"
    brows: str = "raised"
    bill: str = "smile"
    look: Point = (-4, 2)
    pupil: float = 1


MOODS = {
    "happy": Mood(),
    "cheer": Mood(bill="laugh"),
    "nervous": Mood(brows="worried", bill="frown", look=(6, 0), pupil=0.68),
    "shock": Mood(brows="worried", bill="gape", look=(-1, 0), pupil=0.42),
    "sly": Mood("lidded", "arch", look=(7, 5)),
    "smug": Mood("lidded", "arch", look=(-5, 5)),
    "bold": Mood("narrow", "cross", "laugh", look=(-5, 3), pupil=0.85),
    "keen": Mood("narrow", "cross", look=(-5, 3), pupil=0.85),
    "bliss": Mood("shut"),
    "glee": Mood("laughing", bill="laugh"),
    "wink": Mood("wink", "arch", "laugh"),
    "dizzy": Mood("spiral", "worried", "gape"),
    "ouch": Mood("squeezed", "worried", "gape"),
    "upward": Mood(brows="worried", bill="frown", look=(2, -11), pupil=0.75),
}


def _eye(mood: Mood, skin: str, near: bool) -> str:
    x, y, rx, ry = _EYES[near]
    kind = ("laughing" if near else "open") if mood.eyes == "wink" else mood.eyes
    if kind == "shut":
        return brush(f"{x - rx},{y - 4} {x - 8},{y + 13} {x + 8},{y + 13} {x + rx},{y - 4}", 8)
    if kind == "laughing":
        return brush(f"{x - rx},{y + 6} {x - 9},{y - 18} {x + 9},{y - 18} {x + rx},{y + 8}", 9)
    if kind == "squeezed":
        side = rx if near else -rx
        return line(f"M{x + side},{y - 15} L{x - side * 0.7},{y + 2} L{x + side},{y + 12}", 7)
    ball = oval(x, y, rx, ry)
    if kind == "spiral":
        coil = "M0,0 a3,3 0 0 1 6,0 a7,8 0 0 1 -14,0 a11,13 0 0 1 22,0 a15,18 0 0 1 -22,16"
        return shape(ball, WHITE) + move(line(coil, 3.8), x, y, rx / 21)
    px, py = x + mood.look[0] * rx / 20, y + mood.look[1]
    wide, tall = rx * 0.56 * mood.pupil, ry * 0.6 * mood.pupil
    inside = paint(oval(px, py, wide, tall), INK)
    glint = py + 1 if kind == "lidded" else py - tall * 0.42
    inside += paint(oval(px - wide * 0.32, glint, wide * 0.36), WHITE)
    lid = mix(skin, INK, 0.14)
    if kind == "lidded":
        inside += shape(f"M{x - 30},{y - 6} q30,-5 60,0 v-40 h-60Z", lid, 5.5)
    if kind == "narrow":
        slope = -13 if near else 13
        inside += shape(f"M{x - 30},{y - 15 - slope} l60,{2 * slope} v-50 h-60Z", lid, 5)
    return paint(ball, WHITE) + clip(ball, inside) + line(ball)


def _bill(kind: str, colour: str) -> str:
    corner = 16 if kind in ("smile", "laugh") else 38
    upper = (
        f"M-56,6 C-46,-2 -30,0 -20,12 C-10,22 4,{corner + 6} 20,{corner} "
        f"C8,{30 + corner * 0.3} -20,44 -54,44 C-84,44 -114,38 -122,20 C-126,8 -116,3 -105,7 "
        "C-86,14 -70,16 -56,6Z"
    )
    dark = mix(colour, CRIMSON, 0.2)
    if kind in ("smile", "frown"):
        lower = shape(f"M12,{corner + 8} C2,54 -30,63 -60,62 C-82,61 -98,54 -100,36Z", dark)
    elif kind == "gape":
        mouth = "M2,44 C-8,46 -12,56 -16,70 C-22,92 -40,98 -54,94 C-72,88 -70,60 -68,36Z"
        lower = shape(
            "M17,39 C2,46 0,60 -4,74 C-12,106 -44,114 -64,106 C-90,94 -82,60 -80,36Z", dark
        )
        lower += (
            paint(mouth, "#5e1519")
            + clip(mouth, paint(oval(-44, 94, 22, 17), PINK))
            + line(mouth, 3.5)
        )
    else:
        jaw = f"M17,{corner + 3} C16,62 -14,90 -52,90 C-76,90 -96,82 -98,70 C-84,66 -76,56 -74,36Z"
        mouth = f"M8,{corner + 8} C4,56 -18,76 -48,76 C-62,76 -74,73 -82,68 C-74,60 -70,50 -70,36Z"
        lower = shape(jaw, dark) + paint(mouth, "#5e1519")
        lower += clip(mouth, paint(oval(-38, 76, 28, 17), PINK)) + line(mouth, 3.5)
    shine = flood(brush("-112,16 -102,24 -88,26 -72,24", 6, mix(colour, PAPER, 0.7)))
    nostrils = line("M-54,16 l-5,3 M-38,17 l-4,4", 4)
    dimple = brush(f"12,{corner - 7} 20,{corner - 7} 26,{corner - 1} 27,{corner + 8}", 5)
    return lower + solid(upper, colour, shine, nostrils, depth=6) + dimple


def head(colour: str, mood: str = "happy", hatted: bool = True) -> str:
    """A head about 150 wide, centred on the origin."""
    skin, feeling = SKINS[colour], MOODS[mood]
    tuft = (
        "M-14,-80 C-26,-92 -26,-104 -20,-112 C-12,-104 -6,-98 -2,-92 C-2,-106 6,-118 18,-120 "
        "C18,-108 16,-98 14,-90 C22,-98 32,-100 42,-98 C36,-88 30,-80 22,-74Z"
    )
    cheek = paint(
        oval(46, 24, 17, 13),
        mix(skin, PINK if colour != "red" else CREAM, 0.6 if colour != "red" else 0.35),
    )
    shine = flood(brush("44,-50 54,-42 60,-30 61,-16", 7, mix(skin, PAPER, 0.6)))
    return (
        ("" if hatted else shape(tuft, skin))
        + solid(HEAD, skin, cheek, shine)
        + _eye(feeling, skin, near=False)
        + _eye(feeling, skin, near=True)
        + _bill(feeling.bill, "#ffd75e" if colour == "orange" else BILL)
        + "".join(brush(brow, 8) for brow in _BROWS[feeling.brows])
        + (move(hat(colour), 13, -72, turn=11) if hatted else "")
    )

"""The bundled game-icons set, each icon one filled path.

The file has a line of JSON (format, index), then each icon's packed SVG path data.
"""

import json
import re
import zlib
from collections.abc import Collection
from functools import cache

from pnp import bundled
from pnp.art.content import ICON, Drawing, unit_form
from pnp.art.ink import pale, setting
from pnp.art.path_data import OPERATORS, steps
from pnp.faces import Color, Ink, Picture

FILE = bundled.FONTS / "icons.bin"
SIDE = 512
# The set's contributors. Its package does not say who drew which icon.
AUTHORS = (
    "Lorc, Delapouite, Skoll, Caro Asercion, Viscious Speed, Sbed, Aussiesim, DarkZaitzev, "
    "Cathelineau, Quoting, Lord Berandas, Faithtoken, Willdabeast, PriorBlue, Carl Olsen, "
    "Felbrigg, Lucas, SeregaCthtuf, John Redman, Kier Heyl, Guard13007, Pierre Leducq, Rihlsul, "
    "Zeromancer, Zajkonur, HeavenlyDog, GeneralAce135, Andy Meneely, Starseeker, SpencerDub, "
    "Sparker, Pepijn Poolman, John Colburn, Irongamer, Catsu"
)
SOURCE = "https://game-icons.net"
LICENCE = "https://creativecommons.org/licenses/by/3.0/"
_OUTLINE = 4


def names() -> Collection[str]:
    return _contents()[0].keys()


def named(source: str) -> str:
    """`icon:Crossed Swords` is `crossed-swords`."""
    return re.sub(r"[\s_]+", "-", source.lower().removeprefix(ICON).strip())


def path_data(name: str) -> str:
    """In a square of `SIDE`."""
    index, start = _contents()
    offset, length = index[name]
    with FILE.open("rb") as file:
        file.seek(start + offset)
        return zlib.decompress(file.read(length)).decode("ascii")


def picture(name: str, ink: Ink, tint: Color) -> Picture:
    """To save ink, it is pale inside an outline."""
    paint = setting(pale(tint, ink), stroke=False)
    if ink != "full":
        paint += f" {setting(tint, stroke=True)} {_OUTLINE} w 1 j"
    drawn = f"1 0 0 -1 0 {SIDE} cm {paint} {_outline(name)} {'f' if ink == 'full' else 'b'}"
    return Picture(f"{ICON}{name} {paint}", 1, 1, Drawing(unit_form(SIDE, SIDE, {}, drawn)))


@cache
def _outline(name: str) -> str:
    words: list[str] = []
    for kind, *numbers in steps(path_data(name)):
        if kind == "M" and words and words[-1] != "h":
            # The set leaves shapes open, since a fill closes them. A stroke would not.
            words.append("h")
        words += (*(f"{round(number, 2):g}" for number in numbers), OPERATORS[kind])
    return " ".join(words)


@cache
def _contents() -> tuple[dict[str, list[int]], int]:
    with FILE.open("rb") as file:
        return json.loads(file.readline())["index"], file.tell()

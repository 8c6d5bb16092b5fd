"""CSS transforms, with their origin and box, as one matrix. What is not known raises ValueError."""

import re
from math import pi
from xml.etree.ElementTree import Element

from pnp.art import plain_geometry as geometry
from pnp.art.path_data import NUMBER
from pnp.faces import IDENTITY, Matrix, apply, compose, translation

Box = tuple[float, float, float, float]
PROPERTIES = ("translate", "rotate", "scale", "transform")
PIXELS_PER = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_DEGREES_PER = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / pi, "turn": 360}
_SIDES = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_QUANTITY = re.compile(rf"({NUMBER})([a-z%]*)")
_FUNCTION = re.compile(r"(\w+)\s*\(([^()]*)\)")


def matrix_of(style: dict[str, str], box: Box) -> Matrix:
    """`box` is what percentages and the origin refer to."""
    matrix = IDENTITY
    for name in PROPERTIES:
        if (value := style.get(name, "none").lower()) == "none":
            continue
        value = value if name == "transform" else f"{name}({value})"
        if _FUNCTION.sub("", value).strip(", \t\r\n"):
            raise ValueError(value)
        for function, arguments in _FUNCTION.findall(value):
            if _QUANTITY.sub("", arguments).strip(", \t\r\n"):
                raise ValueError(value)
            words = [found[0] for found in _QUANTITY.finditer(arguments)]
            matrix = compose(_function(function, words, box), matrix)
    x, y = _origin(style.get("transform-origin", "0 0"), box)
    return compose(compose(translation(-x, -y), matrix), translation(x, y))


def bounds(node: Element) -> Box:
    """Of a shape, or a group of shapes, whose styles are attributes already."""
    xs, ys = zip(*_corners(node), strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _corners(node: Element) -> list[tuple[float, float]]:
    if node.tag != "g":
        width, _, _, height, x, y = geometry.unit_square_to_bounds(
            geometry.outline(node.tag, node.attrib)
        )
        return [(x, y), (x + width, y), (x, y + height), (x + width, y + height)]
    return [
        apply(geometry.transform(child.get("transform", "")), *corner)
        for child in node
        if child.get("display") != "none"
        for corner in _corners(child)
    ]


def _amount(word: str, units: dict[str, float]) -> float:
    if not (found := _QUANTITY.fullmatch(word)) or found[2] not in units:
        raise ValueError(word)
    return float(found[1]) * units[found[2]]


def _point(words: list[str], box: Box) -> list[float]:
    pairs = zip(words, box[2:], strict=False)
    return [_amount(word, PIXELS_PER | {"%": side / 100}) for word, side in pairs]


def _origin(text: str, box: Box) -> tuple[float, float]:
    first, second, *_ = [*text.lower().replace(",", " ").split(), "center"]
    if first in ("top", "bottom") or second in ("left", "right"):
        first, second = second, first
    x, y = _point([_SIDES.get(word, word) for word in (first, second)], box)
    return box[0] + x, box[1] + y


def _function(name: str, words: list[str], box: Box) -> Matrix:
    match name, words:
        case ("translate" | "translatex" | "translate3d", [_, *_]):
            return geometry.one_transform("translate", _point(words, box))
        case "translatey", [y]:
            return translation(*_point(["0", y], box))
        case "translatez", [_]:
            return IDENTITY
        case ("rotate" | "rotatez", [angle, *center]):
            angles = [_amount(angle, _DEGREES_PER)]
            return geometry.one_transform("rotate", angles + _point(center, box))
        case ("skew" | "skewx" | "skewy", [_] | [_, _]):
            x, y, *_ = [*["0"] * (name == "skewy"), *words, "0"]
            down = geometry.one_transform("skewY", [_amount(y, _DEGREES_PER)])[1]
            across = geometry.one_transform("skewX", [_amount(x, _DEGREES_PER)])[2]
            return (1, down, across, 1, 0, 0)
    values = [_amount(word, {"": 1, "%": 0.01}) for word in words]
    stretches = {"scalex": [*values, 1], "scaley": [1, *values], "scale3d": values[:2]}
    return geometry.one_transform(
        "scale" if name in stretches else name, stretches.get(name, values)
    )

"""SVG lengths, transforms and basic shapes."""

import re
from math import cos, radians, sin, tan

from pnp.art.path_data import NUMBER, OPERATORS, steps
from pnp.faces import IDENTITY, Matrix, Path, compose, translation

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})


def length(text: str) -> float:
    """Raises ValueError for units other than pixels."""
    return float(text.strip().removesuffix("px"))


def share(text: str) -> float:
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)


def numbers(text: str) -> list[float]:
    if re.search(r"[^\d\s,.eE+-]", text.replace("px", "")):
        raise ValueError(text)
    return [float(number) for number in re.findall(NUMBER, text)]


def transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"(\w+)\s*\(([^()]*)\)", text):
        matrix = compose(one_transform(name, numbers(arguments)), matrix)
    return matrix


def placement(tag: str, attributes: dict[str, str]) -> Matrix:
    """From an element's own coordinates to its parent's."""
    matrix = transform(attributes.get("transform", ""))
    if tag != "use":
        return matrix
    return compose(translation(*(length(attributes.get(side, "0")) for side in "xy")), matrix)


def one_transform(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate", [x, *rest]:
            return translation(x, rest[0] if rest else 0)
        case "scale", [x, *_]:
            return (x, 0, 0, values[-1], 0, 0)
        case "rotate", [angle, *center]:
            x, y = center or (0, 0)
            c, s = cos(radians(angle)), sin(radians(angle))
            return compose(translation(-x, -y), (c, s, -s, c, x, y))
        case "skewX", [angle]:
            return (1, 0, tan(radians(angle)), 1, 0, 0)
        case "skewY", [angle]:
            return (1, tan(radians(angle)), 0, 1, 0, 0)
    raise ValueError(name)


def outline(tag: str, attributes: dict[str, str]) -> Path:
    """Raises ValueError for an element that is not a shape."""
    data = _path_data(tag, attributes).strip(", \t\r\n")
    path = tuple(steps(data)) if data else ()
    return path if len(path) > 1 else ()


def _path_data(tag: str, attributes: dict[str, str]) -> str:
    def get(*names: str) -> float:
        return length(next((attributes[name] for name in names if name in attributes), "0"))

    if tag == "path":
        return attributes.get("d", "")
    if tag == "line":
        return f"M{get('x1')} {get('y1')}L{get('x2')} {get('y2')}"
    if tag in ("polyline", "polygon"):
        points = attributes.get("points", "").strip()
        return points and f"M{points}{'Z' * (tag == 'polygon')}"
    rx, ry = (get("r"), get("r")) if tag == "circle" else (get("rx", "ry"), get("ry", "rx"))
    if tag in ("circle", "ellipse"):
        x, y, arc = get("cx"), get("cy"), f"A{rx} {ry} 0 0 1 "
        return f"M{x + rx} {y}{arc}{x - rx} {y}{arc}{x + rx} {y}Z" if min(rx, ry) > 0 else ""
    if tag != "rect":
        raise ValueError(tag)
    x, y, width, height = get("x"), get("y"), get("width"), get("height")
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    if min(rx, ry) <= 0:
        return f"M{x} {y}h{width}v{height}h{-width}Z" if min(width, height) > 0 else ""
    arc, across, down = f"a{rx} {ry} 0 0 1 ", width - 2 * rx, height - 2 * ry
    return (
        f"M{x + rx} {y}h{across}{arc}{rx} {ry}v{down}{arc}{-rx} {ry}"
        f"h{-across}{arc}{-rx} {-ry}v{-down}{arc}{rx} {-ry}Z"
    )


def operators(path: Path, matrix: Matrix) -> str:
    """The path in PDF, with its points transformed and snapped to whole units."""
    a, b, c, d, e, f = matrix
    words = []
    for step in path:
        for at in range(1, len(step), 2):
            x, y = step[at], step[at + 1]
            words.append(f"{round(a * x + c * y + e)} {round(b * x + d * y + f)}")
        words.append(OPERATORS[step[0]])
    return " ".join(words)


def unit_square_to_bounds(path: Path) -> Matrix:
    from fontTools.misc.bezierTools import calcCubicBounds

    xs: list[float] = []
    ys: list[float] = []
    for kind, *values in path:
        if kind == "C":
            points = zip(values[::2], values[1::2], strict=True)
            left, top, right, bottom = calcCubicBounds((xs[-1], ys[-1]), *points)
            xs += [left, right]
            ys += [top, bottom]
        xs += values[-2:-1]
        ys += values[-1:]
    return (max(xs) - min(xs), 0, 0, max(ys) - min(ys), min(xs), min(ys))

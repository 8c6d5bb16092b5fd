"""Plain SVGs to PDF forms, with no library: shapes, clips, opacity and gradients.

`svg_features.PLAIN` lists what is drawn here. A value that cannot be read leaves the picture to
the next renderer.
"""

from itertools import islice, pairwise
from math import hypot
from xml.etree.ElementTree import Element, fromstring

from pnp.art import plain_geometry as geometry
from pnp.art.content import GRID, Tree, unit_form
from pnp.art.svg_color import rgb
from pnp.art.svg_document import Document
from pnp.art.svg_features import INITIAL, NAMES
from pnp.faces import Matrix, Path, compose, translation

_Style = dict[str, str]


def to_form(document: Document) -> Tree | None:
    root = fromstring("<svg" + document.text)
    try:
        x, y, across, down = geometry.numbers(root.attrib["viewBox"])
        width, height = (max(1, round(GRID * side / max(across, down))) for side in (across, down))
        matrix = compose(translation(-x, -y), (width / across, 0, 0, -height / down, 0, height))
        resources: Tree = {}
        steps = _Drawer(root, width, height).draw(root, INITIAL, matrix, resources)
    except (ArithmeticError, AssertionError, LookupError, RecursionError, ValueError):
        return None
    return unit_form(width, height, resources, " ".join(steps.split()))


def _words(*values: float) -> str:
    return " ".join(f"{value:.7f}".rstrip("0").rstrip(".") for value in values)


def _name(resources: Tree, kind: str, value: Tree) -> str:
    named = resources.setdefault(kind, {})
    recent = islice(reversed(named), 64)  # Searching all would be slow with thousands.
    name = next((name for name in recent if named[name] == value), f"/r{len(named)}")
    named[name] = value
    return str(name)


def _alpha(value: float, resources: Tree) -> str:
    value = max(0, value)
    return f"{_name(resources, '/ExtGState', {'/ca': value, '/CA': value})} gs" * (value < 1)


def _rgb(text: str, style: _Style) -> list[float]:
    red, green, blue = rgb(style["color"] if text == "currentColor" else text)
    return [round(part / 255, 6) for part in (red, green, blue)]


def _style(node: Element, inherited: _Style) -> _Style:
    own = {name: value for name, value in node.items() if value != "inherit"}
    return {name: inherited[name] for name in INITIAL} | own


class _Drawer:
    def __init__(self, root: Element, width: int, height: int) -> None:
        self._root = root
        self._by_id = {node.get("id"): node for node in reversed(list(root.iter()))}
        self._bounds = [0, 0, width, height]

    def draw(self, node: Element, inherited: _Style, matrix: Matrix, resources: Tree) -> str:
        style = _style(node, inherited)
        if node.tag in NAMES["drawn-when-named"] or style.get("display") == "none":
            return ""
        matrix = compose(geometry.placement(node.tag, style), matrix)
        opacity = geometry.share(style.get("opacity", "1"))
        one_paint = node.tag in geometry.SHAPES and "none" in (style["fill"], style["stroke"])
        if opacity < 1 and one_paint:
            # One paint cannot overlap itself, so it needs no group, which is slow to print.
            paints = ("fill-opacity", "stroke-opacity")
            style |= {name: str(min(1, geometry.share(style[name])) * opacity) for name in paints}
            opacity = 1
        inner = resources if opacity >= 1 else {}
        if node.tag == "use":
            steps = self.draw(self._used(node), style, matrix, inner)
        elif node.tag in ("g", "a") or node is self._root:
            steps = " ".join(self.draw(child, style, matrix, inner) for child in node)
        else:
            steps = self._shape(geometry.outline(node.tag, node.attrib), style, matrix, inner)
        if opacity < 1:
            group = _name(resources, "/XObject", self._group(inner, steps, "/DeviceRGB"))
            steps = f"q {_alpha(opacity, resources)} {group} Do Q"
        if style.get("clip-path", "none") != "none":
            steps = f"q {self._clip(self._target(style['clip-path']), matrix)} W n {steps} Q"
        return steps

    def _used(self, node: Element) -> Element:
        return self._by_id[node.attrib["href"][1:]]

    def _target(self, url: str) -> Element:
        return self._by_id[url.removeprefix("url(#").removesuffix(")")]

    def _group(self, resources: Tree, steps: str, space: str) -> Tree:
        return {
            "/Subtype": "/Form",
            "/BBox": self._bounds,
            "/Group": {"/S": "/Transparency", "/I": True, "/CS": space},
            "/Resources": resources,
            "stream": " ".join(steps.split()),
        }

    def _clip(self, node: Element, matrix: Matrix) -> str:
        style = _style(node, INITIAL)
        if style.get("display") == "none" or style["visibility"] != "visible":
            return ""
        matrix = compose(geometry.placement(node.tag, style), matrix)
        if node.tag == "clipPath":
            return " ".join(self._clip(child, matrix) for child in node).strip() or "0 0 0 0 re"
        if node.tag == "use":
            return self._clip(self._used(node), matrix)
        return geometry.operators(geometry.outline(node.tag, node.attrib), matrix)

    def _shape(self, path: Path, style: _Style, matrix: Matrix, resources: Tree) -> str:
        a, b, c, d, _, _ = matrix
        if not path or style["visibility"] != "visible" or a * d == b * c:
            return ""
        steps, rule = "", "*" * (style["fill-rule"] == "evenodd")
        points, opacity = geometry.operators(path, matrix), geometry.share(style["fill-opacity"])
        if style["fill"].startswith("url"):
            blend = self._gradient(path, style, matrix, resources)
            steps = blend and f"q {points} W{rule} n {_alpha(opacity, resources)} {blend} Q"
        elif style["fill"] != "none":
            paint = f"{_words(*_rgb(style['fill'], style))} rg {_alpha(opacity, resources)}"
            steps = f"q {paint} {points} f{rule} Q"
        if style["stroke"] != "none" and geometry.length(style["stroke-width"]) > 0:
            steps += self._stroke(path, style, matrix, resources)
        return steps

    def _stroke(self, path: Path, style: _Style, matrix: Matrix, resources: Tree) -> str:
        a, b, c, d, e, f = matrix
        scale = max(hypot(a, b), hypot(c, d))
        pen = [
            f"{_words(*_rgb(style['stroke'], style))} RG",
            _alpha(geometry.share(style["stroke-opacity"]), resources),
            f"{geometry.length(style['stroke-width']) * scale:.2f} w",
            f"{('butt', 'round', 'square').index(style['stroke-linecap'])} J",
            f"{('miter', 'round', 'bevel').index(style['stroke-linejoin'])} j",
            f"{max(1, float(style['stroke-miterlimit'])):.1f} M",
        ]
        dashes = geometry.numbers(style["stroke-dasharray"].replace("none", ""))
        if any(dashes):
            offset = geometry.length(style["stroke-dashoffset"]) % (2 * sum(dashes))
            pen.append(f"[{_words(*(dash * scale for dash in dashes))}] {offset * scale:.2f} d")
        # A stretched or slanted matrix shapes the pen too, so it cannot go into the points.
        if abs(abs(a * d - b * c) / scale**2 - 1) > 0.002:
            pen.append(f"{_words(a / scale, b / scale, c / scale, d / scale, e, f)} cm")
            matrix = (scale, 0, 0, scale, 0, 0)
        return f" q {' '.join(pen)} {geometry.operators(path, matrix)} S Q"

    def _gradient(self, path: Path, style: _Style, matrix: Matrix, resources: Tree) -> str:
        node = source = self._target(style["fill"])
        settings, stops = dict(node.attrib), node.findall("stop")
        while "href" in source.attrib:
            source = self._used(source)
            settings, stops = source.attrib | settings, stops or source.findall("stop")
        if "Gradient" not in node.tag:
            raise ValueError(node.tag)
        relative = settings.get("gradientUnits") != "userSpaceOnUse"
        if relative:
            matrix = compose(geometry.unit_square_to_bounds(path), matrix)
        matrix = compose(geometry.transform(settings.get("gradientTransform", "")), matrix)
        if not stops or matrix[0] * matrix[3] == matrix[1] * matrix[2]:
            return ""
        linear = node.tag == "linearGradient"
        given = {"x1": "0", "y1": "0", "x2": "100%", "y2": "0", "r": "50%", "fr": "0"}
        given |= {"cx": "50%", "cy": "50%"} | settings
        given = {"fx": given["cx"], "fy": given["cy"]} | given
        names = ("x1", "y1", "x2", "y2") if linear else ("fx", "fy", "fr", "cx", "cy", "r")
        coords = [(geometry.share if relative else geometry.length)(given[name]) for name in names]
        shading = {"/ShadingType": 2 if linear else 3, "/Coords": coords, "/Extend": [True, True]}
        looks = [_style(stop, INITIAL | {"color": style["color"]}) for stop in stops]
        offsets = [geometry.share(look.get("offset", "0")) for look in looks]

        def paint(space: str, values: list[list[float]], into: Tree) -> str:
            blend = {"/ColorSpace": space, "/Function": _function(offsets, values)}
            return f"{_words(*matrix)} cm {_name(into, '/Shading', shading | blend)} sh"

        mask = ""
        alphas = [[geometry.share(look.get("stop-opacity", "1"))] for look in looks]
        if min(alphas) < [1]:
            inner: Tree = {}
            group = self._group(inner, paint("/DeviceGray", alphas, inner), "/DeviceGray")
            state = {"/SMask": {"/S": "/Luminosity", "/G": group}}
            mask = f"{_name(resources, '/ExtGState', state)} gs "
        colors = [_rgb(look.get("stop-color", "black"), look) for look in looks]
        return mask + paint("/DeviceRGB", colors, resources)


def _function(offsets: list[float], values: list[list[float]]) -> Tree:
    stops = [(0.0, values[0])]
    for offset, value in zip([*offsets, 1], [*values, values[-1]], strict=True):
        stops.append((min(1, max(offset, stops[-1][0])), value))
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    return {
        "/FunctionType": 3,
        "/Domain": [0, 1],
        "/Functions": [
            {"/FunctionType": 2, "/Domain": [0, 1], "/N": 1, "/C0": start[1], "/C1": end[1]}
            for start, end in spans
        ],
        "/Bounds": [start[0] for start, _ in spans[1:]],
        "/Encode": [0, 1] * len(spans),
    }

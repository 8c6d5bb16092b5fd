"""Vector art in another ink: pale areas, dark lines, and outlines where shapes would fade away.

It reads the few operators that Cairo writes, so one rule serves SVG files and emoji.
"""

import re
from dataclasses import dataclass, field, replace
from math import hypot, sqrt
from typing import Any, NamedTuple

from pnp.art.content import Tree
from pnp.art.ink import deep, grey, lightness, pale
from pnp.faces import BLACK, IDENTITY, WHITE, Color, Ink, Matrix, apply, compose

_STEP = re.compile(r"((?:(?:[-\d.\[\]]+|/\S+) )*)([a-zA-Z*]+)")
_COLOR = re.compile(r"([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)\b")
_PATH_OPERATORS = frozenset({"m", "l", "c", "re", "h"})
# As shares of the picture's size: the thickest thing that counts as a line, and an added outline.
_LINE = 0.045
_OUTLINE = 0.02
_FINE_OUTLINE = 0.008
_DARK = 0.36
# A shape this close in colour to what it lies on is shading, and gets no outline.
_SHADING = 0.3


def recolor(form: Tree, ink: Ink, tint: Color | None = None) -> Tree:
    if ink == "full":
        return form if tint is None else dict(_tinted(form, tint))
    _, _, width, height = form["/BBox"]
    size = sqrt(width * height)
    # Art with dark lines of its own needs only fine ones added.
    survey = _Inker(ink, tint, size, 0)
    survey.form(form, _State())
    outline = _FINE_OUTLINE if survey.drawn_lines > size else _OUTLINE
    return _Inker(ink, tint, size, outline * size).form(form, _State())


def _is_stand_in(color: Color) -> bool:
    return [round(part * 255) for part in color[:3]] == [1, 2, 3]


def _tinted(value: Any, tint: Color) -> Any:
    def swap(match: re.Match[str]) -> str:
        found = Color(*map(float, match.groups()[:3]))
        return _setting(tint, stroke=match[4] == "RG") if _is_stand_in(found) else match[0]

    if isinstance(value, list):
        return [_tinted(part, tint) for part in value]
    if not isinstance(value, dict):
        return value
    tree = {key: _tinted(part, tint) for key, part in value.items()}
    if "stream" in tree:
        tree["stream"] = _COLOR.sub(swap, tree["stream"])
    for end in ("/C0", "/C1"):
        if len(tree.get(end, ())) == 3 and _is_stand_in(Color(*tree[end])):
            tree[end] = list(tint[:3])
    return tree


def _setting(color: Color, *, stroke: bool) -> str:
    red, green, blue = (f"{part:.3f}" for part in color[:3])
    step = f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"
    return step.upper() if stroke else step


class _Figure(NamedTuple):
    """A path with rough measures, taken from its points and control points."""

    steps: str
    matrix: Matrix
    rings: list[list[tuple[float, float]]]
    area: float
    length: float
    box: tuple[float, float, float, float]

    @property
    def thickness(self) -> float:
        return 2 * self.area / self.length if self.length else 0.0

    def holds(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.box
        if not (left <= x <= right and top <= y <= bottom):
            return False
        crossings = sum(
            (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
            for ring in self.rings
            for (x0, y0), (x1, y1) in zip(ring, ring[1:] + ring[:1], strict=True)
        )
        return crossings % 2 == 1


def _figure(steps: list[tuple[str, str]], matrix: Matrix) -> _Figure:
    rings: list[list[tuple[float, float]]] = []
    for operands, operator in steps:
        values = [float(value) for value in operands.split()]
        if operator == "re":
            x, y, width, height = values
            values = [x, y, x + width, y, x + width, y + height, x, y + height]
        if operator in ("m", "re") or not rings:
            rings.append([])
        rings[-1] += [apply(matrix, *values[at : at + 2]) for at in range(0, len(values), 2)]
    edges = [edge for ring in rings for edge in zip(ring, ring[1:] + ring[:1], strict=True)]
    area = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges)) / 2
    length = sum(hypot(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in edges)
    xs, ys = zip(*(start for start, _ in edges), strict=True) if edges else ((0.0,), (0.0,))
    text = " ".join(operands + operator for operands, operator in steps)
    return _Figure(text, matrix, rings, area, length, (min(xs), min(ys), max(xs), max(ys)))


@dataclass
class _State:
    matrix: Matrix = IDENTITY
    # None while a pattern is the paint.
    fill: Color | None = BLACK
    stroke: Color | None = BLACK
    width: float = 1.0
    # Whether the paint, or a group around it, lets what is below show.
    sheer: bool = False
    in_sheer_group: bool = False
    clip: _Figure | None = None
    # An outline to draw once the clip that shapes a gradient is gone.
    pending: str = ""

    @property
    def scale(self) -> float:
        a, b, c, d, _, _ = self.matrix
        return sqrt(abs(a * d - b * c)) or 1.0


@dataclass
class _Inker:
    ink: Ink
    tint: Color | None
    size: float
    outline: float
    drawn_lines: float = 0.0
    painted: list[tuple[_Figure, Color]] = field(default_factory=list)

    def form(self, form: Tree, state: _State) -> Tree:
        resources = {kind: dict(named) for kind, named in form.get("/Resources", {}).items()}
        source = form.get("/Resources", {})
        for name, pattern in source.get("/Pattern", {}).items():
            resources["/Pattern"][name] = self._pattern(pattern)
        saved: list[_State] = []
        path: list[tuple[str, str]] = []
        written = []
        for operands, operator in _STEP.findall(form["stream"]):
            step, values = operands + operator, operands.split()
            if operator in _PATH_OPERATORS:
                path.append((operands, operator))
                continue
            if operator in ("W", "W*"):
                state.clip = _figure(path, state.matrix)
                step = f"{state.clip.steps} {operator}"
            elif operator.rstrip("*") in ("f", "S", "B"):
                step = self._paint(_figure(path, state.matrix), operator, state)
            elif operator == "q":
                saved.append(state)
                state = replace(state, pending="")
            elif operator == "Q":
                step, state = f"Q {state.pending}", saved.pop()
            elif operator == "sh":
                resources["/Shading"][values[0]] = self._blend(
                    source["/Shading"][values[0]], state, saved
                )
            elif operator == "Do":
                inner = replace(state, in_sheer_group=state.sheer or state.in_sheer_group)
                resources["/XObject"][values[0]] = self.form(source["/XObject"][values[0]], inner)
            elif not self._track(operator, values, state, source):
                continue
            path = []
            written.append(step)
        return form | {"/Resources": resources, "stream": " ".join(written)}

    def _track(self, operator: str, values: list[str], state: _State, resources: Tree) -> bool:
        """Notes a setting, and says whether to keep it: colours are set anew for each shape."""
        if operator == "rg":
            state.fill = Color(*map(float, values))
        elif operator == "RG":
            state.stroke = Color(*map(float, values))
        elif operator == "scn":
            state.fill = None
        elif operator == "SCN":
            state.stroke = None
        elif operator == "w":
            state.width = float(values[0])
        elif operator == "cm":
            a, b, c, d, e, f = map(float, values)
            state.matrix = compose((a, b, c, d, e, f), state.matrix)
        elif operator == "gs":
            settings = resources["/ExtGState"][values[0]]
            state.sheer = settings.get("/ca", 1) < 0.7 or "/SMask" in settings
        return operator not in ("rg", "RG")

    def _paint(self, figure: _Figure, operator: str, state: _State) -> str:
        before, after = [], ""
        if operator != "S" and state.fill is not None:
            before.append(_setting(self._shade(state.fill, figure.thickness), stroke=False))
            edge = self._edge(figure, state.fill, state, state.matrix)
            after = edge if operator[0] == "f" else ""
        if operator[0] != "f" and state.stroke is not None:
            width = state.width * state.scale
            color = self._shade(state.stroke, width)
            if lightness(state.stroke) < _DARK:
                self.drawn_lines += figure.length
            if width < _LINE * self.size and not self._is_tint(state.stroke):
                color = self._line(figure, state.stroke, color, state)
            before.append(_setting(color, stroke=True))
        return " ".join([*before, figure.steps, operator, after])

    def _is_tint(self, color: Color) -> bool:
        return self.tint is not None and _is_stand_in(color)

    def _shade(self, color: Color, thickness: float) -> Color:
        if self.tint is not None and _is_stand_in(color):
            return self.tint
        if thickness < _LINE * self.size and lightness(color) < _DARK:
            return grey(color) if self.ink == "mono" else color
        return pale(color, self.ink)

    def _line(self, figure: _Figure, color: Color, shade: Color, state: _State) -> Color:
        """A line that stood out by its colour alone must now stand out by being dark."""
        if state.sheer or state.in_sheer_group or lightness(color) < _DARK:
            return shade
        if self.ink == "low":
            return color if lightness(color) < 0.8 else shade
        return grey(color) if lightness(color) < 0.8 else shade

    def _edge(self, figure: _Figure, color: Color, state: _State, matrix: Matrix) -> str:
        """The operators that outline a shape, if it needs that, where `matrix` is in force."""
        if not self.outline or state.sheer or state.in_sheer_group:
            return ""
        left, top, right, bottom = figure.box
        middle = (left + right) / 2, (top + bottom) / 2
        below = next(
            (paint for shape, paint in self.painted[:-200:-1] if shape.holds(*middle)), None
        )
        self.painted.append((figure, color))
        if self._is_tint(color) or (below is not None and self._is_tint(below)):
            return ""
        if figure.thickness < _LINE * self.size and lightness(color) < _DARK:
            return ""
        if (
            below is not None
            and max(abs(a - b) for a, b in zip(color, below, strict=True)) < _SHADING
        ):
            return ""
        darker = min(color, below or WHITE, key=lightness)
        width = min(self.outline, figure.thickness * 0.6) / _State(matrix).scale
        pen = f"{_setting(deep(darker, self.ink), stroke=True)} {width:.2f} w 1 j 1 J [] 0 d"
        return f"q {pen} {figure.steps} h S Q"

    def _blend(self, shading: Tree, state: _State, saved: list[_State]) -> Tree:
        colors = _stops(shading["/Function"])
        if state.clip is None or not colors:
            return self._shading(shading, self.size)
        if saved and state.clip is not saved[-1].clip and state.clip.matrix == saved[-1].matrix:
            mean = Color(*(sum(parts) / len(colors) for parts in zip(*colors, strict=True)))
            state.pending = self._edge(state.clip, mean, state, state.clip.matrix)
        dark = all(lightness(color) < _DARK for color in colors)
        return self._shading(shading, state.clip.thickness if dark else self.size)

    def _shading(self, shading: Tree, thickness: float) -> Tree:
        def recolored(function: Tree) -> Tree:
            if "/Functions" in function:
                return function | {"/Functions": [recolored(f) for f in function["/Functions"]]}
            ends = {end: self._shade(Color(*function[end]), thickness) for end in ("/C0", "/C1")}
            parts = 1 if self.ink == "mono" else 3
            return function | {end: [round(p, 3) for p in c[:parts]] for end, c in ends.items()}

        if shading["/ColorSpace"] != "/DeviceRGB":
            return shading
        space = "/DeviceGray" if self.ink == "mono" else "/DeviceRGB"
        return shading | {"/ColorSpace": space, "/Function": recolored(shading["/Function"])}

    def _pattern(self, pattern: Tree) -> Tree:
        if "/Shading" in pattern:
            return pattern | {"/Shading": self._shading(pattern["/Shading"], self.size)}
        return _Inker(self.ink, self.tint, 0, 0).form(pattern, _State())


def _stops(function: Tree) -> list[Color]:
    if "/Functions" in function:
        return [color for part in function["/Functions"] for color in _stops(part)]
    return [Color(*function[end]) for end in ("/C0", "/C1") if len(function[end]) == 3]

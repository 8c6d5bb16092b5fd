"""Vector art in another ink: pale areas, dark lines, and outlines where shapes would fade away.

It reads the few operators that Cairo writes, so one rule serves SVG files and emoji.
"""

import re
from dataclasses import field, replace
from math import sqrt

from pnp.art.content import Tree
from pnp.art.figure import Figure, measure
from pnp.art.ink import deep, grey, is_stand_in, lightness, pale, setting
from pnp.faces import BLACK, IDENTITY, WHITE, Color, Ink, Matrix, compose
from pnp.records import record

_STEP = re.compile(r"((?:(?:[-\d.\[\]]+|/\S+) )*)([a-zA-Z*]+)")
_PATH_OPERATORS = frozenset({"m", "l", "c", "re", "h"})
# Shares of the picture's size. Up to these, a fill or a stroke is a line rather than an area.
_LINE = 0.045
_DARK_STROKE = 0.2
_DOT = 0.13
_OUTLINE = 0.017
_FINE_OUTLINE = 0.005
# A shape this close in colour to what it lies on is shading, and gets no outline.
_SHADING = 0.3


def recolor(form: Tree, ink: Ink, tint: Color | None = None, *, bold: bool = False) -> Tree:
    """Art that draws lines of its own gets only fine ones added, unless `bold` is set."""
    if ink == "full":
        return form
    _, _, width, height = form["/BBox"]
    size = sqrt(width * height)
    outline = _OUTLINE if bold or " RG " not in form["stream"] else _FINE_OUTLINE
    inker = _Inker(ink, tint, size, outline * size)
    inked = inker.form(form, _State())
    return inked | {"stream": " ".join([*inker.contour, inked["stream"]])} if bold else inked


def _is_dark(color: Color) -> bool:
    return lightness(color) < 0.36 and max(color[:3]) < 0.6


@record(frozen=False)
class _State:
    matrix: Matrix = IDENTITY
    # None while a pattern is the paint.
    fill: Color | None = BLACK
    stroke: Color | None = BLACK
    width: float = 1.0
    # Whether the paint, or a group around it, lets what is below show.
    sheer: bool = False
    in_sheer_group: bool = False
    clip: Figure | None = None
    # An outline to draw once the clip that shapes a gradient is gone.
    pending: str = ""

    @property
    def scale(self) -> float:
        a, b, c, d, _, _ = self.matrix
        return sqrt(abs(a * d - b * c)) or 1.0


@record(frozen=False)
class _Inker:
    ink: Ink
    tint: Color | None
    size: float
    outline: float
    painted: list[tuple[Figure, Color]] = field(default_factory=list)
    # Outlines of shading, to go beneath everything: they show where it reaches bare paper.
    contour: list[str] = field(default_factory=list)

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
                state.clip = measure(path, state.matrix)
                step = f"{state.clip.steps} {operator}"
            elif operator.rstrip("*") in ("f", "S", "B"):
                step = self._paint(measure(path, state.matrix), operator, state)
            elif operator == "q":
                saved.append(state)
                state = replace(state, pending="")
            elif operator == "Q":
                step, state = f"Q {state.pending}", saved.pop()
            elif operator == "sh":
                shading = source["/Shading"][values[0]]
                resources["/Shading"][values[0]] = self._blend(shading, state, saved)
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
        if operator in ("rg", "scn"):
            state.fill = Color(*map(float, values)) if operator == "rg" else None
        elif operator in ("RG", "SCN"):
            state.stroke = Color(*map(float, values)) if operator == "RG" else None
        elif operator == "w":
            state.width = float(values[0])
        elif operator == "cm":
            a, b, c, d, e, f = map(float, values)
            state.matrix = compose((a, b, c, d, e, f), state.matrix)
        elif operator == "gs":
            settings = resources["/ExtGState"][values[0]]
            state.sheer = settings.get("/ca", 1) < 0.7 or "/SMask" in settings
        return operator not in ("rg", "RG")

    def _paint(self, figure: Figure, operator: str, state: _State) -> str:
        before, after = [], ""
        if operator != "S" and state.fill is not None:
            before.append(setting(self._shade(state.fill, self._is_fine(figure)), stroke=False))
            edge = self._edge(figure, state.fill, state, state.clip)
            after = edge if operator[0] == "f" else ""
        if operator[0] != "f" and state.stroke is not None:
            before.append(setting(self._stroke(state.stroke, state), stroke=True))
        return " ".join([*before, figure.steps, operator, after])

    def _is_tint(self, color: Color) -> bool:
        return self.tint is not None and is_stand_in(color)

    def _is_fine(self, figure: Figure) -> bool:
        """Whether it is a line, or a dot such as an eye."""
        return figure.thickness < _LINE * self.size or sqrt(figure.area) < _DOT * self.size

    def _shade(self, color: Color, fine: bool) -> Color:
        if self.tint is not None and is_stand_in(color):
            return self.tint
        if fine and _is_dark(color):
            return BLACK if self.ink == "mono" else color
        return pale(color, self.ink)

    def _stroke(self, color: Color, state: _State) -> Color:
        width = state.width * state.scale
        if _is_dark(color) or width >= _LINE * self.size or lightness(color) > 0.8:
            return self._shade(color, width < _DARK_STROKE * self.size)
        return grey(color) if self.ink == "mono" else color

    def _below(self, figure: Figure) -> Color | None:
        """The colour that a shape lies on; None for paper."""
        left, top, right, bottom = figure.box
        x, y, least = (left + right) / 2, (top + bottom) / 2, 0.8 * figure.area
        recent = self.painted[:-200:-1]
        return next((c for shape, c in recent if shape.area > least and shape.holds(x, y)), None)

    def _edge(self, figure: Figure, color: Color, state: _State, clip: Figure | None) -> str:
        """The operators that outline a shape, if it needs that."""
        if not self.outline or state.sheer or state.in_sheer_group:
            return ""
        below = self._below(figure)
        self.painted.append((figure, color))
        if self._is_tint(color) or (_is_dark(color) and self._is_fine(figure)):
            return ""
        if below is not None:
            contrast = max(abs(a - b) for a, b in zip(color, below, strict=True))
            if contrast < _SHADING or self._is_tint(below):
                if clip is None or clip.area > 0.98 * self.size**2:
                    place = " ".join(f"{part:.6f}" for part in figure.matrix)
                    self.contour.append(f"q {place} cm {self._traced(figure, color)} Q")
                return ""
        return self._traced(figure, min(color, below or WHITE, key=lightness))

    def _traced(self, figure: Figure, color: Color) -> str:
        width = min(self.outline, figure.thickness / 2) / _State(figure.matrix).scale
        pen = f"{setting(deep(color, self.ink), stroke=True)} {width:.2f} w 1 j 1 J [] 0 d"
        return f"q {pen} {figure.steps} h S Q"

    def _blend(self, shading: Tree, state: _State, saved: list[_State]) -> Tree:
        colors = _stops(shading["/Function"])
        if state.clip is None or not colors:
            return self._shading(shading, False)
        if saved and state.clip is not saved[-1].clip and state.clip.matrix == saved[-1].matrix:
            mean = Color(*(sum(parts) / len(colors) for parts in zip(*colors, strict=True)))
            state.pending = self._edge(state.clip, mean, state, saved[-1].clip)
        dark = all(map(_is_dark, colors))
        return self._shading(shading, dark and self._is_fine(state.clip))

    def _shading(self, shading: Tree, fine: bool) -> Tree:
        def recolored(function: Tree) -> Tree:
            if "/Functions" in function:
                return function | {"/Functions": [recolored(f) for f in function["/Functions"]]}
            ends = {end: self._shade(Color(*function[end]), fine) for end in ("/C0", "/C1")}
            parts = 1 if self.ink == "mono" else 3
            return function | {end: [round(p, 3) for p in c[:parts]] for end, c in ends.items()}

        if shading["/ColorSpace"] != "/DeviceRGB":
            return shading
        space = "/DeviceGray" if self.ink == "mono" else "/DeviceRGB"
        return shading | {"/ColorSpace": space, "/Function": recolored(shading["/Function"])}

    def _pattern(self, pattern: Tree) -> Tree:
        if "/Shading" in pattern:
            return pattern | {"/Shading": self._shading(pattern["/Shading"], False)}
        return _Inker(self.ink, self.tint, 0, 0).form(pattern, _State())


def _stops(function: Tree) -> list[Color]:
    if "/Functions" in function:
        return [color for part in function["/Functions"] for color in _stops(part)]
    return [Color(*function[end]) for end in ("/C0", "/C1") if len(function[end]) == 3]

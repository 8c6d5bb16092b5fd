"""Shapes, and the panel that may lie behind a text or a group."""

import math
from collections.abc import Callable

from pnp.art.ink import lightness
from pnp.expressions.colors import Blend
from pnp.expressions.variables import SHORT_SIDE, Variables
from pnp.faces import WHITE, Box, Color, Gradient, Item, Path, Shape
from pnp.layout.elements import Blueprint, Canvas, Element, Keys, Size
from pnp.layout.geometry import bled, ellipse, moved, padded, parse_path, polygon, rounded

_STROKE_WIDTH = 0.25
_FLOOD_OUTLINE_WIDTH = 0.4
_NO_PADDING = (0.0,) * 4


class Brush:
    """An element's fill, stroke, corners and bleed."""

    def __init__(self, blueprint: Blueprint, fill_key: str, stroke_key: str = "stroke") -> None:
        self.tools = blueprint.tools
        self.fill_key = fill_key
        self.stroke_key = stroke_key
        self.paints = bool(blueprint.keys.keys() & {fill_key, stroke_key})
        self._radius = blueprint.keys.get("radius")
        self.keys: Callable[[Variables], Keys] = blueprint.reader(
            (fill_key, stroke_key, "stroke_width", "dash", "bleed", "flood", "clip", "cut")
        )

    def reach(self, canvas: Canvas, keys: Keys, box: Box) -> Box:
        return bled(box, canvas.bounds) if keys.get("bleed") else box

    def corners(self, scope: Variables, box: Box) -> Path:
        if self._radius is None:
            return rounded(box, 0)
        if SHORT_SIDE in self._radius.names:
            scope = scope.child(**{SHORT_SIDE: min(box.width, box.height)})
        return rounded(box, self._radius.run(scope) or 0)

    def paint(self, keys: Keys, path: Path, box: Box, out: list[Item]) -> None:
        fill, stroke = keys.get(self.fill_key), keys.get(self.stroke_key)
        width = keys.get("stroke_width", _STROKE_WIDTH)
        if fill and keys.get("flood") == "outline" and self.tools.ink != "full":
            lines = [fill.colors[0] if isinstance(fill, Blend) else fill, stroke or WHITE]
            fill, stroke = None, min(lines, key=lightness)
            width = keys.get("stroke_width", _FLOOD_OUTLINE_WIDTH)
        paint: Color | Gradient | None = None
        if fill:
            paint = self._gradient(fill, box) if isinstance(fill, Blend) else self.tools.inked(fill)
        if stroke and width:
            out.append(Shape(path, paint, self.tools.inked(stroke), width, keys.get("dash", ())))
        elif paint:
            out.append(Shape(path, paint))

    def _gradient(self, blend: Blend, box: Box) -> Gradient:
        cos, sin = math.cos(math.radians(blend.degrees)), math.sin(math.radians(blend.degrees))
        half = (abs(box.width * cos) + abs(box.height * sin)) / 2
        x, y = box.x + box.width / 2, box.y + box.height / 2
        colors = tuple(map(self.tools.inked, blend.colors))
        return Gradient((x - half * cos, y - half * sin), (x + half * cos, y + half * sin), colors)


class Figure(Element):
    """A rect, ellipse, polygon, star, path or line."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        is_line = self.kind == "line"
        self.brush = Brush(blueprint, "fill", "line") if is_line else Brush(blueprint, self.kind)
        self.form = blueprint.reader(("sides", "points", "inner", "d", "view"))

    def paint(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> None:
        if self.kind != "line" and (box.width <= 0 or box.height <= 0):
            return
        keys = self.brush.keys(scope)
        if keys.get("cut"):
            canvas.ties += 1
            canvas.outline = self._path(scope, box)
        path = self._path(scope, self.brush.reach(canvas, keys, box))
        canvas.budget.spend(len(path) // 16)
        if path:
            self.brush.paint(keys, path, box, out)

    def _path(self, scope: Variables, box: Box) -> Path:
        if self.kind == "rect":
            return self.brush.corners(scope, box)
        if self.kind == "ellipse":
            return ellipse(box)
        if self.kind == "line":
            return (("M", box.x, box.y), ("L", box.x + box.width, box.y + box.height))
        form = self.form(scope)
        if self.kind == "polygon":
            return polygon(box, [1] * int(form.get("sides", 6)))
        if self.kind == "star":
            return polygon(box, [1, form.get("inner", 0.5)] * int(form.get("points", 5)))
        width, height = form.get("view", box[2:])
        path = parse_path(form["d"]) if form.get("d") else ()
        return moved(path, box.x, box.y, box.width / width, box.height / height)


class Panel(Element):
    """An element with content, which may have padding and a box behind it."""

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__(blueprint)
        self.brush = Brush(blueprint, "fill")
        self.padding = blueprint.reader(["padding"], lambda keys: keys.get("padding"))

    def backdrop(self, canvas: Canvas, scope: Variables, box: Box, out: list[Item]) -> Box:
        """Draws the box behind, and gives the room inside it."""
        if self.brush.paints and box.width > 0 and box.height > 0:
            keys = self.brush.keys(scope)
            path = self.brush.corners(scope, self.brush.reach(canvas, keys, box))
            self.brush.paint(keys, path, box, out)
        return padded(box, sides) if (sides := self.padding(scope)) else box

    def measure(self, canvas: Canvas, scope: Variables, room: Size, squeeze: float) -> Size | None:
        top, right, bottom, left = self.padding(scope) or _NO_PADDING
        inside = (room[0] - left - right, room[1] - top - bottom)
        size = self.measure_content(canvas, scope, inside, squeeze)
        if size is None or not any(size):
            return size
        return size[0] + left + right, size[1] + top + bottom

    def measure_content(
        self, canvas: Canvas, scope: Variables, room: Size, squeeze: float
    ) -> Size | None:
        raise NotImplementedError

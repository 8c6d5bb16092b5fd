"""The features that a flat SVG needs, from the elements that end up being drawn."""

import re
from collections.abc import Iterator
from itertools import combinations
from xml.etree.ElementTree import Element

from pnp.art import plain_geometry as geometry
from pnp.art.figure import Figure, measure
from pnp.art.svg_features import NAMES, RESVG
from pnp.faces import IDENTITY, Matrix, compose

Need = tuple[str, str]
_VIEWPORTS = ("svg", "symbol", "marker", "pattern", "image")
_FRAMING = ("viewBox", "preserveAspectRatio", "overflow")
_PLACE = ("x", "y", "width", "height")
_LINK = re.compile(r"url\(#([^)]*)\)")
_MOST_CLIP_SHAPES = 500
_KEPT_ASIDE = NAMES["drawn-when-named"]


class Survey:
    """`needs` has the first element that needs each feature."""

    def __init__(self, root: Element) -> None:
        self.needs: dict[Need, Element] = {}
        self.drawn: dict[Element, None] = {}
        self.faded_strokes: set[Element] = set()
        self._root = root
        self._by_id = {node.get("id"): node for node in reversed(list(root.iter()))}
        self._has_text = root.find(".//text") is not None
        seen = set()
        waiting = [(root, False, False, "")]
        while waiting:
            node, stroked, dashed, fill = visit = waiting.pop()
            if visit in seen or (node.get("display") == "none" and node.tag not in _KEPT_ASIDE):
                continue
            seen.add(visit)
            self.drawn[node] = None
            stroked = node.get("stroke", "" if stroked else "none") != "none"
            dashed = node.get("stroke-dasharray", "" if dashed else "none") != "none"
            fill = node.get("fill", fill)
            is_faded = re.match(r"0?\.", node.get("opacity", ""))
            if is_faded and stroked and node.tag in geometry.SHAPES:
                self.faded_strokes.add(node)
            if re.search("[CcSsQqTt]", node.get("d", "")) and self._is_fitted(fill):
                self.needs.setdefault(("(gradient-fitted-to-curve)", ""), node)
            for need in self._needs(node, stroked, dashed):
                self.needs.setdefault(need, node)
            if f"<{node.tag}>" in RESVG:
                parts = [child for child in node[::-1] if child.tag not in _KEPT_ASIDE]
                waiting += [(part, stroked, dashed, fill) for part in parts + self._named(node)]

    def _is_fitted(self, paint: str) -> bool:
        """Whether it is a gradient that is measured by the shape that it fills."""
        node = self._by_id.get(paint[5:-1]) if paint.startswith("url(#") else None
        while node is not None and "Gradient" in node.tag:
            if "gradientUnits" in node.attrib or "href" not in node.attrib:
                return node.get("gradientUnits") != "userSpaceOnUse"
            node = self._by_id.get(node.attrib["href"][1:])
        return False

    def _named(self, node: Element) -> list[Element]:
        names = [name for value in node.attrib.values() for name in _LINK.findall(value)]
        names += [link[1:]] if (link := node.get("href", "")).startswith("#") else []
        return [self._by_id[name] for name in names if name in self._by_id]

    def _needs(self, node: Element, stroked: bool, dashed: bool) -> Iterator[Need]:
        if node is not self._root:
            yield f"<{node.tag}>", ""
        if f"<{node.tag}>" not in RESVG:
            return
        idle = {
            "vector-effect": not stroked or node.tag not in (*geometry.SHAPES, "text", "use"),
            "pathLength": not dashed,
            "clip": node.get("clip") == "auto",
            "color-interpolation": "Gradient" not in node.tag and node.tag != "mask",
        }
        idle |= dict.fromkeys(_FRAMING, node is self._root or node.tag not in _VIEWPORTS)
        idle |= dict.fromkeys(_PLACE, node is self._root or node.tag in ("g", "path"))
        if not self._has_text or node.tag in geometry.SHAPES:
            idle |= dict.fromkeys(NAMES["text-properties"] & node.attrib.keys(), True)
        idle |= dict.fromkeys(NAMES["filter-properties"], not node.tag.startswith(("fe", "filter")))
        for name, value in node.items():
            is_drawn = name in RESVG or name in NAMES["unlisted-attributes"]
            if not value or idle.get(name) or not is_drawn:
                continue
            if value != "inherit":
                yield name, "" if name in ("d", "points", "href") else value
            if value.endswith("%") and name != "offset" and "Gradient" not in node.tag:
                yield "(percentages)", ""
        if node.tag == "clipPath":
            if any(part.get("clip-path", "none") != "none" for part in node.iter()):
                yield "(clipped-clip)", ""
            if len(node) > 1 and self._may_cancel(node):
                yield "(overlapping-clips)", ""

    def _may_cancel(self, clip: Element) -> bool:
        """PDF clips to one path, in which shapes that wind opposite ways cut holes in another."""
        try:
            figures = [self._figure(child, IDENTITY) for child in clip]
        except (ArithmeticError, AssertionError, LookupError, ValueError):
            return True
        shapes = [(figure.turn > 0, figure.box) for figure in figures]
        if len({turn for turn, _ in shapes}) == 1:
            return False
        return len(shapes) > _MOST_CLIP_SHAPES or any(
            one != other and a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
            for (one, a), (other, b) in combinations(shapes, 2)
        )

    def _figure(self, node: Element, matrix: Matrix) -> Figure:
        matrix = compose(geometry.placement(node.tag, node.attrib), matrix)
        if node.tag == "use":
            return self._figure(self._by_id[node.attrib["href"][1:]], matrix)
        steps = geometry.outline(node.tag, node.attrib)
        return measure([(" ".join(map(str, s[1:])), s[0].lower()) for s in steps], matrix)

"""An SVG with its CSS worked out into plain attributes, so that no renderer reads any CSS."""

import re
from xml.etree.ElementTree import Element, SubElement

from pnp.art import svg_transform
from pnp.art.path_data import NUMBER
from pnp.art.svg_color import plain_color
from pnp.art.svg_css import Cascade, Declaration, substituted, with_variables
from pnp.art.svg_features import FACTS, INITIAL, PATTERNS, PROPERTIES
from pnp.art.svg_transform import Box
from pnp.faces import IDENTITY

_Style = dict[str, str]
_PAINTS = ("fill", "stroke")
_COLORS = frozenset({*_PAINTS, "color", "stop-color", "flood-color", "lighting-color"})
_TRANSFORMS = re.compile(PATTERNS["transforms"])
_BACKGROUNDS = ("background", "background-color")
_PLACING = (*svg_transform.PROPERTIES, "transform-origin", "transform-box")
_GEOMETRY_NAMES = frozenset(name for names in FACTS["geometry"].values() for name in names)
_IDLE_VALUES = ("none", "normal", "auto", "initial", "unset", "0")
_CSS_ONLY = frozenset({"mix-blend-mode", "isolation", "font", "font-kerning", "marker"})
_NO_ATTRIBUTES = _CSS_ONLY | {*_BACKGROUNDS, "translate", "scale", "rotate", "transform-box"}
_CASED = frozenset({"font", "font-family", "color-interpolation", "color-interpolation-filters"})
_KEYWORDS = ("inherit", "initial", "unset", "revert")
_REFERENCE = re.compile(r"""(?is)url\(\s*["']?#([^"')]*?)["']?\s*\)\s*(.*)""")
_ALWAYS_READ = re.compile(r"(?i)#|(?:rgb|hsl)a?\(|[a-z]*$")


class Flat:
    """`root` is a copy. `sources` gives the element that each of its elements was made from.

    `unread` names what could not be worked out, by element. `restyled` says that the look
    rests on CSS that no renderer reads by itself, which the picture's key has to tell.
    """

    def __init__(self, root: Element, box: Box) -> None:
        self.sources: dict[Element, Element] = {}
        self.unread: dict[Element, list[str]] = {}
        self._top = root
        self._by_id = {node.get("id"): node for node in reversed(list(root.iter()))}
        cascade = Cascade(root)
        self.unread_rules, self.restyled = cascade.unread, cascade.has_media_rules
        self._declared = {node: cascade.of(node) for node in root.iter()}
        values = (value for parts in self._declared.values() for _, value, _ in parts)
        self._has_variables = any("var(" in value.lower() for value in values)
        self._copies = Element("defs")
        self.root = self._element(root, {}, {}, box, copied=False)
        self.root.extend([self._copies] if len(self._copies) else [])

    def _element(
        self, source: Element, variables: _Style, above: _Style, view: Box, *, copied: bool
    ) -> Element:
        node = Element(source.tag)
        node.text, node.tail, self.sources[node] = source.text, source.tail, source
        variables = with_variables(variables, self._declared[source])
        style: _Style = {}
        for declaration in self._declared[source]:
            self._declare(declaration, style, variables, node)
        for name in _PAINTS:
            # CairoSVG would hand down the colour, where browsers hand down the word.
            if "color" in style and above.get(name) == "currentColor":
                style.setdefault(name, "currentColor")
        above = above | {name: style[name] for name in _PAINTS if name in style}
        if copied:
            style.pop("id", None)
        inside = view if source is self._top else _inner_view(source, view)
        for child in source:
            if child.tag != "style":
                node.append(self._element(child, variables, above, inside, copied=copied))
        if source.tag == "use" and self._has_variables:
            # Variables reach what is used by way of the <use>, so each needs a copy of its own.
            target = self._by_id[style["href"][1:]]
            copy = self._element(target, variables, above, view, copied=True)
            copy.set("id", f"pnp-copy-{len(self._copies)}")
            self._copies.append(copy)
            style["href"] = f"#{copy.get('id')}"
        self._write(node, style, view)
        return node

    def _declare(self, given: Declaration, style: _Style, variables: _Style, node: Element) -> None:
        name, value, in_css = given
        if name in ("-webkit-transform", "-webkit-transform-origin", "-webkit-filter"):
            name = name.removeprefix("-webkit-")
        if name == "style" or name.startswith("--"):
            return
        if not in_css and name in _NO_ATTRIBUTES and node.tag[:2] not in ("fe", "te", "ts"):
            return
        if name not in PROPERTIES and name not in (*_PLACING, *_BACKGROUNDS):
            if not in_css:
                style[name] = value
                return
            if name not in FACTS["geometry"].get(node.tag, ()):
                is_idle = value.lower() in _IDLE_VALUES or re.fullmatch(PATTERNS["idle"], name)
                if name not in _GEOMETRY_NAMES and not is_idle:
                    self.unread.setdefault(node, []).append(f"{name}: {value}")
                return
        if "var(" in value.lower():
            value, self.restyled = substituted(value, variables) or "unset", True
        if value.lower() in _KEYWORDS:
            style.pop(name, None)
            if value.lower() == "initial" and name in INITIAL:
                style[name] = INITIAL[name]
            elif value.lower() == "inherit" and name not in INITIAL and name in PROPERTIES:
                style[name] = "inherit"
            return
        try:
            plain = self._value(name, value)
        except ValueError:
            if name not in _BACKGROUNDS or self.sources[node] is self._top:
                self.unread.setdefault(node, []).append(f"{name}: {value}")
            return
        if plain:
            name = "background" if name in _BACKGROUNDS else name
            # CSS is read in order: `font` undoes a `font-size` that came before it.
            style.pop(name, None)
            style[name] = plain

    def _value(self, name: str, value: str) -> str | None:
        """None for one that browsers pass over."""
        if name == "d":
            self.restyled = True
            return re.sub(r"""(?s)^path\(\s*["'](.*)["']\s*\)$""", r"\1", value)
        if found := _REFERENCE.fullmatch(value):
            if found[1] in self._by_id:
                return f"url(#{found[1]}) {'' if name in _PAINTS else found[2]}".strip()
            return self._value(name, found[2] or "none")
        if name in _COLORS or name in _BACKGROUNDS:
            if value.lower() in ("none", "context-fill", "context-stroke") and name in _PAINTS:
                return value.lower()
            color = plain_color(value)
            self.restyled |= not _ALWAYS_READ.match(value)
            return None if name == "color" and color == "currentColor" else color
        if name.endswith("opacity") and re.fullmatch(f"{NUMBER}%", value):
            return str(float(value[:-1]) / 100)
        if value in ("null", "undefined") or (name in _GEOMETRY_NAMES and value == "auto"):
            return None
        keeps_case = name in _CASED or name.endswith("rendering") or "(" in value
        return value if keeps_case else value.lower()

    def _write(self, node: Element, style: _Style, view: Box) -> None:
        is_root = self.sources[node] is self._top
        own = ("rotate", "scale") if node.tag[:2] in ("fe", "te", "ts") else ()
        placing = {n: style.pop(n) for n in _PLACING if n in style and n not in own}
        background = style.pop("background", "transparent")
        if node.tag == "ellipse" and len(radii := style.keys() & {"rx", "ry"}) == 1:
            style["rx"] = style["ry"] = style[radii.pop()]
            self.restyled = True
        node.attrib = style
        if placing.keys() & svg_transform.PROPERTIES:
            self._place(node, placing, view, is_root)
        if is_root and background != "transparent":
            ground = dict(zip(("x", "y", "width", "height"), map(repr, view), strict=True))
            paint = {"fill": background, "fill-opacity": "1", "stroke": "none"}
            node.insert(0, Element("rect", ground | paint))
            self.restyled = True

    def _place(self, node: Element, placing: _Style, view: Box, is_root: bool) -> None:
        text = placing.get("transform", "")
        if len(placing) == 1 and not is_root and text and _TRANSFORMS.fullmatch(text):
            node.set("transform", text)
            return
        try:
            box: Box = (0, 0, *view[2:])
            if is_root:
                box, placing = view, {"transform-origin": "center"} | placing
            elif (kind := placing.get("transform-box", "view-box")) != "view-box":
                if kind not in ("fill-box", "content-box"):
                    raise ValueError(kind)
                box = svg_transform.bounds(node)
            matrix = svg_transform.matrix_of(placing, box)
        except (ArithmeticError, AssertionError, LookupError, ValueError):
            said = "; ".join(f"{name}: {value}" for name, value in placing.items())
            self.unread.setdefault(node, []).append(said)
            return
        if all(abs(a - b) < 1e-9 for a, b in zip(matrix, IDENTITY, strict=True)):
            return
        self.restyled = True
        if is_root:
            children, node[:] = list(node), []
            node = SubElement(node, "g")
            node.extend(children)
        node.set("transform", f"matrix({' '.join(f'{part:.9f}' for part in matrix)})")


def restore_css(root: Element) -> None:
    """A few properties count only in a `style`."""
    for node in root.iter():
        has_font = "font" in node.attrib
        if names := [n for n in node.attrib if n in _CSS_ONLY or (has_font and "font" in n)]:
            node.set("style", ";".join(f"{name}:{node.attrib.pop(name)}" for name in names))


def _inner_view(node: Element, outer: Box) -> Box:
    if node.tag not in ("svg", "symbol"):
        return outer
    size = node.get("viewBox") or f"0 0 {node.get('width', '')} {node.get('height', '')}"
    numbers = [float(number) for number in re.findall(NUMBER, size)]
    return (0, 0, numbers[2], numbers[3]) if len(numbers) == 4 and "%" not in size else outer

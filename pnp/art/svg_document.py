"""An SVG made safe and self-contained, which is the only form that a converter sees."""

import re
from base64 import b64decode, b64encode
from math import isfinite, prod
from typing import NamedTuple
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from pnp import cache
from pnp.art.content import SVG_NAMESPACE, SVG_START
from pnp.art.origin import Origin
from pnp.art.svg_parser import Parsed, outside_link
from pnp.art.svg_plan import Gap, Plan, plan
from pnp.art.svg_transform import PIXELS_PER, Box
from pnp.diagnostics import PnpError, error
from pnp.source.limits import MAX_PIXELS, MAX_SVG_DEPTH, MAX_SVG_ELEMENTS, MAX_UNPACKED_BYTES

_URL = re.compile(r"""url\(\s*["']?\s*([^"')]*)""", re.IGNORECASE)
_IMPORT = re.compile(r"@import[^;]*", re.IGNORECASE)
_LENGTH = re.compile(r"\s*(\+?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*([a-z]*)\s*")
_PIXELS_PER = PIXELS_PER | {"em": 16, "ex": 8}
# These decide a picture's key and its look in low ink, so they must never change.
# Whether a renderer draws a feature rightly is for `svg_features` to say.
_RASTER_ELEMENTS = frozenset({"image", "text"})
_RASTER_WHEN_USED = frozenset({"filter", "marker", "mask"})
_RASTER_STYLES = re.compile(
    r"hsla?\(|(?<!url\()#(?:[0-9a-f]{4}){1,2}\s*(?:[;}]|$)|rgba?\([^,)]{0,60}\)"
    r"|paint-order\s*:\s*(?:markers\s+)?stroke|mix-blend-mode\s*:\s*(?!\s|normal)"
    r"|filter\s*:\s*(?!\s|none|url)|clipPathUnits:objectBoundingBox|clip-rule\s*:\s*evenodd",
    re.IGNORECASE,
)
_LONGEST_VECTOR_PATH = 200_000
# CairoSVG takes seconds beyond this.
_MOST_VECTOR_ELEMENTS = 20_000
_MOST_NESTED_PICTURES = 4
_FADED = re.compile(r"(?<!-)opacity\s*:\s*0?\.")
_STROKED = re.compile(r"stroke\s*:\s*(?!\s|none)")


class Document(NamedTuple):
    """`text` is the SVG after its opening `<svg`, so that a size can be put in."""

    text: str
    width: float
    height: float
    key: str
    # The converters that are known to draw it rightly, and what no renderer is known to.
    converters: frozenset[str]
    gaps: list[Gap]
    # What its <text> elements say, and whether it took in other files.
    letters: str
    linked: bool


def prepare(data: bytes, origin: Origin, *, floods: bool, tint: str | None = None) -> Document:
    loader = _Loader(floods)
    root, planned = loader.load(data, origin, 0)
    box = _view_box(root)
    if box is None:
        raise PnpError(error("bad-picture_size", origin.place, path=origin.path))
    for top in (root, planned.root):
        for name in ("x", "y", "width", "height", "overflow", "xmlns"):
            top.attrib.pop(name, None)
        top.set("viewBox", " ".join(map(repr, box)))
        top.set("preserveAspectRatio", "none")
        if tint is not None:
            top.set("color", tint)
            top.set("style", f"{top.get('style', '')};color:{tint}".lstrip(";"))
    # What has always printed as pixels stays so: vectors look different in low ink.
    vector = loader.elements <= _MOST_VECTOR_ELEMENTS and _may_be_vector(root)
    converters = planned.converters if vector else frozenset()
    if vector:
        _fade_as_groups(root)
        _fade_as_groups(planned.root)
    # Manifests hash the key, so it comes from the file as written, not from how it is drawn.
    key = cache.key(_text(root), *["restyled"] * loader.restyled)
    letters = "".join(part for node in planned.root.iter("text") for part in node.itertext())
    text = _text(planned.root)
    return Document(text, box[2], box[3], key, converters, loader.gaps, letters, loader.linked)


def _text(root: Element) -> str:
    return re.sub("(?i)currentcolor", "currentColor", tostring(root, "unicode"))[4:]


class _Loader:
    """Its budgets cover an SVG together with all the pictures inside it."""

    def __init__(self, floods: bool) -> None:
        self.linked = self.restyled = False
        self.gaps: list[Gap] = []
        # Each picture inside it as written, and as it is drawn.
        self._flat_links: dict[str, str] = {}
        self._unwanted = "no-flood" if floods else "flood"
        self._bytes = self._pixels = self.elements = 0

    def load(self, data: bytes, origin: Origin, depth: int) -> tuple[Element, Plan]:
        parsed = Parsed(data, origin)
        root = parsed.root
        _remove(root, [n for n in root.iter() if self._unwanted in n.get("class", "").split()])
        by_id = {node.get("id"): node for node in reversed(list(root.iter()))}
        dangling = []
        for node in root.iter():
            _refuse_outside_styles(node, origin)
            link = node.get("href", "").strip()
            if link.startswith("#") and link[1:] in by_id and node.tag != "image":
                node.set("href", link)
            elif not link or link.startswith("#"):
                node.attrib.pop("href", None)
                dangling += [node] if node.tag in ("use", "image") else []
            elif node.tag in ("image", "feImage"):
                node.set("href", self._inline(link, origin, depth))
            else:
                raise outside_link(link, origin)
        _remove(root, dangling)
        self.elements += _drawn_elements(root, by_id, origin)
        if self.elements > MAX_SVG_ELEMENTS:
            raise origin.too_large(MAX_SVG_ELEMENTS, "elements")
        try:
            planned = plan(parsed, _view_box(root) or (0, 0, 300, 150), nested=depth > 0)
        except RecursionError:
            raise origin.too_large(MAX_SVG_DEPTH, "levels") from None
        for node in planned.root.iter():
            if node.get("href") in self._flat_links:
                node.set("href", self._flat_links[node.attrib["href"]])
        self.restyled |= planned.restyled
        self.gaps += [(what, None if depth else line, fix) for what, line, fix in planned.gaps]
        return root, planned

    def _inline(self, link: str, origin: Origin, depth: int) -> str:
        """Always a fresh data URI: resvg takes one that it cannot parse for a file's name."""
        if depth >= _MOST_NESTED_PICTURES:
            raise origin.too_large(_MOST_NESTED_PICTURES, "pictures")
        source = origin
        if link[:5].lower() == "data:":
            data = _data_of(link, origin)
        elif re.match(r"[a-zA-Z][\w+.-]*:|[/\\]", unquote(link)):
            raise outside_link(link, origin)
        else:
            source, self.linked = origin.beside(unquote(link)), True
            data = source.folder.read(source.path, source.span)
        self._bytes += len(data)
        if self._bytes > MAX_UNPACKED_BYTES:
            raise origin.too_large(MAX_UNPACKED_BYTES, "bytes")
        if SVG_START.match(data):
            root, planned = self.load(data, source, depth + 1)
            written = _svg_uri(root)
            self._flat_links[written] = _svg_uri(planned.root)
            return written
        from pnp.art import decoding

        self._pixels += prod(decoding.opened(data, source).size)
        if self._pixels > MAX_PIXELS:
            raise origin.too_large(MAX_PIXELS, "pixels")
        return f"data:image/png;base64,{b64encode(decoding.as_png(data, source)).decode('ascii')}"


def _drawn_elements(root: Element, by_id: dict[str | None, Element], origin: Origin) -> int:
    """Counts elements as they are drawn, following every reference."""
    known: dict[Element, tuple[int, int] | None] = {}

    def size(node: Element, depth: int) -> tuple[int, int]:
        """The number of elements and of levels."""
        if node not in known and depth < MAX_SVG_DEPTH:
            known[node] = None
            names = [node.get("href", "")] + [u for v in node.attrib.values() for u in _urls(v)]
            targets = [by_id.get(name[1:]) for name in names if name.startswith("#")]
            parts = [size(part, depth + 1) for part in [*node, *targets] if part is not None]
            counts, levels = zip((0, 0), *parts, strict=True)
            known[node] = 1 + sum(counts), 1 + max(levels)
        if (found := known.get(node, (1, 1))) is None:
            raise origin.damaged("circular", node.get("id", node.tag))
        if depth + found[1] > MAX_SVG_DEPTH:
            raise origin.too_large(MAX_SVG_DEPTH, "levels")
        return found

    return size(root, 0)[0]


def _urls(style: str) -> list[str]:
    return [url.strip() for url in _URL.findall(style)] if "(" in style else []


def _styles(node: Element) -> list[str]:
    values = [f"{name}:{value}" for name, value in node.items() if name not in ("href", "d")]
    if node.tag == "style":
        values.append(re.sub(r"(?s)/\*.*?(?:\*/|$)", "", "".join(node.itertext())))
    return values


def _refuse_outside_styles(node: Element, origin: Origin) -> None:
    for style in _styles(node):
        for link in _urls(style) + (_IMPORT.findall(style) if node.tag == "style" else []):
            if link and not link.lower().startswith(("#", "data:")):
                raise outside_link(link, origin)


def _remove(root: Element, nodes: list[Element]) -> None:
    if unwanted := set(nodes):
        for parent in list(root.iter()):
            parent[:] = [child for child in parent if child not in unwanted]


def _data_of(link: str, origin: Origin) -> bytes:
    header, _, payload = link.partition(",")
    data = unquote_to_bytes(payload)
    try:
        return b64decode(data + b"==") if header.lower().endswith("base64") else data
    except ValueError:
        raise origin.damaged("embedded") from None


def _svg_uri(root: Element) -> str:
    text = f'<svg xmlns="{SVG_NAMESPACE}"{tostring(root, "unicode")[4:]}'
    return f"data:image/svg+xml;base64,{b64encode(text.encode()).decode('ascii')}"


def _view_box(root: Element) -> Box | None:
    try:
        box = [float(part) for part in root.get("viewBox", "").replace(",", " ").split()]
    except ValueError:
        box = []
    if len(box) != 4:
        lengths = [_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height")]
        box = [0, 0] + [float(m[1]) * _PIXELS_PER.get(m[2], 0) if m else 0 for m in lengths]
    x, y, width, height = box
    return (x, y, width, height) if all(map(isfinite, box)) and min(box[2:]) > 0 else None


def _fade_as_groups(root: Element) -> None:
    """CairoSVG applies `opacity` properly only to an element with children."""
    for node in list(root.iter()):
        styles = ";".join(_styles(node))
        if node.tag == "use" or (_FADED.search(styles) and _STROKED.search(styles)):
            node.append(Element("g"))


def _may_be_vector(root: Element) -> bool:
    styles = [style for node in root.iter() for style in _styles(node)]
    used = {url[1:] for style in styles for url in _urls(style)}
    return not any(map(_RASTER_STYLES.search, styles)) and not any(
        node.tag in _RASTER_ELEMENTS
        or len(node.get("d", "")) > _LONGEST_VECTOR_PATH
        or (node.tag in _RASTER_WHEN_USED and node.get("id") in used)
        for node in root.iter()
    )

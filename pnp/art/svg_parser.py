"""SVG bytes to a plain tree of bounded size, with no entities and no editors' private data."""

import re
import zlib
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pnp.art.content import SVG_NAMESPACE
from pnp.art.origin import Origin
from pnp.art.svg_features import NAMES
from pnp.diagnostics import PnpError, error
from pnp.source.limits import MAX_SVG_DEPTH, MAX_SVG_ELEMENTS, MAX_UNPACKED_BYTES

_KEPT_FOREIGN_ATTRIBUTES = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml[^>]*encoding=["']([\w.-]+)""")


def outside_link(link: str, origin: Origin) -> PnpError:
    return PnpError(error("svg-link", origin.place, path=origin.path, link=link[:120]))


def _unpack(data: bytes, origin: Origin) -> bytes:
    if not data.startswith(b"\x1f\x8b"):
        return data
    try:
        data = zlib.decompressobj(wbits=31).decompress(data, MAX_UNPACKED_BYTES + 1)
    except zlib.error:
        raise origin.damaged("compression") from None
    if len(data) > MAX_UNPACKED_BYTES:
        raise origin.too_large(MAX_UNPACKED_BYTES, "bytes")
    return data


def _decode(data: bytes, origin: Origin) -> str:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    declared = _DECLARED_ENCODING.match(data)
    encoding = declared[1].decode("ascii") if declared else "utf-8-sig"
    # Text that starts as ASCII is not UTF-16, whatever it declares.
    encoding = "utf-8" if encoding.lower().startswith("utf-16") else encoding
    try:
        return data.decode(encoding)
    except (LookupError, ValueError):
        raise origin.damaged("encoding", encoding.removesuffix("-sig").upper()) from None


class Parsed:
    """Tags and attributes come without namespaces; `xlink:href` is `href`."""

    def __init__(self, data: bytes, origin: Origin) -> None:
        self.lines: dict[Element, int] = {}
        # The tag, line and parent of each element that a browser would show.
        self.left_out: list[tuple[str, int, Element]] = []
        whole = _decode(_unpack(data, origin), origin)
        text = whole.lstrip()
        blank_lines = whole.count("\n", 0, len(whole) - len(text))
        self._origin, self._references, self._count = origin, text.count("&"), 0
        self._open: list[Element | None] = []  # None for an element that is left out
        self._builder = TreeBuilder()
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = True
        # Defaults from a DOCTYPE would be copied into every element.
        parser.specified_attributes = True
        parser.StartElementHandler = lambda name, attributes: self._start(
            name, attributes, blank_lines + parser.CurrentLineNumber
        )
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = self._entity
        parser.ProcessingInstructionHandler = self._instruction
        try:
            parser.Parse(text, True)
        except expat.ExpatError as problem:
            raise origin.damaged("xml", expat.ErrorString(problem.code), problem.lineno) from None
        self.root = self._builder.close()

    def _start(self, name: str, attributes: dict[str, str], line: int) -> None:
        namespace, _, tag = name.rpartition(" ")
        self._count += 1
        if self._count > MAX_SVG_ELEMENTS:
            raise self._origin.too_large(MAX_SVG_ELEMENTS, "elements")
        if len(self._open) >= MAX_SVG_DEPTH:
            raise self._origin.too_large(MAX_SVG_DEPTH, "levels")
        foreign = namespace not in ("", SVG_NAMESPACE)
        if not self._open and (foreign or tag != "svg"):
            raise self._origin.damaged("root", tag)
        if foreign or tag in NAMES["never-printed"] or self._open[-1:] == [None]:
            self._open.append(None)
            return
        if tag in NAMES["unprintable"]:
            # In a <switch>, what follows it is its stand-in.
            if (parent := self._open[-1]) is not None and parent.tag != "switch":
                self.left_out.append((tag, line, parent))
            self._open.append(None)
            return
        kept = {_KEPT_FOREIGN_ATTRIBUTES.get(key, key): value for key, value in attributes.items()}
        if tag == "a":
            kept.pop("href", None)
        node = self._builder.start(tag, {key: kept[key] for key in kept if " " not in key})
        self.lines[node] = line
        self._open.append(node)

    def _end(self, _name: str) -> None:
        if (node := self._open.pop()) is not None:
            self._builder.end(node.tag)

    def _text(self, text: str) -> None:
        if self._open[-1] is not None:
            self._builder.data(text)

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator names namespaces and styles with entities; these are short and flat."""
        origin = self._origin
        is_long = len(value or "") * self._references > MAX_UNPACKED_BYTES
        if is_parameter or value is None or re.search("[&<]", value) or is_long:
            raise PnpError(error("svg-entity", origin.place, path=origin.path, name=name))

    def _instruction(self, target: str, content: str) -> None:
        if target == "xml-stylesheet":
            raise outside_link(content, self._origin)

"""The numbered objects of one PDF file, held in a ReportLab document."""

import zlib
from base64 import b64decode
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pnp import cache
from pnp.art.content import Tree

# Anything shorter is compressed faster than it is found in the cache.
_WORTH_CACHING = 4096


def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def text_string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex().upper()}>"


class Objects:
    """Takes objects already in PDF syntax, and gives references such as `7 0 R`."""

    def __init__(self) -> None:
        from reportlab.pdfbase import pdfdoc

        self._pdfdoc = pdfdoc
        self._document = pdfdoc.PDFDocument(invariant=True, pdfVersion=(1, 7))
        self._names: dict[str, str] = {}
        self._shared: dict[bytes, str] = {}

    def reserve(self) -> str:
        """A reference to an object that `define` will supply."""
        name = f"pnp{len(self._names)}"
        self._document.Reference(self._pdfdoc.PDFObject(), name)
        reference = f"{self._document.idToObjectNumberAndVersion[name][0]} 0 R"
        self._names[reference] = name
        return reference

    def define(self, reference: str, body: bytes | str) -> None:
        data = body.encode("latin-1") if isinstance(body, str) else body
        self._document.idToObject[self._names[reference]] = data
        self._document.signature.update(data)

    def add(self, body: bytes | str) -> str:
        """Equal objects are stored once."""
        data = body.encode("latin-1") if isinstance(body, str) else body
        reference = self._shared.get(data)
        if reference is None:
            reference = self._shared[data] = self.reserve()
            self.define(reference, data)
        return reference

    def syntax(self, value: Any) -> str:
        """A part of a picture's tree in PDF syntax. Streams in it become objects."""
        if isinstance(value, dict):
            if "stream" in value or "encoded" in value:
                return self.add(self.tree_stream(value))
            return f"<<{self._entries(value)}>>"
        if isinstance(value, list):
            return f"[{' '.join(map(self.syntax, value))}]"
        if isinstance(value, bool):
            return "true" if value else "false"
        return value if isinstance(value, str) else number(value, 8)

    def tree_stream(self, tree: Tree) -> bytes:
        if "encoded" in tree:
            return _stream(self._entries(tree), b64decode(tree["encoded"]))
        return stream(self._entries(tree), tree["stream"], _packed_art)

    def _entries(self, tree: Tree) -> str:
        return "".join(f"{key} {self.syntax(tree[key])}" for key in tree if key[0] == "/")

    def finish(self, catalog: dict[str, str], info: dict[str, str]) -> bytes:
        self._document.Catalog = self._pdfdoc.PDFDictionary(catalog)
        self._document.info = self._pdfdoc.PDFDictionary(info)
        return bytes(self._document.format())


def stream(
    entries: str, content: bytes | str, pack: Callable[[bytes], bytes] = zlib.compress
) -> bytes:
    data = content.encode("latin-1") if isinstance(content, str) else content
    packed = pack(data)
    if len(packed) + 20 < len(data):
        return _stream(entries + "/Filter/FlateDecode", packed)
    return _stream(entries, data)


@lru_cache(maxsize=512)
def _packed_art(data: bytes) -> bytes:
    """Compressing the same pictures for each file would be most of an illustrated game's build."""
    if len(data) < _WORTH_CACHING:
        return zlib.compress(data)
    name = cache.key("deflate", zlib.ZLIB_RUNTIME_VERSION, data)
    return cache.cached(name, lambda: zlib.compress(data))


def _stream(entries: str, data: bytes) -> bytes:
    return b"<<%b/Length %d>>stream\n%b\nendstream" % (entries.encode("latin-1"), len(data), data)

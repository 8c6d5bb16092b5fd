"""The numbered objects of one PDF file, and PDF's syntax for values."""

import zlib
from functools import lru_cache
from typing import IO, Any, NamedTuple

from pnp import cache
from pnp.art.content import Tree
from pnp.export.reportlab_file import Index

# Five times as fast as zlib's default, for 6% more bytes.
_LEVEL = 2
_SHORT = 4096
# Anything shorter is compressed faster than it is found in the cache.
_WORTH_CACHING = 16_384
# Stands for a reference that each file fills in. No PDF syntax has a character beyond Latin-1.
_GAP = "\uffff"


class Stream(NamedTuple):
    """A picture's stream, ready for any file. Each gap in `entries` is for one of `inner`."""

    entries: str
    inner: list["Stream"]
    data: bytes


class Objects:
    """Writes each object as it comes, already in PDF syntax. Gives references such as `7 0 R`."""

    def __init__(self, output: IO[bytes]) -> None:
        self._write, self._length = output.write, 0
        self._offsets: list[int] = []
        self._checksums = bytearray()
        self._shared: dict[bytes, str] = {}
        # ReportLab keeps the first for its own fonts.
        self.define(self.reserve(), "<<>>")

    def reserve(self) -> str:
        """A reference to an object that `define` will supply."""
        self._offsets.append(-1)
        return f"{len(self._offsets)} 0 R"

    def define(self, reference: str, body: bytes | str) -> None:
        data = body.encode("latin-1") if isinstance(body, str) else body
        number = int(reference[:-4])
        self._write(whole := b"%d 0 obj\n%b\nendobj\n" % (number, data))
        self._offsets[number - 1] = self._length
        self._length += len(whole)
        self._checksums += b"%x" % zlib.crc32(data)

    def index(self, catalog: str, info: str) -> Index:
        assert -1 not in self._offsets
        return Index(self._offsets, self._length, bytes(self._checksums), catalog, info)

    def add(self, body: bytes | str) -> str:
        """Equal objects are stored once."""
        data = body.encode("latin-1") if isinstance(body, str) else body
        reference = self._shared.get(data)
        if reference is None:
            reference = self._shared[data] = self.reserve()
            self.define(reference, data)
        return reference

    def body(self, ready: Stream) -> bytes:
        """The streams in it become objects."""
        entries = ready.entries
        for inner in ready.inner:
            entries = entries.replace(_GAP, self.add(self.body(inner)), 1)
        return _stream(entries, ready.data)


@lru_cache(maxsize=8192)
def number(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def text_string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex().upper()}>"


def stream(entries: str, content: bytes | str) -> bytes:
    encoding, data = _packed(content)
    return _stream(entries + encoding, data)


def tree_stream(tree: Tree) -> Stream:
    inner: list[Stream] = []
    entries = _entries(tree, inner)
    if "encoded" in tree:
        return Stream(entries, inner, tree["encoded"])
    encoding, data = _packed(tree["stream"], is_art=True)
    return Stream(entries + encoding, inner, data)


def _entries(tree: Tree, inner: list[Stream]) -> str:
    return "".join([f"{key} {_syntax(tree[key], inner)}" for key in tree if key[0] == "/"])


def _syntax(value: Any, inner: list[Stream]) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        return f"[{' '.join([_syntax(item, inner) for item in value])}]"
    if not isinstance(value, dict):
        return str(value).lower() if isinstance(value, int) else number(value, 8)
    if "stream" in value or "encoded" in value:
        inner.append(tree_stream(value))
        return _GAP
    return f"<<{_entries(value, inner)}>>"


def _packed(content: bytes | str, *, is_art: bool = False) -> tuple[str, bytes]:
    data = content.encode("latin-1") if isinstance(content, str) else content
    if is_art and len(data) >= _WORTH_CACHING:
        name = cache.key(f"deflate {_LEVEL}", zlib.ZLIB_RUNTIME_VERSION, data)
        packed = cache.cached(name, lambda: zlib.compress(data, _LEVEL))
    elif len(data) <= _SHORT:
        # Most of a short stream's time would go on clearing zlib's usual tables.
        packer = zlib.compressobj(_LEVEL, wbits=_SHORT.bit_length() - 1, memLevel=6)
        packed = packer.compress(data) + packer.flush()
    else:
        packed = zlib.compress(data, _LEVEL)
    return ("/Filter/FlateDecode", packed) if len(packed) + 20 < len(data) else ("", data)


def _stream(entries: str, data: bytes) -> bytes:
    return b"<<%b/Length %d>>stream\n%b\nendstream" % (entries.encode("latin-1"), len(data), data)

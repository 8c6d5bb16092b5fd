"""The parts of a workbook's zip file, unpacked and parsed within limits."""

import io
import posixpath
import re
import zipfile
from collections.abc import Callable, Iterator
from xml.parsers import expat

from pnp.diagnostics import Span
from pnp.messages import message
from pnp.source import limits
from pnp.source.limits import MEGABYTE, too_large
from pnp.source.packed import METHODS, part_name

_ZIP_ENTRY = b"PK\x01\x02"
_WORKBOOK, _SAVE_AGAIN = message("noun_this-workbook"), message("hint_save-workbook")
# Cells and rows that hold only formatting, or a formula that shows nothing.
_CELL = (
    rb'<c r="[^<>]*+(?:(?<=/)>|></c>'
    rb'|(?<=t="str")><f[^<>]*+(?:(?<=/)>|>(?![^<]*IMAGE)[^<]*+</f>)<v(?: ?/>|></v>)</c>)'
)
_ROW = rb'<row r="[^<>]*+(?:(?<=/)>|></row>)'
# The last of a run stays unless what follows has an address of its own. The first is spelt out,
# since a pattern that starts with plain text is found far sooner.
_BLANK_CELLS = re.compile(rb"%b(?:%b)*(?=<c r=|</row>)" % (_CELL, _CELL))
_BLANK_ROWS = re.compile(rb"%b(?:%b)*(?=<row r=|</sheetData>)" % (_ROW, _ROW))
Attributes = dict[str, str]
Elements = list[tuple[str, Attributes]]
_Handler = Callable[..., None]

_ENDLESS_TAG = re.compile(b"<[^<]{1000000}")
_MOST_NESTED = 1_000
_MOST_NAMES = 5_000


class Package:
    def __init__(self, data: bytes, file: str) -> None:
        self._place = Span(file)
        self._scan_left, self._bytes_left = limits.MAX_SCANNED_BYTES, limits.MAX_UNPACKED_BYTES
        self._tags_left = limits.MAX_XML_TAGS
        if data.count(_ZIP_ENTRY) > limits.MAX_WORKBOOK_PARTS:
            raise too_large(_WORKBOOK, limits.MAX_WORKBOOK_PARTS, "parts", self._place, _SAVE_AGAIN)
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._entries = {part_name(entry.filename): entry for entry in self._zip.infolist()}

    def __contains__(self, part: str) -> bool:
        return part_name(part) in self._entries

    def related(self, part: str) -> dict[str, str]:
        """The parts that `part` links to, by the link's id and by its type."""
        folder, name = posixpath.split(part)
        parts = {}
        for tag, link in self.elements(posixpath.join(folder, "_rels", f"{name}.rels")):
            if tag == "Relationship" and link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/")
                parts[link["Id"]] = parts[link["Type"].rpartition("/")[2]] = target
        return parts

    def elements(self, part: str) -> Elements:
        """Each element in order, with its text under the key "". A missing part has none."""
        if part not in self:
            return []
        xml = self.unpack(part)
        if xml.count(b"<") - xml.count(b"</") > limits.MAX_CELLS:
            raise too_large(_WORKBOOK, limits.MAX_CELLS, "settings", self._place, _SAVE_AGAIN)
        elements: Elements = []
        # A fallback repeats the choice before it, and would be counted twice.
        fallbacks = 0

        def start(tag: str, attributes: Attributes) -> None:
            nonlocal fallbacks
            fallbacks += (tag := local(tag)) == "Fallback"
            if not fallbacks:
                elements.append((tag, {local(key): value for key, value in attributes.items()}))

        def end(tag: str) -> None:
            nonlocal fallbacks
            fallbacks -= local(tag) == "Fallback"

        def characters(text: str) -> None:
            if not fallbacks:
                found = elements[-1][1]
                found[""] = (found.get("", "") + text)[:100]

        parse(xml, start, end, characters)
        return elements

    def unpack(self, part: str) -> bytes:
        entry = self._entries[part_name(part)]
        if entry.compress_type not in METHODS:
            raise zipfile.BadZipFile
        what, hint = message("noun_unpacked-workbook"), message("hint_save-as-csv")
        self._scan_left -= entry.file_size
        if self._scan_left < 0:
            raise too_large(what, limits.MAX_SCANNED_BYTES, "bytes", self._place, hint)
        chunks, attributes = [], 0
        for chunk in self._used(entry):
            self._bytes_left -= len(chunk)
            self._tags_left -= chunk.count(b"<")
            attributes += chunk.count(b"=")
            if self._bytes_left < 0:
                raise too_large(what, limits.MAX_UNPACKED_BYTES, "bytes", self._place, hint)
            if self._tags_left < 0 or attributes > limits.MAX_XML_TAGS:
                raise too_large(what, limits.MAX_XML_TAGS, "tags", self._place, hint)
            chunks.append(chunk)
        return b"".join(chunks)

    def _used(self, entry: zipfile.ZipInfo) -> Iterator[bytes]:
        """A sheet may be formatted to its last row or column, which is too much to parse."""
        with self._zip.open(entry) as packed:
            # The top is kept whole: the heights of its blank rows place floating pictures.
            yield packed.read(MEGABYTE)
            while chunk := packed.read(MEGABYTE):
                yield _BLANK_ROWS.sub(b"", _BLANK_CELLS.sub(b"", chunk))


def parse(xml: bytes, start: _Handler, end: _Handler, characters: _Handler) -> None:
    """Streamed, and with no room for entities or runaway structure."""

    def refuse_entities(*_: object) -> None:
        raise expat.ExpatError("A workbook has no document type.")

    if _ENDLESS_TAG.search(xml):
        raise expat.ExpatError("No cell is this long.")
    names: dict[str, str] = {}
    parser = expat.ParserCreate(intern=names)
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_entities
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = characters
    depth = 0
    for at in range(0, len(xml), MEGABYTE):
        chunk = xml[at : at + MEGABYTE]
        depth += chunk.count(b"<") - 2 * chunk.count(b"</") - chunk.count(b"/>")
        if depth > _MOST_NESTED or len(names) > _MOST_NAMES:
            raise expat.ExpatError("No spreadsheet program writes this.")
        parser.Parse(chunk)
    parser.Parse(b"", True)


def is_on(flag: str | None) -> bool:
    return flag in ("1", "true")


def local(tag: str) -> str:
    return tag.rpartition(":")[2] if ":" in tag else tag

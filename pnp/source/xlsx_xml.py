"""The XML inside a workbook, streamed, and with no room for entities or runaway structure."""

import re
from collections.abc import Callable
from xml.parsers import expat

Attributes = dict[str, str]

# The tags of a font that matter to a card.
EFFECTS = ("b", "i", "strike")

_ENDLESS_TAG = re.compile(b"<[^<]{1000000}")
_CHUNK_BYTES = 2**20
_MOST_NESTED = 1_000
_MOST_NAMES = 5_000


def parse(
    xml: bytes,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    characters: Callable[[str], None] | None = None,
) -> None:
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
    for at in range(0, len(xml), _CHUNK_BYTES):
        chunk = xml[at : at + _CHUNK_BYTES]
        depth += chunk.count(b"<") - 2 * chunk.count(b"</") - chunk.count(b"/>")
        if depth > _MOST_NESTED or len(names) > _MOST_NAMES:
            raise expat.ExpatError("No spreadsheet program writes this.")
        parser.Parse(chunk)
    parser.Parse(b"", True)


def is_on(flag: str | None) -> bool:
    return flag in ("1", "true")


def local(tag: str) -> str:
    return tag.rpartition(":")[2] if ":" in tag else tag

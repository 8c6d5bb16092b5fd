"""The game that is taking shape: its parts, each with its line and what was assumed of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from pnp.diagnostics import Diagnostic, Span
from pnp.importing.document.blocks import Block
from pnp.model.ids import slug
from pnp.text.markup import plain

# A count, or one for each number of players.
Figure = int | dict[int, int]


class Cited(dict[str, Any]):
    """Keys of game.yaml that come from one line of the document."""

    def __init__(self, line: int, /, **keys: Any) -> None:
        super().__init__(keys)
        self.line = line


@dataclass(eq=False)
class Part:
    """An entry of one of game.yaml's sections."""

    section: str
    id: str
    keys: Cited
    notes: list[Diagnostic] = field(default_factory=list)
    # What the booklet has in place of these blocks; "" if another's insert covers it.
    inserts: dict[Block, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return plain(self.keys.get("name", self.id))


@dataclass
class Draft:
    file: str
    language: str
    blocks: list[Block]
    title: Block | None = None
    players: range | None = None
    # The top of game.yaml, with the line of each key that has one.
    head: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    parts: list[Part] = field(default_factory=list)
    notes: list[Diagnostic] = field(default_factory=list)
    # Blocks that gave something, and that the booklet keeps as they are.
    read: set[Block] = field(default_factory=set)
    # Print tables that a {counts:...} replaces, as long as all of those parts stay.
    counts: dict[Block, list[tuple[Part, str]]] = field(default_factory=dict)
    # The words that were drawn beside a map.
    captions: dict[Block, str] = field(default_factory=dict)
    # The headers of the cards' fields, by id.
    terms: dict[str, str] = field(default_factory=dict)
    # The templates of drawings, by the block that each replaces.
    drawings: dict[Block, list[str]] = field(default_factory=dict)
    # Blocks that no insert may replace.
    kept: set[Block] = field(default_factory=set)
    # Whether the booklet shows each piece beside its list of components.
    is_pictured: bool = True
    # Blocks that fit the booklet only as plain paragraphs.
    flattened: set[Block] = field(default_factory=set)

    def at(self, line: int | None) -> Span:
        return Span(self.file, line)

    def of(self, *sections: str) -> list[Part]:
        return [part for part in self.parts if part.section in sections]

    def add(self, section: str, keys: Cited, id: str = "") -> Part:
        # These would hide pnp's own names from the booklet's inserts.
        taken = {"decks", "tokens", "values", "variants", "dice", *(p.id for p in self.of(section))}
        part = Part(section, new_id(id or keys["name"], taken), keys)
        self.parts.append(part)
        return part


def new_id(name: str, taken: Iterable[str]) -> str:
    used = set(taken)
    id = first = slug(plain(name))[:40].strip("-") or "x"
    for number in range(2, len(used) + 3):
        if id not in used:
            break
        id = f"{first}-{number}"
    return id

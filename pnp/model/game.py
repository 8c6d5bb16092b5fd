"""The game as written: frozen, typed, and with every figure's place kept."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias

from pnp.diagnostics import Diagnostic, Span, column_letters
from pnp.languages import match_language
from pnp.model.keys import AID_KINDS
from pnp.model.tables import Table
from pnp.source.folder import Folder
from pnp.source.nodes import Map

# A text's path in a locale file, such as ("decks", "moves", "cards", "dash", "name").
Key: TypeAlias = tuple[str, ...]
# (column, row), from 0 at the top left.
Cell: TypeAlias = tuple[int, int]


class Text(NamedTuple):
    """Words to translate, as typed: placeholders and markup are still in them."""

    key: Key
    source: str
    span: Span


class Word(NamedTuple):
    """A string that is never translated: an id, a path, a colour."""

    text: str
    span: Span


class Term(NamedTuple):
    id: str
    span: Span


class Reference(NamedTuple):
    deck: str
    card: str
    span: Span


# Text, Word, Term, Reference, a number, a truth value, or a list or dict of these.
Value: TypeAlias = Any
Fields: TypeAlias = Mapping[str, Value]


class Size(NamedTuple):
    """Millimetres."""

    width: float
    height: float


class Theme(NamedTuple):
    """Its name may be `none`, which overrules another."""

    name: str
    colors: tuple[tuple[str, str], ...] = ()


class Card(NamedTuple):
    """`fields` holds name, text, art, color, template and own fields, defaults included."""

    id: str
    fields: Fields
    span: Span
    group: str | None = None
    count: Table | None = None  # type: ignore[assignment]
    share: float | None = None
    extra: Table | None = None
    # The back's fields, the deck's merged in; None when the card has no back.
    back: Fields | None = None
    id_is_derived: bool = False
    # For a generated card, the path of its pattern's texts.
    pattern: Key = ()
    # What its texts print for a name in `for` that is a card key too: `{color}` is a word there.
    words: Mapping[str, Value] = {}


class Group(NamedTuple):
    id: str
    # name, and the group's defaults.
    fields: Fields
    span: Span
    total: Table | None = None


class Deck(NamedTuple):
    id: str
    name: Text
    size: Size
    cards: Mapping[str, Card]
    span: Span
    groups: Mapping[str, Group] = {}
    total: Table | None = None
    per_seat: bool = False
    # The own fields that a general template shows, in order, each with its heading.
    shown_fields: Mapping[str, Text] = {}
    # The outline of a deck of tiles; empty for cards.
    shape: str = ""
    theme: Theme | None = None
    # The mm of bleed that its finished pictures include; None leaves that to each picture.
    picture_bleed: float | None = None


class Token(NamedTuple):
    id: str
    fields: Fields
    shape: str
    size: Size
    count: Table  # type: ignore[assignment]
    span: Span
    extra: Table | None = None
    per_seat: bool = False
    # The back's own fields; None when it is one-sided.
    back: Fields | None = None


class Aid(NamedTuple):
    """A player mat, a score pad or a die. Its areas, rows or faces are among its fields."""

    section: str
    id: str
    fields: Fields
    count: Table  # type: ignore[assignment]
    span: Span
    extra: Table | None = None
    per_seat: bool = False

    @property
    def kind(self) -> Literal["mat", "pad", "die"]:
        return AID_KINDS[self.section]


class Terrain(NamedTuple):
    id: str
    # symbol, name, text, color, art, and the entries of `data`.
    fields: Fields
    span: Span
    total: Table | None = None
    # How many cards a stop here draws, by deck.
    draws: Mapping[str, Table] = {}


class Link(NamedTuple):
    ends: tuple[Cell, Cell]
    span: Span


class Place(NamedTuple):
    id: str
    fields: Fields
    span: Span
    terrain: str | None = None
    # In mm from the top left.
    at: tuple[float, float] | None = None


class Route(NamedTuple):
    id: str
    fields: Fields
    span: Span
    ends: tuple[str, str]
    length: Table | None = None
    terrain: str | None = None
    one_way: bool = False
    # The length that it is laid out by, which is the same in every kit.
    drawn: int = 1
    # Its length in a `Setup`.
    steps: int = 1


class Board(NamedTuple):
    id: str
    kind: Literal["grid", "path", "places", "picture", "track", "spaces"]
    fields: Fields
    cell: Size
    span: Span
    terrain: Mapping[str, Terrain] = {}
    # Terrain ids by row; None is a hole. A path is one row.
    grid: tuple[tuple[str | None, ...], ...] = ()
    row_spans: tuple[Span, ...] = ()
    links: tuple[Link, ...] = ()
    # A track's numbers, or 1 to the number of card spaces.
    numbers: range = range(0)
    columns: int = 0
    holds: str | None = None
    piles: tuple[str, ...] = ()
    # Of a map's cells, and of a path.
    shape: str = "square"
    layout: str | None = None
    places: Mapping[str, Place] = {}
    routes: tuple[Route, ...] = ()
    picture: Word | None = None
    size: Size | None = None

    def label(self, cell: Cell) -> str:
        """B2 on a map; on a path, the space's number."""
        return str(cell[0] + 1) if self.kind == "path" else cell_name(cell)

    def of_terrain(self, id: str) -> list[str]:
        """The names of its cells, places and routes of one terrain."""
        others: list[Place | Route] = [*self.places.values(), *self.routes]
        cells = [self.label(cell) for cell, terrain in cells_of(self).items() if terrain == id]
        return cells + [other.id for other in others if other.terrain == id]


def cell_name(cell: Cell) -> str:
    return f"{column_letters(cell[0] + 1)}{cell[1] + 1}"


def cells_of(board: Board) -> dict[Cell, str]:
    """The terrain of each cell of a map, in reading order."""
    return {
        (column, row): terrain
        for row, line in enumerate(board.grid)
        for column, terrain in enumerate(line)
        if terrain is not None
    }


class Entry(NamedTuple):
    """A seat or a supply."""

    id: str
    fields: Fields
    span: Span
    count: Table | None = None  # type: ignore[assignment]


class Change(NamedTuple):
    """What a variant sets on one card or token."""

    fields: Fields
    count: Table | None = None  # type: ignore[assignment]
    extra: Table | None = None
    # The fields of a token's back.
    back: Fields | None = None


class Variant(NamedTuple):
    id: str
    fields: Fields
    players: range | None
    span: Span
    counts_as: int | None = None
    in_base_kit: bool = False
    values: Mapping[str, Table] = {}
    cards: Mapping[tuple[str, str], Change] = {}
    tokens: Mapping[str, Change] = {}
    cells: Mapping[str, Mapping[Cell, Word]] = {}
    aids: Mapping[str, Change] = {}
    # By deck and group; the group is "" for the whole deck.
    totals: Mapping[tuple[str, str], Table] = {}
    # Those that it changes, with all changes but `cells`.
    boards: Mapping[str, Board] = {}


class Erratum(NamedTuple):
    id: str
    text: Text
    finding: Word
    stated: Word
    found: Word
    span: Span


class Step(NamedTuple):
    """`move` and `state` are plain data for the referee; `node` has their places."""

    id: str
    text: Text | None
    move: Mapping[str, Any]
    state: Mapping[str, Any]
    node: Map


class Example(NamedTuple):
    id: str
    fields: Fields
    players: int | None
    variant: str | None
    start: Mapping[str, Any]
    steps: tuple[Step, ...]
    node: Map


class Locale(NamedTuple):
    language: str
    texts: Mapping[Key, Text]
    file: str
    fallback: Word | None = None


class Rulebook(NamedTuple):
    markdown: str
    file: str
    # Each line's place and language, if it was put together from several files.
    lines: tuple[tuple[Span, str], ...] = ()


@dataclass(frozen=True)
class Game:
    """A loaded game. Of its attributes, `id`, `language`, `languages` and `players` are public."""

    id: str
    name: Text
    language: str
    players: range | None
    folder: Folder
    span: Span
    about: Fields
    terms: Mapping[str, Text]
    seats: Mapping[str, Entry]
    # Every text of the game's own, in the order written.
    texts: Mapping[Key, Text]
    values: Mapping[str, Table] = field(default_factory=dict)
    supplies: Mapping[str, Entry] = field(default_factory=dict)
    decks: Mapping[str, Deck] = field(default_factory=dict)
    tokens: Mapping[str, Token] = field(default_factory=dict)
    boards: Mapping[str, Board] = field(default_factory=dict)
    # By section and id: "dice/weather".
    aids: Mapping[str, Aid] = field(default_factory=dict)
    variants: Mapping[str, Variant] = field(default_factory=dict)
    # Each rule reads its own arguments.
    checks: Mapping[str, Map] = field(default_factory=dict)
    errata: Mapping[str, Erratum] = field(default_factory=dict)
    examples: Mapping[str, Example] = field(default_factory=dict)
    referee: Word | None = None
    line_breaks: str | None = None
    theme: Theme | None = None
    # The kit's fixed labels by language, under keys ("labels", NAME).
    labels: Mapping[str, Mapping[Key, Text]] = field(default_factory=dict)
    locales: Mapping[str, Locale] = field(default_factory=dict)
    rulebooks: Mapping[str, Rulebook] = field(default_factory=dict)
    # The languages that each one's `fallback` leads to, in order.
    fallbacks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The id of the game that this one is a copy of.
    origin: str | None = None
    # What reading the files found.
    remarks: tuple[Diagnostic, ...] = ()
    # It has no game.yaml. Braces that name no column then print as typed.
    is_spreadsheet: bool = False
    is_picture_folder: bool = False

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([self.language, *self.locales, *self.rulebooks]))

    @property
    def ids(self) -> tuple[str, ...]:
        """The games whose workbooks and kits are good for this one."""
        return (self.id, self.origin) if self.origin else (self.id,)

    def chain(self, language: str) -> tuple[str, ...]:
        """Where a kit in that language looks for its words, before the source."""
        return (language, *self.fallbacks.get(language, ()))

    def is_foreign(self, printed: str, language: str) -> bool:
        """Whether words in `printed` are a gap in `language`. Those of pt are none in pt-BR."""
        if printed == language:
            return False
        return printed not in self.chain(language) or not match_language(language, [printed])

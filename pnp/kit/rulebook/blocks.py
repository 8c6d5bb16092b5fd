"""A booklet as a list of blocks with final text, before it has pages."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, TypeAlias

from pnp.diagnostics import Span
from pnp.kit.pieces import Design, Phrase
from pnp.records import record


@record()
class Heading:
    # 1 is the title, 2 a section, 3 a topic.
    level: int
    text: Phrase
    span: Span


@record()
class Paragraph:
    text: Phrase
    span: Span
    # How many lists it stands in.
    depth: int = 0
    # On a list item's first paragraph: its number, or 0 for a bullet.
    number: int | None = None
    # In a list that starts at 0, each item shows one less than its number.
    from_zero: bool = False


@record()
class Table:
    header: Sequence[Phrase]
    rows: Sequence[Sequence[Phrase]]
    # left, center or right, for each column.
    aligns: Sequence[str]
    span: Span


@record()
class Part:
    """Drawn by the theme's part of that name, across the page."""

    name: str
    data: Mapping[str, Any]
    span: Span


@record()
class Tiles:
    """The theme's part of that name, once for each entry, in rows."""

    name: str
    entries: Sequence[Mapping[str, Any]]
    span: Span


@record()
class Figure:
    """A picture's path, a finished design, or a template to draw at the width of the text."""

    span: Span
    picture: Phrase | None = None
    design: Design | None = None
    template: Phrase | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    caption: Phrase | None = None


@record()
class Step:
    """One step of a worked example; `data` holds `example` and `step`."""

    data: Mapping[str, Any]
    template: Phrase | None
    span: Span


@record()
class Contents:
    span: Span


@record()
class PageBreak:
    span: Span
    to_back_cover: bool = False


Block: TypeAlias = Heading | Paragraph | Table | Part | Tiles | Figure | Step | Contents | PageBreak

"""Finds the names in a game's own template that nothing in the game supplies."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.diagnostics import Diagnostic, closest, error, suggest, warning
from pnp.expressions.names import derived, spelling
from pnp.expressions.values import member, to_list
from pnp.kit.pieces import Design
from pnp.layout.compiler import DRAW
from pnp.layout.template import Template

# What some piece can have without the game naming it.
STANDARD_NAMES = frozenset(
    {
        *("width", "height", "ink", "language", "game", "values", "terms", "labels", "seats"),
        *("supplies", "decks", "tokens", "boards", "variants", "errata", "examples", "piece"),
        *("id", "name", "text", "art", "color", "count", "deck", "group", "seat", "fields"),
        *("names", "second", "front", "back", "shape", "kind", "cell_width", "cell_height"),
        *("compact", "columns", "rows", "terrain", "cells", "at", "links", "holds", "cell", "mark"),
    }
)
# Maps whose entries are the same in every kit of a game.
_CLOSED = ("values", "terms", "labels")


def unknown_names(template: Template, designs: Sequence[Design]) -> Iterator[Diagnostic]:
    data = designs[0].data
    for (owner, key), span in template.members.items():
        entries = data.get(owner) if owner in _CLOSED and owner not in template.lets else None
        if isinstance(entries, Mapping) and not spelling(key, entries):
            yield error("unknown-name_member", span, suggest(key, entries), path=f"{owner}.{key}")
    parts = {design.part or DRAW for design in designs} & template.parts.keys()
    unknown = (template.names_read(parts) & template.uses.keys()) - STANDARD_NAMES
    unknown = {name for name in unknown if name.isidentifier()}
    known = {*STANDARD_NAMES, *(name for name in template.lets if name.isidentifier())}
    for fields in _all_fields(designs):
        if not unknown:
            return
        unknown = {name for name in unknown if not spelling(name, fields)}
        known.update(fields)
    for name in sorted(unknown):
        if meant := closest(name, sorted(known - {name}), 0.75):
            yield error("unknown-name_misspelled", template.uses[name], name=name, meant=meant)
        else:
            yield warning("unknown-name_template", template.uses[name], name=name)


def _all_fields(designs: Sequence[Design]) -> Iterator[Mapping[str, Any]]:
    """One template may serve several decks, and a piece may be missing from this kit."""
    for design in designs:
        yield design.data
    data = designs[0].data
    pieces = [*to_list(derived(data, "tokens")), *to_list(derived(data, "boards"))]
    for deck in to_list(derived(data, "decks")):
        pieces += to_list(member(deck, "cards"))
    for piece in pieces:
        if isinstance(piece, Mapping):
            yield piece
            if isinstance(back := piece.get("back"), Design):
                yield back.data

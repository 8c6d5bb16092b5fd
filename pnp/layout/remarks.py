"""What a designer is told of a template and its faces: faults, unknown names and lost words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pnp.diagnostics import (
    Diagnostic,
    PnpError,
    Span,
    closest,
    diagnostic,
    error,
    note,
    suggest,
    warning,
)
from pnp.expressions.names import derived
from pnp.expressions.values import Fault, member, span_of, to_list
from pnp.faces import IDENTITY, Face, Glyphs, Group, Image, Item, Matrix, apply, compose
from pnp.kit.pieces import Design, Phrase
from pnp.layout.assembler import DRAW
from pnp.layout.lettering import Overflow
from pnp.layout.sources import Relayed
from pnp.layout.template import Template
from pnp.messages import Message, message
from pnp.model.ids import spelling
from pnp.text.markup import parse, plain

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
# The shapes of tiles that lose their corners.
_CUT = ("hex", "round")


class Blamed(PnpError):
    element: Span | None = None


def blame(design: Design, fault: Fault | RecursionError) -> PnpError:
    if not isinstance(fault, Fault):
        fault = Fault("template-limit_nesting")
    about = {"design": design.label, "language": fault.language}
    if isinstance(fault, Overflow):
        field = _field_name(design.data, fault.phrase)
        said = message(fault.said.id, field=field, **about, **dict(fault.said.arguments))
    else:
        ended = isinstance(fault, Relayed)
        said = message("fault_of-design", what=fault.said, ended=ended, **about)
    found = diagnostic("error", said, fault.span or design.span, fault.hint)
    problem = Blamed(replace(found, code=fault.code, language=fault.language))
    problem.element = fault.element
    return problem


def _field_name(data: Mapping[str, Any], phrase: Phrase) -> Message:
    for fields in (data, data.get("second")):
        pairs = [(member(f, "id"), member(f, "value")) for f in to_list(member(fields, "fields"))]
        for name, value in [*(fields.items() if isinstance(fields, Mapping) else ()), *pairs]:
            is_there = isinstance(value, Phrase) and value.span == phrase.span
            if is_there and value and value in phrase:
                return message("fault_field", name=name)
    words = plain(phrase)
    return message("fault_words", words=words[:24] + "..." * (len(words) > 24))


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


def omissions(
    template: Template, faces: Mapping[Design, Face], left_off: Mapping[Design, Sequence[Fault]]
) -> Iterator[Diagnostic]:
    """`faces` are those that `template` has drawn, without the optional texts in `left_off`."""
    for design, face in faces.items():
        for fault in left_off[design]:
            (found,) = blame(design, fault).diagnostics
            is_bare = design.template == "token" and not (template.is_own or design.data.get("art"))
            id = "left-off_blank" if is_bare and not any(_runs(face.items)) else "left-off"
            left = warning(id, found.span, found.advised, reason=found.said)
            if isinstance(fault, Overflow) and fault.is_hyphenated:
                left = warning("hyphenated", found.span, reason=found.said, language=fault.language)
            yield replace(left, language=found.language)
    if template.is_own:
        yield from _never_read(template, faces)
        yield from _past_the_edge(template, faces)
    else:
        for design, face in faces.items():
            if design.template in ("token", "pawn") and template.ink == "full":
                said = {fault.span for fault in left_off[design]}
                yield from (found for found in _no_room(design, face) if found.span not in said)
            elif design.template == "board-map" and (picture := derived(design.data, "picture")):
                yield from _bands(design, face.items, picture)


def _bands(design: Design, items: Iterable[Item], picture: Phrase) -> Iterator[Diagnostic]:
    """Of a board whose picture does not fill it."""
    for box in (item.box for item in items if isinstance(item, Image)):
        least, most = sorted((box.width / design.width, box.height / design.height))
        if least < 0.99 < most:
            size = {"width": round(box.width), "height": round(box.height)}
            yield note("picture-shape_board", picture.span or design.span, None, **size)


def _no_room(design: Design, face: Face) -> Iterator[Diagnostic]:
    printed = _letters("".join(text for run, _ in _runs(face.items) for text in run.texts))
    # A picture may stand for a name, but nothing stands for a text.
    for key, say in (("name", note), ("text", warning)):
        words = design.data.get(key)
        if not isinstance(words, Phrase) or words == design.data.get("id"):
            continue
        if _letters("".join(part.text for part in parse(words) if not part.icon)) not in printed:
            yield say("left-off_no-room", words.span or design.span, key=key, design=design.label)


def _never_read(template: Template, designs: Iterable[Design]) -> Iterator[Diagnostic]:
    if template.names_read([DRAW]) & {"text", "piece"}:
        return
    for design in designs:
        # Only on cards: a token's or board's text may be there for the booklet.
        if derived(design.data, "deck") and (words := design.data.get("text")):
            span = span_of(words) or design.span
            yield note("left-off_never-read", span, template=design.template, design=design.label)
            return


def _past_the_edge(template: Template, faces: Mapping[Design, Face]) -> Iterator[Diagnostic]:
    """The template places the words, so one face of each size tells, unless it is a tile."""
    kinds = {d if d.shape in _CUT else (f.width, f.height): (d, f) for d, f in faces.items()}
    for design, face in kinds.values():
        for run, matrix in _runs(face.items, skip_clipped=True):
            width, words = sum(run.advances) * run.size / 1000, "".join(run.texts).strip()[:24]
            # The middle, and a little inside each end.
            inset, y = min(run.size / 4, width / 2), run.y - run.size / 3
            middle, *ends = (apply(matrix, run.x + x, y) for x in (width / 2, inset, width - inset))
            facts = {"design": design.label, "words": words}
            if not (0 <= middle[0] <= face.width and 0 <= middle[1] <= face.height):
                size = f"{design.width:g} x {design.height:g}"
                yield warning("left-off_past-edge", template.span, None, size=size, **facts)
                return
            if words and design.shape in _CUT and not all(_is_on(design, *end) for end in ends):
                yield warning("left-off_past-outline", template.span, None, **facts)
                return


def _is_on(tile: Design, x: float, y: float) -> bool:
    across, down = abs(2 * x / tile.width - 1), abs(2 * y / tile.height - 1)
    if tile.shape == "round":
        return across**2 + down**2 <= 1
    return across <= 1 and down <= 1 - across / 2


def _runs(
    items: Iterable[Item], matrix: Matrix = IDENTITY, *, skip_clipped: bool = False
) -> Iterator[tuple[Glyphs, Matrix]]:
    for item in items:
        if isinstance(item, Glyphs):
            yield item, matrix
        elif isinstance(item, Group) and not (skip_clipped and item.clip):
            yield from _runs(item.items, compose(item.matrix, matrix), skip_clipped=skip_clipped)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))

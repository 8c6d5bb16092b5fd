"""Finds the words that a designer wrote and a piece does not show."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.diagnostics import Diagnostic, note, warning
from pnp.expressions.values import Fault, span_of
from pnp.faces import IDENTITY, Face, Glyphs, Group, Item, Matrix, apply, compose
from pnp.kit.pieces import Design, Phrase
from pnp.layout.blame import blame
from pnp.layout.compiler import DRAW
from pnp.layout.template import Template
from pnp.text.markup import parse


def omissions(
    template: Template, faces: Mapping[Design, Face], left_off: Mapping[Design, Sequence[Fault]]
) -> Iterator[Diagnostic]:
    """`faces` are those that `template` has drawn, without the optional texts in `left_off`."""
    for design in faces:
        for fault in left_off[design]:
            (found,) = blame(design, fault).diagnostics
            message = f"{found.message} It is left off."
            yield replace(found, severity="warning", code="left-off", message=message)
    if template.is_own:
        yield from _never_read(template, faces)
        yield from _past_the_edge(template, faces)
    else:
        for design, face in faces.items():
            if design.template in ("token", "pawn") and template.ink == "full":
                said = {fault.span for fault in left_off[design]}
                yield from (found for found in _no_room(design, face) if found.span not in said)


def _no_room(design: Design, face: Face) -> Iterator[Diagnostic]:
    printed = _letters("".join(text for run, _ in _runs(face.items) for text in run.texts))
    # A picture may stand for a name, but nothing stands for a text.
    for key, say in (("name", note), ("text", warning)):
        words = design.data.get(key)
        is_written = isinstance(words, Phrase) and words != design.data.get("id")
        if is_written and _letters(_spelt(words or "")) not in printed:
            message = f"There is no room for the {key} of {design.label}, so it is left off."
            hint = "Shorten it, or give the token a larger 'size'."
            yield say("left-off", message, span_of(words) or design.span, hint)


def _never_read(template: Template, designs: Iterable[Design]) -> Iterator[Diagnostic]:
    if template.names_read([DRAW]) & {"text", "piece"}:
        return
    for design in designs:
        # Only on cards: a token's or board's text may be there for the booklet.
        if "deck" in design.data and (words := design.data.get("text")):
            message = f"Template '{design.template}' does not print the text of {design.label}."
            hint = "If it should, add an element such as {text: \"{text}\"} to its 'draw'."
            yield note("left-off", message, span_of(words) or design.span, hint)
            return


def _past_the_edge(template: Template, faces: Mapping[Design, Face]) -> Iterator[Diagnostic]:
    """The template places the words, so one face of each size tells."""
    for design, face in {(f.width, f.height): (d, f) for d, f in faces.items()}.values():
        for run, matrix in _runs(face.items, skip_clipped=True):
            width = sum(run.advances) * run.size / 1000
            x, y = apply(matrix, run.x + width / 2, run.y - run.size / 3)
            if not (0 <= x <= face.width and 0 <= y <= face.height):
                words = "".join(run.texts).strip()[:24]
                message = f"On {design.label}, '{words}' lies past the edge and is cut off."
                hint = f"Keep its element within {design.width:g} x {design.height:g} mm."
                yield warning("left-off", message, template.span, hint)
                return


def _runs(
    items: Iterable[Item], matrix: Matrix = IDENTITY, *, skip_clipped: bool = False
) -> Iterator[tuple[Glyphs, Matrix]]:
    for item in items:
        if isinstance(item, Glyphs):
            yield item, matrix
        elif isinstance(item, Group) and not (skip_clipped and item.clip):
            yield from _runs(item.items, compose(item.matrix, matrix), skip_clipped=skip_clipped)


def _spelt(markup: str) -> str:
    return "".join(part.text for part in parse(markup) if not part.icon)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))

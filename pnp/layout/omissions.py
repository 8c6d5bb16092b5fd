"""Finds the words that a designer wrote and a piece does not show."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.diagnostics import Diagnostic, note, warning
from pnp.expressions.names import derived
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
    for design, face in faces.items():
        for fault in left_off[design]:
            (found,) = blame(design, fault).diagnostics
            is_bare = design.template == "token" and not (template.is_own or design.data.get("art"))
            id = "left-off_blank" if is_bare and not any(_runs(face.items)) else "left-off"
            left = warning(id, found.span, found.advised, reason=found.said)
            yield replace(left, language=found.language)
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
            yield say(
                "left-off_no-room", span_of(words) or design.span, key=key, design=design.label
            )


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
    """The template places the words, so one face of each size tells."""
    for design, face in {(f.width, f.height): (d, f) for d, f in faces.items()}.values():
        for run, matrix in _runs(face.items, skip_clipped=True):
            width = sum(run.advances) * run.size / 1000
            x, y = apply(matrix, run.x + width / 2, run.y - run.size / 3)
            if not (0 <= x <= face.width and 0 <= y <= face.height):
                words = "".join(run.texts).strip()[:24]
                size = f"{design.width:g} x {design.height:g}"
                yield warning(
                    "left-off_past-edge", template.span, design=design.label, words=words, size=size
                )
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

"""Each block of a booklet as slabs."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pnp.diagnostics import PnpError, Span, error
from pnp.faces import Box, Face, Group, Image, Item, Placed, translation
from pnp.kit.pieces import Design, Phrase
from pnp.kit.rulebook import blocks
from pnp.layout.booklet.slabs import Slab
from pnp.layout.booklet.slicing import sliced
from pnp.layout.booklet.tables import table_slabs
from pnp.layout.booklet.theme import Theme, as_length

_LEAST_FIGURE_SCALE = 0.72
# Leaves room for a heading and a few lines beside the tallest picture.
_TALLEST_FIGURE = 0.84
_LEAD_IN_ENDS = (":", "：")
# A paragraph this short introduces the table after it, with or without a colon.
_LEAD_IN_LINES = 2
_MOST_CONTENTS_ON_A_PAGE = 256


class Flow:
    def __init__(self, theme: Theme, sections: Sequence[blocks.Heading]) -> None:
        self.theme, self.sections = theme, sections

    def slabs(self, block: blocks.Block, following: blocks.Block | None = None) -> list[Slab]:
        slabs = list(self._slabs(block))
        is_prose = isinstance(block, blocks.Paragraph) and not block.depth
        if is_prose and len(slabs) <= _LEAD_IN_LINES and isinstance(following, blocks.Table):
            slabs = [replace(slab, keep_with_next=True) for slab in slabs]
        return [part for slab in slabs for part in self._run_on(slab)]

    def _run_on(self, slab: Slab) -> list[Slab]:
        room = self.theme.height - (slab.header.height if slab.header else 0)
        needs = slab.height * slab.least_scale
        if needs <= room:
            return [slab]
        # The contents are drawn again once their pages are known, so they cannot be sliced.
        if not slab.contents and (slices := sliced(slab, room * _TALLEST_FIGURE, room)):
            return slices
        raise PnpError(
            error("text-overflow_block", slab.span, needs=round(needs), room=round(room))
        )

    def contents(self, span: Span, listed: range, pages: Mapping[int, int]) -> Slab:
        """`pages` has the page of each section, by the heading's identity."""
        sections = [
            {"number": number, "title": heading.text, "page": pages.get(id(heading), 0)}
            for number, heading in enumerate(
                self.sections[listed.start : listed.stop], listed.start + 1
            )
        ]
        return replace(self._part("contents", {"sections": sections}, span), contents=listed)

    def _contents(self, span: Span) -> Iterator[Slab]:
        """The theme's part once for each page, so that its columns read in order."""

        def height(listed: range) -> float:
            return self.contents(span, listed, {}).height

        rest = range(len(self.sections))
        while len(rest) > 1 and (
            len(rest) > _MOST_CONTENTS_ON_A_PAGE or height(rest) > self.theme.height
        ):
            room = self.theme.height * (1 if rest.start else _TALLEST_FIGURE)
            choices = [rest[:count] for count in range(1, len(rest[:_MOST_CONTENTS_ON_A_PAGE]))]
            listed = choices[max(1, bisect_right(choices, room, key=height)) - 1]
            yield self.contents(span, listed, {})
            rest = rest[len(listed) :]
        yield self.contents(span, rest, {})

    def _slabs(self, block: blocks.Block) -> Iterator[Slab]:
        match block:
            case blocks.Heading():
                yield self._heading(block)
            case blocks.Paragraph():
                yield from self._paragraph(block)
            case blocks.Table():
                yield from table_slabs(self.theme, block)
            case blocks.Part():
                yield self._part(block.name, block.data, block.span)
            case blocks.Tiles():
                yield from self._tiles(block)
            case blocks.Figure():
                yield from self._figure(block)
            case blocks.Step():
                yield from self._step(block)
            case blocks.Contents():
                yield from self._contents(block.span)

    def _part(self, name: str, data: Mapping[str, Any], span: Span) -> Slab:
        face, gap = (
            self.theme.part(name, data, span, self.theme.width),
            self.theme.number("block_gap"),
        )
        return Slab(face.items, face.height, span, gap, gap)

    def _heading(self, heading: blocks.Heading) -> Slab:
        name = "section" if heading.level < 3 else "topic"
        number = next((n for n, other in enumerate(self.sections, 1) if other is heading), None)
        return replace(
            self._part(name, {"title": heading.text, "number": number}, heading.span),
            above=self.theme.number(f"{name}_gap"),
            below=self.theme.number("paragraph_gap") * (1.4 if name == "section" else 0.7),
            keep_with_next=True,
            heading=heading,
        )

    def _paragraph(self, paragraph: blocks.Paragraph) -> Iterator[Slab]:
        theme, text = self.theme, paragraph.text
        indent = theme.number("indent")
        x = min(indent * paragraph.depth, theme.width / 2)
        lines = theme.lines(text, x)
        gap = theme.number("paragraph_gap")
        last = len(lines) - 1
        follows_item = paragraph.depth > 0 and paragraph.number != 1
        for index, (items, height) in enumerate(lines):
            if index == 0 and paragraph.number is not None:
                # A zero goes as text, which a template's `if: number` takes for true.
                number = (
                    (paragraph.number - paragraph.from_zero or "0") if paragraph.number else None
                )
                data = {"number": number, "depth": paragraph.depth}
                marker = theme.part("marker", data, paragraph.span, indent, height)
                items += (Group(marker.items, translation(x - indent, 0)),)
            leads_in = index == last and text.rstrip("*").endswith(_LEAD_IN_ENDS)
            yield Slab(
                items,
                height,
                paragraph.span,
                above=0.0 if index else gap * (0.55 if paragraph.depth else 1),
                below=gap * 0.55 if index == last else 0.0,
                # No line of a paragraph is left alone on a page.
                keep_with_next=leads_in or (index < last and index in (0, last - 1)),
                cohesion=0.12 if index else 0.14 * follows_item,
            )

    def _tiles(self, tiles: blocks.Tiles) -> Iterator[Slab]:
        theme, gap = self.theme, self.theme.number("block_gap")
        columns = max(1, int(theme.number(f"{tiles.name}_columns", 1)))
        width = (theme.width - gap * (columns - 1)) / columns
        for start in range(0, len(tiles.entries), columns):
            row = tiles.entries[start : start + columns]
            height = max(theme.height_of(tiles.name, data, tiles.span, width) for data in row)
            faces = [theme.part(tiles.name, data, tiles.span, width, height) for data in row]
            items = [Group(f.items, translation(n * (width + gap), 0)) for n, f in enumerate(faces)]
            yield Slab(tuple(items), height, tiles.span, gap, gap, cohesion=0.14 * (start > 0))

    def _figure(self, figure: blocks.Figure) -> Iterator[Slab]:
        theme, maker = self.theme, self.theme.maker
        if figure.picture is not None:
            picture = maker.gallery.picture(figure.picture, figure.span, ink=maker.ink)
            box = Box(0, 0, theme.width, theme.width * picture.height / picture.width)
            face = Face(box.width, box.height, (Image(picture, box),))
        else:
            face = maker.face(figure.design or self.figure_design(figure.template, figure.data))
        # A template's figure may hold small text, so it gives way less than a picture does.
        slab = self._scaled(face, figure.span, 0.9 if figure.template else _LEAST_FIGURE_SCALE)
        if figure.caption:
            caption = self._part("caption", {"text": figure.caption}, figure.span)
            yield replace(slab, below=1.0, keep_with_next=True)
            yield replace(caption, above=0.0)
        else:
            yield slab

    def _step(self, step: blocks.Step) -> Iterator[Slab]:
        """A figure narrower than the text goes to the part, to stand beside the words."""
        figure = step.template and self.figure_design(step.template, step.data)
        if not figure:
            yield self._part("step", step.data, step.span)
        elif figure.width < self.theme.width * 0.75:
            size = {"figure_width": figure.width, "figure_height": figure.height}
            yield self._part("step", {**step.data, "figure": figure, **size}, step.span)
        else:
            words = self._part("step", step.data, step.span)
            yield replace(words, below=1.5, keep_with_next=True)
            yield replace(self._scaled(self.theme.maker.face(figure), step.span, 0.9), above=0.0)

    def figure_design(self, template: Phrase | None, data: Mapping[str, Any]) -> Design:
        theme = self.theme
        design = theme.design(template or "", theme.width, theme.height, data)

        def asked(name: str, width: float, default: float) -> float:
            value = theme.maker.value(design.template, name, design.data, width, theme.height)
            return as_length(value, default) or default

        width = min(asked("figure_width", theme.width, theme.width), theme.width)
        return replace(design, width=width, height=asked("figure_height", width, width / 2))

    def _scaled(self, face: Face, span: Span, least_scale: float) -> Slab:
        theme, gap = self.theme, self.theme.number("block_gap")
        scale = min(1.0, theme.width / face.width, theme.height * _TALLEST_FIGURE / face.height)
        matrix = (scale, 0.0, 0.0, scale, (theme.width - face.width * scale) / 2, 0.0)
        item: Item = Placed(face, matrix, Box(0, 0, face.width, face.height))
        return Slab((item,), face.height * scale, span, gap, gap, least_scale=least_scale)

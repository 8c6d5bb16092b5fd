"""A booklet's blocks as HTML. static/rules.css gives its look."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from pnp.faces import Face
from pnp.kit.pieces import Design, Phrase
from pnp.kit.rulebook import blocks
from pnp.layout.booklet.flow import Flow
from pnp.layout.booklet.theme import Theme
from pnp.publishing.elements import Content, Html, html, tag
from pnp.publishing.phrases import Writer, words_on

# Figures are drawn as on a page of A5.
PAGE = (148.5, 210.0)
PIECE_PIXELS = 620
_FIGURE_PIXELS = 1400
_THUMBNAIL_PIXELS = 240
_FEWEST_SECTIONS_TO_LIST = 3


def rules_html(writer: Writer, booklet: Sequence[blocks.Block]) -> Html:
    """To go under an `h2`, which stands for the title. Raises PnpError for a bad picture."""
    return _Rules(writer, booklet).html()


def card_text(writer: Writer, text: Any, fields: Sequence[Mapping[str, Any]]) -> Html:
    """`fields` are those that a template is given: each has a `label` and a `value`."""
    lines = [writer.text(text)]
    for field in fields:
        if value := writer.text(field["value"]):
            label = writer.text(field["label"])
            lines.append(html(label and [tag("b", label), " "], value))
    return html(tag("p", line) for line in lines if line)


class _Rules:
    def __init__(self, writer: Writer, booklet: Sequence[blocks.Block]) -> None:
        self.writer, self.text = writer, writer.text
        headings = [block for block in booklet if isinstance(block, blocks.Heading)]
        title = next((heading for heading in headings if heading.level == 1), None)
        self.blocks = [block for block in booklet if block is not title]
        self.sections = [each for each in headings if each.level < 3 and each is not title]
        self.anchors = {id(each): f"rules-{n}" for n, each in enumerate(self.sections, 1)}
        self.flow = Flow(Theme(writer.maker, writer.kit, PAGE), self.sections)
        self.last_heading = ""

    def html(self) -> Html:
        body: list[Content] = []
        for is_prose, run in groupby(self.blocks, lambda b: isinstance(b, blocks.Paragraph)):
            if is_prose:
                body += self._prose([b for b in run if isinstance(b, blocks.Paragraph)])
            else:
                body += map(self._block, run)
        return tag("div", self._contents(), tag("article", body), class_="rules")

    def _contents(self) -> Content:
        if len(self.sections) < _FEWEST_SECTIONS_TO_LIST:
            return None
        links = (
            tag("li", tag("a", self.text(each.text), href=f"#{self.anchors[id(each)]}"))
            for each in self.sections
        )
        name = self.writer.kit.label("booklet_contents")
        heading = tag("strong", self.text(name))
        return tag("nav", heading, tag("ol", links), aria_label=self.writer.plain(name))

    def _prose(self, paragraphs: Sequence[blocks.Paragraph], depth: int = 0) -> Iterator[Html]:
        """Paragraphs that stand in `depth` lists or more."""
        for is_deeper, run in groupby(paragraphs, lambda each: each.depth > depth):
            if is_deeper:
                yield from self._lists(list(run), depth + 1)
            else:
                yield from (tag("p", self.text(each.text)) for each in run)

    def _lists(self, paragraphs: Sequence[blocks.Paragraph], depth: int) -> Iterator[Html]:
        items: list[list[blocks.Paragraph]] = []
        for each in paragraphs:
            if not items or (each.depth == depth and each.number is not None):
                items.append([])
            items[-1].append(each)

        def kind(item: list[blocks.Paragraph]) -> str:
            if item[0].depth > depth or item[0].number is None:
                return "div"
            return "ol" if item[0].number else "ul"

        for name, run in groupby(items, kind):
            if name == "div":
                yield tag(name, (self._prose(item, depth) for item in run), class_="indented")
            else:
                yield tag(name, (self._item(item, depth) for item in run))

    def _item(self, item: Sequence[blocks.Paragraph], depth: int) -> Html:
        number = item[0].number - item[0].from_zero if item[0].number else None
        return tag("li", self._prose(item, depth), value=number)

    def _block(self, block: blocks.Block) -> Content:
        match block:
            case blocks.Heading():
                self.last_heading = self.writer.plain(block.text)
                anchor = self.anchors.get(id(block))
                name = "h3" if anchor or not self.sections else "h4"
                return tag(name, self.text(block.text), id=anchor)
            case blocks.Table():
                return self._table(block)
            case blocks.Part():
                return self._part(block.name, block.data)
            case blocks.Tiles():
                tiles = (self._tile(block.name, entry) for entry in block.entries)
                return tag("ul", tiles, class_=f"tiles of-{block.name}")
            case blocks.Figure():
                caption = block.caption and tag("figcaption", self.text(block.caption))
                if block.picture is not None:
                    face = self.writer.art(block.picture)
                    return tag(
                        "figure", self._large(face, self.writer.plain(block.caption)), caption
                    )
                return tag("figure", self._drawn(block.design, block.template, block.data), caption)
            case blocks.Step():
                step = block.data["step"]
                figure = block.template and self._drawn(None, block.template, block.data)
                item = tag(
                    "li", tag("p", self.text(step.get("text"))), figure, value=step["number"]
                )
                return tag("ol", item, class_="step")
        return None

    def _table(self, table: blocks.Table) -> Html:
        def row(cells: Sequence[Phrase], first: str, others: str | None = None) -> Html:
            scopes = [first, *[others] * (len(cells) - 1)]
            found = (
                tag("th" if scope else "td", self.text(cell), scope=scope, class_=align)
                for cell, scope, align in zip(cells, scopes, table.aligns, strict=False)
            )
            return tag("tr", found)

        head = tag("thead", row(table.header, "col", "col")) if any(table.header) else None
        found = tag("table", head, tag("tbody", (row(cells, "row") for cells in table.rows)))
        # A wide table scrolls by itself, for which a keyboard must be able to reach it.
        name = self.last_heading or None
        return tag("div", found, class_="table", tabindex=0, role="group", aria_label=name)

    def _part(self, name: str, data: Mapping[str, Any]) -> Html:
        if name == "divider":
            return tag("hr")
        if name == "callout":
            return tag("div", tag("p", self.text(data["text"])), class_="callout", role="note")
        variant = data["variant"]
        players = variant.get("players")
        players = players and tag("small", self.writer.label("booklet_players"), " ", str(players))
        heading = tag("p", tag("b", self.text(variant["name"])), " ", players, class_="name")
        return tag(
            "div", heading, card_text(self.writer, variant.get("text"), ()), class_="callout"
        )

    def _tile(self, name: str, entry: Mapping[str, Any]) -> Html:
        """A component is its own entry; a supply, card or terrain is in it."""
        writer, subject = self.writer, entry.get(name, entry)
        picture = None
        if design := entry.get("front") or entry.get("cell"):
            pixels = PIECE_PIXELS if name == "card" else _THUMBNAIL_PIXELS
            picture = writer.picture(writer.maker.face(design), pixels)
        elif art := subject.get("art"):
            picture = writer.picture(writer.art(art), _THUMBNAIL_PIXELS, class_="shaped")
        count = entry["count"] and [" ", tag("span", f"×{entry['count']}", class_="copies")]
        heading = tag("p", tag("b", self.text(subject.get("name"))), count, class_="name")
        text = card_text(writer, subject.get("text") or entry.get("note"), entry.get("fields", ()))
        return tag("li", picture and tag("div", picture, class_="art"), tag("div", heading, text))

    def _drawn(self, design: Design | None, template: Phrase | None, data: Any) -> Html:
        face = self.writer.maker.face(design or self.flow.figure_design(template, data))
        return self._large(face, words_on(face))

    def _large(self, face: Face, alt: str) -> Html:
        """What is narrow on the page stays so."""
        share = min(1.0, max(face.width, face.height) / PAGE[0] * 1.5)
        return self.writer.picture(face, round(_FIGURE_PIXELS * share), alt, class_="figure")

"""A Word file to blocks. Each paragraph and each row of a table counts as a line."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count, groupby
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pnp.diagnostics import PnpError, Span, error
from pnp.importing.document import from_text
from pnp.importing.document.blocks import Block, table
from pnp.messages import message
from pnp.source.limits import MAX_COLUMNS, MAX_DEPTH, too_large
from pnp.source.packed import DAMAGE
from pnp.source.xlsx_package import Package, local, parse
from pnp.text.markup import escape

_MOST_TAGS = 1_000_000
# A fallback repeats the choice before it; the others are text that was taken out.
_UNREAD = ("Fallback", "del", "moveFrom")
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read(data: bytes, file: str) -> list[Block]:
    try:
        return _Reader(Package(data, file), file).blocks()
    except PnpError as problem:
        # The package words its limits for a workbook.
        limit = dict(said.arguments) if (said := problem.diagnostics[0].said) else {}
        what, hint = message("noun_this-file"), message("hint_split-file")
        refusal = error("too-large", problem.diagnostics[0].span, hint, **limit | {"what": what})
        raise PnpError(refusal) from None
    except (*DAMAGE, expat.ExpatError):
        raise PnpError(error("bad-document", Span(file))) from None


def _value(node: Element | None, path: str) -> str | None:
    found = None if node is None else node.find(path)
    return None if found is None else found.get("val", "true")


def _is_on(run: Element, style: str) -> bool:
    return _value(run, f"rPr/{style}") in ("1", "true", "on")


def _within(node: Element, *tags: str) -> Iterator[Element]:
    """The outermost of those tags, through whatever wraps them: links, insertions, controls."""
    for child in node:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNREAD:
            yield from _within(child, *tags)


class _Reader:
    def __init__(self, package: Package, file: str) -> None:
        self.package, self.file, self.lines = package, file, count(1)
        main = package.related("").get("officeDocument", "word/document.xml")
        self.body = self._tree(main)
        self.styles = {s.get("styleId"): s for s in self._tree("word/styles.xml").iter("style")}
        self.numbering = self._tree("word/numbering.xml")
        self.notes = [self._tree(f"word/{kind}notes.xml") for kind in ("foot", "end")]
        self.numbers: Counter[tuple[str, int]] = Counter()

    def _tree(self, part: str) -> Element:
        if part not in self.package:
            return Element("none")
        xml, builder, depth = self.package.unpack(part), TreeBuilder(), 0
        what, hint = message("noun_this-file"), message("hint_split-file")
        if xml.count(b"<") > _MOST_TAGS:
            raise too_large(what, _MOST_TAGS, "tags", Span(self.file), hint)

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            if (depth := depth + 1) > MAX_DEPTH:
                raise too_large(what, MAX_DEPTH, "levels", Span(self.file), hint)
            builder.start(local(tag), {local(key): value for key, value in attributes.items()})

        def end(tag: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(local(tag))

        parse(xml, start, end, builder.data)
        return builder.close()

    def blocks(self) -> list[Block]:
        parts = (self.body, *self.notes)
        found = [block for part in parts for block in self._contents(part)]
        is_styled = sum(block.kind == "heading" for block in found) > 1
        blocks: list[Block] = []
        # Lists, tables and headings may be typed by hand, as in plain text.
        for is_typed, run in groupby(found, lambda block: block.kind == "paragraph"):
            own = list(run)
            blocks += self._typed(own, is_styled) if is_typed else own
        return blocks

    def _typed(self, paragraphs: list[Block], is_styled: bool) -> Iterator[Block]:
        for has_tab, run in groupby(paragraphs, lambda block: "\t" in block.text.strip()):
            own = list(run)
            for some in [own] if has_tab else [[block] for block in own]:
                text = "\n".join(block.text for block in some)
                read = from_text.read(text.split("\n"))
                is_bold = re.fullmatch(r"\*\*[^*]+\*\*", text)
                if is_bold and not is_styled and from_text.is_title_like(text):
                    level = read[0].level or 3
                    yield Block("heading", some[0].line, text[2:-2], level)
                    continue
                for block in read:
                    if block.kind == "heading" and is_styled:
                        block.kind, block.level = "paragraph", 0
                    lines = [some[min(n, len(some)) - 1].line for n in (block.line, *block.lines)]
                    block.line, *block.lines = lines
                    yield block

    def _contents(self, node: Element) -> Iterator[Block]:
        for child in _within(node, "p", "tbl"):
            if child.tag == "tbl":
                yield from self._table(child)
                continue
            line = next(self.lines)
            if (text := self._text(child)).strip():
                yield self._paragraph(child, text, line)
            if any(_within(child, "blip", "imagedata")):
                yield Block("picture", line)
            for box in _within(child, "txbxContent"):
                yield from self._contents(box)

    def _paragraph(self, node: Element, text: str, line: int) -> Block:
        chain, id = [node], _value(node, "pPr/pStyle")
        while id in self.styles and len(chain) < 10:
            chain.append(self.styles[id])
            id = _value(chain[-1], "basedOn")

        def setting(path: str) -> str:
            return next(filter(None, (_value(each, path) for each in chain)), "")

        style = (setting("name") or _value(node, "pPr/pStyle") or "").lower()
        named, level = re.fullmatch(r"heading ?(\d)", style), setting("pPr/outlineLvl")
        if style == "title" or named or level in list("012345678"):
            depth = 0 if style == "title" else int(named[1]) if named else int(level) + 1
            return Block("heading", line, re.sub(r"(?<!\\)\*", "", text).strip(), depth + 1)
        if (list_id := setting("pPr/numPr/numId")) not in ("", "0") or "list bullet" in style:
            depth = min(int(setting("pPr/numPr/ilvl") or 0), 8)
            return Block("item", line, text.strip(), depth + 1, self._marker(list_id, depth))
        return Block("quote" if "quote" in style else "paragraph", line, text)

    def _marker(self, list_id: str, depth: int) -> str:
        lists = (each for each in self.numbering.findall("num") if each.get("numId") == list_id)
        id = _value(next(lists, None), "abstractNumId")
        kinds = (k for k in self.numbering.findall("abstractNum") if k.get("abstractNumId") == id)
        if _value(next(kinds, None), f"lvl[@ilvl='{depth}']/numFmt") in (None, "bullet", "none"):
            return "-"
        self.numbers[list_id, depth] += 1
        self.numbers[list_id, depth + 1] = 0
        return f"{self.numbers[list_id, depth]}."

    def _text(self, paragraph: Element) -> str:
        parts = []
        shown = (run for run in _within(paragraph, "r") if not _is_on(run, "vanish"))
        for stars, runs in groupby(shown, lambda r: "**" * _is_on(r, "b") or "*" * _is_on(r, "i")):
            pieces = (
                c.text or "" if c.tag == "t" else _SIGNS.get(c.tag, "") for r in runs for c in r
            )
            text = escape("".join(pieces))
            parts.append(re.sub(r"\S(?:[^\t\n]*\S)?", rf"{stars}\g<0>{stars}", text))
        return "".join(parts)

    def _table(self, node: Element) -> Iterator[Block]:
        """A cell merged downwards is repeated. One merged across its row heads the rows below."""
        rows: list[list[str]] = []
        lines: list[int] = []
        for row in _within(node, "tr"):
            line, cells = next(self.lines), [""] * min(int(_value(row, "trPr/gridBefore") or 0), 9)
            own = list(_within(row, "tc"))
            for cell in own:
                text = "\n".join(filter(None, (self._text(p).strip() for p in _within(cell, "p"))))
                if _value(cell, "tcPr/vMerge") in ("true", "continue") and rows:
                    text = "".join(rows[-1][len(cells) : len(cells) + 1])
                span = min(int(_value(cell, "tcPr/gridSpan") or 1), MAX_COLUMNS)
                cells += [text, *[""] * (span - 1)]
            if len(own) == 1 and not rows:
                yield Block("paragraph", line, cells[0])
            elif any(cells):
                rows.append(cells[:MAX_COLUMNS])
                lines.append(line)
        if rows:
            yield table(rows, lines)

"""A booklet's Markdown cut into the blocks that travel to a translator, losing no character."""

import re
from typing import NamedTuple

from pnp.diagnostics import Span
from pnp.messages import Message, message
from pnp.model.passages import without_marks
from pnp.model.placeholders import has_words, placeholders

COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)

_HEADING = re.compile(r" {0,3}(#{1,6}) +")
_ITEM = re.compile(r"^ *(?:[-*+]|\d{1,9}[.)]) ", re.MULTILINE)
_TABLE_RULE = re.compile(r"^[ |:]*-[ |:-]*\|[ |:-]*$", re.MULTILINE)
_FENCE = re.compile(r" *(```|~~~)")
_PICTURE_PATH = re.compile(r"(?<=\])\([^)]*\)")


class Block(NamedTuple):
    # The blank lines and comments above it.
    gap: str
    text: str
    line: int

    @property
    def prefix(self) -> str:
        """The marks that make it a heading or a call-out, which no translator needs to see."""
        if heading := _HEADING.match(self.text):
            return heading[0]
        found = re.match(r" *> ?" if "\n" not in self.text else "", self.text)
        return found[0] if found else " " * (len(self.text) - len(self.text.lstrip(" ")))

    @property
    def body(self) -> str:
        return self.text[len(self.prefix) :]

    @property
    def has_words(self) -> bool:
        return has_words(_PICTURE_PATH.sub("", COMMENT.sub("", self.text)))

    @property
    def kind(self) -> str:
        # A translation may start its passage at another word.
        text = without_marks(self.text).strip() or self.text.strip()
        first = next(placeholders(text), None)
        if _HEADING.match(text):
            return "heading"
        if first and first.start == 0 and first.is_block:
            return "insert"
        if _TABLE_RULE.search(text):
            return "table"
        if _ITEM.match(text):
            return "list"
        return "call-out" if text[:1] == ">" else "picture" if text[:2] == "![" else "paragraph"

    @property
    def shape(self) -> Message:
        """What a translation has to keep."""
        kind = self.kind
        if heading := _HEADING.match(self.text):
            return message("block_heading", level=len(heading[1]))
        if kind == "list":
            return message("block_list", items=len(_ITEM.findall(without_marks(self.text))))
        if rule := _TABLE_RULE.search(self.text):
            rows, columns = self.text.count("\n"), len(re.findall("-+", rule[0]))
            return message("block_table", rows=rows, columns=columns)
        return message("block_any", kind=kind)

    def span(self, file: str) -> Span:
        return Span(file, self.line, 1, self.text.partition("\n")[0])


def split(markdown: str) -> tuple[list[Block], str]:
    """The blocks, and what follows the last."""
    masked = COMMENT.sub(lambda comment: re.sub("[^\n]", " ", comment[0]), markdown)
    extents: list[list[int]] = []
    position, is_open, fence = 0, False, ""
    for number, line in enumerate(masked.split("\n"), 1):
        end = position + len(line)
        is_heading = not fence and bool(_HEADING.match(line))
        if not line.strip() and not fence:
            is_open = False
        else:
            if not is_open or is_heading:
                extents.append([position, end, number])
            # A comment that runs on belongs to the gap.
            opened = markdown.rfind("<!--", position, end)
            runs_on = opened >= 0 and markdown.find("-->", opened) >= end and masked[opened] == " "
            extents[-1][1] = position + len(line.rstrip()) if runs_on else end
            is_open = not is_heading
        if mark := _FENCE.match(line):
            fence = "" if mark[1] == fence else fence or mark[1]
        position = end + 1
    blocks, position = [], 0
    for start, end, number in extents:
        blocks.append(Block(markdown[position:start], markdown[start:end], number))
        position = end
    return blocks, markdown[position:]


def dressed(body: str, like: Block) -> str:
    """A translation as one block, with the marks of its source."""
    if like.kind == "heading":
        return like.prefix + " ".join(re.sub(r"^#+ +", "", body).split("\n"))
    if not _FENCE.match(body):
        body = re.sub(r"\n\s*\n", "\n", body)
    if ">" in like.prefix:
        return "\n".join(like.prefix + re.sub("^> ?", "", line) for line in body.split("\n"))
    return like.prefix + body

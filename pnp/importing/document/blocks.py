"""A document as a flat list of blocks, whatever kind of file it came from."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(eq=False)
class Block:
    """Every text is in card markup, with the document's own braces escaped."""

    kind: Literal["heading", "paragraph", "item", "quote", "code", "table", "rule", "picture"]
    line: int
    text: str = ""
    # Of a heading, or of a list's item and the paragraphs within it.
    level: int = 0
    marker: str = "-"
    # The first row is the header.
    rows: list[list[str]] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    # The headings that it stands under, the nearest first. The title is not among them.
    under: list["Block"] = field(default_factory=list, repr=False)


def table(rows: list[list[str]], lines: list[int]) -> Block:
    width = max(map(len, rows))
    rows = [[*row, *[""] * (width - len(row))] for row in rows]
    used = [at for at in range(width) if any(row[at] for row in rows)] or [0]
    return Block("table", lines[0], rows=[[row[at] for at in used] for row in rows], lines=lines)


def outline(blocks: list[Block], title: Block | None) -> None:
    above: list[Block] = []
    for block in blocks:
        is_heading = block.kind == "heading" and block is not title
        if is_heading:
            above = [heading for heading in above if heading.level < block.level]
        block.under = above
        if is_heading:
            above = [block, *above]

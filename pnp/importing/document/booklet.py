"""A draft's blocks as the booklet's Markdown, with inserts for what became pieces."""

import re
from collections.abc import Iterator

from pnp.importing.document.blocks import Block
from pnp.importing.document.draft import Draft
from pnp.importing.document.game_file import in_language
from pnp.importing.document.words import has
from pnp.messages import message
from pnp.text.markup import plain

# What Markdown would read, where card markup does not.
_MARKDOWN = re.compile(r"[`|]|\](?=\()|<(?=[a-z])|(?<=<)!|(?<!\w)_|_(?!\w)")
_STARTS_BLOCK = re.compile(r"^(?:[-+#>~]|\*(?= |\*\*+$|$)|\d+(?=[.)](?: |$)))")
# Where lines were only wrapped, the next starts with none of these.
_NEW_LINE = re.compile(r"[^\w(\"'“‘]|\d|[^:：]{1,20}[:：]|.*[\u3400-\u9fff]")
_LONG_ENOUGH_FOR_CONTENTS = 5


def booklet_lines(draft: Draft) -> Iterator[tuple[str, Block | None]]:
    """Each line, with the block that it comes from."""
    inserts = {block: f"{{figure:drawing-{block.line}}}" for block in draft.drawings}
    for part in draft.parts:
        for block, text in part.inserts.items():
            inserts[block] = f"{inserts.get(block, '')}\n\n{text}".strip()
    for block, paths in draft.counts.items():
        if all(part in draft.parts for part, _ in paths):
            inserts[block] = f"{{counts:{', '.join(dict.fromkeys(path for _, path in paths))}}}"
    blocks = [b for b in draft.blocks if b.kind != "picture"]
    if draft.title and plain(draft.title.text).strip():
        blocks.remove(draft.title)
    headings = [block for block in blocks if block.kind == "heading"]
    pictured = next((block for block in headings if has(block.text, "components")), None)
    yield from ((line, None) for line in (f"# {_line(draft.head['name'])}", ""))
    if sum(not heading.under for heading in headings) >= _LONG_ENOUGH_FOR_CONTENTS:
        yield from ((line, None) for line in ("{list:contents}", ""))
    depth = 0
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        # A section's heading is divider enough.
        if block.kind == "rule" and (not following or following.kind == "heading"):
            continue
        if block in inserts and block not in draft.flattened | draft.kept:
            text, depth = inserts[block], 0
            if block in draft.captions:
                text += "\n\n" + _lines(draft.captions[block], "", every=True)
        else:
            depth = min(block.level, depth + (block.kind == "item")) * (block.kind != "heading")
            text = _flat(block) if block in draft.flattened else _markdown(block, depth)
        if (
            block is pictured
            and draft.is_pictured
            and draft.of("decks", "tokens", "boards", "dice")
        ):
            text += "\n\n{list:components}"
        is_tight = (
            block.kind == "item"
            and following
            and following.kind == "item"
            and block not in inserts
            and following not in inserts
        )
        if text:
            yield from ((line, block) for line in text.split("\n") + [""] * (not is_tight))
    if draft.of("errata"):
        title = in_language(draft, message("comment_errata"))
        yield from ((line, None) for line in (f"## {title}", "", "{list:errata}"))


def _markdown(block: Block, depth: int) -> str:
    match block.kind:
        case "heading":
            return f"{'#' * min(len(block.under) + 2, 6)} {_line(' '.join(block.text.split()))}"
        case "item":
            indent = "    " * (depth - 1)
            return f"{indent}{block.marker} {_lines(block.text, indent + '    ')}"
        case "quote":
            return f"> {_lines(block.text, '> ')}"
        case "code":
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", block.text))])
            text = re.sub(r"\\([\\*{}])", r"\1", block.text)
            return f"{fence}\n{text}\n{fence}"
        case "table":
            rows = [[_inline(cell).replace("\n", "<br>") for cell in row] for row in block.rows]
            rows.insert(1, ["---"] * len(rows[0]))
            return "\n".join(f"| {' | '.join(row)} |" for row in rows)
        case "rule":
            return "---"
    return "    " * depth + _lines(block.text, "    " * depth)


def _flat(block: Block) -> str:
    """As paragraphs, which fit any page; a word longer than a line gets places to break."""
    header, *rows = block.rows or [[block.text]]
    texts = [
        "\n".join(
            f"{title}: {cell}" if title else cell
            for title, cell in zip(header, row, strict=True)
            if cell
        )
        for row in rows
    ]
    text = "\n\n".join(_lines(each, "", every=True) for each in texts or [" ".join(header)])
    return re.sub(r"[!-\[\]-~]{30}(?=[!-~]{5})", r"\g<0> ", text)


def _lines(text: str, indent: str, every: bool = False) -> str:
    first, *rest = [line.strip() for line in text.split("\n") if line.strip()] or [""]
    breaks = ["\\\n" if every or _NEW_LINE.match(line) else "\n" for line in rest]
    return _line(first) + "".join(
        f"{end}{indent}{_line(line)}" for end, line in zip(breaks, rest, strict=True)
    )


def _line(text: str) -> str:
    def escaped(start: re.Match[str]) -> str:
        return f"{start[0]}\\" if start[0].isdecimal() else f"\\{start[0]}"

    return _STARTS_BLOCK.sub(escaped, _inline(text))


def _inline(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text.replace("\t", " ")).replace("](", "]\\(")

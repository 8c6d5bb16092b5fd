"""Markdown to blocks."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pnp.diagnostics import Span
from pnp.importing.document import from_text
from pnp.importing.document.blocks import Block, table
from pnp.messages import message
from pnp.source.limits import MAX_DEPTH, too_large
from pnp.text.markup import escape

_UNSEEN = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_FRONT_MATTER = re.compile(r"---\n((?:[\w-]+:.*\n|[ -].*\n)+?)---\n")
_TAG = re.compile(
    r"</?(?:div|p|center|span|details|summary|a|u|su[bp]|small|font|kbd|img)\b[^<>]*>"
)
_SPELLINGS = {
    r"<br ?/?>": "\n",
    r"</?(?:b|strong)>": "**",
    r"</?(?:i|em)>": "*",
    r"(?<!\w)__([^_\s][^_]*)__(?!\w)": r"**\1**",
    r"(?<!\w)_([^_\s][^_]*)_(?!\w)": r"*\1*",
}


def read(text: str, file: str) -> list[Block]:
    text = _UNSEEN.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if front := _FRONT_MATTER.match(text):
        text = f"\n{front[1]}\n{text[front.end() :]}"
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": MAX_DEPTH + 2}).enable("table")
    # Card markup reads the asterisks, also where Markdown would not: beside Chinese punctuation.
    tokens = parser.disable(["emphasis", "text_join"]).parse(text)
    if deep := next((t.map for t in tokens if t.map and t.level >= MAX_DEPTH), None):
        what, hint = message("noun_this-file"), message("hint_fewer-levels")
        raise too_large(what, MAX_DEPTH, "levels", Span(file, deep[0] + 1), hint)
    return list(_blocks(iter(tokens), text.split("\n"), parser))


def _blocks(tokens: Iterator[Token], source: list[str], parser: MarkdownIt) -> Iterator[Block]:
    depth, quotes, marker = 0, 0, ""
    for token in tokens:
        line = token.map[0] + 1 if token.map else 0
        if token.type == "heading_open":
            yield Block("heading", line, _inline(next(tokens)), int(token.tag[1]))
        elif token.type == "inline":
            text = _inline(token)
            pictures = [child for child in token.children or () if child.type == "image"]
            yield from (Block("picture", line) for _ in pictures[:1])
            if marker:
                yield Block("item", line, text, depth, marker)
            elif quotes:
                yield Block("quote", line, text)
            elif depth:
                yield Block("paragraph", line, text, depth)
            elif text:
                yield from from_text.paragraph(text.split("\n"), line)
            marker = ""
        elif token.type.startswith("list_item"):
            depth += token.nesting
            marker = (f"{token.info}." if token.info else "-") * (token.nesting > 0)
        elif token.type.startswith("blockquote"):
            quotes += token.nesting
        elif token.type == "table_open":
            yield _table(tokens, source, parser)
        elif token.type in ("fence", "code_block"):
            yield Block("code", line + (token.type == "fence"), escape(token.content.rstrip()))
        elif token.type == "hr":
            yield Block("rule", line)


def _table(tokens: Iterator[Token], source: list[str], parser: MarkdownIt) -> Block:
    rows: list[list[str]] = []
    lines = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open" and token.map:
            rows.append([])
            lines.append(token.map[0] + 1)
        elif token.type == "inline":
            rows[-1].append(_inline(token))
        elif token.type == "tr_close":
            # Markdown would drop the cells that have no header.
            cells = re.split(r"(?<!\\)\|", source[lines[-1] - 1].strip("> \t").strip("|"))
            if extra := "|".join(cells[len(rows[-1]) :]).strip():
                rows[-1][-1] += f" | {_inline(parser.parseInline(extra)[0])}"
    return table(rows, lines)


def _inline(token: Token) -> str:
    parts, address = [], ""
    for child in token.children or ():
        if child.type == "text":
            text = _TAG.sub("", re.sub(r"[\\{}]", r"\\\g<0>", child.content))
            for spelling, ours in _SPELLINGS.items():
                text = re.sub(spelling, ours, text)
            parts.append(text)
        elif child.type.endswith("break"):
            parts.append("\n")
        elif child.type == "link_open":
            address = str(child.attrs["href"])
        elif child.type == "link_close":
            # On paper, a link is its address.
            if "://" in address and address not in parts[-1:]:
                parts.append(f" ({escape(address)})")
        else:
            parts.append(escape(child.content))
    return "".join(parts).strip()

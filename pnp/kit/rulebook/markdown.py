"""Markdown to blocks. Only its block structure is used: within a line, card markup applies."""

import pickle
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import takewhile
from operator import attrgetter
from typing import Any, NamedTuple

from pnp import cache
from pnp.answers import thawed
from pnp.diagnostics import PnpError, Span, warning
from pnp.kit.kit import Kit
from pnp.kit.pieces import Phrase
from pnp.kit.rulebook.blocks import Block, Figure, Heading, Paragraph, Part, Table
from pnp.kit.rulebook.inserts import Inserts
from pnp.kit.views import View
from pnp.model.game import Rulebook
from pnp.model.passages import marks
from pnp.model.placeholders import Placeholder, placeholders
from pnp.text.markup import escape

# Each level of a list counts twice.
_MOST_NESTING = 100
# Stands in for the | of a plural while tables are cut into cells.
_BAR = "\ufdd0"
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
# What is left of a list item, heading, call-out or table row whose words are all left out.
_HUSK = re.compile(r"[ >|]*(?:[-*+]|#+|\d+[.)])? *")
_PICTURE = re.compile(r'!\[([^\]]*)\]\(<?([^)">]+?)>?(?: +"[^"]*")?\)')
_INLINE = re.compile(
    r"\\\\|\\(?P<escaped>[!#()+\-.<>\[\]_`|~])|`(?P<code>[^`]+)`|(?P<br><br ?/?>)"
    r"|(?<!!)\[(?P<words>[^\[\]]+)\]\((?P<target>[^()\s]+)\)|<(?P<url>https?://[^<>\s]+)>"
    r"|(?<!\w)(?P<bars>__?)(?P<stressed>[^_\s](?:[^_]*[^_\s])?)(?P=bars)(?!\w)"
)
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
# Slow to compile, so left until it is used.
_BREAK_IN_CHINESE = rf"(?<=[{_WIDE}])(\**)\n *|\n *(?=\**[{_WIDE}])"


class Token(NamedTuple):
    type: str
    tag: str
    level: int
    # The lines that it covers.
    map: list[int] | None
    content: str
    info: str
    attrs: Mapping[str, Any]


@lru_cache(maxsize=8)
def _parsed(text: str) -> list[Token]:
    """As markdown-it finds them. They are kept, since that is slow to import."""
    text = "\n".join(map(_hide_bars, text.split("\n")))
    stored = cache.cached(cache.key("markdown", cache.stamp("pnp"), text), lambda: _tokenized(text))
    return list(map(Token._make, thawed(stored)))


def _tokenized(text: str) -> bytes:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": _MOST_NESTING}).enable("table")
    parser.disable(["inline", "text_join", "reference"])
    return pickle.dumps(list(map(attrgetter(*Token._fields), parser.parse(text))))


class MarkdownReader:
    def __init__(self, kit: Kit, rulebook: Rulebook, language: str) -> None:
        self.kit, self.file, self.language = kit, rulebook.file, language
        self._borrowed = rulebook.lines
        text = re.sub("\r\n?", "\n", rulebook.markdown)
        self.lines = text.split("\n")
        self.text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
        self.inserts = Inserts(kit)
        # For each line that this variant prints, its index in the file.
        self._origins = list(range(len(self.lines)))

    def blocks(self) -> Iterator[Block]:
        source = self._for_variant()
        parsed, lines = _parsed(source), source.split("\n")
        # The parser drops what lies deeper than its limit.
        if deep := next((t.map for t in parsed if t.map and t.level >= _MOST_NESTING - 1), None):
            self.kit.report.append(warning("left-off_nesting", self._span(deep[0])))
        tokens = iter(parsed)
        # The next number of each open list; 0 in a bulleted one.
        lists: list[int] = []
        from_zero: dict[int, bool] = {}
        number = None
        for token in tokens:
            line = token.map[0] if token.map else 0
            if token.type == "heading_open":
                text = self._phrase(next(tokens).content, line)
                yield Heading(min(int(token.tag[1]), 3), text, self._span(line))
            elif token.type == "inline":
                depth = len(lists)
                item = depth, number, from_zero.get(depth, False)
                found = list(self._paragraph(token.content, line, *item))
                yield from found
                if number and token.content and not found:
                    lists[-1] -= 1
                number = None
            elif token.type.endswith("_list_open"):
                start = int(token.attrs.get("start", 1))
                lists.append(max(start, 1) if token.tag == "ol" else 0)
                from_zero[len(lists)] = start == 0
            elif token.type.endswith("_list_close"):
                lists.pop()
            elif token.type == "list_item_open":
                number = lists[-1]
                lists[-1] += bool(number)
            elif token.type == "table_open":
                yield self._table(_until_closed(tokens, token), line, lines)
            elif token.type == "blockquote_open":
                yield self._callout(_until_closed(tokens, token), line)
            elif token.type in ("fence", "code_block"):
                span = self._span(line)
                text = Phrase(escape(token.content.replace(_BAR, "|")), span, self._language(line))
                yield Paragraph(text, span, depth=len(lists) + 1)
            elif token.type == "hr":
                yield Part("divider", {}, self._span(line))

    def _for_variant(self) -> str:
        """Passages go before the structure is read, so that they can hold any part of it."""
        text = self.text
        if not (found := marks(text)):
            return text
        code = [
            range(*token.map)
            for token in _parsed(text)
            if token.map and token.type in ("fence", "code_block")
        ]
        found = [m for m in found if not any(text.count("\n", 0, m.start) in c for c in code)]
        lines = {
            index: line
            for index, line, is_cut in self.kit.wording.for_variant(text, found, self._span)
            if not (is_cut and _HUSK.fullmatch(line))
        }
        self._origins = list(lines)
        return "\n".join(lines.values())

    def _paragraph(
        self, content: str, line: int, depth: int, number: int | None, from_zero: bool
    ) -> Iterator[Block]:
        """Inserts and pictures need no blank lines round them: a line of their own will do."""
        words: list[str] = []
        for offset, text in enumerate([*content.split("\n"), ""]):
            insert, picture = _lone_insert(text.strip()), _PICTURE.fullmatch(text.strip())
            if text and not insert and not picture:
                words.append(text)
                continue
            if words:
                start = line + offset - len(words)
                if phrase := self._phrase("\n".join(words), start):
                    yield Paragraph(phrase, self._span(start), depth, number, from_zero)
                words, number = [], None
            span = self._span(line + offset)
            if picture:
                caption = self._phrase(picture[1], line + offset) if picture[1] else None
                yield Figure(span, picture=Phrase(picture[2], span), caption=caption)
            elif insert:
                try:
                    yield from list(self.inserts.blocks(insert, span))
                except PnpError as problem:
                    self.kit.report += problem.diagnostics

    def _table(self, tokens: Iterator[Token], line: int, source: list[str]) -> Table:
        rows: list[list[Phrase]] = []
        aligns, row_line = [], line
        for token in tokens:
            if token.type == "tr_open":
                rows.append([])
                row_line = token.map[0] if token.map else line
            elif token.type == "tr_close" and len(rows) > 1:
                self._check_cells(source[row_line], row_line, len(rows[0]))
            elif token.type == "th_open":
                aligns.append(str(token.attrs.get("style", "left")).removeprefix("text-align:"))
            elif token.type == "inline":
                rows[-1].append(self._phrase(token.content, row_line))
        return Table(rows[0], rows[1:], aligns, self._span(line))

    def _check_cells(self, row: str, line: int, columns: int) -> None:
        """Markdown drops the cells that have no heading."""
        row = _hide_bars(row).strip().removeprefix("|")
        if lost := " ".join(re.split(r"(?<!\\)\|", row)[columns:]).replace(_BAR, "|").strip():
            self.kit.report.append(warning("left-off_cells", self._span(line), words=lost[:40]))

    def _callout(self, tokens: Iterator[Token], line: int) -> Part:
        texts, marker = [], ""
        for token in tokens:
            if token.type == "list_item_open":
                marker = f"{token.info}. " if token.info else "• "
            elif token.content:
                start = token.map[0] if token.map else line
                texts.append(marker + self._phrase(token.content, start))
                marker = ""
        span = self._span(line)
        return Part("callout", {"text": Phrase("\n".join(texts), span, self._language(line))}, span)

    def _phrase(self, content: str, line: int) -> Phrase:
        lines = content.replace(_BAR, "|").split("\n")
        if _PICTURE.search(content):
            self.kit.report.append(warning("inline-picture", self._span(line)))
        # Filled line by line, so that a mistake is reported on its own line.
        fill, filled, players = self.kit.wording.fill, [], None
        language = self._language(line)
        for offset, text in enumerate(lines):
            span = self._span(line + offset)
            if phrase := fill(text, span, language, View(), in_booklet=True, players=players):
                filled.append(phrase)
            players = [players, *(p.name for p in placeholders(text) if p.insert == "players")][-1]
        text = re.sub(r"(?:  +|\\)\n *", "<br>", "\n".join(filled))
        if "\n" in text and max(text) >= _WIDE[0]:
            text = re.sub(_BREAK_IN_CHINESE, lambda match: match[1] or "", text)
        text = re.sub(r" *\n *", " ", text)
        return Phrase(_INLINE.sub(_as_card_markup, text), self._span(line), language)

    def _language(self, line: int) -> str:
        line = self._origins[min(line, len(self._origins) - 1)]
        return self._borrowed[line][1] if self._borrowed else self.language

    def _span(self, line: int) -> Span:
        line = self._origins[min(line, len(self._origins) - 1)]
        if self._borrowed:
            return self._borrowed[line][0]
        return Span(self.file, line + 1, 1, self.lines[line])


def _hide_bars(line: str) -> str:
    for found in reversed(list(placeholders(line))):
        inside = line[found.start : found.end].replace("\\|", _BAR).replace("|", _BAR)
        line = line[: found.start] + inside + line[found.end :]
    return line


def _lone_insert(line: str) -> Placeholder | None:
    whole = (found for found in placeholders(line) if (found.start, found.end) == (0, len(line)))
    return next((found for found in whole if found.is_block), None)


def _until_closed(tokens: Iterator[Token], opening: Token) -> Iterator[Token]:
    return takewhile(lambda token: token.level > opening.level, tokens)


def _as_card_markup(match: re.Match[str]) -> str:
    if match["stressed"]:
        stars = "*" * len(match["bars"])
        return stars + match["stressed"] + stars
    if match["words"]:
        # On paper, a link is its address.
        is_address = "://" in match["target"] and match["target"] != match["words"]
        return match["words"] + (f" ({match['target']})" if is_address else "")
    if match["code"]:
        return match["code"].replace("*", "\\*")
    return "\n" if match["br"] else match["escaped"] or match["url"] or match[0]

"""Edits to a YAML file's nodes, written back to their places. All else stays as it was typed."""

import json
import re
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias, cast

import yaml

from pnp.diagnostics import Span
from pnp.source.nodes import Map, Node, Scalar, Seq
from pnp.source.yaml_reader import BREAK_STAND_IN, SOFT_BREAKS, Builder, readings
from pnp.source.yaml_syntax import parses

# Starts a comment that pnp wrote. Only these are ours to rewrite.
OWN_COMMENT = "#> "

_COMMENT = re.compile("#.*")
_UNSEEN = re.compile("[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")
_PLAIN_KEY = re.compile(r"\w[\w-]*")
_PLAIN_TEXT = re.compile(r"[^\W\d][^:#：\"“”‘’„\\]*(?<!\s)")


class Value(NamedTuple):
    text: str
    # For above its key, where that has a line to itself.
    comment: str = ""


Tree: TypeAlias = dict[str, "Tree | Value"]


class Extent(Span):
    """The span of a node that can be edited: its indexes in the text, and how it is written."""

    start: int
    end: int
    # Of a map or a list, without its label and its brackets.
    contents: tuple[int, int]
    # A quote, | or > for a text, [ for any brackets, * for an alias, or else nothing.
    style: str
    in_brackets = False
    # Unless it is between brackets.
    key: "Extent | None" = None


class _Locator(Builder):
    """Builds the nodes as they stand: an alias is an empty text, and `<<` copies nothing."""

    def __init__(self, text: str) -> None:
        super().__init__(text, text.split("\n"), "")
        self._starts = list(accumulate((len(line) + 1 for line in self._lines), initial=0))
        self._text, self._parse, self._next = text, self._next, self._following
        # With its keys and texts blanked out, so that any # starts a comment.
        self.bare = list(text)
        # Where the latest text or closing bracket ends, and the one before it.
        self._end = self._earlier_end = 0

    def _bounds(self, event: Any) -> tuple[int, int]:
        start, end = (self._starts[m.line] + m.column for m in (event.start_mark, event.end_mark))
        is_folded = getattr(event, "style", None) in ("|", ">")
        return start, start + len(self._text[start:end].rstrip()) if is_folded else end

    def _following(self) -> Any:
        start, end = self._bounds(event := self._parse())
        is_bracket = isinstance(event, yaml.CollectionEndEvent) and start < end
        if is_bracket or isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
            self._earlier_end, self._end = self._end, end
            if getattr(event, "style", None) in ("|", ">"):
                start = self._starts[event.start_mark.line + 1]
            self.bare[start:end] = " " * (end - start)
        return event

    def _span(self, event: Any) -> Span:
        span = Extent(*super()._span(event))
        span.start, span.end = self._bounds(event)
        span.style = getattr(event, "style", "") or "[" * bool(getattr(event, "flow_style", False))
        return span

    def _node(self, event: Any, depth: int, key: str, in_flow: bool) -> Node:
        node = super()._node(event, depth, key, in_flow)
        place, first = extent(node), self._bounds(event)[1]
        place.contents = first, max(first, self._earlier_end if place.style == "[" else self._end)
        place.end, place.in_brackets = self._end, in_flow
        if isinstance(node, Map) and not place.style:
            for name, value in node.entries.items():
                extent(value).key = cast(Extent, node.key_spans[name])
        # Unless it counts as quoted, an empty value is given its key's place.
        return node._replace(quoted=True) if isinstance(node, Scalar) else node

    def _alias(self, name: str, span: Span, depth: int) -> Node:
        cast(Extent, span).style = "*"
        return Scalar("", span)

    def _merge_sources(self, value: Node, span: Span) -> list[Map]:
        return []


class YamlFile:
    """The text must be one that `read_yaml` reads. Its slips are mended on the lines that change.

    An edit may reach further through an alias, so read the result back before saving it.
    """

    def __init__(self, text: str) -> None:
        blunt = re.sub(f"[{SOFT_BREAKS}]", BREAK_STAND_IN, text)
        mended = _mended(blunt)
        self._typed = text.split("\n")
        lines = zip(self._typed, blunt.split("\n"), mended.split("\n"), strict=True)
        self._text = "\n".join(typed if old == new else new for typed, old, new in lines)
        self._edits: list[tuple[int, int, str]] = []
        locator = _Locator(mended)
        self.root, self._bare = locator.build(), "".join(locator.bare)

    def edited(self) -> str:
        """Insertions at one place keep their order."""
        mended = self._with(self._edits)
        typed, start = [], 0
        for old, line in zip(self._typed, self._text.split("\n"), strict=True):
            end = start + len(line)
            if old != line and not any(a <= end and b > start for a, b, _ in self._edits):
                typed.append((start, end, old))
            start = end + 1
        # A slip such as a tab may mean something else beside the new lines.
        kept = self._with(self._edits + typed) if typed else mended
        return kept if not typed or _mended(kept) == _mended(mended) else mended

    def _with(self, edits: list[tuple[int, int, str]]) -> str:
        parts, position = [], 0
        for start, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
            parts += [self._text[position:start], replacement]
            position = max(position, end)
        return "".join(parts) + self._text[position:]

    def set(self, node: Node, text: str) -> None:
        """Keeps double quotes, and the comment beside the value."""
        place, value = extent(node), in_quotes(text)
        rest = self._text[place.end : self._line_end(place.end)].strip()
        if place.style in ("|", ">") and (comments := self._comments(place.start, place.end)):
            value += f"  {comments[0].rstrip()}"
        elif place.style != '"' and (place.in_brackets or not rest):
            value = _as_value(text, place.in_brackets)
        self._edits.append((place.start, place.end, " " * (place.start == place.end) + value))

    def renew_comment(self, node: Node, comment: str) -> None:
        if key := self._own_line(node):
            start, end = self._comment_start(key), self._line_start(key.start)
            if start < end:
                self._edits.append((start, end, _comment(comment, self._indent(key.start))))

    def remove(self, node: Node) -> bool:
        """Only a key with a line to itself can go. The comments that people wrote stay."""
        if not (key := self._own_line(node)):
            return False
        end, indent = self._line_end(extent(node).end), self._indent(key.start)
        comments = self._comments(key.end, end)
        kept = "".join(f"{indent}{line}\n" for line in comments if not line.startswith(OWN_COMMENT))
        self._edits.append((self._comment_start(key), end, kept))
        return True

    def fill(self, node: Scalar, tree: Tree) -> None:
        """Makes a map of a key that was left empty."""
        if (place := extent(node)).style == "*":
            return
        if key := self._own_line(node):
            self._edits.append((place.start, place.end, ""))
            self._insert(self._line_end(place.end), _block(tree, self._indent(key.start) + "  "))
        else:
            self._edits.append((place.start, place.end, f" {{{_flow(tree)}}}"))

    def add(self, node: Map, tree: Tree) -> None:
        """Adds the keys that the map lacks, each after the one that it follows in `tree`."""
        place, after = node.span, cast(Node, node)
        new = {name: value for name, value in tree.items() if name not in node.entries}
        if not isinstance(place, Extent):
            self._insert(len(self._text), _block(new, ""))
        elif place.style == "[" and new:
            first, last = place.contents
            self._insert(last, ", " * (first < last) + _flow(new))
        else:
            for name, value in tree.items():
                after = node.entries.get(name, after)
                if name in new:
                    lines = _block({name: value}, self._indent(place.contents[0]))
                    self._insert(self._line_end(extent(after).end), lines)

    def put_first(self, node: Map, name: str, word: str) -> None:
        """Gives the map this key before its others, or fills it where it stands."""
        if name in node.entries:
            return self.set(node.entries[name], word)
        at = extent(node).contents[0]
        while self._text[at].isspace():
            at += 1
        joint = ", " if extent(node).style == "[" else f"\n{self._indent(at)}"
        return self._insert(at, f"{_as_key(name)}: {_as_key(word)}{joint}")

    def append(self, node: Seq, values: list[Tree | Value]) -> None:
        place = extent(node)
        for index, value in enumerate(values, len(node.items)):
            item = in_quotes(value.text) if isinstance(value, Value) else f"{{{_flow(value)}}}"
            if place.style == "[":
                self._insert(place.contents[1], ", " * bool(index) + item)
            else:
                self._insert(self._line_end(place.end), f"{self._indent(place.start)}- {item}\n")

    def _insert(self, at: int, text: str) -> None:
        self._edits.append((at, at, text))

    def _own_line(self, node: Node) -> Extent | None:
        """The node's key, if that starts a line."""
        key = extent(node).key
        is_first = key and not self._text[self._line_start(key.start) : key.start].strip()
        return key if is_first else None

    def _comments(self, start: int, end: int) -> list[str]:
        found = _COMMENT.finditer(self._bare, start, end)
        return [self._text[each.start() : each.end()] for each in found]

    def _comment_start(self, key: Extent) -> int:
        start = self._line_start(key.start)
        while start:
            above = self._line_start(start - 1)
            if not self._text[above:start].lstrip().startswith(OWN_COMMENT):
                break
            start = above
        return start

    def _line_start(self, index: int) -> int:
        return self._text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        """Where the next line starts."""
        return self._text.find("\n", index) + 1 or len(self._text)

    def _indent(self, index: int) -> str:
        return " " * (index - self._line_start(index))


def _mended(text: str) -> str:
    return next((each for each, _ in readings(text, "") if parses(each)), text)


def extent(node: Node) -> Extent:
    return cast(Extent, node.span)


def in_quotes(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNSEEN.sub(lambda match: f"\\u{ord(match[0]):04x}", quoted)


def _as_key(text: str) -> str:
    return text if _PLAIN_KEY.fullmatch(text) else in_quotes(text)


def _as_value(text: str, in_brackets: bool) -> str:
    is_cut = in_brackets and re.search(r"[][{},?]", text)
    is_plain = _PLAIN_TEXT.fullmatch(text) and text.isprintable() and not is_cut
    return text if is_plain else in_quotes(text)


def _comment(comment: str, indent: str) -> str:
    lines = ("".join(filter(str.isprintable, line)) for line in comment.split("\n"))
    return "".join(f"{indent}{OWN_COMMENT}{line}\n" for line in lines if line.strip())


def _block(tree: Tree, indent: str) -> str:
    return "".join(
        f"{_comment(value.comment, indent)}{indent}{_as_key(name)}: {in_quotes(value.text)}\n"
        if isinstance(value, Value)
        else f"{indent}{_as_key(name)}:\n{_block(value, indent + '  ')}"
        for name, value in tree.items()
    )


def _flow(tree: Tree) -> str:
    return ", ".join(
        f"{_as_key(name)}: "
        + (_as_value(value.text, True) if isinstance(value, Value) else f"{{{_flow(value)}}}")
        for name, value in tree.items()
    )

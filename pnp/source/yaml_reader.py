"""YAML to nodes. Built from the parser's events, so nothing is ever constructed or expanded."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from pnp.diagnostics import Diagnostic, PnpError, Span, error, suggest, warning
from pnp.messages import message
from pnp.source import yaml_scalars
from pnp.source.encoding import decode_text, span_at
from pnp.source.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_VALUES, file_too_large, too_large
from pnp.source.nodes import Map, Node, Scalar, Seq
from pnp.source.yaml_syntax import HEX_COLOR, Parser, explain, parses

_PLAIN_TAGS = frozenset(
    f"tag:yaml.org,2002:{name}"
    for name in ("str", "int", "float", "bool", "null", "map", "seq", "merge")
)
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# Word processors' line breaks. The parser would count them as lines, which editors do not.
SOFT_BREAKS = "\x0b\x0c\x85\u2028\u2029"
# Slips that may parse, as something else.
_SUSPECT = re.compile(
    rf"\n[ -]*+(?:[\t\xa0\u3000]|[\w+-]++(?:：|:[^ \n]|: ++{HEX_COLOR}))|- {HEX_COLOR}"
)
_MOST_REPORTED = 500
BREAK_STAND_IN = "\ufdd0"


def read_yaml(data: bytes, file: str, report: list[Diagnostic]) -> Node:
    """An empty file is an empty map. Slips that leave the rest readable go to `report`."""
    text = decode_text(data, file, report)
    if control := _CONTROL.search(text):
        span = span_at(text, control.start(), file)
        raise PnpError(error("yaml-syntax_control", span, point=f"{ord(control[0]):04X}"))
    # Every value needs one of these, and counting them is far quicker than parsing.
    if sum(map(text.count, (",", ":", "[", "{", "- ", "-\n", "?"))) > MAX_VALUES:
        raise file_too_large(MAX_VALUES, "values", file)
    typed = text.split("\n")
    for soft_break in SOFT_BREAKS:
        text = text.replace(soft_break, BREAK_STAND_IN)

    failures = []
    for attempt, slips in readings(text, file):
        builder = Builder(attempt, typed, file)
        try:
            root = builder.build()
        except yaml.MarkedYAMLError as problem:
            if "depth" in str(problem.problem):
                raise _too_deep(explain(problem, typed, file).span) from None
            failures.append([*slips, explain(problem, typed, file)])
        else:
            remarks = sorted([*slips, *builder.report], key=lambda found: found.severity != "error")
            report += sorted(remarks[:_MOST_REPORTED], key=lambda found: found.span or ())
            return root
    # The reading that got furthest has the fewest false alarms.
    raise PnpError(*max(reversed(failures), key=lambda found: found[-1].span or ()))


@lru_cache(2)
def read_game_file(data: bytes, file: str) -> tuple[Node, tuple[Diagnostic, ...]]:
    """With its slips. An edit is read back, loaded, shown and edited again from one parse."""
    report: list[Diagnostic] = []
    try:
        return read_yaml(data, file, report), tuple(report)
    except PnpError as problem:
        raise PnpError(*report, *problem.diagnostics) from None


def readings(text: str, file: str) -> Iterator[tuple[str, list[Diagnostic]]]:
    """Texts to try in turn, each with the slips that were mended to get it."""
    tried = set()
    if not _SUSPECT.search(f"\n{text}"):
        tried.add(text)
        yield text, []
    # Few files need it, and its patterns are slow to compile.
    from pnp.source.yaml_slips import Mender

    for tab_width in (2, 4) if "\t" in text else (2,):
        mender = Mender(text.split("\n"), file, tab_width)
        if (mended := mender.mend()) not in tried:
            tried.add(mended)
            yield mended, mender.slips
    if text not in tried and parses(text):
        yield text, []


class Builder:
    def __init__(self, text: str, typed: list[str], file: str) -> None:
        self.report: list[Diagnostic] = []
        self._next: Any = Parser(text).get_event
        self._lines = text.split("\n")
        self._typed = [*typed, ""]
        self._file = file
        self._has_soft_breaks = BREAK_STAND_IN in text
        # Each with its values, characters and depth.
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._unused: dict[str, Span] = {}
        self._values = self._characters = self._deepest = 0

    def build(self) -> Node:
        root = None
        while type(event := self._next()) is not yaml.StreamEndEvent:
            if type(event) is not yaml.DocumentStartEvent:
                continue
            node = self._node(self._next(), 0, "", False)
            if isinstance(node, Scalar) and not node.text:
                continue
            if root is not None:
                raise PnpError(error("yaml-documents", self._span(event)))
            root = node
        for name, span in self._unused.items():
            self.report.append(warning("yaml-unused-anchor", span, name=name))
        return root or Map({}, {}, Span(self._file, 1, 1, self._typed[0]))

    def _span(self, event: Any) -> Span:
        mark = event.start_mark
        line = mark.line
        # Twice as quick as calling Span, and there is one for every key and value.
        return tuple.__new__(Span, (self._file, line + 1, mark.column + 1, self._typed[line], None))

    def _node(self, event: Any, depth: int, key: str, in_flow: bool) -> Node:
        span = self._span(event)
        self._values += 1
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, span, depth)
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            self.report.append(error("yaml-tag", span))
        if event.anchor is not None:
            return self._anchored(event, span, depth, key, in_flow)
        if kind is yaml.ScalarEvent:
            text = yaml_scalars.text_of(event, key, self._lines, span, self.report)
            self._characters += len(text)
            if self._has_soft_breaks:
                text = text.replace(BREAK_STAND_IN, "\n")
            return tuple.__new__(Scalar, (text, span, bool(event.style)))
        self._reach(depth + 1, span)
        if kind is yaml.MappingStartEvent:
            return self._map(span, depth + 1, bool(event.flow_style))
        items = []
        while type(item := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._node(item, depth + 1, "", bool(event.flow_style)))
        return Seq(tuple(items), span)

    def _reach(self, depth: int, span: Span) -> None:
        if depth > MAX_DEPTH:
            raise _too_deep(span)
        self._deepest = max(self._deepest, depth)

    def _anchored(self, event: Any, span: Span, depth: int, key: str, in_flow: bool) -> Node:
        name, event.anchor, event.tag = event.anchor, None, None
        self._values -= 1
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = depth
        node = self._node(event, depth, key, in_flow)
        added = self._values - values, self._characters - characters, self._deepest - depth
        self._anchors[name] = node, *added
        self._unused.pop(name, None)
        if isinstance(node, Scalar) and not node.quoted:
            self._unused[name] = span
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, name: str, span: Span, depth: int) -> Node:
        if name not in self._anchors:
            advice = suggest(name, list(self._anchors)[-100:]) if self._anchors else None
            raise PnpError(error("yaml-alias", span, name=name, advice=advice))
        self._unused.pop(name, None)
        node, values, characters, own_depth = self._anchors[name]
        self._values += values - 1
        self._characters += characters
        what, hint = message("noun_file-with-aliases"), message("hint_fewer-aliases")
        if self._values > MAX_VALUES:
            raise too_large(what, MAX_VALUES, "values", span, hint)
        if self._characters > MAX_CHARACTERS:
            raise too_large(what, MAX_CHARACTERS, "characters", span, hint)
        self._reach(depth + own_depth, span)
        return node

    def _map(self, span: Span, depth: int, in_flow: bool) -> Node:
        entries: dict[str, Node] = {}
        key_spans: dict[str, Span] = {}
        merged: set[str] = set()
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key_span = self._span(event)
            key = self._key(event, key_span, depth)
            following = self._next()
            is_empty = in_flow and type(following) is yaml.ScalarEvent and not following.value
            if is_empty and not following.style and not self._is_followed(event, ":"):
                if not entries and (whole := self._placeholder(event, span)):
                    self._next()
                    return whole
                self.report.append(yaml_scalars.stray_words(key, key_span, entries))
                continue
            value = self._node(following, depth, key, in_flow)
            if key == "<<" and not getattr(event, "style", None):
                for source in self._merge_sources(value, key_span):
                    for name in [name for name in source.entries if name not in entries]:
                        entries[name] = source.entries[name]
                        key_spans[name] = source.key_spans[name]
                        merged.add(name)
            elif key in entries and key not in merged:
                lines = {"first": key_spans[key].line, "second": key_span.line}
                self.report.append(error("duplicate-key_yaml", key_span, None, key=key, **lines))
            else:
                if type(value) is Scalar and not value.text and not value.quoted:
                    value = Scalar("", key_span)
                    self.report += yaml_scalars.lost_to_comment(key, key_span)
                entries[key], key_spans[key] = value, key_span
                merged.discard(key)
        return Map(entries, key_spans, span)

    def _key(self, event: Any, span: Span, depth: int) -> str:
        if type(event) is yaml.ScalarEvent and event.anchor is None and event.tag is None:
            self._characters += len(event.value)
            return str(event.value).strip()
        node = self._node(event, depth, "", False)
        if isinstance(node, Scalar):
            return node.text
        raise PnpError(error("yaml-syntax_key", span))

    def _is_followed(self, key: Any, sign: str) -> bool:
        end: yaml.Mark = key.end_mark
        return self._lines[end.line][end.column : end.column + 80].lstrip().startswith(sign)

    def _placeholder(self, key: Any, span: Span) -> Scalar | None:
        """`text: {cost}` is a map to YAML, but can only mean the placeholder."""
        closed = self._is_followed(key, "}")
        if not closed or type(key) is not yaml.ScalarEvent or re.match(r"[\d+-]+[:：]", key.value):
            return None
        return Scalar(f"{{{key.value}}}", span)

    def _merge_sources(self, value: Node, span: Span) -> list[Map]:
        sources = value.items if isinstance(value, Seq) else (value,)
        maps = [source for source in sources if isinstance(source, Map)]
        if len(maps) < len(sources):
            self.report.append(error("yaml-merge", span))
        return maps


def _too_deep(span: Span | None) -> PnpError:
    what, hint = message("noun_nesting"), message("hint_open-brackets")
    return too_large(what, MAX_DEPTH, "levels", span, hint)

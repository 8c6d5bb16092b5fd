"""YAML to nodes. Built from the parser's events, so nothing is ever constructed or expanded."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from pnp.diagnostics import Diagnostic, PnpError, Span, error, suggest, warning
from pnp.source import yaml_scalars, yaml_slips
from pnp.source.encoding import decode_text, span_at
from pnp.source.limits import MAX_CHARACTERS, MAX_DEPTH, MAX_VALUES, too_large
from pnp.source.nodes import Map, Node, Scalar, Seq
from pnp.source.yaml_syntax import Parser, explain

_PLAIN_TAGS = frozenset(
    f"tag:yaml.org,2002:{name}"
    for name in ("str", "int", "float", "bool", "null", "map", "seq", "merge")
)
_CONTROL = re.compile("[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# Word processors' line breaks. The parser would count them as lines, which editors do not.
_SOFT_BREAKS = "\x0b\x0c\x85\u2028\u2029"
_MOST_REPORTED = 500
_BREAK_STAND_IN = "\ufdd0"


def read_yaml(data: bytes, file: str, report: list[Diagnostic]) -> Node:
    """An empty file is an empty map. Slips that leave the rest readable go to `report`."""
    text = decode_text(data, file, report)
    if control := _CONTROL.search(text):
        message = f"There is an invisible control character here (U+{ord(control[0]):04X})."
        span = span_at(text, control.start(), file)
        raise PnpError(error("yaml-syntax", message, span, "Delete it, or retype the line."))
    # Every value needs one of these, and counting them is far quicker than parsing.
    if sum(map(text.count, (",", ":", "[", "{", "- ", "-\n", "?"))) > MAX_VALUES:
        raise too_large("This file", MAX_VALUES, "values", Span(file), "Split the file.")
    typed = text.split("\n")
    for soft_break in _SOFT_BREAKS:
        text = text.replace(soft_break, _BREAK_STAND_IN)

    failures = []
    for attempt, slips in yaml_slips.readings(text, file):
        builder = _Builder(attempt, typed, file)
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


@dataclass(slots=True)
class _Anchor:
    node: Node
    values: int
    characters: int
    depth: int
    unused_at: Span | None = None


class _Builder:
    def __init__(self, text: str, typed: list[str], file: str) -> None:
        self.report: list[Diagnostic] = []
        self._next: Any = Parser(text).get_event
        self._lines = text.split("\n")
        self._typed = [*typed, ""]
        self._file = file
        self._has_soft_breaks = _BREAK_STAND_IN in text
        self._anchors: dict[str, _Anchor] = {}
        self._values = 0
        self._characters = 0
        self._deepest = 0

    def build(self) -> Node:
        root = None
        while type(event := self._next()) is not yaml.StreamEndEvent:
            if type(event) is not yaml.DocumentStartEvent:
                continue
            node = self._node(self._next(), 0, "", False)
            if isinstance(node, Scalar) and not node.text:
                continue
            if root is not None:
                message = "'---' starts a second YAML document here, but a file holds only one."
                hint = "Delete the line, or turn it into a comment: # ---"
                raise PnpError(error("yaml-documents", message, self._span(event), hint))
            root = node
        for name, anchor in self._anchors.items():
            if anchor.unused_at:
                message = f"YAML takes '&{name}' for a label, so it is left out of the text."
                hint = "Put the text in quotes, or delete the label: nothing uses it."
                self.report.append(warning("yaml-unused-anchor", message, anchor.unused_at, hint))
        return root or Map({}, {}, Span(self._file, 1, 1, self._typed[0]))

    def _span(self, event: Any) -> Span:
        mark = event.start_mark
        line = mark.line
        return Span(self._file, line + 1, mark.column + 1, self._typed[line])

    def _node(self, event: Any, depth: int, key: str, in_flow: bool) -> Node:
        span = self._span(event)
        self._values += 1
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, span, depth)
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            message = "YAML takes a word that starts with '!' for a tag, and pnp has no tags."
            hint = "Put the text in quotes, or delete the tag."
            self.report.append(error("yaml-tag", message, span, hint))
        if event.anchor is not None:
            return self._anchored(event, span, depth, key, in_flow)
        if kind is yaml.ScalarEvent:
            text = yaml_scalars.text_of(event, key, self._lines, span, self.report)
            self._characters += len(text)
            if self._has_soft_breaks:
                text = text.replace(_BREAK_STAND_IN, "\n")
            return Scalar(text, span, bool(event.style))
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
        self._anchors[name] = _Anchor(
            node,
            self._values - values,
            self._characters - characters,
            self._deepest - depth,
            span if isinstance(node, Scalar) and not node.quoted else None,
        )
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, name: str, span: Span, depth: int) -> Node:
        anchor = self._anchors.get(name)
        if anchor is None:
            message = f"YAML takes '*{name}' for a copy of '&{name}', but there is none above."
            hint = "If this is text, put it in quotes."
            if self._anchors:
                hint = f"{suggest(name, list(self._anchors)[-100:])} {hint}"
            raise PnpError(error("yaml-alias", message, span, hint))
        anchor.unused_at = None
        self._values += anchor.values - 1
        self._characters += anchor.characters
        what, hint = "With its aliases written out, this file", "Use fewer aliases of aliases."
        if self._values > MAX_VALUES:
            raise too_large(what, MAX_VALUES, "values", span, hint)
        if self._characters > MAX_CHARACTERS:
            raise too_large(what, MAX_CHARACTERS, "characters", span, hint)
        self._reach(depth + anchor.depth, span)
        return anchor.node

    def _map(self, span: Span, depth: int, in_flow: bool) -> Node:
        entries: dict[str, Node] = {}
        key_spans: dict[str, Span] = {}
        merged: set[str] = set()
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key_span = self._span(event)
            key = self._key(event, key_span, depth)
            following = self._next()
            if in_flow and self._lacks_colon(event, following):
                if not entries and (whole := self._placeholder(event, span)):
                    self._next()
                    return whole
                self.report.append(yaml_scalars.stray_words(key, key_span, entries))
                continue
            value = self._node(following, depth, key, in_flow)
            if key == "<<" and not getattr(event, "style", None):
                for source in self._merge_sources(value, key_span):
                    for name in [name for name in source.entries if name not in entries]:
                        entries[name], key_spans[name] = (
                            source.entries[name],
                            source.key_spans[name],
                        )
                        merged.add(name)
            elif key in entries and key not in merged:
                self.report.append(_duplicate(key, key_spans[key], key_span))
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
        message = "A key is a word, but this is a list or a map."
        hint = "If it is text that starts with a bracket, put all of it in quotes."
        raise PnpError(error("yaml-syntax", message, span, hint))

    def _lacks_colon(self, key: Any, value: Any) -> bool:
        if type(value) is not yaml.ScalarEvent or value.value or value.style:
            return False
        end = key.end_mark
        return not self._lines[end.line][end.column : end.column + 80].lstrip().startswith(":")

    def _placeholder(self, key: Any, span: Span) -> Scalar | None:
        """`text: {cost}` is a map to YAML, but can only mean the placeholder."""
        end = key.end_mark
        closed = self._lines[end.line][end.column : end.column + 80].lstrip().startswith("}")
        if not closed or type(key) is not yaml.ScalarEvent or re.match(r"[\d+-]+[:：]", key.value):
            return None
        return Scalar(f"{{{key.value}}}", span)

    def _merge_sources(self, value: Node, span: Span) -> list[Map]:
        sources = value.items if isinstance(value, Seq) else (value,)
        maps = [source for source in sources if isinstance(source, Map)]
        if len(maps) < len(sources):
            message = "'<<' copies the keys of a map, but this is not a map."
            hint = "Label the map with &name, then write <<: *name"
            self.report.append(error("yaml-merge", message, span, hint))
        return maps


def _too_deep(span: Span | None) -> PnpError:
    hint = "Look for brackets that are never closed."
    return too_large("The nesting here", MAX_DEPTH, "levels", span, hint)


def _duplicate(key: str, first: Span, second: Span) -> Diagnostic:
    message = f"'{key}' is given twice: on line {first.line}, and again on line {second.line}."
    hint = "Keep one. If the second starts a new card, put '- ' before it."
    return error("duplicate-key", message, second, hint)

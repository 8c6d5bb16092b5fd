"""A YAML file as text with places, so that it can be edited without touching the rest."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

import yaml

from pnp.source.yaml_reader import readings
from pnp.source.yaml_syntax import Parser, parses

# Start, end, and what to put between them.
Edit = tuple[int, int, str]

_UNSEEN = re.compile("[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")
_SOFT_BREAK = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_PLAIN_KEY = re.compile(r"\w[\w-]*")
_PLAIN_TEXT = re.compile(r"[^\W\d][^:#：\"“”‘’„\\]*(?<!\s)")


@dataclass
class Place:
    kind: Literal["text", "map", "list", "alias"]
    start: int
    end: int
    text: str = ""
    style: str = ""
    in_brackets: bool = False
    # Where its key starts and ends, if it is a map's value.
    key: tuple[int, int] = (0, 0)
    # A list's items are keyed from 1.
    children: dict[str, "Place"] = field(default_factory=dict)

    def texts(self) -> Iterator["Place"]:
        if self.kind == "text":
            yield self
        for child in self.children.values():
            yield from child.texts()


class YamlText:
    """The text must be one that `read_yaml` reads. Slips that it would mend are mended."""

    def __init__(self, text: str) -> None:
        blunt = _SOFT_BREAK.sub("_", text)
        mended = next((each for each, _ in readings(blunt, "") if parses(each)), blunt)
        lines = mended.split("\n")
        if mended != blunt:
            pairs = zip(text.split("\n"), blunt.split("\n"), lines, strict=True)
            text = "\n".join(typed if old == new else new for typed, old, new in pairs)
        self.text = text
        self._starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
        self._next: Any = Parser(mended).get_event
        self.root: Place | None = None
        while self.root is None and type(event := self._next()) is not yaml.StreamEndEvent:
            if isinstance(event, yaml.MappingStartEvent):
                self.root = self._place(event)

    def line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def line_end(self, index: int) -> int:
        """Where the next line starts."""
        return self.text.find("\n", index) + 1 or len(self.text)

    def column(self, index: int) -> int:
        return index - self.line_start(index)

    def edited(self, edits: Iterable[Edit]) -> str:
        """Insertions at one place keep their order."""
        parts, position = [], 0
        for start, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
            parts += [self.text[position:start], replacement]
            position = max(position, end)
        return "".join(parts) + self.text[position:]

    def _index(self, mark: Any) -> int:
        return min(int(self._starts[mark.line] + mark.column), len(self.text))

    def _place(self, event: Any) -> Place:
        start, end = self._index(event.start_mark), self._index(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Place("alias", start, end)
        if isinstance(event, yaml.ScalarEvent):
            if event.style in ("|", ">"):
                end = start + len(self.text[start:end].rstrip())
            return Place("text", start, end, event.value, event.style or "")
        is_map = isinstance(event, yaml.MappingStartEvent)
        place = Place("map" if is_map else "list", start, end, in_brackets=bool(event.flow_style))
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            child, name = self._place(event), str(len(place.children) + 1)
            if is_map:
                key, child = child, self._place(self._next())
                name, child.key = key.text.strip(), (key.start, key.end)
            place.children[name] = child
            place.end = child.end
        if place.in_brackets:
            place.end = self._index(event.end_mark)
        return place


def in_quotes(text: str) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNSEEN.sub(lambda match: f"\\u{ord(match[0]):04x}", quoted)


def as_key(text: str) -> str:
    return text if _PLAIN_KEY.fullmatch(text) else in_quotes(text)


def as_value(text: str, in_brackets: bool = False) -> str:
    is_plain = _PLAIN_TEXT.fullmatch(text) and text.isprintable()
    return (
        text if is_plain and not (in_brackets and re.search(r"[][{},?]", text)) else in_quotes(text)
    )

"""Reading a pattern's `for`: each name's list, map or range, and the id of each value."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from pnp.diagnostics import PnpError, error
from pnp.model.colors import parse_color
from pnp.model.ids import slug
from pnp.model.read.reader import Reader
from pnp.source.limits import MAX_COPIES
from pnp.source.nodes import Map, Node, Scalar, Seq

_TO = r" *(?:[-–—~～]|\.\.) *"
_RANGE = re.compile(f"(-?[0-9]+){_TO}(-?[0-9]+)|([A-Z]){_TO}([A-Z])|([a-z]){_TO}([a-z])")
_CHINESE_COLORS = {
    word: css
    for css, words in {
        "red": "红 紅", "orange": "橙 橘", "gold": "黄 黃 金", "green": "绿 綠", "teal": "青",
        "blue": "蓝 藍", "purple": "紫", "pink": "粉 粉红 粉紅", "brown": "棕 褐", "gray": "灰",
        "black": "黑", "white": "白",
    }.items()
    for word in words.split()
}  # fmt: skip


class Choice(NamedTuple):
    id: str
    # A Map is a value with parts, such as a suit's name and colour.
    node: Scalar | Map

    @property
    def text(self) -> str:
        node = self.node.entries.get("name") if isinstance(self.node, Map) else self.node
        return node.text.strip() if isinstance(node, Scalar) else self.id


class Run(NamedTuple):
    """A range that is not written out yet."""

    steps: range
    first: str
    typed: Scalar

    def choices(self) -> Iterator[Choice]:
        width = len(self.first) if self.first.startswith("0") else 0
        for step in self.steps:
            text = chr(step) if self.first.isalpha() else str(step).zfill(width)
            yield Choice(text.lower(), Scalar(text, self.typed.span))


def read_choices(reader: Reader, name: str, node: Node) -> list[Choice | Run]:
    """Empty after a mistake."""
    found: list[Choice | Run | None]
    if isinstance(node, Map):
        found = [
            _choice(reader, name, item, Scalar(key, node.key_spans[key]))
            for key, item in node.entries.items()
        ]
    elif isinstance(node, Seq):
        found = [
            _run(reader, item)
            if isinstance(item, Scalar) and not item.quoted and _RANGE.fullmatch(item.text)
            else _choice(reader, name, item)
            for item in node.items
        ]
    elif _RANGE.fullmatch(node.text.strip()):
        found = [_run(reader, node)]
    elif node.text:
        reader.error("bad-pattern_values", node.span, name=name, text=node.text[:40])
        return []
    else:
        found = []
    if not found:
        reader.error("bad-pattern_empty", node.span, name=name)
    return [] if None in found else [each for each in found if each]


def _colored(node: Scalar, key: Scalar | None) -> Map | None:
    """A word to print and a colour to paint, from `red: "#c33"` or from 红色."""
    text, word, color = node.text.strip(), node, node
    if key and parse_color(text) and text.lower() != key.text.lower():
        word = key
    elif css := _CHINESE_COLORS.get(text.removesuffix("色")):
        color = node._replace(text=css)
    else:
        return None
    return Map({"name": word, "color": color}, {"name": word.span, "color": node.span}, node.span)


def _choice(reader: Reader, name: str, node: Node, typed: Scalar | None = None) -> Choice | None:
    key = typed.text if typed else ""
    if isinstance(node, Scalar) and node.text.strip():
        if name == "color" and (parts := _colored(node, typed)):
            return Choice(id_of(key or node.text), parts)
        return Choice(id_of(key or node.text), node)
    if isinstance(node, Map) and key:
        return Choice(id_of(key), node)
    id = "bad-pattern_blank" if isinstance(node, Scalar) else "bad-pattern_nested"
    reader.error(id, node.span, name=name)
    return None


def _run(reader: Reader, node: Scalar) -> Run | None:
    match = _RANGE.fullmatch(node.text.strip())
    assert match
    first, last = filter(None, match.groups())
    if max(len(first), len(last)) <= 15:
        start, end = (ord(each) if each.isalpha() else int(each) for each in (first, last))
        if start > end:
            reader.error("bad-pattern_backward", node.span, text=node.text, like=f"{last}-{first}")
            return None
        if end - start < MAX_COPIES:
            return Run(range(start, end + 1), first, node)
    raise PnpError(error("too-many-copies_range", node.span, text=node.text[:40], most=MAX_COPIES))


def id_of(value: str) -> str:
    """It depends on no other value, so that adding one moves no id."""
    value = re.sub("[\ufe0e\ufe0f]", "", value.strip())
    if re.fullmatch("-[0-9]+", value):
        return value
    if any(map(str.isalpha, value)):
        return slug(value)
    # Signs tell +2 from 2; the point of 1.5 only parts its digits.
    has_digits = any(map(str.isalnum, value))
    signs = ("S", "Me") if has_digits else ("S", "P", "M", "C", "Z")
    spelt = (f"-{ord(c):x}-" if unicodedata.category(c).startswith(signs) else c for c in value)
    return slug("".join(spelt))

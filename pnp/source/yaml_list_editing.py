"""A YAML list of maps edited as a table. Each value keeps the way that it was written."""

import re
from collections.abc import Mapping
from typing import TypeAlias, cast

import yaml

from pnp.diagnostics import Diagnostic, PnpError
from pnp.source.nodes import Map, Node, Scalar, Seq
from pnp.source.text_editing import Order, placed
from pnp.source.yaml_editing import Extent, YamlFile, extent, in_quotes
from pnp.source.yaml_reader import read_yaml

Plain: TypeAlias = str | list["Plain"] | dict[str, "Plain"]

_ANCHOR = re.compile(r"&[^\s,\[\]{}]+\s*")
_FIGURE = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false")
# Text to pnp and to PyYAML, but not to every reader of YAML.
_DOUBTFUL = re.compile(r"[yn]|[-+]?(?:0[ox]\w+|[\d.]+(?:e[-+]?\d+)?)", re.IGNORECASE)
_PROSE_KEYS = ("name", "text")


def plain(node: Node) -> Plain:
    if isinstance(node, Map):
        return {key: plain(value) for key, value in node.entries.items()}
    return list(map(plain, node.items)) if isinstance(node, Seq) else node.text.rstrip("\n")


def written(value: Plain, key: str = "", in_brackets: bool = False, rest: str = "") -> str:
    """On one line, before `rest`. A text has quotes only if it needs them."""
    if isinstance(value, list):
        return f"[{', '.join(written(item, '', True) for item in value)}]"
    if isinstance(value, dict):
        return f"{{{', '.join(_pair(name, item, True) for name, item in value.items())}}}"
    if _FIGURE.fullmatch(value) and key not in _PROSE_KEYS:
        return value
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, value, (True, False))  # type: ignore[no-untyped-call]
    if not (value.isprintable() and tag.endswith(":str")) or _DOUBTFUL.fullmatch(value):
        return in_quotes(value)
    report: list[Diagnostic] = []
    trial = f"{{text: {value}}}" if in_brackets else f"text: {value}{rest}"
    try:
        is_plain = value[0] != "{" and plain(read_yaml(trial.encode(), "", report)) == {
            "text": value
        }
    except PnpError:
        is_plain = False
    is_cut = in_brackets and re.search(r"[][{},?]", value)
    return value if is_plain and not report and not is_cut else in_quotes(value)


def _pair(key: str, value: Plain, in_brackets: bool) -> str:
    name = key if re.fullmatch(r"\w[\w+-]*", key) else in_quotes(key)
    return f"{name}: {written(value, key, in_brackets)}"


class ListFile(YamlFile):
    """Make one change to an item, or one rearrangement, then read the text afresh."""

    def put(self, item: Map, key: str, value: Plain) -> None:
        """An empty text takes the key away."""
        place, old = extent(item), item.entries.get(key)
        if old is not None:
            name = cast(Extent, item.key_spans[key])
            self._drop(item, name, old) if value == "" else self._change(name, key, old, value)
        elif value != "" and place.style == "[":
            first, last = place.contents
            self._insert(last, ", " * (first < last) + _pair(key, value, True))
        elif value != "":
            first = next(
                (cast(Extent, span).start for span in item.key_spans.values()), place.start
            )
            line = f"{self._indent(first)}{_pair(key, value, False)}\n"
            self._insert(self._line_end(place.end), line)

    def start_list(self, parent: Map, key: str, items: list[Plain]) -> None:
        """For a key that is missing, or has no items yet."""
        place, old = extent(parent), parent.entries.get(key)
        if place.style == "[" or not parent.entries:
            return self.put(parent, key, items)
        indent = self._indent(cast(Extent, next(iter(parent.key_spans.values()))).start)
        lines = "".join(f"{indent}  - {written(item)}\n" for item in items)
        if old is None:
            return self._insert(self._line_end(place.end), f"{indent}{key}:\n{lines}")
        self._edits.append((cast(Extent, parent.key_spans[key]).end + 1, extent(old).end, ""))
        return self._insert(self._line_end(extent(old).end), lines)

    def rearrange(self, node: Seq, order: Order, new: Mapping[int, dict[str, Plain]]) -> None:
        """`new` has the contents of the new items, by index in `order`."""
        if extent(node).style == "[":
            return self._rearrange_in_brackets(node, order, new)
        # Each item's comment above, its own lines, and its end.
        bounds = []
        for item in node.items:
            start = lead = self._line_start(self._bare.rfind("-", 0, extent(item).start))
            while self._bare[(above := self._line_start(lead - 1)) : lead].lstrip()[:1] == "#":
                lead = above
            bounds.append((lead, start, self._line_end(extent(item).end)))
        dash = self._bare.index("-", bounds[0][1])
        indent, is_flow = self._indent(dash), extent(node.items[-1]).style == "["
        gap = "\n" * (len(bounds) > 1 and self._text[bounds[-2][2]] == "\n")
        firsts = {source: index for index, source in reversed(list(enumerate(order)))}

        def lines(index: int) -> str:
            if (source := order[index]) is None:
                pairs = f"\n{indent}  ".join(_pair(*pair, False) for pair in new[index].items())
                return f"{indent}- {written(new[index]) if is_flow or not pairs else pairs}\n"
            lead, start, end = bounds[source]
            return self._text[lead:end] if firsts[source] == index else self._copied(start, end)

        # A deleted item takes one blank line along, unless a comment that it had needs that.
        is_first = True
        for (lead, start, end), place in zip(bounds, placed(order, len(bounds)), strict=True):
            if place:
                is_kept = any(order[index] is not None for index in place)
                self._edits.append((lead if is_kept else start, end, gap.join(map(lines, place))))
            elif gap and lead == start and is_first and end < bounds[-1][1]:
                self._edits.append((start, end + (self._text[end] == "\n"), ""))
            else:
                is_spaced = lead == start and self._text[start - 2 : start] == "\n\n"
                self._edits.append((start - bool(gap and is_spaced), end, ""))
            is_first = is_first and not place and lead == start
        return None

    def _rearrange_in_brackets(
        self, node: Seq, order: Order, new: Mapping[int, dict[str, Plain]]
    ) -> None:
        places = [extent(item) for item in node.items]
        before = self._text[self._line_start(places[-1].start) : places[-1].start]
        joint = ", " if before.strip() else f",\n{before}"

        def item(index: int) -> str:
            if (source := order[index]) is None:
                return written(new[index])
            start, end = places[source].start, places[source].end
            return (
                self._text[start:end] if order.index(source) == index else self._copied(start, end)
            )

        for place, indexes in zip(places, placed(order, len(places)), strict=True):
            if indexes:
                self._edits.append((place.start, place.end, joint.join(map(item, indexes))))
            else:
                self._cut(place.start, place.end)

    def _change(self, name: Extent, key: str, old: Node, value: Plain) -> None:
        place = extent(old)
        if isinstance(old, Map) and isinstance(value, dict) and list(old.entries) == list(value):
            for inner, node in old.entries.items():
                if plain(node) != value[inner]:
                    self._change(cast(Extent, old.key_spans[inner]), inner, node, value[inner])
            return
        anchor = _ANCHOR.match(self._text, place.start, place.end)
        start = anchor.end() if anchor else place.start
        rest = self._text[place.end : self._line_end(place.end)].rstrip()
        new = written(value, key, place.in_brackets, rest)
        if not isinstance(old, Scalar) and not place.style:
            # Lines below the key become one beside it, with their comments after it.
            comments = self._comments(name.end, place.end)
            kept = "".join(f"\n{self._indent(name.start)}{each}" for each in comments)
            start, new = name.end, f": {anchor[0].strip() + ' ' if anchor else ''}{new}{kept}"
        elif not isinstance(value, str) or (key == "count" and _FIGURE.fullmatch(value)):
            pass
        elif place.style in ("|", ">"):
            new = self._as_block(start, place.end, value)
        elif place.style == "'" and value.isprintable():
            new = "'" + value.replace("'", "''") + "'"
        elif place.style in ("'", '"'):
            new = in_quotes(value)
        self._edits.append((start, place.end, " " * (start == place.end) + new))

    def _as_block(self, start: int, end: int, text: str) -> str:
        header, *old = self._text[start:end].split("\n")
        lines = text.split("\n")
        indents = [line[: len(line) - len(line.lstrip(" "))] for line in old if line.strip()]
        if not indents or text != text.strip() or not "".join(lines).isprintable():
            return in_quotes(text) + "".join(re.findall(r"\s+#.*", header))
        # Folding would join the lines.
        header = "|" + header[1:] if len(lines) > 1 else header
        return "\n".join([header, *(line and min(indents) + line for line in lines)])

    def _drop(self, item: Map, name: Extent, old: Node) -> None:
        end = max(extent(old).end, name.end + 1)
        if extent(item).style == "[":
            self._cut(name.start, end)
        elif self._line_end(end) > extent(item).end and name.start == extent(item).start:
            self._edits.append((name.start, end, "{}"))
        elif not self.remove(old):
            # It follows the dash, so the next key moves up.
            blank = re.compile(r"\s*").match(self._text, end)
            self._edits.append((name.start, blank.end() if blank else end, ""))

    def _cut(self, start: int, end: int) -> None:
        """Takes something from between brackets, and one comma with it."""
        if after := re.compile(r"\s*,\s*").match(self._text, end):
            end = after.end()
        elif (comma := self._text.rfind(",", 0, start)) >= 0:
            is_beside = self._bare[comma] == "," and not self._text[comma + 1 : start].strip()
            start = comma if is_beside else start
        self._edits.append((start, end, ""))

    def _copied(self, start: int, end: int) -> str:
        """Less the anchors of maps and lists, which must not be named twice."""
        text = self._text[start:end]
        for found in reversed(list(re.finditer(r" ?&[^\s,\[\]{}]+", self._bare[start:end]))):
            if (
                "#"
                not in self._bare[self._line_start(start + found.start()) : start + found.start()]
            ):
                text = text[: found.start()] + text[found.end() :]
        return text

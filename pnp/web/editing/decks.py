"""A deck's cards as they were typed, in YAML or in a sheet, and changes written back there.

Nothing here needs a sound game, so that a broken one can be mended.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import yaml

from pnp.diagnostics import Diagnostic, PnpError, Span, error, has_errors
from pnp.source.edited_folder import EditedFolder
from pnp.source.encoding import decode_text
from pnp.source.nodes import Map, Node, Scalar, Seq, below
from pnp.source.text_editing import Order, codec_of, rewritten
from pnp.source.yaml_editing import YamlFile
from pnp.source.yaml_list_editing import ListFile, Plain, plain, written
from pnp.source.yaml_reader import read_game_file, read_yaml

# By a row's index in the new order, then by field.
Texts = Mapping[int, Mapping[str, str]]

_TABLES = ("count", "extra")
_DASH = re.compile(" *- ")


class Cell(NamedTuple):
    text: str
    span: Span
    # For a value that is not the card's own: "formula", "shared" or "default".
    origin: str = ""
    formula: str = ""


class Typed(NamedTuple):
    cells: dict[str, Cell]
    span: Span
    last_line: int


class Source(Protocol):
    path: str
    # Each field, with its heading and the key of ours that the heading suggests.
    columns: dict[str, tuple[str, str]]

    def rows(self) -> list[Typed]: ...

    def write(self, folder: EditedFolder, order: Order, texts: Texts) -> None: ...


def parsed(data: bytes, file: str) -> Node:
    return read_game_file(data, file)[0]


def shown(value: Plain) -> str:
    return value if isinstance(value, str) else written(value)


def with_text(
    folder: EditedFolder, path: str, change: Callable[[str], str], **reading: Any
) -> bytes:
    """The file with its text changed, in its own encoding."""
    data, place = folder.read(path), Span(folder.display(path))
    text = decode_text(data, place.file, [], **reading)
    if not (codec := codec_of(data, text, reading.get("encoding"))):
        raise PnpError(error("cannot-edit_file", place, path=path))
    try:
        return rewritten(data, codec, change(text))
    except UnicodeEncodeError as problem:
        text = problem.object[problem.start : problem.end]
        facts = {"path": Path(path).name, "encoding": codec.upper(), "text": text[:20]}
        raise PnpError(error("cannot-edit_encoding", place, None, **facts)) from None


class YamlDeck:
    def __init__(self, path: str, root: Node, id: str) -> None:
        self.path, self._root, self._id = path, root, id
        cards = self._list = below(root, "decks", id, "cards")
        self._items = cards.items if isinstance(cards, Seq) else ()
        maps = (item for item in self._items if isinstance(item, Map))
        self.columns = {key: (key, key) for item in maps for key in item.entries}

    def rows(self) -> list[Typed]:
        return [Typed(_cells(item), item.span, _last_line(item)) for item in self._items]

    def write(self, folder: EditedFolder, order: Order, texts: Texts) -> None:
        """Raises unless the file then reads as before, but for these cards."""
        cards = [{} if source is None else plain(self._items[source]) for source in order]
        values: dict[int, dict[str, Plain]] = {}
        for index, fields in texts.items():
            # A bare name in the list becomes a card.
            if not isinstance(old := cards[index], dict):
                order, old = [None if at == index else s for at, s in enumerate(order)], {}
            new = {key: _value(key, text, old.get(key)) for key, text in fields.items()}
            values[index] = {key: value for key, value in new.items() if value != old.get(key, "")}
            cards[index] = old | values[index]
        data = with_text(folder, self.path, lambda text: self._edited(text, order, values))
        after = None
        with suppress(PnpError):
            after = parsed(data, folder.display(self.path))
        if after is None or not self._reads_as(after, cards, values):
            place = Span(folder.display(self.path))
            raise PnpError(error("cannot-edit_yaml", place, path=self.path))
        folder.write(self.path, data)

    def _edited(self, text: str, order: Order, values: dict[int, dict[str, Plain]]) -> str:
        ended = text if text.endswith("\n") else text + "\n"
        new = {
            index: {key: value for key, value in values.get(index, {}).items() if value != ""}
            for index, source in enumerate(order)
            if source is None
        }
        try:
            if is_rearranged := list(order) != list(range(len(self._items))):
                file = ListFile(ended)
                deck = below(file.root, "decks", self._id)
                if isinstance(cards := below(deck, "cards"), Seq) and cards.items:
                    file.rearrange(cards, order, new)
                elif isinstance(deck, Map):
                    file.start_list(deck, "cards", list(new.values()))
                ended = file.edited()
            # One change to each card at a time. Keys go last, so that no card is left empty.
            due = {
                index: sorted(fields.items(), key=lambda pair: pair[1] == "")
                for index, fields in values.items()
                if index not in new
            }
            # Only the cards from the first to the last that change are parsed again.
            first, last = min(due, default=0), max(due, default=0)
            starts = None if is_rearranged else self._starts(ended, first, last + 1)
            top, start, end = starts or (0, 0, len(ended))
            part, skipped = ended[:top] + ended[start:end], first if starts else 0
            while due := {index: pairs for index, pairs in due.items() if pairs}:
                file = ListFile(part)
                items = dict(enumerate(self._cards(file), skipped))
                for index, pairs in due.items():
                    key, value = pairs.pop(0)
                    if isinstance(item := items.get(index), Map):
                        file.put(item, key, value)
                part = file.edited()
            ended = ended[:start] + part.split("\n", ended.count("\n", 0, top))[-1] + ended[end:]
        except (PnpError, yaml.YAMLError):
            return text
        return ended if text.endswith("\n") else ended.removesuffix("\n")

    def _starts(self, text: str, *indexes: int) -> list[int] | None:
        """Where the first card's line starts, then those of these, if each begins with a dash."""
        lines = [0, *(found.end() for found in re.finditer("\n", text))]
        spans = [self._items[at].span for at in (0, *indexes) if at < len(self._items)]
        starts = [lines[(span.line or 1) - 1] for span in spans]
        is_plain = len(starts) > 1 and all(_DASH.match(text, start) for start in starts)
        # A card that is an alias has the place of its anchor.
        places = [self._list.span, *(item.span for item in self._items)] if self._list else []
        is_in_order = all(one[1:3] < other[1:3] for one, other in pairwise(places))
        return [*starts, len(text)][:3] if is_plain and is_in_order else None

    def _cards(self, file: YamlFile) -> tuple[Node, ...]:
        cards = below(file.root, "decks", self._id, "cards")
        return cards.items if isinstance(cards, Seq) else ()

    def _reads_as(
        self, after: Node, cards: list[Plain], values: dict[int, dict[str, Plain]]
    ) -> bool:
        old, new = (_without(root, "decks", self._id, "cards") for root in (self._root, after))
        items = YamlDeck(self.path, after, self._id)._items
        if old != new or len(items) != len(cards):
            return False
        for index, (item, card) in enumerate(zip(items, cards, strict=True)):
            found = plain(item)
            for key in [key for key, value in values.get(index, {}).items() if value == ""]:
                # Without the card's own, one that `<<` brings may show.
                cell = _cells(item).get(key)
                if isinstance(found, dict) and (not cell or cell.origin == "default"):
                    found[key] = ""
            if found != card:
                return False
        return True


def _without(node: Node, key: str, *deeper: str) -> Plain:
    if not isinstance(node, Map):
        return plain(node)
    rest = {name: plain(value) for name, value in node.entries.items() if name != key}
    inner = node.entries.get(key) if deeper else None
    return rest if inner is None else rest | {key: _without(inner, *deeper)}


def _cells(item: Node) -> dict[str, Cell]:
    if not isinstance(item, Map):
        return {"name": Cell(shown(plain(item)), item.span)}
    cells = {}
    for key, node in item.entries.items():
        # What an anchor names stands earlier in the file.
        span = item.key_spans[key]
        origin = (
            "default" if span[1:3] < item.span[1:3] else "shared" * (node.span[1:3] < span[1:3])
        )
        cells[key] = Cell(shown(plain(node)), span, origin)
    return cells


def _last_line(node: Node) -> int:
    if isinstance(node, Scalar):
        return (node.span.line or 0) + node.text.count("\n")
    spans = node.key_spans.values() if isinstance(node, Map) else ()
    inner = node.entries.values() if isinstance(node, Map) else node.items
    return max([*(span.line or 0 for span in (node.span, *spans)), *map(_last_line, inner)])


def _value(key: str, text: str, old: Plain | None) -> Plain:
    """Text stays text, but for a print table, a back, and what was a list or a map before."""
    text = text.rstrip("\n") if text.strip() else ""
    if key in _TABLES and re.search("[:：]", text):
        pairs = re.split("[,，、;；\n]", text.strip(" {}｛｝") if text[0] in "{｛" else text)
        found = [re.split("[:：]", pair, maxsplit=1) for pair in pairs if pair.strip()]
        if all(len(pair) == 2 for pair in found):
            table = {name.strip(): figure.strip(" \"'") for name, figure in found}
            # The last figure may have lost its brace with the table's.
            table = {n: f + "}" * (f.count("{") > f.count("}")) for n, f in table.items()}
            return dict(table) if len(table) == len(found) else text
    elif text[:1] in ("{", "[") and (key == "back" or isinstance(old, dict | list)):
        report: list[Diagnostic] = []
        with suppress(PnpError):
            value = plain(read_yaml(text.encode(), "", report))
            return text if has_errors(report) or not value else value
    return text.strip() if key in _TABLES else text

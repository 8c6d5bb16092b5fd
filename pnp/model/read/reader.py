"""Typed values from nodes. A mistake is reported and stood in for, so that one run finds all."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError, Span, closest, error, suggest, warning
from pnp.messages import Message, message
from pnp.model.colors import parse_color
from pnp.model.game import Key, Reference, Size, Text, Value, Word
from pnp.model.ids import MAX_ID_LENGTH, is_id, slug
from pnp.model.keys import FORMAT, NOT_DATA
from pnp.model.read.advice import key_hint, other_word
from pnp.model.sizes import LARGEST_MM, PRESETS, SMALLEST_MM, parse_size
from pnp.model.tables import parse_number, parse_range
from pnp.source.nodes import Map, Node, Scalar, Seq

_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


def _figures(text: str) -> list[int]:
    return [int(digits) for digits in re.findall("[0-9]{1,6}", text)]


def typed(node: Scalar) -> int | float | bool | None:
    """The number or truth value of a scalar, but only if it would print just as it was typed."""
    if node.text in ("true", "false"):
        return node.text == "true"
    number = parse_number(node.text) if len(node.text) < 32 else None
    return number if number is not None and str(number) == node.text else None


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and not node.text)


def converted(node: Node, convert: Callable[[Scalar, Key], Value], path: Key = ()) -> Value:
    """Dicts and lists of what `convert` makes of each scalar, given its path."""
    if isinstance(node, Map):
        return {key: converted(item, convert, (*path, key)) for key, item in node.entries.items()}
    if isinstance(node, Seq):
        return [converted(item, convert, (*path, str(n))) for n, item in enumerate(node.items, 1)]
    return convert(node, path)


def plain_data(node: Node) -> Value:
    return converted(node, lambda leaf, _: leaf.text if (value := typed(leaf)) is None else value)


def untranslated(node: Scalar, _path: Key) -> Value:
    return Word(node.text, node.span) if (value := typed(node)) is None else value


class Reader:
    def __init__(self, report: list[Diagnostic]) -> None:
        self.report = report
        self.texts: dict[Key, Text] = {}
        # Checked once all decks are read.
        self.references: list[Reference] = []

    def error(self, id: str, /, span: Span, hint: Message | None = None, **arguments: Any) -> None:
        self.report.append(error(id, span, hint, **arguments))

    def warning(self, id: str, /, span: Span, **arguments: Any) -> None:
        self.report.append(warning(id, span, **arguments))

    def check_format(self, root: Map) -> None:
        word = self.word(root, "format")
        number = word and parse_number(word.text)
        if word and isinstance(number, int | float) and number > FORMAT:
            raise PnpError(error("newer-format_game", word.span, text=word.text, format=FORMAT))
        if word and number != FORMAT:
            self.error("bad-format_game", word.span, text=word.text, format=FORMAT)

    def wrong_kind(self, node: Node, what: Message, expected: Message, hint: Message) -> None:
        text = node.text[:40] if isinstance(node, Scalar) else ""
        found = "text" if text else type(node).__name__
        facts = {"what": what, "expected": expected, "found": found, "text": text}
        self.error("wrong-type_value", node.span, hint, **facts)

    def wrong_value(self, parent: Map, key: str, expected: Message, hint: Message) -> None:
        self.wrong_kind(parent.entries[key], message("list_quoted", text=key), expected, hint)

    def map(self, node: Node | None, what: Message, span: Span, keys: Collection[str] = ()) -> Map:
        """A map with none but `keys` (any, if there are none); empty if it is missing."""
        if not isinstance(node, Map):
            if node is not None and not is_blank(node):
                hint = message("hint_indent-keys", key=next(iter(keys), "name"))
                self.wrong_kind(node, what, message("kind_keys"), hint)
            return Map({}, {}, span)
        for key in node.entries if keys else ():
            if key not in keys:
                place, hint = node.key_spans[key], key_hint(key, keys)
                self.error("unknown-key_of", place, hint, what=what, key=key)
        return node

    def refuse(self, node: Map, keys: Collection[str], id: str) -> None:
        """Reports the message `id` at each of these keys that the map has."""
        for key in filter(node.entries.__contains__, keys):
            self.error(id, node.key_spans[key], key=key)

    def section(self, parent: Map, key: str, keys: Collection[str] = ()) -> Map:
        span = parent.key_spans.get(key, parent.span)
        return self.map(parent.entries.get(key), message("list_quoted", text=key), span, keys)

    def by_id(self, parent: Map, key: str) -> Iterator[tuple[str, Node, Span]]:
        if isinstance(parent.entries.get(key), Seq):
            self.wrong_value(parent, key, message("kind_ids"), message("hint_give-ids"))
            return
        section = self.section(parent, key)
        for id, node in section.entries.items():
            if self.valid_id(id, section.key_spans[id]):
                yield id, node, section.key_spans[id]

    def maps_by_id(
        self, parent: Map, key: str, keys: Collection[str] = ()
    ) -> Iterator[tuple[str, Map, Span]]:
        for id, node, span in self.by_id(parent, key):
            yield id, self.map(node, message("noun_entry-of", section=key, id=id), span, keys), span

    def items(self, parent: Map, key: str) -> tuple[Node, ...]:
        """A list; a lone value counts as a list of one."""
        node = parent.entries.get(key)
        if isinstance(node, Map):
            self.wrong_value(parent, key, message("kind_list"), message("hint_dash-items"))
        elif node is not None and not is_blank(node):
            return node.items if isinstance(node, Seq) else (node,)
        return ()

    def valid_id(self, text: str, span: Span) -> bool:
        if not (valid := is_id(text)):
            like = slug(text) or "my-id"
            self.error("bad-id_signs", span, text=text[:100], most=MAX_ID_LENGTH, like=like)
        return valid

    def scalar(self, node: Node | None, key: str) -> Scalar | None:
        if isinstance(node, Map | Seq):
            what = message("list_quoted", text=key)
            self.wrong_kind(node, what, message("kind_single"), message("hint_quote-brackets"))
            return None
        return node if node is not None and node.text else None

    def word(self, parent: Map, key: str) -> Word | None:
        node = self.scalar(parent.entries.get(key), key)
        return Word(node.text.strip(), node.span) if node else None

    def known(self, word: Word, id: str, choices: Collection[str], **arguments: Any) -> bool:
        """Whether the word is a choice. If not, reports the message `id`, with it as `name`."""
        if word.text not in choices:
            meant = other_word(word.text) or ""
            hint = suggest(meant if meant in choices else word.text, choices)
            self.error(id, word.span, hint, name=word.text, **arguments)
        return word.text in choices

    def choice(self, parent: Map, key: str, id: str, choices: Collection[str]) -> str | None:
        word = self.word(parent, key)
        return word.text if word and self.known(word, id, choices) else None

    def register(self, key: Key, source: str, span: Span) -> Text:
        text = self.texts[key] = Text(key, source.rstrip("\n"), span)
        return text

    def text(self, parent: Map, key: str, path: Key) -> Text | None:
        node = self.scalar(parent.entries.get(key), key)
        return self.register((*path, key), node.text, node.span) if node else None

    def name(self, parent: Map, path: Key, default: str, span: Span) -> Text:
        return self.text(parent, "name", path) or self.register((*path, "name"), default, span)

    def flag(self, parent: Map, key: str) -> bool:
        word = self.word(parent, key)
        if word and word.text.lower() not in _TRUTH:
            self.wrong_value(
                parent, key, message("kind_truth"), message("hint_write-true", key=key)
            )
        return bool(word and _TRUTH.get(word.text.lower()))

    def whole(self, parent: Map, key: str, allowed: range, suffix: str = "") -> int | None:
        if not (word := self.word(parent, key)):
            return None
        number = parse_number(word.text.removesuffix(suffix))
        if isinstance(number, int) and number in allowed:
            return number
        expected = message("kind_whole", least=allowed.start, most=allowed[-1])
        nearest = min(max(next(iter(_figures(word.text)), 0), allowed.start), allowed[-1])
        self.wrong_value(parent, key, expected, message("hint_try-value", key=key, like=nearest))
        return None

    def span_of_numbers(self, parent: Map, key: str, allowed: range) -> range | None:
        if not (word := self.word(parent, key)):
            return None
        numbers = parse_range(word.text)
        if numbers and numbers.start in allowed and numbers[-1] in allowed:
            return numbers
        expected = message("kind_range", least=allowed.start, most=allowed[-1])
        ends = sorted({number for number in _figures(word.text) if number in allowed})
        like = "-".join(map(str, ends)) if len(ends) == 2 else "2-5"
        like = str(ends[0]) if key == "minutes" and len(ends) == 1 else like
        self.wrong_value(parent, key, expected, message("hint_write-like", key=key, like=like))
        return None

    def color(self, parent: Map) -> Word | None:
        word = self.word(parent, "color")
        if word and parse_color(word.text) is None:
            self.error("bad-color_game", word.span, text=word.text)
            return None
        return word

    def size(self, parent: Map, key: str, default: Size) -> Size:
        if not (word := self.word(parent, key)):
            return default
        if (size := parse_size(word.text)) is None:
            preset = closest(word.text, PRESETS)
            hint = message("suggest_closest", name=preset) if preset else None
            self.error("bad-size_unread", word.span, hint, text=word.text, presets=PRESETS)
        elif min(size) < SMALLEST_MM or max(size) > LARGEST_MM:
            self.error(
                "bad-size_extreme", word.span, text=word.text, least=SMALLEST_MM, most=LARGEST_MM
            )
            return default
        return size or default

    def look(self, parent: Map, path: Key) -> dict[str, Value]:
        """The keys that most printed things share. A key left empty is left out."""
        found = {
            "name": self.text(parent, "name", path),
            "text": self.text(parent, "text", path),
            "art": self.word(parent, "art"),
            "color": self.color(parent),
            "template": self.word(parent, "template"),
        }
        return {key: value for key, value in found.items() if value is not None}

    def look_and_data(self, parent: Map, path: Key) -> dict[str, Value]:
        data, own = self.section(parent, "data"), {}
        for key, node in data.entries.items():
            if key in NOT_DATA:
                self.error("reserved-key_data", data.key_spans[key], key=key)
            elif not is_blank(node):
                own[key] = converted(node, untranslated)
        return own | self.look(parent, path)

    def named(self, parent: Map, path: Key, span: Span) -> dict[str, Value]:
        """A thing's fields; its id stands in for a missing name."""
        return {"name": self.name(parent, path, path[-1], span)} | self.look_and_data(parent, path)

"""What pnp says, as an id with arguments. The words are in a Fluent catalogue beside this file."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from pnp.languages import plural_category

FOLDER = Path(__file__).parent
_ENTRY = re.compile(r"\n.*(?:\n(?:[ }].*)?$)*", re.MULTILINE)


class Message(NamedTuple):
    """An argument is a text, a number, another message, or a tuple of those."""

    # `ID`, or `ID.ATTRIBUTE`.
    id: str
    arguments: tuple[tuple[str, Any], ...] = ()

    def __str__(self) -> str:
        return self.words("en")

    def words(self, language: str) -> str:
        """In English, if that language has no such entry."""
        if language != "en":
            with suppress(KeyError):
                return self._in(language)
        return self._in("en")

    def _in(self, language: str) -> str:
        return _Wording(language, dict(self.arguments)).of(_pattern(language, self.id))

    @property
    def hint(self) -> "Message | None":
        """The advice that the catalogue gives with it."""
        hint = self._replace(id=f"{self.id}.hint")
        return hint if _pattern("en", hint.id) else None


def message(id: str, /, **arguments: Any) -> Message:
    return Message(id, tuple((name, _plain(value)) for name, value in arguments.items()))


def _plain(value: Any) -> Any:
    """So that a message can be compared, stored and sent to another process."""
    if value is None or isinstance(value, Message | int | float):
        return value
    if isinstance(value, str):
        return str.__str__(value)
    is_list = isinstance(value, Iterable) and type(value).__str__ is object.__str__
    return tuple(map(_plain, value)) if is_list else str(value)


@cache
def languages() -> tuple[str, ...]:
    """A language is spoken if it has a file."""
    return tuple(sorted(file.stem for file in FOLDER.glob("*.ftl")))


@cache
def catalogue(language: str) -> str:
    return "\n" + (FOLDER / f"{language}.ftl").read_text("utf-8-sig")


@cache
def _pattern(language: str, path: str) -> Any:
    """Only this entry is parsed: a whole catalogue would take longer than a small build."""
    from pnp.cache import cached, key

    id, _, attribute = path.partition(".")
    start = catalogue(language).find(f"\n{id} =")
    if start < 0 or not (text := _ENTRY.match(catalogue(language), start)):
        raise KeyError(f"no message '{id}' in {language}")
    tree = cached(key("message", text[0]), lambda: _parsed(text[0]))
    entry = json.loads(tree, object_hook=lambda node: SimpleNamespace(**node))
    if entry.type == "Junk":
        raise KeyError(f"'{id}' in {language} is not Fluent")
    values = {"": entry.value} | {each.id.name: each.value for each in entry.attributes}
    return values.get(attribute)


def _parsed(entry: str) -> bytes:
    """As JSON, to be kept: importing the parser takes a twentieth of a small build."""
    from fluent.syntax import FluentParser, ast

    def unescaped(node: Any) -> Any:
        is_text = node["type"] == "StringLiteral"
        return node | ast.StringLiteral(node["value"]).parse() if is_text else node

    return json.dumps(FluentParser(with_spans=False).parse_entry(entry).to_json(unescaped)).encode()


class _Wording(NamedTuple):
    """Fluent's own runtime would bring a second set of plural rules, and a slow start."""

    language: str
    arguments: Mapping[str, Any]

    def of(self, pattern: Any) -> str:
        if pattern is None:
            raise KeyError(f"an entry of {self.language} lacks a part")
        return "".join(self._text(self._value(element)) for element in pattern.elements)

    def _value(self, node: Any) -> Any:
        match node.type:
            case "Placeable":
                return self._value(node.expression)
            case "VariableReference":
                return self.arguments[node.id.name]
            case "MessageReference":
                path = node.id.name + (f".{node.attribute.name}" if node.attribute else "")
                return self.of(_pattern(self.language, path))
            case "SelectExpression":
                return self.of(self._variant(self._value(node.selector), node.variants).value)
            case "FunctionReference":
                return self._call(node.id.name, self._value(node.arguments.positional[0]))
        return node.value

    def _variant(self, value: Any, variants: list[Any]) -> Any:
        keys = [self._text(value)]
        # `none` stands for nothing given, never for a user's word.
        if keys[0] in ("", "none"):
            keys = [] if keys[0] else ["none"]
        elif isinstance(value, bool):
            keys = [keys[0].lower()]
        elif isinstance(value, int | float):
            keys.append(plural_category(abs(value), self.language))
        named = {getattr(each.key, "name", None) or each.key.value: each for each in variants}
        default = next(each for each in variants if each.default)
        return next((named[key] for key in keys if key in named), default)

    def _call(self, function: str, value: Any) -> Any:
        match function:
            case "NUMBER":
                return f"{value:,}"
            case "CAPITAL":
                text = self._text(value)
                return text[:1].upper() + text[1:]
            case "QUOTED":
                return tuple(message("list_quoted", text=item) for item in value)
            case "AND" if len(value) > 1:
                return message("list_and", others=value[:-1], last=value[-1])
            case "OR" if len(value) > 1:
                return message("list_or", others=value[:-1], last=value[-1])
        return value

    def _text(self, value: Any) -> str:
        if isinstance(value, Message):
            return value.words(self.language)
        if isinstance(value, tuple):
            return self._text(message("list_separator")).join(map(self._text, value))
        return f"{value:g}" if isinstance(value, float) else "" if value is None else str(value)

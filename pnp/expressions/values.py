"""What a template's values mean. Only maps and lists are ever looked into, never Python objects."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, Self

from pnp.diagnostics import Span
from pnp.expressions.names import derived, named
from pnp.faces import Color
from pnp.messages import Message, message
from pnp.text.markup import escape

MAX_LIST = 50_000
MAX_TEXT = 50_000
MAX_NUMBER = 1e12
_MAX_NESTING = 4
_LISTS = frozenset({list, tuple, range})


class Phrase(str):
    """A string that remembers where it was typed and its language.

    As text it is finished markup: placeholders are filled, and only `**`, `*`, emoji,
    `{icon:PATH}` and backslash escapes remain. Paths and colours are phrases too, as typed.
    """

    span: Span | None
    language: str | None

    def __new__(cls, text: str, span: Span | None = None, language: str | None = None) -> Self:
        phrase = super().__new__(cls, text)
        phrase.span = span
        phrase.language = language
        return phrase


class Drawing:
    """A face that a template can place. A dot reaches the names that it is drawn from."""

    data: Mapping[str, Any]


class Fault(Exception):
    """A template cannot be drawn. Whoever knows the place or the piece adds it on the way up."""

    def __init__(
        self, id: str, /, span: Span | None = None, hint: Message | None = None, **arguments: Any
    ) -> None:
        self.said, self.span = message(id, **arguments), span
        self.code, self.hint = id.partition("_")[0], hint or self.said.hint
        self.language: str | None = None
        # The innermost element that was being drawn.
        self.element: Span | None = None


def wrong_value(value: Any, wanted: Message, hint: Message | None = None) -> Fault:
    text = ""
    if isinstance(value, str | int | float):
        kind, text = "text", str(value)[:40]
    elif isinstance(value, tuple) and not is_list(value):
        kind = "color" if isinstance(value, Color) else "gradient"
    else:
        kind = "empty" if value is None else "list" if is_list(value) else "map"
    return Fault("template-value_wrong", span_of(value), hint, kind=kind, text=text, wanted=wanted)


def span_of(value: Any) -> Span | None:
    return value.span if isinstance(value, Phrase) else None


def is_list(value: Any) -> bool:
    """A colour is a tuple of another type."""
    return type(value) in _LISTS


def has(value: Any) -> bool:
    return value is not None and value != "" and not (type(value) in _LISTS and not value)


def read_number(value: Any) -> float | None:
    if isinstance(value, str):
        try:
            value = float(unicodedata.normalize("NFKC", value).replace("−", "-").rstrip("%"))
        except ValueError:
            return None
    if isinstance(value, int | float) and -MAX_NUMBER < value < MAX_NUMBER:
        return float(value)
    return None


def to_number(value: Any) -> float:
    if type(value) is float and -MAX_NUMBER < value < MAX_NUMBER:
        return value
    if type(value) is int and -MAX_NUMBER < value < MAX_NUMBER:
        return float(value)
    if value is None or value == "":
        return 0.0
    number = read_number(value)
    if number is None:
        raise wrong_value(value, message("wanted_number"), message("hint_test-number"))
    return number


def to_list(value: Any) -> Sequence[Any]:
    if type(value) in _LISTS:
        return value  # type: ignore[no-any-return]
    if isinstance(value, Mapping):
        return list(value.values())
    return [value] if has(value) else []


def to_text(value: Any, depth: int = 0) -> str:
    """Markup for any value."""
    if isinstance(value, str):
        return value if isinstance(value, Phrase) else escape(value)
    if value is None or value is False:
        return ""
    if value is True:
        return "✔️"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return f"{round(value, 6) + 0:.12g}"
    if isinstance(value, Color):
        parts = value if value.alpha < 1 else value[:3]
        return "#" + "".join(f"{round(part * 255):02x}" for part in parts)
    if depth < _MAX_NESTING:
        if isinstance(value, Mapping):
            if "name" in value or "id" in value:
                return to_text(value.get("name") or value.get("id"), depth + 1)
            pairs = (joined([key, entry], " ", depth + 1) for key, entry in value.items())
            return joined(list(pairs), None, depth + 1)
        if is_list(value):
            return joined(value, None, depth + 1)
    raise wrong_value(value, message("wanted_printable"))


def joined(values: Sequence[Any], between: str | None = "", depth: int = 0) -> Phrase:
    """One phrase, with the place and language of its longest part. None: the language's comma."""
    texts = []
    length = 0
    main: Phrase | None = None
    for value in values:
        text = to_text(value, depth)
        length += len(text) + len(between or " ")
        if length > MAX_TEXT:
            raise Fault("template-limit_text", most=MAX_TEXT)
        if isinstance(text, Phrase) and text.span and len(text) > len(main or ""):
            main = text
        if text:
            texts.append(text)
    span, language = (main.span, main.language) if main else (None, None)
    if between is None:
        between = "、" if language and language.startswith(("zh", "ja")) else ", "
    return Phrase(between.join(texts), span, language)


def member(owner: Any, key: Any) -> Any:
    if type(owner) in _LISTS and isinstance(key, int | float):
        index = int(to_number(key))
        return owner[index] if -len(owner) <= index < len(owner) else None
    owner = owner.data if isinstance(owner, Drawing) else owner
    if isinstance(owner, Mapping):
        return owner.get(key if isinstance(key, str) else to_text(_comparable(key)))
    return None


def member_named(owner: Any, name: str) -> Any:
    """`owner.name`. Unlike a computed key, a name that is written out may differ in case."""
    owner = owner.data if isinstance(owner, Drawing) else owner
    return named(owner, name) if owner and isinstance(owner, Mapping) else None


def member_derived(owner: Any, name: str) -> Any:
    """`owner.$name`."""
    owner = owner.data if isinstance(owner, Drawing) else owner
    return derived(owner, name) if owner and isinstance(owner, Mapping) else None


def _comparable(value: Any) -> Any:
    return value.get("id") if isinstance(value, Mapping) else value


def equal(left: Any, right: Any) -> bool:
    """A card or group equals its id. Lists compare by identity, which bounds the work."""
    if left is right:
        return True
    left, right = _comparable(left), _comparable(right)
    if is_list(left) or is_list(right):
        return False
    if isinstance(left, str) != isinstance(right, str) and has(left) and has(right):
        number = read_number(left)
        return number is not None and number == read_number(right)
    return bool(left == right)


def contains(needle: Any, haystack: Any) -> bool:
    if isinstance(haystack, str):
        return has(needle) and to_text(needle) in haystack
    if isinstance(haystack, Mapping):
        return member(haystack, needle) is not None
    return any(equal(needle, entry) for entry in to_list(haystack))


def add(left: Any, right: Any) -> Any:
    if type(left) is float and type(right) is float:
        return left + right
    if type(left) in _LISTS or type(right) in _LISTS:
        both = [*to_list(left), *to_list(right)]
        if len(both) > MAX_LIST:
            raise Fault("template-limit_list", most=MAX_LIST)
        return both
    for side in (left, right):
        if isinstance(side, str) and read_number(side) is None:
            return joined([left, right])
    return to_number(left) + to_number(right)


def divide(dividend: float, divisor: float) -> float:
    if not divisor:
        raise Fault("template-value_zero")
    return dividend / divisor

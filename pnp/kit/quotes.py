"""The words that one placeholder prints."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pnp.diagnostics import Diagnostic, Severity, Span, diagnostic
from pnp.expressions.names import PNP
from pnp.expressions.paths import Reading, dead_end, readings
from pnp.kit.pieces import Phrase
from pnp.kit.views import View
from pnp.languages import plural_index
from pnp.messages import Message, message
from pnp.model.placeholders import Placeholder
from pnp.model.tables import parse_number
from pnp.text.markup import escape


class QuoteError(Exception):
    """A placeholder cannot be filled. Its message also gets `typed`, from the text that has it."""

    def __init__(self, id: str, hint: Message | None = None, **arguments: Any) -> None:
        self.id, self.hint, self.arguments = id, hint, arguments

    def about(self, typed: str, span: Span) -> Diagnostic:
        said = message(self.id, typed=typed, **self.arguments)
        return diagnostic("error", said, narrowed(span, typed), self.hint)


class Filled(Phrase):
    # How many levels of placeholders went into it. A text is filled once and then reused, so
    # counting only the texts still being filled would make the limit depend on their order.
    depth = 0


def depth_of(text: str) -> int:
    return text.depth if isinstance(text, Filled) else 0


def locate(path: str, owner: View, names: View, span: Span, report: list[Diagnostic]) -> Reading:
    """What a path means. If that is between a name of the designer's and one of pnp's, says so."""
    if not (found := readings(path, owner, names)):
        step, hint = dead_end(path, owner, names)
        id = "unknown-name_first" if step is None else "unknown-name_step"
        raise QuoteError(id, hint, step=step)
    first, *others = found
    # A text is surely about its own piece's field, and every `players` is pnp's.
    if others and path.partition(".")[0] not in owner.written and path != "players":
        rivals = (other for other in others if PNP in first.spelled + other.spelled)
        if other := next(filter(_is_quotable, rivals), None):
            severity: Severity = "warning" if "." in path else "note"
            said = message("ambiguous-name", path=path, taken=first.spelled, other=other.spelled)
            report.append(diagnostic(severity, said, span))
    return first


def _is_quotable(reading: Reading) -> bool:
    if reading.key in getattr(reading.holder, "written", ()):
        return True
    with suppress(QuoteError):
        return not isinstance(reading.value, list) and bool(printed(reading.value, "en"))
    return False


def worded(found: Placeholder, value: Any, language: str) -> str:
    if not found.forms:
        return printed(value, language)
    number = parse_number(str(value)) if isinstance(value, str | int | float) else None
    if number is None:
        raise QuoteError("unknown-name_plural")
    form = found.forms[plural_index(number, language, len(found.forms))]
    return f"{printed(value, language)} {form}" if found.insert else form


def printed(value: Any, language: str) -> str:
    if isinstance(value, Phrase) and value.language:
        return value
    if isinstance(value, str | int | float):
        return str(value).lower() if isinstance(value, bool) else escape(str(value))
    if isinstance(value, list):
        items = [printed(item, language) for item in value]
        listed = Filled(comma(language).join(items))
        listed.depth = max(map(depth_of, items), default=0)
        return listed
    parts = value if isinstance(value, Mapping) else {}
    if "name" in parts or "id" in parts:
        return printed(parts["name" if "name" in parts else "id"], language)
    first = next(iter(parts), None)
    raise QuoteError("unknown-name_unprintable", part=first, has_parts=bool(parts))


def comma(language: str) -> str:
    return "、" if language.split("-")[0] in ("zh", "ja") else ", "


def narrowed(span: Span, typed: str) -> Span:
    column = span.excerpt.find(typed) + 1
    return span._replace(column=column) if column and span.sheet is None else span

"""One slip that many pieces share is said once, not once for each of them."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace

from pnp.diagnostics import Diagnostic, Span, diagnostic
from pnp.layout.template import Template
from pnp.messages import Message, message

# Fewer pieces than this may well each have a mistake of their own.
_MANY = 5


def at_the_template(
    found: Sequence[Diagnostic], elements: Mapping[Diagnostic, Span], template: Template, users: int
) -> list[Diagnostic]:
    """What most of its `users` fail at is the slip of a game's own template, not of each piece.

    `elements` has the element that was being drawn.
    """
    alike: dict[Hashable, list[Diagnostic]] = {}
    for each in found:
        alike.setdefault((each.severity, each.code, elements.get(each)), []).append(each)
    kept = []
    for group in alike.values():
        first, places = group[0], {each.span for each in group}
        is_shared = len(places) >= _MANY and len(group) > users / 2
        if not (template.is_own and is_shared and first.said):
            kept += group
            continue
        element = elements.get(first)
        span = element if element and element.file == template.span.file else template.span
        said = message("fault_of-many", first=first.said, others=len(group) - 1)
        one = diagnostic(first.severity, said, span)
        kept.append(replace(one, code=first.code, language=first.language, subject=str(span)))
    return kept


def once_each(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Of those that say the same of one place, the first stands for all, in every kit."""
    distinct: dict[tuple[Span | None, str, object], Diagnostic] = {}
    for each in found:
        gist = None if each.code.startswith("template-") else _gist(each.said) or each.message
        key = (each.span, each.code, gist)
        if (first := distinct.setdefault(key, each)) != each:
            distinct[key] = replace(first, subject=first.subject or repr(key))
    return list(distinct.values())


def _gist(said: object) -> object:
    """A message, less the piece that it is about."""
    if not isinstance(said, Message):
        return said
    return said.id, *(_gist(value) for name, value in said.arguments if name != "design")

"""What a rule yields."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, Span

_MOST_LISTED = 24


class Finding(NamedTuple):
    """A diagnostic. One about a stated figure says which, so that an erratum can name it."""

    diagnostic: Diagnostic
    subject: str | None = None
    stated: str = ""
    found: str = ""


def place(span: Span, beside: Span) -> str:
    """Where another figure stands, as briefly as is clear next to `beside`."""
    if span.file == beside.file and span.sheet is None:
        return f"line {span.line}"
    return str(span._replace(column=None) if span.sheet is None else span)


def listed(parts: Iterable[str]) -> str:
    parts = list(parts)
    more = f" and {len(parts) - _MOST_LISTED} more" if len(parts) > _MOST_LISTED else ""
    return ", ".join(parts[:_MOST_LISTED]) + more

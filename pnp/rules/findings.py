"""What a rule yields."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, Span
from pnp.messages import Message, message
from pnp.model.game import Board

_MOST_LISTED = 24


class Finding(NamedTuple):
    """A diagnostic. One about a stated figure says which, so that an erratum can name it."""

    diagnostic: Diagnostic
    subject: str | None = None
    stated: str = ""
    found: str = ""


def place(span: Span, beside: Span) -> Message | str:
    """Where another figure stands, as briefly as is clear next to `beside`."""
    if span.file == beside.file and span.sheet is None:
        return message("place_line", line=span.line)
    return str(span._replace(column=None) if span.sheet is None else span)


def listed(parts: Iterable[object]) -> Message:
    parts = list(parts)
    more = max(0, len(parts) - _MOST_LISTED)
    return message("list_some", parts=parts[:_MOST_LISTED], more=more)


def map_lines(board: Board) -> str:
    return f"{board.row_spans[0].line}-{board.row_spans[-1].line}"

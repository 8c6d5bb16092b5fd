"""How results and diagnostics look in a terminal."""

import codecs
import json
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import click

from pnp.cli.ticker import progress
from pnp.diagnostics import Diagnostic
from pnp.messages import Message, message
from pnp.messages.readers import words_for

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_LONGEST_EXCERPT = 110
_IN_FULL = 2


def say(text: object, *, err: bool = False) -> str:
    """A message in the language of whoever reads that stream; anything else as it is."""
    if isinstance(text, Message):
        return words_for(sys.stderr if err else sys.stdout, text)
    return str(text)


def echo(text: object = "", *, err: bool = False, indent: str = "") -> None:
    with progress.aside():
        click.echo(indent + say(text, err=err), err=err)


def echo_json(data: Any) -> None:
    """JSON is UTF-8; any other terminal gets escapes, which mean the same."""
    is_utf8 = codecs.lookup(getattr(sys.stdout, "encoding", None) or "ascii").name == "utf-8"
    echo(json.dumps(data, ensure_ascii=not is_utf8, indent=2))


def show(diagnostics: Iterable[Diagnostic], *, most_of_a_kind: int | None = None) -> None:
    """Every error is shown; other kinds may be cut short. A repeat takes only one line."""
    seen: Counter[str] = Counter()
    advised: Counter[tuple[str, str | None]] = Counter()
    for diagnostic in diagnostics:
        seen[diagnostic.code] += diagnostic.severity != "error"
        advised[diagnostic.code, diagnostic.hint] += 1
        if advised[diagnostic.code, diagnostic.hint] > _IN_FULL:
            span = diagnostic.span and diagnostic.span._replace(excerpt="")
            diagnostic = replace(diagnostic, span=span, hint=None)
        is_error = diagnostic.severity == "error"
        if is_error or most_of_a_kind is None or seen[diagnostic.code] <= most_of_a_kind:
            echo(_formatted(diagnostic), err=True)
    for code, number in seen.items():
        if most_of_a_kind is not None and number > most_of_a_kind:
            more = number - most_of_a_kind
            echo(message("terminal_more", count=more, code=code), err=True)


def _formatted(diagnostic: Diagnostic) -> str:
    words = partial(say, err=True)
    span, diagnostic = diagnostic.span, diagnostic.worded(words)
    context = [
        diagnostic.language,
        diagnostic.players and words(message("count_of", count=diagnostic.players, kind="player")),
        diagnostic.variant and words(message("terminal_variant", variant=diagnostic.variant)),
    ]
    tag = ", ".join(part for part in (diagnostic.code, *context) if part)
    place = click.style(f"{_printable(str(span))}: ", bold=True) if span else ""
    severity = _label(
        message("terminal_severity", severity=diagnostic.severity), _COLORS[diagnostic.severity]
    )
    lines = [
        f"{place}{severity}{_printable(diagnostic.message)} " + click.style(f"[{tag}]", dim=True)
    ]
    if span and span.excerpt.strip():
        column = (span.column or 1) - 1 if span.sheet is None else 0
        start = (
            max(0, column - _LONGEST_EXCERPT // 2) if len(span.excerpt) > _LONGEST_EXCERPT else 0
        )
        excerpt = _printable(span.excerpt[start : start + _LONGEST_EXCERPT])
        gutter = f"{span.cell or span.line or '':>5}"
        lines.append(f"{gutter} | {excerpt}")
        if span.column and span.sheet is None:
            lines.append(f"{'':>{len(gutter)}} | {' ' * width_of(excerpt[: column - start])}^")
    if diagnostic.hint:
        lines.append(f"  {_label(message('terminal_hint'))}{_printable(diagnostic.hint)}")
    return "\n".join(lines)


def _label(label: Message, color: str | None = None) -> str:
    """A full-width colon brings its own space."""
    text = say(label, err=True)
    return click.style(text, fg=color, bold=True) + " " * (width_of(text[-1]) == 1)


def _printable(text: str) -> str:
    """A downloaded game's text must not steer the terminal."""
    return "".join(" " if unicodedata.category(c) == "Cc" else c for c in text)


def width_of(text: str) -> int:
    return sum(
        0
        if unicodedata.category(c) in ("Mn", "Cf")
        else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in text
    )


def echo_table(rows: Sequence[Sequence[Message | str]], indent: str = "") -> None:
    """Columns line up, Chinese included; those of numbers are set to the right."""
    cells = [[_printable(say(cell)) for cell in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]
    of_numbers = [
        all(c.isdecimal() for c in column[1:] if c) for column in zip(*cells, strict=True)
    ]
    for row in cells:
        padded = [
            (padding + cell if to_right and cell.isdecimal() else cell + padding)
            for cell, width, to_right in zip(row, widths, of_numbers, strict=True)
            for padding in [" " * (width - width_of(cell))]
        ]
        echo((indent + "  ".join(padded)).rstrip())

"""One way for every stage to say what is wrong, where, and how to fix it."""

import errno
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pnp.messages import Message, message

Severity = Literal["error", "warning", "note"]


class Span(NamedTuple):
    """A place in a user's file, counted from 1. In a workbook, line and column name a cell."""

    file: str
    line: int | None = None
    column: int | None = None
    excerpt: str = ""
    sheet: str | None = None

    @property
    def cell(self) -> str | None:
        if self.sheet is None or self.line is None:
            return None
        return f"{column_letters(self.column or 1)}{self.line}"

    def __str__(self) -> str:
        if self.sheet is not None:
            return f"{self.file}:{self.sheet}" + (f"!{self.cell}" if self.cell else "")
        return ":".join(str(part) for part in self[:3] if part is not None)


@dataclass(frozen=True)
class Diagnostic:
    """A finding. `code` is stable for scripts; `message` and `hint`, its fix, are for people."""

    severity: Severity
    code: str
    message: str
    span: Span | None = None
    hint: str | None = None
    game: str | None = None
    language: str | None = None
    players: int | None = None
    variant: str | None = None
    # What it is about, where kits may word the same finding differently and one is enough.
    subject: str | None = field(default=None, compare=False, repr=False)
    # What `message` and `hint` were worded from, for saying them in another language.
    said: Message | None = field(default=None, compare=False, repr=False)
    advised: Message | None = field(default=None, compare=False, repr=False)

    @property
    def file(self) -> str | None:
        return self.span.file if self.span else None

    @property
    def line(self) -> int | None:
        return self.span.line if self.span else None

    @property
    def column(self) -> int | None:
        return self.span.column if self.span else None

    def worded(self, words: Callable[[Message], str]) -> "Diagnostic":
        """With `message` and `hint` in another language than English."""
        return replace(
            self,
            message=words(self.said) if self.said else self.message,
            hint=words(self.advised) if self.advised and self.hint else self.hint,
        )

    def as_json(self) -> dict[str, str | int]:
        """The form that `pnp check --json` prints: only what applies."""
        names = "severity code message hint game file line column language players variant"
        facts = {name: getattr(self, name) for name in names.split()}
        if self.span:
            facts |= {"sheet": self.span.sheet, "cell": self.span.cell}
        return {name: value for name, value in facts.items() if value is not None}

    def __str__(self) -> str:
        place = f"{self.span}: " if self.span else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{place}{self.severity}: {self.message} [{self.code}]{hint}"


class PnpError(Exception):
    """The game or the disk has a problem; `diagnostics` lists everything found."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class UsageError(PnpError):
    """The request is wrong (an unknown language, count or option), not the game."""


def diagnostic(
    severity: Severity, said: Message, span: Span | None = None, hint: Message | None = None
) -> Diagnostic:
    """The code is the message's id up to any `_`. Without `hint`, the catalogue's is given."""
    hint = hint or said.hint
    code = said.id.partition("_")[0]
    return Diagnostic(severity, code, str(said), span, hint and str(hint), said=said, advised=hint)


def error(
    id: str, /, span: Span | None = None, hint: Message | None = None, **arguments: Any
) -> Diagnostic:
    return diagnostic("error", message(id, **arguments), span, hint)


def warning(
    id: str, /, span: Span | None = None, hint: Message | None = None, **arguments: Any
) -> Diagnostic:
    return diagnostic("warning", message(id, **arguments), span, hint)


def note(
    id: str, /, span: Span | None = None, hint: Message | None = None, **arguments: Any
) -> Diagnostic:
    return diagnostic("note", message(id, **arguments), span, hint)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` most likely misspells."""
    from difflib import get_close_matches

    by_folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> Message:
    """A hint for an unknown name: the nearest choice, or else what there is to choose from."""
    known = list(dict.fromkeys(choices))
    if match := closest(word, known):
        return message("suggest_closest", name=match)
    if not known:
        return message("suggest_nothing")
    return message("suggest_choices", names=known[:12], more=len(known) > 12)


def system_reason(problem: OSError) -> Message:
    """The system's own words are English, whatever its language."""
    code = errno.errorcode.get(problem.errno or 0)
    return message("system_reason", code=code, text=problem.strerror or problem)


def column_letters(number: int) -> str:
    """1 is A and 27 is AA, in spreadsheets and on boards."""
    letters = ""
    while number:
        number, remainder = divmod(number - 1, 26)
        letters = chr(ord("A") + remainder) + letters
    return letters

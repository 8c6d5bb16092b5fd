"""What a rule yields, and what one that game.yaml declares is given."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple, NoReturn

from pnp.diagnostics import Diagnostic, Span, error
from pnp.expressions.paths import meant
from pnp.messages import Message, message
from pnp.model.game import Board, Game, Word
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader
from pnp.model.setup import Setup
from pnp.model.tables import Table, constant
from pnp.records import record
from pnp.source.nodes import Map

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


class UnusableCheckError(Exception):
    """An argument is missing or wrong, which has been reported."""


@record(frozen=False)
class Check:
    """Reads the arguments of a declared check, and keeps what it finds."""

    game: Game
    id: str
    node: Map
    reader: Reader
    figures: Figures
    setups: list[Setup]
    findings: list[tuple[Setup, Finding]]

    def refuse(self, key: str, expected: Message, hint: Message) -> NoReturn:
        self.reader.wrong_value(self.node, key, expected, hint)
        raise UnusableCheckError

    def word(self, key: str) -> Word:
        if word := self.reader.word(self.node, key):
            return word
        self.reader.report.append(error("missing-key_check", self.node.span, id=self.id, key=key))
        raise UnusableCheckError

    def choice(
        self,
        word: Word | str,
        unknown: str,
        choices: Collection[str],
        section: str = "",
        **facts: Any,
    ) -> str:
        """The choice that a word, or the word under a key, means. Else reports `unknown`."""
        word = self.word(word) if isinstance(word, str) else word
        if found := meant(word.text, choices, section):
            return found
        self.reader.known(word, unknown, choices, **facts)
        raise UnusableCheckError

    def choices(self, key: str, unknown: str, choices: Collection[str]) -> set[str]:
        scalars = [self.reader.scalar(item, key) for item in self.reader.items(self.node, key)]
        words = [Word(meant(s.text, choices) or s.text, s.span) for s in scalars if s]
        if sum(self.reader.known(word, unknown, choices) for word in words) < len(scalars):
            raise UnusableCheckError
        return {word.text for word in words}

    def count(self, key: str, default: int | None = None, *, gaps: bool = False) -> Table:
        mistakes = self.figures.mistakes
        table = self.figures.count(self.node, key, gaps=gaps)
        if self.figures.mistakes > mistakes:
            raise UnusableCheckError
        if table is None and default is None:
            self.word(key)
        return table or constant(default or 0, self.node.span)

    def span(self, key: str) -> Span:
        return self.node.entries[key].span if key in self.node.entries else self.node.span

    def fail(self, setup: Setup, wrong: Diagnostic, *figures: object) -> None:
        """`figures` are the stated and the found one, if an erratum can acknowledge them."""
        subject = f"checks.{self.id}" if figures else None
        self.findings.append((setup, Finding(wrong, subject, *map(str, figures))))

"""Reading the arguments of a check that game.yaml declares."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from pnp.diagnostics import Diagnostic, Span
from pnp.model.game import Game, Word
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader
from pnp.model.setup import Setup
from pnp.model.tables import Table, constant
from pnp.rules.findings import Finding
from pnp.source.nodes import Map

Check = Callable[[Setup], Iterator[Finding]]


class UnusableCheckError(Exception):
    """An argument is missing or wrong, which has been reported."""


@dataclass
class Arguments:
    game: Game
    id: str
    node: Map
    figures: Figures

    @property
    def reader(self) -> Reader:
        return self.figures.reader

    def word(self, key: str) -> Word:
        if word := self.reader.word(self.node, key):
            return word
        message = f"Check '{self.id}' needs '{key}'."
        self.reader.fail("missing-key", message, self.node.span, f"Add '{key}:' to it.")
        raise UnusableCheckError

    def choice(self, key: str, what: str, choices: Collection[str]) -> str:
        word = self.word(key)
        if not self.reader.known(word, what, choices):
            raise UnusableCheckError
        return word.text

    def choices(self, key: str, what: str, choices: Collection[str]) -> set[str]:
        scalars = [self.reader.scalar(item, key) for item in self.reader.items(self.node, key)]
        words = [Word(scalar.text, scalar.span) for scalar in scalars if scalar]
        if sum(self.reader.known(word, what, choices) for word in words) < len(scalars):
            raise UnusableCheckError
        return {word.text for word in words}

    def count(self, key: str, default: int | None = None) -> Table:
        mistakes = self.figures.mistakes
        table = self.figures.count(self.node, key)
        if self.figures.mistakes > mistakes:
            raise UnusableCheckError
        if table is None and default is None:
            self.word(key)
        return table or constant(default or 0, self.node.span)

    def span(self, key: str) -> Span:
        return self.node.entries[key].span if key in self.node.entries else self.node.span

    def finding(self, diagnostic: Diagnostic, stated: object, found: object) -> Finding:
        return Finding(diagnostic, f"checks.{self.id}", str(stated), str(found))

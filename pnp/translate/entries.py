"""One thing to translate, and what is remembered of it."""

import re
from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import Literal, NamedTuple

from pnp.diagnostics import Span
from pnp.model.game import Key
from pnp.model.placeholders import placeholders
from pnp.records import record
from pnp.source.grid import tidy

State = Literal["done", "missing", "stale", "draft"]
STATES: tuple[State, ...] = ("done", "missing", "stale", "draft")
# The first part of a booklet block's key. No text of game.yaml starts with it.
RULES = "rules"

_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
# In a booklet: comments, the targets of links and pictures, addresses, and line breaks.
_NOT_WORDS = re.compile(r"(<!--.*?-->|(?<=\])\([^)\n]*\)|https?://[!-~]+|<br ?/?>)", re.DOTALL)


class Record(NamedTuple):
    """The source that a translation was made from, and that translation's fingerprint."""

    source: str
    fingerprint: str
    # "draft"; "accepted", which silences the checks; "copy", a source block standing in;
    # "guess", a block that may not be this one's translation at all; or "".
    mark: str = ""


class Parked(NamedTuple):
    """A translation whose source text has gone. `source` is empty if it was never recorded."""

    id: str
    source: str
    text: str
    mark: str = ""


@record(frozen=False)
class Entry:
    key: Key
    source: str
    source_span: Span
    text: str = ""
    span: Span | None = None
    record: Record | None = None
    # pnp's own translation of a fixed label.
    shipped: str = ""
    # A fixed label that is offered for translation, but never counted as missing.
    is_optional: bool = False

    @property
    def id(self) -> str:
        return ".".join(self.key)

    @property
    def in_booklet(self) -> bool:
        return self.key[0] == RULES

    @property
    def current_record(self) -> Record | None:
        """None once the translation is edited: whoever did that saw today's source."""
        record = self.record
        return record if record and record.fingerprint == fingerprint(self.text) else None

    @property
    def state(self) -> State:
        record = self.current_record
        if record is None:
            return "done" if self.text or self.shipped else "missing"
        if record.source != self.source and _wording(record.source) != _wording(self.source):
            return "stale"
        return "draft" if record.mark in ("draft", "guess") else "done"

    @property
    def earlier_source(self) -> str:
        """What the translation was made from, if that is not today's source."""
        record = self.current_record
        return record.source if record and squeezed(record.source) != squeezed(self.source) else ""

    def translate(self, text: str, source: str | None = None, mark: str = "") -> None:
        self.text = text
        self.record = Record(source or self.source, fingerprint(text), mark)


def squeezed(text: str) -> str:
    """Less what wrapping a line, or a trip through a spreadsheet, may change."""
    return "".join(tidy(text).split())


def fingerprint(text: str) -> str:
    return sha256(tidy(text).encode("utf-8", "surrogatepass")).hexdigest()[:8]


def literal(text: str) -> str:
    """The text less its placeholders."""
    for found in reversed(list(placeholders(text))):
        text = f"{text[: found.start]} {text[found.end :]}"
    return text


def numbers(text: str) -> list[str]:
    """The numbers typed in a text, whatever their digits and decimal mark."""
    found = _NUMBER.findall(literal(text))
    return ["".join(str(int(c)) if c.isdecimal() else "." for c in number) for number in found]


def stretches(text: str) -> Iterator[tuple[str, bool]]:
    """Each part, and whether it is words: plural forms are, but not names and paths."""
    for at, part in enumerate(_NOT_WORDS.split(text)):
        position = 0
        for found in () if at % 2 else placeholders(part):
            yield part[position : found.start], True
            for index, piece in enumerate(re.split(r"([{|}])", part[found.start : found.end])):
                yield piece, bool(found.forms) and index > 2 and index % 2 == 0
            position = found.end
        yield part[position:], not at % 2


def reworded(text: str, change: Callable[[str], str]) -> str:
    return "".join(change(part) if is_words else part for part, is_words in stretches(text))


def _wording(text: str) -> tuple[str, list[str]]:
    return _NUMBER.sub("0", squeezed(text)), [found.name for found in placeholders(text)]

"""The `{...}` parts of a text."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

# Escapes are matched too, so that `\{` opens nothing, and so is other programs' `{{ name }}`.
_TOKEN = re.compile(r"\\[*{}\\]|\{\{ [^{}\n]* \}\}|\{([^\S\n]*+[^{}\s][^{}\n]*+)\}")
_INSERT = re.compile(r"([a-z]+):(.*)")


class Placeholder(NamedTuple):
    """`{name}`, `{name|form|forms}`, or `{insert:name}`; `start` and `end` include the braces."""

    name: str
    forms: tuple[str, ...]
    insert: str | None
    start: int
    end: int

    @property
    def is_block(self) -> bool:
        """Whether it is a booklet's insert, as opposed to one that stands among words."""
        return self.insert not in (None, "icon", "each", "players")


def placeholders(text: str) -> Iterator[Placeholder]:
    return iter(_found(text) if "{" in text else ())


@lru_cache(maxsize=4096)
def _found(text: str) -> list[Placeholder]:
    """Each kit fills the same texts."""
    found = []
    for match in _TOKEN.finditer(text):
        if match[1] is None:
            continue
        insert = _INSERT.fullmatch(match[1])
        kind, inside = insert.groups() if insert else (None, match[1])
        name, *forms = inside.split("|") if kind in (None, "each") else [inside]
        found.append(Placeholder(name.strip(), tuple(forms), kind, *match.span()))
    return found


def has_words(text: str) -> bool:
    """False for `3`, `🦆` or `{cost}`, which read the same in every language."""
    position = 0
    words = []
    for found in placeholders(text):
        words += [text[position : found.start], *found.forms]
        position = found.end
    return any(letter.isalpha() for letter in "".join(words) + text[position:])

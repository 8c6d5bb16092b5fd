"""Markdown's block structure, as markdown-it finds it. It is kept, since that is slow to import."""

import pickle
from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from pnp import cache
from pnp.answers import thawed

# Each level of a list counts twice.
MOST_NESTING = 100


class Token(NamedTuple):
    type: str
    tag: str
    level: int
    # The lines that it covers.
    map: list[int] | None
    content: str
    info: str
    attrs: Mapping[str, Any]


@lru_cache(maxsize=8)
def tokens_of(text: str) -> list[Token]:
    stored = cache.cached(cache.key("markdown", cache.stamp("pnp"), text), lambda: _parse(text))
    return list(map(Token._make, thawed(stored)))


def _parse(text: str) -> bytes:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": MOST_NESTING}).enable("table")
    parser.disable(["inline", "text_join", "reference"])
    return pickle.dumps(list(map(attrgetter(*Token._fields), parser.parse(text))))

"""HTML built from elements, so that no text can become markup."""

import re
from collections.abc import Iterable
from html import escape
from typing import TypeAlias

_VOID = frozenset({"br", "hr", "img", "input", "link", "meta"})
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


class Html(str):
    """Finished markup. Any other string is text."""

    __slots__ = ()


Content: TypeAlias = str | Iterable["Content"] | None


def html(*parts: Content) -> Html:
    pieces = []
    for part in parts:
        if isinstance(part, str):
            pieces.append(part if isinstance(part, Html) else _escaped(part))
        elif part:
            pieces.append(html(*part))
    return Html("".join(pieces))


def tag(name: str, /, *content: Content, **attributes: object) -> Html:
    """`class_` is `class` and `aria_label` is `aria-label`. None and False leave one out."""
    opening = name
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-")
            opening += "" if value is True else f'="{_escaped(str(value))}"'
    return Html(f"<{opening}>" if name in _VOID else f"<{opening}>{html(*content)}</{name}>")


def _escaped(text: str) -> str:
    return escape(_UNPRINTABLE.sub("", text))

"""Changing a text's words and nothing else."""

import re
from collections.abc import Callable

from pnp.model.placeholders import placeholders

# In a booklet: comments, the targets of links and pictures, addresses, and line breaks.
_NOT_WORDS = re.compile(r"(<!--.*?-->|(?<=\])\([^)\n]*\)|https?://[!-~]+|<br ?/?>)", re.DOTALL)


def reworded(text: str, change: Callable[[str], str]) -> str:
    """The names of placeholders and the paths of pictures stay; plural forms change."""
    parts = _NOT_WORDS.split(text)
    parts[::2] = [_between_placeholders(part, change) for part in parts[::2]]
    return "".join(parts)


def _between_placeholders(text: str, change: Callable[[str], str]) -> str:
    parts, position = [], 0
    for found in placeholders(text):
        name, *forms = text[found.start + 1 : found.end - 1].split("|")
        parts.append(change(text[position : found.start]))
        parts.append("{" + "|".join([name, *(map(change, forms) if found.forms else forms)]) + "}")
        position = found.end
    return "".join(parts) + change(text[position:])

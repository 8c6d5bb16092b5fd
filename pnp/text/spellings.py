"""What other programs take for markup, and pnp prints as typed."""

import re
from collections.abc import Iterator

from pnp.diagnostics import Diagnostic, Span, note

_FOREIGN = re.compile(
    r"\\[\\{}*]|(?P<line>(?:\\r)?\\n|\\r(?![a-z]))|(?P<tab>\\t)|(?P<code>\\u[0-9A-Fa-f]{4})"
    r"|(?P<braces>\{\{[^{}\n]+\}\})|(?P<field><<[\w ]+>>|%[^\W\d]\w+%)"
    r"|(?P<style>\[(?P<tag>[bi])\][^\[\n]*\[/(?P=tag)\])"
)
_HINTS = {
    "line": "For a new line, break the line itself: Alt+Enter in a cell, a text after | in YAML, "
    "or <br> in a booklet.",
    "tab": "There are no tabs; type a space.",
    "code": "Type the character itself.",
    "braces": "To quote a field, write one pair of braces: {NAME}.",
    "field": "To quote a field, write {NAME}.",
    "style": "Write **bold** and *italic*.",
}


def foreign_spellings(text: str, span: Span) -> Iterator[tuple[str, Diagnostic]]:
    """Each with its kind. They are notes, since the designer may mean just these characters."""
    for match in _FOREIGN.finditer(text):
        if kind := match.lastgroup:
            message = f"'{match[0][:40]}' is another program's markup, which pnp does not follow."
            hint = _HINTS[kind].replace("NAME", match[0].strip("{}<>% "))
            yield kind, note("foreign-markup", message, span, hint)

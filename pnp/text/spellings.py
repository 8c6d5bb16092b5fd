"""What other programs take for markup, and pnp prints as typed."""

import re
from collections.abc import Iterator

from pnp.diagnostics import Diagnostic, Span, note

_FOREIGN = re.compile(
    r"\\[\\{}*]|(?P<line>(?:\\r)?\\n|\\r(?![a-z]))|(?P<tab>\\t)|(?P<code>\\u[0-9A-Fa-f]{4})"
    r"|(?P<braces>\{\{[^{}\n]+\}\})|(?P<field><<[\w ]+>>|%[^\W\d]\w+%)"
    r"|(?P<style>\[(?P<tag>[bi])\][^\[\n]*\[/(?P=tag)\])"
)


def foreign_spellings(text: str, span: Span) -> Iterator[tuple[str, Diagnostic]]:
    """Each with its kind. They are notes, since the designer may mean just these characters."""
    for match in _FOREIGN.finditer(text):
        if kind := match.lastgroup:
            words, name = match[0][:40], match[0].strip("{}<>% ")
            yield kind, note("foreign-markup", span, words=words, kind=kind, name=name)

"""The YAML parser, and its complaints in a designer's words."""

import re
from typing import Any

import yaml

from pnp.diagnostics import Diagnostic, Span, error

Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_LINE_UP = "Keys of one card or section start in the same column, and so do the dashes of a list."
_QUOTE_IT = "Put the whole text in quotes."
# What the parser says; whether the place where the construct began is the one to show; our words.
_COMPLAINTS = (
    (
        "unknown escape|hexdecimal|hexadecimal|invalid Unicode",
        False,
        "Between double quotes a backslash starts a code, and this is not one.",
        "Use single quotes round this text, or type the backslash twice.",
    ),
    (
        "quoted scalar",
        True,
        "This quote is never closed.",
        "End the text with the same straight quote that starts it.",
    ),
    (
        "flow mapping",
        True,
        "This '{' is never closed, or something between the braces is out of place.",
        "Write {key: value, key: value}, with quotes round any text that has , : # { or [ in it.",
    ),
    (
        "flow sequence|flow node",
        True,
        "A bracket here is never closed, or something between the brackets is out of place.",
        "Write [one, two], with quotes round any text that has , : # { or [ in it.",
    ),
    (
        "simple key",
        True,
        "This line is neither 'key: value' nor an item of a list.",
        "Put a colon and a space after the key. If the line continues a text, indent it further.",
    ),
    (
        "mapping values are not allowed",
        False,
        "This line is read as more of the text above it, and so cannot have a colon.",
        f"{_LINE_UP} If it is text, put all of that text in quotes.",
    ),
    ("tab character", False, "This line is indented with a tab.", "Indent with spaces."),
    (
        "alias|anchor|tag|directive|block scalar|cannot start any token|not allowed in this",
        False,
        "This text starts with a sign that means something to YAML.",
        _QUOTE_IT,
    ),
)


def explain(problem: yaml.MarkedYAMLError, lines: list[str], file: str) -> Diagnostic:
    said = f"{problem.context} {problem.problem}"
    mark, began = problem.problem_mark, problem.context_mark
    message, hint = "This line does not line up with those above it.", _LINE_UP
    for pattern, at_beginning, *words in _COMPLAINTS:
        if re.search(pattern, said):
            message, hint = words
            mark = began or mark if at_beginning else mark
            break
    else:
        if mark and mark.line < len(lines) and lines[mark.line][: mark.column].strip(" -"):
            message = "There is more on this line after its value has ended."
            hint = f"{_QUOTE_IT} Check also that every quote above it is closed."
    line = min(mark.line if mark else 0, len(lines) - 1)
    if lines[line].startswith("```"):
        message, hint = "This line is Markdown, not YAML.", "Delete the lines that start with ```."
    span = Span(file, line + 1, mark.column + 1 if mark else 1, lines[line])
    return error("yaml-syntax", message, span, hint)


def parses(text: str) -> bool:
    """Whether a line or so is sound YAML when it stands alone."""
    parser = Parser(text)
    try:
        while parser.get_event() is not None:
            pass
    except yaml.YAMLError:
        return False
    return True


def quoted(text: str) -> str:
    """`text` as one would type it in YAML."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'

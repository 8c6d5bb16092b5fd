"""The YAML parser, and its complaints in a designer's words."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from pnp.diagnostics import Diagnostic, Span, error

Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
HEX_COLOR = r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})(?![^\s,\]}])"

# What the parser says; whether the place where the construct began is the one to show; our message.
_COMPLAINTS = (
    ("unknown escape|hexdecimal|hexadecimal|invalid Unicode", False, "yaml-syntax_escape"),
    ("quoted scalar", True, "yaml-syntax_open-quote"),
    ("flow mapping", True, "yaml-syntax_open-brace"),
    ("flow sequence|flow node", True, "yaml-syntax_open-bracket"),
    ("simple key", True, "yaml-syntax_no-colon"),
    ("mapping values are not allowed", False, "yaml-syntax_colon"),
    ("tab character", False, "yaml-syntax_tab"),
    ("alias|anchor|tag|directive|block scalar", False, "yaml-syntax_sign"),
    ("cannot start any token|not allowed in this", False, "yaml-syntax_sign"),
)


@cache
def facts(module_file: str, name: str) -> Any:
    """Our own tables, from the file NAME.yaml beside a module. Every value is a text."""
    return yaml.load(Path(module_file).with_name(f"{name}.yaml").read_bytes(), Parser)


def explain(problem: yaml.MarkedYAMLError, lines: list[str], file: str) -> Diagnostic:
    said = f"{problem.context} {problem.problem}"
    mark, began = problem.problem_mark, problem.context_mark
    id = "yaml-syntax_line-up"
    for pattern, at_beginning, ours in _COMPLAINTS:
        if re.search(pattern, said):
            id = ours
            mark = began or mark if at_beginning else mark
            break
    else:
        if mark and mark.line < len(lines) and lines[mark.line][: mark.column].strip(" -"):
            id = "yaml-syntax_more"
    line = min(mark.line if mark else 0, len(lines) - 1)
    if lines[line].startswith("```"):
        id = "yaml-syntax_markdown"
    span = Span(file, line + 1, mark.column + 1 if mark else 1, lines[line])
    return error(id, span)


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

"""Where the page makes a new game."""

import re
from pathlib import Path

from pnp.diagnostics import UsageError, error
from pnp.file_names import safe_name
from pnp.web.editing.saving import refuse_bundled

_PLAIN_NAME = re.compile(r'[^.\s\0-\x1f/\\:*?"<>|][^\0-\x1f/\\:*?"<>|]*(?<!\.)')


def new_folder(name: object) -> Path:
    """Directly in the folder where pnp serve was started; the page gives a name, never a path."""
    text = name.strip() if isinstance(name, str) else ""
    if not (text.isprintable() and _PLAIN_NAME.fullmatch(text)) or safe_name(text) != text:
        raise UsageError(error("bad-name_folder", name=text[:60]))
    refuse_bundled(folder := Path.cwd() / text)
    return folder

"""Where the page makes a new game."""

import os
import re
from contextlib import suppress
from pathlib import Path

from pnp.diagnostics import UsageError, error
from pnp.file_names import safe_name
from pnp.source.limits import MEGABYTE
from pnp.web.editing.saving import refuse_bundled

# The bytes of the files that a game starts from.
MOST_TO_START = 128 * MEGABYTE
# An empty file, by which the next pnp serve knows a game that the page has made.
_MARK = ".pnp-workbench"
_PLAIN_NAME = re.compile(r'[^.\s\0-\x1f/\\:*?"<>|][^\0-\x1f/\\:*?"<>|]*(?<!\.)')


def new_folder(name: object) -> Path:
    """Directly in the folder where pnp serve was started; the page gives a name, never a path."""
    text = name.strip() if isinstance(name, str) else ""
    if not (text.isprintable() and _PLAIN_NAME.fullmatch(text)) or safe_name(text) != text:
        raise UsageError(error("bad-name_folder", name=text[:60]))
    refuse_bundled(folder := Path.cwd() / text)
    return folder


def remember(folder: Path) -> None:
    with suppress(OSError):
        (folder / _MARK).touch()


def remembered() -> list[Path]:
    """The games that the page has made here."""
    with suppress(OSError):
        return sorted(each for each in Path.cwd().iterdir() if os.path.lexists(each / _MARK))
    return []

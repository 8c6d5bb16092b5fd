"""Why a write failed, in a user's words."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from pnp.diagnostics import PnpError, Span, error, system_reason


@contextmanager
def disk_errors(
    place: Path, otherwise: Literal["output", "file", "folder", ""] = "output"
) -> Iterator[None]:
    """`otherwise` is what the user of this command can name, to write somewhere else."""
    try:
        yield
    except OSError as problem:
        id = "file-in-use" if isinstance(problem, PermissionError) else "cannot-write_disk"
        if problem.errno in (errno.ENOSPC, errno.EDQUOT):
            id = "disk-full"
        name, cause = Path(str(problem.filename or place)).name, system_reason(problem)
        found = error(id, Span(str(place)), name=name, cause=cause, otherwise=otherwise)
        raise PnpError(found) from None

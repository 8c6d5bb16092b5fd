"""Why a write failed, in a user's words."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pnp.diagnostics import PnpError, Span, error


@contextmanager
def disk_errors(place: Path, otherwise: str = "choose another -o") -> Iterator[None]:
    """`otherwise` is how the user of this command can write somewhere else."""
    try:
        yield
    except OSError as problem:
        name = Path(str(problem.filename or place)).name
        if problem.errno in (errno.ENOSPC, errno.EDQUOT):
            code, cause, fix = "disk-full", "the disk is full", "Free some space"
        elif isinstance(problem, PermissionError):
            code, cause = "file-in-use", f"'{name}' is open in another program, or is read-only"
            fix = "Close it there and try again"
        else:
            code, cause = "cannot-write", f"{problem.strerror or problem} ('{name}')"
            fix = "Check that you may write there"
        message = f"Cannot write here: {cause}. What was here before is unchanged."
        hint = f"{fix}, or {otherwise}." if otherwise else f"{fix}."
        raise PnpError(error(code, message, Span(str(place)), hint)) from None

"""A lock on a folder, which the system lifts when its holder dies."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for its turn. A missing folder is made, and goes again if nothing is put in it."""
    is_new = not os.path.lexists(folder)
    while True:
        with ExitStack() as stack:
            folder.mkdir(parents=True, exist_ok=True)
            if _lock(folder, stack):
                if is_new:
                    stack.callback(_remove_if_empty, folder)
                yield
                return


def _lock(folder: Path, stack: ExitStack) -> bool:
    """False if the last holder removed the folder."""
    try:
        # Locking the folder itself leaves no file, and needs no right to write.
        descriptor = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, descriptor)
        import fcntl  # Windows has none, and has refused by now to open a folder.

        fcntl.flock(descriptor, fcntl.LOCK_EX)
        stack.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)
        return os.path.samestat(os.fstat(descriptor), folder.stat())
    except FileNotFoundError:
        return False
    except OSError:
        # Windows and some network drives lock only files.
        from tempfile import gettempdir

        import filelock

        name = sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:32]
        stack.enter_context(filelock.FileLock(Path(gettempdir(), f"pnp-{name}.lock")))
        return folder.is_dir()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        if not any(folder.iterdir()):
            folder.rmdir()

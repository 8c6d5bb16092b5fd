"""The one way that pnp changes files: all of them or none, by one process at a time."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir

from pnp.diagnostics import PnpError, Span, error
from pnp.writing.errors import disk_errors as disk_errors
from pnp.writing.journal import STAGING, Content, Journal, is_inside
from pnp.writing.leftovers import leftovers, recover_leftover
from pnp.writing.spool import Data

_held: ContextVar[tuple[Path, ...]] = ContextVar("held", default=())


@contextmanager
def held(folder: Path, *, prefer_undo: bool = False) -> Iterator[bool]:
    """Other runs wait, and what a killed one began is first finished or undone.

    Read inside it whatever decides what is written. Hold one folder at a time. Yields whether
    the last run there was killed.
    """
    folder = _real(folder)
    if folder in _held.get():
        yield False
        return
    with _locked(folder):
        token = _held.set((*_held.get(), folder))
        try:
            if was_killed := _has_journal(folder):
                Journal(folder).recover(prefer_undo=prefer_undo)
            for staging in leftovers(folder):
                recover_leftover(staging)
            yield was_killed
        finally:
            _held.reset(token)


def recover(folder: Path) -> None:
    """For readers. A folder that cannot be changed is read as it is."""
    with suppress(OSError):
        if _has_journal(folder) or leftovers(folder):
            with held(folder):
                pass


def write_files(
    folder: Path,
    files: Mapping[str, Data],
    *,
    remove: Iterable[str] = (),
    aside: Mapping[str, str] | None = None,
) -> None:
    """All or none. `aside` gives a name under which to keep what a file replaces.

    A link is written through if it stays in the folder, and is otherwise replaced.
    """
    root, aside = _real(folder), aside or {}
    with held(root):
        changes: dict[str, Content] = {}
        for name, kept in aside.items():
            if _is_special(root / name):
                (root / name).replace(root / kept)
            else:
                changes[kept] = root / name
        changes |= dict.fromkeys(sorted(set(remove).difference(files)))
        for name, data in files.items():
            place = root / name
            if name not in aside and is_inside(place, root):
                place = _real(place)
            _check_place(place, folder / name)
            changes[place.relative_to(root).as_posix()] = data
        Journal(root).write(changes)


def write_file(file: Path, data: bytes) -> None:
    """For a file that the user named, so a link is followed wherever it leads."""
    file = real_file(file)
    write_files(file.parent, {file.name: data})


def real_file(file: Path) -> Path:
    real = _real(file) if file.is_symlink() else file
    _check_place(real, file)
    return real


def _check_place(place: Path, shown: Path) -> None:
    if _is_special(place):
        raise PnpError(error("cannot-write_taken", Span(str(shown)), is_folder=place.is_dir()))


def _is_special(path: Path) -> bool:
    return path.exists() and not (path.is_file() or path.is_symlink())


def _has_journal(folder: Path) -> bool:
    return (folder / STAGING).is_dir() and not (folder / STAGING).is_symlink()


def _real(path: Path) -> Path:
    # Path.resolve raises on a loop of links before Python 3.13.
    return Path(os.path.realpath(path))


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """A lock that lifts if its holder dies. A missing folder is made, and goes if left empty."""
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
    import filelock

    try:
        # Locking the folder itself leaves no file, and needs no right to write.
        descriptor = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, descriptor)
        filelock.lock_descriptor(descriptor)
        stack.callback(filelock.unlock_descriptor, descriptor)
        return os.path.samestat(os.fstat(descriptor), folder.stat())
    except FileNotFoundError:
        return False
    except OSError:
        # Windows and some network drives lock only files.
        name = sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:32]
        stack.enter_context(filelock.FileLock(Path(gettempdir(), f"pnp-{name}.lock")))
        return folder.is_dir()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        if not any(folder.iterdir()):
            folder.rmdir()

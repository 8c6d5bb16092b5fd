"""Holding a folder, and writing files in it."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from pnp.diagnostics import PnpError, Span, error
from pnp.writing.journal import STAGING, Content, Journal, is_inside
from pnp.writing.leftovers import leftovers, recover_leftover
from pnp.writing.lock import locked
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
    with locked(folder):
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

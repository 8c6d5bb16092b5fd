"""Writing a kit to disk: all of it or nothing, and never at the cost of someone else's file."""

import errno
import os
import shutil
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from pnp.api.manifest import FILE, HISTORY, Manifest, read_manifest
from pnp.diagnostics import Diagnostic, PnpError, Span, error, warning

_STAGING = ".pnp-writing-"
# A staging folder this old was left by a build that was killed.
_ABANDONED_SECONDS = 600


def store_kit(folder: Path, manifest: Manifest, files: Mapping[str, bytes]) -> list[Diagnostic]:
    """Replaces the kit in `folder`, whose manifest goes to its history."""
    report = []
    with disk_errors(folder):
        previous = _previous(folder)
        ours = _written_by_us(folder, previous) if previous else set()
        new = {**files, FILE: manifest.to_bytes()}
        aside = {}
        for name in new:
            path = folder / name
            if os.path.lexists(path) and name not in ours:
                aside[name] = free_name(path)
                message = f"pnp did not write this file, so it is kept as {aside[name].name}."
                report.append(
                    warning("kept-file", message, Span(str(path)), "Delete it if you like.")
                )
        if previous and previous.edition != manifest.edition:
            kept = folder / HISTORY / f"{previous.edition}.json"
            if not kept.exists():
                aside[FILE] = kept
        replace_files(folder, new, remove=ours, aside=aside)
    return report


def replace_files(
    folder: Path,
    new: Mapping[str, bytes],
    *,
    remove: set[str] | None = None,
    aside: Mapping[str, Path] | None = None,
) -> None:
    """Writes everything first, then renames it into place; any failure undoes the renames."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    existed = folder.exists()
    folder.mkdir(exist_ok=True)
    for leftover in folder.glob(f"{_STAGING}*"):
        if time.time() - leftover.lstat().st_mtime > _ABANDONED_SECONDS:
            shutil.rmtree(leftover, ignore_errors=True)
    staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=folder))
    done: list[tuple[Path, Path]] = []
    try:
        for name, data in new.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(data)
        for name in [*sorted((remove or set()).difference(new)), *new]:
            place = folder / name
            moves = [(staging / name, place)] if name in new else []
            if os.path.lexists(place):
                moves.insert(0, (place, (aside or {}).get(name, staging / f"{name}.old")))
            for source, target in moves:
                target.parent.mkdir(exist_ok=True)
                done.append((source, target))
                source.replace(target)
    except BaseException:
        for source, target in reversed(done):
            if not source.exists():
                target.replace(source)
        shutil.rmtree(staging, ignore_errors=True)
        if not existed:
            with suppress(OSError):
                folder.rmdir()
        raise
    shutil.rmtree(staging, ignore_errors=True)


@contextmanager
def disk_errors(place: Path) -> Iterator[None]:
    """Says in a user's words why writing to `place` failed."""
    try:
        yield
    except OSError as problem:
        name = Path(str(problem.filename or place)).name
        if problem.errno in (errno.ENOSPC, errno.EDQUOT):
            code, cause, hint = (
                "disk-full",
                "the disk is full",
                "Free some space, or choose another -o.",
            )
        elif isinstance(problem, PermissionError):
            code, cause = "file-in-use", f"'{name}' is open in another program, or is read-only"
            hint = "Close it in your PDF viewer and try again, or choose another -o."
        else:
            code, cause = "cannot-write", f"{problem.strerror or problem} ('{name}')"
            hint = "Choose another folder with -o."
        message = f"Cannot write here: {cause}. What was here before is unchanged."
        raise PnpError(error(code, message, Span(str(place)), hint)) from None


def _previous(folder: Path) -> Manifest | None:
    try:
        return read_manifest(folder / FILE)
    except PnpError:
        return None


def _written_by_us(folder: Path, manifest: Manifest) -> set[str]:
    """A file that has been edited since, such as an annotated PDF, is the user's now."""
    return {FILE} | {
        path.name
        for path in folder.iterdir()
        if path.name in manifest.files
        and path.is_file()
        and sha256(path.read_bytes()).hexdigest() == manifest.files[path.name].get("sha256")
    }


def free_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))

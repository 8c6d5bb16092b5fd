"""Writing a kit to disk: all of it or nothing, and never at the cost of someone else's file."""

import errno
import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from pnp.api.manifest import FILE, HISTORY, Manifest, read_manifest
from pnp.diagnostics import Diagnostic, PnpError, Span, error, warning

_STAGING = ".pnp-writing-"
_OLD = ".old"
# A staging folder this old was left by a build that was killed.
_ABANDONED_SECONDS = 600
_DELETE_HINT = "Delete it if you like."


def store_kit(folder: Path, manifest: Manifest, files: Mapping[str, bytes]) -> list[Diagnostic]:
    """Replaces the kit in `folder`, whose manifest goes to its history."""
    with disk_errors(folder):
        previous = _previous(folder)
        ours, history = set(), {}
        if previous:
            digests = {name: facts.get("sha256") for name, facts in previous.files.items()}
            ours = {FILE} | unedited(folder, digests)
            kept = folder / HISTORY / f"{previous.edition}.json"
            if previous.edition != manifest.edition and not kept.exists():
                history[FILE] = kept
        return replace_own(folder, {**files, FILE: manifest.to_bytes()}, ours, history)


def unedited(folder: Path, digests: Mapping[str, object]) -> set[str]:
    """A file that has been edited since, such as an annotated PDF, is the user's now."""
    return {
        path.name
        for path in folder.iterdir()
        if path.name in digests
        and path.is_file()
        and sha256(path.read_bytes()).hexdigest() == digests[path.name]
    }


def replace_own(
    folder: Path, new: Mapping[str, bytes], ours: set[str], aside: Mapping[str, Path] | None = None
) -> list[Diagnostic]:
    """`new` takes the place of `ours`. Any other file in its way is kept under a free name."""
    theirs = [name for name in new if name not in ours and os.path.lexists(folder / name)]
    kept = {name: free_name(folder / name) for name in theirs}
    replace_files(folder, new, remove=ours, aside={**kept, **(aside or {})})
    message = "pnp did not write this file, so it is kept as {}."
    return [
        warning("kept-file", message.format(path.name), Span(str(folder / name)), _DELETE_HINT)
        for name, path in kept.items()
    ]


def replace_files(
    folder: Path,
    new: Mapping[str, bytes],
    *,
    remove: set[str] | None = None,
    aside: Mapping[str, Path] | None = None,
) -> None:
    """Writes everything first, then renames it into place; any failure undoes the renames."""
    aside = aside or {}
    for name in new:
        if name not in aside and (folder / name).is_dir():
            message, hint = "Cannot write here: a folder has this name.", "Move or rename it."
            raise PnpError(error("cannot-write", message, Span(str(folder / name)), hint))
    existed = folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    _clear_abandoned(folder)
    # Not mkdtemp: on Windows, its files would stay private to this user after they are moved out.
    staging = folder / f"{_STAGING}{os.urandom(4).hex()}"
    staging.mkdir()
    done: list[tuple[Path, Path]] = []
    try:
        for name, data in new.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_bytes(data)
            if os.name == "posix" and name not in aside:
                with suppress(OSError):
                    shutil.copymode(folder / name, staging / name)
        for name in [*sorted((remove or set()).difference(new)), *new]:
            place = folder / name
            moves = [(staging / name, place)] if name in new else []
            if os.path.lexists(place):
                moves.insert(0, (place, aside.get(name, staging / f"{name}{_OLD}")))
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


def _clear_abandoned(folder: Path) -> None:
    """A write that was killed while renaming may have left the only copy of a file; that stays."""
    for leftover in folder.glob(f"{_STAGING}*"):
        is_old = time.time() - leftover.lstat().st_mtime > _ABANDONED_SECONDS
        if is_old and not any(leftover.rglob(f"*{_OLD}")):
            shutil.rmtree(leftover, ignore_errors=True)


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


def free_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))

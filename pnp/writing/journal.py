"""A change to several files that can be finished or undone from wherever it was stopped.

The new files and the old are first laid out in a hidden folder, followed by a plan with the digest
of each. Only then are they renamed into place, each in one step. A file that has neither of its
digests has been edited by the user, and is never touched.
"""

import errno
import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from hashlib import file_digest, sha256
from pathlib import Path
from typing import NamedTuple

from pnp.writing.spool import Data, chunks

STAGING = ".pnp-writing"
# Bytes to write, a file to copy, or None to remove.
Content = Data | Path | None


class _Step(NamedTuple):
    name: str
    # Digests; None stands for no file.
    old: str | None
    new: str | None


class Journal:
    """Its user holds the folder's lock."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.staging = folder, folder / STAGING
        self.new, self.old = self.staging / "new", self.staging / "old"
        # The plan's name says which way the change is going.
        self.to_finish, self.to_undo = self.staging / "finish.json", self.staging / "undo.json"
        self.steps: list[_Step] = []
        self.new_folders: list[str] = []
        self.is_trusted = False

    def write(self, files: Mapping[str, Content]) -> None:
        self.is_trusted = True
        # Not mkdtemp: on Windows, its files would stay private to this user once moved out.
        self.staging.mkdir()
        try:
            self._prepare(files)
            self._finish()
        except BaseException:
            if self.to_finish.exists():
                self._undo()
            self._close()
            raise
        self._close()

    def recover(self, *, prefer_undo: bool = False) -> None:
        """Goes whichever way agrees with what the user has done to the files since."""
        if self._read_plan():
            now = {step: _digest(self.folder / step.name) for step in self.steps}
            done = [step for step in self.steps if self._is_done(step)]
            can_undo = all(now[step] in (step.old, step.new) for step in done)
            can_finish = self.to_finish.exists() and all(
                now[step] != step.old or step.old == step.new
                if step in done
                else now[step] == step.old
                for step in self.steps
            )
            if can_finish and not (prefer_undo and can_undo):
                self._finish()
            else:
                self._undo()
                if not can_undo:
                    keep(self.staging)
        self._close()

    def _prepare(self, files: Mapping[str, Content]) -> None:
        for name, content in files.items():
            place, new = self.folder / name, self.new / name
            if old := _digest(place):
                _back_up(place, self.old / name)
            if isinstance(content, Path):
                copy(content, new)
            elif content is not None:
                new.parent.mkdir(parents=True, exist_ok=True)
                _write(new, content, like=place)
            self.steps.append(_Step(name, old, _digest(new)))
        parents = {parent.as_posix() for name in files for parent in Path(name).parents}
        self.new_folders = sorted(name for name in parents if not (self.folder / name).exists())
        draft = self.staging / "draft.json"
        _write(draft, json.dumps({"steps": self.steps, "folders": self.new_folders}).encode())
        # One rename is whole or not done, so its plan need not outlast a power cut.
        is_several = len(self.steps) > 1
        for folder, _, _ in os.walk(self.staging) if is_several else ():
            _flush(Path(folder))
        draft.replace(self.to_finish)
        if is_several:
            _flush(self.staging)
            _flush(self.folder)

    def _read_plan(self) -> bool:
        file = self.to_finish if self.to_finish.exists() else self.to_undo
        if file.is_symlink() or not file.is_file():
            return False
        try:
            plan = json.loads(file.read_bytes())
            self.steps = [_Step(*step) for step in plan["steps"]]
            self.new_folders = list(plan["folders"])
            names = [*(step.name for step in set(self.steps)), *self.new_folders]
            return all("\0" not in name and ".." not in Path(name).parts for name in names)
        except (LookupError, RecursionError, TypeError, ValueError):
            return False

    def _may_change(self, path: Path) -> bool:
        """A plan that is found may have come with a downloaded game, and must stay inside it."""
        return self.is_trusted or is_inside(path.parent, self.folder)

    def _is_done(self, step: _Step) -> bool:
        return not os.path.lexists((self.new if step.new else self.folder) / step.name)

    def _finish(self) -> None:
        for step in self.steps:
            if not self._is_done(step):
                self._put(step.name, self.new if step.new else None)
        self._flush_places()

    def _undo(self) -> None:
        if self.to_finish.exists():
            self.to_finish.replace(self.to_undo)
            _flush(self.staging)
        for step in reversed(self.steps):
            if step.old != step.new == _digest(self.folder / step.name):
                with suppress(FileNotFoundError):
                    self._put(step.name, self.old if step.old else None)
        for name in reversed(self.new_folders):
            with suppress(OSError):
                if self._may_change(self.folder / name):
                    (self.folder / name).rmdir()
        self._flush_places()

    def _put(self, name: str, source: Path | None) -> None:
        place = self.folder / name
        if not all(self._may_change(root / name) for root in (self.folder, source) if root):
            return
        if source is None:
            place.unlink()
        else:
            place.parent.mkdir(parents=True, exist_ok=True)
            (source / name).replace(place)

    def _flush_places(self) -> None:
        for parent in {parent for step in self.steps for parent in Path(step.name).parents}:
            if (self.folder / parent).is_dir():
                _flush(self.folder / parent)

    def _close(self) -> None:
        """The plan goes first: without it, the rest is known to be rubbish."""
        with suppress(OSError):
            self.to_finish.unlink(missing_ok=True)
            self.to_undo.unlink(missing_ok=True)
            shutil.rmtree(self.staging, onerror=_remove_read_only)


def keep(staging: Path) -> None:
    """Leaves to the user a staging folder that may hold the only copy of some text."""
    staging.replace(staging.with_name(f".pnp-kept-{os.urandom(4).hex()}"))


def is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(folder)


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, target, follow_symlinks=False)
    if not target.is_symlink():
        _flush(target)


def _digest(path: Path) -> str | None:
    if path.is_symlink():
        return "link " + sha256(os.fsencode(path.readlink())).hexdigest()
    if not path.is_file():
        return "other" if path.exists() else None
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _back_up(place: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    # Windows could not remove a second name of a file that is open in a viewer.
    if os.name != "nt":
        with suppress(NotImplementedError, OSError):
            return os.link(place, target, follow_symlinks=False)
    copy(place, target)


def _write(path: Path, data: Data, like: Path | None = None) -> None:
    with path.open("xb") as file:
        if like and os.name == "posix":
            with suppress(OSError):
                shutil.copymode(like, path)
                status = like.stat()
                os.chown(path, -1, status.st_gid)
                os.chown(path, status.st_uid, -1)
        file.writelines(chunks(data))
        file.flush()
        _sync(file.fileno())


def _flush(path: Path) -> None:
    """Windows cannot open a folder or a read-only file for this."""
    with suppress(FileNotFoundError, PermissionError):
        descriptor = os.open(path, os.O_RDONLY if os.name == "posix" else os.O_RDWR)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as problem:
        if problem.errno not in (errno.EINVAL, errno.ENOTSUP, errno.EBADF):
            raise


def _remove_read_only(_function: object, path: str, _problem: object) -> None:
    """Windows refuses to delete a read-only file."""
    if os.name == "nt":
        Path(path).chmod(0o600)
        Path(path).unlink()

"""The page's changes to a game's files: never over what it has not seen, and each one undoable."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PurePath
from threading import Lock

from pnp import bundled
from pnp.answers import content, digest
from pnp.diagnostics import PnpError, Span, UsageError, error
from pnp.source.edited_folder import EditedFolder
from pnp.source.folder import Folder
from pnp.writing import disk_errors, held, write_files
from pnp.writing.journal import is_inside

# By path; None where there is no such file.
Files = dict[str, bytes | None]

_MOST_STEPS = 1000
_MOST_BYTES_KEPT = 256 * 2**20


def is_bundled(root: Path) -> bool:
    return root.resolve().is_relative_to(bundled.GAMES.resolve())


def refuse_bundled(root: Path) -> None:
    if is_bundled(root):
        raise UsageError(error("workbench_read-only", name=root.resolve().name))


def versions(folder: Folder, paths: Iterable[str]) -> dict[str, str]:
    """What the page is told with whatever it may edit, and sends back as `seen`."""
    return {path: _version(_content(folder, path)) for path in paths}


class History:
    def __init__(self) -> None:
        # Each step's folder, its files as they were, and the versions that it left.
        self._steps: OrderedDict[str, tuple[Path, Files, dict[str, str]]] = OrderedDict()
        # The versions that the latest step left, until some other program saves.
        self._latest: dict[Path, str] = {}
        self._writing = Lock()

    def is_echo(self, root: Path, paths: Iterable[PurePath]) -> bool:
        """Whether files that the watcher names are just as the latest step left them."""
        with self._writing:
            files = [root / path for path in paths]
            if not all(self._latest.get(file) == (content(file) or "") for file in files):
                self._latest = {}
            return bool(self._latest)

    def save(self, root: Path, seen: object, change: Callable[[EditedFolder], object]) -> str:
        """Saves what `change` writes into the folder. Gives the step, or "" if nothing changed."""
        refuse_bundled(root)
        if not isinstance(seen, dict):
            raise UsageError(error("bad-request"))
        with disk_errors(root, "folder"), held(root):
            folder = EditedFolder(root)
            _require(Folder(root), seen)
            change(folder)
            # Other programs take no lock, and may have saved while the change was worked out.
            _require(Folder(root), seen)
            return self._write(root, dict(folder.files))

    def undo(self, root: Path, step: object) -> str:
        """Gives a step of its own, whose undoing is a redo."""
        place, files, left = self._steps.get(str(step), (None, {}, {}))
        if place != root:
            raise UsageError(error("cannot-undo"))
        with disk_errors(root, "folder"), held(root):
            _require(Folder(root), left)
            return self._write(root, files)

    def _write(self, root: Path, files: Files) -> str:
        for path in files:
            if not is_inside(root / path, root.resolve()):
                raise PnpError(error("outside-folder", path=path))
        folder = Folder(root)
        before = {path: old for path in files if (old := _content(folder, path)) != files[path]}
        if not before:
            return ""
        kept = {path: data for path in before if (data := files[path]) is not None}
        left = {path: _version(files[path]) for path in before}
        with self._writing:
            write_files(root, kept, remove=before)
            self._latest = {root.resolve() / path: version for path, version in left.items()}
        step = secrets.token_hex(8)
        self._steps[step] = root, before, left
        while len(self._steps) > _MOST_STEPS or (self._steps and self._size() > _MOST_BYTES_KEPT):
            self._steps.popitem(last=False)
        return step

    def _size(self) -> int:
        return sum(
            len(old or b"") for _, files, _ in self._steps.values() for old in files.values()
        )


def _require(folder: Folder, seen: Mapping[str, str]) -> None:
    for path, version in versions(folder, seen).items():
        if version != seen[path]:
            raise PnpError(error("changed-elsewhere", Span(folder.display(path)), path=path))


def _content(folder: Folder, path: str) -> bytes | None:
    return folder.read(path) if folder.exists(path) else None


def _version(data: bytes | None) -> str:
    return "" if data is None else digest(data)

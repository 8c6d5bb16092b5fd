"""A game's folder: the only way to its files, and never a way out of it."""

import builtins
import os
import stat
from dataclasses import field
from functools import cached_property
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING, NamedTuple

from pnp.answers import Answers, alike, content, digest, files, folded, kind, names
from pnp.diagnostics import PnpError, Span, closest, error, system_reason
from pnp.messages import Message, message
from pnp.records import record
from pnp.source.limits import MAX_FILE_BYTES, MAX_TEXT_BYTES, MAX_WORKBOOK_BYTES, too_large

if TYPE_CHECKING:
    from pnp.source.packed import Packed

_TEXT_SUFFIXES = frozenset({".yaml", ".yml", ".md", ".po", ".json", ".jsonl"})
_WORKBOOK_SUFFIXES = frozenset({".xlsx", ".xlsm", ".ods"})
_MOST_SUGGESTED_FROM = 2_000


class _Place(NamedTuple):
    """Where a path leads. Nothing is there if it is neither a file, a folder nor outside."""

    path: str = ""
    is_file: bool = False
    is_folder: bool = False
    is_outside: bool = False


@record()
class Folder:
    """Paths mean the same on every system: either slash separates, and case is forgiven."""

    root: Path
    # What the disk has said so far, for telling later whether the work on it is still good.
    answers: Answers = field(default_factory=Answers, init=False, compare=False, repr=False)

    def find(self, path: str, span: Span | None = None) -> Path:
        """The real location of a file that is inside the folder once links are followed."""
        return _real(self._file(path, span))

    def exists(self, path: str) -> bool:
        """True also for a link that leads outside, so that `find` gets to say what is wrong."""
        found = self._locate(path)
        return found.is_file or found.is_outside or self.packed(path) is not None

    def packed(self, path: str) -> "Packed | None":
        """The picture that a path such as cards.xlsx/xl/media/image1.png names in a workbook."""
        parts = _parts(path)
        may_be = "media" in path.lower() or "/Pictures/" in path
        for depth in range(1, len(parts) if may_be and not _leaves(path) else 0):
            found = self._locate("/".join(parts[:depth]))
            if found.is_file:
                if (content, found.path) not in self.answers:
                    self.answers.ask(content, found.path)
                from pnp.source.packed import find_packed  # Spares most builds zipfile.

                version = self.answers[content, found.path]
                return find_packed(Path(found.path), "/".join(parts[depth:]), version)
        return None

    def read(self, path: str, span: Span | None = None) -> bytes:

        def place() -> Span:
            return span or Span(self.display(path))

        packed = self.packed(path)
        found = Path(path if packed else self._file(path, span))
        limit = _limit(found.suffix.lower())
        try:
            if (packed.size if packed else found.stat().st_size) > limit:
                self.answers.spoil()
                what, hint = message("list_quoted", text=path), message("hint_smaller-file")
                raise too_large(what, limit, "bytes", place(), hint)
            if packed:
                return packed.read()
            data = found.read_bytes()
            self.answers.note(digest(data), content, found)
            return data
        except OSError as problem:
            self.answers.spoil()
            raise PnpError(
                error("unreadable-file", place(), path=path, cause=system_reason(problem))
            ) from None

    def display(self, path: str) -> str:
        """The file's name for messages: from the current folder, if it lies below that."""
        full = self.root.joinpath(*_parts(path))
        try:
            return str(full.relative_to(Path.cwd()))
        except (ValueError, OSError):
            return str(full)

    def _file(self, path: str, span: Span | None) -> str:
        found = self._locate(path)
        if found.is_outside or _leaves(path):
            raise PnpError(error("outside-folder", span, path=path))
        if not found.is_file:
            raise PnpError(error("missing-file", span, self._advice(path), path=path))
        return found.path

    def _locate(self, path: str) -> _Place:
        if _leaves(path) or "\0" in path:
            return _Place()
        # In strings: a Path for each step would be a tenth of a build.
        here, mode = str(self.root), stat.S_IFDIR
        for part in _parts(path):
            if not (found := self.answers.ask(kind, _below(here, part))):
                others = self.answers.ask(alike, here, part)
                if len(others) != 1:
                    return _Place()
                part = others[0]
            here = _below(here, part)
            mode, target = found or self.answers.ask(kind, here) or (0, "")
            if target and not Path(target).is_relative_to(self._real_root):
                return _Place(is_outside=True)
        return _Place(here, stat.S_ISREG(mode), stat.S_ISDIR(mode))

    @cached_property
    def _real_root(self) -> Path:
        return _real(self.root)

    def _advice(self, path: str) -> Message:
        wanted = PurePosixPath(*_parts(path))
        subfolders = dict.fromkeys([str(wanted.parent), "art", f"art/{wanted.parent}", "."])
        known = [file for subfolder in subfolders for file in self.list(subfolder)]
        namesakes = (f for f in known if folded(PurePosixPath(f).stem) == folded(wanted.stem))
        match = next(namesakes, None) or closest(str(wanted), known[:_MOST_SUGGESTED_FROM], 0.75)
        if match:
            return message("suggest_closest", name=match)
        return message("hint_path-start", path=self.display(path))

    def list(self, subfolder: str, *suffixes: str) -> "list[str]":
        """The files directly in `subfolder`, less hidden ones and editors' lock files."""
        found = self._locate(subfolder)
        if not found.is_folder:
            return []
        return sorted(
            "/".join([*_parts(subfolder), name])
            for name in self.answers.ask(files, found.path)
            if not name.startswith((".", "~$")) and name.lower().endswith(suffixes or "")
        )

    def entries(self, subfolder: str) -> "builtins.list[str]":
        """The paths of all that is directly in `subfolder`, folders too, unless it is hidden."""
        found = self._locate(subfolder)
        inside = self.answers.ask(names, found.path) if found.is_folder else []
        return [f"{subfolder}/{name}" for name in inside if not name.startswith(".")]


def _limit(suffix: str) -> int:
    if suffix in _WORKBOOK_SUFFIXES:
        return MAX_WORKBOOK_BYTES
    return MAX_TEXT_BYTES if suffix in _TEXT_SUFFIXES else MAX_FILE_BYTES


def _below(folder: str, name: str) -> str:
    return folder.removesuffix(os.sep) + os.sep + name


def _parts(path: str) -> list[str]:
    parts: list[str] = []
    for part in path.replace("\\", "/").split("/"):
        if part == ".." and parts and parts[-1] != "..":
            parts.pop()
        elif part not in ("", "."):
            parts.append(part)
    return parts


def _leaves(path: str) -> bool:
    """Whether the path is absolute, an address, or climbs out, on any system."""
    return (
        path.startswith(("/", "\\"))
        or "://" in path
        or any(
            part == ".." or (":" in part and PureWindowsPath(part).drive) for part in _parts(path)
        )
    )


def _real(location: str | Path) -> Path:
    # Path.resolve raises on a loop of links before Python 3.13.
    return Path(os.path.realpath(location))

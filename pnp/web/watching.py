"""Tells which files of which game were saved."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath

import watchfiles

from pnp.diagnostics import PnpError, error, system_reason

# Editors' scratch files, and what pnp itself writes.
_IGNORED_STARTS = (".", "~$")
_IGNORED_ENDS: tuple[str, ...] = ("~", "#", ".swp", ".tmp", ".bak", ".pdf", ".zip", ".po", ".log")
# Any other JSON file may list cards.
_IGNORED_ENDS += ("manifest.json", "export.json", ".schema.json")
_IGNORED_FOLDERS = frozenset({"output", "node_modules"})
# Linux needs a watch for each folder, and a lone spreadsheet may lie above thousands of them.
_WATCHES_TREES = sys.platform in ("darwin", "win32")
_MOST_FOLDERS = 500
# A save is over once the files have been quiet for this long.
_QUIET_MS = 6
_LONGEST_BATCH_MS = 200
_HEARTBEAT_MS = 100

Changes = dict[Path, set[PurePath]]


def changes(roots: Sequence[Path]) -> Iterator[Changes]:
    """Paths below each root; the root itself if anything may have changed.

    A batch, often empty, comes ten times a second once the watch is in place.
    """
    missed: Changes = {}
    while True:
        folders = [folder for root in roots for folder in _folders(root)]
        identities = list(map(_identity, roots))
        for batch in _batches(folders):
            found = _by_root(roots, batch)
            yield found | missed
            missed = {}
            named = (root / path for root, paths in found.items() for path in paths)
            if not _WATCHES_TREES and any(path in folders or path.is_dir() for path in named):
                break
            if any(root in batch for root in roots) or identities != list(map(_identity, roots)):
                break
        missed = {root: {PurePath()} for root in roots}


def _batches(folders: list[Path]) -> Iterator[list[Path]]:
    for polling in (None, True):
        try:
            for batch in watchfiles.watch(
                *folders,
                watch_filter=None,
                debounce=_LONGEST_BATCH_MS,
                step=_QUIET_MS,
                rust_timeout=_HEARTBEAT_MS,
                yield_on_timeout=True,
                recursive=_WATCHES_TREES,
                ignore_permission_denied=True,
                force_polling=polling,
            ):
                # Windows also reports the folder of each saved file as modified.
                yield [
                    Path(name)
                    for change, name in batch
                    if change != watchfiles.Change.modified or not Path(name).is_dir()
                ]
        except FileNotFoundError:
            # A folder went between the listing and the watch; the caller lists them again.
            return
        except (OSError, RuntimeError) as problem:
            # The system has run out of watches, which polling does without.
            if polling:
                reason = system_reason(problem) if isinstance(problem, OSError) else problem
                raise PnpError(error("cannot-watch", reason=reason)) from None


def _by_root(roots: Sequence[Path], batch: list[Path]) -> Changes:
    found: Changes = {}
    for root in roots:
        below = (path.relative_to(root) for path in batch if path.is_relative_to(root))
        if paths := {PurePath(path) for path in below if path.parts and not _is_ignored(path)}:
            found[root] = paths
    return found


def _is_ignored(path: PurePath) -> bool:
    return path.parts[0] in _IGNORED_FOLDERS or any(
        name.startswith(_IGNORED_STARTS) or name.lower().endswith(_IGNORED_ENDS)
        for name in path.parts
    )


def _folders(root: Path) -> list[Path]:
    """Nearest first. A root that is gone is waited for in its nearest parent."""
    if not root.is_dir():
        return [next(filter(Path.is_dir, root.parents))]
    found = [root]
    for folder in () if _WATCHES_TREES else found:
        if len(found) >= _MOST_FOLDERS:
            break
        with suppress(OSError), os.scandir(folder) as entries:
            inside = sorted(Path(entry) for entry in entries if entry.is_dir(follow_symlinks=False))
            found += (path for path in inside if not _is_ignored(path.relative_to(root)))
    return found[:_MOST_FOLDERS]


def _identity(folder: Path) -> int | None:
    try:
        return folder.stat().st_ino
    except OSError:
        return None

"""What pnp 1.0 leaves when it is killed as it writes.

It lays out the new files in a staging folder. Then, for each in turn, it moves the old file there
as NAME.old, and the new one into its place. So a file may be missing.
"""

import os
import shutil
from pathlib import Path

from pnp.writing.journal import STAGING, Content, Journal, copy, is_inside, keep

_OLD = ".old"


def leftovers(folder: Path) -> list[Path]:
    return [path for path in folder.glob(f"{STAGING}-*") if path.is_dir() and not path.is_symlink()]


def recover_leftover(staging: Path) -> None:
    folder = staging.parent
    files = {
        name: path
        for path in sorted(staging.rglob("*"))
        if path.is_file() and not path.is_symlink()
        if is_inside(folder / (name := path.relative_to(staging).as_posix()), folder)
    }
    old = {name.removesuffix(_OLD): path for name, path in files.items() if name.endswith(_OLD)}
    new = {name: path for name, path in files.items() if not name.endswith(_OLD)}
    if not any(staging.rglob(f"*{_OLD}")):
        shutil.rmtree(staging, ignore_errors=True)
        return
    changes: dict[str, Content] = {
        name: path for name, path in old.items() if not os.path.lexists(folder / name)
    }
    # With nothing renamed yet, putting back is undoing. Otherwise the rest is finished.
    if len(changes) < len(old) and all(_is_older(folder / name, new[name]) for name in new):
        for name in new.keys() - old.keys():
            if (folder / name).is_file() and not os.path.lexists(staging / f"{name}{_OLD}"):
                copy(folder / name, staging / f"{name}{_OLD}")
        changes |= new
    Journal(folder).write(changes)
    if changes.keys() == old.keys() and all(changes[name] == old[name] for name in old):
        shutil.rmtree(staging, ignore_errors=True)
    else:
        keep(staging)


def _is_older(place: Path, staged: Path) -> bool:
    if not os.path.lexists(place):
        return True
    status = place.lstat()
    return max(status.st_mtime, status.st_ctime) <= staged.stat().st_mtime

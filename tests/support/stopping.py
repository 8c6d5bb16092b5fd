"""Running something in a process that dies, or dawdles, at its file operations."""

import os
import shutil
import sys
import traceback
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from threading import Lock

import pytest

may_fork = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
needs_links = pytest.mark.skipif(
    os.name == "nt", reason="Windows makes links only with a privilege, and Wine makes none"
)
_CHANGES = {
    f"os.{name}"
    for name in ["chmod", "chown", "link", "mkdir", "remove", "rename", "rmdir", "symlink"]
}


def _hook(folder, on_change):
    """`on_change` is called before each change in `folder`, and as a file is opened."""

    def hook(event, arguments):
        is_write = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if is_write or event in _CHANGES:
            path = str(arguments[0])
            is_idle = event == "os.mkdir" and os.path.isdir(path)  # noqa: PTH112
            if not is_idle and (path.startswith(str(folder)) or event in ("os.remove", "os.rmdir")):
                on_change(event)

    return hook


def _watch(action, folder, on_change):
    """In a copy of this process where there can be one, since a hook cannot be removed."""
    if hasattr(os, "fork"):
        assert status(start(action, folder, on_change)) == 0
        return
    hooks = [_hook(folder, on_change)]
    sys.addaudithook(lambda *event: hooks and hooks[0](*event))
    try:
        action()
    finally:
        hooks.clear()


def start(action, folder, on_change=lambda event: None):
    if child := os.fork():
        return child
    try:
        # Flushing guards against power cuts, not kills, and is slow.
        os.fsync = lambda descriptor: None
        sys.addaudithook(_hook(folder, on_change))
        action()
        os._exit(0)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def status(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def stops(action, folder):
    """Yields with `folder` as `action` leaves it when killed at its first change, its second...

    A kill leaves what is on the disk at that moment, so one run that copies it gives them all.
    """
    states = Path(mkdtemp(dir=folder.parent))
    numbers, copying = count(), Lock()

    def record(event):
        if copying.acquire(blocking=False):
            _copy(folder, states / str(next(numbers)))
            copying.release()

    _watch(action, folder, record)
    finished = folder.rename(states / "finished")
    for number in range(len(list(states.iterdir())) - 1):
        (states / str(number)).rename(folder)
        yield number
        folder.rename(states / str(number))
    finished.rename(folder)


def _copy(folder, target):
    """Hard links stay so, since an edit to one name shows under the other."""
    copies = {}

    def copy(source, copied):
        first = copies.setdefault(Path(source).stat().st_ino, copied)
        return shutil.copy2(source, copied) if first == copied else os.link(first, copied)

    shutil.copytree(folder, target, symlinks=True, copy_function=copy)


def contents(folder, *, hidden=True):
    return {
        name: path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
        if ".pnp-" not in (name := path.relative_to(folder).as_posix()) or hidden
    }


def assert_each_is_whole(folder, old, new):
    now = contents(folder, hidden=False)
    for name in {*now, *old, *new}:
        assert now.get(name) in (old.get(name), new.get(name)), name

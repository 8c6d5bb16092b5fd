"""Work is reused if every question that it asked of the disk still gets the same answer."""

import os
import pickle
import stat
import sys
import unicodedata
from collections import ChainMap
from collections.abc import Callable
from contextlib import suppress
from functools import cache as once
from hashlib import file_digest, sha256
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

from pnp import bundled, cache

T = TypeVar("T")

# These say where the saved printers are.
_SETTINGS_PLACES = ("PNP_CONFIG_DIR", "XDG_CONFIG_HOME", "HOME")
_CAIRO = {
    "win32": ("libcairo-2.dll", "cairo.dll", "cairo-2.dll"),
    "darwin": ("libcairo.2.dylib",),
}


class Answers(dict[tuple[Any, ...], Any]):
    """By question, which is one of this module's functions with its arguments."""

    def ask(self, question: Callable[..., T], *about: Any) -> T:
        answer = question(*about)
        self.note(answer, question, *about)
        return answer

    def note(self, answer: Any, question: Callable[..., Any], *about: Any) -> None:
        key = (question, *map(str, about))
        if self.setdefault(key, answer) != answer:
            # It changed during the work, which so fits neither answer.
            self[key] = ...

    def add(self, others: "Answers") -> None:
        # A copy, since another thread may be building the same loaded game.
        for question, answer in others.copy().items():
            self.note(answer, *question)

    def spoil(self) -> None:
        """For work that depends on more than was asked, and so must never be reused."""
        self[kind, ""] = ...

    def hold(self) -> bool:
        return all(ask(*about) == answer for (ask, *about), answer in self.copy().items())


def recalled(request: object, work: Callable[[Answers], T]) -> T:
    """The result of `work`, which notes the files that it read and wrote, or its last result."""
    answers, result = recall(request) or (Answers(), None)
    if result is None:
        record(request, answers, result := work(answers))
    return result


def recall(request: object) -> tuple[Answers, Any] | None:
    """What was last recorded for the request, if its answers still hold."""
    # Whatever is wrong with a record, the work is simply done again.
    with suppress(Exception):
        answers, result = thawed(cache.load(_name(request)) or b"")
        return (answers, result) if answers.hold() else None
    return None


def record(request: object, answers: Answers, result: object) -> None:
    cache.store(_name(request), pickle.dumps((Answers(answers), result)))


def _name(request: object) -> str:
    places = [os.path.realpath(os.curdir), *map(os.environ.get, _SETTINGS_PLACES)]
    return cache.key("recalled", _installation(), repr(places), repr(request))


def thawed(pickled: bytes) -> Any:
    return Unpickler(BytesIO(pickled)).load()


class Unpickler(pickle.Unpickler):
    """A record holds values and questions. It cannot name any other code to run."""

    def find_class(self, module: str, name: str) -> Any:
        found = getattr(sys.modules.get(module), name, None)
        if module.startswith("pathlib") and name in ("PosixPath", "WindowsPath"):
            return found
        # Not what a module of pnp's has merely imported, such as FileIO.
        is_value = isinstance(found, type) and found.__module__.startswith("pnp.")
        if found in (..., content, kind, files, names, alike, cairo_version, ChainMap) or is_value:
            return found
        raise pickle.UnpicklingError(name)


def _installation() -> str:
    """All that pnp itself brings to the work."""
    return cache.key(cache.stamp("pnp"), _shipped())


@once
def _shipped() -> str:
    """Looked at once by a process, as the code is. The fonts are too large ever to read."""
    fonts = [(file.name, file.stat()) for file in sorted(bundled.FONTS.iterdir())]
    marks = [(name, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for name, each in fonts]
    return cache.key(cache.tree(bundled.TEMPLATES), repr(marks))


@once
def cairo_version() -> str:
    """Asked of the library directly, since importing CairoSVG costs more than a whole build."""
    from ctypes import CDLL

    for name in _CAIRO.get(sys.platform, ("libcairo.so.2",)):
        with suppress(OSError, AttributeError):
            return str(CDLL(name).cairo_version())
    return ""


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


def content(path: str | Path) -> str | None:
    try:
        if not _is_file(path):
            return None
        # A PDF of pictures may be too large to hold.
        with Path(path).open("rb") as file:
            return file_digest(file, sha256).hexdigest()
    except OSError:
        return None


def kind(path: str | Path) -> tuple[int, str] | None:
    """The type of what is there, and where it really is if this is a link. None if nothing is."""
    try:
        status = os.lstat(path)
    except (OSError, ValueError):
        return None
    # A junction is Windows' other sort of link.
    if not (stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", False)):
        return stat.S_IFMT(status.st_mode), ""
    mode = stat.S_IFREG if _is_file(path) else stat.S_IFDIR * os.path.isdir(path)  # noqa: PTH112
    return mode, os.path.realpath(path)


def names(folder: str | Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208
    except OSError:
        return []


def files(folder: str | Path) -> list[str]:
    """Hidden folders count too, since one may hold a change that is half done."""
    return [name for name in names(folder) if name[0] == "." or _is_file(Path(folder, name))]


def alike(folder: str | Path, wanted: str) -> list[str]:
    wanted = folded(wanted)
    return [name for name in names(folder) if folded(name) == wanted]


def _is_file(path: str | Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 - Path.is_file raises on a name that is too long


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()

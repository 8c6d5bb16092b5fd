"""Bytes kept between runs under a key made from everything that determines them.

A missing, damaged or unwritable cache only costs time.
"""

import os
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from io import FileIO
from operator import attrgetter
from pathlib import Path
from time import time

_FORMAT = "format-1"
# Old entries go as new ones come, so that the folder does not grow for ever.
_LIFETIME = 60 * 24 * 3600
# Seconds after which any file system gives a second change another time.
_SETTLED = 2


def key(*parts: bytes | str) -> str:
    digest = sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode("utf-8", "surrogatepass")
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()[:40]


@cache
def stamp(*packages: str) -> str:
    """A key part that changes with these packages of pnp's, with Python, or with any library."""
    own = [name.split(".")[1:] for name in packages if name.partition(".")[0] == "pnp"]
    code = (tree(Path(__file__).parent.joinpath(*path)) for path in own)
    libraries = [sys.version]
    for place in sys.path:
        with suppress(OSError):
            libraries += (name for name in os.listdir(place) if name.endswith(".dist-info"))  # noqa: PTH208
    return key(*code, *sorted(libraries))


def _mark(path: str, now: float) -> bytes:
    """No program can set a file's time of change, but Windows has none, and its clock is coarse."""
    try:
        status = os.stat(path)  # noqa: PTH116
        if os.name != "posix" or now - status.st_ctime < _SETTLED:
            with FileIO(path) as file:
                return file.readall()
    except OSError:  # such as an editor's lock, which is a link to nothing
        return b""
    return b"%d %d %d" % (status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def tree(top: Path) -> str:
    """A key for a folder of pnp's own, less what is made from the rest, and a wheel's data."""
    marks: list[tuple[str, bytes]] = []
    folders, now = [str(top)], time()
    for place in folders:
        with suppress(OSError), os.scandir(place) as entries:
            for entry in sorted(entries, key=attrgetter("name")):
                if not entry.is_dir(follow_symlinks=False):
                    marks.append((entry.name, _mark(entry.path, now)))
                elif entry.name not in ("__pycache__", "converted", "data"):
                    folders.append(entry.path)
    return key(repr(marks))


def folder() -> Path:
    """Where platformdirs would say, but importing that takes a tenth of a repeated build."""
    if chosen := os.environ.get("PNP_CACHE_DIR"):
        return Path(chosen)
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local", "pnp", "Cache")
    if (chosen_for_all := Path(os.environ.get("XDG_CACHE_HOME", ""))).is_absolute():
        return chosen_for_all / "pnp"
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "pnp"


def load(name: str) -> bytes | None:
    try:
        with FileIO(_file(name)) as file:
            stored = file.readall()
    except (OSError, RuntimeError):  # RuntimeError: the user has no home folder
        return None
    data = stored[4:]
    return data if stored[:4] == _checksum(name, data) else None


def store(name: str, data: bytes) -> None:
    with suppress(OSError, RuntimeError):
        file = Path(_file(name))
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(f".{os.urandom(6).hex()}")
        try:
            draft.write_bytes(_checksum(name, data) + data)
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)
        for neighbour in file.parent.iterdir():
            if time() - neighbour.stat().st_mtime > _LIFETIME:
                neighbour.unlink()


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    data = load(name)
    if data is None:
        data = make()
        store(name, data)
    return data


def _file(name: str) -> str:
    return f"{folder()}/{_FORMAT}/{name[:2]}/{name[2:]}"


def _checksum(name: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(name.encode("ascii"))).to_bytes(4, "big")

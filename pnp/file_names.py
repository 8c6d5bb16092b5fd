"""File names that this system can make. One that it can make already is left as it is."""

import os
import re
import sys
from hashlib import sha256
from itertools import count
from pathlib import Path

_LONGEST = 255
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(?=\.|$)", re.IGNORECASE)
_ENDING = re.compile(r"(\.[a-z]{1,11})?$")


def safe_name(name: str, system: str = sys.platform) -> str:
    """A name that is too long keeps its start and ending, with a digest to keep it apart."""
    if system == "win32" and (device := _WINDOWS_DEVICE.match(name)):
        name = f"{device[0]}_{name[device.end() :]}"
    if _length(name, system) <= _LONGEST:
        return name
    stem, ending = _ENDING.split(name, maxsplit=1)[:2]
    tail = f"-{sha256(os.fsencode(name)).hexdigest()[:8]}{ending or ''}"
    # Room is left for the name under which a user's edited copy is kept.
    while _length(stem + tail, system) > _LONGEST - 20:
        stem = stem[:-1]
    return stem + tail


def free_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _length(name: str, system: str) -> int:
    if system in ("win32", "darwin"):
        return len(name.encode("utf-16-le", "surrogatepass")) // 2
    return len(os.fsencode(name))

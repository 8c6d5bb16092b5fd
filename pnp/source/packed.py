"""Pictures that lie inside a workbook, which a folder offers as cards.xlsx/xl/media/image1.png."""

import zipfile
import zlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pnp.messages import message

# The other methods unpack without regard to the size asked for.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, LookupError)


class Packed(NamedTuple):
    workbook: Path
    name: str
    size: int

    def read(self) -> bytes:
        try:
            with zipfile.ZipFile(self.workbook) as archive, archive.open(self.name) as picture:
                return picture.read(self.size)
        except DAMAGE:
            raise OSError(0, message("noun_damaged-workbook")) from None


def part_name(name: str) -> str:
    return name.replace("\\", "/").lower()


def find_packed(workbook: Path, part: str, digest: str | None) -> Packed | None:
    try:
        status = workbook.stat()
        return _pictures(workbook, digest, status.st_mtime_ns, status.st_size).get(part_name(part))
    except DAMAGE:
        return None


@lru_cache(maxsize=8)
def _pictures(workbook: Path, *_version: object) -> dict[str, Packed]:
    with zipfile.ZipFile(workbook) as archive:
        return {
            name: Packed(workbook, entry.filename, entry.file_size)
            for entry in archive.infolist()
            if ("media/" in (name := part_name(entry.filename)) or name.startswith("pictures/"))
            and entry.compress_type in METHODS
        }

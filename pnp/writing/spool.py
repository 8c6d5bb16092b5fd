"""What is to be written later waits in memory, or in a temporary file if it is large."""

from collections.abc import Callable, Iterator
from hashlib import sha256
from pathlib import Path
from tempfile import SpooledTemporaryFile, gettempdir
from typing import IO, Any

from pnp.writing.errors import disk_errors

_MOST_IN_MEMORY = 32 * 2**20


class _Spool(SpooledTemporaryFile[bytes]):
    def __del__(self) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        """A file without a name cannot be handed to another process."""
        return bytes, (b"".join(chunks(self)),)


Data = bytes | IO[bytes]


def spooled(write: Callable[[IO[bytes]], None]) -> Data:
    spool = _Spool(_MOST_IN_MEMORY)
    with disk_errors(Path(gettempdir()), ""):
        write(spool)
        return spool if spool.tell() > _MOST_IN_MEMORY else b"".join(chunks(spool))


def chunks(data: Data) -> Iterator[bytes]:
    if isinstance(data, bytes):
        yield data
        return
    data.seek(0)
    while chunk := data.read(_MOST_IN_MEMORY):
        yield chunk


def digest(data: Data) -> str:
    found = sha256()
    for chunk in chunks(data):
        found.update(chunk)
    return found.hexdigest()

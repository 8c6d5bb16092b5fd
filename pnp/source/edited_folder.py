"""A game's folder as it will be, once its edited files are saved."""

import codecs
from dataclasses import field

from pnp.diagnostics import Span
from pnp.records import record
from pnp.source.encoding import decode_text
from pnp.source.folder import Folder


@record()
class EditedFolder(Folder):
    # By the real path from the root.
    files: dict[str, bytes] = field(default_factory=dict)

    def read(self, path: str, span: Span | None = None) -> bytes:
        return self.files.get(self._real_path(path)) or super().read(path, span)

    def exists(self, path: str) -> bool:
        return path in self.files or super().exists(path)

    def write(self, path: str, data: bytes) -> None:
        self.files[self._real_path(path)] = data

    def write_text(self, path: str, text: str, language: str | None = None) -> None:
        """In UTF-8, with the file's own line ends and byte order mark; not at all if the same."""
        old = self.read(path) if self.exists(path) else b""
        if not old or decode_text(old, path, [], language=language) != text:
            data = (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode("utf-8")
            self.write(path, codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8) + data)

    def _real_path(self, path: str) -> str:
        if not super().exists(path):
            return path
        return self.find(path).relative_to(self.root.resolve()).as_posix()

"""Where a picture came from, for messages and for the files it links to."""

import posixpath
from typing import NamedTuple

from pnp.diagnostics import PnpError, Span, error
from pnp.source.folder import Folder
from pnp.source.limits import MEGABYTE


class Origin(NamedTuple):
    """`span` is where the game names the picture."""

    folder: Folder
    path: str
    span: Span | None

    @property
    def place(self) -> Span:
        return self.span or Span(self.folder.display(self.path))

    def beside(self, link: str) -> "Origin":
        here = posixpath.dirname(self.path.replace("\\", "/"))
        return self._replace(path=posixpath.join(here, link), span=self.place)

    def damaged(self, cause: str, detail: object = "", line: int | None = None) -> PnpError:
        """`cause` is one of those that the message `bad-picture` chooses from."""
        detail = " ".join(str(detail).split()).rstrip(".")
        return PnpError(
            error("bad-picture", self.place, path=self.path, cause=cause, detail=detail, line=line)
        )

    def too_large(self, limit: int, unit: str) -> PnpError:
        amount = limit // MEGABYTE if unit == "bytes" else limit
        return PnpError(
            error("too-large_picture", self.place, path=self.path, amount=amount, unit=unit)
        )

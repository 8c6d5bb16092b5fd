"""Where a picture came from, for messages and for the files it links to."""

import posixpath
from typing import NamedTuple

from pnp.diagnostics import PnpError, Span, error
from pnp.source.folder import Folder
from pnp.source.limits import too_large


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

    def problem(self, code: str, predicate: str, hint: str) -> PnpError:
        return PnpError(error(code, f"The picture '{self.path}' {predicate}.", self.place, hint))

    def damaged(self, cause: object) -> PnpError:
        return self.problem(
            "bad-picture",
            f"cannot be read: {' '.join(str(cause).split()).rstrip('.')}",
            "Open it in a graphics program and save it again as SVG, PNG or JPEG.",
        )

    def too_large(self, limit: int, unit: str) -> PnpError:
        hint = "Simplify it, or save it as a PNG at 300 dpi for its printed size."
        return too_large(f"The picture '{self.path}'", limit, unit, self.place, hint)

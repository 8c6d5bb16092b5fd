"""One file of a kit, as a value. What reads a kit's documents knows none of them by name."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pnp.face_digests import FaceDigests, fingerprint
from pnp.faces import Box, Face
from pnp.impose.sheets import Sheet
from pnp.kit.pieces import Phrase
from pnp.options import Flip
from pnp.records import record


class CutFile(NamedTuple):
    """The outlines for a cutting machine, of the sheets with these numbers."""

    file: str
    svg: bytes
    sheets: Sequence[int]
    bounds: Box


@record()
class Document:
    # Names the file, and its labels: `title_ID` and, if it has sheets, `print_file_ID`.
    id: str
    pages: Sequence[Face]
    # None if it is for a screen.
    printed_on: Literal["card_stock", "paper"] | None
    # The edge on which it flips; None if it is one-sided.
    duplex: Flip | None = None
    # One for each page, if it is part of the game in the box; else none.
    sheets: Sequence[Sheet] = ()
    # For the guide: how many pieces it holds, advice on printing it, and `print_step_ID` labels.
    pieces: int = 0
    advice: Sequence[Phrase] = ()
    steps: Sequence[str] = ()
    cut_files: Sequence[CutFile] = ()

    @property
    def file(self) -> str:
        return f"{self.id}.pdf"

    @property
    def sheet_count(self) -> int:
        return self.sheets[-1].number if self.sheets else 0

    def label(self, prefix: str) -> str:
        return f"{prefix}_{self.id.replace('-', '_')}"

    def digest(self, digests: FaceDigests) -> str:
        """Changes with anything that the file shows."""
        return fingerprint(self.id, self.duplex, digests.of_pages(self.pages))

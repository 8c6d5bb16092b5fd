"""One kit as it goes to the printer."""

from dataclasses import dataclass, field

from pnp.building.manifest import Entry
from pnp.documents.contents import Printed
from pnp.faces import Face
from pnp.impose import Sheet


@dataclass
class Job:
    # A short code for what the full kit holds, which `--since` takes.
    edition: str
    printed: list[Printed]
    # The booklet in reading order.
    rules: list[Face]
    # By file name: cards.pdf, tokens.pdf, board.pdf, board-small.pdf, booklet.pdf, box.pdf.
    files: dict[str, list[Sheet]] = field(default_factory=dict)
    is_partial: bool = False
    # What `--since` compared with: a player count, or an edition.
    since: int | str | None = None
    # The pieces of the earlier kit that no longer belong.
    take_out: list[Entry] = field(default_factory=list)

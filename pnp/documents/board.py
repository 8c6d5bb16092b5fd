"""board.pdf"""

from collections.abc import Iterator

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets
from pnp.impose.boards import impose_boards

ID, PIECE_KIND = "board", "board"


def make(job: Job) -> Iterator[Document]:
    boards = job.copies(PIECE_KIND)
    given = tuple(b.front for b in boards), job.setup, tuple(b.piece.id for b in boards)
    sheets = job.layouts.once((ID, given), lambda: impose_boards(*given))
    split = any(tile.rows * tile.columns > 1 for sheet in sheets for tile in sheet.tiles)
    return on_sheets(job, ID, sheets, pieces=len(boards), board=not split, join=split)

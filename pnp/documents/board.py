"""board.pdf"""

from collections.abc import Iterator

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets, to_cut
from pnp.impose.boards import impose_boards
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet
from pnp.kit.board_cells import is_plain

ID, PIECE_KIND = "board", "board"


def make(job: Job) -> Iterator[Document]:
    boards = job.copies(PIECE_KIND)
    ids = tuple(b.piece.id for b in boards)
    clear = tuple(n for n, id in enumerate(ids) if not is_plain(job.kit.setup.boards[id]))

    def impose(setup: PrintSetup) -> list[Sheet]:
        given = tuple(b.front for b in boards), setup, ids, clear
        return job.layouts.once((ID, given), lambda: impose_boards(*given))

    sheets = to_cut(job, ID, impose)
    split = any(tile.rows * tile.columns > 1 for sheet in sheets for tile in sheet.tiles)
    return on_sheets(job, ID, sheets, pieces=len(boards), board=not split, join=split)

"""The version of each map that fits on one sheet."""

from collections.abc import Iterator
from dataclasses import replace

from pnp.diagnostics import PnpError, error, note
from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets
from pnp.faces import Face
from pnp.impose.boards import impose_boards
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, fits_with_strip
from pnp.kit import Kit
from pnp.kit.board_cells import extent
from pnp.layout.face_maker import FaceMaker
from pnp.model.game import Board, Size

_SMALLEST_CELL_MM = 8
_SMALLEST_PLACE_MM = 10
_STEP_MM = 0.5


def make(job: Job) -> Iterator[Document]:
    return on_sheets(job, "board-small", _sheets(job) if job.options.small_board else [])


def _sheets(job: Job) -> list[Sheet]:
    """Maps are drawn again with smaller cells, so that their text stays legible."""
    kit, setup, faces, shrunk = job.kit, job.setup, [], False
    for item in job.full.printed:
        if item.piece.kind != "board":
            continue
        board = kit.setup.boards[item.piece.id]
        if fits_with_strip(item.front.width, item.front.height, setup):
            faces.append(item.front)
        elif board.kind != "spaces":
            faces += _shrunk(job.layouts.maker, kit, board, setup)
            shrunk = True
    if not shrunk:
        job.report.append(note("no-small-board"))
        return []
    return impose_boards([replace(face, cuts_x=(), cuts_y=()) for face in faces], setup)


def _shrunk(maker: FaceMaker, kit: Kit, board: Board, setup: PrintSetup) -> list[Face]:
    """The map, then the covers for its cells."""
    columns, rows = extent(board)
    ratio = board.cell.height / board.cell.width
    short, long = sorted(setup.printable[2:])
    upright = min(short / columns, long / rows / ratio)
    turned = min(long / columns, short / rows / ratio)
    width = min(board.cell.width, max(upright, turned)) // _STEP_MM * _STEP_MM
    least = _SMALLEST_PLACE_MM if board.places else _SMALLEST_CELL_MM
    while min(width, width * ratio) >= least:
        cell = Size(width, width * ratio)
        face = maker.face(kit.compact_board(board, cell))
        if fits_with_strip(face.width, face.height, setup):
            covers = kit.compact_covers(board, cell)
            return [face, *(maker.marked(c.front, maker.face(c.front), c.mark) for c in covers)]
        width -= _STEP_MM
    raise PnpError(error("piece-too-large_small-board", board.span, id=board.id, least=least))

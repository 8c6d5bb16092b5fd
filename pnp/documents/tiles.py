"""tiles.pdf"""

from collections.abc import Iterator

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets, sidedness
from pnp.impose.cards import impose_cards
from pnp.impose.piles import Copy

ID, PIECE_KIND = "tiles", "tile"


def make(job: Job) -> Iterator[Document]:
    tiles = job.copies(PIECE_KIND)
    copies = [Copy(t.front, t.back, t.piece.deck, t.piece.front.shape) for t in tiles]
    sheets = impose_cards(copies, job.setup)
    return on_sheets(
        job,
        ID,
        sheets,
        "paper" if all(sheet.folded for sheet in sheets) else "card_stock",
        pieces=len(tiles),
        advice=sidedness(job, sheets, ID, tiles),
        fold_pieces=any(sheet.folded for sheet in sheets),
        tiles=True,
        hexes=any(copy.shape == "hex" for copy in copies),
        marks=any(tile.piece.mark for tile in tiles),
    )

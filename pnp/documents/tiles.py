"""tiles.pdf"""

from collections.abc import Iterator

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets, sidedness
from pnp.documents.sides import with_sides
from pnp.impose.cards import impose_cards

ID, PIECE_KIND = "tiles", "tile"


def make(job: Job) -> Iterator[Document]:
    tiles = job.copies(PIECE_KIND)
    sheets, apart, _ = with_sides(job, ID, tiles, impose_cards)
    return on_sheets(
        job,
        ID,
        sheets,
        "paper" if all(sheet.folded for sheet in sheets) else "card_stock",
        pieces=len(tiles),
        advice=sidedness(job, sheets, ID, tiles),
        fold_pieces=any(sheet.folded for sheet in sheets),
        tiles=True,
        hexes=any(tile.piece.front.shape == "hex" for tile in tiles),
        pair=apart,
        marks=any(tile.piece.mark for tile in tiles),
    )

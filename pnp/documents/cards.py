"""cards.pdf"""

from collections.abc import Iterator

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets, sidedness
from pnp.documents.sides import with_sides
from pnp.impose.cards import impose_cards

ID, PIECE_KIND = "cards", "card"


def make(job: Job) -> Iterator[Document]:
    cards = job.copies(PIECE_KIND)
    sheets, apart, left_out = with_sides(job, ID, cards, impose_cards)
    folded = [sheet.folded for sheet in sheets]
    return on_sheets(
        job,
        ID,
        sheets,
        "paper" if all(folded) else "card_stock",
        pieces=len(cards),
        advice=sidedness(job, sheets, ID),
        fold=any(folded) and job.setup.layout == "fold",
        fold_pieces=any(folded) and job.setup.layout != "fold",
        cut=not all(card.front.outline for card in cards),
        shaped=any(card.front.outline for card in cards),
        pair=apart,
        sleeve=left_out and not (apart or any(folded)),
        sleeve_some=left_out and (apart or any(folded)),
        marks=any(card.piece.mark for card in cards),
    )

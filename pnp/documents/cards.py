"""cards.pdf"""

from collections.abc import Iterator

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets, sidedness
from pnp.impose.cards import impose_cards
from pnp.impose.piles import Copy
from pnp.impose.sheets import is_two_sided

ID, PIECE_KIND = "cards", "card"


def make(job: Job) -> Iterator[Document]:
    cards = job.copies(PIECE_KIND)
    sheets = impose_cards([Copy(c.front, c.back, c.piece.deck) for c in cards], job.setup)
    folded = [sheet.folded for sheet in sheets]
    return on_sheets(
        job,
        ID,
        sheets,
        "paper" if all(folded) else "card_stock",
        pieces=len(cards),
        advice=sidedness(job, sheets, ID),
        fold=any(folded),
        cut=not all(card.front.outline for card in cards),
        shaped=any(card.front.outline for card in cards),
        sleeve=any(card.back for card in cards) and not (any(folded) or is_two_sided(sheets)),
        marks=any(card.piece.mark for card in cards),
    )

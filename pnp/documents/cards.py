"""cards.pdf"""

from collections.abc import Iterator

from pnp.diagnostics import warning
from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets
from pnp.impose.cards import impose_cards
from pnp.impose.piles import Copy
from pnp.impose.sheets import is_two_sided

ID, PIECE_KIND = "cards", "card"


def make(job: Job) -> Iterator[Document]:
    cards, offset = job.copies(PIECE_KIND), job.setup.offset
    sheets = impose_cards([Copy(c.front, c.back, c.piece.deck) for c in cards], job.setup)
    if clipped := max((sheet.clipped for sheet in sheets), default=0):
        job.report.append(warning("back-clipped", length=f"{clipped:.1f}"))
    advice = []
    if is_two_sided(sheets):
        label = "print_offset" if any(offset) else "print_try_first"
        advice.append(job.kit.label(label, offset=",".join(f"{part:g}" for part in offset)))
    folded = [sheet.folded for sheet in sheets]
    return on_sheets(
        job,
        ID,
        sheets,
        "paper" if all(folded) else "card_stock",
        pieces=len(cards),
        advice=advice,
        fold=any(folded),
        cut=True,
        sleeve=any(card.back for card in cards) and not (any(folded) or is_two_sided(sheets)),
        marks=any(card.piece.mark for card in cards),
    )

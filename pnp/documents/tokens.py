"""tokens.pdf"""

from collections.abc import Iterator

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets, sidedness
from pnp.expressions.names import derived
from pnp.impose.tokens import impose_tokens

ID, PIECE_KIND = "tokens", "token"


def make(job: Job) -> Iterator[Document]:
    tokens = job.copies(PIECE_KIND)
    names, backs = [t.piece.id for t in tokens], [t.back for t in tokens]
    sheets = impose_tokens([t.front for t in tokens], job.setup, names, backs)
    return on_sheets(
        job,
        ID,
        sheets,
        "paper" if all(sheet.folded for sheet in sheets) else "card_stock",
        pieces=len(tokens),
        advice=sidedness(job, sheets, ID, tokens),
        fold_pieces=any(sheet.folded for sheet in sheets),
        marks=any(token.piece.mark for token in tokens),
        tokens=True,
        pawns=any(derived(token.piece.front.data, "shape") == "stand" for token in tokens),
    )

"""tokens.pdf"""

from collections.abc import Iterator

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets
from pnp.expressions.names import derived
from pnp.impose.tokens import impose_tokens

ID, PIECE_KIND = "tokens", "token"


def make(job: Job) -> Iterator[Document]:
    tokens = job.copies(PIECE_KIND)
    return on_sheets(
        job,
        ID,
        impose_tokens([t.front for t in tokens], job.setup, [t.piece.id for t in tokens]),
        pieces=len(tokens),
        marks=any(token.piece.mark for token in tokens),
        tokens=True,
        pawns=any(derived(token.piece.front.data, "shape") == "stand" for token in tokens),
    )

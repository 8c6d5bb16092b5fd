"""tokens.pdf"""

from collections.abc import Iterator, Sequence

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets, sidedness
from pnp.documents.sides import with_sides
from pnp.expressions.names import derived
from pnp.impose.piles import Copy
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet
from pnp.impose.tokens import impose_tokens

ID, PIECE_KIND = "tokens", "token"


def make(job: Job) -> Iterator[Document]:
    tokens = job.copies(PIECE_KIND)
    sheets, apart, _ = with_sides(job, ID, tokens, _impose)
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
        pair=apart,
        pawns=any(derived(token.piece.front.data, "shape") == "stand" for token in tokens),
    )


def _impose(copies: Sequence[Copy], setup: PrintSetup) -> list[Sheet]:
    names, backs = [copy.group for copy in copies], [copy.back for copy in copies]
    return impose_tokens([copy.front for copy in copies], setup, names, backs)

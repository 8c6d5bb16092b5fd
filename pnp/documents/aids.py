"""mats.pdf, pads.pdf and dice.pdf"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from pnp.documents.contents import Printed
from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets
from pnp.expressions.names import derived
from pnp.impose.boards import impose_boards, impose_cutouts
from pnp.impose.sheets import Sheet, fits_with_strip, too_large
from pnp.impose.tokens import impose_tokens
from pnp.messages import message

# The search for the fewest sheets grows quickly with the number of boards.
_AT_ONCE = 12


def make(job: Job) -> Iterator[Document]:
    if mats := job.copies("mat"):
        sheets = _like_boards(job, mats)
        split, marks = _is_split(sheets), _have_marks(mats)
        yield from on_sheets(
            job, "mats", sheets, pieces=len(mats), marks=marks, mats=not split, join_mats=split
        )
    if pads := job.copies("pad"):
        faces = [pad.front for pad in pads]
        is_small = all(fits_with_strip(face.width, face.height, job.setup) for face in faces)
        sheets = impose_tokens(faces, job.setup) if is_small else _like_boards(job, pads)
        split = _is_split(sheets)
        yield from on_sheets(
            job, "pads", sheets, "paper", pieces=len(pads), pads=not split, join_pads=split
        )
    if dice := job.copies("die"):
        yield from _dice(job, dice)


def _dice(job: Job, dice: list[Printed]) -> Iterator[Document]:
    for die in dice:
        if not fits_with_strip(width := die.front.width, height := die.front.height, job.setup):
            what = message("oversize_die", name=die.piece.id)
            raise too_large(what, width, height, job.setup, die.front)
    nets, stickers = (
        [die.front for die in dice if derived(die.piece.front.data, "plan")["stickers"] == wanted]
        for wanted in (False, True)
    )
    # Stickers get sheets of their own, since their paper differs.
    sheets = _numbered([impose_cutouts(faces, job.setup) for faces in (nets, stickers) if faces])
    stock: Literal["card_stock", "paper"] = "card_stock" if nets else "paper"
    return on_sheets(
        job, "dice", sheets, stock, pieces=len(dice), dice=bool(nets), stickers=bool(stickers)
    )


def _like_boards(job: Job, copies: list[Printed]) -> list[Sheet]:
    batches = (copies[start : start + _AT_ONCE] for start in range(0, len(copies), _AT_ONCE))
    given = [
        (tuple(c.front for c in batch), job.setup, tuple(c.piece.id for c in batch))
        for batch in batches
    ]
    return _numbered(
        [job.layouts.once(("aids", each), partial(impose_boards, *each)) for each in given]
    )


def _numbered(batches: list[list[Sheet]]) -> list[Sheet]:
    sheets = (sheet for batch in batches for sheet in batch)
    return [replace(sheet, number=number) for number, sheet in enumerate(sheets, 1)]


def _is_split(sheets: list[Sheet]) -> bool:
    return any(tile.rows * tile.columns > 1 for sheet in sheets for tile in sheet.tiles)


def _have_marks(copies: list[Printed]) -> bool:
    return any(copy.piece.mark for copy in copies)

"""mats.pdf, pads.pdf and dice.pdf"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Literal

from pnp.documents.contents import Printed
from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets, to_cut
from pnp.expressions.names import derived
from pnp.faces import Face
from pnp.impose.boards import impose_boards, impose_cutouts
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, fits_with_strip, too_large
from pnp.impose.tokens import impose_tokens
from pnp.layout.geometry import parse_path
from pnp.messages import message

# The search for the fewest sheets grows quickly with the number of boards.
_AT_ONCE = 12


def make(job: Job) -> Iterator[Document]:
    if mats := job.copies("mat"):
        sheets = to_cut(job, "mats", partial(_like_boards, job, mats))
        split, marks = _is_split(sheets), _have_marks(mats)
        yield from on_sheets(
            job, "mats", sheets, pieces=len(mats), marks=marks, mats=not split, join_mats=split
        )
    if pads := job.copies("pad"):
        sheets = to_cut(job, "pads", partial(_pads, job, pads))
        split = _is_split(sheets)
        yield from on_sheets(
            job, "pads", sheets, "paper", pieces=len(pads), pads=not split, join_pads=split
        )
    if dice := job.copies("die"):
        yield from _dice(job, dice)


def _pads(job: Job, pads: list[Printed], setup: PrintSetup) -> list[Sheet]:
    faces = [pad.front for pad in pads]
    is_small = all(fits_with_strip(face.width, face.height, setup) for face in faces)
    return impose_tokens(faces, setup) if is_small else _like_boards(job, pads, setup)


def _dice(job: Job, dice: list[Printed]) -> Iterator[Document]:
    nets, stickers = (
        [die for die in dice if derived(die.piece.front.data, "plan")["stickers"] == wanted]
        for wanted in (False, True)
    )

    def impose(setup: PrintSetup) -> list[Sheet]:
        # Stickers get sheets of their own, since their paper differs.
        lots = ([_die(die, setup) for die in lot] for lot in (nets, stickers) if lot)
        return _numbered([impose_cutouts(faces, setup) for faces in lots])

    sheets = to_cut(job, "dice", impose)
    stock: Literal["card_stock", "paper"] = "card_stock" if nets else "paper"
    return on_sheets(
        job, "dice", sheets, stock, pieces=len(dice), dice=bool(nets), stickers=bool(stickers)
    )


def _die(die: Printed, setup: PrintSetup) -> Face:
    face = die.front
    if not fits_with_strip(face.width, face.height, setup):
        what = message("oversize_die", name=die.piece.id)
        raise too_large(what, face.width, face.height, setup, face)
    if face.outline or not setup.registered:
        return face
    return replace(face, outline=parse_path(derived(die.piece.front.data, "plan")["outline"]))


def _like_boards(job: Job, copies: list[Printed], setup: PrintSetup) -> list[Sheet]:
    batches = (copies[start : start + _AT_ONCE] for start in range(0, len(copies), _AT_ONCE))
    given = [
        (tuple(c.front for c in batch), setup, tuple(c.piece.id for c in batch))
        for batch in batches
    ]
    clear = range(_AT_ONCE if copies[0].piece.kind == "mat" else 0)
    return _numbered(
        [job.layouts.once(("aids", each), partial(impose_boards, *each, clear)) for each in given]
    )


def _numbered(batches: list[list[Sheet]]) -> list[Sheet]:
    sheets = (sheet for batch in batches for sheet in batch)
    return [replace(sheet, number=number) for number, sheet in enumerate(sheets, 1)]


def _is_split(sheets: list[Sheet]) -> bool:
    return any(tile.rows * tile.columns > 1 for sheet in sheets for tile in sheet.tiles)


def _have_marks(copies: list[Printed]) -> bool:
    return any(copy.piece.mark for copy in copies)

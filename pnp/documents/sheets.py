"""Sheets to a document: each gets a strip with a ruler, and a caption that names its kit."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Literal

from pnp.diagnostics import PnpError, note, warning
from pnp.documents.contents import Printed
from pnp.documents.document import CutFile, Document
from pnp.documents.job import Job
from pnp.faces import Face
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, is_two_sided
from pnp.kit import Kit
from pnp.kit.pieces import Phrase
from pnp.text.markup import escape, plain

_RULER = 50
_LONGEST_NAME = 40
# The guide's steps that only say which marks and outlines to follow.
_BY_MARKS: tuple[str, ...] = ("cut", "board", "mats")
_BY_OUTLINES = ("shaped", "tiles", "hexes", "tokens")

Impose = Callable[[PrintSetup], list[Sheet]]


def to_cut(job: Job, id: str, impose: Impose) -> list[Sheet]:
    """Sheets for a cutting machine if that is asked for and they suit one, or else for the hand."""
    if not job.options.cut_files:
        return impose(job.setup)
    from pnp.documents.cut_files import machine_sheets

    return machine_sheets(job, id, impose)


def on_sheets(
    job: Job,
    id: str,
    sheets: Sequence[Sheet],
    printed_on: Literal["card_stock", "paper"] = "card_stock",
    *,
    pieces: int = 0,
    advice: Sequence[Phrase] = (),
    **steps: bool,
) -> Iterator[Document]:
    """Nothing if there are no sheets. `steps` says which steps of assembly apply, in order."""
    if sheets:
        total = sheets[-1].number
        # Captions differ only in their numbers, so a dry run tries one for each kind of sheet.
        kinds = {(s.side, s.strip, tuple(t.rows * t.columns for t in s.tiles)): s for s in sheets}
        captioned = {(s.number, s.side) for s in (kinds.values() if job.dry else sheets) if s.strip}
        strip = partial(_strip, job, kit_names(job.kit), f"{id}.pdf", total)
        pages = [s.face(strip(s) if (s.number, s.side) in captioned else None) for s in sheets]
        duplex = job.setup.flip if is_two_sided(sheets) else None
        if duplex and sheets[0].trim:
            # A lone card turns over like a page of a book.
            duplex = "long" if pages[0].height >= pages[0].width else "short"
        applying = _steps(job, sheets[0], [step for step, applies in steps.items() if applies])
        cuts: Sequence[CutFile] = ()
        if sheets[0].registered:
            from pnp.documents.cut_files import cut_files

            cuts = cut_files(id, sheets, rounded=id == "cards")
        yield Document(id, pages, printed_on, duplex, sheets, pieces, advice, applying, cuts)


def _steps(job: Job, sheet: Sheet, steps: list[str]) -> list[str]:
    """`steps` are for cutting by hand along crop marks; another way of cutting has its own."""
    guides, dropped = job.setup.guides, _BY_MARKS + _BY_OUTLINES
    if sheet.registered or sheet.trim:
        own = ["silhouette", "cricut"] if sheet.registered else ["shop"]
    elif guides in (None, "marks") or not any(s in dropped or "join" in s for s in steps):
        return steps
    else:
        own, dropped = [f"guides_{guides}"], dropped if guides == "none" else _BY_MARKS
    folding = [step for step in steps if step.startswith("fold")]
    return [*folding, *own, *(step for step in steps if step not in (*dropped, *folding))]


def sidedness(
    job: Job, sheets: Sequence[Sheet], id: str, flat: Sequence[Printed] = ()
) -> list[Phrase]:
    """The guide's advice on a file's backs. No sleeve can stand in for those of `flat` pieces."""
    kit, offset, file = job.kit, job.setup.offset, f"{id}.pdf"
    if clipped := max((sheet.clipped for sheet in sheets), default=0):
        job.report.append(warning("back-clipped", length=f"{clipped:.1f}"))
    if job.setup.one_sided or any(sheet.trim for sheet in sheets):
        return []
    if job.setup.layout == "fronts" and any(item.back for item in flat):
        job.report.append(note("backs-left-out", file=file))
        return [kit.label("print_no_backs", file=file)]
    if not is_two_sided(sheets):
        return []
    if any(offset):
        return [kit.label("print_offset", offset=",".join(f"{part:g}" for part in offset))]
    has_cards = any(item.piece.kind == "card" and item.back for item in job.wanted.printed)
    has_cards = has_cards and job.setup.layout != "single"
    return [kit.label("print_try_first" if has_cards else "print_try_sheet")]


def shortened(name: str) -> str:
    name = " ".join(name.split())
    return escape(name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…")


def kit_names(kit: Kit) -> list[str]:
    """The game, then what tells this kit from its others."""
    names = [shortened(plain(kit.scope["game"]["name"]))]
    names.append(f"{kit.language} + {kit.second}" if kit.second else kit.language)
    if kit.setup.players:
        names.append(kit.label("print_players", count=kit.setup.players))
    if kit.setup.variant_id:
        names.append(shortened(plain(kit.scope["variants"][kit.setup.variant_id]["name"])))
    return names


def _strip(job: Job, names: list[str], file: str, total: int, sheet: Sheet) -> Face:
    length, height = sheet.strip or (0, 0)
    ruler = min(_RULER, int(length / 30) * 10)

    def strip(caption: str) -> Face:
        text = Phrase(caption, job.kit.game.span, job.kit.language)
        return job.part("strip", "strip", length, height, ruler=ruler, caption=text)

    for caption in _captions(job, names, file, sheet, total):
        try:
            return strip(caption)
        except PnpError as problem:
            if problem.diagnostics[0].code != "text-overflow":
                raise
    return strip(str(sheet.number))


def _captions(job: Job, names: list[str], file: str, sheet: Sheet, total: int) -> Iterator[str]:
    """Ever shorter, for ever narrower paper."""
    kit, edition = job.kit, job.edition
    label = "print_sheet_back" if sheet.side == "back" else "print_sheet"
    number = f"**{kit.label(label, number=sheet.number, total=total)}**"
    places = [
        kit.label("print_tile", row=tile.row, column=tile.column)
        for tile in sheet.tiles
        if tile.rows * tile.columns > 1
    ]
    yield " · ".join([*names, edition, file, number, *places])
    yield " · ".join([*names, edition, number])
    yield " · ".join([*names[1:3], number])

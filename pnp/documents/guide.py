"""guide.pdf: one page on how to print and assemble a kit's other documents."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import kit_names, shortened
from pnp.faces import Box, Face, Group, Placed, translation
from pnp.impose.setup import PrintSetup
from pnp.kit import Kit
from pnp.text.markup import escape

# The guide is laid out at this width and shrunk if the paper is too small for it.
_GUIDE_WIDTH = 182.0
_GUIDE_MARGIN = 12.0
_MOST_TO_TAKE_OUT = 45


def guide(job: Job, documents: Sequence[Document]) -> Document:
    kit, setup = job.kit, job.setup
    files = [document for document in documents if document.sheets]
    steps = dict.fromkeys(step for file in files for step in file.steps)
    leaving = [
        {"count": old.count, "name": shortened(old.name or old.id), "mark": escape(old.mark or "")}
        for old in job.take_out[:_MOST_TO_TAKE_OUT]
    ]
    unlisted = sum(old.count for old in job.take_out[_MOST_TO_TAKE_OUT:])
    data: dict[str, Any] = {
        "subtitle": " · ".join([*kit_names(kit)[1:], escape(setup.paper.name)]),
        "partial": job.is_partial,
        "files": [_file_row(kit, file) for file in files],
        "settings": [
            kit.label("print_actual_size", paper=setup.paper.name),
            *dict.fromkeys(advice for file in files for advice in file.advice),
        ],
        "turn_by_hand": any(file.duplex for file in files),
        "flip": setup.flip,
        "steps": [{"id": step, "text": kit.label(f"print_step_{step}")} for step in steps],
        "take_out": leaving,
        "unlisted": kit.label("print_take_out_more", count=unlisted) if unlisted else "",
    }
    # Every edit changes the edition. Drawn apart from the foot, the rest need not be drawn again.
    is_own = kit.game.folder.exists("templates/guide.yaml")
    foot: dict[str, Any] = {"edition": kit.label("print_edition", code=job.edition)}
    given = {"page": data | foot} if is_own else {"instructions": data, "foot": foot}
    parts = [job.part("guide", name, _GUIDE_WIDTH, None, **given[name]) for name in given]
    return Document("guide", [_on_paper(parts, setup)], "paper")


def _file_row(kit: Kit, file: Document) -> dict[str, Any]:
    return {
        "id": file.id.partition("-")[0],
        "name": file.file,
        "holds": kit.label(file.label("print_file"), count=file.pieces),
        "sheets": file.sheet_count,
        "paper": kit.label(f"print_{file.printed_on}"),
        "sides": kit.label(f"print_flip_{file.duplex}" if file.duplex else "print_one_sided"),
    }


def _on_paper(parts: list[Face], setup: PrintSetup) -> Face:
    *tops, length = accumulate((part.height for part in parts), initial=0.0)
    stacked = (Group(p.items, translation(0, top)) for p, top in zip(parts, tops, strict=True))
    body = Face(parts[0].width, length, tuple(stacked))
    _, width, height = setup.paper
    margin = max(setup.margin, min(_GUIDE_MARGIN, width / 16))
    scale = min(1, (width - 2 * margin) / body.width, (height - 2 * margin) / body.height)
    matrix = (scale, 0, 0, scale, (width - scale * body.width) / 2, margin)
    return Face(width, height, (Placed(body, matrix, Box(0, 0, body.width, body.height)),))

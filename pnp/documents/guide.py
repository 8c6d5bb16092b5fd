"""guide.pdf: one page on how to print and assemble a kit's other documents."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import Any

from pnp.art.review import has_icons
from pnp.documents.document import CutFile, Document
from pnp.documents.job import Job
from pnp.documents.sheets import kit_names, shortened
from pnp.faces import Box, Face, Group, Placed, translation
from pnp.impose.setup import PrintSetup
from pnp.kit import Kit
from pnp.kit.pieces import Phrase
from pnp.options import Flip
from pnp.text.markup import escape

# The guide is laid out at this width and shrunk if the paper is too small for it.
_GUIDE_WIDTH = 182.0
_GUIDE_MARGIN = 12.0
_MOST_TO_TAKE_OUT = 45


def guide(job: Job, documents: Sequence[Document], spans: Sequence[range] = ()) -> Document:
    """With `spans` it heads one file that holds all the documents, each on those pages."""
    kit, setup = job.kit, job.setup
    files = [document for document in documents if document.sheets]
    pages = spans or [range(1, len(file.pages) + 1) for file in files]
    flips = [file.duplex for file in files if file.duplex and not file.sheets[0].trim]
    rows = [_file_row(kit, file) for file in files]
    advice = [line for file in files for line in file.advice]
    if spans:
        sides = _sides(kit, flips[0] if flips else None)
        rows = [r | {"name": _span(s), "sides": sides} for r, s in zip(rows, spans, strict=True)]
        advice = [line for file in files for line in _without_files(kit, file)]
    steps = dict.fromkeys(step for file in files for step in file.steps)
    leaving = [
        {"count": old.count, "name": shortened(old.name or old.id), "mark": escape(old.mark or "")}
        for old in job.take_out[:_MOST_TO_TAKE_OUT]
    ]
    unlisted = sum(old.count for old in job.take_out[_MOST_TO_TAKE_OUT:])
    data: dict[str, Any] = {
        "subtitle": " · ".join([*kit_names(kit)[1:], escape(setup.paper.name)]),
        "partial": job.is_partial,
        "files": rows,
        "pages_head": _pages_head(kit) if spans else "",
        "cut_files": [
            _cut_row(kit, file, cut, span)
            for file, span in zip(files, pages, strict=True)
            for cut in file.cut_files
        ],
        "settings": [
            kit.label("print_actual_size", paper=setup.paper.name),
            *dict.fromkeys(advice),
        ],
        "turn_by_hand": bool(flips),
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
    if has_icons([*parts, *(page for document in documents for page in document.pages)]):
        from pnp.layout.credit import small_print

        parts.append(small_print(job.layouts.maker, kit, _GUIDE_WIDTH))
    return Document("guide", [_on_paper(parts, setup)], "paper")


def _file_row(kit: Kit, file: Document) -> dict[str, Any]:
    return {
        "id": file.id.partition("-")[0],
        "name": file.file,
        "holds": kit.label(file.label("print_file"), count=file.pieces),
        "sheets": file.sheet_count,
        "paper": kit.label(f"print_{file.printed_on}"),
        "sides": _sides(kit, file.duplex),
    }


def _sides(kit: Kit, duplex: Flip | None) -> Phrase:
    return kit.label(f"print_flip_{duplex}" if duplex else "print_one_sided")


def _pages_head(kit: Kit) -> str:
    """A translation that was whole without this label stays so."""
    has_label = ("labels", "print_column_pages") in kit.game.labels[kit.language]
    return kit.label("print_column_pages") if has_label else "PDF"


def _span(numbers: Sequence[int]) -> str:
    return f"{numbers[0]}–{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])


def _without_files(kit: Kit, file: Document) -> Iterator[Phrase]:
    """Its advice, calling it by its title. What is about another file is left out."""
    for line in file.advice:
        if file.file in line:
            yield Phrase(
                line.replace(file.file, kit.label(file.label("title"))), line.span, line.language
            )
        elif ".pdf" not in line:
            yield line


def _cut_row(kit: Kit, file: Document, cut: CutFile, span: range) -> Phrase:
    """`span` is the pages that `file` takes in its PDF."""
    each = len(span) // file.sheet_count
    pages = [span[(sheet - 1) * each + side] for sheet in cut.sheets for side in range(each)]
    runs = groupby(enumerate(pages), lambda pair: pair[1] - pair[0])
    return kit.label(
        "print_cut_file",
        file=cut.file,
        source=file.file if span[0] == 1 else kit.label(file.label("title")),
        count=len(pages),
        pages=", ".join(_span([page for _, page in run]) for _, run in runs),
        **{name: f"{length:.1f}" for name, length in cut.bounds._asdict().items()},
    )


def _on_paper(parts: list[Face], setup: PrintSetup) -> Face:
    *tops, length = accumulate((part.height for part in parts), initial=0.0)
    stacked = (Group(p.items, translation(0, top)) for p, top in zip(parts, tops, strict=True))
    body = Face(parts[0].width, length, tuple(stacked))
    _, width, height = setup.paper
    margin = max(setup.margin, min(_GUIDE_MARGIN, width / 16))
    scale = min(1, (width - 2 * margin) / body.width, (height - 2 * margin) / body.height)
    matrix = (scale, 0, 0, scale, (width - scale * body.width) / 2, margin)
    return Face(width, height, (Placed(body, matrix, Box(0, 0, body.width, body.height)),))

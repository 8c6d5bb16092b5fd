"""From an order to the files of a kit, in memory."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import IO, Literal

from pnp.art.bitmap import Bitmap
from pnp.art.review import has_bitmaps
from pnp.building.manifest import Manifest
from pnp.building.orders import Order, Request
from pnp.building.planning import manifest_of, plan
from pnp.building.reprints import Outline, filled_in, keep_outline, known_outline
from pnp.building.resuming import Keeper
from pnp.building.store import Rendered
from pnp.diagnostics import Diagnostic
from pnp.documents.contents import KitLayout
from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.kit_files import documents_for, heading, parts_of, with_guide
from pnp.export.pdf import draft_pdf, write_pdf
from pnp.export.reportlab_file import Draft
from pnp.face_digests import fingerprint
from pnp.findings import of_kit, reporting
from pnp.model.ids import slug
from pnp.options import Flip
from pnp.processes import helped
from pnp.text.markup import plain
from pnp.writing.spool import Data, digest, spooled

_LONGEST_SELECTION = 40


def render(
    layouts: KitLayout,
    order: Order,
    request: Request,
    *,
    dry: bool = False,
    drafts: bool = False,
    keeper: Keeper | None = None,
    on_step: Callable[[float], None] = lambda done: None,
) -> Rendered:
    """`dry` does all that can go wrong with a game, but writes no PDF.

    With `drafts`, the result has yet to be `finished`.
    """
    report: list[Diagnostic] = []
    kit = order.kit()
    rendered, outline = Rendered(order.name, []), None
    answers = order.game.folder.answers
    with reporting(report):
        outline = known_outline(order, request)
        if outline and (full := filled_in(outline, layouts, kit, request)):
            report += outline.found
        else:
            if keeper:
                keeper.resume(layouts, order)
            outline, full = None, layouts.contents(kit, request.setup, report)
        found = [*kit.report, *report]
        job = plan(layouts, order, kit, full, request, report)
        on_step(0.5)
        if job and (written := _written(replace(job, dry=dry), drafts, on_step)) is not None:
            # Only finished pages show which fonts are used.
            fonts = outline.about_fonts if outline else list(layouts.maker.typesetter.remarks())
            report += fonts
            answers.add(layouts.folder.answers)
            if not (dry or outline):
                looks = [item.look for item in full.printed]
                keep_outline(order, request, Outline(looks, full.rules_look, found, fonts))
            unframed = {each.file: data for each, data in written if isinstance(data, Draft)}
            files = {each.file: data for each, data in written if not isinstance(data, Draft)}
            facts = {
                document.file: {
                    "pages": len(document.pages),
                    "sheets": document.sheet_count or None,
                    "sha256": None if isinstance(data, Draft) else digest(data),
                }
                for document, data in written
            }
            for cut in (cut for document, _ in written for cut in document.cut_files):
                files[cut.file] = cut.svg
                facts[cut.file] = {"pages": None, "sheets": None, "sha256": digest(cut.svg)}
            manifest = replace(manifest_of(job, order, request), files=facts)
            rendered = Rendered(_folder(order, manifest), [], manifest, files, drafts=unframed)
    found = of_kit(kit, [*kit.report, *report])
    if keeper:
        keeper.keep(layouts, order, found, is_whole=not outline)
    return rendered._replace(diagnostics=found, answers=answers)


def _written(
    job: Job, drafts: bool, on_step: Callable[[float], None]
) -> list[tuple[Document, Data | Draft]] | None:
    """None if a document has an error. Helpers begin on the PDFs while the guide is drawn."""
    parts = parts_of(job)

    def write(part: str) -> dict[str, Data | Draft]:
        # Bitmaps are read from the game's folder, use every core, and may not fit in memory.
        light = (each for each in documents_for(job, part) if not _has_bitmaps(job, each))
        return {each.id: _pdf(job, each, _title(job, each), drafts) for each in light}

    with helped(write, [] if job.dry else parts, job.layouts.helpers) as ready:
        made = [(part, each) for part in parts for each in documents_for(job, part)]
        if not (documents := with_guide(job, [each for _, each in made])):
            return None
        part_of = {each.id: part for part, each in made}
        written = []
        for document in () if job.dry else documents:
            # Wanted or not, since reading a label may add to the report.
            title = _title(job, document)
            data = (ready(part_of.get(document.id, "")) or {}).get(document.id)
            written.append((document, data or _pdf(job, document, title, drafts)))
            on_step(0.5 + 0.5 * len(written) / len(documents))
        return written


def _has_bitmaps(job: Job, document: Document) -> bool:
    """Most games have none, and the gallery tells that sooner than the pages."""
    opened = (each.content for each in job.layouts.maker.gallery.opened())
    return any(isinstance(content, Bitmap) for content in opened) and has_bitmaps(document.pages)


def _title(job: Job, document: Document) -> str:
    return f"{plain(job.kit.scope['game']['name'])} · {heading(job, document)}"


def _pdf(job: Job, document: Document, title: str, drafts: bool) -> Data | Draft:
    kit, layouts = job.kit, job.layouts
    duplex: Flip | Literal[False] | None = False if job.setup.one_sided else document.duplex
    details = {"title": title, "language": kit.language, "duplex": duplex}
    if drafts and not (job.options.flatten or _has_bitmaps(job, document)):
        return draft_pdf(document.pages, **details)

    def write(output: IO[bytes]) -> None:
        pages = document.pages
        if job.options.flatten:
            from pnp.export.flattening import flattened

            pages = flattened(pages)
        write_pdf(pages, output, **details)

    # A caption names its kit, so only files without one can be the same in another.
    if any(sheet.strip for sheet in document.sheets):
        return spooled(write)
    key = (document.digest(layouts.digests), title, kit.language, duplex, job.options.flatten)
    return layouts.once(key, partial(spooled, write))


def _folder(order: Order, manifest: Manifest) -> str:
    """No id holds a dot, so a partial kit never takes a full one's folder."""
    name = order.name
    if manifest.since is not None:
        name += f".since-{manifest.since}" + ("p" if isinstance(manifest.since, int) else "")
    if manifest.only:
        selection = "_".join(map(slug, manifest.only))
        if len(selection) > _LONGEST_SELECTION:
            selection = f"{selection[:_LONGEST_SELECTION]}-{fingerprint(manifest.only)[:6]}"
        name += f".only-{selection}"
    return name

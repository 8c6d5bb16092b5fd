"""From an order to the files of a kit, in memory."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import IO, Literal, NamedTuple

from pnp.answers import Answers
from pnp.art.review import has_bitmaps
from pnp.building.manifest import Manifest
from pnp.building.orders import Order, Request
from pnp.building.planning import manifest_of, plan
from pnp.building.reprints import Outline, filled_in, keep_outline, known_outline
from pnp.building.resuming import Keeper
from pnp.diagnostics import Diagnostic
from pnp.documents.contents import KitLayout
from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.kit_files import heading, main_documents, with_guide
from pnp.export import write_pdf
from pnp.face_digests import fingerprint
from pnp.findings import of_kit, reporting
from pnp.model.ids import slug
from pnp.options import Flip
from pnp.processes import helped
from pnp.text.markup import plain
from pnp.writing.spool import Data, digest, spooled

_LONGEST_SELECTION = 40


class Rendered(NamedTuple):
    """A kit that is ready to store, unless its diagnostics hold an error."""

    folder: str
    diagnostics: list[Diagnostic]
    manifest: Manifest | None = None
    files: Mapping[str, Data] = {}
    # A worker's game is a copy, so what its folder was asked is sent back.
    answers: Answers = Answers()


def render(
    layouts: KitLayout,
    order: Order,
    request: Request,
    *,
    dry: bool = False,
    keeper: Keeper | None = None,
    on_step: Callable[[float], None] = lambda done: None,
) -> Rendered:
    """`dry` does all that can go wrong with a game, but writes no PDF."""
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
        if job and (written := _written(replace(job, dry=dry), on_step)) is not None:
            # Only finished pages show which fonts are used.
            fonts = outline.about_fonts if outline else list(layouts.maker.typesetter.remarks())
            report += fonts
            answers.add(layouts.folder.answers)
            if not (dry or outline):
                looks = [item.look for item in full.printed]
                keep_outline(order, request, Outline(looks, full.rules_look, found, fonts))
            files = {document.file: data for document, data in written}
            facts = {
                document.file: {
                    "pages": len(document.pages),
                    "sheets": document.sheet_count or None,
                    "sha256": digest(data),
                }
                for document, data in written
            }
            for cut in (cut for document, _ in written for cut in document.cut_files):
                files[cut.file] = cut.svg
                facts[cut.file] = {"pages": None, "sheets": None, "sha256": digest(cut.svg)}
            manifest = replace(manifest_of(job, order, request), files=facts)
            rendered = Rendered(_folder(order, manifest), [], manifest, files)
    found = of_kit(kit, [*kit.report, *report])
    if keeper:
        keeper.keep(layouts, order, found, is_whole=not outline)
    return rendered._replace(diagnostics=found, answers=answers)


def _written(job: Job, on_step: Callable[[float], None]) -> list[tuple[Document, Data]] | None:
    """None if a document has an error. Helpers begin on the PDFs while the guide is drawn."""
    made = main_documents(job)
    # Bitmaps are read from the game's folder, use every core already, and may not fit in memory.
    light = {each.id: each for each in made if not (job.dry or has_bitmaps(each.pages))}

    def write(id: str) -> Data:
        return _pdf(job, light[id], _title(job, light[id]))

    with helped(write, list(light), job.layouts.helpers) as ready:
        if not (documents := with_guide(job, made)):
            return None
        if light and job.layouts.helpers:
            # Storing the kit will need it, and meanwhile the helpers take more of the PDFs.
            import_module("filelock")
        written = []
        for document in () if job.dry else documents:
            # Wanted or not, since reading a label may add to the report.
            title = _title(job, document)
            written.append((document, ready(document.id) or _pdf(job, document, title)))
            on_step(0.5 + 0.5 * len(written) / len(documents))
        return written


def _title(job: Job, document: Document) -> str:
    return f"{plain(job.kit.scope['game']['name'])} · {heading(job, document)}"


def _pdf(job: Job, document: Document, title: str) -> Data:
    kit, layouts = job.kit, job.layouts
    duplex: Flip | Literal[False] | None = False if job.setup.one_sided else document.duplex

    def write(output: IO[bytes]) -> None:
        pages = document.pages
        if job.options.flatten:
            from pnp.export.flattening import flattened

            pages = flattened(pages)
        write_pdf(pages, output, title=title, language=kit.language, duplex=duplex)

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

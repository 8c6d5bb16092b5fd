"""From a job to the files of a kit, in memory."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import NamedTuple

from pnp.art.review import review_pictures
from pnp.building.manifest import Manifest
from pnp.building.orders import Options, Order
from pnp.building.planning import plan
from pnp.diagnostics import Diagnostic, has_errors
from pnp.documents.contents import KitLayout
from pnp.documents.guide import guide_page, strip_face
from pnp.documents.job import Job
from pnp.face_digests import fingerprint
from pnp.faces import Bookmark, Face
from pnp.findings import of_kit, reporting
from pnp.impose import PrintSetup, is_two_sided
from pnp.kit import Kit
from pnp.model.read.reader import slug
from pnp.text.markup import plain

COMBINED = "kit.pdf"
_LONGEST_SELECTION = 40
# These do not name their kit, and so are mostly the same at every player count.
_WITHOUT_CAPTIONS = ("rules.pdf", "booklet.pdf")


class Rendered(NamedTuple):
    """A kit that is ready to store, unless its diagnostics hold an error."""

    folder: str
    diagnostics: list[Diagnostic]
    manifest: Manifest | None = None
    files: Mapping[str, bytes] = {}


def render(
    layouts: KitLayout,
    order: Order,
    options: Options,
    *,
    dry: bool = False,
    on_step: Callable[[float], None] = lambda done: None,
) -> Rendered:
    """`dry` does all that can go wrong with a game, but writes no PDF."""
    report: list[Diagnostic] = []
    kit = order.kit()
    rendered = Rendered(order.name, [])
    with reporting(report):
        job, manifest = plan(layouts, order, kit, options, report)
        on_step(0.5)
        if not has_errors([*report, *kit.report]):
            documents = pages(layouts, kit, job, options)
            report += review(layouts, documents)
            files = {}
            for name in () if dry else documents:
                files[name] = _pdf(layouts, kit, name, documents[name], job, options.setup)
                on_step(0.5 + 0.5 * len(files) / len(documents))
            facts = {
                name: {
                    "pages": len(documents[name]),
                    "sheets": job.files[name][-1].number if name in job.files else None,
                    "sha256": sha256(data).hexdigest(),
                }
                for name, data in files.items()
            }
            rendered = Rendered(_folder(order, manifest), [], replace(manifest, files=facts), files)
    return rendered._replace(diagnostics=of_kit(kit, [*kit.report, *report]))


def pages(layouts: KitLayout, kit: Kit, job: Job, options: Options) -> dict[str, list[Face]]:
    """The finished pages of each file."""
    documents = {"guide.pdf": [guide_page(layouts, kit, job, options.setup)]}
    for name, sheets in job.files.items():
        documents[name] = [
            sheet.face(sheet.strip and strip_face(layouts, kit, job.edition, name, sheet, sheets))
            for sheet in sheets
        ]
    if options.combined:
        documents[COMBINED] = _combined(kit, job, documents)
    if job.rules:
        documents["rules.pdf"] = job.rules
    return documents


def review(layouts: KitLayout, documents: Mapping[str, list[Face]]) -> list[Diagnostic]:
    """What only the finished pages show: how large each picture prints, and which fonts do."""
    every_page = (page for faces in documents.values() for page in faces)
    return [*review_pictures(every_page), *layouts.maker.typesetter.remarks()]


def _combined(kit: Kit, job: Job, documents: dict[str, list[Face]]) -> list[Face]:
    """One file, printed one way: if anything has a back, one-sided sheets get a blank one."""
    two_sided = _is_two_sided(job, COMBINED)
    combined = []
    for name, faces in documents.items():
        faces = [replace(faces[0], bookmarks=(Bookmark(_heading(kit, name)),)), *faces[1:]]
        for face in faces:
            combined.append(face)
            if two_sided and not _is_two_sided(job, name):
                combined.append(Face(face.width, face.height))
    return combined


def _is_two_sided(job: Job, name: str) -> bool:
    files = job.files.values() if name == COMBINED else [job.files.get(name, [])]
    return any(map(is_two_sided, files))


def _heading(kit: Kit, name: str) -> str:
    return plain(kit.label("title_" + name.removesuffix(".pdf").replace("-", "_")))


def _pdf(
    layouts: KitLayout, kit: Kit, name: str, faces: list[Face], job: Job, setup: PrintSetup
) -> bytes:
    from pnp.export import pdf_bytes

    title = f"{plain(kit.scope['game']['name'])} · {_heading(kit, name)}"
    duplex = setup.flip if _is_two_sided(job, name) else None
    write = partial(pdf_bytes, faces, title=title, language=kit.language, duplex=duplex)
    if name not in _WITHOUT_CAPTIONS:
        return write()
    key = (layouts.digests.of_pages(faces), title, kit.language, duplex)
    if key not in layouts.booklets:
        layouts.booklets[key] = write()
    return layouts.booklets[key]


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

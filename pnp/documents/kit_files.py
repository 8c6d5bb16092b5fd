"""A kit as a list of documents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from types import MappingProxyType

from pnp.art.review import review_pictures
from pnp.diagnostics import has_errors
from pnp.documents.document import Document
from pnp.documents.guide import guide
from pnp.documents.job import Job
from pnp.faces import Bookmark, Face
from pnp.findings import reporting
from pnp.model.keys import AID_KINDS
from pnp.text.markup import plain

# In the guide's order. Each has `make(job)`, and is imported only for a kit that has one of these
# kinds of piece, or of these other things.
_MODULES: dict[str, set[str]] = {
    "cards": {"card"},
    "tiles": {"tile"},
    "tokens": {"token"},
    "board": {"board"},
    "aids": set(AID_KINDS.values()),
    "booklet": {"rules"},
    "small_board": {"small board"},
    "box": {"box"},
}
DOCUMENT_OF_KIND = MappingProxyType(
    {"card": "cards", "tile": "tiles", "token": "tokens", "board": "board"}
    | {kind: section for section, kind in AID_KINDS.items()}
)
COMBINED = "kit"


def documents_of(job: Job) -> list[Document]:
    """The guide comes first. None are made if any has an error, which goes to the job's report."""
    return with_guide(job, [each for part in parts_of(job) for each in documents_for(job, part)])


def parts_of(job: Job) -> list[str]:
    """The modules that have something to make of this kit."""
    others = {
        "rules": job.wanted.rules,
        "small board": job.options.small_board,
        "box": job.options.box,
    }
    present = {item.piece.kind for item in job.full.printed} | set(filter(others.get, others))
    return [name for name, kinds in _MODULES.items() if kinds & present]


def documents_for(job: Job, part: str) -> list[Document]:
    made: list[Document] = []
    with reporting(job.report), job.placing():
        made += import_module(f"pnp.documents.{part}").make(job)
    return made


def with_guide(job: Job, made: Sequence[Document]) -> list[Document]:
    if has_errors([*job.report, *job.kit.report]):
        return []
    to_print = [guide(job, made), *(document for document in made if document.printed_on)]
    # Only finished pages show how large each picture prints.
    job.report.extend(review_pictures(page for each in (*made, to_print[0]) for page in each.pages))
    combined = [_combined(job, to_print[1:])] if job.options.combined else []
    return [*to_print, *combined, *(document for document in made if not document.printed_on)]


def heading(job: Job, document: Document) -> str:
    return plain(job.kit.label(document.label("title")))


def _combined(job: Job, documents: Sequence[Document]) -> Document:
    """One file, printed one way: if anything has a back, one-sided sheets get a blank one."""
    duplex = next((document.duplex for document in documents if document.duplex), None)
    # The guide is one sheet.
    spans, last = [], 2 if duplex else 1
    for each in documents:
        first, last = last + 1, last + len(each.pages) * (2 if duplex and not each.duplex else 1)
        spans.append(range(first, last + 1))
    documents = [guide(job, documents, spans), *documents]

    def pages(document: Document) -> Iterator[Face]:
        first, *rest = document.pages
        for page in (replace(first, bookmarks=(Bookmark(heading(job, document)),)), *rest):
            yield page
            if duplex and not document.duplex:
                yield Face(page.width, page.height)

    return Document(COMBINED, [page for each in documents for page in pages(each)], "paper", duplex)

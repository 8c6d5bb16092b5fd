"""booklet.pdf, imposed for folding, and rules.pdf, in reading order."""

from collections.abc import Iterator

from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets
from pnp.impose.booklet import impose_booklet


def make(job: Job) -> Iterator[Document]:
    if pages := job.wanted.rules:
        sheets, advice = impose_booklet(pages, job.setup), [job.kit.label("print_rules_on_screen")]
        leaves = job.setup.one_sided
        yield from on_sheets(
            job, "booklet", sheets, "paper", advice=advice, booklet=not leaves, leaves=leaves
        )
        yield Document("rules", pages, printed_on=None)

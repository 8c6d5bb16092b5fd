"""A PDF file's frame: header, table of offsets and trailer. Only this module knows ReportLab.

These names are not ReportLab's public ones, which is why pyproject.toml caps its version.
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple


class Index(NamedTuple):
    """What the frame has to know of the objects that it goes round."""

    # Of each object by its number, from the start of the first.
    offsets: Sequence[int]
    length: int
    checksums: bytes
    # References, such as `7 0 R`.
    catalog: str
    info: str


class Draft(NamedTuple):
    """A file without its frame, from a process that was spared importing ReportLab."""

    objects: bytes
    table: Index

    def framed(self) -> bytes:
        return b"".join((header(), self.objects, ending(self.table)))


def header() -> bytes:
    return bytes(library().PDFFile((1, 7)).format(None))


def ending(index: Index) -> bytes:
    """Made apart from the objects: `PDFDocument.format` would hold the whole file three times."""
    pdfdoc, start = library(), len(header())
    document = pdfdoc.PDFDocument(invariant=True)
    document.signature.update(index.checksums)
    numbers = range(1, len(index.offsets) + 1)
    document.idToObjectNumberAndVersion = {number: (number, 0) for number in numbers}
    document.idToOffset = {number: start + index.offsets[number - 1] for number in numbers}
    table = pdfdoc.PDFCrossReferenceTable()
    table.addsection(0, numbers)
    trailer = pdfdoc.PDFTrailer(
        start + index.length,
        Size=len(numbers) + 1,
        Root=index.catalog,
        Info=index.info,
        ID=document.ID(),
    )
    return bytes(table.format(document) + trailer.format(document))


class _LaterImage(ModuleType):
    def __getattr__(self, name: str) -> Any:
        return getattr(import_module("PIL.Image"), name)


@cache
def library() -> Any:
    """Pillow is half of ReportLab's import, so it is left until something asks for it."""
    package, later = vars(import_module("PIL")), _LaterImage("PIL.Image")
    package.setdefault("Image", later)
    try:
        from reportlab.pdfbase import pdfdoc
    finally:
        if package.get("Image") is later:
            del package["Image"]
    return pdfdoc

"""A PDF file's frame: numbers, offsets and trailer. The only module that knows ReportLab.

These names are not ReportLab's public ones, which is why pyproject.toml caps its version.
"""

import zlib
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import IO, Any


class File:
    """Takes objects already in PDF syntax, and gives references such as `7 0 R`.

    Each is written as it comes: `PDFDocument.format` would hold the whole file three times.
    """

    def __init__(self, output: IO[bytes]) -> None:
        pdfdoc = library()
        self._document = pdfdoc.PDFDocument(invariant=True)
        self._file = pdfdoc.PDFFile((1, 7))
        output.write(self._file.format(self._document))
        self._file.write = output.write
        # A document starts with one object, for fonts that pnp does not use.
        self.define("1 0 R", "<<>>")

    def reserve(self) -> str:
        """A reference to an object that `define` will supply."""
        self._document.Reference(library().PDFObject())
        return f"{self._document.objectcounter} 0 R"

    def define(self, reference: str, body: bytes | str) -> None:
        data = body.encode("latin-1") if isinstance(body, str) else body
        number = int(reference[:-4])
        offset = self._file.add(b"%d 0 obj\n%b\nendobj\n" % (number, data))
        self._document.idToOffset[self._document.numberToId[number]] = offset
        self._document.signature.update(b"%x" % zlib.crc32(data))

    def finish(self, catalog: str, info: str) -> None:
        """Takes the references of these two."""
        pdfdoc, document = library(), self._document
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, list(document.numberToId.values()))
        start = self._file.add(table.format(document))
        size = document.objectcounter + 1
        trailer = pdfdoc.PDFTrailer(start, Size=size, Root=catalog, Info=info, ID=document.ID())
        self._file.add(trailer.format(document))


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

"""Faces as pixels, drawn from the same PDF that is printed."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice
from typing import TYPE_CHECKING

from pnp.art.pdfium import render_page
from pnp.export.pdf import pdf_bytes
from pnp.faces import Face, Placed, translation

if TYPE_CHECKING:
    from PIL.Image import Image

_FACES_PER_FILE = 64
_SMOOTHED_BELOW_DPI = 150


def png_bytes(face: Face, dpi: float, *, bleed: float = 0.0) -> bytes:
    """For a screen. Pillow would spend twice as long on choosing a filter for each row."""
    image = next(rasterize([face], dpi, bleed=bleed))
    pixels, stride = image.tobytes(), 3 * image.width
    rows = b"".join(b"\0" + pixels[at : at + stride] for at in range(0, len(pixels), stride))
    header = struct.pack(">2I5B", *image.size, 8, 2, 0, 0, 0)
    per_metre = struct.pack(">2IB", *[round(dpi / 0.0254)] * 2, 1)
    chunks = b"IHDR" + header, b"pHYs" + per_metre, b"IDAT" + zlib.compress(rows, 1), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


def as_png(image: "Image", dpi: float | None = None) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=dpi and (dpi, dpi), compress_level=3)
    return file.getvalue()


def rasterize(faces: Iterable[Face], dpi: float, *, bleed: float = 0.0) -> Iterator["Image"]:
    """RGB images on white. Each side is its length with both bleeds, to the nearest pixel."""
    remaining, at = iter(faces), translation(bleed, bleed)
    while batch := list(islice(remaining, _FACES_PER_FILE)):
        pages = [Face(f.width + 2 * bleed, f.height + 2 * bleed, (Placed(f, at),)) for f in batch]
        # PDFium draws no line thinner than a pixel, which would blacken fine art in a preview.
        fineness = 2 if dpi < _SMOOTHED_BELOW_DPI else 1
        data = pdf_bytes(pages, title="", language="", dpi=dpi)
        for index, page in enumerate(pages):
            width, height = (max(1, round(side * dpi / 25.4)) for side in (page.width, page.height))
            yield render_page(data, index, width * fineness, height * fineness).reduce(fineness)

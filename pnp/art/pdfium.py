"""PDFium, which draws a page of a PDF as pixels."""

from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

# PDFium allows one caller at a time in a process, whichever document each is reading.
_PDFIUM = Lock()


def render_page(data: bytes, index: int, width: int, height: int) -> "Image":
    import pypdfium2
    from pypdfium2 import raw

    # Everything is closed under the lock: left to the collector, it could run on any thread.
    with _PDFIUM:
        document = pypdfium2.PdfDocument(data)
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
        try:
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            raw.FPDF_RenderPageBitmap(bitmap, document[index], 0, 0, width, height, 0, 0)
            image: Image = bitmap.to_pil().convert("RGB")
        finally:
            bitmap.close()
            document.close()
    return image

"""Cut the pieces out of a finished PDF and read each one upright, as PDFium sees it.

Lengths are millimetres from the piece's top left corner; type sizes are points.
"""

from collections.abc import Iterator
from ctypes import c_float, c_uint, c_ushort, create_string_buffer
from dataclasses import dataclass
from io import BytesIO
from math import atan2, degrees, dist, hypot, isclose
from typing import NamedTuple

import pypdf
import pypdfium2
from PIL import Image, ImageChops, ImageFilter, ImageOps
from pypdf.generic import ContentStream, DictionaryObject, NameObject
from pypdfium2 import PdfMatrix, raw
from support.pdf import MM, Pdf

# What an inline picture reads as.
ICON = "\ufffc"
_WIDEST_BLANK_EMS = 1.5


class Run(NamedTuple):
    """Letters of one font on one baseline, which starts at `x` and `y`."""

    text: str
    font: str
    size: float
    x: float
    y: float
    angle: int
    # Left, top, right and bottom of the ink.
    box: tuple[float, float, float, float]
    # Against the pixels along the letters' edges, if it was measured.
    contrast: float | None = None


@dataclass(frozen=True)
class Cutout:
    """`runs` are in drawing order. They leave out thumbnails of other pieces."""

    width: float
    height: float
    runs: tuple[Run, ...]
    image: Image.Image

    def crop(self, left: float, top: float, right: float, bottom: float) -> Image.Image:
        scale = self.image.width / self.width
        return self.image.crop([round(side * scale) for side in (left, top, right, bottom)])


def cut_out(pdf: Pdf, forms: list[int], bleed: float = 0) -> bytes:
    """A PDF with a page for each of the placed faces."""
    writer = pypdf.PdfWriter()
    for number in forms:
        form = pdf.reader.get_object(number)
        left, top, right, bottom = map(float, form["/BBox"])
        width, height = left + right + 2 * bleed, top + bottom + 2 * bleed
        page = writer.add_blank_page(width / MM, height / MM)
        named = DictionaryObject({NameObject("/F"): form.clone(writer).indirect_reference})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): named})
        content = ContentStream(None, writer)
        steps = f"{1 / MM} 0 0 {-1 / MM} {bleed / MM} {(height - bleed) / MM} cm /F Do"
        content.set_data(steps.encode("ascii"))
        page.replace_contents(content)
    writer.write(file := BytesIO())
    return file.getvalue()


def read_pages(data: bytes, dpi: float, *, contrast: bool = False) -> list[Cutout]:
    with pypdfium2.PdfDocument(data) as document:
        return [_read(page, dpi, contrast) for page in document]


def read_sheets(data: bytes, dpi: float) -> list[tuple[Image.Image, str]]:
    """Picture and text together, since loading a sheet takes as long as drawing it."""
    with pypdfium2.PdfDocument(data) as document:
        return [(_render(page, dpi), page.get_textpage().get_text_range()) for page in document]


def luminance(color) -> float:
    parts = (part / 255 for part in color[:3])
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _read(page: pypdfium2.PdfPage, dpi: float, contrast: bool) -> Cutout:
    width, height = (side * MM for side in page.get_size())
    layer = page.get_textpage()
    objects = [raw.FPDFPage_GetObject(page, n) for n in range(raw.FPDFPage_CountObjects(page))]
    found = _less_shadows(_walk(objects, PdfMatrix(MM, 0, 0, -MM, 0, height), layer))
    image = _render(page, dpi)
    if contrast:
        for _, letters in found:
            if letters:
                raw.FPDFTextObj_SetTextRenderMode(letters, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        behind = _render(page, dpi)
        # The alpha channel marks the pixels that letters cover.
        changed = ImageChops.difference(image, behind).convert("L")
        behind.putalpha(changed.point(lambda value: 255 * (value > 0)))
        scale = image.width / width
        found = [
            (run._replace(contrast=_contrast(letters, run, behind, scale)) if letters else run, 0)
            for run, letters in found
        ]
    page.close()
    return Cutout(width, height, tuple(run for run, _ in found), image)


def _render(page: pypdfium2.PdfPage, dpi: float) -> Image.Image:
    bitmap = page.render(scale=dpi / 72)
    image = bitmap.to_pil().convert("RGB")
    bitmap.close()
    return image


def _walk(objects: list, outer: PdfMatrix, layer) -> Iterator[tuple[Run, object]]:
    """Each run with its text object, and each small square picture as a run without one."""
    for item in objects:
        kind = raw.FPDFPageObj_GetType(item)
        if kind not in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_FORM):
            continue
        raw.FPDFPageObj_GetMatrix(item, own := raw.FS_MATRIX())
        matrix = PdfMatrix.from_raw(own).multiply(outer)
        scale = hypot(matrix.a, matrix.b)
        place = (matrix.e, matrix.f, round(degrees(atan2(matrix.b, matrix.a))))
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFTextObj_GetFontSize(item, size := c_float())
            raw.FPDFPageObj_GetBounds(item, *(sides := [c_float() for _ in range(4)]))
            box = outer.on_rect(*(side.value for side in sides))
            points = round(size.value * scale / MM, 2)
            yield Run(_text(item, layer), _font(item), points, *place, box), item
        elif isclose(scale, 1, abs_tol=1e-4) and matrix.a * matrix.d > matrix.b * matrix.c:
            count = raw.FPDFFormObj_CountObjects(item)
            inner = [raw.FPDFFormObj_GetObject(item, index) for index in range(count)]
            yield from _walk(inner, matrix, layer)
        elif 1.5 < scale < 8 and isclose(scale, hypot(matrix.c, matrix.d), abs_tol=0.01):
            yield Run(ICON, "", scale / MM, *place, matrix.on_rect(0, 0, 1, 1)), None


def _less_shadows(found: Iterator[tuple[Run, object]]) -> list[tuple[Run, object]]:
    """Of letters and the drop shadow under them, PDFium gives the text to the shadow alone."""
    kept: list[tuple[Run, object]] = []
    for run, letters in found:
        if run.text.strip():
            kept.append((run, letters))
            continue
        for index, (shadow, _) in enumerate(kept):
            near = dist((run.x, run.y), (shadow.x, shadow.y)) < 0.15 * run.size * MM
            if near and (shadow.font, shadow.size) == (run.font, run.size) and not run.text:
                kept[index] = (run._replace(text=shadow.text), letters)
    return kept


def _text(letters, layer) -> str:
    length = raw.FPDFTextObj_GetText(letters, layer, buffer := (c_ushort * 1024)(), 2048)
    return bytes(buffer)[: length - 2].decode("utf-16-le").replace("\x02", "-")


def _font(letters) -> str:
    name = create_string_buffer(128)
    raw.FPDFFont_GetBaseFontName(raw.FPDFTextObj_GetFont(letters), name, len(name))
    return name.value.decode("ascii").split("+")[-1]


def _contrast(letters, run: Run, behind: Image.Image, scale: float) -> float:
    """The WCAG ratio that 98% of the letters' outline has. Letters that leave no trace get 1."""
    raw.FPDFPageObj_GetFillColor(letters, *(parts := [c_uint() for _ in range(4)]))
    *ink, alpha = (part.value for part in parts)
    area = behind.crop([int(side * scale) + (index > 1) for index, side in enumerate(run.box)])
    body = area.getchannel("A")
    traced = "".join(map(str, body.getprojection()[abs(run.angle) == 90]))
    if "0" * round(_WIDEST_BLANK_EMS * run.size * MM * scale) in traced:
        return 1.0
    inner = ImageOps.crop(ImageOps.expand(body, 1).filter(ImageFilter.MinFilter(3)), 1)
    area.putalpha(ImageChops.subtract(body, inner))
    ratios = []
    for count, (*ground, covered) in area.getcolors(area.width * area.height):
        if covered:
            shown = [g + (i - g) * alpha / 255 for i, g in zip(ink, ground, strict=True)]
            dark, light = sorted((luminance(shown), luminance(ground)))
            ratios.append(((light + 0.05) / (dark + 0.05), count))
    allowance = 0.02 * sum(count for _, count in ratios)
    for ratio, count in sorted(ratios):
        if (allowance := allowance - count) < 0:
            return ratio
    return 1.0

"""Read finished PDFs as a printer would. Lengths are millimetres from the page's top left."""

from io import BytesIO
from math import atan2, degrees, hypot
from pathlib import Path
from typing import NamedTuple

import pypdf
import pypdfium2
from PIL import Image, ImageStat
from pypdfium2 import raw

MM = 25.4 / 72


class Text(NamedTuple):
    """`x` and `y` start the baseline; `size` is in points; `angle` is clockwise, in degrees."""

    text: str
    x: float
    y: float
    size: float
    angle: int
    # Left, top, right and bottom of the ink.
    box: tuple[float, float, float, float]

    @property
    def center(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        return (left + right) / 2, (top + bottom) / 2


class Placement(NamedTuple):
    """A face placed directly on a page. Copies of one face share `form`."""

    form: int
    # Left, top, width and height of the cut.
    box: tuple[float, float, float, float]
    angle: int


class Page:
    def __init__(self, pdf: "Pdf", index: int) -> None:
        self._pdf, self._index = pdf, index
        box = pdf.reader.pages[index].mediabox
        self.width, self.height = self.size = float(box.width) * MM, float(box.height) * MM
        self._characters: list[Text] | None = None

    @property
    def characters(self) -> list[Text]:
        """In drawing order, with the spaces and line ends that a viewer would copy."""
        if self._characters is None:
            with pypdfium2.PdfDocument(self._pdf.data) as document:
                layer = document[self._index].get_textpage()
                found = [self._character(layer, index) for index in range(layer.count_chars())]
            self._characters = _join_surrogates([one for one in found if one.text != "\r"])
        return self._characters

    @property
    def text(self) -> str:
        return "".join(character.text for character in self.characters)

    def find(self, wanted: str) -> list[Text]:
        """Every occurrence. White space is ignored, so a phrase may wrap."""
        printed = [character for character in self.characters if not character.text.isspace()]
        haystack = "".join(character.text for character in printed)
        needle = "".join(wanted.split())
        found, start = [], haystack.find(needle)
        while start >= 0:
            run = printed[start : start + len(needle)]
            left, top, right, bottom = zip(*(character.box for character in run), strict=True)
            box = (min(left), min(top), max(right), max(bottom))
            found.append(run[0]._replace(text=wanted, box=box))
            start = haystack.find(needle, start + len(needle))
        return found

    def text_in(self, x: float, y: float, width: float, height: float) -> str:
        """The text inside a box, with single spaces for all white space."""
        inside = (
            character.text
            for character in self.characters
            if character.text.isspace()
            or (0 <= character.center[0] - x <= width and 0 <= character.center[1] - y <= height)
        )
        return " ".join("".join(inside).split())

    @property
    def placements(self) -> list[Placement]:
        from pnp.faces import MAX_BLEED, apply, compose

        page = self._pdf.reader.pages[self._index]
        matrix, saved, found = (MM, 0, 0, -MM, 0, self.height), [], []
        for operands, operator in page.get_contents().operations:
            if operator == b"q":
                saved.append(matrix)
            elif operator == b"Q":
                matrix = saved.pop()
            elif operator == b"cm":
                matrix = compose(tuple(map(float, operands)), matrix)
            elif operator == b"Do":
                reference = page["/Resources"]["/XObject"].raw_get(operands[0])
                bounds = [float(side) for side in reference.get_object().get("/BBox", [0])]
                if bounds[0] == -MAX_BLEED:
                    x0, y0 = apply(matrix, 0, 0)
                    x1, y1 = apply(matrix, bounds[2] - MAX_BLEED, bounds[3] - MAX_BLEED)
                    box = (min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))
                    angle = round(degrees(atan2(matrix[1], matrix[0]))) % 360
                    found.append(Placement(reference.idnum, box, angle))
        return found

    def image(self, dpi: float = 72) -> Image.Image:
        with pypdfium2.PdfDocument(self._pdf.data) as document:
            bitmap = document[self._index].render(scale=dpi / 72)
            image = bitmap.to_pil().convert("RGB")
            bitmap.close()
        return image

    def color_at(self, x: float, y: float, dpi: float = 72) -> tuple[int, int, int]:
        return self.image(dpi).getpixel((int(x * dpi / 25.4), int(y * dpi / 25.4)))

    def _character(self, layer, index: int) -> Text:
        from ctypes import c_double

        x, y, matrix = c_double(), c_double(), raw.FS_MATRIX()
        raw.FPDFText_GetCharOrigin(layer, index, x, y)
        raw.FPDFText_GetMatrix(layer, index, matrix)
        left, bottom, right, top = (side * MM for side in layer.get_charbox(index))
        code = raw.FPDFText_GetUnicode(layer, index)
        return Text(
            "-" if code == 2 else chr(code),  # PDFium's mark for a hyphen that ends a line
            x.value * MM,
            self.height - y.value * MM,
            raw.FPDFText_GetFontSize(layer, index) * hypot(matrix.a, matrix.b),
            round(-degrees(atan2(matrix.b, matrix.a))) % 360,
            (left, self.height - top, right, self.height - bottom),
        )


class Pdf:
    """`reader` is pypdf's strict view of the file, for its structure."""

    def __init__(self, source: bytes | Path) -> None:
        self.data = source if isinstance(source, bytes) else source.read_bytes()
        self.reader = pypdf.PdfReader(BytesIO(self.data), strict=True)
        self.pages = [Page(self, index) for index in range(len(self.reader.pages))]

    @property
    def text(self) -> str:
        return "\n".join(page.text for page in self.pages)

    def count(self, wanted: str) -> int:
        return sum(len(page.find(wanted)) for page in self.pages)

    def objects(self, subtype: str) -> list:
        """Every object of a subtype, such as "/Image", "/Form" or "/Type0"."""
        found = (self.reader.get_object(number) for number in self.reader.xref[0] if number)
        return [one for one in found if isinstance(one, dict) and one.get("/Subtype") == subtype]

    def ink(self, dpi: float = 30) -> float:
        """Square millimetres of solid ink that the whole file takes."""
        return sum(coverage(page.image(dpi)) * page.width * page.height for page in self.pages)


def coverage(image: Image.Image) -> float:
    """The mean of cyan, magenta and yellow: 0 for bare paper and 1 for solid black."""
    return 1 - sum(ImageStat.Stat(image.convert("RGB")).mean) / (3 * 255)


def _join_surrogates(characters: list[Text]) -> list[Text]:
    joined: list[Text] = []
    for character in characters:
        if joined and "\udc00" <= character.text <= "\udfff":
            pair = (joined[-1].text + character.text).encode("utf-16", "surrogatepass")
            joined[-1] = joined[-1]._replace(text=pair.decode("utf-16"))
        else:
            joined.append(character)
    return joined

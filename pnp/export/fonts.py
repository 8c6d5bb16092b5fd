"""Fonts embedded as subsets whose text can be searched and copied."""

import re
import struct
import zlib
from collections.abc import Callable, Sequence
from typing import Any

import uharfbuzz

from pnp.export.objects import Objects, number, stream
from pnp.faces import Font
from pnp.text.font_files import subset

# Viewers take a wider shift for a space or a new line, so it goes into the glyph's width.
_WIDE_SHIFT = 90
_SPARE_CODES = 30_000
_CMAP = """/CIDInit /ProcSet findresource begin
12 dict begin
begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def
/CMapType 2 def
1 begincodespacerange
<0000> <FFFF>
endcodespacerange
{}endcmap
CMapName currentdict /CMap defineresource pop
end
end"""


class EmbeddedFont(dict[tuple[int, str, float], str]):
    """Maps a glyph, its text and its advance to its part of a `TJ` array.

    A code stands for a glyph, a text and a width: one glyph can serve several characters.
    """

    def __init__(self, font: Font, objects: Objects) -> None:
        self.reference = objects.reserve()
        self.name = f"/F{self.reference[:-4]}"
        # The size, colour and slant of the last run, and the operators that began it.
        self.style: object = None
        self.start = ""
        self.units: int = font.harfbuzz_face.upem
        self._font = font
        self._objects = objects
        self._metrics = uharfbuzz.Font(font.harfbuzz_face)
        self._codes: dict[tuple[int, str, int], int] = {}

    def __missing__(self, key: tuple[int, str, float]) -> str:
        glyph, text, advance = key
        # Whole numbers, because some viewers drop the fraction.
        width = round(float(self._metrics.get_glyph_h_advance(glyph)) * 1000 / self.units)
        if advance > 0 and abs(width - advance) >= _WIDE_SHIFT and len(self._codes) < _SPARE_CODES:
            width = round(advance / 20) * 20
        code = self._codes.setdefault((glyph, text, width), len(self._codes) + 1)
        shift = number(width - advance, 1)
        part = self[key] = f"{code:04X}" if shift == "0" else f"{code:04X}>{shift}<"
        return part

    def show(self, ids: Sequence[int], texts: Sequence[str], advances: Sequence[float]) -> str:
        parts = "".join(map(self.__getitem__, zip(ids, texts, advances)))  # noqa: B905 - quicker
        return f"[<{parts[:-1]}]TJ" if parts[-1] == "<" else f"[<{parts}>]TJ"

    def embed(self) -> None:
        add = self._objects.add
        characters = {ord(text) for _, text, _ in self._codes if len(text) == 1}
        program, new_ids = subset(self._font, {glyph for glyph, _, _ in self._codes}, characters)
        checksum = zlib.crc32(program)
        tag = "".join(chr(ord("A") + checksum // 26**place % 26) for place in range(6))
        name = f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', self._font.name) or 'Font'}"
        glyphs = [0, *(new_ids.get(glyph, 0) for glyph, _, _ in self._codes)]
        glyph_map = struct.pack(f">{len(glyphs)}H", *glyphs)
        widths = " ".join(str(width) for _, _, width in self._codes)
        descendant = add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/FontDescriptor {add(self._descriptor(name, program))}"
            f"/W[1[{widths}]]/CIDToGIDMap {add(stream('', glyph_map))}>>"
        )
        self._objects.define(
            self.reference,
            f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant}]/ToUnicode {add(stream('', self._to_unicode()))}>>",
        )

    def _descriptor(self, name: str, program: bytes) -> str:
        face = self._font.harfbuzz_face
        bounds = struct.unpack_from(">4h", face.reference_table("head").data, 36)
        heights = struct.unpack_from(">2h", face.reference_table("hhea").data, 4)
        *corners, ascent, descent = (round(n * 1000 / self.units) for n in bounds + heights)
        box = " ".join(map(str, corners))
        file = self._objects.add(stream(f"/Length1 {len(program)}", program))
        return (
            f"<</Type/FontDescriptor/FontName/{name}/Flags 4/FontBBox[{box}]"
            f"/ItalicAngle 0/Ascent {ascent}/Descent {descent}/CapHeight 700/StemV 80"
            f"/FontFile2 {file}>>"
        )

    def _to_unicode(self) -> str:
        # A glyph that stands for no text maps to a zero-width space: readers invent text otherwise.
        lines = [
            f"<{code:04X}> <{(text or chr(0x200B)).encode('utf-16-be').hex().upper()}>\n"
            for (_, text, _), code in self._codes.items()
        ]
        blocks = (lines[start : start + 100] for start in range(0, len(lines), 100))
        return _CMAP.format(
            "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        )


def outline(font: Font, glyph: int) -> str:
    """The glyph's path operators, in font units."""
    operators: list[str] = []
    numbers: list[float] = []

    def step(operator: str) -> Callable[..., None]:
        def note(*at: Any) -> None:
            operators.append("%d " * (len(at) - 1) + operator)
            numbers.extend(at[:-1])

        return note

    # With no function for quadratic curves, HarfBuzz gives them as cubic ones.
    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(step("m"))
    pen.set_line_to_func(step("l"))
    pen.set_cubic_to_func(step("c"))
    pen.set_close_path_func(step("h"))
    uharfbuzz.Font(font.harfbuzz_face).draw_glyph(glyph, pen, None)
    return " ".join(operators) % tuple(map(round, numbers))

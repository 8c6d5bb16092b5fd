"""What a workbook's cell styles mean for the text: its number format, and its font's effects."""

from typing import NamedTuple

from pnp.source.number_formats import BUILT_IN
from pnp.source.xlsx_xml import EFFECTS, Attributes, is_on

_SECTIONS = ("numFmts", "fonts", "fills", "cellStyleXfs", "cellXfs", "dxfs", "extLst")


class Style(NamedTuple):
    code: str = ""
    effects: frozenset[str] = frozenset()


class Styles:
    def __init__(self, elements: list[tuple[str, Attributes]]) -> None:
        self.cells: dict[str, Style] = {}
        # The styles of conditional formatting that strike text out.
        self.striking: set[str] = set()
        codes = dict(BUILT_IN)
        fonts: list[set[str]] = []
        section, conditional = "", -1
        for tag, found in elements:
            if tag in _SECTIONS:
                section = tag
            elif section == "numFmts" and tag == "numFmt":
                codes[int(found["numFmtId"])] = found.get("formatCode", "")
            elif section == "fonts" and tag == "font":
                fonts.append(set())
            elif section == "fonts" and tag in EFFECTS and is_on(found.get("val", "1")):
                fonts[-1].add(tag)
            elif section == "cellXfs" and tag == "xf":
                font = int(found.get("fontId", 0))
                effects = frozenset(fonts[font] if font < len(fonts) else ())
                code = codes.get(int(found.get("numFmtId", 0)), "")
                self.cells[str(len(self.cells))] = Style(code, effects)
            elif section == "dxfs" and tag == "dxf":
                conditional += 1
            elif section == "dxfs" and tag == "strike" and is_on(found.get("val", "1")):
                self.striking.add(str(conditional))

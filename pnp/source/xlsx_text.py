"""A cell's text as runs, and what its style and fonts do to it."""

import re
from typing import NamedTuple

from pnp.source.grid import Run
from pnp.source.number_formats import BUILT_IN
from pnp.source.xlsx_package import Attributes, Elements, is_on

# A run's text and effects. With None it has those of its cell.
Stretch = tuple[str, frozenset[str] | None]

# The tags of a font that matter to a card.
_EFFECTS = ("b", "i", "strike")
_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")
_SECTIONS = ("numFmts", "fonts", "fills", "cellStyleXfs", "cellXfs", "dxfs", "extLst")


class TextCollector:
    """The text of one value or string, less its phonetic guides."""

    def __init__(self) -> None:
        self._stretches: list[Stretch] = []
        self._pieces: list[str] = []
        self._effects: frozenset[str] | None = None
        self._wanted = self._phonetic = False

    def enter(self, tag: str, attributes: Attributes) -> None:
        self._phonetic |= tag == "rPh"
        self._wanted = tag in ("v", "t") and not self._phonetic
        if tag == "rPr":
            self._effects = frozenset()
        elif tag in _EFFECTS and self._effects is not None and is_on(attributes.get("val", "1")):
            self._effects |= {tag}

    def leave(self, tag: str) -> None:
        if self._pieces:
            text = "".join(self._pieces)
            self._pieces.clear()
            if "_x" in text:
                text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
            self._stretches.append((text, self._effects))
        self._wanted = False
        self._phonetic &= tag != "rPh"
        if tag == "r":
            self._effects = None

    def add(self, characters: str) -> None:
        if self._wanted:
            self._pieces.append(characters)

    def take(self) -> list[Stretch]:
        taken, self._stretches = self._stretches, []
        return taken


def unstruck(stretches: list[Stretch], usual: frozenset[str]) -> tuple[list[Run], str]:
    """The runs that stand, closed up over each gap, and the text that is struck out."""
    runs: list[Run] = []
    struck, after_gap = [], False
    for text, own in stretches:
        effects = usual if own is None else own
        if "strike" in effects and text.strip():
            struck.append(text)
            after_gap = True
            continue
        if after_gap and runs:
            before, text = _closed_up(runs[-1].text, struck[-1], text)
            runs[-1] = runs[-1]._replace(text=before)
        if text:
            runs.append(Run(text, "b" in effects, "i" in effects))
            after_gap = False
    return runs, " ".join(text.strip() for text in struck)


def _closed_up(before: str, gap: str, after: str) -> tuple[str, str]:
    if before.endswith("\n"):
        return before, after.lstrip(" \r").removeprefix("\n")
    if after[0] in ".,;:!?)\r\n" and not gap.endswith(" "):
        return before.rstrip(" "), after
    if "\n" in gap and not after.lstrip(" \r").startswith("\n"):
        return before.rstrip(" "), "\n" + after.lstrip(" ")
    if before.endswith(" "):
        return before, after.lstrip(" ")
    # Words stay apart when the spaces on both sides were struck too.
    return before, " " + after.lstrip(" ") if gap[0] == gap[-1] == " " else after


class Style(NamedTuple):
    code: str = ""
    effects: frozenset[str] = frozenset()


class Styles:
    def __init__(self, elements: Elements) -> None:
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
            elif section == "fonts" and tag in _EFFECTS and is_on(found.get("val", "1")):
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

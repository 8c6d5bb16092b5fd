"""A cell's text as runs, each in one font, and what is left of it once the struck ones are gone."""

import re

from pnp.source.grid import Run
from pnp.source.xlsx_xml import EFFECTS, Attributes, is_on

# A run's text and effects. With None it has those of its cell.
Stretch = tuple[str, frozenset[str] | None]

_ESCAPE = re.compile("_x(00[0-9A-Fa-f]{2})_")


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
        elif tag in EFFECTS and self._effects is not None and is_on(attributes.get("val", "1")):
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

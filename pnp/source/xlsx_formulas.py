"""The cells that a workbook's formulas refer to. Nothing here calculates."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pnp.source.grid import At

_REFERENCE = re.compile(
    r""""(?:[^"]|"")*"|\[[^\]]*\]|(?P<sheet>'(?:[^']|'')+'!|[\w.]+!)?(?<![\w.$])"""
    r"(?P<left>\$?[A-Z]{1,3})(?P<top>\$?\d+)?(?::(?P<right>\$?[A-Z]{1,3})(?P<bottom>\$?\d+)?)?"
    r"(?![\w(!.])"
)
_LAST_LINE = 2**20

# From a range's first and last line, and whether those are fixed with $, to its new ones.
Moving = Callable[[int, int, bool], tuple[int, int] | None]


class Area(NamedTuple):
    lines: range
    columns: range

    def holds(self, at: At) -> bool:
        return at[0] in self.lines and at[1] in self.columns


def column_number(letters: str) -> int:
    """From 0."""
    number = 0
    for letter in letters.lstrip("$"):
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def areas(formula: str, sheet: str, is_own: bool) -> Iterator[Area]:
    """What a formula reads from that sheet. `is_own` if it stands there."""
    for found in _REFERENCE.finditer(formula):
        if _is_in(found, sheet, is_own) and (found["top"] or found["right"]):
            lines = _lines(found) if found["top"] else (1, _LAST_LINE)
            left, right = map(column_number, (found["left"], found["right"] or found["left"]))
            yield Area(range(lines[0], lines[1] + 1), range(left, right + 1))


def moved(formula: str, sheet: str, is_own: bool, move: Moving, lost: str = "#REF!") -> str:
    """With its references to that sheet following their rows. `is_own` if it stands there."""

    def following(found: re.Match[str]) -> str:
        if not (_is_in(found, sheet, is_own) and found["top"]):
            return found[0]
        if not (lines := move(*_lines(found), "$" in found["top"])):
            return lost
        first = found["left"] + re.sub(r"\d+", str(lines[0]), found["top"])
        last = found["bottom"] and found["right"] + re.sub(r"\d+", str(lines[1]), found["bottom"])
        return (found["sheet"] or "") + first + (f":{last}" if last else "")

    return _REFERENCE.sub(following, formula)


def _lines(found: re.Match[str]) -> tuple[int, int]:
    return int(found["top"].lstrip("$")), int((found["bottom"] or found["top"]).lstrip("$"))


def _is_in(found: re.Match[str], sheet: str, is_own: bool) -> bool:
    if not found["sheet"]:
        return is_own and bool(found["left"])
    return found["sheet"][:-1].strip("'").replace("''", "'").casefold() == sheet.casefold()

"""A drawing made of characters, as a figure's template: no font here would line it up."""

import json
import re
import unicodedata
from collections.abc import Iterator

from pnp.importing.document.blocks import Block
from pnp.text.markup import EMOJI, escape

_CELL = re.compile(rf"{EMOJI.pattern}|.\ufe0f?")
_IS_DRAWN = re.compile(r"[\u2500-\u257f]|\+--|\S {3,}\S|^ *[↓↑▼▲]", re.MULTILINE)
_ARMS = {"UP": "u", "DOWN": "d", "LEFT": "l", "RIGHT": "r", "HORIZONTAL": "lr", "VERTICAL": "ud"}
# In half columns and half rows, from the middle of a cell.
_STROKES = {"u": "v-1", "d": "v1", "l": "h-1", "r": "h1"}
_MOST_COLUMNS, _MOST_ROWS = 100, 60
_WIDTH, _COLUMN = 112, 1.7


def template(block: Block) -> list[str]:
    """Its lines, or none if the block is no drawing or too large for a page."""
    lines = re.sub(r"\\([\\*{}])", r"\1", block.text).expandtabs(4).strip("\n").split("\n")
    is_small = 1 < len(lines) <= _MOST_ROWS and max(map(len, lines)) <= _MOST_COLUMNS
    if not (is_small and _IS_DRAWN.search(block.text)):
        return []
    path, words, columns = _read(lines)
    step = min(_COLUMN, _WIDTH / columns)
    pitch = 2.8 * step
    found = [
        "format: 1",
        f"let: {{figure_width: {step * columns:.1f}, figure_height: {pitch * len(lines):.1f}}}",
        "styles:",
        f"  word: {{size: {4.9 * step:.1f}, height: {4 * step:.1f}, shared: false,",
        "    align: center, valign: middle}",
        "draw:",
    ]
    view = [2 * columns, 2 * len(lines)]
    found += [f'  - {{path: none, stroke: "#555", view: {view}, d: {path}}}'] * bool(path)
    for row, start, end, text in words:
        # Wider than its columns, since letters differ in width.
        found.append(
            f"  - {{text: {json.dumps(escape(text), ensure_ascii=False)}, style: word, "
            f"center_x: {50 * (start + end) / columns:.1f}%, center_y: {pitch * (row + 0.5):.1f}, "
            f"width: {1.5 * step * (end - start + 2):.0f}}}"
        )
    return found * (columns <= _MOST_COLUMNS)


def _read(lines: list[str]) -> tuple[str, list[tuple[int, int, int, str]], int]:
    """The strokes; each run of words with its row, first column and end; and the width."""
    path, columns = "", 1
    words: list[tuple[int, int, int, str]] = []
    joints: list[int] = []
    for row, line in enumerate(lines):
        cells, last = list(_cells(line, joints)), -2
        below = [at for at, _, arms in cells if "d" in arms]
        is_walled = len(below) == len(joints) and all("u" in a for *_, a in cells if "d" in a)
        joints = joints if is_walled else below
        for at, sign, arms in cells:
            end = at + _width(sign)
            path += "".join(f"M{2 * at + 1} {2 * row + 1}{_STROKES[arm]}" for arm in arms)
            if not arms:
                _, start, _, text = words.pop() if at - last < 2 else (row, at, at, "")
                words.append((row, start, end, f"{text}{' ' * (at - last)}{sign}".lstrip()))
            last, columns = -2 if arms else end, max(columns, end)
    return path, words, columns


def _width(sign: str) -> int:
    return 2 if len(sign) > 1 or unicodedata.east_asian_width(sign) in "WF" else 1


def _cells(line: str, joints: list[int]) -> Iterator[tuple[int, str, str]]:
    """Each sign with its column and its strokes. A wall typed askew meets the one above."""
    signs = [(found[0], _arms(line, found.start())) for found in _CELL.finditer(line)]
    is_paired = sum("u" in arms for _, arms in signs) == len(joints)
    above = iter(joints)
    at = free = 0
    for sign, arms in signs:
        if "u" in arms:
            near = [next(above)] if is_paired else [j for j in joints if abs(j - at) < 3]
            at = next((joint for joint in near if free - 2 <= joint < at + 12), at)
        if sign.strip():
            yield at, sign, arms.replace("u", "") if sign == "+" and not joints else arms
            free = at + _width(sign)
        at += _width(sign)


def _arms(line: str, at: int) -> str:
    sign, before, after = line[at], line[max(at - 1, 0) : at], line[at + 1 : at + 2]
    if sign == "-":
        return "lr" * ("-" in before + after and not re.match("-{1,2}>", line[at:]))
    if sign == "+" and "-" in before + after:
        return "ud" + "l" * (before == "-") + "r" * (after == "-")
    name = unicodedata.name(sign, "")
    if not name.startswith("BOX") or "DIAGONAL" in name:
        return "ud" * (sign == "|")
    return "".join(_ARMS.get(word, "") for word in name.split())

"""Telling the bundled games' printed pieces apart, as a player does."""

import re

from PIL import Image, ImageChops, ImageStat
from support.cutouts import ICON, Cutout
from support.kits import CLASH, DUCKS
from support.lines import Line, lines

_VARIANTS = "灵能封印危机（困难）|双人竞速|单人修炼"
# Tokens without a word are known by their width in millimetres.
_TOKENS = {
    DUCKS: {30: "aim", 20: "owner"},
    CLASH: {20: "seal", 22: "pawn", 16: "score", 30: "first", "暂停": "skip", "−2": "slow"},
}


def words(face: Cutout) -> str:
    return " ".join(line.text for line in lines(face))


def heading(card: Cutout) -> Line:
    """The largest words on a card's upper half, or its figure if it has only that."""
    upper = [line for line in lines(card) if line.y < card.height / 2 and line.size > 8]
    return max(upper, key=lambda line: (not line.text.isdigit(), line.size))


def title(card: Cutout) -> str:
    return heading(card).text


def mark(face: Cutout) -> str:
    """Such as "4+". A variant's name is known only in the source language."""
    found = (re.fullmatch(rf"\d\+( ·)?|(\d\+ · )?({_VARIANTS})", line.text) for line in lines(face))
    return " ".join(match[0] for match in found if match)


def token_name(game: str, face: Cutout) -> str:
    known, first = _TOKENS[game], words(face).partition(" ")[0]
    return known.get(first) or known.get(round(face.width), first)


def only_line(face: Cutout, text: str) -> Line:
    (line,) = (line for line in lines(face) if line.text == text)
    return line


def unlikeness(one: Image.Image, other: Image.Image, across: int = 24) -> float:
    """The share of two pictures in which they plainly differ, seen `across` patches wide."""
    size = (across, max(1, round(across * one.height / one.width)))
    first, second = (image.resize(size, Image.Resampling.BICUBIC) for image in (one, other))
    gap = ImageChops.difference(first, second).convert("L")
    return ImageStat.Stat(gap.point(lambda value: value > 40)).mean[0]


def map_cells(board: Cutout) -> dict[str, tuple[float, float, float, float]]:
    """Each cell's left, top, right and bottom, from the letters and figures round the map."""

    def middle(label: str, axis: int) -> float:
        found = [line for line in lines(board) if line.text == label]
        return min(found, key=lambda line: line.center[1 - axis]).center[axis]

    left, top = middle("A", 0), middle("1", 1)
    width, height = (middle("G", 0) - left) / 6, (middle("7", 1) - top) / 6
    return {
        f"{letter}{row + 1}": (
            left + (column - 0.5) * width,
            top + (row - 0.5) * height,
            left + (column + 0.5) * width,
            top + (row + 0.5) * height,
        )
        for row in range(7)
        for column, letter in enumerate("ABCDEFG")
    }


def lines_in(face: Cutout, box: tuple[float, float, float, float]) -> list[str]:
    """Without their icons."""
    left, top, right, bottom = box
    return [
        line.text.replace(ICON, "").strip()
        for line in lines(face)
        if left < line.center[0] < right and top < line.center[1] < bottom
    ]

"""Kits of the bundled games, each built and read once however many test processes ask."""

import pickle
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from PIL import Image
from support.cutouts import Cutout, cut_out, read_pages, read_sheets
from support.pdf import Pdf, Placement

import pnp

DUCKS, CLASH = "sitting-ducks", "dandadan-clash"
GAMES = (DUCKS, CLASH)
LANGUAGES = ("zh-TW", "zh-CN", "en")
SOURCE_LANGUAGE = {DUCKS: "zh-TW", CLASH: "zh-CN"}
PLAYERS = {DUCKS: (3, 4, 5, 6), CLASH: (2, 3, 4, 5)}
PRINTED_FILES = ("guide", "cards", "tokens", "board", "booklet")
# The line with the ruler is placed like a piece, but is lower than any.
_STRIP_HEIGHT = 12
_DPI = 110
SHEET_SCALE = 2

Value = TypeVar("Value")


class Copy(NamedTuple):
    """One printed piece, and where it lies."""

    face: Cutout
    page: int
    placement: Placement


class Card(NamedTuple):
    front: Cutout
    back: Cutout | None


@dataclass(frozen=True)
class PrintedKit:
    """Contrast takes a second rendering, so it is `measured` only where a test reads it."""

    folder: Path
    measured: bool = False

    def pdf(self, name: str) -> Pdf:
        return Pdf(self.folder / f"{name}.pdf")

    def copies(self, name: str) -> list[Copy]:
        """Every piece in a file; none if the kit lacks the file. Copies share their `face`."""
        if not (self.folder / f"{name}.pdf").exists():
            return []
        return once(self.folder / f"{name}.copies", lambda: _copies(self.pdf(name), self.measured))

    def faces(self, name: str) -> list[Cutout]:
        """Each distinct piece of a file, or each page of the guide or the rules."""
        if name in ("guide", "rules"):
            data = (self.folder / f"{name}.pdf").read_bytes()
            return once(
                self.folder / f"{name}.pages", lambda: read_pages(data, _DPI, contrast=True)
            )
        return distinct(copy.face for copy in self.copies(name))

    def sheets(self, name: str) -> list[Image.Image]:
        """Each page, with `SHEET_SCALE` pixels to the millimetre."""
        return [image for image, _ in self._sheets(name)]

    def sheet_texts(self, name: str) -> list[str]:
        return [text for _, text in self._sheets(name)]

    def _sheets(self, name: str) -> list[tuple[Image.Image, str]]:
        data = (self.folder / f"{name}.pdf").read_bytes()
        return once(self.folder / f"{name}.sheets", lambda: read_sheets(data, SHEET_SCALE * 25.4))

    def cards(self) -> list[Card]:
        """Each front, with what lies behind it within 0.05 mm when its sheet is turned over."""
        copies = self.copies("cards")
        width = self.pdf("cards").pages[0].width if copies else 0
        return [
            Card(front.face, next((b.face for b in copies if _is_behind(b, front, width)), None))
            for front in copies
            if front.page % 2 == 0
        ]


@dataclass(frozen=True)
class Kits:
    folder: Path

    def __call__(self, game: str, language: str = "", players: int = 0, **options) -> PrintedKit:
        """By default the largest kit, in the game's source language."""
        measured = players in (0, PLAYERS[game][-1]) and options.keys() <= {"ink"}
        options["language"] = language or SOURCE_LANGUAGE[game]
        options["players"] = players or PLAYERS[game][-1]
        name = "_".join([game, *(f"{key}-{value}" for key, value in sorted(options.items()))])

        def build() -> Path:
            (kit,) = pnp.build(game, self.folder / name, **options)
            return kit.folder

        return PrintedKit(once(self.folder / f"{name}.kit", build), measured)


def once(file: Path, make: Callable[[], Value]) -> Value:
    """SQLite lends a lock that works on every system, and that a dying process lets go of."""
    with closing(sqlite3.connect(f"{file}.lock", timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not file.exists():
            file.write_bytes(pickle.dumps(make()))
    return pickle.loads(file.read_bytes())


def region(sheet: Image.Image, x: float, y: float, width: float, height: float) -> Image.Image:
    return sheet.crop([round(side * SHEET_SCALE) for side in (x, y, x + width, y + height)])


def distinct(faces) -> list[Cutout]:
    return list({id(face): face for face in faces}.values())


def pieces_on(page) -> list[Placement]:
    return [placed for placed in page.placements if min(placed.box[2:]) > _STRIP_HEIGHT]


def _copies(pdf: Pdf, contrast: bool) -> list[Copy]:
    placed = [(index, one) for index, page in enumerate(pdf.pages) for one in pieces_on(page)]
    forms = list(dict.fromkeys(one.form for _, one in placed))
    faces = dict(zip(forms, read_pages(cut_out(pdf, forms), _DPI, contrast=contrast), strict=True))
    return [Copy(faces[one.form], index, one) for index, one in placed]


def _is_behind(back: Copy, front: Copy, paper_width: float) -> bool:
    left, top, width, height = front.placement.box
    mirrored = (paper_width - left - width, top, width, height)
    return (
        back.page == front.page + 1
        and back.placement.angle == -front.placement.angle % 360
        and all(abs(a - b) < 0.05 for a, b in zip(back.placement.box, mirrored, strict=True))
    )

"""The proof: every card, token and board in its languages, side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from pnp.diagnostics import Diagnostic, UsageError, error
from pnp.documents.contents import KitLayout
from pnp.export.pdf import pdf_bytes
from pnp.expressions.names import derived
from pnp.faces import Bookmark, Box, Face, Item, Placed, translation
from pnp.findings import merged, of_kit
from pnp.kit import Kit
from pnp.kit.pieces import Design
from pnp.languages import match_language, subtags
from pnp.model.game import Game, Key
from pnp.model.keys import AID_KINDS
from pnp.model.read.finding import find_language
from pnp.model.setup import player_counts, resolve
from pnp.text.markup import escape, plain
from pnp.translate.catalog import Catalog
from pnp.translate.entries import STATES
from pnp.translate.pseudo import is_pseudo, pseudo_tag, with_pseudo
from pnp.translate.standing_in import printable
from pnp.translate.steps import open_game
from pnp.writing import disk_errors, write_file

_TEMPLATE = "proof"
# What both A4 and Letter can print.
_PAGE = 210.0, 279.4
_AREA = Box(7, 13, 196, 261)
_CAPTION, _GAP, _APART = 4.6, 1.5, 5.0
_NARROWEST = 30.0
# Pieces shrink this far to stand side by side; beyond that they go below each other.
_SMALLEST_SCALE = 0.7


class _Piece(NamedTuple):
    section: str
    id: str
    # Where its texts are.
    key: Key
    design: Design


def write_proof(path: Path, languages: Sequence[str], file: Path) -> list[Diagnostic]:
    """A piece that cannot be drawn leaves a marked gap, and a warning."""
    if file.suffix.lower() != ".pdf":
        raise UsageError(error("bad-export_proof", name=file.name, stem=file.stem))
    game = open_game(path)
    tags = [game.language]
    for text in languages or ["all"]:
        if is_pseudo(game, text):
            tags.append(pseudo_tag(game))
        else:
            tags += game.languages if text == "all" else [find_language(game, text)]
    states = {tag: _states(game, tag) for tag in tags if tag in game.languages[1:]}
    report: list[Diagnostic] = []
    game = printable(game, list(states), report)
    game = with_pseudo(game) if pseudo_tag(game) in tags else game
    setup, layouts = resolve(game, player_counts(game, None)[-1], None), KitLayout(game)
    kits = [Kit(setup, tag) for tag in dict.fromkeys(tags)]
    pieces = [list(_pieces(kit)) for kit in kits]
    faces: dict[Design, Face] = {}
    for kit, column in zip(kits, pieces, strict=True):
        found: list[Diagnostic] = []
        faces |= layouts.maker.faces([*kit.designs, *(piece.design for piece in column)], found)
        report += of_kit(kit, [*kit.report, *found])
    # Whoever reads the other columns may not read the source.
    english = match_language("en", game.languages)
    is_mixed = len({subtags(tag)[0] for tag in tags}) > 1
    sheets = _Sheets(layouts, Kit(setup, english) if english and is_mixed else kits[0])
    # Backs that are alike in one language may differ in another.
    rows = {tuple(piece.design for piece in row): row for row in zip(*pieces, strict=True)}
    for row in rows.values():
        sheets.add(
            row[0],
            [
                (kit.language, faces.get(piece.design), states.get(kit.language, {}).get(piece.key))
                for kit, piece in zip(kits, row, strict=True)
            ],
        )
    data = pdf_bytes(sheets.pages(), title=sheets.title, language=game.language)
    with disk_errors(file, "file"):
        write_file(file, data)
    return merged(
        replace(found, severity="warning") if found.severity == "error" else found
        for found in report
    )


def _pieces(kit: Kit) -> Iterator[_Piece]:
    for id, deck in kit.scope["decks"].items():
        name, backs = plain(deck["name"]), list[_Piece]()
        for card_id, card in deck["cards"].items():
            key = ("decks", id, "cards", card_id)
            yield _Piece(name, f"{id}/{card_id}", key, kit.card_front(id, card_id))
            if back := card.get("back"):
                label = f"{id}: {plain(kit.label('proof_back'))}"
                backs.append(_Piece(name, label, ("decks", id, "back"), back))
        yield from backs
    for section in ("tokens", "boards", *AID_KINDS):
        title = "title_board" if section == "boards" else f"title_{section}"
        for id, piece in kit.scope.get(section, {}).items():
            yield _Piece(plain(kit.label(title)), id, (section, id), piece["front"])
            if section == "tokens" and kit.game.tokens[id].back is not None:
                label, back = f"{id}: {plain(kit.label('proof_back'))}", derived(piece, "back")
                yield _Piece(plain(kit.label(title)), label, (section, id, "back"), back)


def _states(game: Game, language: str) -> dict[Key, str]:
    """For each start of a key, the worst state below it."""
    worst: dict[Key, str] = {}
    entries = Catalog(game, language).own_entries
    for state in reversed(STATES[1:]):
        for entry in (entry for entry in entries if entry.state == state):
            worst |= {entry.key[:length]: state for length in range(2, len(entry.key))}
    return worst


class _Sheets:
    """Sets of faces, filled into rows and pages."""

    def __init__(self, layouts: KitLayout, kit: Kit) -> None:
        self.maker, self.kit = layouts.maker, kit
        self.title = plain(kit.label("proof_title", name=kit.scope["game"]["name"]))
        self.items: list[list[Item]] = [[]]
        self.bookmarks: list[list[Bookmark]] = [[]]
        self.section: str | None = None
        self.x = self.y = self.row_height = 0.0

    def add(self, piece: _Piece, cells: list[tuple[str, Face | None, str | None]]) -> None:
        drawn = [face for _, face, _ in cells if face]
        width = max((face.width for face in drawn), default=piece.design.width)
        height = max((face.height for face in drawn), default=piece.design.height)
        across = int((_AREA.width + _GAP) // (max(width * _SMALLEST_SCALE, _NARROWEST) + _GAP))
        across = min(len(cells), max(across, 1))
        room = (_AREA.width + _GAP) / across - _GAP
        # Three rows of poker cards to a page are worth a slight shrinking.
        scale = min(1, room / width, (_AREA.height - _CAPTION) / height)
        third = _AREA.height / 3 - _CAPTION - _GAP
        scale = min(scale, third / height) if third < height < third / 0.88 else scale
        cell_width = max(width * scale, _NARROWEST)
        full_width = across * (cell_width + _GAP) - _GAP
        for first in range(0, len(cells), across):
            row = cells[first : first + across]
            self._make_room(full_width, height * scale + _CAPTION, piece)
            if not self.x and 2 * full_width > _AREA.width:
                self.x = (_AREA.width - full_width) / 2
            for language, face, state in row:
                x, y = _AREA.x + self.x, _AREA.y + self.y
                data = {"id": escape(piece.id), "tag": language, "state": state}
                self._part("caption", Box(x, y, cell_width, _CAPTION), data)
                box = Box(x, y + _CAPTION, width * scale, height * scale)
                if face:
                    matrix = (scale, 0, 0, scale, box.x, box.y)
                    self.items[-1].append(Placed(face, matrix, Box(0, 0, face.width, face.height)))
                if not face or not face.outline:
                    self._part("frame" if face else "failed", box, {})
                self.x += cell_width + _GAP
            self.x += _APART

    def _make_room(self, width: float, height: float, piece: _Piece) -> None:
        is_new = piece.section != self.section
        if self.x and (is_new or self.x + width > _AREA.width + 0.01):
            self.x, self.y, self.row_height = 0, self.y + self.row_height + _GAP, 0
        if self.y + height > _AREA.height + 0.01 and self.items[-1]:
            self.x = self.y = self.row_height = 0
            self.items.append([])
            self.bookmarks.append([])
        if is_new:
            self.section = piece.section
            self.bookmarks[-1].append(Bookmark(piece.section, 0, _AREA.y + self.y))
        self.row_height = max(self.row_height, height)

    def _part(self, name: str, box: Box, data: Mapping[str, Any], page: int = -1) -> None:
        names = {"language": self.kit.language, "labels": self.kit.scope["labels"], **data}
        face = self.maker.part(_TEMPLATE, name, box.width, box.height, names)
        self.items[page].append(Placed(face, translation(box.x, box.y)))

    def pages(self) -> list[Face]:
        for page in range(len(self.items)):
            data = {"title": escape(self.title), "page": page + 1, "pages": len(self.items)}
            self._part("header", Box(_AREA.x, 6, _AREA.width, 6), data, page)
        return [
            Face(*_PAGE, tuple(items), bookmarks=tuple(bookmarks))
            for items, bookmarks in zip(self.items, self.bookmarks, strict=True)
        ]

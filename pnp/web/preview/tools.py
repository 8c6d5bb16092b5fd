"""Fonts, pictures and templates, kept ready until their own files change."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from pnp.art import Gallery
from pnp.documents.contents import KitLayout
from pnp.face_digests import FaceDigests
from pnp.faces import Ink
from pnp.layout import FaceMaker
from pnp.model.game import Game
from pnp.text import Typesetter

# Files that are no picture, with the drafts of them that editors write: game.yaml___jb_tmp___.
# A workbook is not among them, since it may hold pictures.
_PICTURE = "svg|png|jpe?g|webp|gif|bmp|avif|hei[cf]|hif|tiff?"
_DATA = re.compile(rf"\.(ya?ml|csv|tsv|txt|md)(?!.*\.({_PICTURE})$)", re.I)
# Compiled templates remember what they drew, and with it every version of the game. They are
# compiled afresh once those versions add up to this many cards.
_MOST_CARDS_REMEMBERED = 4000
_CARDS_PER_GAME = 75


class Tools:
    def __init__(self, looks: FaceDigests) -> None:
        self._digests = looks
        self._typesetter: Typesetter | None = None
        self._gallery: Gallery | None = None
        self._makers: dict[Ink, FaceMaker] = {}
        self._cards_remembered = 0

    def layouts(self, game: Game, ink: Ink) -> KitLayout:
        if ink not in self._makers:
            self._typesetter = self._typesetter or Typesetter(game.folder)
            self._gallery = self._gallery or Gallery(game.folder)
            self._makers[ink] = FaceMaker(game.folder, ink, self._typesetter, self._gallery)
        self._cards_remembered += _CARDS_PER_GAME + sum(len(d.cards) for d in game.decks.values())
        layouts = KitLayout(game, ink)
        layouts.maker, layouts.digests = self._makers[ink], self._digests
        return layouts

    def forget(self, changed: Iterable[PurePath]) -> None:
        """Paths start from the game's folder; the folder itself stands for all of them."""
        if self._cards_remembered > _MOST_CARDS_REMEMBERED:
            self.forget_templates()
        for path in changed:
            top = path.parts[0].casefold() if path.parts else None
            is_data = _DATA.search(path.name)
            if top in (None, "fonts"):
                self._typesetter = None
            if not is_data:
                self._gallery = None
            if not is_data or top in ("fonts", "templates"):
                self.forget_templates()

    def forget_templates(self) -> None:
        self._makers.clear()
        self._cards_remembered = 0

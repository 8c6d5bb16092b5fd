"""Fonts, pictures and templates, kept ready until their own files change."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from pnp.api.looks import Looks
from pnp.api.press import Press
from pnp.art import Gallery
from pnp.faces import Ink
from pnp.layout import Studio
from pnp.model.game import Game
from pnp.text import Typesetter

# Files that are no picture, with the drafts of them that editors write: game.yaml___jb_tmp___.
_DATA = re.compile(r"\.(ya?ml|csv|tsv|txt|xls[xm]|md)(?!.*\.(svg|png|jpe?g|webp|gif|bmp)$)", re.I)


class Tools:
    def __init__(self, looks: Looks) -> None:
        self._looks = looks
        self._typesetter: Typesetter | None = None
        self._gallery: Gallery | None = None
        self._studios: dict[Ink, Studio] = {}

    def press(self, game: Game, ink: Ink) -> Press:
        if ink not in self._studios:
            self._typesetter = self._typesetter or Typesetter(game.folder)
            self._gallery = self._gallery or Gallery(game.folder)
            self._studios[ink] = Studio(game.folder, ink, self._typesetter, self._gallery)
        press = Press(game, ink)
        press.studio, press.looks = self._studios[ink], self._looks
        return press

    def forget(self, changed: Iterable[PurePath]) -> None:
        """Paths start from the game's folder; the folder itself stands for all of them."""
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
        self._studios.clear()

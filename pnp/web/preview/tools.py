"""Fonts, pictures and templates, kept ready until their own files change."""

from pathlib import Path

from pnp.art import Gallery
from pnp.documents.contents import KitLayout
from pnp.face_digests import FaceDigests
from pnp.faces import Ink
from pnp.layout.face_maker import FaceMaker
from pnp.model.game import Game, Theme
from pnp.source.folder import Folder
from pnp.text.typesetter import Typesetter

# Compiled templates remember what they drew, and with it every version of the game. They are
# compiled afresh once those versions add up to this many cards.
_MOST_CARDS_REMEMBERED = 4000
_CARDS_PER_GAME = 75


class Tools:
    """Each kind of tool reads through a `Folder` of its own, which knows what it has been told."""

    def __init__(self, root: Path, looks: FaceDigests) -> None:
        self._digests = looks
        self._fonts, self._art, self._templates = Folder(root), Folder(root), Folder(root)
        self._typesetter: Typesetter | None = None
        self._gallery: Gallery | None = None
        self._makers: dict[tuple[Ink, Theme | None], FaceMaker] = {}
        self._cards = self._cards_remembered = 0

    def layouts(self, game: Game, ink: Ink) -> KitLayout:
        layouts = KitLayout(game, ink)
        if self._typesetter and self._typesetter.terms != layouts.terms:
            self._typesetter, self._makers = None, {}
        # Given the digests, a maker draws again only the faces that an edit shows on.
        if (key := (ink, game.theme)) not in self._makers:
            self._typesetter = self._typesetter or Typesetter(self._fonts, layouts.terms)
            self._gallery = self._gallery or Gallery(self._art)
            self._makers[key] = FaceMaker(
                self._templates, ink, self._typesetter, self._gallery, self._digests, game.theme
            )
        self._cards = _CARDS_PER_GAME + sum(len(deck.cards) for deck in game.decks.values())
        layouts.maker, layouts.digests = self._makers[key], self._digests
        return layouts

    def forget_changed(self) -> None:
        self._cards_remembered += self._cards
        folders = (self._fonts, self._art, self._templates)
        changed = [folder for folder in folders if not folder.answers.hold()]
        for folder in changed:
            folder.answers.clear()
            if folder is self._fonts:
                self._typesetter = None
            elif folder is self._art:
                self._gallery = None
        if changed or self._cards_remembered > _MOST_CARDS_REMEMBERED:
            self.forget_templates()

    def forget_templates(self) -> None:
        self._makers.clear()
        self._cards_remembered = 0

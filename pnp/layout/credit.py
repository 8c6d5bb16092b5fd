"""The credit that the icons' licence asks for. No template draws it, so none can lose it."""

from pnp.art import icons
from pnp.faces import BLACK, Color, Face
from pnp.kit import Kit
from pnp.kit.pieces import Phrase
from pnp.layout.face_maker import FaceMaker
from pnp.layout.lettering import block_items
from pnp.model.labels import bundled_labels
from pnp.text.blocks import TextStyle

_LABEL = ("labels", "icons_credit")
_SIZE = 6.5
_ABOVE = 2.5


def credit(kit: Kit) -> Phrase:
    """In English if the kit's language lacks it: a translation is whole without."""
    own = kit.game.labels[kit.language].get(_LABEL)
    words = (own or bundled_labels()["en"][_LABEL]).source
    facts = {"authors": icons.AUTHORS, "source": icons.SOURCE, "licence": icons.LICENCE}
    for name, fact in facts.items():
        words = words.replace(f"{{{name}}}", fact)
    return Phrase(words, kit.game.span, kit.language if own else "en")


def small_print(maker: FaceMaker, kit: Kit, width: float, color: Color = BLACK) -> Face:
    words, style = credit(kit), TextStyle(size=_SIZE, color=color)
    block = maker.typesetter.set(words, style, width, words.language or "en", False)
    items = block_items(block, 0, _ABOVE, maker.gallery, maker.ink, words.span)
    return Face(width, _ABOVE + block.height, tuple(items))

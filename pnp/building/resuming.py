"""A kit's faces are kept between runs, so that after an edit only what shows it is laid out.

Kept faces know nothing of where things are typed today. So they serve only a kit about which there
is nothing to say; any other is made again from nothing.
"""

from contextlib import suppress

from pnp.answers import Answers, recall, record
from pnp.building.orders import Order
from pnp.diagnostics import Diagnostic, has_errors
from pnp.documents.contents import KitLayout
from pnp.layout.packing import packed, unpacked
from pnp.model.game import Game

# Until this share of the results is new, making those again is quicker than storing them all.
_WORN = 0.2
# A larger game is better shared over the cores.
_MOST_CARDS = 300


class StartAfresh(Exception):
    """With kept faces, the kit's diagnostics may not be what they should."""


def is_worth_keeping(game: Game) -> bool:
    """Noting what faces read slows a first build, and a deck alone would gain little by it."""
    cards = sum(len(deck.cards) for deck in game.decks.values())
    return bool(game.rulebooks) and cards <= _MOST_CARDS


def resume(layouts: KitLayout, order: Order) -> None:
    """Takes up the kit's last faces, unless a font, a picture or a template has changed."""
    maker = layouts.maker
    if maker.earlier and (known := recall(_name(layouts, order))) and known[1]:
        layouts.is_resumed = True
        layouts.folder.answers.add(known[0])
        try:
            maker.earlier.resume(*unpacked(known[1], maker.typesetter, maker.gallery))
        except Exception:  # whatever is wrong with a record, the work is simply done again
            raise StartAfresh from None


def keep(layouts: KitLayout, order: Order, found: list[Diagnostic]) -> None:
    maker, data = layouts.maker, b""
    assert maker.earlier
    is_worn, used = maker.earlier.share_new > _WORN, maker.earlier.used()
    own_fonts = maker.typesetter.opened()
    if not (is_worn or found or own_fonts):
        return
    # What cannot be stored, such as names that nest too deeply, only costs time.
    with suppress(Exception):
        data = b"" if found else packed(used)
    # A font that only a dropped face printed must not pass for used.
    if not all(font.key.encode() in data for font in own_fonts):
        data = b""
    if layouts.is_resumed and not data:
        raise StartAfresh
    # An error is soon mended, and then the last faces serve again.
    if not has_errors(found):
        record(_name(layouts, order), Answers(layouts.folder.answers), data)


def _name(layouts: KitLayout, order: Order) -> object:
    return "faces", order.game.span.file, order[1:], layouts.ink

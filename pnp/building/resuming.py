"""A kit's faces are kept between runs, so that after an edit only what shows it is laid out.

Kept faces know nothing of where things are typed today. So they serve only kits about which there
is nothing to say; any others are made again from nothing.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pnp.answers import Answers, recall, record
from pnp.building.orders import Order
from pnp.diagnostics import Diagnostic, has_errors
from pnp.documents.contents import KitLayout
from pnp.faces import Face, Font, Glyphs, Shape
from pnp.layout.packing import packed, unpacked
from pnp.model.terms import own_terms

# Until this share of the results is new, making those again is quicker than storing them all.
_WORN = 0.25
# A larger game is better shared over the cores.
_MOST_CARDS = 300


class StartAfresh(Exception):
    """With kept faces, the diagnostics may not be what they should."""


class Keeper:
    """For kits of one game that are made in turn. Each has a record, unless they are `dry`.

    A check has many kits, which share nearly everything, and so one record for them all.
    """

    def __init__(self, orders: Sequence[Order], ink: str, dry: bool) -> None:
        game = orders[0].game
        self._game, self._terms = (game.span.file, ink, game.theme), own_terms(game)
        self._run = self._game, dry, [order[1:] for order in orders]
        self._orders, self._dry = orders, dry
        cards = sum(len(deck.cards) for deck in game.decks.values())
        # Noting what faces read slows a first build, and a deck alone would gain little by it.
        self._suits = bool(game.rulebooks) and cards <= _MOST_CARDS
        self._had_remarks = bool(self._suits and (known := recall(self._run)) and known[1])
        self.pays = self._suits and not self._had_remarks
        self._is_resumed = False
        self._brought: set[Font] = set()

    def resume(self, layouts: KitLayout, order: Order) -> None:
        """Takes up the kit's last faces, unless a font, a picture or a template has changed."""
        maker = layouts.maker
        is_first = not self._dry or order is self._orders[0]
        if maker.earlier and is_first and (known := recall(self._name(order))) and known[1]:
            self._is_resumed, before = True, maker.typesetter.opened()
            layouts.folder.answers.add(known[0])
            try:
                maker.earlier.resume(*unpacked(known[1], maker.typesetter, maker.gallery))
            except Exception:  # whatever is wrong with a record, the work is simply done again
                raise self._dropped(order) from None
            self._brought = set(maker.typesetter.opened()).difference(before)

    def keep(
        self, layouts: KitLayout, order: Order, found: list[Diagnostic], is_whole: bool
    ) -> None:
        maker = layouts.maker
        assert maker.earlier
        if found and self._is_resumed:
            raise StartAfresh
        is_last = not self._dry or order is self._orders[-1]
        if not (is_last or self._brought):
            return
        is_worn, (results, looks) = maker.earlier.share_new > _WORN, maker.earlier.used(is_last)
        made = [result[-1] for result in results]
        unprinted = {font for font in maker.typesetter.opened() if font not in _fonts(made)}
        # A font that only a dropped face printed must not pass for used.
        if unprinted & self._brought:
            raise self._dropped(order)
        self._brought = set()
        if is_last and is_whole and is_worn and not (found or unprinted):
            # What cannot be stored, such as names that nest too deeply, only costs time.
            with suppress(Exception):
                record(self._name(order), layouts.folder.answers, packed((results, looks)))

    def finish(self, found: list[Diagnostic]) -> None:
        """A remark is likely to stay, so the next run does not try. An error is soon mended."""
        if self._suits and bool(found) != self._had_remarks and not has_errors(found):
            record(self._run, Answers(), bool(found))

    def _dropped(self, order: Order) -> StartAfresh:
        record(self._name(order), Answers(), b"")
        return StartAfresh()

    def _name(self, order: Order) -> object:
        return "faces", self._terms, self._run if self._dry else (self._game, order[1:])


def _fonts(made: object) -> Iterator[Font]:
    if type(made) is Glyphs:
        yield made.font
    elif isinstance(made, Face | tuple | list) and type(made) is not Shape:
        for part in made.items if isinstance(made, Face) else made:
            yield from _fonts(part)

"""Reprinting a few pieces of an unchanged kit needs only the looks of the rest."""

from typing import NamedTuple

from pnp.answers import recall, record
from pnp.building.orders import Order, Request
from pnp.building.selection import select
from pnp.diagnostics import Diagnostic
from pnp.documents.contents import Contents, KitLayout, Printed
from pnp.faces import Face
from pnp.impose.booklet import booklet_page_size
from pnp.kit import Kit

_NOT_DRAWN = Face(0, 0)


class Outline(NamedTuple):
    """What laying out a whole kit gave, less the faces."""

    looks: list[str]
    rules_look: str | None
    found: list[Diagnostic]
    about_fonts: list[Diagnostic]


def keep_outline(order: Order, request: Request, outline: Outline) -> None:
    # Without a booklet it may be a lone spreadsheet, which its options can read in several ways.
    if order.game.rulebooks:
        record(_name(order, request), order.game.folder.answers, outline)


def known_outline(order: Order, request: Request) -> Outline | None:
    options, asked = request.options, order.game.folder.answers
    # Which backs a one-sided kit prints depends on the rest of their decks.
    needs_all = options.box or options.small_board or options.one_sided
    needs_all = needs_all or request.baseline is not None
    if needs_all or not options.only or not (known := recall(_name(order, request))):
        return None
    answers, outline = known
    # A loaded game may be older than its files.
    if any(answers.get(question, answer) != answer for question, answer in asked.copy().items()):
        return None
    asked.add(answers)
    return outline if isinstance(outline, Outline) else None


def filled_in(outline: Outline, layouts: KitLayout, kit: Kit, request: Request) -> Contents | None:
    """The kit, with faces only for the pieces that are asked for. None if that will not do."""
    if len(kit.pieces) != len(outline.looks):
        return None
    printed = [
        Printed(piece, piece.count, _NOT_DRAWN, None, look)
        for piece, look in zip(kit.pieces, outline.looks, strict=True)
    ]
    counts, with_rules = select(printed, request.options.only, True)
    wanted = [index for index, count in enumerate(counts) if count]
    drawn = layouts.pieces(kit, [], [kit.pieces[index] for index in wanted])
    # A piece that shows one of another family may look different without it.
    if with_rules or [item.look for item in drawn] != [outline.looks[index] for index in wanted]:
        return None
    for index, item in zip(wanted, drawn, strict=True):
        printed[index] = item
    return Contents(printed, (), outline.rules_look)


def _name(order: Order, request: Request) -> object:
    page = booklet_page_size(request.setup)
    return "outline", order.game.span.file, order[1:], request.options.ink, page, order.game.theme

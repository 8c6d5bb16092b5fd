"""One card a page, for a print shop to lay out on its own sheets."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.faces import Box, Face, Item, Placed, translation
from pnp.impose.geometry import grown
from pnp.impose.marks import cutting_guides
from pnp.impose.outlines import Cut, guide_line, whole
from pnp.impose.piles import Copy
from pnp.impose.setup import Paper, PrintSetup
from pnp.impose.sheets import Sheet

_ROOM_FOR_GUIDES = 5.0


def impose_singly(copies: Sequence[Copy], setup: PrintSetup) -> list[Sheet]:
    """Each back follows its front, upright. If any card has one, the others get an empty page."""
    two_sided = any(copy.back for copy in copies)
    guided = setup.guides not in (None, "none")
    edge = setup.bleed + _ROOM_FOR_GUIDES * guided
    matrix, sheets = translation(edge, edge), []

    def placed(face: Face | None) -> tuple[Item, ...]:
        return (Placed(face, matrix, grown(whole(face), setup.bleed)),) if face else ()

    for number, (front, back, group, _) in enumerate(copies, 1):
        cut, box = Cut(front, matrix), Box(edge, edge, front.width, front.height)
        page, items = grown(box, edge), placed(front)
        if front.outline and setup.guides != "none":
            items += (guide_line(cut.path),)
        elif guided:
            items += cutting_guides([box], page, setup)
        paper = Paper(f"{page.width:g}x{page.height:g}mm", page.width, page.height)
        trim = box, grown(box, setup.bleed)
        sheets.append(Sheet(number, "front", paper, items, groups=(group,), cuts=(cut,), trim=trim))
        if two_sided:
            sheets.append(replace(sheets[-1], side="back", items=placed(back), cuts=()))
    return sheets

"""The marks by which a Silhouette machine finds the print: its "Type 1", in the usual size."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.diagnostics import UsageError, error
from pnp.faces import BLACK, Box, Shape, rectangle
from pnp.impose.setup import Paper, PrintSetup
from pnp.impose.sheets import MARK_INSET, Sheet

SQUARE, LENGTH, THICKNESS = 5.0, 20.0, 0.5
# A machine cuts each piece on its own, and never quite on the line.
_LEAST_BLEED = 1.0
_SMALLEST_PAPER = 120.0


def check_room(setup: PrintSetup) -> None:
    if setup.margin > (most := MARK_INSET - THICKNESS):
        raise UsageError(error("conflicting-options_marks-margin", most=most, margin=setup.margin))
    if min(setup.paper[1:]) < _SMALLEST_PAPER:
        paper = setup.paper.name
        raise UsageError(
            error("conflicting-options_marks-paper", least=_SMALLEST_PAPER, paper=paper)
        )


def for_machine(setup: PrintSetup) -> PrintSetup:
    bleed = max(setup.bleed, _LEAST_BLEED)
    return replace(setup, registered=True, bleed=bleed, guides=setup.guides or "none")


def with_marks(sheets: Sequence[Sheet]) -> list[Sheet]:
    return [
        replace(sheet, items=(*sheet.items, _marks(sheet.paper)), registered=True)
        if sheet.side == "front"
        else sheet
        for sheet in sheets
    ]


def _marks(paper: Paper) -> Shape:
    """A square at the top left, and an L in the corners beside and below it."""
    near, far, low, half = (
        MARK_INSET,
        paper.width - MARK_INSET,
        paper.height - MARK_INSET,
        THICKNESS / 2,
    )
    boxes = (
        Box(near, near, SQUARE, SQUARE),
        Box(far - LENGTH, near - half, LENGTH + half, THICKNESS),
        Box(far - half, near, THICKNESS, LENGTH),
        Box(near - half, low - half, LENGTH + half, THICKNESS),
        Box(near - half, low - LENGTH, THICKNESS, LENGTH),
    )
    return Shape(tuple(step for box in boxes for step in rectangle(box)), BLACK)

"""Faces to sheets: grids, duplex, folds, tiles and booklet order. Pure geometry.

Every page keeps the paper's own orientation and pieces are turned instead, so one flip setting
and one offset are right for every file.
"""

from pnp.impose.boards import impose_boards, impose_cutouts
from pnp.impose.booklet import booklet_page_size, impose_booklet
from pnp.impose.cards import impose_cards
from pnp.impose.piles import Copy
from pnp.impose.setup import (
    A4,
    LETTER,
    PAPERS,
    Offset,
    Paper,
    PrintSetup,
    parse_offset,
    parse_paper,
)
from pnp.impose.sheets import Sheet, Strip, Tile, TooLarge, fits_with_strip, is_two_sided, too_large
from pnp.impose.tokens import impose_tokens
from pnp.impose.tuckbox import Net

__all__ = [
    "A4",
    "LETTER",
    "PAPERS",
    "Copy",
    "Net",
    "Offset",
    "Paper",
    "PrintSetup",
    "Sheet",
    "Strip",
    "Tile",
    "TooLarge",
    "booklet_page_size",
    "fits_with_strip",
    "impose_boards",
    "impose_booklet",
    "impose_cards",
    "impose_cutouts",
    "impose_tokens",
    "is_two_sided",
    "parse_offset",
    "parse_paper",
    "too_large",
]

"""Faces to sheets: grids, duplex, folds, tiles and booklet order. Pure geometry.

Every page keeps the paper's own orientation and pieces are turned instead, so one flip setting
and one offset are right for every file.
"""

from pnp.impose.boards import impose_boards
from pnp.impose.booklet import booklet_page_size, impose_booklet
from pnp.impose.cards import impose_cards
from pnp.impose.piles import Copy
from pnp.impose.setup import (
    A4,
    LETTER,
    PAPERS,
    Flip,
    Layout,
    Offset,
    Paper,
    PrintSetup,
    parse_offset,
    parse_paper,
)
from pnp.impose.sheets import Sheet, Strip, Tile, is_two_sided
from pnp.impose.tokens import impose_tokens

__all__ = [
    "A4",
    "LETTER",
    "PAPERS",
    "Copy",
    "Flip",
    "Layout",
    "Offset",
    "Paper",
    "PrintSetup",
    "Sheet",
    "Strip",
    "Tile",
    "booklet_page_size",
    "impose_boards",
    "impose_booklet",
    "impose_cards",
    "impose_tokens",
    "is_two_sided",
    "parse_offset",
    "parse_paper",
]

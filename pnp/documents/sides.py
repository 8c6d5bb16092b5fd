"""Sheets of pieces that may have backs. A one-sided printer prints those that play needs."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from pnp.diagnostics import note
from pnp.documents.contents import Printed
from pnp.documents.job import Job
from pnp.documents.sheets import to_cut
from pnp.faces import Face
from pnp.impose.outlines import transformed
from pnp.impose.piles import Copy
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, TooLarge
from pnp.model.game import Text

Impose = Callable[[Sequence[Copy], PrintSetup], list[Sheet]]


class Sides(NamedTuple):
    sheets: list[Sheet]
    # Whether backs are printed as pieces of their own, and whether any are left out.
    apart: bool = False
    left_out: bool = False


def with_sides(job: Job, id: str, pieces: Sequence[Printed], impose: Impose) -> Sides:
    copies = [
        Copy(item.front, item.back, item.piece.deck or item.piece.id, item.piece.front.shape)
        for item in pieces
    ]
    fronts_only = job.setup.layout == "fronts"
    if not (job.setup.one_sided and fronts_only):
        sheets = to_cut(job, id, partial(impose, copies))
        return Sides(sheets, left_out=fronts_only and any(copy.back for copy in copies))
    plain = set(_plain_backs(job))
    decks = dict.fromkeys(c.group for c in copies if c.back and (c.group, c.back) in plain)
    left_out = bool(decks)
    for deck in (job.kit.setup.decks[name] for name in decks):
        if all("text" in (card.back or ()) for card in deck.cards.values()):
            job.report.append(note("backs-left-out_deck", deck.span, deck=deck.id))
    copies = [c._replace(back=None) if (c.group, c.back) in plain else c for c in copies]
    # A fold would hide a machine's marks, and a large piece has no room for one.
    if not job.options.cut_files:
        with suppress(TooLarge):
            return Sides(impose(copies, replace(job.setup, layout="fold")), left_out=left_out)
    pair = cache(_pair)
    sides = [c._replace(front=face, back=None) for c in copies for face in pair(c.front, c.back)]
    return Sides(to_cut(job, id, partial(impose, sides)), len(sides) > len(copies), left_out)


def _pair(front: Face, back: Face | None) -> list[Face]:
    """The back is cut in the front's mirror image, so that the two can be glued together."""
    if back is None:
        return [front]
    outline = front.outline and transformed(front.outline, (-1, 0, 0, 1, front.width, 0))
    return [front, replace(back, outline=outline)]


def _plain_backs(job: Job) -> Iterator[tuple[str, Face | None]]:
    """Each deck of cards, with its back that names only the deck, as a sleeve's colour can."""
    decks: dict[str, dict[Face | None, set[str]]] = defaultdict(lambda: defaultdict(set))
    for item in job.full.printed:
        if item.piece.kind == "card":
            decks[item.piece.deck][item.back].add(item.piece.id)
    for deck, backs in decks.items():
        shared = [back for back, cards in backs.items() if len(cards) > 1]
        if len(shared) == 1:
            yield deck, shared[0]
        elif len(backs) == 1 and not _says_more(job, deck):
            yield deck, next(iter(backs))


def _says_more(job: Job, deck: str) -> bool:
    """Of a deck of one design, such as a reference card: whether its back has words of its own."""
    return any(
        name == "text" or (isinstance(value, Text) and "cards" in value.key[2:])
        for card in job.kit.setup.decks[deck].cards.values()
        for name, value in (card.back or {}).items()
    )

"""Tuck boxes for a kit's cards and tiles: one per size, or several where one outgrows the paper."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from pnp.diagnostics import UsageError, error
from pnp.documents.document import Document
from pnp.documents.job import Job
from pnp.documents.sheets import on_sheets, to_cut
from pnp.faces import Box, Face, Matrix, Path, Placed, translation
from pnp.impose.boards import impose_cutouts
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, fits_with_strip, too_large
from pnp.impose.tuckbox import Net
from pnp.kit import Kit
from pnp.kit.pieces import Phrase
from pnp.layout.face_maker import FaceMaker
from pnp.messages import message

# mm per card: 250 to 300 g/m² card.
DEFAULT_STOCK = 0.3
STOCK_RANGE = (0.05, 3.0)
# What a sleeve adds to a card's width, height and thickness.
SLEEVE = (3.5, 4.0, 0.15)
# For the box's own walls and flaps, and for cards that are not cut quite true.
_PLAY = 2.0
# A home-made stack is never pressed flat.
_LOOSENESS = 1.04
_THINNEST = 9.0
# A box for smaller tiles would be too fiddly to fold.
_SMALLEST_TILE = 30.0


class _Contents(NamedTuple):
    net: Net
    cards: int
    deck: str
    kind: str


def make(job: Job) -> Iterator[Document]:
    sheets = to_cut(job, "box", partial(_sheets, job)) if job.options.box else []
    return on_sheets(job, "box", sheets, box=True)


def _sheets(job: Job, setup: PrintSetup) -> list[Sheet]:
    """One-sided; none if the kit has nothing to box."""
    kit, sleeved = job.kit, job.options.sleeved
    stock = DEFAULT_STOCK if job.options.stock is None else job.options.stock
    if not STOCK_RANGE[0] <= stock <= STOCK_RANGE[1]:
        raise UsageError(error("bad-stock", least=STOCK_RANGE[0], most=STOCK_RANGE[1], stock=stock))
    counts: Counter[tuple[str, float, float, float]] = Counter()
    decks: dict[tuple[str, float, float, float], str] = {}
    for piece in (item.piece for item in job.full.printed):
        short, long = sorted((piece.front.width, piece.front.height))
        if piece.kind == "card" or (piece.kind == "tile" and short >= _SMALLEST_TILE):
            wider, taller, thicker = SLEEVE if sleeved and piece.kind == "card" else (0, 0, 0)
            stack = piece.kind, short + wider, long + taller, stock + thicker
            counts[stack] += piece.count
            decks.setdefault(stack, piece.deck)
    boxes = [
        _Contents(net, cards, decks[stack], stack[0])
        for stack, count in counts.items()
        for net, cards in _split(count, stack[1:3], stack[3], setup)
    ]
    holds = {"card": "box_holds_sleeved" if sleeved else "box_holds", "tile": "box_holds_tiles"}
    faces = [
        _face(
            kit,
            job.layouts.maker,
            box.net,
            deck=kit.scope["decks"][box.deck],
            number=number,
            boxes=len(boxes),
            contents=kit.label(f"print_file_{box.kind}s", count=box.cards),
            holds=kit.label(holds[box.kind], count=box.cards, thickness=f"{stock:g}"),
        )
        for number, box in enumerate(boxes, 1)
    ]
    return impose_cutouts(faces, setup)


def _split(
    count: int, size: tuple[float, float], thickness: float, setup: PrintSetup
) -> Iterator[tuple[Net, int]]:
    """The fewest boxes of one depth, and how many cards go in each."""
    for boxes in range(1, count + 1):
        depth = max(_THINNEST, -(-count // boxes) * thickness * _LOOSENESS + _PLAY)
        net = Net(size[0] + _PLAY, size[1] + _PLAY, depth)
        if fits_with_strip(*net.size, setup):
            return ((net, (count + index) // boxes) for index in reversed(range(boxes)))
    raise too_large(message("noun_thinnest-box"), *net.size, setup, Face(*net.size))


def _face(kit: Kit, maker: FaceMaker, net: Net, **data: Any) -> Face:
    about = kit.scope["game"]["about"]
    players = kit.scope["game"].get("player_range")
    minutes = about.get("minutes")
    facts = [
        players and kit.label("box_players", range=players, count=int(players.split("–")[-1])),
        minutes and kit.label("box_minutes", minutes=minutes),
        about.get("age") and Phrase(f"{about['age']}+"),
    ]
    data |= {
        "facts": [fact for fact in facts if fact],
        "outline": _svg(net.outline),
        "folds": _svg(tuple(step for a, b in net.folds for step in (("M", *a), ("L", *b)))),
        "glued": [_svg(path) for path in net.glued],
    }
    names = kit.design("box", *net.size, message("noun_own-design", name="box"), **data).data

    def panel(part: str, box: Box, quarter_turns: int = 0) -> Placed:
        size = (box.height, box.width) if quarter_turns % 2 else (box.width, box.height)
        return Placed(
            maker.part("box", part, *size, names), _turned(box, quarter_turns), Box(0, 0, *size)
        )

    whole = Box(0, 0, *net.size)
    spare = Box(net.front.x, 0, net.front.width, net.front.y - 2)
    panels = (
        panel("ground", whole),
        panel("front", net.front),
        panel("back", net.back),
        *(panel("side", side, 1) for side in net.sides),
        # The lid hinges at the back, so it reads from the front only if it is printed head down.
        panel("end", net.lid, 2),
        panel("end", net.base),
        panel("lines", whole),
        panel("first_flap", net.seam, 1),
        panel("second_flap", net.under),
        panel("key", spare),
    )
    return Face(*net.size, panels, outline=net.outline)


def _turned(box: Box, quarter_turns: int) -> Matrix:
    x, y, width, height = box
    clockwise = (
        translation(x, y),
        (0, 1, -1, 0, x + width, y),
        (-1, 0, 0, -1, x + width, y + height),
    )
    return clockwise[quarter_turns]


def _svg(path: Path) -> str:
    return " ".join(kind + " ".join(f"{number:.3f}" for number in at) for kind, *at in path)

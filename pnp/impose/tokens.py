"""Token sheets, with like sizes in blocks that share their cuts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pnp.faces import Face, Group, Item, Placed, rectangle
from pnp.impose.backs import FOLD_GAP, MIN_GUTTER, Fold, front_half, mirror, with_backs
from pnp.impose.geometry import around, behind, grown, into
from pnp.impose.marks import cutting_guides
from pnp.impose.outlines import (
    BETWEEN_SHAPES,
    SHAPED_BLEED,
    Cut,
    cut_out,
    guide_line,
    transformed,
    whole,
    widened,
)
from pnp.impose.packing import Lot, Page, pack, pack_in_bands, page_frames
from pnp.impose.piles import Copy
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, fits, too_large
from pnp.messages import message

_BETWEEN_BLOCKS = 3.0
_BETWEEN_BANDS = 5.0


def impose_tokens(
    faces: Sequence[Face],
    setup: PrintSetup,
    names: Sequence[str] = (),
    backs: Sequence[Face | None] = (),
) -> list[Sheet]:
    """`faces` has one entry per copy. `names`, for errors, and `backs` match it if given."""
    backs = backs if backs and setup.layout != "fronts" else [None] * len(faces)
    tokens = list(map(Copy, faces, backs, names or [""] * len(faces)))
    two_sided = setup.layout != "fold" and any(backs)
    sheets: list[Sheet] = []
    for number, (page, fold) in enumerate(_pages(tokens, setup), 1):
        sheets += _sheets(number, page, fold, tokens, setup, two_sided)
    return sheets


def _pages(tokens: Sequence[Copy], setup: PrintSetup) -> Iterator[tuple[Page, Fold | None]]:
    alike = defaultdict(list)
    for index, (face, back, *_) in enumerate(tokens):
        alike[face.width, face.height, face.outline is not None, back is not None].append(index)
    by_fold: dict[Fold | None, list[Lot]] = defaultdict(list)
    for (width, height, shaped, backed), members in alike.items():
        spacing = 2 * _bleed(shaped, setup) + (BETWEEN_SHAPES if shaped else 0)
        lot = Lot(width, height, max(spacing, MIN_GUTTER * backed), members)
        by_fold[_fold_for(tokens[members[0]], setup)].append(lot)
    for fold, lots in by_fold.items():
        loose = pack_in_bands(lots, setup, _BETWEEN_BANDS + 2 * setup.bleed, fold)
        tight = pack(lots, setup, _BETWEEN_BLOCKS + 2 * setup.bleed, fold)
        yield from ((page, fold) for page in min(loose, tight, key=len))


def _fold_for(token: Copy, setup: PrintSetup) -> Fold | None:
    """How its sheet is folded, if at all. Raises if the token does not fit."""
    face, name, width, height = token.front, token.group, token.front.width, token.front.height
    folded = setup.layout == "fold" and token.back is not None
    folds: Sequence[Fold | None] = ("horizontal", "vertical") if folded else (None,)
    for fold in folds:
        areas = (frame.area for frame in page_frames(setup, fold))
        if any(fits(width, height, area) or fits(height, width, area) for area in areas):
            return fold
    if folded:
        width, height = 2 * (min(width, height) + FOLD_GAP), max(width, height)
    id = "oversize_folded-token" if folded else "oversize_token"
    raise too_large(message(id, named=bool(name), name=name), width, height, setup, face)


def _bleed(shaped: bool, setup: PrintSetup) -> float:
    return max(SHAPED_BLEED, setup.bleed) if shaped else setup.bleed


def _sheets(
    number: int,
    page: Page,
    fold: Fold | None,
    tokens: Sequence[Copy],
    setup: PrintSetup,
    two_sided: bool,
) -> list[Sheet]:
    items: list[Item] = []
    straight, shaped, cuts, backs = [], [], [], []
    for member, box, turned in page.spots:
        face, back, *_ = tokens[member]
        matrix, bleed = into(box, turned), _bleed(face.outline is not None, setup)
        cuts.append(Cut(face, matrix))
        if face.outline is None:
            items.append(Placed(face, matrix, grown(whole(face), bleed)))
            straight.append(box)
        else:
            room = grown(whole(face), bleed)
            items.append(cut_out(face, matrix, bleed, room, setup.guides != "none"))
            shaped.append(grown(box, bleed - setup.bleed))
        if back:
            bleed = max(MIN_GUTTER / 2, setup.bleed)
            clip = transformed(widened(face, bleed), (-1, 0, 0, 1, face.width, 0))
            place = behind(matrix, face.width, mirror(setup, fold))
            backs.append(Group((Placed(back, clip=grown(whole(face), bleed)),), place, clip))
    frame = page_frames(setup, None)[page_frames(setup, fold).index(page.frame)]
    marks = cutting_guides(straight, front_half(frame.area, setup, fold), setup, shaped)
    # Tokens are cut with scissors, and a pale one shows no edge to follow.
    items += (guide_line(rectangle(box)) for box in straight if setup.guides in (None, "marks"))
    pieces = Group(tuple(items), clip=rectangle(frame.area))
    front = Sheet(number, "front", setup.paper, (pieces, *marks), *frame[1:], cuts=tuple(cuts))
    bounds = around(box for member, box, _ in page.spots if tokens[member].back or not backs)
    return with_backs(front, backs, bounds, frame, fold, setup, two_sided)

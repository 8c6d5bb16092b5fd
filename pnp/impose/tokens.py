"""Token sheets: one-sided, with like sizes in blocks that share their cuts."""

from collections import defaultdict
from collections.abc import Sequence

from pnp.faces import Box, Face, Group, Item, Matrix, Path, Placed, Shape, apply, rectangle
from pnp.impose.geometry import grown, into
from pnp.impose.marks import HAIRLINE, TICK_GREY, crop_marks
from pnp.impose.packing import Lot, Page, pack, pack_in_bands
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Sheet, fits, too_large
from pnp.messages import message

# Scissors wander on a curve, so shaped tokens always run a little past their guide line.
SHAPED_BLEED = 0.75
_BETWEEN_SHAPES = 0.5
_BETWEEN_BLOCKS = 3.0
_BETWEEN_BANDS = 5.0


def impose_tokens(
    faces: Sequence[Face], setup: PrintSetup, names: Sequence[str] = ()
) -> list[Sheet]:
    """`faces` has one entry per copy; `names`, if given, matches it and serves error messages."""
    alike = defaultdict(list)
    for index, face in enumerate(faces):
        alike[face.width, face.height, face.outline is not None].append(index)
    lots = []
    for (width, height, shaped), members in alike.items():
        if not (fits(width, height, setup.printable) or fits(height, width, setup.printable)):
            what = message("oversize_token", named=bool(names), name=names and names[members[0]])
            raise too_large(what, width, height, setup, faces[members[0]])
        spacing = 2 * _bleed(shaped, setup) + (_BETWEEN_SHAPES if shaped else 0)
        lots.append(Lot(width, height, spacing, members))
    loose = pack_in_bands(lots, setup, _BETWEEN_BANDS + 2 * setup.bleed)
    pages = min(loose, pack(lots, setup, _BETWEEN_BLOCKS + 2 * setup.bleed), key=len)
    return [_sheet(number, page, faces, setup) for number, page in enumerate(pages, 1)]


def _bleed(shaped: bool, setup: PrintSetup) -> float:
    return max(SHAPED_BLEED, setup.bleed) if shaped else setup.bleed


def _sheet(number: int, page: Page, faces: Sequence[Face], setup: PrintSetup) -> Sheet:
    items: list[Item] = []
    straight, shaped = [], []
    for member, box, turned in page.spots:
        face = faces[member]
        bleed = _bleed(face.outline is not None, setup)
        clip = grown(Box(0, 0, face.width, face.height), bleed)
        if face.outline is None:
            items.append(Placed(face, into(box, turned), clip))
            straight.append(box)
            continue
        guide = Shape(face.outline, stroke=TICK_GREY, stroke_width=HAIRLINE)
        wider = (clip.width / face.width, 0, 0, clip.height / face.height, -bleed, -bleed)
        contents = (Placed(face, clip=clip), guide)
        # Both outlines, since an enlarged star or cross does not cover the original.
        shape = face.outline + _transformed(face.outline, wider)
        items.append(Group(contents, into(box, turned), shape))
        shaped.append(grown(box, bleed - setup.bleed))
    area, strip, strip_matrix = page.frame
    marks = crop_marks(straight, area, setup.bleed, shaped)
    # Tokens are cut with scissors, and a pale one shows no edge to follow.
    items += (Shape(rectangle(box), stroke=TICK_GREY, stroke_width=HAIRLINE) for box in straight)
    pieces = Group(tuple(items), clip=rectangle(area))
    return Sheet(number, "front", setup.paper, (pieces, *marks), strip, strip_matrix)


def _transformed(path: Path, matrix: Matrix) -> Path:
    return tuple(
        (kind, *(n for x, y in zip(at[::2], at[1::2], strict=True) for n in apply(matrix, x, y)))
        for kind, *at in path
    )

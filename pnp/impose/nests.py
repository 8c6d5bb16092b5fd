"""Sheets of hexes or discs, each row nested in the last. Hexes touch, and so share their cuts."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.faces import Box, Face, Group, Item, Matrix, Path, Placed, apply, rectangle, translation
from pnp.impose.backs import BACK_BLEED, MIN_GUTTER, Fold, mirror, room_for_fronts, with_backs
from pnp.impose.geometry import around, behind, grown, how_many, into, inverse, mapped
from pnp.impose.grid import Gutters, best_of
from pnp.impose.marks import Point
from pnp.impose.outlines import BETWEEN_SHAPES, SHAPED_BLEED, Cut, shared_line, whole
from pnp.impose.piles import Copy
from pnp.impose.setup import PrintSetup
from pnp.impose.sheets import Frame, Sheet
from pnp.records import record

_ROOT = math.sqrt(3)
# A disc's ink is clipped to a polygon round it.
_DISC_SIDES = 48


@record(eq=False)
class Nest:
    """The slots of a sheet, `gap` apart."""

    shape: str
    boxes: Sequence[Box]
    gap: float
    turned: bool
    frame: Frame
    gutters: Gutters
    fold: Fold | None

    @property
    def capacity(self) -> int:
        return len(self.boxes)

    @property
    def run(self) -> int:
        return 1 if self.gutters == "both" else self.capacity

    def sheets(
        self, blank: Sheet, tiles: Mapping[int, Copy], setup: PrintSetup, two_sided: bool
    ) -> list[Sheet]:
        fronts: list[Item] = []
        cuts, backs, over = [], [], mirror(setup, self.fold)
        boxes = [self.boxes[slot] for slot in tiles]
        for box, (front, back, *_) in zip(boxes, tiles.values(), strict=True):
            matrix, reach = into(box, self.turned), 1.5 * max(box[2:]) + self.gap
            near = [
                apply(inverse(matrix), other.x + other.width / 2, other.y + other.height / 2)
                for other in boxes
                if other is not box and math.dist(other[:2], box[:2]) < reach
            ]
            cuts.append(Cut(front, matrix))
            fronts.append(self._inked(front, matrix, max(SHAPED_BLEED, setup.bleed), near))
            if back and (two_sided or self.fold):
                place = behind(matrix, front.width, over)
                near = [(front.width - x, y) for x, y in near]
                backs.append(self._inked(back, place, max(BACK_BLEED, setup.bleed), near))
        # After all the faces, or a neighbour would cover half of each line.
        if setup.guides != "none":
            fronts += shared_line(tuple(step for cut in cuts for step in cut.path))
        items = (Group(tuple(fronts), clip=rectangle(self.frame.area)),)
        sheet = replace(blank, items=items, cuts=tuple(cuts))
        return with_backs(sheet, backs, around(boxes), self.frame, self.fold, setup, two_sided)

    def _inked(self, face: Face, matrix: Matrix, bleed: float, others: list[Point]) -> Group:
        """It runs `bleed` into free paper, and halfway to the tiles whose middles are `others`."""
        x, y = face.width / 2, face.height / 2
        is_hex = self.shape == "hex"
        sides = 6 if is_hex else _DISC_SIDES
        radius = (x + bleed) / math.cos(math.pi / sides)
        # A hex may be a little taller or shorter than a regular one.
        tall = y / x * _ROOT / 2 if is_hex else 1
        turns = (math.tau * index / sides for index in range(sides))
        corners = [(radius * math.sin(turn), -radius * math.cos(turn)) for turn in turns]
        for far_x, far_y in others:
            corners = list(_nearer(corners, (far_x - x, (far_y - y) / tall)))
        steps = (("L" if n else "M", x + a, y + b * tall) for n, (a, b) in enumerate(corners))
        clip: Path = (*steps, ("Z",))
        return Group((Placed(face, clip=grown(whole(face), bleed)),), matrix, clip)


def _nearer(corners: list[Point], other: Point) -> Iterator[Point]:
    """The part of a convex polygon that is nearer to the origin than to `other`."""
    beyond = [x * other[0] + y * other[1] - math.hypot(*other) ** 2 / 2 for x, y in corners]
    for index, (x, y) in enumerate(corners):
        before, here = beyond[index - 1], beyond[index]
        if before * here < 0:
            (last_x, last_y), share = corners[index - 1], here / (here - before)
            yield x + (last_x - x) * share, y + (last_y - y) * share
        if here <= 0:
            yield x, y


def best_nest(
    shape: str, size: tuple[float, float], setup: PrintSetup, folded: bool, gutters: Gutters
) -> Nest | None:
    if gutters not in ("none", "both"):
        return None
    width, height = size
    # Discs share no cut, so each keeps a little ink round it.
    least = 0 if shape == "hex" else 2 * SHAPED_BLEED + BETWEEN_SHAPES
    gap = max(least, 2 * setup.bleed, MIN_GUTTER if gutters == "both" else 0)
    nested = (width + gap) * (0.75 * height / width if shape == "hex" else _ROOT / 2)

    def nest(frame: Frame, turned: bool, fold: Fold | None) -> Nest:
        room = grown(room_for_fronts(frame.area, setup, fold), -setup.bleed)
        # Turned, the rows run down the page.
        page: Matrix = (0, 1, 1, 0, room.x, room.y) if turned else translation(room.x, room.y)
        area = (room.height, room.width) if turned else (room.width, room.height)
        ways = (_rows(size, area, gap, nested, 0.5), _rows(size, area, gap, height + gap, 0))
        boxes = [mapped(page, box) for box in max(ways, key=len)]
        return Nest(shape, boxes, gap, turned and shape == "hex", frame, gutters, fold)

    return best_of(nest, setup, folded, lambda each: (each.capacity, not each.turned))


def _rows(
    size: tuple[float, float], area: Sequence[float], gap: float, step: float, stagger: float
) -> list[Box]:
    """Rows `step` apart, centred in `area`. Every second is moved by `stagger` of a tile."""
    (width, height), pitch = size, size[0] + gap
    boxes = [
        Box(shift + column * pitch, row * step, width, height)
        for row in range(how_many(area[1], height, step - height))
        for shift in [row % 2 * stagger * pitch]
        for column in range(how_many(area[0] - shift, width, gap))
    ]
    if not boxes:
        return []
    used = around(boxes)
    x, y = (area[0] - used.width) / 2, (area[1] - used.height) / 2
    return [box._replace(x=box.x + x, y=box.y + y) for box in boxes]

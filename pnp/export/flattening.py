"""Pages without transparency, which makes a printer's driver send the whole page as pixels.

Whatever is see-through becomes an opaque patch: a picture of it and of what lies under it. The
rest stays as it is, under the patches or over them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from math import ceil, floor, sqrt
from typing import Any

from PIL import Image as Pillow
from PIL import ImageChops

from pnp import cache
from pnp.answers import thawed
from pnp.art import pixels
from pnp.art.content import Drawing, Tree
from pnp.art.pdfium import render_page
from pnp.export.leaves import Area, Leaf, leaves, letters, regrouped, scales, shown
from pnp.export.pdf import PRINT_DPI, pdf_bytes
from pnp.faces import (
    Box,
    Color,
    Face,
    Glyphs,
    Group,
    Image,
    Item,
    Matrix,
    Picture,
    Placed,
    Shape,
    compose,
    translation,
)
from pnp.records import record

# PCL takes three bytes for each pixel, so large drawings get what a printer's halftone can show.
# Text and icons get its full resolution.
_DRAWING_DPI, _FINE_DPI, _TRIAL_DPI = 200, 600, 100
# The side of an icon in mm, and the square mm of a patch that may be fine.
_ICON, _MOST_FINE = 13, 500
_MOST_PIXELS = 24_000_000
# Of 255. Colours that differ by no more look alike.
_ALIKE = 4


def flattened(pages: Sequence[Face]) -> list[Face]:
    flattener = _Flattener()
    return [flattener.face(page, Area(0, 0, page.width, page.height), 1) for page in pages]


class _Flattener:
    def __init__(self) -> None:
        self._faces: dict[tuple[Face, Area, float], Face] = {}
        self._see_through: dict[object, bool] = {}

    def face(self, face: Face, window: Area, scale: float) -> Face:
        """For bare paper, on which `window` is printed at `scale`."""
        key = face, window, round(scale, 6)
        if key not in self._faces:
            self._faces[key] = replace(face, items=self._items(face, window, scale))
        return self._faces[key]

    def _items(self, face: Face, window: Area, scale: float) -> tuple[Item, ...]:
        parts = list(leaves(face.items, window, lambda placed: False))
        clear = [at for at, leaf in enumerate(parts) if self._is_clear(leaf, scale)]
        if all(_stands_alone(parts[at], parts[:at]) for at in clear):
            # So the copies of a card still share one face.
            for at in clear:
                parts[at] = self._alone(parts[at], scale)
            return regrouped(parts)
        parts = list(leaves(face.items, window, lambda placed: True))
        for at, leaf in enumerate(parts):
            parts[at] = _tinted(leaf, parts, at)
        return _patched(parts, [self._is_clear(leaf, scale) for leaf in parts], scale)

    def _alone(self, leaf: Leaf, scale: float) -> Leaf:
        placed = leaf.item
        assert isinstance(placed, Placed)
        face, window = placed.face, shown(placed)
        # A card's bleed is on other sides at each place on a sheet.
        beyond = -window.left, -window.top, window.right - face.width, window.bottom - face.height
        if min(beyond) > -0.01:
            bleed = round(max(beyond), 2)
            window = Area(-bleed, -bleed, face.width + bleed, face.height + bleed)
        scale *= max(scales(compose(placed.matrix, leaf.matrix)))
        return leaf._replace(item=placed._replace(face=self.face(face, window, scale)))

    def _is_clear(self, leaf: Leaf, scale: float) -> bool:
        return self._shows_through(leaf.item, compose(leaf.matrix, (scale, 0, 0, scale, 0, 0)))

    def _shows_through(self, item: Item, matrix: Matrix) -> bool:
        if isinstance(item, Shape):
            return _is_faint(item.fill) or _is_faint(item.stroke)
        if isinstance(item, Glyphs):
            return _is_faint(item.color) or _is_faint(item.outline)
        if isinstance(item, Group):
            matrix = compose(item.matrix, matrix)
            return any(self._shows_through(inner, matrix) for inner in item.items)
        known = self._see_through
        if isinstance(item, Placed):
            if (key := (item.face, scales(compose(item.matrix, matrix)))) not in known:
                known[key] = self._shows_through(Group(item.face.items, item.matrix), matrix)
            return known[key]
        content = item.picture.content
        if item.opacity * content.opacity < 1:
            return True
        # The size that the PDF will ask for, so the work is not done twice.
        sides = zip(item.box[2:], scales(matrix), strict=True)
        size = [max(1, ceil(abs(side) * by * PRINT_DPI / 25.4 - 1e-6)) for side, by in sides]
        if (sized := (item.picture, *size)) not in known:
            tree = content.form if isinstance(content, Drawing) else content.image(*size)
            known[sized] = _has_transparency(tree)
        return known[sized]


def _is_faint(paint: object) -> bool:
    return isinstance(paint, Color) and 0 < paint.alpha < 1


def _has_transparency(part: Any) -> bool:
    if not isinstance(part, dict):
        return isinstance(part, list) and any(map(_has_transparency, part))
    return (
        "/Group" in part
        or part.get("/SMask", "/None") != "/None"
        or part.get("/BM", "/Normal") != "/Normal"
        or min(part.get("/ca", 1), part.get("/CA", 1)) < 1
        or any(map(_has_transparency, part.values()))
    )


def _stands_alone(leaf: Leaf, earlier: list[Leaf]) -> bool:
    """A face on bare paper, and square to it: PCL has no slanted pictures."""
    if not isinstance(leaf.item, Placed):
        return False
    a, b, c, d, _, _ = compose(leaf.item.matrix, leaf.matrix)
    return abs(a * b) + abs(c * d) < 1e-9 and not any(leaf.area.meets(e.area) for e in earlier)


def _tinted(leaf: Leaf, parts: list[Leaf], at: int) -> Leaf:
    """Faint text on one colour needs no patch, only the colour that the two make."""
    run = leaf.item
    if not isinstance(run, Glyphs) or run.outline or not _is_faint(run.color):
        return leaf
    under = (part for part in parts[:at] if not isinstance(part.item, Glyphs))
    if not (area := letters(run, leaf.matrix).within(leaf.area)).meets(area):
        return leaf
    ranges: Any = _trial(under, area).getextrema()
    if any(high - low > _ALIKE for low, high in ranges):
        return leaf
    alpha = run.color.alpha
    ground = ((low + high) / 510 for low, high in ranges)
    mixed = (a * alpha + b * (1 - alpha) for a, b in zip(run.color[:3], ground, strict=True))
    return leaf._replace(item=run._replace(color=Color(*mixed)))


def _patched(parts: list[Leaf], clear: list[bool], scale: float) -> tuple[Item, ...]:
    # What is see-through, and all that it or one of those lies on, is under the patches.
    under: dict[int, Leaf] = {}
    for at, leaf in reversed(list(enumerate(parts))):
        if clear[at] or any(leaf.area.meets(other.area) for other in under.values()):
            under[at] = leaf
    areas = _merged(leaf.area for at, leaf in under.items() if clear[at])
    texts = [at for at, leaf in under.items() if isinstance(leaf.item, Glyphs) and not clear[at]]
    for at in _uncovered(parts, texts, set(under)):
        del under[at]
    base = [parts[at] for at in sorted(under)]
    patches = [patch for area in areas for patch in _patches(base, area, scale)]
    kept = []
    for at in sorted(under):
        leaf, run = parts[at], parts[at].item
        if isinstance(run, Glyphs):
            # Even where a patch hides it, it can be searched and copied.
            run = (
                run._replace(color=run.color._replace(alpha=1), outline=None) if clear[at] else run
            )
            kept.append(leaf._replace(item=run))
        elif not any(leaf.area.joined(area) == area for area in areas):
            kept.append(leaf)
    over = (leaf for at, leaf in enumerate(parts) if at not in under)
    return (*regrouped(kept), *patches, *regrouped(over))


def _uncovered(parts: list[Leaf], texts: list[int], under: set[int]) -> list[int]:
    """Those texts that look the same when they are drawn over the patches."""
    if not texts:
        return []
    window = reduce(Area.joined, (parts[at].area for at in texts))
    under = under - set(texts)
    lifted = (parts[at] for at in sorted(range(len(parts)), key=lambda at: at not in under))
    change = ImageChops.difference(_trial(parts, window), _trial(lifted, window))
    change = change.point(lambda level: 255 * (level > _ALIKE))
    per_mm = change.width / window.box.width, change.height / window.box.height

    def is_same(area: Area) -> bool:
        left, top, right, bottom = ((area[n] - window[n % 2]) * per_mm[n % 2] for n in range(4))
        return not change.crop((floor(left), floor(top), ceil(right), ceil(bottom))).getbbox()

    return [at for at in texts if is_same(parts[at].area)]


def _merged(areas: Iterable[Area]) -> list[Area]:
    apart: list[Area] = []
    for area in areas:
        while met := [other for other in apart if area.meets(other)]:
            apart = [other for other in apart if other not in met]
            area = reduce(Area.joined, met, area)
        apart.append(area)
    return apart


def _patches(base: list[Leaf], area: Area, scale: float) -> list[Image]:
    """One for the area, and finer ones over its text and icons."""
    inside = [leaf for leaf in base if leaf.area.meets(area)]
    details = _merged(leaf.area.within(area) for leaf in inside if _is_detail(leaf, scale))
    if _is_small(area.box, scale):
        details = [area]
    extent = sum(each.box.width * each.box.height for each in details) * scale**2
    fine = _FINE_DPI if extent <= _MOST_FINE else PRINT_DPI
    coarse = PRINT_DPI if any(map(_is_pixels, inside)) else _DRAWING_DPI
    wanted = {area: coarse} | {each: fine for each in details if fine > coarse}
    return [_patch(inside, each, dpi, scale) for each, dpi in wanted.items()]


def _is_small(box: Box, scale: float) -> bool:
    return max(abs(box.width), abs(box.height)) * scale <= _ICON


def _is_detail(leaf: Leaf, scale: float) -> bool:
    if isinstance(leaf.item, Image):
        return _is_small(leaf.item.box, scale * max(scales(leaf.matrix)))
    return isinstance(leaf.item, Glyphs)


def _is_pixels(leaf: Leaf) -> bool:
    return isinstance(leaf.item, Image) and not isinstance(leaf.item.picture.content, Drawing)


@record()
class _View:
    """Leaves as pixels. As a picture's content it is drawn only when its file is written."""

    parts: list[Leaf]
    area: Area
    per_mm: float
    opacity: float = 1.0

    @property
    def size(self) -> tuple[int, int]:
        width, height = (max(1, round(side * self.per_mm)) for side in self.area.box[2:])
        return width, height

    def pdf(self) -> bytes:
        x, y, width, height = self.area.box
        items = regrouped(leaf for leaf in self.parts if leaf.area.meets(self.area))
        page = Face(width, height, (Group(items, translation(-x, -y)),))
        return pdf_bytes([page], title="", language="")

    def image(self, *_: int) -> Tree:
        data, (width, height) = self.pdf(), self.size

        def draw() -> bytes:
            # PDFium draws no line thinner than a pixel, which would blacken fine art.
            fine = 2 if 4 * width * height <= _MOST_PIXELS else 1
            image = render_page(data, 0, width * fine, height * fine).reduce(fine)
            red, green, blue = image.split()
            # Greys print in black ink.
            return pixels.encode(red if red == green == blue else image, photograph=False)

        key = cache.key("patch", data, f"{self.size}", cache.stamp("pnp.art", "pnp.export"))
        return dict(thawed(cache.cached(key, draw)))


def _view(parts: Iterable[Leaf], area: Area, per_mm: float) -> _View:
    most = sqrt(_MOST_PIXELS / (area.box.width * area.box.height))
    return _View(list(parts), area, min(per_mm, most))


def _trial(parts: Iterable[Leaf], area: Area) -> Pillow.Image:
    view = _view(parts, area, _TRIAL_DPI / 25.4)
    return render_page(view.pdf(), 0, *view.size)


def _patch(parts: list[Leaf], area: Area, dpi: float, scale: float) -> Image:
    view = _view(parts, area, dpi * scale / 25.4)
    return Image(Picture(f"patch {id(view)}", *view.size, view), area.box)

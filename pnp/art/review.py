"""What there is to say about the pictures on finished pages, at the size they are printed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import hypot
from typing import Any
from weakref import WeakKeyDictionary

from pnp.art.bitmap import Bitmap
from pnp.art.content import ICON
from pnp.diagnostics import Diagnostic, warning
from pnp.faces import Face, Glyphs, Group, Image, Item, Matrix, Picture, Placed, compose

LEAST_DPI = 150
_GOOD_DPI = 300
# A picture, and the matrix that takes the unit square to where it is shown.
_Shown = tuple[Picture, Matrix]
# Kits that are made together share most of their faces.
_known: WeakKeyDictionary[Face, list[_Shown]] = WeakKeyDictionary()


def _on_face(face: Face) -> list[_Shown]:
    if face not in _known:
        _known[face] = list(_among(face.items))
    return _known[face]


def _among(items: tuple[Item, ...]) -> Iterator[_Shown]:
    """Only the pictures about which there may be something to say."""
    for item in items:
        if type(item) is Glyphs:
            continue
        if type(item) is Image:
            content, key = item.picture.content, item.picture.key
            if isinstance(content, Bitmap) or content.remarks or key.startswith(ICON):
                yield item.picture, (item.box.width, 0, 0, item.box.height, 0, 0)
        elif type(item) is Group or type(item) is Placed:
            inside = _among(item.items) if isinstance(item, Group) else _on_face(item.face)
            for picture, inner in inside:
                yield picture, compose(inner, item.matrix)


def has_bitmaps(pages: Iterable[Face]) -> bool:
    return any(isinstance(shown.content, Bitmap) for page in pages for shown, _ in _on_face(page))


def has_icons(faces: Iterable[Face | None]) -> bool:
    """Whether they show a bundled icon, which must then be credited."""
    return any(shown.key.startswith(ICON) for face in faces if face for shown, _ in _on_face(face))


def review_pictures(pages: Iterable[Face]) -> list[Diagnostic]:
    """Each finding once for a picture, however often it is shown."""
    found: dict[tuple[str, str], Diagnostic] = {}
    coarsest: dict[str, tuple[float, Bitmap]] = {}
    for picture, (a, b, c, d, _, _) in (shown for page in pages for shown in _on_face(page)):
        if not isinstance(bitmap := picture.content, Bitmap):
            for remark in picture.content.remarks:
                found.setdefault((remark.code, remark.message), remark)
            continue
        for remark in bitmap.remarks:
            found.setdefault((remark.code, bitmap.key), remark)
        pixel_mm = max(hypot(a, b) / bitmap.size[0], hypot(c, d) / bitmap.size[1])
        if pixel_mm > coarsest.get(bitmap.key, (0,))[0]:
            coarsest[bitmap.key] = pixel_mm, bitmap
    for key, (pixel_mm, bitmap) in coarsest.items():
        if round(dpi := 25.4 / pixel_mm) < LEAST_DPI:
            found["low-dpi", key] = _too_coarse(bitmap, dpi)
    return [replace(remark, subject=key) for (_, key), remark in found.items()]


def _too_coarse(bitmap: Bitmap, dpi: float) -> Diagnostic:
    width, height = bitmap.size
    across, down = (round(side * _GOOD_DPI / dpi) for side in bitmap.size)
    sizes = {"width": width, "height": height, "across": across, "down": down}
    figures: dict[str, Any] = {"dpi": round(dpi), "least": LEAST_DPI, "good": _GOOD_DPI} | sizes
    return warning("low-dpi", bitmap.origin.place, path=bitmap.origin.path, **figures)

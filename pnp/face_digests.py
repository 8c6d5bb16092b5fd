"""Short names for what faces show. Manifests store them, so they must stay as they are."""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from weakref import WeakKeyDictionary

from pnp.faces import Face, Glyphs, Gradient, Group, Image, Item, Path, Shape

# Added to this and held in single precision, a number keeps about five decimals. The digits beyond
# differ between systems and versions of Python, and must not make a piece count as changed.
_ROUNDER = 256.0


def fingerprint(*parts: object) -> str:
    """For a few plain values; faces go through `FaceDigests`."""
    return _digest(repr(parts))


class FaceDigests:
    """Faces that draw the same have the same look. Each is read once, wherever it is placed."""

    def __init__(self) -> None:
        self.known: WeakKeyDictionary[Face, str] = WeakKeyDictionary()

    def of(self, face: Face) -> str:
        look = self.known.get(face)
        if look is None:
            # Numbers are packed, since spelling them out takes longer than laying the face out.
            numbers: list[float] = [face.width, face.height]
            words = [repr([mark[:2] for mark in face.bookmarks])]
            numbers += (mark.y for mark in face.bookmarks)
            _add_optional(face.cuts_x, numbers)
            _add_optional(face.cuts_y, numbers)
            _add_path(face.outline, numbers)
            self._add_items(face.items, numbers, words)
            packed = array("f", [len(numbers), *[_ROUNDER + n for n in numbers]]).tobytes()
            look = self.known[face] = _digest("\0".join(words), packed)
        return look

    def of_pages(self, faces: Iterable[Face]) -> str:
        return fingerprint(*map(self.of, faces))

    def _add_items(self, items: tuple[Item, ...], numbers: list[float], words: list[str]) -> None:
        numbers.append(len(items))
        for item in items:
            if isinstance(item, Glyphs):
                font, size, x, y, ids, advances, texts, color, slant, outline, reach = item
                words += ("glyphs", font.key, *texts)
                numbers += (size, x, y, len(ids), *ids, *advances, *color, slant, reach)
                _add_optional(outline, numbers)
            elif isinstance(item, Shape):
                words.append("shape")
                numbers += _shape_numbers(item)
            elif isinstance(item, Image):
                picture, box, opacity = item
                words += ("image", picture.key)
                numbers += (*box, opacity)
            elif isinstance(item, Group):
                inner, matrix, clip_path = item
                words.append("group")
                numbers += matrix
                _add_path(clip_path, numbers)
                self._add_items(inner, numbers, words)
            else:
                face, matrix, clip = item
                words += ("placed", self.of(face))
                numbers += matrix
                _add_optional(clip, numbers)


@lru_cache(maxsize=1024)
def _shape_numbers(shape: Shape) -> list[float]:
    """Cards share most shapes."""
    path, fill, stroke, width, dash = shape
    numbers: list[float] = []
    _add_path(path, numbers)
    _add_optional(_flat(fill) if isinstance(fill, Gradient) else fill, numbers)
    _add_optional(stroke, numbers)
    return [*numbers, width, len(dash), *dash]


def _add_optional(values: tuple[float, ...] | None, numbers: list[float]) -> None:
    numbers += (-1,) if values is None else (len(values), *values)


def _add_path(path: Path | None, numbers: list[float]) -> None:
    numbers.append(-1 if path is None else len(path))
    for step in path or ():
        numbers.append(ord(step[0]))
        numbers += step[1:]


def _flat(gradient: Gradient) -> tuple[float, ...]:
    start, end, colors = gradient
    return (*start, *end, *(part for color in colors for part in color))


def _digest(text: str, packed: bytes = b"") -> str:
    return sha256(packed + text.encode("utf-8", "surrogatepass")).hexdigest()[:16]

"""Short names for what faces show. Manifests store them, so they must stay as they are."""

from array import array
from collections.abc import Iterable
from hashlib import sha256
from weakref import WeakKeyDictionary

from pnp.faces import Face, Glyphs, Gradient, Group, Image, Item, Path, Shape

# Added to this and held in single precision, a number keeps about five decimals. The digits beyond
# differ between systems and versions of Python, and must not make a piece count as changed.
_ROUNDER = 256.0
_NOTHING = (-1,)
_MOST_REMEMBERED = 50_000
_MOST_PATHS = 1024


def fingerprint(*parts: object) -> str:
    """For a few plain values; faces go through `FaceDigests`."""
    return _digest(repr(parts))


class _Packed(dict[float, bytes]):
    """Cards share most numbers, and spelling them out would take longer than their layout."""

    def __missing__(self, number: float) -> bytes:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        packed = self[number] = _single(_ROUNDER + number)
        return packed


class FaceDigests:
    """Faces that draw the same have the same look. Each is read once, wherever it is placed."""

    def __init__(self) -> None:
        self.known: WeakKeyDictionary[Face, str] = WeakKeyDictionary()
        self._pack = _Packed().__getitem__
        # By id. A path is held so that no other takes that.
        self._paths: dict[int, tuple[bytes, Path]] = {}

    def of(self, face: Face) -> str:
        look = self.known.get(face)
        if look is None:
            words = [repr([mark[:2] for mark in face.bookmarks])]
            own = [face.width, face.height, *[mark.y for mark in face.bookmarks]]
            own += (*_counted(face.cuts_x), *_counted(face.cuts_y))
            numbers = [*map(self._pack, own), self._path(face.outline)]
            self._add_items(face.items, numbers, words)
            packed = b"".join(numbers)
            look = self.known[face] = _digest("\0".join(words), _single(len(packed) // 4) + packed)
        return look

    def of_pages(self, faces: Iterable[Face]) -> str:
        return fingerprint(*map(self.of, faces))

    def _add_items(self, items: tuple[Item, ...], numbers: list[bytes], words: list[str]) -> None:
        pack = self._pack
        numbers.append(pack(len(items)))
        for item in items:
            if isinstance(item, Glyphs):
                font, size, x, y, ids, advances, texts, color, slant, outline, reach = item
                words += ("glyphs", font.key, *texts)
                halo = _counted(outline) if outline else _NOTHING
                numbers += map(
                    pack, (size, x, y, len(ids), *ids, *advances, *color, slant, reach, *halo)
                )
            elif isinstance(item, Shape):
                path, fill, stroke, width, dash = item
                words.append("shape")
                paint = _counted(_flat(fill) if isinstance(fill, Gradient) else fill)
                numbers.append(self._path(path))
                numbers += map(pack, (*paint, *_counted(stroke), width, len(dash), *dash))
            elif isinstance(item, Image):
                picture, box, opacity = item
                words += ("image", picture.key)
                numbers += map(pack, (*box, opacity))
            elif isinstance(item, Group):
                inner, matrix, clip_path = item
                words.append("group")
                numbers += (*map(pack, matrix), self._path(clip_path))
                self._add_items(inner, numbers, words)
            else:
                face, matrix, clip = item
                words += ("placed", self.of(face))
                numbers += map(pack, (*matrix, *_counted(clip)))

    def _path(self, path: Path | None) -> bytes:
        if path is None:
            return self._pack(-1)
        if not (known := self._paths.get(id(path))):
            if len(self._paths) >= _MOST_PATHS:
                self._paths.clear()
            numbers: list[float] = [len(path)]
            for step in path:
                numbers += (ord(step[0]), *step[1:])
            known = self._paths[id(path)] = b"".join(map(self._pack, numbers)), path
        return known[0]


def _single(number: float) -> bytes:
    return array("f", [number]).tobytes()


def _counted(values: tuple[float, ...] | None) -> tuple[float, ...]:
    return _NOTHING if values is None else (len(values), *values)


def _flat(gradient: Gradient) -> tuple[float, ...]:
    start, end, colors = gradient
    return (*start, *end, *(part for color in colors for part in color))


def _digest(text: str, packed: bytes = b"") -> str:
    return sha256(packed + text.encode("utf-8", "surrogatepass")).hexdigest()[:16]

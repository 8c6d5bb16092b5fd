"""Pictures of faces, named after what they show and drawn only when asked for."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

from pnp.export.png import png_bytes
from pnp.face_digests import FaceDigests
from pnp.faces import Face

_LONGEST_SIDE = 3200
_MOST_BYTES_KEPT = 48 * 2**20


@dataclass
class Held:
    """The newest face of one look: an older one may name a picture's file that has moved."""

    face: Face


class Pictures:
    """A name can be drawn for as long as an album holds its face."""

    def __init__(self) -> None:
        self.digests = FaceDigests()
        self._faces: WeakValueDictionary[str, Held] = WeakValueDictionary()
        self._drawn: OrderedDict[tuple[str, int], bytes] = OrderedDict()
        self._bytes_kept = 0

    def describe(self, face: Face, album: list[Held]) -> dict[str, Any]:
        """The picture's name, its size in mm, and its cut as SVG path data if not a rectangle."""
        name = self.digests.of(face)
        album.append(self._faces.setdefault(name, Held(face)))
        album[-1].face = face
        steps = (
            step[0] + " ".join(f"{number:.2f}" for number in step[1:])
            for step in face.outline or ()
        )
        return {"name": name, "width": face.width, "height": face.height, "cut": "".join(steps)}

    def png(self, name: str, width: int) -> bytes | None:
        key = (name, width)
        if key in self._drawn:
            self._drawn.move_to_end(key)
            return self._drawn[key]
        held = self._faces.get(name)
        if held is None:
            return None
        face = held.face
        widest = _LONGEST_SIDE * min(1, face.width / face.height)
        pixels_per_mm = min(max(width, 1), widest) / face.width
        data = self._drawn[key] = png_bytes(face, pixels_per_mm * 25.4)
        self._bytes_kept += len(data)
        while self._bytes_kept > _MOST_BYTES_KEPT:
            self._bytes_kept -= len(self._drawn.popitem(last=False)[1])
        return data

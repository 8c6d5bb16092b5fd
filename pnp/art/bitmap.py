"""A file of pixels to a picture. Pillow is loaded only for what is not in the cache."""

import json
from dataclasses import replace

from pnp import cache
from pnp.answers import thawed
from pnp.art.content import Tree
from pnp.art.origin import Origin
from pnp.diagnostics import Diagnostic, PnpError, error, note, warning
from pnp.faces import Ink, Picture
from pnp.records import record

# Ends the key of a picture that is a whole card.
FINISHED = " finished"


def open_bitmap(data: bytes, origin: Origin, ink: Ink) -> Picture:
    def measure() -> bytes:
        from pnp.art import decoding

        return decoding.measure(data, origin)

    key = cache.key(data)
    measured = cache.cached(cache.key("size", key, cache.stamp("pnp.art")), measure)
    width, height, dpi, bare_cmyk, hdr = json.loads(measured)
    remarks = [note("untagged-cmyk", origin.place, path=origin.path)] if bare_cmyk else []
    remarks += [warning("hdr-picture", origin.place, path=origin.path)] if hdr else []
    content = Bitmap(key, (width, height), dpi, origin, ink, tuple(remarks))
    # A manifest hashes the key, so it names any guess at the colours.
    return Picture(f"{key} {ink}{' press inks' * bare_cmyk}", width, height, content)


@record()
class Bitmap:
    """`dpi` is what the file states, or 0. `remarks` are reported if the picture is printed.

    The file is read again when it is printed: a deck's pictures may not fit in memory together.
    """

    key: str
    size: tuple[int, int]
    dpi: float
    origin: Origin
    ink: Ink
    remarks: tuple[Diagnostic, ...] = ()
    opacity: float = 1.0
    # Whether it is a card's whole face.
    is_finished: bool = False

    def image(self, width: int, height: int) -> Tree:
        if self.is_finished and self.ink == "full" and (data := self._data())[:2] == b"\xff\xd8":
            from pnp.art import decoding

            return decoding.whole_jpeg(data, self.origin)
        scale = max(width / self.size[0], height / self.size[1])
        how = f"{scale!r} {self.ink} {self.is_finished}"
        key = cache.key("image", self.key, cache.stamp("pnp.art"), how)
        return dict(thawed(cache.cached(key, lambda: self._sample(scale))))

    def _sample(self, scale: float) -> bytes:
        from pnp.art import decoding

        data, whole = self._data(), self.is_finished
        return decoding.sample(data, self.origin, self.size, scale, self.ink, whole=whole)

    def _data(self) -> bytes:
        data = self.origin.folder.read(self.origin.path, self.origin.span)
        if cache.key(data) != self.key:
            raise PnpError(error("bad-picture_changed", self.origin.place, path=self.origin.path))
        return data


def as_finished(picture: Picture) -> Picture:
    if not isinstance(picture.content, Bitmap):
        return picture
    content = replace(picture.content, is_finished=True)
    return replace(picture, key=picture.key + FINISHED, content=content)

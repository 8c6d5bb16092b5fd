"""Pictures as XObjects that fill the unit square."""

import warnings
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from pnp.art.content import Drawing
from pnp.export.objects import Objects, Stream, stream, tree_stream
from pnp.faces import Picture
from pnp.processes import cores

# Pictures are decoded side by side only while they have no more pixels than this in all.
_PIXELS_AT_ONCE = 50_000_000
_MOST_THREADS = 8
_BATCH = 6


class Pictures:
    def __init__(self, objects: Objects, dpi: float) -> None:
        self._objects = objects
        self._pixels_per_mm = dpi / 25.4
        self._references: dict[Picture, str] = {}

    def reference(self, picture: Picture, *, grouped: bool) -> str:
        """`grouped` makes the picture fade as a whole, so that hidden parts stay hidden."""
        reference = self._references.get(picture)
        if reference is None:
            if isinstance(picture.content, Drawing):
                reference = self._objects.add(self._objects.body(_form(picture, id(picture))))
            else:
                reference = self._objects.reserve()
            self._references[picture] = reference
        if not grouped:
            return reference
        entries = (
            "/Subtype/Form/BBox[0 0 1 1]/Group<</S/Transparency>>"
            f"/Resources<</XObject<</X {reference}>>>>"
        )
        return self._objects.add(stream(entries, "/X Do"))

    def embed(self, sizes: dict[Picture, tuple[float, float]]) -> None:
        """Pixels go in last, when the largest size of each picture is known."""
        for picture, image in zip(sizes, self._sampled(sizes), strict=True):
            self._objects.define(self._references[picture], self._objects.body(image))

    def _sampled(self, sizes: dict[Picture, tuple[float, float]]) -> Iterator[Stream]:
        def sample(picture: Picture) -> Stream:
            sides = (max(1, ceil(side * self._pixels_per_mm - 1e-6)) for side in sizes[picture])
            return tree_stream(picture.content.image(*sides))

        largest = max([1.0, *(picture.width * picture.height for picture in sizes)])
        threads = min(len(sizes), cores(), _MOST_THREADS, int(_PIXELS_AT_ONCE / largest))
        if threads < 2:
            yield from map(sample, sizes)
            return
        from concurrent.futures import ThreadPoolExecutor

        # Threads that each silence Pillow's warnings would restore one another's filters.
        with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(threads) as pool:
            # A few at a time, or the finished ones would pile up in memory.
            pictures, step = list(sizes), threads * _BATCH
            for start in range(0, len(pictures), step):
                yield from pool.map(sample, pictures[start : start + step])


@lru_cache(maxsize=1024)
def _form(picture: Picture, identity: int) -> Stream:
    """A kit's files show the same pictures. An equal one may be another converter's work."""
    return tree_stream(picture.content.form)

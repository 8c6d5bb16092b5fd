"""Pictures as XObjects that fill the unit square."""

from math import ceil

from pnp.art.content import Drawing
from pnp.export.objects import Objects, stream
from pnp.faces import Picture


class Pictures:
    def __init__(self, objects: Objects, dpi: float) -> None:
        self._objects = objects
        self._pixels_per_mm = dpi / 25.4
        self._references: dict[Picture, str] = {}

    @staticmethod
    def has_pixels(picture: Picture) -> bool:
        return not isinstance(picture.content, Drawing)

    def reference(self, picture: Picture, *, grouped: bool) -> str:
        """`grouped` makes the picture fade as a whole, so that hidden parts stay hidden."""
        reference = self._references.get(picture)
        if reference is None:
            if self.has_pixels(picture):
                reference = self._objects.reserve()
            else:
                reference = self._objects.syntax(picture.content.form)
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
        for picture, size in sizes.items():
            width, height = (max(1, ceil(side * self._pixels_per_mm - 1e-6)) for side in size)
            image = self._objects.tree_stream(picture.content.image(width, height))
            self._objects.define(self._references[picture], image)

"""The site's pictures: each look once, and several to a file where files must be few."""

import re
from collections import defaultdict
from collections.abc import Mapping
from io import BytesIO
from itertools import islice

from PIL import Image, ImageChops

from pnp.answers import digest
from pnp.export.png import rasterize
from pnp.face_digests import FaceDigests
from pnp.faces import BLACK, WHITE, Box, Color, Face, Group, Shape, rectangle
from pnp.faces import Image as Art

_TALLEST_WEBP = 16_383
_SOURCE = re.compile(r'<img src="([^"]+)"')


class Album:
    def __init__(self, digests: FaceDigests) -> None:
        self._digests = digests
        self._faces: dict[str, tuple[Face, int]] = {}

    def address(self, face: Face, width: int) -> str:
        name = f"pictures/{self._digests.of(face)[:16]}-{width}.webp"
        self._faces.setdefault(name, (face, width))
        return name

    def files(self) -> dict[str, bytes]:
        # Faces at one resolution are drawn from one PDF, which holds their fonts once.
        batches: defaultdict[tuple[float, bool], dict[str, Face]] = defaultdict(dict)
        for name, (face, width) in self._faces.items():
            is_art = [type(item) for item in face.items] == [Art]
            batches[width / face.width * 25.4, is_art or bool(face.outline)][name] = face
        files: dict[str, bytes] = {}
        for (dpi, is_clear), faces in batches.items():
            images = rasterize((_on(WHITE, face) for face in faces.values()), dpi)
            if is_clear:
                on_black = rasterize((_on(BLACK, face) for face in faces.values()), dpi)
                images = map(_see_through, images, on_black)
            files |= dict(zip(faces, map(_webp, images), strict=True))
        return files


def _on(ground: Color, face: Face) -> Face:
    """The face, cut to its outline and laid on a colour."""
    below = Shape(rectangle(Box(-1, -1, face.width + 2, face.height + 2)), ground)
    paper = [Shape(face.outline, WHITE)] if face.outline else []
    return Face(face.width, face.height, (below, *paper, Group(face.items, clip=face.outline)))


def _see_through(on_white: Image.Image, on_black: Image.Image) -> Image.Image:
    """It is as clear as the ground makes a difference."""
    alpha = ImageChops.invert(ImageChops.subtract(on_white, on_black).convert("L"))
    return Image.merge("RGBa", (*on_black.split(), alpha)).convert("RGBA")


def stacked(
    pages: Mapping[str, str], pictures: Mapping[str, bytes]
) -> tuple[dict[str, str], dict[str, bytes]]:
    """Puts pictures of one size under one another in a file. Each `img` shows its own stretch."""
    by_size = defaultdict(list)
    for name, data in pictures.items():
        by_size[Image.open(BytesIO(data)).size].append(name)
    files, attributes = {}, {}
    for (width, height), names in by_size.items():
        remaining = iter(names)
        while batch := list(islice(remaining, _TALLEST_WEBP // height)):
            strip = Image.new("RGBA", (width, height * len(batch)))
            for index, name in enumerate(batch):
                strip.paste(Image.open(BytesIO(pictures[name])), (0, height * index))
            data = _webp(strip)
            files[file := f"pictures/{digest(data)[:16]}.webp"] = data
            for index, name in enumerate(batch):
                share = index / max(1, len(batch) - 1)
                style = (
                    f"aspect-ratio:{width}/{height};object-fit:cover;object-position:0 {share:.4%}"
                )
                attributes[name] = f'<img src="{file}" style="{style}"'
    changed = {name: _SOURCE.sub(lambda img: attributes[img[1]], pages[name]) for name in pages}
    return changed, files


def _webp(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "WEBP", quality=82, method=2)
    return file.getvalue()

"""Finds the pictures that a game names."""

from dataclasses import replace
from pathlib import PurePosixPath

from pnp import bundled
from pnp.art import emoji
from pnp.art.bitmap import open_bitmap
from pnp.art.content import SVG_START, Drawing
from pnp.art.origin import Origin
from pnp.art.recolor import recolor
from pnp.art.svg import open_svg
from pnp.diagnostics import PnpError, Span, closest, error
from pnp.faces import Color, Ink, Picture
from pnp.source.folder import Folder


class Gallery:
    """Each picture is read once; make a new gallery to see files that have changed."""

    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        self._pictures: dict[tuple[str, Ink, Color | None], Picture] = {}

    def picture(
        self, source: str, span: Span | None, *, ink: Ink = "full", tint: Color | None = None
    ) -> Picture:
        """`source` is an emoji or a path. `tint` is the `currentColor` of an SVG."""
        request = (source, ink, tint)
        if request not in self._pictures:
            found = self._load(source.strip(), span, ink, tint)
            self._pictures[request] = replace(found, request=(str(source), span, ink, tint))
        return self._pictures[request]

    def opened(self) -> list[Picture]:
        return list(self._pictures.values())

    def _load(self, source: str, span: Span | None, ink: Ink, tint: Color | None) -> Picture:
        if not source.isascii() and (found := emoji.find(source)):
            name, form = found
            return Picture(f"emoji {name} {ink}", 1, 1, Drawing(recolor(form, ink, bold=True)))
        origin = self._locate(source, span)
        data = origin.folder.read(origin.path, span)
        if SVG_START.match(data):
            return open_svg(data, origin, ink, tint)
        return open_bitmap(data, origin, ink)

    def _locate(self, source: str, span: Span | None) -> Origin:
        templates = Folder(bundled.TEMPLATES)
        own = [(self._folder, source), (self._folder, f"art/{source}")] if self._folder else []
        for folder, path in [*own, (templates, source)]:
            if folder.exists(path):
                return Origin(folder, path, span)
        if not PurePosixPath(source).suffix and emoji.resembles(source):
            codes = " ".join(f"U+{ord(character):04X}" for character in source)
            raise PnpError(error("unknown-emoji", span, emoji=source, codes=codes))
        if self._folder and closest(source, (path[4:] for path in self._folder.list("art")), 0.75):
            source = f"art/{source}"
        # Reading it raises the folder's own explanation.
        return Origin(self._folder or templates, source, span)

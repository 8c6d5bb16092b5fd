"""Finds the pictures that a game names."""

from dataclasses import replace
from pathlib import PurePosixPath

from pnp import bundled
from pnp.art import emoji
from pnp.art.bitmap import open_bitmap
from pnp.art.content import ICON, SVG_START, Drawing, is_icon
from pnp.art.origin import Origin
from pnp.art.recolor import recolor
from pnp.art.svg import open_svg
from pnp.diagnostics import PnpError, Span, closest, error
from pnp.faces import BLACK, Color, Ink, Picture
from pnp.messages import message
from pnp.source.folder import Folder

_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".avif", ".heic", ".tif", ".tiff")


class Gallery:
    """Each picture is read once; make a new gallery to see files that have changed."""

    def __init__(self, folder: Folder | None) -> None:
        self._folder = folder
        self._pictures: dict[tuple[str, Ink, Color | None], Picture] = {}
        self._meant: dict[str, str] = {}

    def picture(
        self, source: str, span: Span | None, *, ink: Ink = "full", tint: Color | None = None
    ) -> Picture:
        """`source` is an emoji, an icon or a path. `tint` paints an icon, or `currentColor`."""
        request = (source, ink, tint)
        if request not in self._pictures:
            found = self._load(source.strip(), span, ink, tint)
            self._pictures[request] = replace(found, request=(str(source), span, ink, tint))
        return self._pictures[request]

    def in_text(self, source: str, span: Span | None, ink: Ink, color: Color) -> Picture:
        """What `{icon:SOURCE}` shows. A bare name is a file's, less any suffix, or an icon's."""
        if source not in self._meant:
            self._meant[source] = self._meaning(source.strip())
        if self.is_icon(meant := self._meant[source]):
            # Solid in every ink, as the letters are.
            return self.picture(meant, span, tint=color)
        return self.picture(meant, span, ink=ink)

    def _meaning(self, source: str) -> str:
        is_bare = source.replace("-", "").replace("_", "").replace(" ", "").isalnum()
        if not is_bare or emoji.find(source) or self._file(source):
            return source
        folder = self._folder
        own = (p for place in (".", "art") if folder for p in folder.list(place, *_SUFFIXES))
        namesakes = (p for p in own if PurePosixPath(p).stem.casefold() == source.casefold())
        return next(namesakes, ICON + source)

    def is_icon(self, source: str) -> bool:
        """A file of that name wins."""
        return is_icon(source) and not self._file(source.strip())

    def opened(self) -> list[Picture]:
        return list(self._pictures.values())

    def _load(self, source: str, span: Span | None, ink: Ink, tint: Color | None) -> Picture:
        if not source.isascii() and (found := emoji.find(source) or emoji.find_group(source)):
            name, form = found
            return Picture(f"emoji {name} {ink}", 1, 1, Drawing(recolor(form, ink, bold=True)))
        if self.is_icon(source):
            return _icon(source, span, ink, tint or BLACK)
        origin = self._locate(source, span)
        data = origin.folder.read(origin.path, span)
        if SVG_START.match(data):
            return open_svg(data, origin, ink, tint)
        return open_bitmap(data, origin, ink)

    def _file(self, source: str) -> tuple[Folder, str] | None:
        own = [(self._folder, source), (self._folder, f"art/{source}")] if self._folder else []
        places = [*own, (Folder(bundled.TEMPLATES), source)]
        return next(((folder, path) for folder, path in places if folder.exists(path)), None)

    def _locate(self, source: str, span: Span | None) -> Origin:
        if found := self._file(source):
            return Origin(*found, span)
        if not PurePosixPath(source).suffix and emoji.resembles(source):
            codes = " ".join(f"U+{ord(character):04X}" for character in source)
            raise PnpError(error("unknown-emoji", span, emoji=source, codes=codes))
        # A path that names a folder is reported as it was typed.
        folder = None if "/" in source or "\\" in source else self._folder
        if folder and closest(source, (path[4:] for path in folder.list("art")), 0.75):
            source = f"art/{source}"
        elif has_icon(source):
            raise PnpError(error("missing-file_bare-icon", span, name=source))
        # Reading it raises the folder's own explanation.
        return Origin(self._folder or Folder(bundled.TEMPLATES), source, span)


def has_icon(source: str) -> bool:
    from pnp.art import icons

    return icons.named(source) in icons.names()


def _icon(source: str, span: Span | None, ink: Ink, tint: Color) -> Picture:
    from pnp.art import icons

    if has_icon(source):
        return icons.picture(icons.named(source), ink, tint)
    from pnp.art.icon_search import suggestions

    near = suggestions(source)
    hint = message("hint_icons", names=near) if near else None
    raise PnpError(error("missing-file_icon", span, hint, name=source[len(ICON) :].strip()))

"""Art for a card: what there is to choose from, and pictures that the user drops."""

import base64
import re
import unicodedata
from functools import cache
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pnp.art import Gallery, emoji
from pnp.art.content import ICON
from pnp.art.icon_search import english, search
from pnp.diagnostics import PnpError, UsageError, error
from pnp.faces import Box, Face, Image
from pnp.file_names import safe_name
from pnp.model.ids import slug
from pnp.source.edited_folder import EditedFolder
from pnp.source.folder import Folder
from pnp.source.limits import MEGABYTE

MOST_PICTURE_BYTES = 32 * MEGABYTE
_MOST_OFFERED = 48
_MOST_FOLDERS = 500
_SIDE_MM = 20
_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".svg",
    ".webp",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".avif",
    ".heic",
)
_USUAL = "⚔️🛡️🏹🗡️🔥💧⚡❄️🌪️🌱🌲⛰️☀️🌙⭐💀❤️💎💰👑🔑📜🧪🔮🎲🎯🏰🏠⛵🚀🐉🐺🦊🐻🦅🐍🕷️🐟🧙👻🤖🍎🌾🍞🔨⚙️⏳🏆"


def offered(folder: Folder, query: str) -> list[tuple[str, str]]:
    """Values for `art`, each with its name: the game's own pictures, emoji, then icons."""
    words = query.casefold().split()
    places = ["art", *folder.entries("art")[:_MOST_FOLDERS]]
    own = [(path, path) for place in places for path in folder.list(place, *_SUFFIXES)]
    usual = re.findall(".\ufe0f?", query if emoji.resembles(query) else "" if words else _USUAL)
    found = [(each, _name(each)) for each in usual if emoji.find(each)]
    if not words:
        return own[: _MOST_OFFERED // 2] + found
    readings = [words, english(query) or words]
    for source in (own, _all_emoji()):
        named = [
            pair
            for pair in source
            if any(all(word in pair[1].casefold() for word in each) for each in readings)
        ]
        # "cat" before "location".
        named.sort(key=lambda pair: (not set(readings[1]) <= set(pair[1].split()), len(pair[1])))
        found += named[: _MOST_OFFERED // 2]
    return found + [(ICON + name, name) for name in search(query)[:_MOST_OFFERED]]


def thumbnail(gallery: Gallery, art: str) -> Face | None:
    try:
        picture = gallery.picture(art, None)
    except PnpError:
        return None
    scale = _SIDE_MM / max(picture.width, picture.height)
    width, height = picture.width * scale, picture.height * scale
    box = Box((_SIDE_MM - width) / 2, (_SIDE_MM - height) / 2, width, height)
    return Face(_SIDE_MM, _SIDE_MM, (Image(picture, box),))


def add_picture(folder: EditedFolder, upload: object) -> str:
    """Puts it in art/ under a name that no other picture has, and gives its path."""
    try:
        assert isinstance(upload, dict)
        name, data = PurePosixPath(upload["name"]), base64.b64decode(upload["data"], validate=True)
    except (AssertionError, KeyError, TypeError, ValueError):
        raise UsageError(error("bad-request")) from None
    if len(data) > MOST_PICTURE_BYTES:
        raise UsageError(error("too-large_request", amount=MOST_PICTURE_BYTES // MEGABYTE))
    stem, suffix = slug(name.stem) or "picture", name.suffix.lower()
    if suffix not in _SUFFIXES or not _is_picture(f"{stem}{suffix}", data):
        raise UsageError(error("bad-picture_dropped", name=name.name[:80]))
    paths = (
        f"art/{safe_name(f'{stem}-{n}{suffix}' if n > 1 else stem + suffix)}" for n in count(1)
    )
    path = next(path for path in paths if not folder.exists(path) or folder.read(path) == data)
    folder.write(path, data)
    return path


def _is_picture(name: str, data: bytes) -> bool:
    with TemporaryDirectory() as scratch:
        folder = Folder(Path(scratch))
        (folder.root / safe_name(name)).write_bytes(data)
        return thumbnail(Gallery(folder), safe_name(name)) is not None


def _name(text: str) -> str:
    parts = (unicodedata.name(part, "") for part in text if part not in "\ufe0f\u200d")
    return " ".join(parts).lower()


@cache
def _all_emoji() -> list[tuple[str, str]]:
    """A symbol that might be text gets the selector that makes it a picture."""
    texts = ("".join(chr(int(point, 16)) for point in name.split("-")) for name in emoji.names())
    return [(text + "\ufe0f" * (len(text) == 1 and text < "\u3300"), _name(text)) for text in texts]

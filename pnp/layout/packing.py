"""Values that hold faces, to bytes and back, for another process or a later run.

Fonts and pixels go as what was asked for, and are opened again where they arrive. Vector art goes
whole, which is quicker, so the folder's answers must go along to tell whether it has changed.
"""

import pickle
from dataclasses import replace
from io import BytesIO
from typing import Any, TypeVar

from pnp.answers import Unpickler
from pnp.art import Gallery
from pnp.art.bitmap import FINISHED, as_finished
from pnp.art.content import Drawing
from pnp.faces import Font, Picture
from pnp.text.typesetter import Typesetter

T = TypeVar("T", Font, Picture)


def packed(value: object) -> bytes:
    pickler = pickle.Pickler(file := BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {
        Font: lambda font: (Font, (font.key, font.request or font.name)),
        Picture: _reduced,
    }
    pickler.dump(value)
    return file.getvalue()


def _reduced(art: Picture) -> tuple[Any, ...]:
    whole = (art.width, art.height, art.content) if type(art.content) is Drawing else None
    return Picture, (art.key, art.request, art.content.remarks, whole)


def unpacked(data: bytes, typesetter: Typesetter, gallery: Gallery) -> Any:
    """Raises UnpicklingError if a font or a bitmap has changed, and PnpError if one is gone."""

    def font(key: str, request: Any) -> Font:
        return _unchanged(typesetter.font(request), key)

    def picture(
        key: str, request: Any, remarks: Any, whole: tuple[float, float, Any] | None
    ) -> Picture:
        if whole:
            return Picture(key, *whole, request)
        source, span, ink, tint = request
        found = gallery.picture(source, span, ink=ink, tint=tint)
        found = _unchanged(as_finished(found) if key.endswith(FINISHED) else found, key)
        # Layout adds a remark where it takes a picture's edge for bleed.
        if added := remarks[len(found.content.remarks) :]:
            content = replace(found.content, remarks=found.content.remarks + added)
            return replace(found, content=content)
        return found

    class Opener(Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            found = super().find_class(module, name)
            return {Font: font, Picture: picture}.get(found, found)

    return Opener(BytesIO(data)).load()


def _unchanged(found: T, key: str) -> T:
    if found.key != key:
        raise pickle.UnpicklingError(key)
    return found

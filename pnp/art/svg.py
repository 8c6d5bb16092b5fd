"""An SVG file to a picture: vector through CairoSVG where it can be, else pixels from resvg."""

import json
import re
import sys
from dataclasses import dataclass
from functools import cache as once
from io import BytesIO
from math import sqrt
from typing import Any

from pnp import bundled, cache
from pnp.art import pixels
from pnp.art.content import Drawing, Tree
from pnp.art.ink import TINT_STAND_IN, grey
from pnp.art.origin import Origin
from pnp.art.recolor import recolor
from pnp.faces import Color, Ink, Picture

_CAIRO_LIBRARIES = {
    "win32": ("libcairo-2.dll", "cairo.dll", "cairo-2.dll"),
    "darwin": ("libcairo.2.dylib",),
}
# Line art needs finer pixels than photographs, until it is large.
_DETAIL = 2
_DETAILED_PIXELS = 3_000_000
_MOST_PIXELS = 36_000_000
_TEXT_FAMILY = "Noto Sans"


def is_svg(data: bytes) -> bool:
    return re.match(rb"\x1f\x8b|\xff\xfe|\xfe\xff|(\xef\xbb\xbf)?\s*<", data) is not None


def sized(text: str, width: float, height: float) -> str:
    """A prepared document as a whole SVG of this size."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"{text}'


def open_svg(data: bytes, origin: Origin, ink: Ink, tint: Color | None) -> Picture:
    found = _converted(data, origin, floods=ink == "full", tinted=tint is not None)
    tint = tint if found["tintable"] else None
    if tint is not None and ink == "mono":
        tint = grey(tint)
    opacity = 1.0 if tint is None else tint.alpha
    key = cache.key(found["key"], ink, repr(tint and tuple(map(float, tint))))
    if "form" in found:
        drawing = Drawing(recolor(found["form"], ink, tint), opacity)
        return Picture(key, found["width"], found["height"], drawing)
    text = found["text"]
    if tint is not None:
        shade = "#" + "".join(f"{round(part * 255):02x}" for part in tint[:3])
        text = text.replace(TINT_STAND_IN, shade)
    content = _RasterSvg(key, text, origin, ink, tint is None, opacity)
    return Picture(key, found["width"], found["height"], content)


def _converted(data: bytes, origin: Origin, *, floods: bool, tinted: bool) -> dict[str, Any]:
    converter = (cache.stamp("pnp.art", "cairosvg", "cairocffi", "pypdf"), _cairo_version())
    file_key = cache.key("svg", *converter, f"{floods} {tinted}", data)
    if stored := cache.load(file_key):
        return dict(json.loads(stored))

    from pnp.art.cairo import CairoMissingError, to_form
    from pnp.art.svg_document import prepare

    document = prepare(data, origin, floods=floods, tint=TINT_STAND_IN if tinted else None)
    found: dict[str, Any] = {
        "key": cache.key(document.text),
        "width": document.width,
        "height": document.height,
        "tintable": document.tintable,
    }
    # A linked file can change while this one stays the same.
    reusable = not document.linked
    try:
        form = to_form(document) if document.vector else None
    except CairoMissingError:
        form, reusable = None, reusable and not _cairo_version()
    if form is None:
        found["text"] = document.text
        _render(document.text, 8, 8, origin)  # so that a fault is reported here, with its place
    else:
        found["form"] = form
    if reusable:
        cache.store(file_key, json.dumps(found).encode("ascii"))
    return found


@once
def _cairo_version() -> str:
    """Asked of the library directly, since importing CairoSVG costs more than a whole build."""
    from ctypes import CDLL

    for name in _CAIRO_LIBRARIES.get(sys.platform, ("libcairo.so.2",)):
        try:
            return str(CDLL(name).cairo_version())
        except (OSError, AttributeError):
            continue
    return ""


@dataclass(frozen=True)
class _RasterSvg:
    key: str
    text: str
    origin: Origin
    ink: Ink
    lightened: bool
    opacity: float

    def image(self, width: int, height: int) -> Tree:
        area = width * height
        scale = min(max(1, min(_DETAIL, sqrt(_DETAILED_PIXELS / area))), sqrt(_MOST_PIXELS / area))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        fonts = [f"{file} {file.stat().st_size}" for file in _fonts(self.text)]
        key = cache.key(self.key, cache.stamp("pnp.art", "resvg_py", "PIL"), repr(size), *fonts)
        return dict(json.loads(cache.cached(key, lambda: self._sample(*size, scale))))

    def _sample(self, width: int, height: int, scale: float) -> bytes:
        from PIL import Image

        image = Image.open(BytesIO(_render(self.text, width, height, self.origin))).convert("RGBA")
        inked = pixels.in_ink(image, self.ink, line=2 * scale, lightened=self.lightened)
        return pixels.encode(inked, photograph=False)


def _fonts(text: str) -> list[Any]:
    """The bundled fonts, the usual faces first: resvg falls back on them in this order."""
    files = bundled.FONTS.glob("*.ttf") if "<text" in text else ()
    return sorted(files, key=lambda file: (not file.name.startswith("NotoSans"), file.name))


def _render(text: str, width: int, height: int, origin: Origin) -> bytes:
    import resvg_py

    generic = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
    families: dict[str, Any] = {f"{name}_family": _TEXT_FAMILY for name in generic}
    try:
        return bytes(
            resvg_py.svg_to_bytes(
                svg_string=sized(text, width, height),
                dpi=96,
                skip_system_fonts=True,
                font_files=[str(file) for file in _fonts(text)],
                **families,
            )
        )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as problem:  # a panic in Rust is not an Exception
        raise origin.damaged(problem) from None

"""SVGs that cannot stay vector, drawn by resvg at the resolution they are printed at."""

from io import BytesIO
from math import sqrt
from pathlib import Path
from typing import Any

from pnp import bundled, cache
from pnp.answers import thawed
from pnp.art.content import Tree, sized
from pnp.art.origin import Origin
from pnp.diagnostics import Diagnostic, PnpError, error
from pnp.faces import Ink
from pnp.records import record

# Line art needs finer pixels than photographs, until it is large.
_DETAIL = 2
_DETAILED_PIXELS = 3_000_000
_MOST_PIXELS = 36_000_000
_TEXT_FAMILY = "Noto Sans"


@record()
class RasterSvg:
    key: str
    text: str
    origin: Origin
    ink: Ink
    lightened: bool
    opacity: float
    remarks: tuple[Diagnostic, ...]

    def image(self, width: int, height: int) -> Tree:
        area = width * height
        scale = min(max(1, min(_DETAIL, sqrt(_DETAILED_PIXELS / area))), sqrt(_MOST_PIXELS / area))
        size = max(1, round(width * scale)), max(1, round(height * scale))
        fonts = [f"{file} {file.stat().st_size}" for file in _fonts(self.text)]
        key = cache.key(self.key, cache.stamp("pnp.art"), f"{width} {height}", *fonts)
        return dict(thawed(cache.cached(key, lambda: self._sample(*size, scale))))

    def _sample(self, width: int, height: int, scale: float) -> bytes:
        from PIL import Image

        from pnp.art import pixels

        image = Image.open(BytesIO(_render(self.text, width, height, self.origin))).convert("RGBA")
        inked = pixels.in_ink(image, self.ink, line=2 * scale, lightened=self.lightened)
        return pixels.encode(inked, photograph=False)


def try_out(text: str, letters: str, origin: Origin) -> None:
    """Reports now, with its place, what would otherwise fail or vanish while printing."""
    import uharfbuzz

    missing = {ord(letter) for letter in letters if letter.isprintable() and letter != " "}
    for file in _fonts(text):
        if missing:
            font = uharfbuzz.Font(uharfbuzz.Face(file.read_bytes()))
            missing = {point for point in missing if not font.get_nominal_glyph(point)}
    if missing:
        glyph: dict[str, Any] = {"letter": chr(min(missing)), "point": f"U+{min(missing):04X}"}
        raise PnpError(error("missing-glyph_picture", origin.place, path=origin.path, **glyph))
    _render(text, 8, 8, origin)


def _fonts(text: str) -> list[Path]:
    """The plain faces come first: resvg falls back on fonts in this order."""
    files = bundled.FONTS.glob("*.ttf") if "<text" in text else ()
    return sorted(files, key=lambda f: ("NotoSans" not in f.name, "Regular" not in f.name, f.name))


def _render(text: str, width: int, height: int, origin: Origin) -> bytes:
    import resvg_py

    generic = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
    options: dict[str, Any] = {f"{name}_family": _TEXT_FAMILY for name in generic}
    options |= {"skip_system_fonts": True, "font_files": [str(file) for file in _fonts(text)]}
    try:
        return bytes(resvg_py.svg_to_bytes(sized(text, width, height), dpi=96, **options))
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as problem:  # a panic in Rust is not an Exception
        raise origin.damaged("renderer", problem) from None

"""An SVG file to a picture: vector where it can be, else pixels from resvg."""

import pickle
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from pnp import cache
from pnp.answers import cairo_version, thawed
from pnp.art.content import Drawing, Tree, packed
from pnp.art.ink import STAND_IN, grey, tinted
from pnp.art.origin import Origin
from pnp.art.recolor import recolor
from pnp.art.resvg import RasterSvg
from pnp.diagnostics import Diagnostic, Span, warning
from pnp.faces import Color, Ink, Picture

# The bundled pictures as `convert` gives them, which scripts/convert_art.py writes.
SHIPPED = Path(__file__).with_name("converted")


def open_svg(data: bytes, origin: Origin, ink: Ink, tint: Color | None) -> Picture:
    found = _converted(data, origin, full_ink=ink == "full", for_tint=tint is not None)
    tint = tint if found["tintable"] else None
    if tint is not None and ink == "mono":
        tint = grey(tint)
    opacity = 1.0 if tint is None else tint.alpha
    key = cache.key(found["key"], ink, repr(tint and tuple(map(float, tint))))
    remarks = tuple(_unsupported(origin, *gap) for gap in found["gaps"])
    content: Drawing | RasterSvg
    if "form" in found:
        content = Drawing(_in_ink(found["form"], key, ink, tint), opacity, remarks)
    else:
        text = found["text"]
        if tint is not None:
            text = text.replace(STAND_IN, "#" + bytes(round(p * 255) for p in tint[:3]).hex())
        content = RasterSvg(key, text, origin, ink, tint is None, opacity, remarks)
    return Picture(key, found["width"], found["height"], content)


def _unsupported(origin: Origin, what: str, line: int | None, fix: str) -> Diagnostic:
    kind, _, selector = what.partition(" ")
    span = Span(origin.folder.display(origin.path), line)
    return warning(
        "svg-feature", span, path=origin.path, feature=what, kind=kind, selector=selector, fix=fix
    )


def _in_ink(form: Tree, key: str, ink: Ink, tint: Color | None) -> Tree:
    if ink == "full":
        return form if tint is None else tinted(form, tint)
    stored = cache.cached(
        cache.key("ink", key, cache.stamp("pnp.art"), cairo_version(), form["stream"]),
        lambda: pickle.dumps(packed(recolor(form, ink, tint))),
    )
    return dict(thawed(stored))


def shipped_file(data: bytes, *, full_ink: bool) -> Path:
    """Named by content, so that a copy of a picture finds it and an edited one does not."""
    return SHIPPED / f"{cache.key(data)[:24]}-{'full' if full_ink else 'pale'}.bin"


def _converted(data: bytes, origin: Origin, *, full_ink: bool, for_tint: bool) -> dict[str, Any]:
    with suppress(OSError, zlib.error):
        shipped = shipped_file(data, full_ink=full_ink).read_bytes()
        found, with_tint = thawed(zlib.decompress(shipped))
        return dict(found | with_tint if for_tint else found)
    name = cache.key("svg", cache.stamp("pnp.art"), f"{full_ink} {for_tint}", data)
    cairo = partial(origin.folder.answers.ask, cairo_version)
    if stored := cache.load(name):
        found, version = thawed(stored)
        if version is None or version == cairo():
            return dict(found)
    from pnp.art.svg_convert import convert

    found = convert(data, origin, full_ink=full_ink, for_tint=for_tint)
    version = cairo() if found.get("tried_cairo") else None
    # A linked file can change while this one stays the same, and so can a Cairo that fails to load.
    if not found["linked"] and not (found["lacked_cairo"] and version):
        cache.store(name, pickle.dumps((found, version)))
    return dict(found)

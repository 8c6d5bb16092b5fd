"""Gives an SVG to the first of the three renderers that draws it rightly.

- `plain_svg` makes vectors of everyday drawings, quickly and on any machine.
- `cairo` makes vectors of patterns, symbols and units, and of all that will be recoloured.
- `resvg` makes pixels of the rest.
"""

from typing import Any

from pnp.art import cairo, plain_svg, resvg
from pnp.art.content import packed
from pnp.art.ink import STAND_IN
from pnp.art.origin import Origin
from pnp.art.svg_document import prepare


def convert(data: bytes, origin: Origin, *, full_ink: bool, for_tint: bool) -> dict[str, Any]:
    """Plain data, with a `form`, or else the `text` for resvg."""
    document = prepare(data, origin, floods=full_ink, tint=STAND_IN if for_tint else None)
    found = {name: getattr(document, name) for name in ("key", "gaps", "width", "height", "linked")}
    found |= {"tintable": "currentColor" in document.text, "lacked_cairo": False}
    is_plain = "plain" in document.converters
    # The two print alike, but `recolor` outlines other shapes in each, and games keep their look.
    form = plain_svg.to_form(document) if is_plain and full_ink else None
    if form is None and "cairo" in document.converters:
        found["tried_cairo"] = True
        try:
            form = cairo.to_form(document)
        except (ImportError, OSError):  # no Cairo library, as is usual on Windows and macOS
            found["lacked_cairo"] = True
    if form is None and is_plain and (found["lacked_cairo"] or "cairo" not in document.converters):
        form = plain_svg.to_form(document)
    if form is not None:
        is_final = full_ink and not (for_tint and found["tintable"])
        return found | {"form": packed(form) if is_final else form}
    resvg.try_out(document.text, document.letters, origin)
    return found | {"text": document.text}

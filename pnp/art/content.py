"""What a `Picture` holds, for `pnp.export` to embed: a `Drawing`, or pixels.

Pixels have a drawing's `opacity` and `remarks`. Once the printed size is known, their
`image(width, height)` gives an image with enough detail to cover that many printer's pixels.
"""

import re
import zlib
from typing import Any, NamedTuple, TypeAlias

from pnp.diagnostics import Diagnostic

# A PDF dictionary as plain data. Keys and names start with "/". A stream also has its operators
# under "stream", or its bytes, already filtered, under "encoded".
Tree: TypeAlias = dict[str, Any]
# Vector art snaps to this many steps along its longer side: 0.04 mm across an A4 page.
GRID = 8000
# Starts the name of a bundled icon, and the key of its picture.
ICON = "icon:"
SVG_NAMESPACE = "http://www.w3.org/2000/svg"
SVG_START = re.compile(rb"\x1f\x8b|\xff\xfe|\xfe\xff|(\xef\xbb\xbf)?\s*<")


def is_icon(source: str) -> bool:
    return source.lstrip()[: len(ICON)].lower() == ICON and "." not in source


def sized(text: str, width: float, height: float) -> str:
    """A prepared document as a whole SVG of this size."""
    return f'<svg xmlns="{SVG_NAMESPACE}" width="{width}" height="{height}"{text}'


def unit_form(width: int, height: int, resources: Tree, operators: str) -> Tree:
    return {
        "/Subtype": "/Form",
        "/BBox": [0, 0, width, height],
        "/Matrix": [1 / width, 0, 0, 1 / height, 0, 0],
        "/Resources": resources,
        "stream": operators,
    }


def packed(tree: Tree) -> Tree:
    """With its long streams compressed, which spares each PDF that. It cannot be recoloured."""
    tree = {key: packed(part) if isinstance(part, dict) else part for key, part in tree.items()}
    if len(tree.get("stream", "")) > 200:
        data = zlib.compress(tree.pop("stream").encode("ascii"))
        tree |= {"/Filter": "/FlateDecode", "encoded": data}
    return tree


class Drawing(NamedTuple):
    """Vector art: a form that fills the unit square."""

    form: Tree
    opacity: float = 1.0
    remarks: tuple[Diagnostic, ...] = ()

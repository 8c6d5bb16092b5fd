"""What a `Picture` holds, for `pnp.export` to embed."""

import zlib
from base64 import b64encode
from typing import Any, NamedTuple, Protocol, TypeAlias

from pnp.diagnostics import Diagnostic

# A PDF dictionary as JSON data. Keys and names start with "/". A stream also has its operators
# under "stream", or its bytes, already filtered, in base64 under "encoded".
Tree: TypeAlias = dict[str, Any]
# Vector art snaps to this many steps along its longer side: 0.04 mm across an A4 page.
GRID = 8000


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
        tree |= {"/Filter": "/FlateDecode", "encoded": b64encode(data).decode("ascii")}
    return tree


class Drawing(NamedTuple):
    """Vector art: a form that fills the unit square."""

    form: Tree
    opacity: float = 1.0
    remarks: tuple[Diagnostic, ...] = ()


class Pixels(Protocol):
    """Art that is sampled once the size it is printed at is known."""

    @property
    def opacity(self) -> float: ...

    @property
    def remarks(self) -> tuple[Diagnostic, ...]: ...

    def image(self, width: int, height: int) -> Tree:
        """An image with enough detail to cover this many printer's pixels."""

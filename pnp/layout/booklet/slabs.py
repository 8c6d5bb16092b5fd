"""A slab is the least of a booklet that a page break cannot split."""

from pnp.diagnostics import Span
from pnp.faces import Item
from pnp.kit.rulebook.blocks import Heading
from pnp.records import record


@record()
class Slab:
    """Its items are as wide as the text, with their top at 0."""

    items: tuple[Item, ...]
    height: float
    span: Span
    # The gap between two slabs is the larger of the one's `below` and the other's `above`.
    above: float = 0.0
    below: float = 0.0
    keep_with_next: bool = False
    # A page would rather end with this share of it unused than break just before this slab.
    cohesion: float = 0.0
    # How far a picture may be scaled down to save a gap.
    least_scale: float = 1.0
    # Drawn again above it when it starts a page: its table's header.
    header: "Slab | None" = None
    heading: Heading | None = None
    # Which sections it lists, if it is the contents or a page of them.
    contents: range | None = None

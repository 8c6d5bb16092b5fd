"""A line in the list of what a kit holds."""

from pnp.records import record


@record()
class Entry:
    """Identical copies of one piece."""

    kind: str
    id: str
    name: str
    count: int
    look: str
    seat: str | None = None
    mark: str | None = None
    # The variants for which alone the kit holds these copies.
    variants: tuple[str, ...] = ()

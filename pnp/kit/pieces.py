"""What a kit hands to layout: things to draw, with their final text."""

from collections.abc import Mapping
from typing import Any, Literal

from pnp.diagnostics import Span
from pnp.expressions.values import Drawing, Phrase
from pnp.messages import Message
from pnp.model.game import Theme
from pnp.records import record

__all__ = ["Design", "Phrase", "Piece"]


@record(eq=False)
class Design(Drawing):
    """One face to lay out. Equal designs are one object, so layout can do each once."""

    # For messages: "card 'moves/dash'".
    label: Message
    template: str
    width: float
    height: float
    # The names that the template can use.
    data: Mapping[str, Any]
    span: Span
    # Designs of one family share their text sizes.
    family: str = ""
    # Lines along which a board may be split, from the corner of its cells.
    cuts_x: tuple[float, ...] = ()
    cuts_y: tuple[float, ...] = ()
    # Draw only this part of the template, with no frame: a cell's cover uses the board's `cell`.
    part: str | None = None
    # A tile is cut to its deck's shape, whatever its template draws.
    shape: str = ""
    # Its deck's, which wins over the game's.
    theme: Theme | None = None


@record()
class Piece:
    """Identical copies of a card or token, or a board."""

    kind: Literal["card", "tile", "token", "board", "mat", "pad", "die"]
    # "moves/dash", "lap" or "pond".
    id: str
    name: str
    count: int
    front: Design
    back: Design | None = None
    seat: str | None = None
    # The small print on copies that not every game uses: "4+", "Hard". It is not in `front`.
    mark: Phrase | None = None
    # The variants for which alone this kit holds these copies.
    variants: tuple[str, ...] = ()

    @property
    def deck(self) -> str:
        """A card's or tile's deck; else empty."""
        return self.id.rpartition("/")[0]

    @property
    def own_id(self) -> str:
        """The id without its deck."""
        return self.id.rpartition("/")[2]

    @property
    def full_id(self) -> str:
        """What `--only` can always tell from other pieces: "moves/dash" or "tokens/lap"."""
        return (
            self.id
            if self.deck
            else f"{'dice' if self.kind == 'die' else self.kind + 's'}/{self.id}"
        )

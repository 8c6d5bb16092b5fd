"""What elements share while one face is drawn."""

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Any, NamedTuple

from pnp.art import Gallery
from pnp.art.ink import grey
from pnp.expressions.values import Fault
from pnp.expressions.variables import Budget
from pnp.faces import Box, Color, Face, Ink, Path
from pnp.kit.pieces import Design
from pnp.records import record
from pnp.text import Typesetter

# How far across its spare room each alignment puts a thing.
SHARES: Mapping[str, float] = {
    "left": 0,
    "top": 0,
    "justify": 0,
    "center": 0.5,
    "middle": 0.5,
    "right": 1,
    "bottom": 1,
}


class Tools(NamedTuple):
    ink: Ink
    typesetter: Typesetter
    gallery: Gallery
    thumbnail: Callable[[Design], Face]

    def inked(self, color: Color) -> Color:
        return grey(color) if self.ink == "mono" else color


@record(frozen=False, slots=True)
class Canvas:
    # The face with its frame, in the template's coordinates.
    bounds: Box
    budget: Budget
    language: str
    bilingual: bool
    # The largest size that each shared text may take in this design's family.
    family_sizes: dict[Any, float]
    # The size that each shared text took here.
    sizes: dict[Any, float] = field(default_factory=dict)
    # What each element with text made of each scope, since a flow measures before it draws.
    # The scopes are in here too, so that their ids stay their own.
    known: dict[Any, Any] = field(default_factory=dict)
    # Counts the drawing that depends on this face or tells it something, and so cannot be reused.
    ties: int = 0
    # How many points smaller the row that is being drawn measured its texts.
    squeeze: float = 0.0
    outline: Path | None = None
    # Why each optional text that is missing had no room.
    left_off: list[Fault] = field(default_factory=list)

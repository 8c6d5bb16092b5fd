"""What the views of a board's parts need from the game's view, which imports them."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from pnp.kit.views import View
from pnp.kit.wording import Wording
from pnp.model.game import Fields
from pnp.model.setup import Setup


class Viewer(Protocol):
    language: str
    names: View
    wording: Wording

    def view(self, fields: Fields, by_count: Mapping[str, Callable[[Setup], Any]] = ..., /) -> View:
        """The fields in this language."""

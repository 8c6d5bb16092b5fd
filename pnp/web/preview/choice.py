"""What a previewer has chosen, and the nearest thing to it that the game offers."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from pnp.building.orders import Options, Order, print_setup
from pnp.diagnostics import UsageError, error
from pnp.faces import Ink
from pnp.impose import Flip, Layout, parse_offset
from pnp.languages import match_language, normalize_tag
from pnp.model.game import Game
from pnp.model.setup import player_counts

_TYPES: Mapping[str, tuple[type, ...]] = {
    "players": (int,),
    "bleed": (int, float),
    "margin": (int, float),
    "box": (bool,),
    "only": (list,),
}


@dataclass(frozen=True)
class Choice:
    """`reader` is the language of the page, which the kit takes unless `language` is given."""

    reader: str = "en"
    players: int | None = None
    variant: str | None = None
    language: str | None = None
    second: str | None = None
    ink: Ink = "full"
    paper: str = "a4"
    layout: Layout = "duplex"
    flip: Flip = "long"
    bleed: float = 0.0
    margin: float = 5.0
    offset: str = ""
    box: bool = False
    only: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # Refuses an unknown ink.
        Options(ink=self.ink)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Choice":
        names = [field.name for field in fields(cls)]
        given = {name: data[name] for name in names if data.get(name) is not None}
        for name, value in given.items():
            fits = type(value) in _TYPES.get(name, (str,))
            if not fits or (name == "only" and not all(isinstance(id, str) for id in value)):
                raise UsageError(error("bad-request", f"Cannot read the choice of '{name}'."))
        given["only"] = tuple(given.get("only", ()))
        return cls(**given)

    def order(self, game: Game) -> Order:
        """An edit can take away the chosen variant, count or language; the default stands in."""
        variant = self.variant if self.variant in game.variants else None
        counts = player_counts(game, variant)
        language = _offered(game, self.language) or self.language_to_read(game)
        second = _offered(game, self.second)
        return Order(
            game,
            self.players if self.players in counts else counts[-1],
            language,
            None if second == language else second,
            variant,
        )

    def language_to_read(self, game: Game) -> str:
        return _offered(game, self.reader) or game.language

    def options(self, *, combined: bool = False) -> Options:
        setup = print_setup(
            paper=self.paper,
            layout=self.layout,
            flip=self.flip,
            bleed=self.bleed,
            margin=self.margin,
            offset=parse_offset(self.offset) if self.offset.strip() else None,
        )
        return Options(setup, self.ink, self.only, box=self.box, combined=combined)


def _offered(game: Game, text: str | None) -> str | None:
    tag = normalize_tag(text) if text else None
    return match_language(tag, game.languages) if tag else None

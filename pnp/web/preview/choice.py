"""What a previewer has chosen, and the nearest thing to it that the game offers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp.building.orders import Order
from pnp.diagnostics import UsageError, error
from pnp.faces import Ink
from pnp.impose.setup import check_choice
from pnp.languages import match_language, normalize_tag
from pnp.model.game import Game
from pnp.model.setup import player_counts
from pnp.options import OPTIONS, PrintOptions


@dataclass(frozen=True)
class Choice:
    """`reader` is the language of the page, which the kit takes unless `language` is given."""

    reader: str = "en"
    players: int | None = None
    variant: str | None = None
    language: str | None = None
    second: str | None = None
    options: PrintOptions = field(default_factory=PrintOptions)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Choice":
        own = {
            name: _value(data, name, str) for name in ("reader", "variant", "language", "second")
        }
        own["players"] = _value(data, "players", int)
        options = {
            name: _value(data, name, list if repeats else takes if isinstance(takes, type) else str)
            for name, (takes, _, repeats, on_page, _) in OPTIONS.items()
            if on_page
        }
        options["offset"] = (options["offset"] or "").strip() or None
        choice = cls(**_given(own), options=PrintOptions(**_given(options)))
        check_choice("bad-ink", choice.options.ink, Ink)
        return choice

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


def _value(data: Mapping[str, Any], name: str, kind: type) -> Any:
    value = data.get(name)
    if value is None or type(value) in ((int, float) if kind is float else (kind,)):
        if not isinstance(value, list):
            return value
        if all(isinstance(item, str) for item in value):
            return tuple(value)
    raise UsageError(error("bad-request_choice", name=name))


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}


def _offered(game: Game, text: str | None) -> str | None:
    tag = normalize_tag(text) if text else None
    return match_language(tag, game.languages) if tag else None

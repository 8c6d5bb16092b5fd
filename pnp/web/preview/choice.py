"""What a previewer has chosen, and the nearest thing to it that the game offers."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pnp.building.orders import Order, Request, orders_for
from pnp.diagnostics import UsageError, error
from pnp.faces import Ink
from pnp.impose.setup import check_choice
from pnp.languages import match_language, normalize_tag
from pnp.messages.readers import spoken
from pnp.model.game import Game
from pnp.model.read.finding import reading
from pnp.model.setup import player_counts
from pnp.model.themes import with_theme
from pnp.options import OPTIONS, PrintOptions
from pnp.web.preview.editions import Editions

_READING = ("size", "picture_bleed")


@dataclass(frozen=True)
class Choice:
    """`reader` is the language of the page, which the kit takes unless `language` is given.

    `messages` is that of the diagnostics. `owned` is the kit that the user has: a player count or
    an edition code. `size` and `picture_bleed` are as `load` takes them.
    """

    reader: str = "en"
    messages: str = "en"
    players: int | None = None
    variant: str | None = None
    language: str | None = None
    second: str | None = None
    owned: str | None = None
    size: str | None = None
    picture_bleed: str | None = None
    options: PrintOptions = field(default_factory=PrintOptions)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Choice":
        kinds = {"reader": str, "variant": str, "language": str, "second": str, "players": int}
        own = _given(data, kinds | dict.fromkeys(("owned", *_READING), str))
        kinds = {
            name: list if repeats else takes if isinstance(takes, type) else str
            for name, (takes, _, repeats, _) in OPTIONS.items()
            # It can be a path, so `owned` stands for it.
            if name != "since"
        }
        options = _given(data, kinds)
        options["offset"] = options.get("offset", "").strip() or None
        choice = cls(**own, messages=messages_language(data), options=PrintOptions(**options))
        check_choice("bad-ink", choice.options.ink, Ink)
        reading(**choice.reading)
        return choice

    @property
    def reading(self) -> dict[str, str]:
        return {name: text for name in _READING if (text := getattr(self, name))}

    def request(self, editions: Editions) -> Request:
        owned = (self.owned or "").strip()
        is_count = owned.isdecimal() and len(owned) < 5
        baseline = int(owned) if is_count else editions.find(owned) if owned else None
        return Request.of(self.options, baseline=baseline)

    def order_for(self, game: Game, request: Request) -> Order:
        """Refuses an earlier kit that this game cannot have had."""
        order = replace(self, options=request.options).order(game)
        if request.baseline is not None:
            orders_for(order.game, [], [order.language], order.variant, request.baseline)
        return order

    def order(self, game: Game) -> Order:
        """An edit can take away the chosen variant, count or language; the default stands in."""
        game = with_theme(game, self.options.theme)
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


def messages_language(data: Mapping[str, Any]) -> str:
    """Never refused, since a refusal is worded in it."""
    return spoken(str(data.get("messages")))


def _given(data: Mapping[str, Any], kinds: Mapping[str, type]) -> dict[str, Any]:
    given = {name: data[name] for name in kinds if data.get(name) is not None}
    for name, value in given.items():
        is_right = type(value) in ((int, float) if kinds[name] is float else (kinds[name],))
        if not is_right or (type(value) is list and not all(type(item) is str for item in value)):
            raise UsageError(error("bad-request_choice", name=name))
    return {name: tuple(value) if type(value) is list else value for name, value in given.items()}


def _offered(game: Game, text: str | None) -> str | None:
    tag = normalize_tag(text) if text else None
    return match_language(tag, game.languages) if tag else None

"""The public functions; docs/python.md describes them."""

from inspect import signature
from os import fspath
from pathlib import Path
from typing import Any, Literal

from pnp.answers import Answers, kind, recalled
from pnp.building.checking import check_game
from pnp.building.kits import BuiltKit, build_orders
from pnp.building.orders import Request, orders_for
from pnp.diagnostics import Diagnostic
from pnp.model.game import Game
from pnp.model.read.finding import StrPath, load
from pnp.options import PrintOptions

__all__ = ["BuiltKit", "Game", "build", "check", "load"]


def check(game: Game | StrPath) -> list[Diagnostic]:
    """Everything that `pnp check` finds in a game, worst first. A broken game raises nothing."""
    return check_game(game)


def build(
    game: Game | StrPath,
    output: StrPath = "output",
    *,
    players: int | Literal["all"] | None = None,
    language: str | None = None,
    variant: str | None = None,
    **options: Any,
) -> list[BuiltKit]:
    """Write a game's kits under `output`; the arguments are those of `pnp build`.

    Raises PnpError, and writes nothing, if any of the kits has an error.
    """
    settings, folder = PrintOptions(**options), Path(output)
    counts, languages = [] if players is None else [players], [language] if language else []

    def make(answers: Answers) -> list[BuiltKit]:
        request = Request.of(settings, folder, answers)
        loaded = game
        if not isinstance(loaded, Game):
            answers.ask(kind, loaded)
            loaded = load(loaded)
        orders = orders_for(loaded, counts, languages, variant, request.baseline)
        return [kit for kit, _ in build_orders(orders, request, folder, answers=answers)]

    # A loaded game may be older than its files, so they say nothing about it.
    if isinstance(game, Game):
        return make(Answers())
    return recalled(("game", fspath(game), settings, folder, counts, languages, variant), make)


# So that help() and editors name each option.
_own, _options = (list(signature(each).parameters.values()) for each in (build, PrintOptions))
vars(build)["__signature__"] = signature(build).replace(parameters=[*_own[:-1], *_options])

"""The public functions; docs/python.md describes them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import wraps
from inspect import signature
from os import fspath
from pathlib import Path
from typing import Any, Literal, ParamSpec, TypeVar

from pnp.answers import Answers, kind, recalled
from pnp.building.checking import check_game
from pnp.building.kits import BuiltKit, build_orders
from pnp.building.orders import Request, orders_for
from pnp.diagnostics import Diagnostic, PnpError, UsageError, error
from pnp.messages.readers import as_asked
from pnp.model.game import Game
from pnp.model.read import finding
from pnp.model.read.finding import StrPath
from pnp.options import PrintOptions

__all__ = ["BuiltKit", "Game", "build", "check", "load"]


_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def _worded(found: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """In PNP_LANG's language, if that is set."""
    return tuple(each.worded(as_asked) for each in found)


def _wording_errors(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    @wraps(function)
    def call(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        try:
            return function(*args, **kwargs)
        except PnpError as problem:
            problem.args = problem.diagnostics = _worded(problem.diagnostics)
            raise

    return call


load = _wording_errors(finding.load)


@_wording_errors
def check(
    game: Game | StrPath, *, language: str | None = None, theme: str | None = None
) -> list[Diagnostic]:
    """Everything that `pnp check` finds in a game, worst first. A broken game raises nothing."""
    return list(_worded(check_game(game, languages=[language] if language else [], theme=theme)))


@_wording_errors
def build(
    game: Game | StrPath,
    output: StrPath = "output",
    *,
    players: int | Literal["all"] | None = None,
    language: str | None = None,
    variant: str | None = None,
    size: str | None = None,
    picture_bleed: float | str | None = None,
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
            loaded = load(loaded, size=size, picture_bleed=picture_bleed)
        orders = orders_for(loaded, counts, languages, variant, request.baseline)
        return [kit for kit, _ in build_orders(orders, request, folder, answers=answers)]

    # A loaded game may be older than its files, so they say nothing about it.
    if isinstance(game, Game):
        if size is not None or picture_bleed is not None:
            raise UsageError(error("unused-option_loaded"))
        kits = make(Answers())
    else:
        which = (fspath(game), size, picture_bleed, counts, languages, variant)
        kits = recalled(("game", settings, folder, *which), make)
    return [replace(kit, diagnostics=_worded(kit.diagnostics)) for kit in kits]


# So that help() and editors name each option.
_own, _options = (list(signature(each).parameters.values()) for each in (build, PrintOptions))
vars(build)["__signature__"] = signature(build).replace(parameters=[*_own[:-1], *_options])

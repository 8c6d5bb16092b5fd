"""From the games that a command names, or from none, to the kits to make."""

from collections.abc import Sequence
from typing import Any, Literal

from pnp.building.orders import Order, Request, orders_for
from pnp.diagnostics import Diagnostic, PnpError, UsageError, has_errors, note
from pnp.model.read.finding import default_games, load


def orders_for_games(
    names: Sequence[str],
    request: Request,
    players: Sequence[int | Literal["all"]],
    languages: Sequence[str],
    variant: str | None,
    **reading: Any,
) -> tuple[list[Order], list[Diagnostic]]:
    """Also a note on each game that was not named, and cannot give what is asked."""
    orders: list[Order] = []
    problems: list[Diagnostic] = []
    unsuited: list[Diagnostic] = []
    for name in list(dict.fromkeys(names)) or default_games():
        try:
            game = load(name, **reading)
        except UsageError:
            raise
        except PnpError:
            from pnp.building.checking import check_game

            # A check goes on past what cannot be read, and so finds the other problems too.
            problems += [d for d in check_game(name, **reading) if d.severity != "note"]
            continue
        try:
            orders += orders_for(game, players, languages, variant, request.baseline)
        except UsageError as problem:
            if names:
                raise
            unsuited += problem.diagnostics
    if has_errors(problems):
        raise PnpError(*problems)
    if not orders:
        raise UsageError(*dict.fromkeys(unsuited))
    return orders, [note("skipped-game", reason=why.said or why.message) for why in unsuited]

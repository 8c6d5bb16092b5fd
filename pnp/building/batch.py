"""Rendering many kits on as many cores as asked. Neighbouring kits of one game share work."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pnp.building.orders import Order, Progress, Request
from pnp.building.rendering import render
from pnp.building.resuming import Keeper, StartAfresh
from pnp.building.store import Rendered
from pnp.documents.contents import KitLayout
from pnp.model.themes import with_theme
from pnp.processes import shared_out


def render_all(
    orders: Sequence[Order],
    request: Request,
    *,
    dry: bool = False,
    drafts: bool = False,
    workers: int = 1,
    on_progress: Progress = lambda done: None,
) -> list[Rendered]:
    """One result for each order, in their order. With `drafts`, a lone one is not `finished`."""
    results: list[Rendered] = []

    def on_step(kits: float) -> None:
        on_progress((len(results) + kits) / len(orders))

    games = {id(order.game): order.game for order in orders}
    games = {key: with_theme(game, request.options.theme) for key, game in games.items()}
    runs = list(_runs([order._replace(game=games[id(order.game)]) for order in orders], workers))
    # Another process cannot call back, and leaves no core idle for helpers.
    told = () if workers > 1 and len(runs) > 1 else (workers - 1, drafts, on_step)
    for rendered in shared_out(_render_run, [(run, request, dry, *told) for run in runs], workers):
        results += rendered
        on_step(0)
    return results


def _runs(orders: Sequence[Order], workers: int) -> Iterator[list[Order]]:
    """Each game's kits in one run for each worker, since the first kit of a run costs the most."""
    for _, group in groupby(orders, lambda order: id(order.game)):
        kits = list(group)
        cuts = dict.fromkeys(-(-len(kits) * index // workers) for index in range(workers + 1))
        yield from (kits[start:end] for start, end in pairwise(cuts))


def _render_run(
    orders: Sequence[Order],
    request: Request,
    dry: bool,
    helpers: int = 0,
    drafts: bool = False,
    on_step: Progress = lambda kits: None,
) -> list[Rendered]:
    game, ink = orders[0].game, request.options.ink

    def attempt(keeper: Keeper | None) -> list[Rendered]:
        layouts = KitLayout(
            game, ink, for_many=len(orders) > 1, helpers=helpers, keeps=bool(keeper)
        )
        results: list[Rendered] = []

        def told(share: float) -> None:
            on_step(len(results) + share)

        for order in orders:
            results.append(
                render(layouts, order, request, dry=dry, drafts=drafts, keeper=keeper, on_step=told)
            )
        return results

    keeper = Keeper(orders, ink, dry)
    try:
        results = attempt(keeper if keeper.pays else None)
    except StartAfresh:
        results = attempt(None)
    keeper.finish([found for rendered in results for found in rendered.diagnostics])
    return results

"""Rendering many kits on as many cores as asked. Those of one game and language share work."""

from collections.abc import Callable, Sequence
from itertools import groupby

from pnp.building.orders import Order, Request
from pnp.building.rendering import Rendered, render
from pnp.documents.contents import KitLayout
from pnp.processes import shared_out

# Called with the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


def render_all(
    orders: Sequence[Order],
    request: Request,
    *,
    dry: bool = False,
    workers: int = 1,
    on_progress: Progress = lambda done: None,
) -> list[Rendered]:
    """One result for each order, in their order."""
    if workers < 2 or len(orders) < 2:
        return _render_run(orders, request, dry, on_progress)
    runs = [list(run) for _, run in groupby(orders, lambda order: (id(order.game), order.language))]
    while len(runs) < min(workers, len(orders)) or (
        len(runs) % workers and max(map(len, runs)) > 3
    ):
        index = max(range(len(runs)), key=lambda index: len(runs[index]))
        half = len(runs[index]) // 2
        runs[index : index + 1] = [runs[index][:half], runs[index][half:]]
    results: list[Rendered] = []
    for rendered in shared_out(_render_run, [(run, request, dry) for run in runs], workers):
        results += rendered
        on_progress(len(results) / len(orders))
    return results


def _render_run(
    orders: Sequence[Order], request: Request, dry: bool, on_progress: Progress = lambda done: None
) -> list[Rendered]:
    results: list[Rendered] = []

    def on_step(done: float) -> None:
        on_progress((len(results) + done) / len(orders))

    for _, run in groupby(orders, lambda order: id(order.game)):
        kits = list(run)
        layouts = KitLayout(kits[0].game, request.options.ink, for_many=len(kits) > 1)
        for order in kits:
            results.append(render(layouts, order, request, dry=dry, on_step=on_step))
            on_step(0)
    return results

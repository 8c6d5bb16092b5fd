"""What the process that stands by for `pnp build` does: see `pnp.standby`."""

from collections.abc import Iterator, Sequence
from importlib import import_module

from pnp import cache
from pnp.building.batch import render_all
from pnp.building.orders import Order, Progress, Request
from pnp.building.store import Rendered

_LIKELY = (
    *("documents.cards", "kit.rulebook", "layout.booklet"),
    *("documents.booklet", "documents.tokens", "documents.board"),
)


def get_ready() -> Iterator[object]:
    yield cache.stamp("pnp")
    yield from (import_module(f"pnp.{name}") for name in _LIKELY)


def work(
    orders: Sequence[Order], request: Request, workers: int, on_progress: Progress
) -> list[Rendered]:
    return render_all(orders, request, drafts=True, workers=workers, on_progress=on_progress)

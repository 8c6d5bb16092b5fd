"""Building games by name. A repeat of the last build loads neither a game nor the pipeline."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pnp.answers import Answers, files, kind, recalled
from pnp.diagnostics import Diagnostic
from pnp.options import PrintOptions
from pnp.standby import Standby


class Summary(NamedTuple):
    folder: Path
    # By kind of piece, and "sheet".
    totals: dict[str, int]
    edition: str
    # The count, id, name and mark of each piece of an earlier kit that no longer belongs.
    take_out: list[tuple[str, ...]]
    # The themes to mention, for a lone spreadsheet that has none.
    themes: list[str]


def build_games(
    names: Sequence[str],
    options: PrintOptions,
    output: Path,
    workers: int,
    on_progress: Callable[[float], None],
    renderer: Standby | None = None,
    **which: Any,
) -> tuple[list[Diagnostic], list[Summary]]:
    """`which` holds the keyword arguments of `orders_for_games`."""

    def build(answers: Answers) -> tuple[list[Diagnostic], list[Summary]]:
        from pnp.building.choosing import orders_for_games
        from pnp.building.kits import build_orders
        from pnp.building.orders import Request
        from pnp.findings import merged
        from pnp.model.themes import theme_names

        # These decide which games are meant.
        for name in names:
            answers.ask(kind, name)
        if not names:
            answers.ask(files, ".")
        request = Request.of(options, output, answers)
        orders, skipped = orders_for_games(names, request, **which)
        built = build_orders(
            orders,
            request,
            output,
            workers=workers,
            on_progress=on_progress,
            answers=answers,
            renderer=renderer,
        )
        summaries = []
        for order, (kit, manifest) in zip(orders, built, strict=True):
            totals: Counter[str] = Counter()
            for entry in manifest.pieces:
                totals[entry.kind] += entry.count
            rows: list[tuple[str, ...]] = [
                (str(old.count), old.id, old.name, old.mark or "") for old in manifest.take_out
            ]
            counts = {**totals, "sheet": manifest.sheets}
            is_bare = order.game.is_spreadsheet and request.options.theme is None
            cards = (card for deck in order.game.decks.values() for card in deck.cards.values())
            is_bare = is_bare and not all("template" in card.fields for card in cards)
            themes = theme_names(None) if is_bare else []
            summaries.append(Summary(kit.folder, counts, manifest.edition, rows, themes))
        return [*skipped, *merged(d for kit, _ in built for d in kit.diagnostics)], summaries

    return recalled(("games", names, options, output, sorted(which.items())), build)

"""Figures that depend on the player count, in texts that serve several counts."""

from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import groupby

from pnp.diagnostics import Diagnostic, Span, note, warning
from pnp.kit.pieces import Phrase
from pnp.model.placeholders import Placeholder

# What one placeholder prints at each count that its text serves, in rising order.
Figures = Mapping[int, str]
# Fills one of the kit's fixed labels.
Label = Callable[[str, Mapping[str, object]], Phrase]


def runs(figures: Figures) -> list[tuple[str, list[int]]]:
    """Each figure with the neighbouring counts that share it."""
    return [(figure, list(counts)) for figure, counts in groupby(figures, figures.__getitem__)]


def counts_for_label(counts: Sequence[int]) -> dict[str, object]:
    return {"players": _span(counts, "–"), "most": counts[-1]}


def with_counts(figures: Figures, label: Label, language: str) -> list[str]:
    """`20 (2 players)`, `15 (3–4)`, `12 (5)`."""
    return [
        label(
            "figure_for_more_players" if index else "figure_for_players",
            {"figure": Phrase(figure, None, language), **counts_for_label(counts)},
        )
        for index, (figure, counts) in enumerate(runs(figures))
    ]


def served(figures: Figures, *limits: Collection[int | None] | None) -> Figures:
    """A limit that leaves nothing is about other counts than these, such as another variant's."""
    for limit in limits:
        figures = {n: figure for n, figure in figures.items() if n in (limit or ())} or figures
    return figures


def is_player_count(found: Placeholder) -> bool:
    return found.name.rpartition(".")[2] == "players"


def remark(
    found: Placeholder, figures: Figures, span: Span, variant: str | None, is_listed: bool
) -> Diagnostic:
    """About a placeholder that does not say what to do with its several figures."""
    inside = "|".join((found.name, *found.forms))
    listed = ", ".join(f"{figure} for {_span(counts, '-')}" for figure, counts in runs(figures))
    message = f"{{{inside}}} is {listed} players" + (f" in '{variant}'" if variant else "")
    hint = (
        f"Write {{each:{inside}}} for each with its counts, or start the sentence with "
        f"{{players:{_span(runs(figures)[0][1], '-')}}} if it is only for those."
    )
    if is_listed:
        return note("figure-by-count", f"{message}, so each prints with its counts.", span, hint)
    if is_player_count(found):
        hint = "Write {game.player_range}, or words such as 'one for each player'."
    return warning("varies-by-count", f"{message}, but only one of these prints.", span, hint)


def _span(counts: Sequence[int], dash: str) -> str:
    return str(counts[0]) if len(counts) == 1 else f"{counts[0]}{dash}{counts[-1]}"

"""Figures that depend on the player count, in texts that serve several counts."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from pnp.diagnostics import Diagnostic, Span, note, warning
from pnp.messages import message
from pnp.model.placeholders import Placeholder, placeholders
from pnp.model.setup import Setup, player_counts
from pnp.model.tables import parse_range

# What one placeholder prints at each count that its text serves, in rising order.
Figures = Mapping[int, str]


def runs(figures: Figures) -> list[tuple[str, list[int]]]:
    """Each figure with the neighbouring counts that share it."""
    return [(figure, list(counts)) for figure, counts in groupby(figures, figures.__getitem__)]


def counts_for_label(counts: Sequence[int]) -> dict[str, object]:
    return {"players": _span(counts, "–"), "most": counts[-1]}


def own_counts(setup: Setup, counts: range | None) -> list[int]:
    """Those of `counts` that this game or variant is for."""
    return [n for n in player_counts(setup.game, setup.variant_id) if n and n in (counts or ())]


def without_other_counts(setup: Setup, source: str, counts: range | None) -> str:
    """Drops what is for counts that only other variants have. The text starts out for `counts`."""
    game, end = setup.game, len(source)
    marks = (found for found in placeholders(source) if found.insert == "players")
    starts = [(0, counts), *((found.start, parse_range(found.name)) for found in marks)]
    for start, named in reversed(starts):
        everyone = (n for id in (None, *game.variants) for n in player_counts(game, id))
        if named and not own_counts(setup, named) and any(n and n in named for n in everyone):
            is_whole_line = source[start - 1 : start] in ("", "\n")
            rest = re.sub(r"^.*\n?" if is_whole_line else "^.*", "", source[start:end])
            source = source[:start] + rest + source[end:]
        end = start
    return source


def is_player_count(found: Placeholder) -> bool:
    return found.name.rpartition(".")[2].casefold() == "players"


def remark(
    found: Placeholder, figures: Figures, span: Span, variant: str | None, is_listed: bool
) -> Diagnostic:
    """About a placeholder that does not say what to do with its several figures."""
    inside = "|".join((found.name, *found.forms))
    each = [message("figure_for-counts", figure=f, counts=_span(n, "-")) for f, n in runs(figures)]
    first = _span(runs(figures)[0][1], "-")
    said = message(
        "figure_by-count", inside=inside, figures=each, variant=variant, is_base=not variant
    )
    hint = message("hint_each-count", inside=inside, counts=first)
    if is_listed:
        return note("figure-by-count", span, hint, figures=said)
    hint = message("hint_player-range") if is_player_count(found) else hint
    return warning("varies-by-count", span, hint, figures=said)


def _span(counts: Sequence[int], dash: str) -> str:
    return str(counts[0]) if len(counts) == 1 else f"{counts[0]}{dash}{counts[-1]}"

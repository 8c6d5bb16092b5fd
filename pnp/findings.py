"""Putting the diagnostics of many kits into one list."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from pnp.diagnostics import Diagnostic, PnpError, UsageError

if TYPE_CHECKING:
    from pnp.kit import Kit

_ORDER = {"error": 0, "warning": 1, "note": 2}


@contextmanager
def reporting(report: list[Diagnostic]) -> Iterator[None]:
    """Turns a game's problem into a report, so that the run goes on to find the next."""
    try:
        yield
    except UsageError:
        raise
    except PnpError as problem:
        report += problem.diagnostics


def of_game(game_id: str, found: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [replace(diagnostic, game=game_id) for diagnostic in found]


def of_kit(kit: "Kit", found: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [
        replace(
            diagnostic,
            game=kit.game.id,
            language=diagnostic.language or kit.language,
            players=kit.setup.players,
            variant=kit.setup.variant_id,
        )
        for diagnostic in dict.fromkeys(found)
    ]


def merged(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Each finding once, worst first; it names a language, count or variant if only one has it."""
    same: dict[object, Diagnostic] = {}
    for new in found:
        anywhere = replace(new, language=None, players=None, variant=None)
        key = (new.game, new.code, new.subject) if new.subject else anywhere
        old = same.setdefault(key, new)
        same[key] = replace(
            old,
            language=old.language if old.language == new.language else None,
            players=old.players if old.players == new.players else None,
            variant=old.variant if old.variant == new.variant else None,
        )

    def place(diagnostic: Diagnostic) -> tuple[int, str, str, int]:
        span = diagnostic.span
        file, line = (span.file, span.line or 0) if span else ("", 0)
        return _ORDER[diagnostic.severity], diagnostic.game or "", file, line

    return sorted(same.values(), key=place)

"""What a build reports about a game itself. It needs nothing of the later stages."""

from pnp.diagnostics import Diagnostic
from pnp.findings import of_game
from pnp.model.game import Game


def findings(game: Game, language: str | None = None) -> list[Diagnostic]:
    """What reading the game and applying its rules find, or else a language's stale texts."""
    if language is None:
        from pnp.rules import check_rules

        broken_rules = (found for found in check_rules(game) if found.severity != "note")
        remarks = (found for found in game.remarks if not found.language)
        return of_game(game.id, [*remarks, *broken_rules])
    if language == game.language:
        return []
    from pnp.translate.checks import check_before_printing

    remarks = (found for found in game.remarks if found.language == language)
    return of_game(game.id, [*remarks, *check_before_printing(game, language)])

"""Which referee plays a game."""

from pnp.diagnostics import Diagnostic, PnpError, error, suggest
from pnp.model.setup import Setup
from pnp.playtest.clash import ClashReferee
from pnp.playtest.ducks import DucksReferee
from pnp.playtest.reading import Reading
from pnp.playtest.referee import Referee

NAMES = ("sitting-ducks", "dandadan-clash")


def referee_for(setup: Setup) -> tuple[Referee, list[Diagnostic]]:
    """The referee, and an error for each card that it has left out because it cannot play it."""
    word, reading = setup.game.referee, Reading(setup)
    match word and word.text:
        case "sitting-ducks":
            return DucksReferee(reading), reading.problems
        case "dandadan-clash":
            return ClashReferee(reading), reading.problems
    name, span = word or ("", setup.game.span)
    raise PnpError(error("unknown-referee", span, name=name, suggestion=suggest(name, NAMES)))

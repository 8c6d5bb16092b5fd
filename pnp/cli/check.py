"""pnp check"""

from collections import Counter
from typing import Any

import click

from pnp.cli.arguments import print_options, spreadsheet_options
from pnp.cli.terminal import echo, echo_json, show
from pnp.cli.ticker import progress
from pnp.diagnostics import Diagnostic
from pnp.messages import message
from pnp.messages.readers import as_asked
from pnp.processes import cores


@click.command("check", help="help_check")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option(
    "-l", "--lang", "languages", metavar="TAG|all", multiple=True, help="help_check_language"
)
@click.option("--json", "as_json", is_flag=True, help="help_check_json")
@click.option("--strict", is_flag=True, help="help_check_strict")
@print_options("theme")
@spreadsheet_options
def command(games: tuple[str, ...], as_json: bool, strict: bool, **reading: Any) -> None:
    from pnp.building.checking import check_game
    from pnp.model.read.finding import default_games

    found: list[Diagnostic] = []
    for game in games or default_games():
        found += check_game(game, workers=cores(), on_progress=progress.update, **reading)
    tally = Counter(diagnostic.severity for diagnostic in found)
    if as_json:
        echo_json({"format": 1, "diagnostics": [each.worded(as_asked).as_json() for each in found]})
    else:
        show(found)
        errors, warnings, notes = tally["error"], tally["warning"], tally["note"]
        echo(message("result_checked", errors=errors, warnings=warnings, notes=notes))
    if tally["error"] or (strict and tally["warning"]):
        raise SystemExit(1)

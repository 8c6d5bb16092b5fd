"""pnp build"""

from pathlib import Path
from typing import Any

import click

from pnp.building.games import Summary, build_games
from pnp.cli.arguments import (
    output_option,
    players_option,
    print_options,
    spreadsheet_options,
)
from pnp.cli.terminal import echo, echo_table, show
from pnp.cli.ticker import progress
from pnp.messages import message
from pnp.options import OPTIONS, PrintOptions
from pnp.processes import cores
from pnp.standby import Standby


@click.command("build", help="help_build")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@players_option
@click.option("-l", "--lang", "languages", metavar="TAG|all", multiple=True, help="help_build_lang")
@click.option("--variant", metavar="ID", help="help_build_variant")
@output_option
@print_options()
@spreadsheet_options
@click.pass_obj
def command(
    renderer: Standby | None, /, games: tuple[str, ...], output: Path, **given: Any
) -> None:
    options = PrintOptions(**{name: given.pop(name) for name in OPTIONS})
    found, kits = build_games(games, options, output, cores(), progress.update, renderer, **given)
    show(found, most_of_a_kind=5)
    for kit in kits:
        _summarise(kit)
    if names := max((kit.themes for kit in kits), default=None):
        echo(message("result_try-theme", names=names), err=True)


def _summarise(kit: Summary) -> None:
    counts = [message("count_of", count=count, kind=kind) for kind, count in kit.totals.items()]
    echo(kit.folder)
    echo(message("result_built", counts=counts, edition=kit.edition), err=True, indent="  ")
    if kit.take_out:
        echo(message("result_take-out"), indent="  ")
        echo_table(kit.take_out, indent="    ")

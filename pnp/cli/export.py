"""pnp export"""

from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import (
    choice,
    output_option,
    players_option,
    print_options,
    spreadsheet_options,
)
from pnp.cli.terminal import echo, show
from pnp.cli.ticker import progress
from pnp.messages import message


@click.command("export", help="help_export")
@click.argument("game", required=False)
@click.option(
    "--to", "target", required=True, type=choice("gamecrafter", "mpc", "tts"), help="help_export_to"
)
@players_option
@click.option(
    "-l", "--lang", "languages", metavar="TAG|all", multiple=True, help="help_export_lang"
)
@click.option("--variant", metavar="ID", help="help_export_variant")
@click.option("--url", metavar="URL", help="help_export_url")
@output_option
@print_options("theme")
@spreadsheet_options
def command(
    game: str | None,
    target: str,
    players: tuple[Any, ...],
    languages: tuple[str, ...],
    variant: str | None,
    url: str | None,
    output: Path,
    **reading: Any,
) -> None:
    from pnp.building.exports import export
    from pnp.building.orders import orders_for
    from pnp.model.read.finding import default_games, load

    orders = []
    for name in default_games() if game is None else [game]:
        loaded = load(name, **reading)
        orders += orders_for(loaded, players, languages or [loaded.language], variant)
    for order in orders:
        exported = export(order, target, output, url=url, on_progress=progress.update)
        show(exported.diagnostics, most_of_a_kind=5)
        echo(exported.folder)
        echo(message("result_exported", count=exported.files), err=True, indent="  ")

"""pnp export"""

from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import choice, output_option, players_option, spreadsheet_options
from pnp.cli.terminal import echo, show
from pnp.cli.ticker import progress
from pnp.messages import message


@click.command("export")
@click.argument("game", required=False)
@click.option(
    "--to",
    "target",
    required=True,
    type=choice("gamecrafter", "mpc", "tts"),
    help="The Game Crafter, MakePlayingCards or Tabletop Simulator.",
)
@players_option
@click.option(
    "-l",
    "--lang",
    "languages",
    metavar="TAG|all",
    multiple=True,
    help="Default: the game's own language.",
)
@click.option("--variant", metavar="ID", help="Export this variant's pieces.")
@click.option(
    "--url",
    metavar="URL",
    help="For tts: where you will host the pictures. Default: this computer.",
)
@output_option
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
    """Write card pictures for a print shop, or a Tabletop Simulator object.

    Without GAME: the game in this folder, or else the bundled games.
    """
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
        echo(f"  {message('result_exported', count=exported.files)}", err=True)

"""pnp serve"""

from threading import Thread
from typing import Any

import click

from pnp.cli.arguments import spreadsheet_options


@click.command("serve")
@click.argument("game", metavar="[GAME]", required=False)
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help="Default: 8300, or a free one if that is taken.",
)
@click.option("--no-open", is_flag=True, help="Print the address, but open no browser.")
@spreadsheet_options
def command(game: str | None, port: int | None, no_open: bool, **reading: Any) -> None:
    """Preview and download kits in your browser; saving a file updates the page.

    Without GAME: the game in this folder, or else the bundled games.
    """
    from pnp.model.read.finding import default_games, find_game
    from pnp.web.server import serve

    def announce(address: str) -> None:
        click.echo(address)
        click.echo("The workbench is running. Press Ctrl-C to stop it.", err=True)
        if not no_open:
            import webbrowser

            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve([find_game(game)] if game else default_games(), reading, port, announce)

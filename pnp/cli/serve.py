"""pnp serve"""

from threading import Thread
from typing import Any

import click

from pnp.cli.arguments import print_options, spreadsheet_options
from pnp.cli.terminal import echo
from pnp.messages import message


@click.command("serve", help="help_serve")
@click.argument("game", metavar="[GAME]", required=False)
@click.option("--port", metavar="N", type=click.IntRange(0, 65535), help="help_serve_port")
@click.option("--no-open", is_flag=True, help="help_serve_no-open")
@print_options("theme")
@spreadsheet_options
def command(game: str | None, port: int | None, no_open: bool, **reading: Any) -> None:
    from pnp.model.read.finding import default_games, find_game
    from pnp.web.server import serve

    def announce(address: str) -> None:
        echo(address)
        echo(message("result_serving"), err=True)
        if not no_open:
            import webbrowser

            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve([find_game(game)] if game else default_games(every=True), reading, port, announce)

"""pnp new"""

from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import spreadsheet_options
from pnp.cli.terminal import echo, show
from pnp.messages import message


@click.command("new", help="help_new")
@click.argument("folder", type=Path)
@click.option("--from", "source", metavar="SHEET|ID", help="help_new_from")
@spreadsheet_options
def command(folder: Path, source: str | None, **reading: Any) -> None:
    from pnp.importing.starter import start_game

    show(start_game(folder, source, **reading))
    echo(folder / "game.yaml")
    echo(message("result_started", folder=folder), err=True, indent="  ")

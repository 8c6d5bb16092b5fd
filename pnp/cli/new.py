"""pnp new"""

from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import spreadsheet_options
from pnp.cli.terminal import echo, show


@click.command("new")
@click.argument("folder", type=Path)
@click.option(
    "--from", "source", metavar="SHEET|ID", help="A spreadsheet, or a bundled game to copy."
)
@spreadsheet_options
def command(folder: Path, source: str | None, **reading: Any) -> None:
    """Start a commented, working game in FOLDER."""
    from pnp.importing.starter import start_game

    show(start_game(folder, source, **reading))
    echo(folder / "game.yaml")
    echo(f'  Edit it, then run: pnp build "{folder}"', err=True)

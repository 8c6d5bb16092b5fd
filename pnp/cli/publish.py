"""pnp publish"""

from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import print_options, spreadsheet_options
from pnp.cli.terminal import echo, show
from pnp.cli.ticker import progress
from pnp.messages import message
from pnp.processes import cores


@click.command("publish", help="help_publish")
@click.argument("game", required=False)
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=Path,
    default=Path("output/site"),
    help="help_publish_output",
)
@print_options("theme")
@spreadsheet_options
def command(game: str | None, output: Path, **reading: Any) -> None:
    from pnp.publishing.site import INDEX, publish

    site = publish(game, output, cores(), progress.update, **reading)
    show(site.diagnostics, most_of_a_kind=5)
    echo(output)
    size = f"{site.megabytes:.1f}"
    said = message("result_published", kits=site.kits, files=site.files, size=size, index=INDEX)
    echo(said, err=True, indent="  ")

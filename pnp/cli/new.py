"""pnp new"""

import sys
from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import spreadsheet_options
from pnp.cli.terminal import echo, show
from pnp.messages import message
from pnp.messages.readers import asked_language, reader_language


@click.command("new", help="help_new")
@click.argument("folder", type=Path)
@click.option("--from", "source", metavar="FILE|ID", help="help_new_from")
@click.option("-l", "--lang", "language", metavar="TAG", help="help_new_lang")
@spreadsheet_options
def command(folder: Path, source: str | None, language: str | None, **reading: Any) -> None:
    from pnp.importing.starter import start_game
    from pnp.model.read.finding import language_tag

    tag = None if language is None else language_tag(language)
    written = tag or reader_language(sys.stdout)
    if source is not None:
        # Here -l says what the source is in, which need not be what its owner reads best.
        reading["source_language"] = reading["source_language"] or tag
        written = asked_language() or written
    show(start_game(folder, source, written, **reading))
    echo(folder / "game.yaml")
    echo(message("result_started", folder=folder), err=True, indent="  ")

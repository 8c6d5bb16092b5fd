"""pnp translate"""

from pathlib import Path

import click


@click.command("translate")
@click.argument("game", required=False)
@click.option(
    "-l",
    "--lang",
    "languages",
    metavar="TAG|all",
    multiple=True,
    help="The language to start or update.",
)
@click.option("--export", "export_to", metavar="FILE", type=Path, help="Write a .xlsx or .po file.")
@click.option("--import", "import_from", metavar="FILE", type=Path, help="Take such a file back.")
@click.option("--draft", is_flag=True, help="Convert what is missing from the other Chinese.")
@click.option("--accept", metavar="KEY|all", multiple=True, help="Clear stale and draft marks.")
@click.option("--proof", metavar="FILE", type=Path, help="Write a PDF of the cards side by side.")
def command(game: str | None, **options: object) -> None:
    """Start or update a language, and show what is done, missing and stale."""
    raise click.UsageError("This command is not ready.")

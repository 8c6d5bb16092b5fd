"""pnp icons"""

import click

from pnp.art.content import ICON
from pnp.art.icon_search import search, suggestions
from pnp.cli.terminal import echo
from pnp.diagnostics import PnpError, error
from pnp.messages import message


@click.command("icons", help="help_icons")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
def command(words: tuple[str, ...]) -> None:
    query = " ".join(words)
    if not (found := search(query)):
        near = [ICON + name for name in suggestions(query)]
        hint = message("hint_icons", names=near) if near else None
        raise PnpError(error("no-icons", None, hint, words=query))
    echo("\n".join(ICON + name for name in found))
    echo(message("result_icons", count=len(found), name=found[0]), err=True, indent="  ")

"""pnp build"""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli.arguments import (
    output_option,
    players_option,
    print_options,
    spreadsheet_options,
)
from pnp.cli.terminal import echo_table, progress, show
from pnp.diagnostics import Diagnostic, PnpError, UsageError, counted, has_errors, note
from pnp.options import OPTIONS, PrintOptions
from pnp.processes import cores

if TYPE_CHECKING:
    from pnp.building.manifest import Manifest
    from pnp.building.orders import Order, Request


@click.command("build")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@players_option
@click.option(
    "-l",
    "--lang",
    "languages",
    metavar="TAG|all",
    multiple=True,
    help="Default: all. zh-TW+en puts two languages on each card.",
)
@click.option("--variant", metavar="ID", help="Build this variant's own kit.")
@output_option
@print_options()
@spreadsheet_options
def command(games: tuple[str, ...], output: Path, **given: Any) -> None:
    """Write a game's kits: cards, tokens, boards, booklet and guide.

    Without GAME: the game in this folder, or else the bundled games.
    """
    from pnp.building.kits import build_orders
    from pnp.building.orders import Request
    from pnp.findings import merged

    request = Request.of(PrintOptions(**{name: given[name] for name in OPTIONS}), output)
    orders = _orders(games, request, given)
    with progress("Building") as update:
        built = build_orders(orders, request, output, workers=cores(), on_progress=update)
    show(merged(found for kit, _ in built for found in kit.diagnostics), most_of_a_kind=5)
    for kit, manifest in built:
        click.echo(kit.folder)
        _summarise(manifest)


def _orders(names: tuple[str, ...], request: "Request", given: dict[str, Any]) -> list["Order"]:
    from pnp.building.checking import check_game
    from pnp.building.orders import orders_for
    from pnp.model.read.finding import default_games, load

    reading = {key: given[key] for key in ("sheet", "encoding", "source_language")}
    games = list(dict.fromkeys(names)) or default_games()
    orders: list[Order] = []
    problems: list[Diagnostic] = []
    unsuited: list[Diagnostic] = []
    for name in games:
        try:
            game = load(name, **reading)
        except UsageError:
            raise
        except PnpError:
            # A check goes on past what cannot be read, and so finds the other problems too.
            problems += [d for d in check_game(name, **reading) if d.severity != "note"]
            continue
        try:
            orders += orders_for(
                game, given["players"], given["languages"], given["variant"], request.baseline
            )
        except UsageError as problem:
            if names:
                raise
            unsuited += problem.diagnostics
    if has_errors(problems):
        raise PnpError(*problems)
    if not orders:
        raise UsageError(*dict.fromkeys(unsuited))
    show(note("skipped-game", reason=reason.said or reason.message) for reason in unsuited)
    return orders


def _summarise(manifest: "Manifest") -> None:
    totals: Counter[str] = Counter()
    for entry in manifest.pieces:
        totals[entry.kind] += entry.count
    totals["sheet"] = manifest.sheets
    parts = [*(counted(n, kind) for kind, n in totals.items()), f"edition {manifest.edition}"]
    click.echo(f"  {', '.join(parts)}. Start with guide.pdf.", err=True)
    if manifest.take_out:
        click.echo("  Take out:")
        rows = [(str(old.count), old.id, old.name, old.mark or "") for old in manifest.take_out]
        echo_table(rows, indent="    ")

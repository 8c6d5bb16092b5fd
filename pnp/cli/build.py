"""pnp build"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.cli.arguments import (
    Millimetres,
    choice,
    flip_option,
    margin_option,
    output_option,
    paper_option,
    players_option,
    spreadsheet_options,
)
from pnp.cli.terminal import echo_table, progress, show
from pnp.diagnostics import Diagnostic, PnpError, UsageError, counted, has_errors, note
from pnp.processes import cores

if TYPE_CHECKING:
    from pnp.building.manifest import Manifest
    from pnp.building.orders import Options, Order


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
@paper_option
@click.option("--layout", type=choice("duplex", "fronts", "fold"), help="Default: duplex.")
@flip_option
@click.option("--bleed", type=Millimetres(), help="Print past each cut. Default: 0.")
@margin_option
@click.option("--offset", metavar="X,Y[,DEG]", help="Move the backs right and down, in mm.")
@click.option("--printer", metavar="NAME", help="Use the settings saved by 'pnp calibrate'.")
@click.option("--ink", type=choice("full", "low", "mono"), default="full", help="Default: full.")
@click.option(
    "--only",
    metavar="ID[:N]",
    multiple=True,
    help="Just this deck, card, token or board, or 'rules'.",
)
@click.option(
    "--since",
    metavar="N|KIT",
    help="Just what is new since a player count, a kit or an edition code.",
)
@click.option("--box", is_flag=True, help="Add box.pdf, a tuck box.")
@click.option("--sleeved", is_flag=True, help="Size the box for sleeved cards.")
@click.option("--stock", type=Millimetres(), help="The thickness of one card, for the box.")
@click.option("--small-board", is_flag=True, help="Add board-small.pdf: the map on one sheet.")
@click.option("--combined", is_flag=True, help="Add kit.pdf: everything in one file.")
@spreadsheet_options
def command(games: tuple[str, ...], output: Path, **given: Any) -> None:
    """Write a game's kits: cards, tokens, boards, booklet and guide.

    Without GAME: the game in this folder, or else the bundled games.
    """
    from pnp.building.kits import baseline, build_orders
    from pnp.building.orders import Options, print_setup
    from pnp.findings import merged
    from pnp.impose import parse_offset

    setup = print_setup(
        offset=None if given["offset"] is None else parse_offset(given["offset"]),
        **{key: given[key] for key in ("printer", "paper", "layout", "flip", "bleed", "margin")},
    )
    options = Options(
        setup,
        since=baseline(given["since"], output),
        box=given["box"] or given["sleeved"] or given["stock"] is not None,
        **{k: given[k] for k in ("ink", "only", "sleeved", "stock", "small_board", "combined")},
    )
    orders = _orders(games, options, given)
    with progress("Building") as update:
        built = build_orders(orders, options, output, workers=cores(), on_progress=update)
    show(merged(found for kit, _ in built for found in kit.diagnostics), most_of_a_kind=5)
    for kit, manifest in built:
        click.echo(kit.folder)
        _summarise(manifest)


def _orders(names: tuple[str, ...], options: "Options", given: dict[str, Any]) -> list["Order"]:
    from pnp.building.checking import check_game
    from pnp.building.kits import orders_for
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
                game, given["players"], given["languages"], given["variant"], options
            )
        except UsageError as problem:
            if names:
                raise
            unsuited += problem.diagnostics
    if has_errors(problems):
        raise PnpError(*problems)
    if not orders:
        raise UsageError(*dict.fromkeys(unsuited))
    show(note("skipped-game", f"Skipped: {reason.message}") for reason in unsuited)
    return orders


def _summarise(manifest: "Manifest") -> None:
    pieces = [
        counted(total, kind)
        for kind in ("card", "token", "board")
        if (total := sum(entry.count for entry in manifest.pieces if entry.kind == kind))
    ]
    sheets = sum(facts["sheets"] or 0 for facts in manifest.files.values())
    parts = [*pieces, counted(sheets, "sheet"), f"edition {manifest.edition}"]
    click.echo(f"  {', '.join(parts)}. Start with guide.pdf.", err=True)
    if manifest.take_out:
        click.echo("  Take out:")
        rows = [(str(old.count), old.id, old.name, old.mark or "") for old in manifest.take_out]
        echo_table(rows, indent="    ")

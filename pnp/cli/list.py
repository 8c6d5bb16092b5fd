"""pnp list"""

from typing import Any

import click

from pnp import bundled
from pnp.cli.arguments import spreadsheet_options
from pnp.cli.terminal import echo, echo_json, echo_table, show
from pnp.diagnostics import has_errors
from pnp.messages import message


@click.command("list")
@click.argument("game", required=False)
@click.option("-p", "--players", metavar="N", type=int, help="Default: the highest count.")
@click.option("-l", "--lang", "language", metavar="TAG", help="Default: the source language.")
@click.option("--variant", metavar="ID", help="List this variant's own pieces.")
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
@spreadsheet_options
def command(
    game: str | None,
    players: int | None,
    language: str | None,
    variant: str | None,
    as_json: bool,
    **reading: Any,
) -> None:
    """Show a game's pieces for one player count, or name the bundled games."""
    from pnp.building.listing import listing, overview
    from pnp.model.read.finding import game_here, load

    path = game or game_here()
    if path is None:
        games = [overview(load(bundled.GAMES / id)) for id in bundled.game_ids()]
        if as_json:
            echo_json({"format": 1, "games": games})
        else:
            echo_table([_game_row(entry) for entry in games])
        return
    loaded = load(path, **reading)
    report = list(loaded.remarks)
    data = listing(loaded, report, players=players, language=language, variant=variant)
    show(report, most_of_a_kind=5)
    if as_json:
        echo_json(data)
    else:
        _print_pieces(data)
    if has_errors(report):
        raise SystemExit(1)


def _game_row(game: dict[str, Any]) -> list[str]:
    counts = game["players"]
    players = f"{counts[0]}-{counts[-1]} players" if counts else ""
    variants = f"variants: {', '.join(game['variants'])}" if game["variants"] else ""
    return [game["id"], game["name"], players, ", ".join(game["languages"]), variants]


def _print_pieces(data: dict[str, Any]) -> None:
    players = data["players"] and str(message("count_of", count=data["players"], kind="player"))
    echo(", ".join(filter(None, (data["game"], data["language"], players, data["variant"]))))

    def section(title: str, rows: list[tuple[str, ...]]) -> None:
        if rows:
            echo()
            echo_table([[title]])
            echo_table(rows, indent="  ")

    for id, deck in data["decks"].items():
        total = sum(card["count"] for card in deck["cards"])
        rows: list[tuple[str, ...]] = [
            (str(card["count"]), card["id"], card["name"], card["text"]) for card in deck["cards"]
        ]
        section(f"{deck['name']} ({id}): {message('count_of', count=total, kind='card')}", rows)
    section("Tokens", [(str(t["count"]), id, t["name"]) for id, t in data["tokens"].items()])
    section(
        "Boards",
        [
            (id, f"{len(grid[0])} x {len(grid)} cells" if (grid := board["grid"]) else "")
            for id, board in data["boards"].items()
        ],
    )
    section(
        "For variants",
        [
            (str(piece["count"]), piece["id"], piece["name"], ", ".join(piece["variants"]))
            for piece in data.get("variant_pieces", ())
        ],
    )

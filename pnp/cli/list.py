"""pnp list"""

from collections.abc import Sequence
from typing import Any

import click

from pnp import bundled
from pnp.cli.arguments import spreadsheet_options
from pnp.cli.terminal import echo, echo_json, echo_table, say, show
from pnp.diagnostics import has_errors
from pnp.messages import Message, message


@click.command("list", help="help_list")
@click.argument("game", required=False)
@click.option("-p", "--players", metavar="N", type=int, help="help_players")
@click.option("-l", "--lang", "language", metavar="TAG", help="help_list_lang")
@click.option("--variant", metavar="ID", help="help_list_variant")
@click.option("--json", "as_json", is_flag=True, help="help_list_json")
@spreadsheet_options
def command(
    game: str | None,
    players: int | None,
    language: str | None,
    variant: str | None,
    as_json: bool,
    **reading: Any,
) -> None:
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


def _game_row(game: dict[str, Any]) -> list[Message | str]:
    counts = game["players"]
    players = message("listing_players", least=counts[0], most=counts[-1]) if counts else ""
    variants = message("listing_variants", variants=game["variants"]) if game["variants"] else ""
    return [game["id"], game["name"], players, ", ".join(game["languages"]), variants]


def _print_pieces(data: dict[str, Any]) -> None:
    players = data["players"] and say(message("count_of", count=data["players"], kind="player"))
    echo(", ".join(filter(None, (data["game"], data["language"], players, data["variant"]))))

    def section(title: Message, rows: Sequence[Sequence[Message | str]]) -> None:
        if rows:
            echo()
            echo_table([[title]])
            echo_table(rows, indent="  ")

    for id, deck in data["decks"].items():
        total = sum(card["count"] for card in deck["cards"])
        rows: list[tuple[str, ...]] = [
            (str(card["count"]), card["id"], card["name"], card["text"]) for card in deck["cards"]
        ]
        cards = message("count_of", count=total, kind="tile" if "shape" in deck else "card")
        section(message("listing_deck", name=deck["name"], id=id, cards=cards), rows)
    section(
        message("listing_tokens"),
        [(str(t["count"]), id, t["name"]) for id, t in data["tokens"].items()],
    )
    section(
        message("listing_boards"),
        [(id, _board_size(board)) for id, board in data["boards"].items()],
    )
    titles = {"mats": "listing_mats", "pads": "listing_pads", "dice": "listing_dice"}
    for key, title in titles.items():
        rows = [(str(aid["count"]), id, aid["name"]) for id, aid in data[key].items()]
        section(message(title), rows)
    section(
        message("listing_for-variants"),
        [
            (str(piece["count"]), piece["id"], piece["name"], ", ".join(piece["variants"]))
            for piece in data.get("variant_pieces", ())
        ],
    )


def _board_size(board: dict[str, Any]) -> Message | str:
    if "path" in board:
        return message("listing_spaces", count=len(board["path"]))
    if "places" in board:
        return message("listing_places", places=len(board["places"]), routes=len(board["routes"]))
    grid = board["grid"]
    return message("listing_cells", columns=len(grid[0]), rows=len(grid)) if grid else ""

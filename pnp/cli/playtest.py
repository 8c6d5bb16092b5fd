"""pnp playtest"""

from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import spreadsheet_options
from pnp.cli.terminal import echo, echo_json, echo_table, show
from pnp.cli.ticker import progress
from pnp.processes import cores

_MOST_GAMES = 1_000_000


@click.command("playtest")
@click.argument("game")
@click.option("-p", "--players", metavar="N", type=int, help="Default: every count.")
@click.option("--variant", metavar="ID", help="Default: with -p, none; else each in turn.")
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(1, _MOST_GAMES),
    default=1000,
    help="Games for each count, variant and strategy. Default: 1000.",
)
@click.option("--seed", metavar="N", type=int, default=1, help="Fixes all chance. Default: 1.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@click.option("--pdf", metavar="FILE", type=Path, help="Also write a page of charts.")
@click.option("-l", "--lang", "language", metavar="TAG", help="The charts' language.")
@click.option("--jobs", metavar="N", type=click.IntRange(1), help="Default: one for each core.")
@spreadsheet_options
def command(
    game: str,
    players: int | None,
    variant: str | None,
    games: int,
    seed: int,
    as_json: bool,
    pdf: Path | None,
    language: str | None,
    jobs: int | None,
    **reading: Any,
) -> None:
    """Play seeded games by the rules, or give a game's exact draw odds."""
    from pnp.documents import charts as api
    from pnp.model.read.finding import load

    loaded = load(game, **reading)
    show(loaded.remarks, most_of_a_kind=5)
    language, pdf = api.chart_language(loaded, language), pdf and api.chart_path(pdf)
    how: dict[str, Any] = {"players": players, "variant": variant, "games": games, "seed": seed}
    report = api.playtest(loaded, **how, jobs=jobs or cores(), progress=progress.update)
    try:
        if pdf:
            api.write_charts(report, pdf, language)
            echo(f"Wrote {pdf}", err=True)
    finally:
        # A file that cannot be written must not cost the games already played.
        if not report.results:
            echo(f"{loaded.id} has no referee, so no games were played.", err=True)
        if as_json:
            echo_json(report.as_json())
        else:
            for title, heads, rows in api.tables(report):
                echo_table([[str(title)]])
                echo_table([list(map(str, heads)), *rows] if rows else [], indent="  ")
                echo()

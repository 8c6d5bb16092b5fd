"""pnp playtest"""

from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import spreadsheet_options
from pnp.cli.terminal import echo, echo_json, echo_table, show
from pnp.cli.ticker import progress
from pnp.messages import message
from pnp.processes import cores

_MOST_GAMES = 1_000_000


@click.command("playtest", help="help_playtest")
@click.argument("game")
@click.option("-p", "--players", metavar="N", type=int, help="help_playtest_players")
@click.option("--variant", metavar="ID", help="help_playtest_variant")
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(1, _MOST_GAMES),
    default=1000,
    help="help_playtest_games",
)
@click.option("--seed", metavar="N", type=int, default=1, help="help_playtest_seed")
@click.option("--json", "as_json", is_flag=True, help="help_playtest_json")
@click.option("--pdf", metavar="FILE", type=Path, help="help_playtest_pdf")
@click.option("-l", "--lang", "language", metavar="TAG", help="help_playtest_lang")
@click.option("--jobs", metavar="N", type=click.IntRange(1), help="help_playtest_jobs")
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
            echo(message("result_wrote", path=pdf), err=True)
    finally:
        # A file that cannot be written must not cost the games already played.
        if not report.results:
            echo(message("result_no-referee", game=loaded.id), err=True)
        if as_json:
            echo_json(report.as_json())
        else:
            for title, heads, rows in api.tables(report):
                echo_table([[title]])
                echo_table([heads, *rows] if rows else [], indent="  ")
                echo()

"""Arguments that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


class PlayerCount(click.ParamType[int | Literal["all"]]):
    name = "N|all"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> int | Literal["all"]:
        text = str(value).strip().lower()
        if text == "all":
            return "all"
        if not (text.isdecimal() and len(text) < 9):
            self.fail(f"'{value}' is not a number of players, or 'all'.", param, ctx)
        return int(text)


class Millimetres(click.ParamType[float]):
    name = "MM"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        try:
            return float(str(value).strip().lower().removesuffix("mm"))
        except ValueError:
            self.fail(f"'{value}' is not a length in mm, such as 3 or 1.5.", param, ctx)


def choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


players_option = click.option(
    "-p", "--players", type=PlayerCount(), multiple=True, help="Default: the highest count."
)
output_option = click.option(
    "-o", "--output", metavar="DIR", type=Path, default=Path("output"), help="Default: output."
)
paper_option = click.option(
    "--paper", metavar="SIZE", help="a4 (default), letter, a3, legal, or 200x300mm."
)
flip_option = click.option(
    "--flip", type=choice("long", "short"), help="The duplex edge. Default: long."
)
margin_option = click.option(
    "--margin", type=Millimetres(), help="What the printer cannot reach. Default: 5."
)


def spreadsheet_options(command: Command) -> Command:
    """Adds the keyword arguments of `pnp.load`."""
    for option in (
        click.option(
            "--source-lang",
            "source_language",
            metavar="TAG",
            help="A spreadsheet's language. Default: judged from its text.",
        ),
        click.option(
            "--encoding", metavar="NAME", help="A CSV file's encoding, such as gbk or big5."
        ),
        click.option(
            "--sheet", metavar="NAME", help="A workbook's sheet. Default: the first visible."
        ),
    ):
        command = option(command)
    return command

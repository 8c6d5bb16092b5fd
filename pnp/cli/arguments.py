"""Arguments that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, TypeVar

import click

from pnp.cli.terminal import say
from pnp.messages import message
from pnp.options import OPTIONS, PrintOptions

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
            self.fail(say(message("usage_players", text=value), err=True), param, ctx)
        return int(text)


class Millimetres(click.ParamType[float]):
    name = "MM"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        try:
            return float(str(value).strip().lower().removesuffix("mm"))
        except ValueError:
            self.fail(say(message("usage_length", text=value), err=True), param, ctx)


def choice(*values: str) -> click.Choice[str]:
    return click.Choice(values, case_sensitive=False)


players_option = click.option(
    "-p", "--players", type=PlayerCount(), multiple=True, help="help_players"
)
output_option = click.option(
    "-o", "--output", metavar="DIR", type=Path, default=Path("output"), help="help_output"
)


def print_options(*names: str, **helps: str) -> Callable[[Command], Command]:
    """Adds these print options, or else all. Those named by keyword get that help."""

    def add(command: Command) -> Command:
        for name in reversed([*names, *helps] or [*OPTIONS]):
            takes, help, repeats, *_ = OPTIONS[name]
            details: dict[str, Any] = {"help": helps.get(name, help), "multiple": repeats}
            if isinstance(takes, str):
                details["metavar"] = takes
            elif isinstance(takes, tuple):
                details["type"] = choice(*takes)
            else:
                details |= {"is_flag": True} if takes is bool else {"type": Millimetres()}
            flag, default = f"--{name.replace('_', '-')}", getattr(PrintOptions, name)
            command = click.option(flag, default=default, **details)(command)
        return command

    return add


def spreadsheet_options(command: Command) -> Command:
    """Adds the keyword arguments of `pnp.load`."""
    for option in (
        click.option("--picture-bleed", metavar="MM|none", help="help_picture-bleed"),
        click.option("--size", metavar="PRESET|WxH", help="help_size"),
        click.option("--source-lang", "source_language", metavar="TAG", help="help_source-lang"),
        click.option("--encoding", metavar="NAME", help="help_encoding"),
        click.option("--sheet", metavar="NAME", help="help_sheet"),
    ):
        command = option(command)
    return command

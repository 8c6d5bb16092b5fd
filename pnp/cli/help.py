"""Help and click's own words, from the catalogue. A `help=` is a message's id."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from functools import partial

import click
from click import core, exceptions, formatting, parser, types

from pnp.cli.terminal import say, width_of
from pnp.messages import catalogue, message
from pnp.messages.readers import shown_language

# Stands for the second column of a wide character, since click wraps lines by their length.
_FILLER = "\0"


def _translated(text: str, *, err: bool) -> str:
    """One of click's texts, with its `{fields}` left for click to fill."""
    if shown_language(sys.stderr if err else sys.stdout) != "en":
        fields = {found[1]: found[0] for found in re.finditer(r"\{(\w+)[^}]*\}", text)}
        for id in re.findall(r"^click_[\w-]+", catalogue("en"), re.MULTILINE):
            with suppress(KeyError):
                if str(said := message(id, **fields)) == text:
                    return say(said, err=err)
    return text


@contextmanager
def click_speaking(*, err: bool) -> Iterator[None]:
    """Click has no hook for this but gettext, whose language is the system's even in a pipe."""
    one = partial(_translated, err=err)
    ours = {"_": one, "ngettext": lambda single, plural, n: one(single if n == 1 else plural)}
    modules = [vars(module) for module in (core, exceptions, formatting, parser, types)]
    theirs = [(names, name, names[name]) for names in modules for name in ours if name in names]
    for names, name, _ in theirs:
        names[name] = ours[name]
    try:
        yield
    finally:
        for names, name, function in theirs:
            names[name] = function


def worded(command: click.Command, ctx: click.Context) -> click.Command:
    """A copy with words for ids. Only a run that shows help pays for them."""

    def words(help: str | None) -> str | None:
        if help and help.startswith("help_"):
            return say(message(help))
        return help and _translated(help, err=False)

    command = copy(command)
    command.help, command.params = words(command.help), [*map(copy, command.get_params(ctx))]
    command.add_help_option = False
    for each in command.params:
        if isinstance(each, click.Option):
            each.help = words(each.help)
    return command


def _filled(text: str) -> str:
    return "".join(_FILLER * (width_of(c) - 1) + c for c in text)


class _Formatter(click.HelpFormatter):
    def write_heading(self, heading: str) -> None:
        self.write_text(say(message("terminal_heading", heading=heading)))

    def write_text(self, text: str) -> None:
        super().write_text(_filled(text))

    def write_dl(
        self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2
    ) -> None:
        super().write_dl([(term, _filled(text)) for term, text in rows], col_max, col_spacing)

    def getvalue(self) -> str:
        return super().getvalue().replace(_FILLER, "")


class Context(click.Context):
    formatter_class = _Formatter

    def get_help(self) -> str:
        self.meta["help"] = True
        with click_speaking(err=False):
            return worded(self.command, self).get_help(self)

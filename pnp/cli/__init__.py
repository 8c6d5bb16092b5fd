"""The command line: a thin caller of `pnp.api`, with one module per command."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

import click

from pnp.cli.help import Context, click_speaking, worded
from pnp.cli.terminal import show
from pnp.cli.ticker import progress
from pnp.diagnostics import PnpError, UsageError, error, system_reason
from pnp.processes import collect_rarely, on_roomy_stack

COMMANDS = (
    *("build", "check", "list", "new", "icons", "serve"),
    *("translate", "calibrate", "export", "publish", "playtest"),
)


class _Commands(click.Group):
    context_class = Context

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Runs as the whole process, and so may tune its garbage collector, and end it."""
        collect_rarely()
        succeeded: list[bool] = []
        # Registered first, it runs last. A caller that gives arguments, or traces, has more to do.
        if not (args or kwargs.keys() - {"prog_name", "obj"} or sys.gettrace()):
            atexit.register(_leave_at_once, succeeded)
        try:
            return on_roomy_stack(partial(super().__call__, *args, **kwargs))
        except SystemExit as end:
            succeeded.append(not end.code)
            raise
        except OSError as problem:
            _report_failure(problem)
            sys.exit(1)
        finally:
            # Spares the collections at exit, which would only free what the system is about to.
            gc.freeze()

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"pnp.cli.{cmd_name}").command
        command.context_class = Context
        # The shell's completion shows help too.
        is_shown = ctx and (ctx.resilient_parsing or ctx.meta.get("help"))
        return worded(command, ctx) if is_shown else command

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A GBK or ASCII terminal cannot show every card's name.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        with click_speaking(err=True):
            return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except PnpError as problem:
            show(problem.diagnostics)
            ctx.exit(2 if isinstance(problem, UsageError) else 1)


def _leave_at_once(succeeded: list[bool]) -> None:
    """Python would first take apart each module and object."""
    if any(succeeded):
        with suppress(OSError, ValueError, AttributeError):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(0)


def _report_failure(problem: OSError) -> None:
    """Files have messages of their own, so this is mostly the output, sent to a full disk."""
    reason = system_reason(problem)
    with suppress(OSError):
        show([error("cannot-write_output", file=problem.filename, reason=reason)])
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            # Or Python would try again as it exits, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@click.group(
    cls=_Commands, help="help_pnp", context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="pnp-forge", prog_name="pnp")
@click.pass_context
def main(ctx: click.Context) -> None:
    if ctx.invoked_subcommand != "serve":
        ctx.with_resource(progress.shown(f"pnp {ctx.invoked_subcommand}"))

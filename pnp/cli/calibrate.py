"""pnp calibrate"""

from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import output_option, print_options
from pnp.cli.terminal import echo
from pnp.options import PrintOptions


@click.command("calibrate")
@print_options(
    "paper",
    "flip",
    "margin",
    offset="Start from this offset.",
    printer="Start from this saved printer.",
)
@click.option("--readings", metavar="A,B,C", help="What the test sheet shows; prints the offset.")
@click.option("--save", metavar="NAME", help="Save the settings for 'pnp build --printer NAME'.")
@click.option(
    "-l",
    "--lang",
    "language",
    metavar="TAG",
    default="en",
    help="The sheet's language: en (default), zh-TW or zh-CN.",
)
@output_option
def command(
    readings: str | None, save: str | None, language: str, output: Path, **options: Any
) -> None:
    """Line up the backs: write a test sheet, or save what it measures.

    Print the sheet and read it against the light. Then repeat the same command with --readings
    and --save.
    """
    from pnp.documents.calibration import corrected, write_test_sheet
    from pnp.impose.printers import print_setup, save_printer

    setup = print_setup(PrintOptions(**options))
    if readings is None and save is None:
        echo(write_test_sheet(setup, language, output))
        echo(
            f"  Print it two-sided at actual size, flipping on the {setup.flip} edge. "
            "The sheet says how to read it.",
            err=True,
        )
        return
    if readings is not None:
        setup = corrected(setup, readings)
    file = None if save is None else save_printer(save, setup)
    echo("--offset " + ",".join(f"{number:g}" for number in setup.offset))
    if file:
        settings = f"{setup.paper.name}, {setup.flip} edge, {setup.margin:g} mm margin"
        echo(f"  Saved '{save}' ({settings}) in {file}.", err=True)
    else:
        echo("  Give this to 'pnp build', or add --save NAME to keep it.", err=True)

"""pnp calibrate"""

import sys
from pathlib import Path
from typing import Any

import click

from pnp.cli.arguments import output_option, print_options
from pnp.cli.terminal import echo
from pnp.diagnostics import UsageError, error
from pnp.messages import message
from pnp.messages.readers import reader_language
from pnp.options import PrintOptions


@click.command("calibrate", help="help_calibrate")
@print_options(
    "paper",
    "flip",
    "margin",
    offset="help_calibrate_offset",
    printer="help_calibrate_printer",
    one_sided="help_calibrate_one-sided",
)
@click.option("--readings", metavar="A,B,C", help="help_calibrate_readings")
@click.option("--save", metavar="NAME", help="help_calibrate_save")
@click.option("-l", "--lang", "language", metavar="TAG", help="help_calibrate_lang")
@output_option
def command(
    readings: str | None, save: str | None, language: str | None, output: Path, **options: Any
) -> None:
    from pnp.documents.calibration import LANGUAGES, corrected, write_test_sheet
    from pnp.impose.printers import print_setup, save_printer

    if options["one_sided"] and save is None:
        raise UsageError(error("conflicting-options_calibrate"))
    setup = print_setup(PrintOptions(**options))
    if readings is None and save is None:
        if language is None:
            language = spoken if (spoken := reader_language(sys.stderr)) in LANGUAGES else "en"
        echo(write_test_sheet(setup, language, output))
        echo(message("result_test-sheet", flip=setup.flip), err=True, indent="  ")
        return
    if readings is not None:
        setup = corrected(setup, readings)
    file = None if save is None else save_printer(save, setup)
    echo("--offset " + ",".join(f"{number:g}" for number in setup.offset))
    if file:
        settings = {"paper": setup.paper.name, "flip": setup.flip, "margin": setup.margin}
        echo(
            message("result_printer-saved", name=save, file=file, **settings), err=True, indent="  "
        )
    else:
        echo(message("result_offset"), err=True, indent="  ")

"""pnp calibrate"""

from pathlib import Path

import click

from pnp.cli.arguments import flip_option, margin_option, output_option, paper_option


@click.command("calibrate")
@paper_option
@flip_option
@margin_option
@click.option("--offset", metavar="X,Y[,DEG]", help="Start from this offset.")
@click.option("--printer", metavar="NAME", help="Start from this saved printer.")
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
    paper: str | None,
    flip: str | None,
    margin: float | None,
    offset: str | None,
    printer: str | None,
    readings: str | None,
    save: str | None,
    language: str,
    output: Path,
) -> None:
    """Line up the backs: write a test sheet, or save what it measures.

    Print the sheet and read it against the light. Then repeat the same command with --readings
    and --save.
    """
    from pnp.building.orders import print_setup
    from pnp.documents.calibration import corrected, write_test_sheet
    from pnp.impose import parse_offset
    from pnp.impose.printers import save_printer

    start = None if offset is None else parse_offset(offset)
    setup = print_setup(printer=printer, paper=paper, flip=flip, margin=margin, offset=start)
    if readings is None and save is None:
        click.echo(write_test_sheet(setup, language, output))
        click.echo(
            f"  Print it two-sided at actual size, flipping on the {setup.flip} edge. "
            "The sheet says how to read it.",
            err=True,
        )
        return
    if readings is not None:
        setup = corrected(setup, readings)
    file = None if save is None else save_printer(save, setup)
    click.echo("--offset " + ",".join(f"{number:g}" for number in setup.offset))
    if file:
        settings = f"{setup.paper.name}, {setup.flip} edge, {setup.margin:g} mm margin"
        click.echo(f"  Saved '{save}' ({settings}) in {file}.", err=True)
    else:
        click.echo("  Give this to 'pnp build', or add --save NAME to keep it.", err=True)

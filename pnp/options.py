"""The print options, listed once: the command, `build()`, the page and the manifest read this."""

from collections.abc import Mapping, Sequence
from dataclasses import field, fields
from os import PathLike
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, get_args

from pnp.faces import Ink
from pnp.records import record

Layout = Literal["duplex", "fronts", "fold"]
Flip = Literal["long", "short"]


class Option(NamedTuple):
    """`takes` is a type, the words to choose from, or what to call a text in the help."""

    takes: type[bool] | type[float] | tuple[str, ...] | str
    help: str
    repeats: bool = False
    on_page: bool = True
    in_manifest: bool = False


def _option(takes: Any, help: str, default: Any = None, **more: bool) -> Any:
    return field(default=default, metadata={"option": Option(takes, help, **more)})


@record(kw_only=True)
class PrintOptions:
    """None leaves a setting to the saved printer, or else to its default."""

    paper: str | None = _option(
        "SIZE", "a4 (default), letter, a3, legal, or 200x300mm.", in_manifest=True
    )
    layout: Layout | None = _option(get_args(Layout), "Default: duplex.", in_manifest=True)
    flip: Flip | None = _option(get_args(Flip), "The duplex edge. Default: long.", in_manifest=True)
    bleed: float | None = _option(float, "Print past each cut. Default: 0.", in_manifest=True)
    margin: float | None = _option(
        float, "What the printer cannot reach. Default: 5.", in_manifest=True
    )
    offset: Sequence[float] | str | None = _option(
        "X,Y[,DEG]", "Move the backs right and down, in mm.", in_manifest=True
    )
    printer: str | None = _option(
        "NAME", "Use the settings saved by 'pnp calibrate'.", on_page=False
    )
    ink: Ink = _option(get_args(Ink), "Default: full.", "full", in_manifest=True)
    only: Sequence[str] = _option(
        "ID[:N]", "Just this deck, card, token or board, or 'rules'.", (), repeats=True
    )
    since: int | str | PathLike[str] | None = _option(
        "N|KIT", "Just what is new since a player count, a kit or an edition code.", on_page=False
    )
    box: bool = _option(bool, "Add box.pdf, a tuck box.", False)
    sleeved: bool = _option(bool, "Size the box for sleeved cards.", False)
    stock: float | None = _option(float, "The thickness of one card, for the box.")
    small_board: bool = _option(bool, "Add board-small.pdf: the map on one sheet.", False)
    combined: bool = _option(bool, "Add kit.pdf: everything in one file.", False)


OPTIONS: Mapping[str, Option] = MappingProxyType(
    {each.name: each.metadata["option"] for each in fields(PrintOptions)}
)

"""The print options, listed once: the command, `build()`, the page and the manifest read this."""

from collections.abc import Mapping, Sequence
from dataclasses import field, fields
from os import PathLike
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, get_args

from pnp.faces import Ink
from pnp.records import record

Layout = Literal["duplex", "fronts", "fold", "single"]
Guides = Literal["marks", "lines", "crosses", "none"]
Flip = Literal["long", "short"]


class Option(NamedTuple):
    """`takes` is a type, the words to choose from, or what to call a text in the help.

    `help` is a message's id.
    """

    takes: type[bool] | type[float] | tuple[str, ...] | str
    help: str
    repeats: bool = False
    in_manifest: bool = False


def _option(takes: Any, help: str, default: Any = None, **more: bool) -> Any:
    return field(default=default, metadata={"option": Option(takes, help, **more)})


@record(kw_only=True)
class PrintOptions:
    """None leaves a setting to the saved printer, or else to its default."""

    paper: str | None = _option("SIZE", "help_paper", in_manifest=True)
    layout: Layout | None = _option(get_args(Layout), "help_layout", in_manifest=True)
    one_sided: bool = _option(bool, "help_one-sided", False, in_manifest=True)
    flip: Flip | None = _option(get_args(Flip), "help_flip", in_manifest=True)
    bleed: float | None = _option(float, "help_bleed", in_manifest=True)
    guides: Guides | None = _option(get_args(Guides), "help_guides", in_manifest=True)
    cut_files: bool = _option(bool, "help_cut-files", False, in_manifest=True)
    margin: float | None = _option(float, "help_margin", in_manifest=True)
    offset: Sequence[float] | str | None = _option("X,Y[,DEG]", "help_offset", in_manifest=True)
    printer: str | None = _option("NAME", "help_printer")
    ink: Ink = _option(get_args(Ink), "help_ink", "full", in_manifest=True)
    theme: str | None = _option("NAME", "help_theme", in_manifest=True)
    only: Sequence[str] = _option("ID[:N]", "help_only", (), repeats=True)
    since: int | str | PathLike[str] | None = _option("N|KIT", "help_since")
    box: bool = _option(bool, "help_box", False)
    sleeved: bool = _option(bool, "help_sleeved", False)
    stock: float | None = _option(float, "help_stock")
    small_board: bool = _option(bool, "help_small-board", False)
    combined: bool = _option(bool, "help_combined", False)
    flatten: bool = _option(bool, "help_flatten", False)


OPTIONS: Mapping[str, Option] = MappingProxyType(
    {each.name: each.metadata["option"] for each in fields(PrintOptions)}
)

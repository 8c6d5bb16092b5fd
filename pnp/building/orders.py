"""What a build is asked for."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, get_args

from pnp.building.manifest import Manifest
from pnp.diagnostics import UsageError, error, suggest
from pnp.faces import Ink
from pnp.file_names import safe_name
from pnp.impose import PrintSetup, parse_paper
from pnp.kit import Kit
from pnp.model.game import Game
from pnp.model.setup import resolve


@dataclass(frozen=True)
class Options:
    setup: PrintSetup = field(default_factory=PrintSetup)
    ink: Ink = "full"
    only: tuple[str, ...] = ()
    since: int | Manifest | None = None
    box: bool = False
    sleeved: bool = False
    stock: float | None = None
    small_board: bool = False
    combined: bool = False

    def __post_init__(self) -> None:
        if self.ink not in get_args(Ink):
            hint = suggest(str(self.ink), get_args(Ink))
            raise UsageError(error("bad-ink", f"Unknown ink '{self.ink}'.", hint=hint))

    def settings(self) -> dict[str, Any]:
        setup = self.setup
        return {
            "paper": setup.paper.name,
            "layout": setup.layout,
            "flip": setup.flip,
            "bleed": float(setup.bleed),
            "margin": float(setup.margin),
            "offset": [float(part) for part in setup.offset],
            "ink": self.ink,
        }


class Order(NamedTuple):
    """One kit to make."""

    game: Game
    players: int | None
    language: str
    second: str | None = None
    variant: str | None = None

    @property
    def languages(self) -> str:
        return f"{self.language}+{self.second}" if self.second else self.language

    @property
    def name(self) -> str:
        parts = (self.languages, self.players and f"{self.players}p", self.variant)
        return "-".join(part for part in parts if part)

    def folder(self, output: Path, name: str | None = None) -> Path:
        """The kit's folder, or the one called `name` beside it."""
        return output / safe_name(self.game.id) / safe_name(name or self.name)

    def kit(self) -> Kit:
        return Kit(resolve(self.game, self.players, self.variant), self.language, self.second)


def print_setup(
    *, printer: str | None = None, paper: str | None = None, **given: Any
) -> PrintSetup:
    """A saved printer's settings, or the defaults, under those that are `given` and not None."""
    base = PrintSetup()
    if printer is not None:
        from pnp.impose.printers import check_flip, load_printer

        base = load_printer(printer)
        if given.get("flip") is not None and given.get("offset") is None:
            check_flip(printer, base, given["flip"])
    given["paper"] = None if paper is None else parse_paper(paper)
    return replace(base, **{key: value for key, value in given.items() if value is not None})

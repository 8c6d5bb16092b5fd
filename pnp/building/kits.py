"""Building kits: from what was asked to folders on disk."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pnp.building.batch import Progress, render_all
from pnp.building.manifest import HISTORY, Manifest
from pnp.building.orders import Options, Order, print_setup
from pnp.building.selection import find_baseline
from pnp.building.store import store_kit
from pnp.diagnostics import Diagnostic, PnpError, UsageError, error, has_errors, note
from pnp.faces import Ink
from pnp.findings import merged, of_game
from pnp.impose import Flip, Layout
from pnp.model.game import Game
from pnp.model.read.finding import StrPath, find_languages, load
from pnp.model.setup import player_counts, resolve
from pnp.rules import check_rules


@dataclass(frozen=True)
class BuiltKit:
    """A kit on disk. `diagnostics` holds the warnings and notes of its build."""

    folder: Path
    files: tuple[Path, ...]
    game: str
    language: str
    players: int | None
    variant: str | None
    diagnostics: tuple[Diagnostic, ...]


def build(
    game: Game | StrPath,
    output: StrPath = "output",
    *,
    players: int | Literal["all"] | None = None,
    language: str | None = None,
    variant: str | None = None,
    paper: str = "a4",
    layout: Layout = "duplex",
    flip: Flip = "long",
    bleed: float = 0.0,
    margin: float = 5.0,
    offset: Sequence[float] = (0.0, 0.0),
    ink: Ink = "full",
    only: Sequence[str] = (),
    since: int | StrPath | None = None,
) -> list[BuiltKit]:
    """Write a game's kits under `output`; the arguments are those of `pnp build`.

    Raises PnpError, and writes nothing, if any of the kits has an error.
    """
    if len(offset) not in (2, 3):
        hint = "Give (x, y) in mm, or (x, y, degrees)."
        raise UsageError(error("bad-offset", f"Cannot read the offset {offset!r}.", hint=hint))
    setup = print_setup(
        paper=paper, layout=layout, flip=flip, bleed=bleed, margin=margin, offset=(*offset, 0.0)[:3]
    )
    game = game if isinstance(game, Game) else load(game)
    only = (only,) if isinstance(only, str) else tuple(only)
    options = Options(setup, ink, only, baseline(since, Path(output)))
    languages = [language] if language else []
    orders = orders_for(game, [players] if players is not None else [], languages, variant, options)
    return [kit for kit, _ in build_orders(orders, options, Path(output))]


def baseline(since: int | StrPath | None, output: Path) -> int | Manifest | None:
    if since is None or isinstance(since, int):
        return since
    if isinstance(since, str) and since.isdecimal() and len(since) < 5:
        return int(since)
    return find_baseline(str(since), output)


def orders_for(
    game: Game,
    players: Sequence[int | Literal["all"]],
    languages: Sequence[str],
    variant: str | None,
    options: Options,
) -> list[Order]:
    """What is not asked for comes from the kit to compare with, or else is the default."""
    since = options.since
    if isinstance(since, Manifest):
        if since.game != game.id:
            message = f"The earlier kit is of {since.game}, not of {game.id}."
            raise UsageError(error("bad-baseline", message, hint="Give a kit of the same game."))
        languages, variant = languages or [since.language], variant or since.variant
        if not players and since.players in player_counts(game, variant):
            players = [since.players] if since.players else []
    elif since is not None:
        resolve(game, since, variant)
    counts = player_counts(game, variant)
    if "all" not in players:
        asked = [count for count in players if count != "all"]
        counts = tuple(resolve(game, count, variant).players for count in asked) or counts[-1:]
    languages = [
        tag
        for text in languages or ["all"]
        for tag in (game.languages if text == "all" else [text])
    ]
    if any(text not in game.languages for text in languages):
        from pnp.translate.pseudo import admit_pseudo

        game, languages = admit_pseudo(game, languages)
    return [
        Order(game, count, *tags, variant)
        for tags in dict.fromkeys(find_languages(game, text) for text in languages)
        for count in dict.fromkeys(counts)
    ]


def build_orders(
    orders: Sequence[Order],
    options: Options,
    output: Path,
    *,
    workers: int = 1,
    on_progress: Progress = lambda done: None,
) -> list[tuple[BuiltKit, Manifest]]:
    """Nothing is written until every kit has been made without an error."""
    games = {id(order.game): order.game for order in orders}.values()
    if len({game.id for game in games}) < len(games):
        message = "Two of the games have the same id, so their kits would replace each other."
        raise UsageError(
            error("duplicate-id", message, hint="Give each its own 'id', or its own -o.")
        )
    of_games = {game.id: game_findings(game) for game in games}
    results = render_all(orders, options, workers=workers, on_progress=on_progress)
    found = [diagnostic for group in of_games.values() for diagnostic in group]
    found += [diagnostic for rendered in results for diagnostic in rendered.diagnostics]
    if has_errors(found):
        raise PnpError(*merged(found))
    built = []
    for order, rendered in zip(orders, results, strict=True):
        manifest, folder = rendered.manifest, order.folder(output, rendered.folder)
        assert manifest is not None
        found = [*of_games[order.game.id], *rendered.diagnostics, *stale_texts(order)]
        found += store_kit(folder, manifest, rendered.files)
        if manifest.since is not None and list(rendered.files) == ["guide.pdf"]:
            found.append(_nothing_to_print(manifest, order.folder(output)))
        files = tuple(folder / name for name in rendered.files)
        details = (order.game.id, order.languages, order.players, order.variant)
        built.append((BuiltKit(folder, files, *details, tuple(merged(found))), manifest))
    return built


def game_findings(game: Game) -> list[Diagnostic]:
    """What reading the game and applying its rules find, whichever kit is made."""
    broken_rules = (found for found in check_rules(game) if found.severity != "note")
    return of_game(game.id, [*game.remarks, *broken_rules])


def stale_texts(order: Order) -> list[Diagnostic]:
    game, found = order.game, []
    for language in (order.language, order.second):
        if language and language != game.language:
            from pnp.translate.checks import check_before_printing

            found += check_before_printing(game, language)
    return of_game(game.id, found)


def _nothing_to_print(manifest: Manifest, full_kit: Path) -> Diagnostic:
    past = sorted((full_kit / HISTORY).glob("*.json"), key=lambda path: -path.stat().st_mtime)
    hint = None
    if past and isinstance(manifest.since, str):
        hint = "If you printed an earlier build, give --since the edition code on its sheets."
        hint += f" Earlier editions, newest first: {', '.join(path.stem for path in past[:12])}."
    return note(
        "nothing-to-print", "Nothing is new or changed, so there is nothing to print.", hint=hint
    )

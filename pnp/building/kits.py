"""Building kits: from what was asked to folders on disk."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pnp.answers import Answers, content, digest, files, kind, names
from pnp.building.batch import Progress, render_all
from pnp.building.manifest import FILE, HISTORY, Manifest
from pnp.building.orders import Order, Request
from pnp.building.rendering import Rendered
from pnp.building.store import store_kit
from pnp.diagnostics import Diagnostic, PnpError, UsageError, error, has_errors, note
from pnp.findings import merged, of_game
from pnp.messages import message
from pnp.model.game import Game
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


def build_orders(
    orders: Sequence[Order],
    request: Request,
    output: Path,
    *,
    workers: int = 1,
    on_progress: Progress = lambda done: None,
    answers: Answers | None = None,
) -> list[tuple[BuiltKit, Manifest]]:
    """Nothing is written until every kit has been made without an error.

    `answers` gets all that must stay as it is for these kits to need no second build.
    """
    answers = Answers() if answers is None else answers
    games = {id(order.game): order.game for order in orders}.values()
    if len({game.id for game in games}) < len(games):
        raise UsageError(error("duplicate-id_games"))
    of_games = {game.id: game_findings(game) for game in games}
    results = render_all(orders, request, workers=workers, on_progress=on_progress)
    found = [diagnostic for group in of_games.values() for diagnostic in group]
    found += [diagnostic for rendered in results for diagnostic in rendered.diagnostics]
    if has_errors(found):
        raise PnpError(*merged(found))
    built = []
    for order, rendered in zip(orders, results, strict=True):
        manifest, folder = rendered.manifest, order.folder(output, rendered.folder)
        assert manifest is not None
        found = [*of_games[order.game.id], *rendered.diagnostics, *stale_texts(order)]
        kept = store_kit(folder, manifest, rendered.files)
        found += kept
        # An earlier kit is found by a search, and a file that was set aside is reported once.
        if kept or request.options.since is not None:
            answers.spoil()
        _note_files(answers, order, rendered, folder)
        if manifest.since is not None and not manifest.sheets:
            found.append(_nothing_to_print(manifest, order.folder(output)))
        paths = tuple(folder / name for name in rendered.files)
        details = (order.game.id, order.languages, order.players, order.variant)
        built.append((BuiltKit(folder, paths, *details, tuple(merged(found))), manifest))
    return built


def _note_files(answers: Answers, order: Order, rendered: Rendered, folder: Path) -> None:
    source, manifest = order.game.folder, rendered.manifest
    assert manifest is not None
    answers.add(source.answers)
    answers.add(rendered.answers)
    # The game's id may come from the folder's real name.
    for place in (source.root, *source.root.parents):
        answers.ask(kind, place)
    answers.ask(files, source.root)
    answers.ask(names, folder)
    written = {name: facts["sha256"] for name, facts in manifest.files.items()}
    for name, sha256 in (written | {FILE: digest(manifest.to_bytes())}).items():
        answers.note(sha256, content, folder / name)
        answers.ask(kind, folder / name)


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
    hint = message("hint_earlier-editions", editions=[path.stem for path in past[:12]])
    return note("nothing-to-print", hint=hint if past and isinstance(manifest.since, str) else None)

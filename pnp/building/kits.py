"""Building kits: from what was asked to folders on disk."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from pnp.answers import Answers, content, digest, files, kind, names
from pnp.building.manifest import FILE, HISTORY, Manifest
from pnp.building.orders import Order, Progress, Request
from pnp.building.store import Rendered, store_kit
from pnp.building.vetting import findings
from pnp.diagnostics import Diagnostic, PnpError, UsageError, error, has_errors, note
from pnp.export.reportlab_file import library
from pnp.findings import merged
from pnp.messages import message
from pnp.model.game import Game
from pnp.standby import Standby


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
    renderer: Standby | None = None,
) -> list[tuple[BuiltKit, Manifest]]:
    """Nothing is written until every kit has been made without an error.

    `answers` gets all that must stay as it is for these kits to need no second build. A
    `renderer` stands by with `pnp.building.renderer`.
    """
    answers = Answers() if answers is None else answers
    games = {id(order.game): order.game for order in orders}.values()
    if len({game.id for game in games}) < len(games):
        raise UsageError(error("duplicate-id_games"))
    known: dict[tuple[int, str | None], list[Diagnostic]] = {}

    def about(game: Game, language: str | None = None) -> list[Diagnostic]:
        if (id(game), language) not in known:
            known[id(game), language] = findings(game, language)
        return known[id(game), language]

    if renderer:
        renderer.call(orders, request, workers)
    found = [diagnostic for game in games for diagnostic in about(game)]
    stale = [[each for tag in order.tags for each in about(order.game, tag)] for order in orders]
    results: list[Rendered] = []
    if renderer:
        # Finishing and storing will need these, and the renderer is still at work.
        library()
        import_module("filelock")
        results = [each.finished() for each in renderer.result(on_progress) or ()]
    results = results or render_all(orders, request, workers, on_progress)
    found += [diagnostic for rendered in results for diagnostic in rendered.diagnostics]
    if has_errors(found):
        raise PnpError(*merged(found))
    built = []
    for order, rendered, of_texts in zip(orders, results, stale, strict=True):
        manifest, folder = rendered.manifest, order.folder(output, rendered.folder)
        assert manifest is not None
        found = [*about(order.game), *rendered.diagnostics, *of_texts]
        listed = manifest.to_bytes()
        kept = store_kit(folder, manifest, {**rendered.files, FILE: listed})
        found += kept
        # An earlier kit is found by a search, and a file that was set aside is reported once.
        if kept or request.options.since is not None:
            answers.spoil()
        _note_files(answers, order, rendered, folder, listed)
        if manifest.since is not None and not manifest.sheets:
            found.append(_nothing_to_print(manifest, order.folder(output)))
        paths = tuple(folder / name for name in rendered.files)
        details = (order.game.id, order.languages, order.players, order.variant)
        built.append((BuiltKit(folder, paths, *details, tuple(merged(found))), manifest))
    return built


def render_all(
    orders: Sequence[Order], request: Request, workers: int, on_progress: Progress
) -> list[Rendered]:
    """For want of a renderer. A process that has one never imports the pipeline."""
    from pnp.building import batch

    return batch.render_all(orders, request, workers=workers, on_progress=on_progress)


def _note_files(
    answers: Answers, order: Order, rendered: Rendered, folder: Path, listed: bytes
) -> None:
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
    for name, sha256 in (written | {FILE: digest(listed)}).items():
        answers.note(sha256, content, folder / name)
        answers.ask(kind, folder / name)


def _nothing_to_print(manifest: Manifest, full_kit: Path) -> Diagnostic:
    past = sorted((full_kit / HISTORY).glob("*.json"), key=lambda path: -path.stat().st_mtime)
    hint = message("hint_earlier-editions", editions=[path.stem for path in past[:12]])
    return note("nothing-to-print", hint=hint if past and isinstance(manifest.since, str) else None)

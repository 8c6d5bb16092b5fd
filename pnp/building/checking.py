"""Checking a game: its rules, its translations, and a dry build of every kit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pnp.building.batch import render_all
from pnp.building.manifest import Manifest
from pnp.building.orders import Order, Progress, Request, orders_for
from pnp.building.store import Rendered
from pnp.diagnostics import Diagnostic, PnpError, Span, has_errors, warning
from pnp.findings import merged, of_game, reporting
from pnp.model.game import Game
from pnp.model.read.finding import StrPath, find_game, reading
from pnp.model.read.load import read_game
from pnp.model.setup import all_setups
from pnp.model.themes import with_theme
from pnp.options import PrintOptions
from pnp.rules import check_rules


def check_game(
    game: Game | StrPath,
    *,
    languages: Sequence[str] = (),
    theme: str | None = None,
    workers: int = 1,
    on_progress: Progress = lambda done: None,
    **how: Any,
) -> list[Diagnostic]:
    """`how` holds the keyword arguments of `load`."""
    report: list[Diagnostic] = []
    if not isinstance(game, Game):
        options = reading(**how)
        with reporting(report):
            game = read_game(find_game(game), **options)
    if not isinstance(game, Game):
        return merged(report)
    game = with_theme(game, theme)
    try:
        # As a build takes them: `all`, `pseudo` and `zh-TW+en` too.
        asked = orders_for(game, [], languages, None) if languages else []
    except PnpError:
        # The language's own file may be what cannot be read.
        if has_errors(game.remarks):
            return merged(of_game(game.id, game.remarks))
        raise
    kits = [(order.language, order.second) for order in asked]
    kits = kits or [(language, None) for language in game.languages]
    tags = [tag for tag in game.languages if any(tag in kit for kit in kits)]
    report += _remarks(game, tags)
    with reporting(report):
        report += check_rules(game)
        # A referee would trip over the stand-ins for what could not be read.
        if game.referee and not has_errors(game.remarks):
            from pnp.playtest.examples import replay_examples

            report += replay_examples(game)
    with reporting(report):
        from pnp.translate.checks import check_translations

        report += check_translations(game, tags)
    with reporting(report):
        setups = list(all_setups(game))
        orders = [
            Order(asked[0].game if asked else game, setup.players, *kit, setup.variant_id)
            for kit in kits
            for setup in setups
        ]
        results = render_all(
            orders, Request.of(PrintOptions()), dry=True, workers=workers, on_progress=on_progress
        )
        report += [diagnostic for rendered in results for diagnostic in rendered.diagnostics]
        report += _pieces_that_vary(game, results)
        report += _booklets_that_vary(game, results)
    return merged(of_game(game.id, report))


def _remarks(game: Game, languages: Sequence[str]) -> Iterator[Diagnostic]:
    """Another language's file matters only if it has an error, which stops every kit."""
    others = {each.file for tag, each in game.locales.items() if tag not in languages}
    others |= {each.file for tag, each in game.rulebooks.items() if tag not in languages}
    for found in game.remarks:
        if found.severity == "error" or found.file not in others:
            # A translation without a source stops no build, but it has to be seen to.
            yield replace(found, severity="error") if found.code == "unknown-text" else found


def _booklets_that_vary(game: Game, results: Sequence[Rendered]) -> Iterator[Diagnostic]:
    """Finds what a template prints; the kit has reported a text's figure on its own line."""
    first: dict[tuple[str, str | None], Manifest] = {}
    for rendered in results:
        manifest = rendered.manifest
        if not manifest or any(found.code == "varies-by-count" for found in rendered.diagnostics):
            continue
        other = first.setdefault((manifest.language, manifest.variant), manifest)
        if other.rules != manifest.rules and game.rulebooks:
            rulebook = game.rulebooks.get(game.language) or next(iter(game.rulebooks.values()))
            yield warning(
                "varies-by-count_booklet",
                Span(rulebook.file),
                one=other.players,
                other=manifest.players,
            )
            return


def _pieces_that_vary(game: Game, results: Sequence[Rendered]) -> Iterator[Diagnostic]:
    """A piece that prints differently at two counts keeps the larger set from serving both."""
    first: dict[tuple[str | None, ...], tuple[str, int | None]] = {}
    warned = set()
    for manifest in (rendered.manifest for rendered in results):
        for entry in manifest.pieces if manifest else ():
            assert manifest is not None
            key = (
                manifest.language,
                manifest.variant,
                entry.kind,
                entry.id,
                entry.seat,
                entry.mark,
            )
            look, players = first.setdefault(key, (entry.look, manifest.players))
            # A pad has a column for each player.
            if look == entry.look or (entry.kind, entry.id) in warned or entry.kind == "pad":
                continue
            warned.add((entry.kind, entry.id))
            deck, _, card = entry.id.partition("/")
            others = game.tokens if entry.kind == "token" else game.boards
            piece = game.decks[deck].cards[card] if card else others.get(entry.id)
            aids = (a.span for a in game.aids.values() if (a.kind, a.id) == (entry.kind, entry.id))
            yield warning(
                "varies-by-count_piece",
                next(aids, piece.span if piece else game.span),
                kind=entry.kind,
                id=entry.id,
                one=players,
                other=manifest.players,
            )

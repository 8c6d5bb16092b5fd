"""What a build is asked for: which kits, and how to print them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pnp.answers import Answers, content
from pnp.building.baselines import find_baseline
from pnp.building.manifest import Manifest
from pnp.diagnostics import Diagnostic, UsageError, error
from pnp.file_names import safe_name
from pnp.impose.printers import print_setup, printers_file
from pnp.impose.setup import PrintSetup
from pnp.model.game import Game
from pnp.model.placeholders import placeholders
from pnp.model.read.finding import find_languages
from pnp.model.setup import player_counts, resolve
from pnp.options import OPTIONS, PrintOptions

if TYPE_CHECKING:
    from pnp.kit import Kit

# Called with the share of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


class Request(NamedTuple):
    """Print options that have been checked, with nothing left to a printer or a default."""

    options: PrintOptions
    setup: PrintSetup
    # What `since` names: a player count, or an earlier kit.
    baseline: int | Manifest | None

    @classmethod
    def of(
        cls,
        options: PrintOptions,
        output: Path = Path(),
        answers: Answers | None = None,
        baseline: int | Manifest | None = None,
    ) -> "Request":
        """A `baseline` that has been found already stands for `since`."""
        if answers is not None and options.printer is not None:
            answers.ask(content, printers_file())
        setup = print_setup(options)
        baseline = find_baseline(options.since, output) if baseline is None else baseline
        if options.theme is None and isinstance(baseline, Manifest):
            # What is added to a deck must look like it.
            options = replace(options, theme=baseline.settings.get("theme"))
        chosen = {name: value for name, value in vars(setup).items() if name in OPTIONS}
        settled = replace(
            options,
            **{**chosen, "paper": setup.paper.name},
            only=(options.only,) if isinstance(options.only, str) else tuple(options.only),
            box=options.box or options.sleeved or options.stock is not None,
        )
        return cls(settled, setup, baseline)

    @property
    def settings(self) -> dict[str, Any]:
        """Without those that are off."""
        names = (name for name, option in OPTIONS.items() if option.in_manifest)
        stored = {name: getattr(self.options, name) for name in names}
        return {n: value for n, value in stored.items() if value is not None and value is not False}


class Order(NamedTuple):
    """One kit to make."""

    game: Game
    players: int | None
    language: str
    second: str | None = None
    variant: str | None = None

    @property
    def tags(self) -> list[str]:
        return [self.language, self.second] if self.second else [self.language]

    @property
    def languages(self) -> str:
        return "+".join(self.tags)

    @property
    def name(self) -> str:
        parts = (self.languages, self.players and f"{self.players}p", self.variant)
        return "-".join(part for part in parts if part)

    def folder(self, output: Path, name: str | None = None) -> Path:
        """The kit's folder, or the one called `name` beside it."""
        return output / safe_name(self.game.id) / safe_name(name or self.name)

    def kit(self) -> "Kit":
        # The command's own process may only order kits, and store them.
        from pnp.kit import Kit

        game, report = self.game, list[Diagnostic]()
        if any(_needs_stand_ins(game, tag) for tag in self.tags if tag != game.language):
            from pnp.translate.standing_in import printable

            game = printable(game, self.tags, report)
        kit = Kit(resolve(game, self.players, self.variant), self.language, self.second)
        kit.report += report
        return kit


def _needs_stand_ins(game: Game, language: str) -> bool:
    """A quick look: it has a fallback or lists that move, or quotes what its source does not."""
    texts = game.locales[language].texts if language in game.locales else {}
    pairs = [
        (text.source, game.texts[key].source) for key, text in texts.items() if key in game.texts
    ]
    if language in game.rulebooks and game.language in game.rulebooks:
        pairs.append((game.rulebooks[language].markdown, game.rulebooks[game.language].markdown))
    if language in game.fallbacks or (texts and game.aids):
        return True
    return any(
        {found.name for found in placeholders(text)} - {each.name for each in placeholders(source)}
        for text, source in pairs
        if "{" in text
    )


def orders_for(
    game: Game,
    players: Sequence[int | Literal["all"]],
    languages: Sequence[str],
    variant: str | None,
    since: int | Manifest | None = None,
) -> list[Order]:
    """What is not asked for comes from the kit to compare with, or else is the default."""
    if isinstance(since, Manifest):
        if since.game not in game.ids:
            raise UsageError(error("bad-baseline_game", earlier=since.game, game=game.id))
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

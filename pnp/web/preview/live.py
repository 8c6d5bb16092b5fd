"""A game that is being edited: its pieces and pages as they are now, or as they last were right."""

from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from pnp import bundled
from pnp.building.manifest import FILE, parse_manifest
from pnp.building.orders import Order, Request
from pnp.building.planning import plan
from pnp.building.vetting import findings
from pnp.diagnostics import Diagnostic, PnpError, UsageError, error, has_errors
from pnp.documents.kit_files import documents_of
from pnp.findings import reporting
from pnp.model.game import Game
from pnp.model.read.finding import find_language, load
from pnp.rules import check_rules
from pnp.web.preview import data as preview_data
from pnp.web.preview.choice import Choice
from pnp.web.preview.data import Json
from pnp.web.preview.editions import Editions
from pnp.web.preview.pictures import Held, Pictures
from pnp.web.preview.rules import rules_text
from pnp.web.preview.tools import Tools

# Besides the totals: nothing, the booklet in reading order, or the sheets.
Part = Literal["totals", "rules", "sheets"]

_MOST_VIEWS = 24
_MOST_VERSIONS = 6


@dataclass
class _View:
    revision: int
    data: Json = field(default_factory=dict)
    # Keeps the faces that `data` names within reach of `Pictures`.
    album: list[Held] = field(default_factory=list)
    report: list[Diagnostic] = field(default_factory=list)
    # Whether `data` was made without an error, now or before.
    is_good: bool = False
    is_stale: bool = False


class Preview:
    """Not for use by two threads at once. `reading` holds the keyword arguments of `load`."""

    def __init__(self, path: Path, reading: Mapping[str, Any], pictures: Pictures) -> None:
        self.path, self.reading = path, reading
        self.folder = path if path.is_dir() else path.parent
        self.key = path.resolve().name
        self._pictures = pictures
        self.tools = Tools(self.folder, pictures.digests)
        self._revision, self._revision_tried, self._revision_read = 0, -1, -1
        self._game: Game | None = None
        self._unreadable: tuple[Diagnostic, ...] = ()
        self._views: OrderedDict[Hashable, _View] = OrderedDict()
        # The latest that could be read, by revision: the last good one may never have been drawn.
        self._versions: deque[tuple[int, Game]] = deque(maxlen=_MOST_VERSIONS)
        self._last_choice: Choice | None = None
        self._asked_reading: Mapping[str, str] = {}
        self.editions = Editions([Path("output"), self.folder / "output"])

    def load(self, choice: Choice, **instead: Any) -> Game:
        """Afresh. Any thread may call this."""
        return load(self.path, **{**self.reading, **choice.reading, **instead})

    def snapshot(self) -> Game | None:
        """For `changed`, when that may have to wait until after the next save. On any thread."""
        with suppress(PnpError):
            return self.load(self._last_choice) if self._last_choice else None
        return None

    def catch_up(self) -> None:
        """Draws what the page last showed, in case this save is the last good one."""
        if self._last_choice:
            with suppress(PnpError):
                self.pieces(self._last_choice)

    def changed(self, snapshot: Game | None = None) -> None:
        self.tools.forget_changed()
        # A maker remembers where a missing template was first named, and that line may move.
        if any(d.code == "unknown-template" for v in self._views.values() for d in v.report):
            self.tools.forget_templates()
        if snapshot:
            # A revision of its own, since the files may have changed again.
            self._revision += 1
            self._versions.append((self._revision, snapshot))
        self._revision += 1

    def name(self, choice: Choice) -> str:
        """The game's name in the reader's language."""
        return str(self._outline(choice).get("name") or self.key)

    def pieces(self, choice: Choice) -> Json:
        """Cards, tokens and boards, without waiting for the booklet or the sheets."""
        game, self._last_choice = self._read_as(choice), choice
        if game is None:
            return self._answer(_View(self._revision), choice)
        order = choice.order(game)
        key = (order.name, choice.options.ink, choice.options.theme)
        view = self._view(key, game, lambda version: self._pieces(choice.order(version), choice))
        chosen = {
            name: getattr(order, name) for name in ("players", "variant", "language", "second")
        }
        # `--size` is for finished pictures and for a lone spreadsheet.
        outline = self._outline(choice) | {
            "is_sheet": self.path.suffix.lower() in (".csv", ".xlsx")
        }
        return self._answer(view, choice) | {"game": outline, "chosen": chosen}

    def kit(self, choice: Choice, part: Part) -> Json:
        """What a build would print, and everything that it would report."""
        game = self._read_as(choice)
        if game is None:
            return self._answer(_View(self._revision), choice)
        request = choice.request(self.editions)
        key = (choice.order(game).name, request.options, request.setup, choice.owned, part)

        def make(version: Game) -> _View:
            return self._kit(choice.order_for(version, request), request, part)

        return self._answer(self._view(key, game, make), choice)

    def owned(self, choice: Choice, manifest: str | None) -> Json:
        """What the kit of that manifest, or else of the chosen edition code, was built with."""
        if manifest is None:
            kit = self.editions.find(choice.owned or "")
        else:
            kit = parse_manifest(manifest.encode("utf-8", "replace"), None)
        if kit.only:
            raise UsageError(error("bad-baseline_reprint", since=FILE))
        if (game := self._read()) and kit.game not in game.ids:
            raise UsageError(error("bad-baseline_game", earlier=kit.game, game=game.id))
        self.editions.keep(kit)
        language, _, second = kit.language.partition("+")
        built = {"players": kit.players, "variant": kit.variant, "theme": kit.settings.get("theme")}
        return {"owned": kit.edition, "language": language, "second": second, **built}

    def record(self, language: str) -> None:
        """What `pnp translate -l` does, for a language that the game has."""
        from pnp.translate.steps import open_game, update

        if self.folder.resolve().parent == bundled.GAMES.resolve():
            raise UsageError(error("workbench_read-only", name=self.key))
        update(self.path, [find_language(open_game(self.path), language)])

    def _read_as(self, choice: Choice) -> Game | None:
        if choice.reading != self._asked_reading:
            self._asked_reading = choice.reading
            self._revision += 1
            self._versions.clear()
            self._views.clear()
        return self._read()

    def _read(self) -> Game | None:
        """The game as it could last be read."""
        if self._revision_tried != self._revision:
            try:
                game = load(self.path, **{**self.reading, **self._asked_reading})
                self._versions.append((self._revision, game))
                self._unreadable = ()
            except PnpError as problem:
                self._unreadable = problem.diagnostics
            self._revision_tried = self._revision
            if self._versions:
                self._revision_read, self._game = self._versions[-1]
        return self._game

    def _outline(self, choice: Choice) -> Json:
        if game := self._read():
            with reporting([]):
                kit = Order(game, None, choice.language_to_read(game)).kit()
                return preview_data.game_data(kit)
        return {}

    def _pieces(self, order: Order, choice: Choice) -> _View:
        view = _View(self._revision)
        with reporting(view.report):
            kit = order.kit()
            printed = self.tools.layouts(order.game, choice.options.ink).pieces(kit, view.report)
            view.data["sections"] = preview_data.sections(kit, printed, self._describer(view))
            view.report += kit.report
        view.is_good = not has_errors(view.report)
        return view

    def _kit(self, order: Order, request: Request, part: Part) -> _View:
        view = _View(self._revision)
        describe = self._describer(view)
        layouts = self.tools.layouts(order.game, request.options.ink)
        with reporting(view.report):
            kit = order.kit()
            full = layouts.contents(kit, request.setup, view.report)
            if part == "rules":
                # The booklet is shown even when a reprint leaves it out.
                view.data["rules"] = list(map(describe, full.rules))
            job = plan(layouts, order, kit, full, request, view.report)
            if job and (documents := documents_of(job)):
                view.report += layouts.maker.typesetter.remarks()
                view.data["totals"] = preview_data.totals(job, documents)
                if request.baseline is not None:
                    view.data["upgrade"] = preview_data.upgrade(job)
                if part == "sheets":
                    view.data["pages"] = preview_data.sheet_pages(documents, describe)
            view.report += kit.report
            if part == "rules" and full.rules:
                view.data["text"] = rules_text(kit, layouts.maker, describe)
        view.is_good = not has_errors(view.report)
        with reporting(view.report):
            view.report += [found for found in check_rules(order.game) if found.severity != "note"]
            view.report += [each for tag in order.tags for each in findings(order.game, tag)]
            # Whoever edits the source is about to leave these behind.
            others = (tag for tag in order.game.languages if tag not in order.tags)
            noted = (each for tag in others for each in findings(order.game, tag))
            view.report += [each for each in noted if each.code == "unrecorded-translation"]
        return view

    def _describer(self, view: _View) -> preview_data.Describe:
        return lambda face: self._pictures.describe(face, view.album)

    def _current(self, key: Hashable) -> _View | None:
        """While the game cannot be read, there is nothing newer to draw."""
        view = self._views.get(key)
        if view is None or view.revision < self._revision_read:
            return None
        self._views.move_to_end(key)
        return view

    def _view(self, key: Hashable, game: Game, make: Callable[[Game], _View]) -> _View:
        """With the latest report, and the pictures of the latest version that had no mistake."""
        if view := self._current(key):
            return view
        view, before = make(game), self._views.pop(key, None)
        # No earlier version mends a mistake in the settings, which has no place.
        if not view.is_good and has_errors(found for found in view.report if found.span):
            tried = before.revision if before else -1
            unseen = (
                old for at, old in reversed(self._versions) if tried < at < self._revision_read
            )
            with suppress(UsageError):
                before = next((each for each in map(make, unseen) if each.is_good), before)
        if before and before.is_good and not view.is_good:
            view = replace(before, revision=view.revision, report=view.report, is_stale=True)
        self._views[key] = view
        while len(self._views) > _MOST_VIEWS:
            self._views.popitem(last=False)
        return view

    def _answer(self, view: _View, choice: Choice) -> Json:
        remarks = self._game.remarks if self._game else ()
        found = self._unreadable or (*remarks, *view.report)
        return {
            **view.data,
            "stale": view.is_stale or bool(self._unreadable and self._game),
            "diagnostics": preview_data.diagnostics_data(found, choice.messages),
        }

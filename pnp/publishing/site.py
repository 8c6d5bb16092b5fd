"""From games to a site on disk."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pnp.answers import digest as digest_of
from pnp.building.choosing import orders_for_games
from pnp.building.orders import Progress, Request
from pnp.building.store import replace_own
from pnp.building.vetting import findings
from pnp.diagnostics import Diagnostic, PnpError, Span, error, has_errors, note
from pnp.expressions.colors import palette
from pnp.findings import merged
from pnp.model.game import Game
from pnp.options import PrintOptions
from pnp.processes import shared_out
from pnp.publishing.downloads import downloads
from pnp.publishing.elements import Html, tag
from pnp.publishing.page import document, page
from pnp.publishing.pictures import stacked
from pnp.writing import disk_errors, held
from pnp.writing.journal import is_inside
from pnp.writing.spool import Data, digest

INDEX = "index.html"
# Lists what was written, so that the next run can clear away what no longer belongs.
RECORD = ".pnp-site.json"
# What itch.io takes.
MOST_FILES, MOST_MEGABYTES = 1000, 500
# The kits' share of the work.
_KITS = 0.8


class Published(NamedTuple):
    kits: int
    files: int
    megabytes: float
    diagnostics: list[Diagnostic]


def publish(
    name: str | None,
    folder: Path,
    workers: int = 1,
    on_progress: Progress = lambda done: None,
    **reading: Any,
) -> Published:
    """Raises PnpError, and writes nothing, if any kit has an error."""
    names, request = [] if name is None else [name], Request.of(PrintOptions())
    orders, _ = orders_for_games(names, request, [], [], None, **reading)
    games = list({order.game.id: order.game for order in orders}.values())
    report = [d for game in games for tag in (None, *game.languages) for d in findings(game, tag)]
    # Said before the minutes that the kits may take.
    if os.path.lexists(folder) and not folder.is_dir():
        report.append(error("cannot-write_site", Span(str(folder))))
    if has_errors(report):
        raise PnpError(*merged(report))
    kits, files = downloads(games, workers, lambda done: on_progress(done * _KITS), report)
    paths = {game.id: _page_files(game, is_alone=len(games) == 1) for game in games}
    wanted = [(game.id, language) for game in games for language in game.languages]
    tasks = [
        ([kit for kit in kits if (kit.order.game.id, kit.order.language) == each], paths[each[0]])
        for each in wanted
    ]
    pages: dict[str, str] = {}
    pictures: dict[str, bytes] = {}
    teasers: dict[str, Html] = {}
    for (id, language), made in zip(wanted, shared_out(page, tasks, workers), strict=True):
        pages[paths[id][language]] = made.html
        pictures |= made.pictures
        report += made.diagnostics
        teasers.setdefault(id, made.teaser)
        on_progress(_KITS + (1 - _KITS) * len(pages) / len(tasks))
    if has_errors(report):
        raise PnpError(*merged(report))
    if INDEX not in pages:
        shelf = tag("main", teasers.values(), class_="shelf")
        pages[INDEX] = document("pnp", games[0].language, shelf, palette(0))
    # Without it, GitHub Pages would first put the site through Jekyll.
    files[".nojekyll"] = b""
    if len(files) + len(pages) + len(pictures) >= MOST_FILES:
        pages, pictures = stacked(pages, pictures)
    files |= pictures | {name: text.encode("utf-8") for name, text in pages.items()}
    report += _store(folder, files)
    count, megabytes = len(files) + 1, sum((folder / name).stat().st_size for name in files) / 1e6
    if count > MOST_FILES or megabytes > MOST_MEGABYTES:
        report.append(note("site-too-large", files=MOST_FILES, megabytes=MOST_MEGABYTES))
    return Published(len(kits), count, megabytes, merged(report))


def _page_files(game: Game, *, is_alone: bool) -> dict[str, str]:
    stem = "index" if is_alone else game.id
    return {
        tag: f"{stem}.html" if tag == game.language else f"{stem}.{tag}.html"
        for tag in game.languages
    }


def _store(folder: Path, files: Mapping[str, Data]) -> list[Diagnostic]:
    digests = {name: digest(data) for name, data in files.items()}
    with disk_errors(folder), held(folder):
        ours = _written_by_us(folder)
        same = {name for name in files if _holds(folder, name, digests[name])}
        record = json.dumps({"format": 1, "files": digests}, indent=1).encode("ascii") + b"\n"
        new = {name: data for name, data in files.items() if name not in same}
        return replace_own(folder, {**new, RECORD: record}, ours - same)


def _written_by_us(folder: Path) -> set[str]:
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        listed = json.loads((folder / RECORD).read_bytes())["files"]
        return {RECORD} | {name for name, found in listed.items() if _holds(folder, name, found)}
    return set()


def _holds(folder: Path, name: str, wanted: str) -> bool:
    """A file that has been edited, or a link, is the user's. A record may name any path."""
    path = folder / name
    is_plain = not Path(name).is_absolute() and ".." not in Path(name).parts
    if not (is_plain and is_inside(path, folder.resolve()) and path.is_file()):
        return False
    return not path.is_symlink() and digest_of(path.read_bytes()) == wanted

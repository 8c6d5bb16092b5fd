"""Every kit of a game on each paper, and the site's name for each of their files."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pnp.building.batch import render_all
from pnp.building.orders import Order, Progress, Request
from pnp.diagnostics import Diagnostic, PnpError, has_errors, note
from pnp.documents.kit_files import COMBINED
from pnp.findings import merged
from pnp.model.game import Game
from pnp.model.setup import player_counts
from pnp.options import PrintOptions
from pnp.writing.spool import Data

PAPERS = ("A4", "Letter")
_LONGEST_ID = 30
# Beyond this, too few of a host's files would be left for the pictures.
_MOST_KIT_FILES = 800


class File(NamedTuple):
    document: str
    path: str
    pages: int
    size: int


class Download(NamedTuple):
    order: Order
    paper: str
    # The booklet's look, if there is one.
    rules: str | None
    files: list[File]


def downloads(
    games: Sequence[Game], workers: int, on_progress: Progress, report: list[Diagnostic]
) -> tuple[list[Download], dict[str, Data]]:
    """Raises PnpError if some kit can be made on no paper."""
    batches = [(game, tag) for game in games for tag in game.languages]
    made = []
    for done, (game, language) in enumerate(batches):
        orders = [
            Order(game, players, language, None, variant)
            for variant in (None, *game.variants)
            for players in player_counts(game, variant)
        ]
        by_paper = []
        for step, paper in enumerate(PAPERS, done * len(PAPERS)):

            def told(share: float, step: int = step) -> None:
                on_progress((step + share) / len(batches) / len(PAPERS))

            request = Request.of(PrintOptions(paper=paper, combined=True))
            by_paper.append(render_all(orders, request, workers=workers, on_progress=told))
        for order, *results in zip(orders, *by_paper, strict=True):
            if all(has_errors(each.diagnostics) for each in results):
                report += results[0].diagnostics
                continue
            for paper, rendered in zip(PAPERS, results, strict=True):
                if errors := [d for d in rendered.diagnostics if d.severity == "error"]:
                    why = errors[0].said or errors[0].message
                    report.append(note("paper-left-out", errors[0].span, paper=paper, reason=why))
                elif rendered.manifest:
                    report += rendered.diagnostics
                    made.append((order, paper, rendered.manifest, rendered.files))
        if has_errors(report):
            raise PnpError(*merged(report))

    users = defaultdict(list)
    for order, paper, manifest, _ in made:
        for name, facts in manifest.files.items():
            users[name, facts["sha256"]].append((order, paper))
    if len(users) > _MOST_KIT_FILES:
        users = defaultdict(list, {k: v for k, v in users.items() if k[0] == f"{COMBINED}.pdf"})
    paths: dict[tuple[str, str], str] = {}
    for (name, digest), kits in users.items():
        stem = _shared_name(kits)
        path = f"kits/{stem}-{name}"
        paths[name, digest] = f"kits/{stem}-{digest[:8]}-{name}" if path in paths.values() else path
    found, files = [], {}
    for order, paper, manifest, contents in made:
        found.append(Download(order, paper, manifest.rules, []))
        for name, facts in manifest.files.items():
            if path := paths.get((name, facts["sha256"]), ""):
                data = files[path] = contents[name]
                size = len(data) if isinstance(data, bytes) else data.seek(0, 2)
                found[-1].files.append(File(name.removesuffix(".pdf"), path, facts["pages"], size))
    return found, files


def _shared_name(kits: Sequence[tuple[Order, str]]) -> str:
    """What all these kits have in common, so that the name is true of each."""
    names = [
        (o.game.id, o.language, o.players and f"{o.players}p", o.variant, paper)
        for o, paper in kits
    ]
    common = (parts[0] for parts in zip(*names, strict=True) if len(set(parts)) == 1)
    return "-".join(part[:_LONGEST_ID] for part in common if part).lower()

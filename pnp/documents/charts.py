"""A playtest, and its findings as a page of charts."""

from pathlib import Path

from pnp.diagnostics import PnpError, UsageError, error, has_errors
from pnp.documents.contents import KitLayout
from pnp.export.pdf import pdf_bytes
from pnp.kit import Kit
from pnp.languages import match_language
from pnp.messages import message
from pnp.model.game import Game
from pnp.model.read.finding import find_language
from pnp.model.setup import resolve
from pnp.playtest.charts import page_data
from pnp.playtest.report import Report, playtest
from pnp.playtest.tables import tables
from pnp.text.markup import plain
from pnp.writing import disk_errors, write_file

__all__ = ["chart_language", "chart_path", "playtest", "tables", "write_charts"]

_A4 = (210, 297)


def chart_language(game: Game, asked: str | None) -> str:
    """By default English, like the table, if the game has it."""
    if asked:
        return find_language(game, asked)
    return match_language("en", game.languages) or game.language


def chart_path(path: Path) -> Path:
    """Checked before the games are played, and so that a slip overwrites no other kind of file."""
    if path.suffix.lower() != ".pdf" or path.is_dir():
        raise UsageError(error("bad-output_charts", path=path))
    return path


def write_charts(report: Report, path: Path, language: str) -> None:
    kit = Kit(resolve(report.game), language)
    title = kit.label("playtest_title", name=kit.scope["game"]["name"])
    design = kit.design(
        "playtest",
        *_A4,
        message("noun_own-design", name="playtest"),
        title=title,
        **page_data(report, kit),
    )
    page = KitLayout(report.game).maker.face(design)
    if has_errors(kit.report):
        raise PnpError(*(found for found in kit.report if found.severity == "error"))
    pdf = pdf_bytes([page], title=plain(title), language=language)
    with disk_errors(path):
        write_file(chart_path(path), pdf)

"""What each column is taken for, given its header and what is in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from json import dumps

from pnp.diagnostics import Diagnostic, PnpError, column_letters, error, note, warning
from pnp.messages import Message, message
from pnp.model import keys
from pnp.model.read.card_fields import means_art, near_miss
from pnp.model.read.spreadsheet.contents import DASHES, Contents, Misfit, names_a_count, parse_count
from pnp.model.read.spreadsheet.headers import Sheet, folded
from pnp.model.tables import ANY_MORE, range_text
from pnp.source.folder import Folder

_SPELT_WRONG = ("count", "quantity", "copies", "description")
_PERHAPS_COUNTS = frozenset({"amount", "number", "num", "n", "total", "frequency", "个数", "個數"})


@dataclass
class Column:
    index: int
    title: str
    # One of ours ("count", "back.art"), or the name of a field of the designer's own.
    key: str
    own: bool = False
    hidden: bool = False
    players: range | None = None
    # Cells that stand for something else: a colour's Chinese name, a picture without its suffix.
    mended: dict[str, str] = field(default_factory=dict)


def choose_columns(sheet: Sheet, folder: Folder) -> list[Column]:
    grid, header, rows, report = sheet.grid, sheet.header, sheet.rows, sheet.report
    contents = Contents(folder, sheet.alone)
    chosen: dict[int, Column] = {}
    taken: dict[tuple[str, range | None], Column] = {}
    hidden = set(grid.hidden_columns)
    claims = [(meaning, at) for at, meaning in enumerate(header.meanings) if meaning]
    cells = {at: list(filter(None, dict.fromkeys(r.cell(at) for r in rows))) for _, at in claims}
    # An empty column yields to a full one.
    claims.sort(key=lambda claim: (claim[0].rank >= 0 and not cells[claim[1]], claim[0].rank))
    for meaning, at in claims:
        title, span = header.titles[at], sheet.heading(at)
        if meaning.key == "hidden":
            hidden.add(at)
        elif rival := taken.get((meaning.key, meaning.players)):
            if meaning.key == "count" and _is_rival(sheet, rival, at):
                found = error("duplicate-column_counts", span, first=rival.title, second=title)
                report.append(found)
            hidden.update([at] if meaning.key == "count" else [])
        elif isinstance(fit := contents.fit(meaning, cells[at]), Misfit):
            say = warning if fit.hidden else note
            place = grid.span(next(row for row in rows if row.cell(at) == fit.cell), at)
            report.append(say(fit.reason, place, column=title, text=fit.cell[:40]))
            hidden.update([at] if fit.hidden else [])
        else:
            is_own = meaning.key.partition(".")[0] not in keys.CARD
            column = Column(at, title, meaning.key, is_own, False, meaning.players, fit)
            chosen[at] = taken[meaning.key, meaning.players] = column
    used = {column.key for column in chosen.values()}
    for at, title in enumerate(header.titles):
        if title and at not in chosen:
            key = _own_key(title, used)
            used.add(key)
            chosen[at] = Column(at, title, key, own=True, hidden=at in hidden)
    columns = [chosen[at] for at in sorted(chosen)]
    has_count = any(column.key in ("count", "share") for column in columns)
    report += _doubts(sheet, columns)
    report += () if has_count else _unused_counts(sheet, columns)
    report.append(
        note(
            "sheet-columns",
            sheet.heading(),
            None if has_count else message("hint_head-count"),
            uses=[_use(column) for column in columns if not column.own],
            has_count=has_count,
            own=[column.title for column in columns if column.own and not column.hidden],
            hidden=[column.title for column in columns if column.own and column.hidden],
        )
    )
    return columns


def _is_rival(sheet: Sheet, first: Column, at: int) -> bool:
    if (meaning := sheet.header.meanings[first.index]) and meaning.rank < 0:
        return False
    return any(row.cell(at) not in ("", row.cell(first.index)) for row in sheet.rows)


def _own_key(title: str, used: set[str]) -> str:
    """The header as typed, unless that is a key of ours or of another column."""
    key = stem = title.capitalize() if title in keys.CARD else title
    number = 1
    while key in used:
        number += 1
        key = f"{stem} {number}"
    return key


def _doubts(sheet: Sheet, columns: list[Column]) -> Iterator[Diagnostic]:
    ours = {column.key for column in columns if not column.own}
    seen: dict[str, Column] = {}
    for column in columns:
        span, spelling = sheet.heading(column.index), folded(column.title)
        first = seen.setdefault(column.title.casefold(), column)
        if column.hidden or not (column.own or first.own):
            continue
        if first is not column:
            letters = column_letters(first.index + 1), column_letters(column.index + 1)
            yield warning("duplicate-column_title", span, letters=letters, title=column.title)
        elif column.own and len(spelling) < 20:
            meant = "count" if spelling in _PERHAPS_COUNTS else near_miss(spelling, _SPELT_WRONG)
            if meant and ("text" if meant == "description" else "count") not in ours:
                yield warning("near-miss-key_column", span, column=column.title, meant=meant)
            cells = (row.cell(column.index) for row in sheet.rows[:20])
            if "art" not in ours and any(means_art(spelling, cell) for cell in cells):
                yield warning("near-miss-key_column", span, column=column.title, meant="art")


def _unused_counts(sheet: Sheet, columns: list[Column]) -> Iterator[Diagnostic]:
    """Each card then prints once, which is seldom meant beside a column such as Anzahl."""
    for column in columns:
        meaning, spelling = sheet.header.meanings[column.index], folded(column.title)
        is_settled = column.hidden or not column.own or (meaning and meaning.rank < 0)
        is_reported = spelling in _PERHAPS_COUNTS or near_miss(spelling[:20], _SPELT_WRONG)
        if is_settled or is_reported or not names_a_count(column.title):
            continue
        cells = [c for row in sheet.rows if (c := row.cell(column.index)) and c not in DASHES]
        counts = [count for count in map(parse_count, cells) if count is not None]
        if 2 * len(counts) > len(cells) and set(counts) != {1}:
            span, like = sheet.heading(column.index), dumps(column.title, ensure_ascii=False)
            yield warning("near-miss-key_copies", span, column=column.title, like=like)


def _use(column: Column) -> Message:
    if column.players:
        return message("noun_count-column", column=column.title, players=range_text(column.players))
    key, _, part = column.key.partition(".")
    return message("noun_key-column", column=column.title, key=key, part=part)


def player_range(sheet: Sheet, columns: list[Column]) -> range | None:
    """From the lowest to the highest count that a header names."""
    tables = [(column, column.players) for column in columns if column.players]
    if not tables:
        return None
    last = max(counts.start if counts.stop > ANY_MORE else counts[-1] for _, counts in tables)
    players = range(min(counts.start for _, counts in tables), last + 1)
    for count in players if sheet.alone else ():
        covering = [column for column, counts in tables if count in counts]
        if len(covering) != 1:
            titles = [column.title for column in covering]
            span = sheet.heading((covering or [tables[0][0]])[-1].index)
            raise PnpError(error("table-coverage", span, columns=titles, players=count))
    return players

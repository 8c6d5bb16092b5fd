"""A designer's spreadsheet as the list of cards that game.yaml could have held."""

from collections.abc import Collection
from functools import partial
from itertools import product
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, PnpError, Span, error, note, suggest
from pnp.languages import judge_language
from pnp.model.read.spreadsheet.cells import CardMaker
from pnp.model.read.spreadsheet.columns import choose_columns, describe, player_range
from pnp.model.read.spreadsheet.headers import (
    Aliases,
    Header,
    find_any_header,
    find_header,
    header_merit,
    no_header,
)
from pnp.model.read.spreadsheet.pictures import place_pictures
from pnp.model.read.spreadsheet.rows import card_rows
from pnp.model.read.spreadsheet.struck import leave_out_struck
from pnp.source.csv_reader import read_csv
from pnp.source.encoding import decode_text
from pnp.source.folder import Folder
from pnp.source.grid import Grid, Row
from pnp.source.nodes import Map, Seq

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_SHEETS_TRIED = 50


class SheetCards(NamedTuple):
    cards: Seq
    # Own fields that are not for printing.
    hidden: frozenset[str]
    # The counts that the print-table columns cover.
    players: range | None
    language: str


def read_cards(
    folder: Folder,
    path: str,
    span: Span | None,
    report: list[Diagnostic],
    *,
    sheet: str | None = None,
    encoding: str | None = None,
    columns: Map | None = None,
    language: str | None = None,
    emphasis: bool = False,
    verbatim: Collection[str] = (),
) -> SheetCards:
    """`columns` is the deck's, even if empty; None means a spreadsheet with no game.yaml.

    `emphasis` turns bold and italic into markup, except in the fields that `verbatim` names.
    """
    alone = columns is None
    data, file = folder.read(path, span), folder.display(path)
    aliases = Aliases(columns)
    if data.startswith(_OLD_OFFICE):
        raise PnpError(error("bad-workbook_old", Span(file)))
    if data.startswith(_ZIP):
        grid, header = _pick_sheet(data, file, sheet, aliases, report)
    elif sheet is not None:
        raise PnpError(error("unknown-sheet_text-file", span or Span(file), sheet=sheet))
    else:
        text = decode_text(data, file, report, encoding=encoding, language=language, is_sheet=True)
        grid, header = _read_text(text, file, aliases, report)

    aliases.require_named(grid, header.row, header.titles)
    leave_out_struck(grid, header, report)
    header = place_pictures(grid, header, path, report)
    rows = card_rows(grid, header, report)
    if not rows:
        raise PnpError(error("empty-deck_sheet", grid.span(header.row)))
    chosen = choose_columns(grid, header, rows, folder, report, alone=alone)
    report.append(describe(grid, header, chosen))
    emphasised = {column.key for column in chosen if emphasis}.difference(verbatim)
    maker = CardMaker(grid, header, chosen, rows, report, alone=alone, emphasised=emphasised)
    return SheetCards(
        Seq(tuple(map(maker.card, rows)), grid.span(header.row)),
        frozenset(column.key for column in chosen if column.hidden),
        player_range(grid, header, chosen, alone=alone),
        language or _language(rows, [column.index for column in chosen if not column.hidden]),
    )


def _read_text(
    text: str, file: str, aliases: Aliases, report: list[Diagnostic]
) -> tuple[Grid, Header]:
    grid = read_csv(text, file, report, partial(header_merit, aliases))
    if not (header := find_any_header(grid.rows, aliases)):
        raise PnpError(no_header(grid, aliases))
    return grid, header


def _pick_sheet(
    data: bytes, file: str, wanted: str | None, aliases: Aliases, report: list[Diagnostic]
) -> tuple[Grid, Header]:
    """The sheet asked for, or else the first visible one that lists cards."""
    from pnp.source.xlsx_reader import Workbook

    book = Workbook(data, file)
    if wanted is None:
        tabs = [tab for tab in book.tabs if tab.visible] or book.tabs
    else:
        folded = wanted.strip().casefold()
        tabs = [tab for tab in book.tabs if tab.name.strip().casefold() == folded]
        if not tabs:
            hint = suggest(wanted, (tab.name for tab in book.tabs))
            raise PnpError(error("unknown-sheet_named", Span(file), hint, sheet=wanted))
    refusals = []
    for words, tab in product((aliases, aliases.widened), tabs[:_MOST_SHEETS_TRIED]):
        grid = book.grid(tab)
        if not (header := find_header(grid.rows, words)):
            refusals += [no_header(grid, aliases)] if words is aliases else []
            continue
        if others := [other.name for other in tabs if other != tab]:
            report.append(note("sheet-chosen", grid.place, sheet=tab.name, others=others[:12]))
        return grid, header
    raise PnpError(*refusals)


def _language(rows: list[Row], columns: list[int]) -> str:
    sample = (row.cell(column)[:500] for row in rows[:500] for column in columns[:20])
    return judge_language(" ".join(sample))

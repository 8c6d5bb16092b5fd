"""A designer's spreadsheet as the list of cards that game.yaml could have held."""

import re
from collections.abc import Collection
from functools import partial
from itertools import product
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, PnpError, Span, error, note, suggest
from pnp.languages import judge_language
from pnp.model.read.spreadsheet import headers
from pnp.model.read.spreadsheet.cells import CardMaker
from pnp.model.read.spreadsheet.columns import Column, choose_columns, player_range
from pnp.model.read.spreadsheet.headers import Aliases, Header, Sheet, find_header, no_header
from pnp.model.read.spreadsheet.marks import leave_out_struck, place_pictures
from pnp.model.read.spreadsheet.rows import RowSorter
from pnp.source.csv_reader import read_csv
from pnp.source.encoding import decode_text
from pnp.source.folder import Folder
from pnp.source.grid import Grid
from pnp.source.nodes import Map, Seq
from pnp.source.workbooks import Book, is_workbook, open_json, open_workbook

_MOST_SHEETS_TRIED = 50


class SheetCards(NamedTuple):
    cards: Seq
    # Own fields that are not for printing.
    hidden: frozenset[str]
    # The counts that the print-table columns cover.
    players: range | None
    language: str
    # It has neither names nor texts.
    is_pictures: bool
    # Where the cards came from, for editing them.
    sheet: Sheet
    columns: list[Column]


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
    data, file = folder.read(path, span), folder.display(path)
    aliases = Aliases(columns)
    if is_workbook(data):
        book: Book | None = open_workbook(data, file)
    else:
        text = decode_text(data, file, report, encoding=encoding, language=language, is_sheet=True)
        book = open_json(text, file)
    if book:
        grid, header = _pick_sheet(book, file, sheet, aliases, report)
    elif sheet is not None:
        raise PnpError(error("unknown-sheet_text-file", span or Span(file), sheet=sheet))
    else:
        grid = read_csv(text, file, report, partial(headers.header_merit, aliases))
        if not (found := headers.find_any_header(grid.rows, aliases)):
            raise PnpError(no_header(grid, aliases))
        header = found

    aliases.require_named(grid, header.row, header.titles)
    leave_out_struck(grid, header, report)
    place_pictures(grid, header, path, report)
    table = Sheet(grid, header, report, alone=columns is None)
    RowSorter(table).sort()
    if not table.rows:
        raise PnpError(error("empty-deck_sheet", table.heading()))
    chosen = choose_columns(table, folder)
    maker = CardMaker(table, chosen, {c.key for c in chosen if emphasis}.difference(verbatim))
    printed = [column.index for column in chosen if not column.hidden]
    if not language:
        sample = " ".join(row.cell(at)[:500] for row in table.rows[:500] for at in printed[:20])
        language = judge_language(sample)
        # Chinese borrows の, and hardly any other hiragana.
        kana = language.startswith("zh") and re.search("[ぁ-ねは-ゖ]", sample)
        if kana and columns is None:
            report.append(note("missing-language_kana", table.heading(), kana=kana[0]))
    return SheetCards(
        Seq(tuple(map(maker.card, table.rows)), table.heading()),
        frozenset(column.key for column in chosen if column.hidden),
        player_range(table, chosen),
        language,
        not header.indexes("name", "text"),
        table,
        chosen,
    )


def _pick_sheet(
    book: Book, file: str, wanted: str | None, aliases: Aliases, report: list[Diagnostic]
) -> tuple[Grid, Header]:
    """The sheet asked for, or else the first visible one that lists cards."""
    if wanted is None:
        tabs = [tab for tab in book.tabs if tab.visible] or book.tabs
    else:
        folded = wanted.strip().casefold()
        tabs = [tab for tab in book.tabs if tab.name.strip().casefold() == folded]
        if not tabs:
            hint = suggest(wanted, (tab.name for tab in book.tabs))
            raise PnpError(error("unknown-sheet_named", Span(file), hint, sheet=wanted))
    refusals = []
    choices = (aliases, aliases.widened, aliases.of_pictures)
    for words, tab in product(choices, tabs[:_MOST_SHEETS_TRIED]):
        grid = book.grid(tab)
        if not (header := find_header(grid.rows, words)):
            refusals += [no_header(grid, aliases)] if words is aliases else []
            continue
        if others := [other.name for other in tabs if other is not tab]:
            report.append(note("sheet-chosen", grid.place, sheet=tab.name, others=others[:12]))
        return grid, header
    raise PnpError(*refusals)

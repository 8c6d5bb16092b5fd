"""Writing down the ids that cards take from their names, so that a rename orphans nothing."""

from functools import partial
from pathlib import PurePath
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError, has_errors, note, warning
from pnp.model.game import Deck, Game
from pnp.model.read.reader import Reader, plain_data
from pnp.model.read.spreadsheet import read_cards
from pnp.model.read.spreadsheet.headers import Aliases, find_any_header, header_merit
from pnp.source.csv_reader import read_csv
from pnp.source.edited_folder import EditedFolder
from pnp.source.encoding import decode_text
from pnp.source.nodes import Map, Node, Scalar, Seq, below
from pnp.source.sheet_editing import csv_with_cells, workbook_with_cells
from pnp.source.xlsx_reader import Workbook
from pnp.source.yaml_editing import YamlFile
from pnp.source.yaml_reader import read_yaml


def pin_ids(game: Game, folder: EditedFolder, report: list[Diagnostic]) -> None:
    """An edit is kept only if it reads back as the same cards with their ids."""
    path = PurePath(game.span.file).name
    for deck in game.decks.values():
        if not (first := next((c for c in deck.cards.values() if c.id_is_derived), None)):
            continue
        # A generated card's id comes from no name.
        deck = deck._replace(cards={id: c for id, c in deck.cards.items() if not c.pattern})
        node = below(read_yaml(folder.read(path), path, []), "decks", deck.id)
        if isinstance(node, Map) and isinstance(node.entries["cards"], Scalar):
            is_pinned = _pin_in_sheet(folder, node, deck, game.language)
        else:
            is_pinned = _pin_in_yaml(folder, path, deck)
        if is_pinned:
            report.append(note("ids-pinned", first.span._replace(excerpt=""), deck=deck.id))
        else:
            report.append(warning("ids-not-pinned", first.span, deck=deck.id))


def _pin_in_yaml(folder: EditedFolder, path: str, deck: Deck) -> bool:
    def items(root: Node) -> tuple[Node, ...]:
        cards = below(root, "decks", deck.id, "cards")
        return cards.items if isinstance(cards, Seq) else ()

    file = YamlFile(decode_text(folder.read(path), path, []))
    for item, card in zip(items(file.root), deck.cards.values(), strict=False):
        if card.id_is_derived and isinstance(item, Map):
            file.put_first(item, "id", card.id)
    try:
        after = items(read_yaml(file.edited().encode("utf-8"), path, []))
    except PnpError:
        return False
    ids = [id.text.strip() for item in after if isinstance(id := below(item, "id"), Scalar)]
    if is_sound := ids == list(deck.cards):
        folder.write_text(path, file.edited())
    return is_sound


def _pin_in_sheet(folder: EditedFolder, node: Map, deck: Deck, language: str) -> bool:
    reader = Reader([])
    path, sheet, encoding = (
        word.text if (word := reader.word(node, key)) else None
        for key in ("cards", "sheet", "encoding")
    )
    assert path is not None
    columns = reader.section(node, "columns")
    options: dict[str, Any] = {"encoding": encoding, "language": language}

    def cards(folder: EditedFolder) -> list[dict[str, object]]:
        report: list[Diagnostic] = []
        found = read_cards(folder, path, None, report, sheet=sheet, columns=columns, **options)
        return [] if has_errors(report) else list(plain_data(found.cards))

    found = read_cards(folder, path, None, [], sheet=sheet, columns=columns, **options)
    if not found.sheet.grid.is_editable:
        return False
    if (edited := _sheet_with_ids(folder.read(path), deck, Aliases(columns), options)) is None:
        return False
    trial = EditedFolder(folder.root)
    trial.write(path, edited)
    try:
        after = cards(trial)
    except PnpError:
        return False
    meant = [card | {"id": id} for card, id in zip(cards(folder), deck.cards, strict=False)]
    if is_sound := bool(after) and meant == [card | {"id": str(card.get("id"))} for card in after]:
        folder.write(path, edited)
    return is_sound


def _sheet_with_ids(
    data: bytes, deck: Deck, aliases: Aliases, options: dict[str, Any]
) -> bytes | None:
    if name := next(iter(deck.cards.values())).span.sheet:
        book = Workbook(data, "")
        tab = next(tab for tab in book.tabs if tab.name == name)
        grid = book.grid(tab)
    else:
        text = decode_text(data, "", [], is_sheet=True, **options)
        grid = read_csv(text, "", [], partial(header_merit, aliases))
    if (header := find_any_header(grid.rows, aliases)) is None:
        return None
    ids = {card.span.line or 0: card.id for card in deck.cards.values() if card.id_is_derived}
    if columns := header.indexes("id"):
        column = columns[0]
        cells = {r.line: ids[r.line] for r in grid.rows if r.line in ids and not r.cell(column)}
    else:
        column = max(max(row.width, len(row.cells)) for row in grid.rows)
        cells = {row.line: "id" for row in grid.rows if row.cells == header.row.cells} | ids
    if name:
        return workbook_with_cells(data, name, column, cells, is_new=not columns)
    return csv_with_cells(data, text, options["encoding"], grid, header.row, column, cells)

"""An editor's changes to the source language, written where each text was typed."""

from collections import defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError, Span, diagnostic, error, has_errors, warning
from pnp.messages import message
from pnp.model.game import Game, Key
from pnp.model.read.load import read_edited
from pnp.model.read.reader import Reader
from pnp.model.read.spreadsheet.headers import Aliases, header_merit
from pnp.source.csv_reader import read_csv
from pnp.source.edited_folder import EditedFolder
from pnp.source.encoding import decode_text
from pnp.source.grid import tidy
from pnp.source.nodes import Map, Node, Scalar, Seq
from pnp.source.sheet_editing import csv_with_texts, workbook_with_cells
from pnp.source.workbooks import is_xlsx, open_json
from pnp.source.yaml_editing import Value, YamlFile
from pnp.source.yaml_reader import read_yaml
from pnp.translate.blocks import dressed, split
from pnp.translate.catalog import Catalog
from pnp.translate.checks import placeholder_slips
from pnp.translate.entries import Entry
from pnp.translate.exchange import Parcel, changed_rows, clean
from pnp.translate.pinning import pin_ids
from pnp.translate.standing_in import mistakes


def edits_in(game: Game, parcel: Parcel, report: list[Diagnostic]) -> list[Entry]:
    """The entries that the editor changed; `text` and `span` are those of the row."""
    entries = {entry.id: entry for entry in Catalog(game, game.language).entries}
    blocks = {tidy(entry.source) for entry in entries.values() if entry.in_booklet}
    edits = {}
    for row in changed_rows(parcel):
        entry, text = entries.get(row.id), tidy(row.text)
        # A block's key changes with its words, so one that is imported already has another.
        if text == tidy(row.source) or (text == tidy(entry.source) if entry else text in blocks):
            continue
        if entry is None or (row.source and tidy(row.source) != tidy(entry.source)):
            report.append(warning("edit-conflict", row.span, key=row.id))
        else:
            edits[row.id] = replace(entry, text=clean(row.text), span=row.span, record=None)
    return list(edits.values())


def write_edits(
    path: Path, game: Game, edits: list[Entry], folder: EditedFolder, report: list[Diagnostic]
) -> None:
    """Raises unless the game then reads as before, but for these texts."""
    keys = {edit.key for edit in edits}
    # A card that takes its id from its name must not get another.
    renamed = {
        id: deck
        for id, deck in game.decks.items()
        for card in deck.cards.values()
        if card.id_is_derived and ("decks", id, "cards", card.id, "name") in keys
    }
    pin_ids(replace(game, decks=renamed), folder, report)
    game = read_edited(path, folder)
    known = mistakes(game, game.language)

    def attempt(some: list[Entry]) -> tuple[EditedFolder, Diagnostic | None]:
        trial, first = EditedFolder(folder.root, files=dict(folder.files)), some[0]
        try:
            _write(game, some, trial)
            after = read_edited(path, trial)
        except PnpError as problem:
            if problem.diagnostics[0].code == "cannot-edit":
                raise
            after = None
        meant = _texts(game) | {edit.key: edit.text for edit in some if not edit.in_booklet}
        if after is None or _texts(after) != meant:
            place = str(first.source_span)
            return trial, error("cannot-update_source", first.span, key=first.id, place=place)
        before = {each.message for each in (*game.remarks, *known)}
        for found in (*after.remarks, *mistakes(after, game.language)):
            if has_errors([found]) and found.message not in before:
                return trial, error("bad-edit", first.span, reason=found.said)
        return trial, None

    trial, problem = attempt(edits)
    # Halving finds the row to blame.
    suspects = edits
    while problem and len(suspects) > 1:
        halves = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
        failing = ((half, found) for half in halves if (found := attempt(half)[1]))
        suspects, problem = next(failing, ([], problem))
    if problem:
        raise PnpError(problem)
    folder.files.update(trial.files)
    for edit in edits:
        for said, span in placeholder_slips(edit, game.language):
            if said.id == "typed-number":
                report.append(diagnostic("warning", said, span, message("hint_edited-number")))


def _texts(game: Game) -> dict[Key, str]:
    return {key: text.source for key, text in Catalog(game, game.language).sources.items()}


def _write(game: Game, edits: list[Entry], folder: EditedFolder) -> None:
    sources = Catalog(game, game.language).sources
    by_file: dict[str, list[Entry]] = defaultdict(list)
    for edit in edits:
        span = edit.source_span if edit.in_booklet else sources[edit.key].span
        file = game.span.file if edit.key[0] == "labels" else span.file
        by_file[file].append(replace(edit, source_span=span))
    for file, ours in by_file.items():
        path = PurePath(file).relative_to(folder.root).as_posix()
        if ours[0].in_booklet:
            markdown = game.rulebooks[game.language].markdown
            folder.write_text(path, _in_booklet(markdown, ours), game.language)
        elif file == game.span.file:
            folder.write_text(path, _in_yaml(decode_text(folder.read(path), path, []), game, ours))
        elif data := _in_sheet(folder.read(path), game, ours):
            folder.write(path, data)


def _in_booklet(markdown: str, edits: list[Entry]) -> str:
    texts = {edit.source_span.line: edit.text for edit in edits}
    blocks, tail = split(markdown)
    parts = []
    for block in blocks:
        text = texts.get(block.line)
        if text is not None:
            # An editor may cut a paragraph in two.
            text = block.prefix + text if block.kind == "paragraph" else dressed(text, block)
        parts += [block.gap, text or block.text]
    return "".join(parts) + tail


def _in_yaml(text: str, game: Game, edits: list[Entry]) -> str:
    file = YamlFile(ended := text if text.endswith("\n") else text + "\n")
    new: dict[Span, tuple[Node, Any]] = {}
    for edit in edits:
        node, rest = _follow(file.root, game, edit.key, edit.source_span)
        if not rest:
            file.set(node, edit.text)
            continue
        # A name that its id stood in for, a label of pnp's, or a text that `<<` brings.
        branch = new.setdefault(node.span, (node, {}))[1]
        for part in rest[:-1]:
            branch = branch.setdefault(part, {})
        branch[rest[-1]] = Value(edit.text)
    for node, tree in new.values():
        if isinstance(node, Map):
            file.add(node, tree)
        elif isinstance(node, Scalar) and not node.text:
            file.fill(node, tree)
    return file.edited() if ended == text else file.edited().removesuffix("\n")


def _follow(node: Node, game: Game, key: Key, span: Span) -> tuple[Node, Key]:
    """The last node on the way to a text, and what is left of its key."""
    for depth, part in enumerate(key):
        children = node.entries if isinstance(node, Map) else {}
        if isinstance(node, Seq):
            are_cards = depth == 3 and key[::2][:2] == ("decks", "cards")
            names = game.decks[key[1]].cards if are_cards else range(1, len(node.items) + 1)
            children = dict(zip(map(str, names), node.items, strict=False))
            # A card pattern has a name of its own, and is known by where its text stands.
            above = [item for item in node.items if item.span[1:3] <= span[1:3]]
            children = children if part in children or not above else {part: above[-1]}
        if part not in children:
            return node, key[depth:]
        node = children[part]
    return node, ()


def _in_sheet(data: bytes, game: Game, edits: list[Entry]) -> bytes | None:
    file = edits[0].source_span.file
    refusal = PnpError(error("cannot-edit_kind", Span(file), path=PurePath(file).name))
    if edits[0].source_span.sheet is None:
        texts = {edit.source_span: edit.text for edit in edits}
        encoding, columns = _reading(game, edits[0].key[1])
        text = decode_text(data, "", [], is_sheet=True, encoding=encoding, language=game.language)
        if open_json(text, file):
            raise refusal
        grid = read_csv(text, "", [], partial(header_merit, Aliases(columns)))
        return csv_with_texts(data, text, encoding, grid, texts)
    if not is_xlsx(data):
        raise refusal
    by_column: dict[tuple[str, int], dict[int, str]] = defaultdict(dict)
    for edit in edits:
        _, line, column, _, sheet = edit.source_span
        by_column[sheet or "", (column or 1) - 1][line or 0] = edit.text
    for (sheet, column), cells in by_column.items():
        data = workbook_with_cells(data, sheet, column, cells, is_new=False) or data
    return data


def _reading(game: Game, deck: str) -> tuple[str | None, Map]:
    """A deck's `encoding` and `columns`."""
    name = PurePath(game.span.file).name
    root = read_yaml(game.folder.read(name), name, [])
    reader = Reader([])
    node = reader.map(
        _follow(root, game, ("decks", deck), game.span)[0], message("noun_whole-game"), game.span
    )
    encoding = reader.word(node, "encoding")
    return encoding.text if encoding else None, reader.section(node, "columns")

"""The Translate tab's table of one language, and the changes that the page asks for."""

import re
from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path

from pnp.diagnostics import Diagnostic, PnpError, Span, UsageError, diagnostic, error
from pnp.model.game import Game, Key
from pnp.model.keys import AID_KINDS
from pnp.model.read.load import read_game
from pnp.source.edited_folder import EditedFolder
from pnp.source.folder import Folder
from pnp.translate.catalog import Catalog
from pnp.translate.checks import wording_slips
from pnp.translate.chinese import script
from pnp.translate.drafting import draft
from pnp.translate.entries import RULES, Entry, squeezed
from pnp.translate.exchange import clean
from pnp.translate.parking import park_and_restore
from pnp.translate.pinning import pin_ids
from pnp.translate.status import status_path
from pnp.translate.steps import accept_keys, language_of, open_game
from pnp.web.editing.cards import cell_text
from pnp.web.editing.saving import History, versions
from pnp.web.preview.data import Json, diagnostics_data

# Whatever is not named comes second, with the other pieces.
_GROUPS = {"decks": 0, "terms": 2, RULES: 3, "labels": 4}
_WORD = re.compile(r"\{[^{}]*\}|[^\W\u2e80-\U0003ffff]+|.", re.DOTALL)
_MOST_WORDS_COMPARED = 2000


def table(path: Path, asked: Json, reader: str) -> Json:
    """`translation` is the language that is wanted, if the game has it."""
    found: Json = {"translations": []}
    try:
        game = _game(path)
        tags = game.languages[1:]
        found |= {"source": game.language, "translations": tags}
        if not tags:
            return found
        tag = next((t for t in (asked.get("translation"), reader) if t in tags), tags[0])
        found["translation"] = tag = str(tag)
        catalog = Catalog(game, tag)
    except PnpError as problem:
        return found | {"obstacles": diagnostics_data(problem.diagnostics, reader)}
    seen = versions(Folder(game.folder.root), _files(catalog))
    slips: dict[str, list[Diagnostic]] = defaultdict(list)
    for entry, (said, span) in wording_slips(catalog):
        slips[entry.id].append(diagnostic("warning", said, span))
    entries = sorted(catalog.entries, key=lambda entry: _GROUPS.get(entry.key[0], 1))
    return found | {
        # If a file was saved while it was being read, no version will do.
        "seen": seen if game.folder.answers.hold() else {},
        "rows": [_row(catalog, e, diagnostics_data(slips[e.id], reader)) for e in entries],
        "isBehind": bool(catalog.orphans()),
        "canDraft": bool(script(tag)) and len({*map(script, game.languages)} - {""}) > 1,
    }


def change(path: Path, root: Path, history: History, asked: Json, reader: str) -> Json:
    """With `texts`, changes those. Without, does what `pnp translate -l` does, or its `--draft`."""
    answer: Json = {}

    def write(folder: EditedFolder) -> None:
        report: list[Diagnostic] = []
        game = _game(path) if "texts" in asked else open_game(path)
        catalog = Catalog(game, language_of(game, str(asked.get("translation")), report))
        if "texts" in asked:
            # Without its versions, a file that was saved elsewhere would be written over.
            if catalog.language not in game.languages or {*_files(catalog)} - {*asked["seen"]}:
                raise PnpError(error("changed-elsewhere", path=catalog.locale_path))
            catalog.save_only(_revise(catalog, asked["texts"]), folder)
        else:
            report += park_and_restore(catalog)
            answer["drafted"] = draft(catalog) if asked.get("draft") else 0
            pin_ids(game, folder, report)
            catalog.save(folder)
        answer["translation"], answer["notes"] = catalog.language, diagnostics_data(report, reader)
        answer["seen"] = versions(folder, _files(catalog))

    return {"step": history.save(root, asked.get("seen", {}), write), **answer}


def _game(path: Path) -> Game:
    """A mistake in a translation is no obstacle: the table is where it gets mended."""
    game = read_game(path)
    ours = {locale.file for locale in game.locales.values()}
    if others := [d for d in game.remarks if d.severity == "error" and d.file not in ours]:
        raise PnpError(*others)
    return open_game(path) if game.is_spreadsheet else game


def _files(catalog: Catalog) -> list[str]:
    return [catalog.locale_path, catalog.booklet_path, status_path(catalog.language)]


def _revise(catalog: Catalog, texts: object) -> list[Entry]:
    """Each has a key, the source as the page showed it, and a translation, or null to accept."""
    entries, changed = {entry.id: entry for entry in catalog.entries}, []
    for each in texts if isinstance(texts, list) else [None]:
        match each:
            case [str(key), str(source), str() | None as text]:
                entry = entries.get(key)
            case _:
                raise UsageError(error("bad-request"))
        if entry is None or (text is None and squeezed(source) != squeezed(entry.source)):
            file = entry.source_span.file if entry else catalog.game.span.file
            raise PnpError(error("changed-elsewhere", Span(file), path=Path(file).name))
        if text is not None:
            # If the source has changed since the page showed it, this is stale at once.
            entry.translate(clean(cell_text(text)), source)
            entry.record = entry.record if entry.text else None
        elif entry.state in ("stale", "draft") or entry.earlier_source:
            # Its checks still run: the new source may have a placeholder that it lacks.
            entry.translate(entry.text)
        else:
            accept_keys(catalog, [key])
        changed.append(entry)
    return changed


def _row(catalog: Catalog, entry: Entry, slips: list[Json]) -> Json:
    owner, field, piece = _place(catalog.game, entry.key)
    if slot := catalog.slots.get(entry.id):
        owner, field = slot.section or entry.source, f"¶ {[*catalog.slots].index(entry.id) + 1}"
    span = entry.span
    row = {
        "key": entry.id,
        "group": _GROUPS.get(entry.key[0], 1),
        "owner": owner,
        "field": field,
        "piece": piece,
        "source": entry.source,
        "state": "stale" if entry.earlier_source and entry.state == "done" else entry.state,
        "shipped": entry.shipped,
        "changes": entry.earlier_source and _changes(entry.earlier_source, entry.source),
        "slips": slips,
        "at": span and span[:3],
    }
    return {key: value for key, value in row.items() if value} | {
        "cells": {"text": {"text": entry.text}}
    }


def _place(game: Game, key: Key) -> tuple[str, str, str]:
    """The name of what owns a text, its field, and the piece or deck that prints it."""
    depth = 4 if key[0] == "decks" and key[2:3] in (("cards",), ("generate",)) else 2
    depth = min(depth, len(key) - 1)
    name = game.texts.get((*key[:depth], "name")) if depth > 1 else None
    owner = name.source if name else key[depth - 1] if depth > 1 else ""
    piece = f"{key[0]}/{key[1]}" if key[0] in ("tokens", "boards", *AID_KINDS) else ""
    if key[0] == "decks":
        cards = game.decks[key[1]].cards
        card = key[3] if key[2] == "cards" else ""
        card = card or next((id for id, c in cards.items() if c.pattern == key[:4]), "")
        piece = f"{key[1]}/{card}"
    return owner, ".".join(key[depth:]), piece


def _changes(old: str, new: str) -> list[tuple[str, str]]:
    """Stretches of words, each marked "del", "ins" or not at all."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    if len(before) + len(after) > _MOST_WORDS_COMPARED:
        return [("del", old), ("ins", new)]
    found = []
    for kind, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        gone, come = "".join(before[a:b]), "".join(after[c:d])
        found += [("", come)] if kind == "equal" else [("del", gone), ("ins", come)]
    return [pair for pair in found if pair[1]]

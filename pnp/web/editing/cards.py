"""The Edit tab's table of one deck, and the changes that the page asks for."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from pnp.diagnostics import PnpError, UsageError, error
from pnp.languages import normalize_tag
from pnp.model.game import Card, Deck, Game, Reference, Term, Text, Value, Word
from pnp.model.ids import slug
from pnp.model.read.load import GAME_FILES, read_edited, read_game
from pnp.model.read.reader import Reader
from pnp.model.tables import Table, range_text
from pnp.source.edited_folder import EditedFolder
from pnp.source.limits import MAX_ROWS
from pnp.source.nodes import Map, Scalar, below
from pnp.source.text_editing import Order
from pnp.source.yaml_list_editing import Plain
from pnp.web.editing.decks import Source, Typed, YamlDeck, parsed, shown
from pnp.web.editing.saving import versions
from pnp.web.preview.data import Json

# Offered even where no card has them yet.
_USUAL = ("name", "text", "count", "art")
# After the designer's own fields, which change more often.
_LAST = ("art", "color", "template", "back", "id")
_LONGEST_FIELD, _LONGEST_TEXT = 60, 32_767


class Cards:
    """One deck in the files as they are. `reading` holds the keyword arguments of `load`."""

    def __init__(
        self, path: Path, reading: Mapping[str, Any], folder: EditedFolder, deck: object
    ) -> None:
        self._path, self._reading, self._folder = path, reading, folder
        self._is_lone = not path.is_dir() and path.suffix.lower() not in (".yaml", ".yml")
        self._options = {key: reading.get(key) for key in ("sheet", "encoding")}
        self._options["language"] = reading.get("source_language")
        name = next(filter(folder.exists, GAME_FILES), "") if path.is_dir() else path.name
        # Noted before a file is read, so that a save in between is found out.
        self.seen = versions(folder, [name] if name else [])
        self.names: dict[str, str] = {}
        self.id, self._name = "", name
        if self._is_lone:
            self.names = {slug(path.stem) or "cards": path.stem}
        elif name:
            self._root = parsed(folder.read(name), folder.display(name))
            decks = below(self._root, "decks")
            for id, node in decks.entries.items() if isinstance(decks, Map) else ():
                title = below(node, "name")
                self.names[id] = title.text if isinstance(title, Scalar) and title.text else id
        self.id = str(deck) if str(deck) in self.names else next(iter(self.names), "")

    def _source(self) -> Source:
        node = None if self._is_lone else below(self._root, "decks", self.id)
        cards = below(node, "cards")
        if not self._is_lone and not (isinstance(cards, Scalar) and cards.text):
            return YamlDeck(self._name, self._root, self.id)
        from pnp.web.editing.sheets import SheetDeck

        if not (isinstance(node, Map) and isinstance(cards, Scalar)):
            return SheetDeck(self._folder, self._name, self._options)
        reader = Reader([])
        words = {key: reader.word(node, key) for key in ("sheet", "encoding")}
        reading: dict[str, Any] = {key: word and word.text for key, word in words.items()}
        language = below(self._root, "language")
        reading["language"] = (
            isinstance(language, Scalar) and normalize_tag(language.text)
        ) or "en"
        reading |= {"columns": reader.section(node, "columns")}
        reading |= {"emphasis": reader.flag(node, "emphasis")}
        self.seen |= versions(self._folder, [cards.text])
        return SheetDeck(self._folder, cards.text, reading)

    def _game(self) -> Game | None:
        """As much of it as can be read, mistakes and all."""
        with suppress(PnpError):
            if self._is_lone:
                return read_game(self._path, **self._options)
            return read_edited(self._path, self._folder)
        return None

    def table(self) -> Json:
        found: Json = {"decks": [{"key": id, "name": name} for id, name in self.names.items()]}
        if not self.id:
            return found
        try:
            source = self._source()
        except PnpError:
            # The page shows the game's mistakes anyway, and the other decks stay within reach.
            return found | {"deck": self.id}
        game, typed = self._game(), source.rows()
        deck = game.decks.get(self.id) if game else None
        cards = _cards_of(deck, typed)
        rows = [_row(each, card) for each, card in zip(typed, cards, strict=True)]
        rows += [_generated(card) for card in (deck.cards.values() if deck else ()) if card.pattern]
        meant = {key for _, key in source.columns.values()}
        columns = source.columns | {key: (key, key) for key in _USUAL if key not in meant}
        for row in rows:
            columns |= {key: (key, key) for key in row["cells"] if key not in {*columns, *meant}}
        # A sheet keeps its order, for pasting from it.
        fields = list(columns)
        if isinstance(source, YamlDeck):
            fields = [key for key in dict.fromkeys([*_USUAL, *columns]) if key not in _LAST]
            fields += [key for key in _LAST if key in columns]
        return found | {
            "deck": self.id,
            "seen": self.seen,
            "file": self._folder.display(source.path),
            "sheet": typed[0].span.sheet if typed else None,
            "isSheet": not isinstance(source, YamlDeck),
            "language": game and game.language,
            "columns": [{"key": k, "title": columns[k][0], "role": columns[k][1]} for k in fields],
            "rows": rows,
        }

    def change(self, asked: Json) -> None:
        """Writes into the folder the request's `order` of rows, and then its `cells`."""
        if self.id != asked.get("deck"):
            raise UsageError(error("bad-request"))
        source = self._source()
        if self.seen.keys() - asked["seen"].keys():
            raise UsageError(error("bad-request"))
        rows = source.rows()
        order, texts = _order(asked, len(rows)), _texts(asked)
        if any(not 0 <= index < len(order) for index in texts):
            raise UsageError(error("bad-request"))
        _give_new_ids(rows, order, texts)
        moves_ids = "order" in asked or any("name" in fields for fields in texts.values())
        # Nothing can refer to a card of a lone sheet.
        before = self._game() if moves_ids and not self._is_lone else None
        files = dict(self._folder.files)
        source.write(self._folder, order, texts)
        if before and self._pin_ids(before, rows, order, texts):
            self._folder.files.clear()
            self._folder.files.update(files)
            source.write(self._folder, order, texts)
        self.seen = versions(self._folder, self.seen)

    def _pin_ids(
        self, before: Game, rows: list[Typed], order: Order, texts: dict[int, dict[str, str]]
    ) -> bool:
        """A card whose id came from its name or place keeps it, if anything knows it by that."""
        old = _cards_of(before.decks.get(self.id), rows)
        if not any(card and card.id_is_derived for card in old):
            return False
        after = self._game()
        deck = after.decks.get(self.id) if after else None
        ids = [id for id, card in deck.cards.items() if not card.pattern] if deck else []
        known = {
            key[3]
            for each in before.locales.values()
            for key in each.texts
            if key[:3] == ("decks", self.id, "cards") and key[3:]
        }
        elsewhere = [
            self._folder.read(self._name).decode(errors="replace"),
            *(text.source for text in before.texts.values()),
            *(book.markdown for book in before.rulebooks.values()),
        ]
        is_pinned = False
        for index, source in enumerate(order):
            card = None if source is None or order.index(source) != index else old[source]
            if not (card and card.id_is_derived) or ids[index : index + 1] == [card.id]:
                continue
            mention = re.compile(
                rf"(?:[\[{{./]|[:,] |\n[ -]*){re.escape(card.id)}(?:[:|}}\],\r\n]|\.\w+[|}}])"
            )
            own = re.compile(rf"name: {re.escape(card.id)}")
            if card.id in known or any(mention.search(own.sub("", text)) for text in elsewhere):
                texts[index] = {"id": card.id} | texts.get(index, {})
                is_pinned = True
        return is_pinned


def _order(asked: Json, length: int) -> list[int | None]:
    order = asked.get("order", list(range(length)))
    if not isinstance(order, list) or len(order) > MAX_ROWS:
        raise UsageError(error("bad-request"))
    if not all(at is None or (type(at) is int and 0 <= at < length) for at in order):
        raise UsageError(error("bad-request"))
    return order


def _texts(asked: Json) -> dict[int, dict[str, str]]:
    texts: dict[int, dict[str, str]] = {}
    cells = asked.get("cells", [])
    for cell in cells if isinstance(cells, list) else [None]:
        if not isinstance(cell, list) or list(map(type, cell)) != [int, str, str]:
            raise UsageError(error("bad-request"))
        index, field, text = cell
        is_plain = field.isprintable() and field == field.strip() and field != "<<"
        if not (0 < len(field) <= 256 and is_plain):
            raise UsageError(error("bad-name_field", name=field[:_LONGEST_FIELD]))
        texts.setdefault(index, {})[field] = cell_text(text)
    return texts


def cell_text(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise UsageError(error("too-large_cell", most=_LONGEST_TEXT))
    # Half an emoji, which JavaScript allows, has no bytes.
    return re.sub("[\ud800-\udfff\ufffe\uffff]", "", re.sub("\r\n?", "\n", text))


def _give_new_ids(rows: list[Typed], order: Order, texts: dict[int, dict[str, str]]) -> None:
    """A copy cannot have the id of its original."""
    ids = [row.cells["id"].text if "id" in row.cells else "" for row in rows]
    taken, met = set(ids), set()
    for index, source in enumerate(order):
        if source in met and source is not None and ids[source]:
            stem = re.sub(r"-\d+$", "", ids[source][:70])
            taken.add(id := next(f"{stem}-{n}" for n in count(2) if f"{stem}-{n}" not in taken))
            texts.setdefault(index, {}).setdefault("id", id)
        met.add(source)


def _cards_of(deck: Deck | None, rows: list[Typed]) -> list[Card | None]:
    """The card that each row has become."""
    cards = [card for card in deck.cards.values() if not card.pattern] if deck else []
    by_place = {card.span: card for card in cards}
    return [*cards] if len(cards) == len(rows) else [by_place.get(row.span) for row in rows]


def _row(typed: Typed, card: Card | None) -> Json:
    cells: dict[str, Json] = {}
    for field, (text, span, origin, formula) in typed.cells.items():
        cells[field] = {"text": text, "at": span[1:3]}
        cells[field] |= {"origin": origin, "formula": formula} if origin else {}
    has_table = any(field.startswith("count ") and cell["text"] for field, cell in cells.items())
    for field, text in _values(card).items() if card else ():
        if not cells.get(field, {}).get("text") and not (field == "count" and has_table):
            cells[field] = {"origin": "default", **cells.get(field, {}), "text": text}
    place = {"at": typed.span[1:3], "lastLine": typed.last_line}
    return {"id": card and card.id, "cells": cells, **place}


def _generated(card: Card) -> Json:
    cells = {field: {"text": text, "origin": "generated"} for field, text in _values(card).items()}
    return {"id": card.id, "pattern": card.span.line, "cells": cells}


def _values(card: Card) -> dict[str, str]:
    """Its template and back are mostly the deck's, and `pnp` is ours: they would only crowd."""
    values = {key: value for key, value in card.fields.items() if key not in ("template", "pnp")}
    values |= {"count": card.count} if card.count else {}
    return {key: shown(_plain(value)) for key, value in values.items()}


def _plain(value: Value) -> Plain:
    if isinstance(value, Text | Word | Term):
        return value.source if isinstance(value, Text) else value[0]
    if isinstance(value, Reference):
        return value.card
    if isinstance(value, Table):
        figures: dict[str, Plain] = {
            range_text(row.players) if row.players else "": (
                f"{{{row.figure}}}" if isinstance(row.figure, str) else str(row.figure)
            )
            for row in value.rows
        }
        return figures.get("", figures)
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return str(value).lower() if isinstance(value, bool) else str(value)

"""Reading player mats, score pads and dice."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from pnp.diagnostics import Span
from pnp.messages import message
from pnp.model import keys
from pnp.model.game import Aid, Game, Key, Size, Value, Word
from pnp.model.read.figures import Figures
from pnp.model.read.reader import Reader, is_blank
from pnp.model.tables import Table, constant
from pnp.source.nodes import Map, Node, Scalar, Seq

_SIDES = (4, 6, 8, 12, 20)
# The most entries under each key, and a value to show in a hint.
_LISTS = {
    "faces": (20, "[1, 1, 2, 2, 3, ⭐]"),
    "rows": (60, "[Gold, Land, Total]"),
    "columns": (30, "[1, 2, 3]"),
    "track": (201, "0-10"),
}
_MOST_AREAS = 40
_NUMBERS = re.compile(r"(?:d|(-?[0-9]{1,6}) *[-–—~] *)?(-?[0-9]{1,6})")
_PICTURE = re.compile(r"icon:\S+|[^{}\n]+\.(svg|png|jpe?g|webp|gif|bmp|tiff?|hei[cf]|avif)", re.I)


def read_aids(figures: Figures, game: Game, root: Map) -> dict[str, Aid]:
    reader, aids = figures.reader, {}
    for section, kind in keys.AID_KINDS.items():
        for id, node, span in reader.maps_by_id(root, section, keys.AIDS[section]):
            fields = {"name": reader.name(node, (section, id), id, span)}
            fields |= AidFields(reader, game).read(section, node, (section, id))
            if kind == "pad" and is_blank(node.entries.get("rows")):
                reader.error("missing-key_rows", span, id=id)
            count = figures.count(node, "count") or constant(1, span)
            per_seat = reader.flag(node, "per_seat")
            aids[f"{section}/{id}"] = Aid(section, id, fields, count, span, per_seat=per_seat)
    return aids


class AidFields(NamedTuple):
    """All that one shows is among its fields, so a variant changes any of it alike."""

    reader: Reader
    # Its decks and tokens have been read.
    game: Game

    def read(self, section: str, node: Map, path: Key) -> dict[str, Value]:
        reader = self.reader
        own = [key for key in keys.AID_OWN[section] if not is_blank(node.entries.get(key))]
        fields = reader.look_and_data(node, path)
        if isinstance(data := node.entries.get("data"), Map):
            reader.refuse(data, keys.AID_OWN[section], "reserved-key_data")
            fields = {key: fields[key] for key in fields if key not in keys.AID_OWN[section]}
        for key in own:
            if key == "areas":
                fields[key] = self._areas(node, path)
            elif key == "stickers":
                fields[key] = reader.flag(node, key)
            elif key == "size":
                fields[key] = self._size(node, is_square=section == "dice")
            else:
                fields[key] = self._entries(node, key, path)
        return {key: value for key, value in fields.items() if value is not None}

    def _size(self, node: Map, is_square: bool = False) -> Size | None:
        size = self.reader.size(node, "size", Size(0, 0))
        if is_square and size.width != size.height:
            self.reader.error("bad-size_die", node.entries["size"].span)
        return size if size.width else None

    def _entries(self, parent: Map, key: str, path: Key) -> list[Value] | None:
        """A list, a range such as 0-10, or a number that counts from 1."""
        node, (most, like) = parent.entries[key], _LISTS[key]
        text = unicodedata.normalize("NFKC", node.text) if isinstance(node, Scalar) else ""
        items: Collection[Node | int]
        if isinstance(node, Seq):
            items = node.items
        elif found := _NUMBERS.fullmatch(text.strip().lower().replace("−", "-")):
            first, last = int(found[1] or 1), int(found[2])
            step = -1 if found[1] and last < first else 1
            items = range(first, last + step, step)
        else:
            hint = message("hint_write-like", key=key, like=like)
            self.reader.wrong_value(parent, key, message("kind_entries"), hint)
            return None
        if key == "faces" and len(items) not in _SIDES:
            fits = next((n for n in (6, *_SIDES) if items and n % len(items) == 0), 0)
            facts = {"found": len(items), "fits": fits, "times": fits // (len(items) or 1)}
            self.reader.error("bad-faces", node.span, None, **facts)
        elif not 0 < len(items) <= most:
            self.reader.error("bad-length", node.span, key=key, found=len(items), most=most)
        else:
            return [
                {"name": Word(str(item), node.span)}
                if isinstance(item, int)
                else self._entry(item, (*path, key, str(number)))
                for number, item in enumerate(items, 1)
            ]
        return None

    def _entry(self, node: Node, path: Key) -> dict[str, Value]:
        if not isinstance(node, Scalar):
            what = message("noun_item-of", key=path[-2])
            return self.reader.look(self.reader.map(node, what, node.span, keys.LOOK), path)
        if _PICTURE.fullmatch(text := node.text.strip()):
            return {"art": Word(text, node.span)}
        return {"name": self.reader.register(path, node.text, node.span)} if text else {}

    def _areas(self, mat: Map, path: Key) -> dict[str, Value] | None:
        areas = {
            id: self._area(node, (*path, "areas", id), span)
            for id, node, span in self.reader.by_id(mat, "areas")
        }
        if len(areas) > _MOST_AREAS:
            facts = {"key": "areas", "found": len(areas), "most": _MOST_AREAS}
            self.reader.error("bad-length", mat.key_spans["areas"], None, **facts)
            return None
        return areas

    def _area(self, node: Node, path: Key, span: Span) -> dict[str, Value]:
        reader = self.reader
        if isinstance(node, Scalar):
            name = reader.register(path, node.text or path[-1], node.span if node.text else span)
            return {"name": name}
        node = reader.map(node, message("noun_area", id=path[-1]), span, keys.AREA)
        fields: dict[str, Value] = {"name": reader.name(node, path, path[-1], span)}
        fields |= reader.look(node, path)
        fields |= {"size": self._size(node), "spaces": self._spaces(node)}
        if not is_blank(node.entries.get("track")):
            reader.refuse(node, ("spaces", "holds"), "unknown-key_track-area")
            fields["track"] = self._entries(node, "track", path)
        elif word := reader.word(node, "holds"):
            reader.refuse(node, ("size",), "unknown-key_holding-area")
            fields["holds"] = self._held(word)
        return {key: value for key, value in fields.items() if value is not None}

    def _spaces(self, area: Map) -> int | Table | None:
        """A number, or a value's name in braces."""
        word = area.entries.get("spaces")
        if isinstance(word, Scalar) and word.text.strip().startswith("{"):
            names = [*self.game.values, *["players"] * bool(self.game.players)]
            return Figures(self.reader, (), value_names=names).count(area, "spaces")
        return self.reader.whole(area, "spaces", keys.AREA_SPACES)

    def _held(self, word: Word) -> Word | None:
        """As "decks/ID" or "tokens/ID". A deck wins over a token with its id."""
        sections = (("tokens", self.game.tokens), ("decks", self.game.decks))
        paths = {id: f"{section}/{id}" for section, ids in sections for id in ids}
        full = [f"{section}/{id}" for section, ids in sections for id in ids]
        if word.text in full or self.reader.known(word, "unknown-piece_held", paths):
            return word._replace(text=paths.get(word.text, word.text))
        return None

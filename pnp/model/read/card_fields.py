"""Reading what is printed on a card or its back: the standard keys and the designer's own."""

import re
from collections.abc import Collection, Mapping
from dataclasses import field
from functools import partial

from pnp.diagnostics import closest, note
from pnp.model import keys
from pnp.model.game import Fields, Key, Reference, Term, Value, Word
from pnp.model.ids import spelling
from pnp.model.placeholders import placeholders
from pnp.model.read.advice import other_word
from pnp.model.read.reader import Reader, converted, is_blank, typed, untranslated
from pnp.model.tables import parse_range
from pnp.records import record
from pnp.source.nodes import Map, Scalar
from pnp.text.markup import is_emoji

_PICTURE = re.compile(r".+\.(svg|png|jpe?g|webp|gif|avif|heic|tiff?)|icon:.+", re.IGNORECASE)


@record(frozen=False)
class CardFields:
    """Reads the fields of one deck, whose `kinds` are declared under `fields`."""

    reader: Reader
    kinds: Mapping[str, str]
    terms: Collection[str]
    players: Collection[int] = ()
    # A spreadsheet's reader has said how it took each header.
    from_sheet: bool = False
    _vetted: set[str] = field(default_factory=set)

    def read(self, node: Map, path: Key) -> dict[str, Value]:
        fields = self.reader.look(node, path)
        for key, value in node.entries.items():
            if is_blank(value) and not (isinstance(value, Scalar) and value.quoted):
                self.reader.warning("empty-key", node.key_spans[key], key=key)
            elif key == "pnp":
                self.reader.error("reserved-key_pnp", node.key_spans[key])
            elif key not in keys.CARD and not is_blank(value):
                self._warn_of_near_miss(key, node)
                self._warn_of_print_table(key, node)
                fields[key] = converted(value, partial(self.value, key), (*path, key))
        return fields

    def note_list_in_name(self, fields: Fields) -> None:
        """Lists of suits and ranks on one card were probably meant to make many."""
        name = fields.get("name")
        for found in placeholders(name.source) if name else ():
            value = fields.get(spelling(found.name, fields) or "")
            if name and isinstance(value, list) and len(value) > 1:
                self.reader.report.append(note("list-in-name", name.span, key=found.name))
                return

    def _warn_of_near_miss(self, key: str, node: Map) -> None:
        if key in self.kinds or key in self._vetted:
            return
        meant = near_miss(key, [*keys.CARD[:-1], *self.kinds])
        other = None if self.from_sheet else other_word(key)
        if meant is None and other in keys.CARD and other not in node.entries:
            meant = other
        if meant:
            self.reader.warning("near-miss-key_field", node.key_spans[key], key=key, meant=meant)
        elif _is_slip(key.casefold(), "art"):
            self._warn_of_art(key, node)
        elif other is None:
            self._vetted.add(key)

    def _warn_of_art(self, key: str, node: Map) -> None:
        value = node.entries[key]
        if self.from_sheet or "art" in node.entries:
            return
        if not isinstance(value, Scalar) or typed(value) is not None:
            return
        is_swap, span = key.casefold() == "atr", node.key_spans[key]
        if means_art(key, value.text):
            self.reader.warning("near-miss-key_field", span, key=key, meant="art")
        elif is_swap and not any(each.code == "near-miss-key" for each in self.reader.report):
            self.reader.report.append(note("near-miss-key_field", span, key=key, meant="art"))

    def _warn_of_print_table(self, key: str, node: Map) -> None:
        value = node.entries[key]
        if key in self.kinds or not isinstance(value, Map) or not value.entries:
            return
        columns = [parse_range(column) or () for column in value.entries]
        covered = [[count for count in self.players if count in column] for column in columns]
        if all(covered) and sum(map(len, covered)) == len(self.players):
            self.reader.warning("own-print-table", value.span, key=key)

    def value(self, key: str, node: Scalar, path: Key) -> Value:
        if (kind := self.kinds.get(key, "text")) == "hidden":
            return untranslated(node, path)
        if kind == "text":
            value = typed(node)
            return self.reader.register(path, node.text, node.span) if value is None else value
        word = Word(node.text.strip(), node.span)
        if kind == "term":
            is_term = self.reader.known(word, "unknown-term_named", self.terms)
            return Term(*word) if is_term else word
        reference = Reference(kind, word.text.removeprefix(f"{kind}/"), node.span)
        self.reader.references.append(reference)
        return reference


def near_miss(key: str, known: Collection[str]) -> str | None:
    """The known key that is one slip of the finger from `key`."""
    # The likeness is slow to work out, and most keys are near none.
    slips = [each for each in known if _is_slip(key.casefold(), each.casefold())]
    return meant if slips and (meant := closest(key, known, cutoff=0.7)) in slips else None


def means_art(key: str, text: str) -> bool:
    """Many short words are one slip from `art`, such as `ant` and `act`, so the value tells."""
    key, text = key.casefold(), text.strip()
    is_art = _PICTURE.fullmatch(text) or (key == "atr" and is_emoji(text))
    return _is_slip(key, "art") and bool(is_art)


def _is_slip(key: str, wanted: str) -> bool:
    while key and wanted and key[0] == wanted[0]:
        key, wanted = key[1:], wanted[1:]
    while key and wanted and key[-1] == wanted[-1]:
        key, wanted = key[:-1], wanted[:-1]
    return (len(wanted) == 2 and key == wanted[::-1]) or max(len(key), len(wanted)) <= 1

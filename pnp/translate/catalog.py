"""One language of a game: every entry with its translation and state."""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from pathlib import PurePath
from textwrap import indent

from pnp.languages import match_language, normalize_tag, subtags
from pnp.messages import message
from pnp.messages.readers import reader_language
from pnp.model.game import Game, Key, Text
from pnp.model.keys import AID_KINDS
from pnp.model.labels import bundled_labels, is_optional, labels_to_translate
from pnp.model.placeholders import has_words
from pnp.source.edited_folder import EditedFolder
from pnp.source.encoding import decode_text
from pnp.source.yaml_editing import OWN_COMMENT, Value
from pnp.translate.booklet import ADDED, Booklet
from pnp.translate.chinese import foreign_characters
from pnp.translate.entries import RULES, STATES, Entry, Parked, Record, State, fingerprint
from pnp.translate.locale_file import edit_locale, texts_in
from pnp.translate.status import read_status, status_path, status_text


def _new_locale(language: str) -> str:
    said = message("comment_locale", language=language, sign=OWN_COMMENT)
    lines = (
        each.words(reader_language(sys.stdout)) for each in (said, message("comment_fallback"))
    )
    return indent("\n".join(lines), "# ") + "\n"


def _list_of(key: Key) -> Key:
    """The key less its number if it is that of a die's face, a pad's row or the like; else ()."""
    for at in range(len(key) - 1, 2, -1):
        if key[at].isdecimal() and key[at - 1] in ("faces", "rows", "columns", "track"):
            is_aid = key[2 if key[0] == "variants" else 0] in AID_KINDS
            return key[:at] + key[at + 1 :] if is_aid else ()
    return ()


class Catalog:
    """Change its entries, then `save` them."""

    def __init__(self, game: Game, language: str) -> None:
        self.game, self.language = game, language
        self.records, self.parked = read_status(game.folder, language)
        self.sources = {**game.texts, **labels_to_translate(game)}
        locale = game.locales.get(language)
        translations = locale.texts if locale else {}
        shipped = bundled_labels()
        nearest = shipped.get(match_language(language, shipped) or "", {})
        self.entries: list[Entry] = []
        for key, source in self.sources.items():
            text = translations.get(key)
            if text or has_words(source.source) or key[0] == "labels":
                entry = Entry(key, source.source, source.span)
                entry.text, entry.span = (text.source, text.span) if text else ("", None)
                entry.record = self.records.get(entry.id)
                entry.shipped = nearest[key].source if key in nearest else ""
                entry.is_optional = is_optional(key)
                self.entries.append(entry)
        self.displaced = self._follow_moved_items() if game.aids else []
        self.booklet = None
        if rules := game.rulebooks.get(game.language):
            translation = game.rulebooks.get(language)
            self.booklet = Booklet(rules, translation, self.records, self._needs_no_change)
        self.slots = {slot.entry.id: slot for slot in self.booklet.slots} if self.booklet else {}
        self.entries += [s.entry for s in self.slots.values() if s.block.has_words or s.entry.text]
        # The game's own words come first.
        self.entries.sort(key=lambda entry: (entry.key[0] == "labels", entry.is_optional))

    def _follow_moved_items(self) -> list[Parked]:
        """A list's translations go with their words, not their numbers. Gives those pushed out."""
        items = [(place, entry) for entry in self.entries if (place := _list_of(entry.key))]
        if not any(entry.earlier_source for _, entry in items):
            return []
        made: dict[tuple[Key, str], tuple[Text, Record]] = {}
        for key, text in texts_in(self.locale_text or "", self.locale_path, []).items():
            record = self.records.get(".".join(key))
            if record and record.fingerprint == fingerprint(text.source):
                made[_list_of(key), record.source] = text, record
        present = {(place, entry.source) for place, entry in items}
        displaced = []
        for place, entry in items:
            if entry.text and not entry.earlier_source:
                continue
            record, found = entry.current_record, made.get((place, entry.source))
            if record and (place, record.source) in present:
                entry.text, entry.span, entry.record = "", None, None
            elif record and found:
                displaced.append(Parked(entry.id, record.source, entry.text, record.mark))
            if found:
                entry.text, entry.span, entry.record = found[0].source, found[0].span, found[1]
        return displaced

    def _needs_no_change(self, text: str) -> bool:
        """Between en and en-GB, or the two Chinese scripts, a block may rightly stay the same."""
        if subtags(self.language)[0] != subtags(self.game.language)[0]:
            return False
        foreign = foreign_characters(self.language)
        return not any(character in foreign for character in text)

    @property
    def own_entries(self) -> list[Entry]:
        """All but the fixed labels that pnp has translated, or that need no translation."""
        return [e for e in self.entries if e.text or not (e.shipped or e.is_optional)]

    def tally(self) -> dict[State, int]:
        counts = Counter(entry.state for entry in self.own_entries)
        return {state: counts[state] for state in STATES}

    @property
    def unrecorded(self) -> list[Entry]:
        """Translations typed since the last update: a change of their source would go unseen."""
        return [entry for entry in self.entries if entry.text and not entry.current_record]

    def entries_in(self, language: str) -> dict[str, Entry]:
        """Another language's entries, by this one's ids: each names its booklet blocks."""
        other = Catalog(self.game, language)
        pairs = [(entry, entry) for entry in other.entries if not entry.in_booklet]
        slots = zip(self.slots.values(), other.slots.values(), strict=True)
        pairs += [(ours.entry, its.entry) for ours, its in slots]
        return {ours.id: its for ours, its in pairs}

    def finished_in(self, language: str) -> dict[str, str]:
        found = self.entries_in(language).items()
        return {id: its.text or its.shipped for id, its in found if its.state == "done"}

    @cached_property
    def locale_path(self) -> str:
        """This language's file, however its tag is spelt."""
        found = self.game.folder.list("locales", ".yaml", ".yml")
        ours = (path for path in found if normalize_tag(PurePath(path).stem) == self.language)
        return next(ours, f"locales/{self.language}.yaml")

    @cached_property
    def locale_text(self) -> str | None:
        folder, path = self.game.folder, self.locale_path
        return decode_text(folder.read(path), path, []) if folder.exists(path) else None

    def orphans(self) -> list[Parked]:
        """The translations in the files that have no source text."""
        found = list(self.displaced)
        for key, text in texts_in(self.locale_text or "", self.locale_path, []).items():
            if key not in self.sources:
                record = self.records.get(id := ".".join(key))
                source, known, mark = record or ("", "", "")
                is_current = known == fingerprint(text.source)
                found.append(Parked(id, source, text.source, mark if is_current else ""))
        gone = self.booklet.gone.values() if self.booklet else ()
        return found + [block for block in gone if block.mark != "copy"]

    def _comment(self, entry: Entry) -> str:
        """The source, and below it the fallback's text, for one who cannot read the source."""
        locales = (self.game.locales.get(tag) for tag in self.game.chain(self.language)[1:])
        texts = (each.texts[entry.key] for each in locales if each and entry.key in each.texts)
        return "\n".join([entry.source, *(text.source for text in texts)][:2])

    def _text_records(self) -> dict[str, Record]:
        return {
            entry.id: entry.current_record or Record(entry.source, fingerprint(entry.text))
            for entry in self.entries
            if entry.text and not entry.in_booklet
        }

    def record(self, folder: EditedFolder) -> None:
        """Notes what the unrecorded translations were made from, and changes no other file."""
        if not self.unrecorded:
            return
        records = self._text_records() | (self.booklet.as_it_stands() if self.booklet else {})
        records |= {id: record for id, record in self.records.items() if id not in records}
        folder.write_text(status_path(self.language), status_text(records, self.parked))

    def save(self, folder: EditedFolder) -> None:
        """Orphans must have been parked."""
        language, path, text = self.language, self.locale_path, self.locale_text
        entries = [entry for entry in self.own_entries if not entry.in_booklet]
        records = self._text_records()
        text = _new_locale(language) if text is None else text
        wanted = {entry.key: Value(entry.text, self._comment(entry)) for entry in entries}
        folder.write_text(path, edit_locale(text, folder.display(path), wanted))
        records |= self._save_booklet(folder)
        folder.write_text(status_path(language), status_text(records, self.parked))

    def save_only(self, changed: Sequence[Entry], folder: EditedFolder) -> None:
        """The locale file's other lines stay. A booklet can only be saved in its source's order."""
        path, text = self.locale_path, self.locale_text or ""
        wanted = {e.key: Value(e.text, self._comment(e)) for e in changed if not e.in_booklet}
        if wanted:
            folder.write_text(path, edit_locale(text, folder.display(path), wanted, whole=False))
        gone, blocks = {entry.id for entry in changed}, {}
        if self.booklet and any(entry.in_booklet for entry in changed):
            self.parked += [block for block in self.booklet.gone.values() if block.mark != "copy"]
            gone |= {id for id in self.records if id.partition(".")[0] in (RULES, ADDED)}
            blocks = self._save_booklet(folder)
        records = self._text_records() | blocks
        records |= {id: r for id, r in self.records.items() if id not in records and id not in gone}
        folder.write_text(status_path(self.language), status_text(records, self.parked))

    @property
    def booklet_path(self) -> str:
        file = self.booklet and self.booklet.file
        return f"rules/{PurePath(file or f'{self.language}.md').name}"

    def _save_booklet(self, folder: EditedFolder) -> dict[str, Record]:
        if not self.booklet:
            return {}
        markdown, records = self.booklet.written()
        folder.write_text(self.booklet_path, markdown, self.language)
        return records

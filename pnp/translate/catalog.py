"""One language of a game: every entry with its translation and state."""

from collections import Counter
from functools import cached_property
from pathlib import PurePath

from pnp.languages import match_language, normalize_tag, subtags
from pnp.model.game import Game, Key, Text
from pnp.model.placeholders import has_words
from pnp.model.read.locales import bundled_labels
from pnp.source.encoding import decode_text
from pnp.translate.booklet import Booklet
from pnp.translate.chinese import foreign_characters
from pnp.translate.entries import STATES, Entry, Parked, State, fingerprint
from pnp.translate.locale_file import texts_in
from pnp.translate.status import read_status


class Catalog:
    """Change its entries, then have `update_files` write them."""

    def __init__(self, game: Game, language: str) -> None:
        self.game, self.language = game, language
        self.status = read_status(game.folder, language)
        self.parked = list(self.status.parked)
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
                entry.record = self.status.records.get(entry.id)
                entry.shipped = nearest[key].source if key in nearest else ""
                self.entries.append(entry)
        self.booklet = None
        if rules := game.rulebooks.get(game.language):
            translation, records = game.rulebooks.get(language), self.status.records
            self.booklet = Booklet(rules, translation, records, self._needs_no_change)
            slots = self.booklet.slots
            self.entries += [
                slot.entry for slot in slots if slot.block.has_words or slot.entry.text
            ]
        # The game's own words come first.
        self.entries.sort(key=lambda entry: entry.key[0] == "labels")

    def _needs_no_change(self, text: str) -> bool:
        """Between en and en-GB, or the two Chinese scripts, a block may rightly stay the same."""
        if subtags(self.language)[0] != subtags(self.game.language)[0]:
            return False
        foreign = foreign_characters(self.language)
        return not any(character in foreign for character in text)

    @cached_property
    def sources(self) -> dict[Key, Text]:
        game = self.game
        return {**game.texts, **bundled_labels()["en"], **game.labels[game.language]}

    @property
    def own_entries(self) -> list[Entry]:
        """All but the fixed labels that pnp has translated."""
        return [entry for entry in self.entries if entry.text or not entry.shipped]

    def tally(self) -> dict[State, int]:
        counts = Counter(entry.state for entry in self.own_entries)
        return {state: counts[state] for state in STATES}

    @property
    def unrecorded(self) -> list[Entry]:
        """Translations typed since the last update: a change of their source would go unseen."""
        return [entry for entry in self.entries if entry.text and not entry.current_record]

    def finished_in(self, language: str) -> dict[str, str]:
        """Another language's finished texts, by this one's ids: each names its booklet blocks."""
        other = Catalog(self.game, language)
        pairs = [(entry, entry) for entry in other.entries if not entry.in_booklet]
        if self.booklet and other.booklet:
            slots = zip(self.booklet.slots, other.booklet.slots, strict=True)
            pairs += [(ours.entry, its.entry) for ours, its in slots]
        return {ours.id: its.text or its.shipped for ours, its in pairs if its.state == "done"}

    @cached_property
    def locale_path(self) -> str:
        """This language's file, however its tag is spelt."""
        found = self.game.folder.list("locales", ".yaml", ".yml")
        ours = (path for path in found if normalize_tag(PurePath(path).stem) == self.language)
        return next(ours, f"locales/{self.language}.yaml")

    @property
    def booklet_path(self) -> str:
        rules = self.game.rulebooks.get(self.language)
        return f"rules/{PurePath(rules.file).name}" if rules else f"rules/{self.language}.md"

    @cached_property
    def locale_text(self) -> str | None:
        folder, path = self.game.folder, self.locale_path
        return decode_text(folder.read(path), path, []) if folder.exists(path) else None

    def orphans(self) -> list[Parked]:
        """The translations in the files that have no source text."""
        found = []
        for key, text in texts_in(self.locale_text or "", self.locale_path, []).items():
            if key not in self.sources:
                record = self.status.records.get(id := ".".join(key))
                source, known, mark = record or ("", "", "")
                is_current = known == fingerprint(text.source)
                found.append(Parked(id, source, text.source, mark if is_current else ""))
        gone = self.booklet.gone.values() if self.booklet else ()
        return found + [block for block in gone if block.mark != "copy"]

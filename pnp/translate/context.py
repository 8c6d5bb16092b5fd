"""What a translator needs to know about an entry, in words."""

import sys
from collections.abc import Iterator

from pnp.diagnostics import PnpError
from pnp.kit import Kit
from pnp.languages import plural_form_count, plural_index
from pnp.messages import Message, message
from pnp.messages.readers import reader_language
from pnp.model.game import Fields, Key
from pnp.model.keys import AID_KINDS
from pnp.model.placeholders import placeholders
from pnp.model.setup import resolve
from pnp.text.markup import plain
from pnp.translate.catalog import Catalog
from pnp.translate.entries import Entry
from pnp.translate.glossary import Glossary

# The sections whose entries own texts.
_OWNERS = (
    *("decks", "cards", "groups", "generate", "tokens", "boards", "terrain", "places", "routes"),
    *("seats", "supplies", "variants", "errata", "examples", "steps", "areas", *AID_KINDS),
)
_LONGEST_VALUE = 40


def in_words(said: Message) -> str:
    """In the language of whoever exports."""
    return said.words(reader_language(sys.stdout))


class Context:
    def __init__(self, catalog: Catalog) -> None:
        self.game, self.language = catalog.game, catalog.language
        self.glossary, self.slots = Glossary(catalog), catalog.slots
        self.kit = Kit(resolve(self.game), self.game.language)

    def of(self, entry: Entry) -> str:
        lines = [in_words(self._place(entry))]
        if entry.key[0] != "labels" and (values := ", ".join(self._values(entry))):
            lines.append(values)
        if any(found.forms for found in placeholders(entry.source)):
            lines.append(in_words(self._plurals()))
        if used := [term for term in self.glossary.used_in(entry) if term.translation]:
            words = "; ".join(f"{term.source} = {term.translation}" for term in used)
            lines.append(in_words(message("context_glossary", words=words)))
        return "\n".join(lines)

    def _place(self, entry: Entry) -> Message:
        key = entry.key
        if slot := self.slots.get(entry.id):
            id = "context_section" if slot.section else "context_booklet"
            return message(id, section=slot.section, shape=slot.block.shape)
        if key[0] == "labels":
            id = "context_optional-label" if entry.is_optional else "context_label"
            return message(id, english=key[1].replace("_", " "))
        if key[0] == "terms":
            return message("context_term")
        owners, at = [], 0
        while at + 2 < len(key) and key[at] in _OWNERS:
            name = self.game.texts.get((*key[: at + 2], "name"))
            shown = name.source if name and "{" not in name.source else key[at + 1]
            owners.append(message("context_owner", section=key[at], name=shown))
            at += 2
        path = " ".join(in_words(message("context_key", key=part)) for part in key[at:])
        return message("context_text" if owners else "context_game", owners=owners, key=path)

    def _values(self, entry: Entry) -> Iterator[str]:
        names = [found.name for found in placeholders(entry.source) if not found.insert]
        for typed in (f"{{{name}}}" for name in dict.fromkeys(names)):
            try:
                owner = self._owner(entry.key)
                value = plain(self.kit.fill(typed, entry.source_span, self.game.language, owner))
            except PnpError:
                continue
            if value != typed and len(value) <= _LONGEST_VALUE:
                yield f"{typed} = {value}"

    def _owner(self, key: Key) -> Fields:
        """The piece whose fields the text can quote."""
        if key[0] not in ("decks", "tokens", "boards", *AID_KINDS):
            return {}
        owner: Fields = self.kit.scope[key[0]][key[1]]
        if key[0] == "decks" and key[2] == "generate":
            cards = self.game.decks[key[1]].cards.values()
            key = (*key[:2], "cards", next(card.id for card in cards if card.pattern == key[:4]))
        return (
            owner[key[2]][key[3]] if key[2] in ("cards", "terrain", "places", "routes") else owner
        )

    def _plurals(self) -> Message:
        forms = plural_form_count(self.language)
        if forms == 1:
            return message("context_no-plurals")
        examples: dict[int, int] = {}
        for number in (*range(1, 103), 0):
            examples.setdefault(plural_index(number, self.language, forms), number)
        listed = "|".join(
            in_words(message("context_form", number=examples[form])) for form in sorted(examples)
        )
        return message("context_plurals", pattern=f"{{n|{listed}}}")

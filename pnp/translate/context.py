"""What a translator needs to know about an entry, in words."""

from collections.abc import Iterator

from pnp.diagnostics import PnpError
from pnp.kit import Kit
from pnp.languages import plural_form_count, plural_index
from pnp.model.game import Fields, Key
from pnp.model.keys import AID_KINDS
from pnp.model.placeholders import placeholders
from pnp.model.setup import resolve
from pnp.text.markup import plain
from pnp.translate.catalog import Catalog
from pnp.translate.entries import Entry
from pnp.translate.glossary import Glossary

_NOUNS = {
    **{"decks": "Deck", "cards": "card", "groups": "group", "tokens": "Token", "boards": "Board"},
    **{"terrain": "terrain", "seats": "Seat", "supplies": "Supply", "variants": "Variant"},
    **{"places": "place", "routes": "route"},
    **{"errata": "Erratum", "examples": "Example", "steps": "step", "generate": "card pattern"},
    **{"mats": "Mat", "areas": "area", "pads": "Score pad", "dice": "Die"},
}
_LONGEST_VALUE = 40


class Context:
    def __init__(self, catalog: Catalog) -> None:
        self.game, self.language = catalog.game, catalog.language
        self.glossary, self.slots = Glossary(catalog), catalog.slots
        self.kit = Kit(resolve(self.game), self.game.language)

    def of(self, entry: Entry) -> str:
        lines = [self._place(entry)]
        if entry.key[0] != "labels" and (values := ", ".join(self._values(entry))):
            lines.append(values)
        if any(found.forms for found in placeholders(entry.source)):
            lines.append(self._plurals())
        if used := [term for term in self.glossary.used_in(entry) if term.translation]:
            lines.append("Glossary: " + "; ".join(f"{t.source} = {t.translation}" for t in used))
        return "\n".join(lines)

    def _place(self, entry: Entry) -> str:
        key = entry.key
        if slot := self.slots.get(entry.id):
            under = f', under "{slot.section}"' if slot.section else ""
            return f"Booklet{under}: {slot.block.shape}"
        if key[0] == "labels":
            return f"Fixed label of the kit: {key[1].replace('_', ' ')}"
        if key[0] == "terms":
            return "Term: used in many places"
        owners, at = [], 0
        while at + 2 < len(key) and key[at] in _NOUNS:
            name = self.game.texts.get((*key[: at + 2], "name"))
            shown = name.source if name and "{" not in name.source else key[at + 1]
            owners.append(f'{_NOUNS[key[at]]} "{shown}"')
            at += 2
        return f"{', '.join(owners) or 'The game'}: {' '.join(key[at:])}"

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

    def _plurals(self) -> str:
        forms = plural_form_count(self.language)
        if forms == 1:
            return "Plurals: write the word itself in place of {n|one|many}."
        examples: dict[int, int] = {}
        for number in (*range(1, 103), 0):
            examples.setdefault(plural_index(number, self.language, forms), number)
        listed = "|".join(f"form for {examples[form]}" for form in sorted(examples))
        return f"Plurals: {{n|{listed}}}"

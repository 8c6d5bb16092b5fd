"""Reading a deck: its groups, defaults, backs and cards."""

import re
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, NamedTuple

from pnp.diagnostics import PnpError, Span, suggest
from pnp.messages import message
from pnp.model import keys
from pnp.model.game import Card, Deck, Fields, Game, Group, Key, Text, Word
from pnp.model.ids import slug
from pnp.model.read.card_fields import CardFields, near_miss
from pnp.model.read.figures import Figures
from pnp.model.read.reader import is_blank
from pnp.model.read.tiles import read_shape
from pnp.model.sizes import parse_bleed
from pnp.model.tables import Table, constant, parse_number
from pnp.source.limits import MAX_FIELDS, too_large
from pnp.source.nodes import Map, Scalar, Seq

if TYPE_CHECKING:
    from pnp.model.read.patterns import Generated

_BITMAP = re.compile(r"\.(png|jpe?g|webp|tiff?)$", re.IGNORECASE)


class _Layer(NamedTuple):
    """The card keys as far as they are known: the deck's, then the group's, then the card's."""

    fields: Fields
    back: Fields | None
    copies: Table | None = None
    share: float | None = None
    extra: Table | None = None


class DeckReader:
    """`game` is as far as it has been read, which is up to its values."""

    def __init__(self, figures: Figures, game: Game, id: str, node: Map, span: Span) -> None:
        self.reader, self.figures, self.game = figures.reader, figures, game
        self.id, self.node, self.span = id, node, span
        self.path: Key = ("decks", id)
        self.name = self.reader.name(node, self.path, id, span)
        self.kinds: dict[str, str] = {}
        self.fields = CardFields(self.reader, self.kinds, game.terms, figures.required)
        self.plain_back: Fields = {"name": self.name}
        # A sheet of nothing but pictures needs no `template`, and has only the backs that it lists.
        self.implied_template: Word | None = None
        patterns = node.entries.get("generate")
        self.generates = bool(patterns.items) if type(patterns) is Seq else not is_blank(patterns)

    def read(self, deck_ids: Collection[str]) -> Deck:
        reader, node = self.reader, self.node
        self._read_kinds([*keys.FIELD_KINDS, *deck_ids])
        mistakes = self.figures.mistakes
        card_nodes = self._card_nodes()
        template = reader.word(node, "template") or self.implied_template
        back = self._back(node, self.path, None if self.implied_template else self.plain_back)
        layer = _Layer({"template": template} if template else {}, back)
        defaults = reader.section(node, "defaults")
        layer = self._shared_layer(layer, defaults, (*self.path, "defaults"))
        groups, layers = self._groups(layer)
        default_group = reader.word(defaults, "group")

        def read_card(id: str, card: Map, path: Key, group: str | None = None) -> Card:
            group = group or self._group_of(reader.word(card, "group") or default_group, groups)
            own = self._layer(layers.get(group or "", layer), card, path)
            count = own.copies if own.copies or own.share else constant(1, card.span)
            return Card(id, own.fields, card.span, group, count, own.share, own.extra, own.back)

        cards = {}
        for id, derived, card in self._identified(card_nodes):
            cards[id] = read_card(id, card, (*self.path, "cards", id))._replace(
                id_is_derived=derived
            )
            self.fields.note_list_in_name(cards[id].fields)
        generated = self._generated(cards)
        for id, made in generated.items():
            group = None
            if "groups" not in node.entries and (named := made.group()):
                group, name = named
                groups.setdefault(group, Group(group, {"name": name}, name.span))
            cards[id] = made.completed(read_card(id, made.node, made.pattern.path, group))
        shown = self._shown_fields(cards, generated)
        if generated and "shape" not in node.entries:
            from pnp.model.read.indices import with_indices

            cards |= with_indices(cards, generated, self.game.folder)
        total = self._totals(cards, groups)
        for each in () if total else cards.values():
            if each.share and not (each.group and groups[each.group].total):
                reader.error("share-without-total", each.span, card=each.id, deck=self.id)
                break
        if self.figures.mistakes > mistakes:
            # Sums of stand-in figures would only add false alarms.
            total = None
            groups = {id: group._replace(total=None) for id, group in groups.items()}
        shape, size = read_shape(reader, node)
        per_seat = reader.flag(node, "per_seat")
        return self._with_pictures(
            Deck(self.id, self.name, size, cards, self.span, groups, total, per_seat, shown, shape)
        )

    def _with_pictures(self, deck: Deck) -> Deck:
        reader, folder = self.reader, self.game.folder
        if word := reader.word(self.node, "picture_bleed"):
            deck = deck._replace(picture_bleed=parse_bleed(word.text))
            if deck.picture_bleed is None:
                reader.error("bad-picture-bleed", word.span, text=word.text)
        sides = [side for card in deck.cards.values() for side in (card.fields, card.back or {})]
        templates = {side["template"].text for side in sides if "template" in side}
        if "picture" in templates and not folder.exists("templates/picture.yaml"):
            from pnp.model.read.picture_decks import finished

            has_size = bool(deck.shape or reader.word(self.node, "size"))
            return finished(deck, folder, reader.report, has_size=has_size)
        if word:
            reader.warning("unused-option_picture-bleed", word.span)
        if (self.fields.from_sheet or self.game.is_spreadsheet) and not templates:
            arts = (side["art"] for side in sides[::2] if "art" in side)
            if art := next((art for art in arts if _BITMAP.search(art.text)), None):
                from pnp.model.read.picture_decks import note_finished_art

                note_finished_art(art, folder, reader.report)
        return deck

    def _generated(self, cards: Mapping[str, Card]) -> dict[str, "Generated"]:
        if not self.generates:
            return {}
        from pnp.model.read.patterns import Patterns

        patterns = Patterns(self.figures, self.game, self.fields, self.node, self.path)
        taken = {id: card.span for id, card in cards.items()}
        return {made.id: made for made in patterns.cards(taken)}

    def _totals(self, cards: Mapping[str, Card], groups: dict[str, Group]) -> Table | None:
        """Sets the groups' totals and gives the deck's. Shares need one at every count."""
        sharing = {card.group for card in cards.values() if card.share}
        stated = self.node.entries.get("total")
        for id, node, _ in self.reader.maps_by_id(self.node, "groups"):
            total = self.figures.count(
                node, "total", gaps=id not in sharing or not is_blank(stated)
            )
            groups[id] = groups[id]._replace(total=total)
        is_for_one = isinstance(stated, Map) and len(stated.entries) == 1
        return self.figures.count(self.node, "total", gaps=is_for_one and not sharing)

    def _read_kinds(self, choices: list[str]) -> None:
        section = self.reader.section(self.node, "fields")
        for key, span in section.key_spans.items():
            if key in keys.CARD:
                self.reader.error("reserved-key_field", span, key=key)
            elif not is_blank(section.entries[key]):
                kind = self.reader.choice(section, key, "unknown-field_kind", choices)
                self.kinds[key] = kind or "hidden"

    def _card_nodes(self) -> list[Map]:
        cards = self.node.entries.get("cards")
        if isinstance(cards, Scalar) and cards.text:
            cards = self._sheet(cards)
            self.fields.from_sheet = True
        else:
            of_sheets = ("sheet", "encoding", "columns", "emphasis")
            self.reader.refuse(self.node, of_sheets, "unknown-key_sheet")
            if isinstance(cards, Map):
                self.reader.wrong_value(
                    self.node, "cards", message("kind_list"), message("hint_list-cards")
                )
            elif not (self.generates or (isinstance(cards, Seq) and cards.items)):
                self.reader.error("empty-deck_game", self.span, deck=self.id)
        items = cards.items if isinstance(cards, Seq) else ()
        maps = [item for item in items if isinstance(item, Map)]
        others = [item for item in items if not isinstance(item, Map)]
        # A plain list of names is one mistake, however long.
        for item in others if maps else others[:1]:
            self.reader.wrong_kind(
                item, message("noun_any-card"), message("kind_keys"), message("hint_write-card")
            )
        self.figures.mistakes += not (maps or self.generates) or len(maps) < len(items)
        return maps

    def _sheet(self, path: Scalar) -> Seq | None:
        from pnp.model.read.spreadsheet import read_cards

        sheet, encoding = (self.reader.word(self.node, key) for key in ("sheet", "encoding"))
        try:
            table = read_cards(
                self.game.folder,
                path.text,
                path.span,
                self.reader.report,
                sheet=sheet.text if sheet else None,
                encoding=encoding.text if encoding else None,
                columns=self.reader.section(self.node, "columns"),
                language=self.game.language,
                emphasis=self.reader.flag(self.node, "emphasis"),
                verbatim=[key for key, kind in self.kinds.items() if kind != "text"],
            )
        except PnpError as problem:
            self.reader.report.extend(problem.diagnostics)
            return None
        for key in table.hidden:
            self.kinds.setdefault(key, "hidden")
        self.implied_template = Word("picture", path.span) if table.is_pictures else None
        return table.cards

    def _identified(self, cards: list[Map]) -> list[tuple[str, bool, Map]]:
        written = [self.reader.word(card, "id") for card in cards]
        taken = {word.text for word in written if word}
        first_use: dict[str, Span] = {}
        repeats: dict[str, int] = {}
        found = []
        for number, (word, card) in enumerate(zip(written, cards, strict=True), 1):
            if word and word.text in first_use:
                other = str(first_use[word.text])
                self.reader.error(
                    "duplicate-id_card", word.span, deck=self.id, id=word.text, other=other
                )
            elif word and self.reader.valid_id(word.text, word.span):
                first_use[word.text] = word.span
                found.append((word.text, False, card))
                continue
            name = card.entries.get("name")
            id = stem = (slug(name.text) if isinstance(name, Scalar) else "") or f"card-{number}"
            while id in taken:
                repeats[stem] = repeats.get(stem, 1) + 1
                id = f"{stem}-{repeats[stem]}"
            taken.add(id)
            found.append((id, True, card))
        return found

    def _layer(self, below: _Layer, node: Map, path: Key) -> _Layer:
        fields = _merged(below.fields, self.fields.read(node, path), node.span)
        count, share = self.figures.count(node, "count"), self._share(node)
        if count and share:
            self.reader.error("count-and-share", count.span)
            self.figures.mistakes += 1
            share = None
        elif not count and not share:
            count, share = below.copies, below.share
        extra = self.figures.count(node, "extra") or below.extra
        return _Layer(fields, self._back(node, path, below.back), count, share, extra)

    def _shared_layer(self, below: _Layer, node: Map, path: Key) -> _Layer:
        self.reader.refuse(node, ["id"], "unknown-key_shared-id")
        return self._layer(below, node, path)

    def _share(self, node: Map) -> float | None:
        if not (word := self.reader.word(node, "share")):
            return None
        share = parse_number(word.text)
        if share is None or share <= 0:
            self.reader.wrong_value(node, "share", message("kind_positive"), message("hint_share"))
            self.figures.mistakes += 1
            return None
        return share

    def _back(self, parent: Map, path: Key, below: Fields | None) -> Fields | None:
        node = parent.entries.get("back")
        if node is None or is_blank(node):
            return below
        if isinstance(node, Scalar) and node.text.lower() == "none":
            return None
        if not isinstance(node, Map):
            self.reader.wrong_value(
                parent, "back", message("kind_back"), message("hint_write-back")
            )
            return below
        of_cards = [key for key in node.entries if key in keys.CARD and key not in keys.BACK]
        self.reader.refuse(node, of_cards, "unknown-key_back")
        return _merged(below or self.plain_back, self.fields.read(node, (*path, "back")), node.span)

    def _groups(self, below: _Layer) -> tuple[dict[str, Group], dict[str, _Layer]]:
        groups, layers = {}, {}
        for id, node, span in self.reader.maps_by_id(self.node, "groups"):
            path = (*self.path, "groups", id)
            direct = {key: value for key, value in node.entries.items() if key not in keys.GROUP}
            for key in [k for k in direct if k not in self.kinds and near_miss(k, keys.GROUP)]:
                what = message("noun_entry-of", section="groups", id=id)
                place, hint = node.key_spans[key], suggest(key, keys.GROUP)
                self.reader.error("unknown-key_of", place, hint, what=what, key=key)
                del direct[key]
            layer = self._shared_layer(below, Map(direct, node.key_spans, span), path)
            defaults = self.reader.section(node, "defaults")
            layers[id] = layer = self._shared_layer(layer, defaults, (*path, "defaults"))
            name = self.reader.text(node, "name", path) or self._heading(id, span)
            groups[id] = Group(id, {**layer.fields, "name": name}, span)
        return groups, layers

    def _group_of(self, word: Word | None, groups: dict[str, Group]) -> str | None:
        if word is None or word.text in groups:
            return word.text if word else None
        id = slug(word.text) or word.text
        if "groups" not in self.node.entries:
            if id not in groups:
                name = self.reader.register((*self.path, "groups", id, "name"), *word)
                groups[id] = Group(id, {"name": name}, word.span)
        elif id not in groups:
            self.reader.known(word, "unknown-group_named", groups)
            self.figures.mistakes += 1
            return None
        return id

    def _shown_fields(
        self, cards: Mapping[str, Card], generated: Mapping[str, "Generated"]
    ) -> dict[str, Text]:
        own = dict.fromkeys(
            key
            for id, card in cards.items()
            for key in card.fields
            if id not in generated or not generated[id].has_spent(key)
        )
        own |= dict.fromkeys(key for card in cards.values() for key in card.back or ())
        return {
            key: self._heading(key, self.span, "" if self.kinds.get(key) == "term" else None)
            for key in own
            if key not in keys.CARD and self.kinds.get(key) != "hidden"
        }

    def _heading(self, id: str, span: Span, default: str | None = None) -> Text:
        """The term of that id, or else the id itself, which nobody is asked to translate."""
        words = id.replace("_", " ") if default is None else default
        return self.game.terms.get(id) or Text((), words[:1].upper() + words[1:], span)


def _merged(below: Fields, own: Fields, span: Span) -> Fields:
    fields = {**below, **own}
    if len(fields) > MAX_FIELDS:
        raise too_large(
            message("noun_this-card"), MAX_FIELDS, "fields", span, message("hint_fewer-fields")
        )
    return fields

"""A deck's `generate`: each pattern written out as one card for every combination.

Texts keep their placeholders and the pattern's key, so that they are translated once. What is
never translated, such as `art` or `count`, is filled in here.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from math import prod
from typing import NamedTuple

from pnp.diagnostics import PnpError, Span, error, suggest
from pnp.model import keys
from pnp.model.colors import parse_color
from pnp.model.game import Card, Game, Key, Text, Value, Word
from pnp.model.ids import is_id, slug, spelling
from pnp.model.placeholders import placeholders
from pnp.model.read.card_fields import CardFields
from pnp.model.read.choices import Choice, Run, read_choices
from pnp.model.read.figures import Figures
from pnp.model.read.reader import converted, typed, untranslated
from pnp.source.limits import MAX_COPIES
from pnp.source.nodes import Map, Node, Scalar, Seq

_COUNTS = ("count", "extra", "share")
_UNTRANSLATED = ("art", "color", "template", "group", *_COUNTS)


class Pattern(NamedTuple):
    # Where its texts stand in a locale file.
    path: Key
    prefix: str
    # Its card keys.
    node: Map
    choices: Mapping[str, list[Choice]]
    # The names that its texts quote, and those that its other keys use.
    quoted: set[str]
    used: set[str]
    # Those that the front must not give away: hidden, or printed on the back alone.
    secret: set[str]
    # For cards that would be blank: their values.
    name: str


class Generated(NamedTuple):
    id: str
    node: Map
    pattern: Pattern
    chosen: Mapping[str, Choice]
    # The names in `for`, as fields.
    fields: Mapping[str, Value]

    def group(self) -> tuple[str, Text] | None:
        """The id and the name of the group that `group: "{suit}"` stands for."""
        if not (name := _grouping(self.pattern.node, self.chosen)):
            return None
        (id, node), value = self.chosen[name], self.fields[name]
        value = value.get("name") if isinstance(value, dict) else value
        return id, value if type(value) is Text else Text((), self.chosen[name].text, node.span)

    def completed(self, card: Card) -> Card:
        words = {name: value for name, value in self.fields.items() if name in keys.CARD}
        fields = {**card.fields, **{k: v for k, v in self.fields.items() if k not in words}}
        for key in ("name", "text"):
            if key in words and key not in self.node.entries:
                fields[key] = Text((), f"{{{key}}}", self.chosen[key].node.span)
        if "name" not in fields and self.pattern.name:
            fields["name"] = Text((), self.pattern.name, card.span)
        return card._replace(fields=fields, pattern=self.pattern.path, words=words)

    def has_spent(self, key: str) -> bool:
        """Whether the card shows that name of `for` already, and so needs no row for it."""
        return key in self.pattern.quoted or key in self.pattern.used


class Patterns:
    def __init__(
        self, figures: Figures, game: Game, fields: CardFields, deck: Map, path: Key
    ) -> None:
        self.figures, self.reader, self.game = figures, figures.reader, game
        self.fields, self.deck, self.path = fields, deck, path
        self._keys: set[str] = set()
        # A word that several patterns list is translated once.
        self._words: dict[tuple[str, Key, str], Value] = {}
        self._groups = self.reader.section(deck, "groups").entries

    def cards(self, taken: dict[str, Span]) -> Iterator[Generated]:
        """`taken` has the ids of the deck's other cards."""
        section = self.deck.entries["generate"]
        nodes = (section,) if isinstance(section, Map) else self.reader.items(self.deck, "generate")
        # All are measured before any is written out.
        measured = [found for node in nodes if (found := self._measured(node))]
        self.figures.mistakes += len(measured) < len(nodes)
        for node, names in measured:
            pattern = self._pattern(node, names)
            values = {
                name: [(each, self._field(pattern, name, each)) for each in choices]
                for name, choices in pattern.choices.items()
            }
            for combination in product(*values.values()):
                picks = dict(zip(values, combination, strict=True))
                chosen = {name: choice for name, (choice, _) in picks.items()}
                id = "-".join(filter(None, [pattern.prefix, *(c.id for c in chosen.values())]))
                if not self._is_free(id, combination[-1][0].node.span, taken):
                    self.figures.mistakes += 1
                    break
                fields = {name: value for name, (_, value) in picks.items()}
                yield Generated(id, self._card(pattern.node, chosen), pattern, chosen, fields)

    def _is_free(self, id: str, span: Span, taken: dict[str, Span]) -> bool:
        if id in taken:
            self.reader.error("duplicate-id_generated", span, id=id, other=str(taken[id]))
        elif not is_id(id):
            self.reader.error("bad-id_generated", span, id=id[:100])
        else:
            taken[id] = span
            return True
        return False

    def _measured(self, node: Node) -> tuple[Map, dict[str, list[Choice | Run]]] | None:
        reader = self.reader
        section = node.entries.get("for") if isinstance(node, Map) else None
        if not (isinstance(node, Map) and isinstance(section, Map) and section.entries):
            reader.error("bad-pattern_for", (section or node).span)
            return None
        before = len(reader.report)
        for name, span in section.key_spans.items():
            if name in ("id", "back", "pnp"):
                reader.error("reserved-key_for", span, key=name)
            elif name in node.entries and name not in keys.CARD:
                reader.error("bad-pattern_twice", node.key_spans[name], name=name)
        if (id := reader.word(node, "id")) and "{" in id.text:
            reader.error("bad-id_pattern", id.span)
        elif id:
            reader.valid_id(*id)
        names = {name: read_choices(reader, name, each) for name, each in section.entries.items()}
        if len(reader.report) > before:
            return None
        sizes = [
            sum(len(each.steps) if isinstance(each, Run) else 1 for each in choices)
            for choices in names.values()
        ]
        self.figures.generated += prod(sizes)
        if self.figures.generated > MAX_COPIES:
            facts = {"sizes": " × ".join(map(str, sizes[:20])), "most": MAX_COPIES}
            raise PnpError(error("too-many-copies_pattern", section.span, None, **facts))
        return node, names

    def _pattern(self, node: Map, names: dict[str, list[Choice | Run]]) -> Pattern:
        id = self.reader.word(node, "id")
        key = stem = id.text if id else slug("-".join(names)) or "cards"
        repeats = 1
        while key in self._keys:
            repeats += 1
            key = f"{stem}-{repeats}"
        self._keys.add(key)
        own = {key: value for key, value in node.entries.items() if key not in ("for", "id")}
        # A name that is a card key sets that key, unless the pattern does.
        implied = [name for name in names if name in keys.CARD and name not in own]
        own |= {key: Scalar(f"{{{key}}}", node.span) for key in implied if key in _UNTRANSLATED}
        quoted = {"name", "text"}.intersection(implied)
        used, in_front = set[str](), set(quoted)
        layers = (node._replace(entries=own), self.reader.section(self.deck, "defaults"))
        for side, value in (entry for layer in layers for entry in layer.entries.items()):
            for field, text in _scalars(value, side):
                paths = (each.name.partition(".")[0] for each in placeholders(text))
                found = {name for path in paths if (name := spelling(path, names))}
                if self._is_text(field):
                    quoted |= found
                    in_front |= found if side != "back" else set()
                elif field not in _COUNTS:
                    used |= found
        hidden = {name for name in names if self.fields.kinds.get(name) == "hidden"}
        secret = (quoted | hidden) - in_front
        choices = {
            name: [
                c for each in parts for c in (each.choices() if isinstance(each, Run) else [each])
            ]
            for name, parts in names.items()
        }
        path = (*self.path, "generate", key)
        given = {*implied, *layers[0].entries, *layers[1].entries}
        is_blank = given.isdisjoint(keys.LOOK[:3])
        # A colour is named too, for those who print without it.
        named = {"color"} if all(_is_word(each.text) for each in choices.get("color", ())) else ()
        silent = used.difference(named) | secret | {*_COUNTS}
        unsaid = [name for name in names if name not in silent]
        quoted.update(unsaid if is_blank else ())
        name = " ".join(f"{{{name}}}" for name in unsaid if is_blank)
        return Pattern(path, id.text if id else "", layers[0], choices, quoted, used, secret, name)

    def _is_text(self, key: str) -> bool:
        return key not in _UNTRANSLATED and self.fields.kinds.get(key, "text") == "text"

    def _field(self, pattern: Pattern, name: str, choice: Choice) -> Value:
        path = (*pattern.path, "for", name, choice.id)
        is_declared = name in self.fields.kinds
        is_unprinted = name in pattern.used - pattern.quoted - {_grouping(pattern.node, [name])}
        is_unprinted = is_unprinted or name in ("art", "template")

        def convert(node: Scalar, key: Key) -> Value:
            part = key[len(path) :]
            is_letter = len(node.text) == 1 and node.text.isascii()
            is_look = any(each in _UNTRANSLATED for each in part)
            if is_look or (not is_declared and (is_letter or (is_unprinted and not part))):
                return untranslated(node, key)
            if (same := (name, (choice.id, *(part or ["name"])), node.text)) not in self._words:
                self._words[same] = self.fields.value(name, node, key)
            return self._words[same]

        value = converted(choice.node, convert, path)
        return {"id": Word(choice.id, choice.node.span)} | value if type(value) is dict else value

    def _card(self, node: Map, chosen: Mapping[str, Choice]) -> Map:
        return node._replace(
            entries={
                key: self._card(value, chosen)
                if key == "back" and isinstance(value, Map)
                else self._filled(key, value, chosen)
                for key, value in node.entries.items()
            }
        )

    def _filled(self, key: str, node: Node, chosen: Mapping[str, Choice]) -> Node:
        if isinstance(node, Map):
            return node._replace(
                entries={k: self._filled(key, each, chosen) for k, each in node.entries.items()}
            )
        if isinstance(node, Seq):
            return node._replace(items=tuple(self._filled(key, n, chosen) for n in node.items))
        if "{" not in node.text or key in ("name", "text"):
            return node
        if self._is_text(key):
            # `points: "{rank}"` is a number that checks can add up.
            whole = node.text.count("{") == 1 and node.text[0] + node.text[-1] == "{}"
            number = node._replace(text=(_part(node.text[1:-1], chosen) or "") if whole else "")
            return node if typed(number) is None else number
        if key in chosen and node.text == f"{{{key}}}":
            # So that a mistake is shown at the value.
            node = node._replace(span=chosen[key].node.span)
        by_value, by_id = (self._put_in(key, node, chosen, as_id) for as_id in (False, True))
        if by_value is None or by_id is None:
            self.figures.mistakes += 1
            return node._replace(text="1" if key in _COUNTS else "", quoted=True)
        is_id_meant = not self._names_something(key, by_value) and self._names_something(key, by_id)
        return node._replace(text=by_id if is_id_meant else by_value)

    def _put_in(
        self, key: str, node: Scalar, chosen: Mapping[str, Choice], as_id: bool
    ) -> str | None:
        text = node.text
        for found in reversed(list(placeholders(text))):
            # `color: "{suit}"` takes the suit's `color`, if it has one.
            own = _part(f"{found.name}.{key}", chosen) if found.name == text[1:-1] else None
            if (part := own or _part(found.name, chosen, as_id)) is not None and not found.insert:
                text = text[: found.start] + part + text[found.end :]
            elif key in _UNTRANSLATED:
                values = self.figures.value_names if key in ("count", "extra") else ()
                if not spelling(found.name.removeprefix("values."), values):
                    hint = suggest(found.name, [*_paths(chosen), *values])
                    self.reader.error("unknown-name_for", node.span, hint, name=found.name, key=key)
                    return None
        return text

    def _names_something(self, key: str, text: str) -> bool:
        """With `{hearts: ♥}`, a group or a picture may well be called by the key."""
        if key == "color":
            return parse_color(text) is not None
        if key == "art":
            return self.game.folder.exists(text)
        if key == "group":
            return text in self._groups or slug(text) in self._groups
        kind = self.fields.kinds.get(key)
        return text in self.game.terms if kind == "term" else bool(kind) and is_id(text)


def _is_word(color: str) -> bool:
    return not any(map(str.isdigit, color)) and "#" not in color


def _grouping(pattern: Map, names: Iterable[str]) -> str | None:
    """The name that is the whole of the pattern's `group`."""
    group = pattern.entries.get("group")
    text = group.text.strip() if isinstance(group, Scalar) else ""
    return spelling(text[1:-1].strip(), names) if text.startswith("{") else None


def _part(path: str, chosen: Mapping[str, Choice], as_id: bool = False) -> str | None:
    """What `suit`, `suit.id` or `suit.color` stands for."""
    first, _, part = (path, "", "") if path in chosen else path.strip().partition(".")
    if not (name := spelling(first, chosen)):
        return None
    choice = chosen[name]
    if isinstance(choice.node, Map) and isinstance(own := choice.node.entries.get(part), Scalar):
        return own.text.strip()
    if part:
        return choice.id if part == "id" else None
    return choice.id if as_id else choice.text


def _paths(chosen: Mapping[str, Choice]) -> Iterator[str]:
    for name, (_, node) in chosen.items():
        yield name
        yield from (f"{name}.{part}" for part in (node.entries if isinstance(node, Map) else ()))


def _scalars(node: Node, key: str) -> Iterator[tuple[str, str]]:
    """Each text of a card or its back, with the card key that it stands under."""
    if isinstance(node, Scalar):
        yield key, node.text
    elif isinstance(node, Seq):
        for item in node.items:
            yield from _scalars(item, key)
    else:
        for own, item in node.entries.items():
            yield from _scalars(item, own if key == "back" else key)

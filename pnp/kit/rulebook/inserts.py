"""The blocks that an insert such as `{cards:actions}` stands for.

They are the same at every player count, so that one booklet serves them all.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from pnp.diagnostics import PnpError, Span, error, suggest
from pnp.expressions.names import derived
from pnp.expressions.paths import meant
from pnp.kit.kit import Kit
from pnp.kit.pieces import Phrase
from pnp.kit.rulebook import blocks
from pnp.kit.rulebook.blocks import Block, Figure, Part, Table, Tiles
from pnp.kit.views import View
from pnp.model.placeholders import Placeholder
from pnp.model.setup import player_counts, resolve
from pnp.text.markup import escape

_Insert = Callable[[list[str]], Iterator[Block]]


class Inserts:
    def __init__(self, kit: Kit) -> None:
        self.kit, self.names, self.span = kit, kit.scope, kit.game.span

    def blocks(self, insert: Placeholder, span: Span) -> list[Block]:
        self.span = span
        kinds: dict[str, _Insert] = {
            "list": self._list,
            "counts": self._counts,
            "table": self._table,
            "cards": self._cards,
            "board": self._board,
            "terrain": self._terrain,
            "figure": self._figure,
            "example": self._example,
            "page": self._page,
        }
        arguments = [part.strip() for part in insert.name.replace("，", ",").split(",")]
        return list(self._pick(insert.insert or "", "insert", kinds)(arguments))

    def _pick(self, name: str, what: str, choices: Mapping[str, Any]) -> Any:
        return choices[self._id(name, what, choices)]

    def _id(self, name: str, what: str, choices: Collection[str], deck: str = "") -> str:
        """`what` is a case of the message, and in the plural the section that may be named."""
        if id := meant(name, choices, f"{what}s"):
            return id
        hint = suggest(name, choices)
        raise PnpError(error("bad-insert", self.span, hint, what=what, name=name, deck=deck))

    def _list(self, arguments: list[str]) -> Iterator[Block]:
        lists = ("contents", "components", "supplies", "variants", "errata")
        span, name = self.span, self._id(", ".join(arguments), "list", lists)
        if name == "contents":
            yield blocks.Contents(span)
        elif name == "components":
            yield from self._components()
        elif name == "supplies":
            supplies = self.names["supplies"].items()
            entries = [
                {"supply": supply, "count": "count" in supply and self._range("supplies", id)}
                for id, supply in supplies
            ]
            yield Tiles("supply", entries, span)
        elif name == "variants":
            yield from (Part("variant", {"variant": v}, span) for v in self.names[name].values())
        else:
            yield from (blocks.Paragraph(e["text"], span, 1, 0) for e in self.names[name].values())

    def _components(self) -> Iterator[Block]:
        entries = []
        for kind in ("decks", "tokens", "boards"):
            for id, piece in self.names[kind].items():
                count = "1" if kind == "boards" else self._range(kind, id)
                if count == "0":
                    continue
                if kind == "decks":
                    front = self.kit.card_front(id, next(iter(piece["cards"])))
                    faces = {"front": front, "back": piece.get("back")}
                else:
                    faces = {"front": piece["front"]}
                entries.append({"name": piece["name"], "count": count, "kind": kind, **faces})
        yield Tiles("component", entries, self.span)
        if self.kit.setup.variant or not any(
            v.in_base_kit for v in self.kit.game.variants.values()
        ):
            return
        largest = Kit(resolve(self.kit.game), self.kit.language)
        extras = [
            {
                "name": Phrase(escape(piece.name), self.span, self.kit.language),
                "count": str(piece.count),
                "kind": "decks" if piece.kind == "card" else "tokens",
                "front": piece.front,
                "note": piece.mark,
            }
            for piece in largest.pieces
            if piece.variants
        ]
        if extras:
            yield blocks.Heading(3, self.kit.label("booklet_for_variants"), self.span)
            yield Tiles("component", extras, self.span)

    def _by_count(self, variant: str | None = None) -> list[View]:
        """The names at each player count, in this kit's variant unless another is given."""
        variant = variant or self.kit.setup.variant_id
        return [self.kit.scope_for(n, variant) for n in player_counts(self.kit.game, variant)]

    def _range(self, *path: str, key: str = "count") -> str:
        """A piece's fewest and most copies."""
        counts = [_at(names, path)[key] for names in self._by_count()]
        return str(max(counts)) if min(counts) == max(counts) else f"{min(counts)}–{max(counts)}"

    def _counts(self, arguments: list[str]) -> Iterator[Block]:
        rows = []
        for argument in arguments:
            parts, variant = re.split("[./]", argument), None
            if parts[0] == "variants" and len(parts) > 2:
                variant = self._id(parts[1], "variant", self.names["variants"])
                parts = parts[2:]
            for name, path in self._counted(parts):
                if variant:
                    name = self.kit.label(
                        "booklet_in_variant", name=name, variant=self.names["variants"][variant]
                    )
                figures = {
                    names["game"].get("players"): _at(names, path)
                    for names in self._by_count(variant)
                }
                rows.append((name, figures))
        counts = sorted({count for _, figures in rows for count in figures}, key=lambda n: n or 0)
        is_by_players = counts != [None]
        header = [
            self._plain(count) if count else self.kit.label("booklet_count") for count in counts
        ]
        corner = self.kit.label("booklet_players") if is_by_players else self._plain("")
        body = [
            [name, *(self._plain(row.get(count, "–")) for count in counts)] for name, row in rows
        ]
        yield Table([corner, *header], body, ["left", *["center"] * len(counts)], self.span)

    def _counted(self, parts: list[str]) -> Iterator[tuple[Phrase, tuple[str, ...]]]:
        """Each row that a path stands for: its heading, and where its figure is."""
        decks = self.names["decks"]
        if parts[0] == "decks" and parts[1:] and "decks" not in decks:
            parts = parts[1:]
        first, rest = self._id(parts[0], "deck", [*decks, "tokens", "values"]), ".".join(parts[1:])
        deck = decks.get(first)
        # A deck called "tokens" or "values" leaves those within reach.
        is_other = first in ("tokens", "values") and rest in self.names[first]
        if deck and (rest in deck["cards"] or not is_other):
            if not rest:
                yield deck["name"], ("decks", first, "count")
            for name in deck["cards"] if rest == "*" else [rest] * bool(rest):
                id = self._id(name, "card", deck["cards"], first)
                heading = deck["cards"][id].get("name") or self._plain(id)
                yield heading, ("decks", first, "cards", id, "count")
        elif first == "tokens":
            id = self._id(rest, "token", self.names[first])
            yield self.names[first][id]["name"], (first, id, "count")
        else:
            id = self._id(rest, "value", self.names[first])
            yield self._heading(id), (first, id)

    def _deck_cards(self, arguments: list[str]) -> tuple[str, list[View], list[str]]:
        decks, path = self.names["decks"], arguments[0]
        name, _, group = (path if "decks" in decks else path.removeprefix("decks/")).partition("/")
        deck = self._pick(name, "deck", decks)
        holder = self._pick(group, "group", deck["groups"]) if group else deck
        cards = list(derived(holder, "cards").values())
        known = dict.fromkeys(key for card in cards for key in card)
        return deck["id"], cards, [self._id(field, "field", known) for field in arguments[1:]]

    def _table(self, arguments: list[str]) -> Iterator[Block]:
        deck, cards, fields = self._deck_cards(arguments)
        rows = [[self._field(deck, card, field) for field in ("name", *fields)] for card in cards]
        numeric = [
            all(len(cell) < 6 and not cell[:1].isalpha() for cell in column)
            for column in zip(*rows, strict=True)
        ]
        header = [self.names["decks"][deck]["name"], *map(self._heading, fields)]
        aligns = ["center" if short else "left" for short in numeric] or ["left"] * len(header)
        yield Table(header, rows, aligns, self.span)

    def _cards(self, arguments: list[str]) -> Iterator[Block]:
        deck, cards, fields = self._deck_cards(arguments)
        entries = [
            {
                "card": card,
                "front": self.kit.card_front(deck, card["id"]),
                "deck": self.names["decks"][deck],
                "count": self._range("decks", deck, "cards", card["id"]),
                "fields": [
                    {"id": field, "label": self.names["terms"].get(field), "value": value}
                    for field in fields
                    if (value := self._field(deck, card, field))
                ],
            }
            for card in cards
        ]
        yield Tiles("card", entries, self.span)

    def _field(self, deck: str, card: View, field: str) -> Phrase:
        if field in card.by_count:
            return self._plain(self._range("decks", deck, "cards", card["id"], key=field))
        value = card.get(field, "")
        if isinstance(value, Phrase) and value.language:
            return value
        return self.kit.fill("{value}", self.span, self.kit.language, {"value": value})

    def _board(self, arguments: list[str]) -> Iterator[Block]:
        board = self._pick(", ".join(arguments), "board", self.names["boards"])
        yield Figure(self.span, design=board["front"])

    def _terrain(self, arguments: list[str]) -> Iterator[Block]:
        board = self._pick(", ".join(arguments), "board", self.names["boards"])
        entries = [
            {"terrain": terrain, "count": str(terrain["count"]), "cell": cell}
            for id, terrain in board["terrain"].items()
            if (cell := self.kit.terrain_sample(board["id"], id))
        ]
        yield Tiles("terrain", entries, self.span)

    def _figure(self, arguments: list[str]) -> Iterator[Block]:
        yield Figure(self.span, template=Phrase(", ".join(arguments), self.span))

    def _example(self, arguments: list[str]) -> Iterator[Block]:
        example = self._pick(arguments[0], "example", self.names["examples"])
        template = Phrase(", ".join(arguments[1:]), self.span) if arguments[1:] else None
        if "text" in example:
            yield blocks.Paragraph(example["text"], self.span)
        for step in example["steps"]:
            yield blocks.Step({"example": example, "step": step}, template, self.span)

    def _page(self, arguments: list[str]) -> Iterator[Block]:
        kind = self._id(", ".join(arguments), "page", ("break", "back"))
        yield blocks.PageBreak(self.span, to_back_cover=kind == "back")

    def _heading(self, id: str) -> Phrase:
        if id in self.names["terms"]:
            term: Phrase = self.names["terms"][id]
            return term
        if id in ("count", "text"):
            return self.kit.label(f"booklet_{id}")
        return self._plain(id.replace("_", " ").capitalize())

    def _plain(self, value: object) -> Phrase:
        return Phrase(escape(str(value)), self.span, self.kit.language)


def _at(names: Any, path: tuple[str, ...]) -> Any:
    for part in path:
        names = names[part]
    return names

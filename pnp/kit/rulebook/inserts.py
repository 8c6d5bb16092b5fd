"""The blocks that an insert such as `{cards:actions}` stands for.

They are the same at every player count, so that one booklet serves them all.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import reduce
from operator import getitem
from typing import Any, cast

from pnp.diagnostics import PnpError, Span, error, suggest
from pnp.expressions.names import derived
from pnp.expressions.paths import meant
from pnp.kit.kit import Kit
from pnp.kit.pieces import Design, Phrase
from pnp.kit.rulebook import blocks
from pnp.kit.rulebook.blocks import Block, Figure, Part, Table, Tiles
from pnp.kit.views import View
from pnp.model.keys import AID_KINDS
from pnp.model.placeholders import Placeholder
from pnp.model.setup import player_counts, resolve
from pnp.text.markup import escape

_KINDS = ("list", "counts", "table", "cards", "board", "terrain", "figure", "example", "page")

_AID_SECTIONS = {kind: section for section, kind in AID_KINDS.items()}


class Inserts:
    def __init__(self, kit: Kit) -> None:
        self.kit, self.names, self.span = kit, kit.scope, kit.game.span

    def blocks(self, insert: Placeholder, span: Span) -> Iterator[Block]:
        self.span = span
        first, *others = arguments = [p.strip() for p in insert.name.replace("，", ",").split(",")]
        name = ", ".join(arguments)
        match self._id(insert.insert or "", "insert", (*_KINDS, *_AID_SECTIONS)):
            case "list":
                yield from self._list(name)
            case "counts":
                yield self._counts(arguments)
            case "table":
                yield self._table(*self._deck_cards(first, others))
            case "cards":
                yield self._cards(*self._deck_cards(first, others))
            case "board":
                yield Figure(span, design=self._pick(name, "board", self.names["boards"])["front"])
            case "mat" | "pad" | "die" as kind:
                aids = self.names.get(_AID_SECTIONS[kind], {})
                yield Figure(span, design=self._pick(name, kind, aids)["front"])
            case "terrain":
                yield self._terrain(self._pick(name, "board", self.names["boards"]))
            case "figure":
                yield Figure(span, template=Phrase(name, span))
            case "example":
                example = self._pick(first, "example", self.names["examples"])
                template = Phrase(", ".join(others), span) if others else None
                if "text" in example:
                    yield blocks.Paragraph(example["text"], span)
                for step in example["steps"]:
                    yield blocks.Step({"example": example, "step": step}, template, span)
            case "page":
                yield blocks.PageBreak(span, self._id(name, "page", ("break", "back")) == "back")

    def _pick(self, name: str, what: str, choices: Mapping[str, Any]) -> Any:
        return choices[self._id(name, what, choices)]

    def _id(self, name: str, what: str, choices: Collection[str], deck: str = "") -> str:
        """`what` is a case of the message, and in the plural the section that may be named."""
        if id := meant(name, choices, f"{what}s"):
            return id
        hint = suggest(name, choices)
        raise PnpError(error("bad-insert", self.span, hint, what=what, name=name, deck=deck))

    def _list(self, name: str) -> Iterator[Block]:
        lists = ("contents", "components", "supplies", "variants", "errata")
        span, name = self.span, self._id(name, "list", lists)
        if name == "contents":
            yield blocks.Contents(span)
        elif name == "components":
            yield from self._components()
        elif name == "supplies":
            entries = [
                {"supply": supply, "count": "count" in supply and self._range("supplies", id)}
                for id, supply in self.names[name].items()
            ]
            yield Tiles("supply", entries, span)
        elif name == "variants":
            yield from (Part("variant", {"variant": v}, span) for v in self.names[name].values())
        else:
            yield from (blocks.Paragraph(e["text"], span, 1, 0) for e in self.names[name].values())

    def _components(self) -> Iterator[Block]:
        entries = []
        for kind in ("decks", "tokens", "boards", *AID_KINDS):
            for id, piece in self.names.get(kind, {}).items():
                count = "1" if kind == "boards" else self._range(kind, id)
                if count == "0":
                    continue
                if kind == "decks":
                    front = self.kit.card_front(id, next(iter(piece["cards"])))
                    faces = {"front": front, "back": piece.get("back")}
                else:
                    faces = {"front": piece["front"]}
                    if kind == "tokens" and self.kit.game.tokens[id].back is not None:
                        faces["back"] = derived(piece, "back")
                    elif kind == "tokens" and self._shows_one_side(faces["front"]):
                        faces["front"] = replace(faces["front"], part="standing")
                entries.append({"name": piece["name"], "count": count, "kind": kind, **faces})
        yield Tiles("component", entries, self.span)
        variants = self.kit.game.variants.values()
        if self.kit.setup.variant or not any(variant.in_base_kit for variant in variants):
            return
        largest = Kit(resolve(self.kit.game), self.kit.language)
        extras = [
            {
                "name": Phrase(escape(piece.name), self.span, self.kit.language),
                "count": str(piece.count),
                "kind": "decks" if piece.deck else "tokens",
                "front": piece.front,
                "note": piece.mark,
            }
            for piece in largest.pieces
            if piece.variants
        ]
        if extras:
            yield blocks.Heading(3, self.kit.label("booklet_for_variants"), self.span)
            yield Tiles("component", extras, self.span)

    def _shows_one_side(self, front: object) -> bool:
        """A pawn's whole pattern is tiny in a list. A game without a theme keeps that look."""
        game = self.kit.game
        is_pawn = isinstance(front, Design) and front.template == "pawn"
        is_themed = game.theme is not None and game.theme.name != "none"
        if not (is_pawn and is_themed):
            return False
        # The designer's own template may lack that part.
        folders = ("templates", *game.folder.entries("templates/themes"))
        return not any(game.folder.exists(f"{folder}/pawn.yaml") for folder in folders)

    def _by_count(self, variant: str | None = None) -> list[Any]:
        """The names at each player count, in this kit's variant unless another is given."""
        variant = variant or self.kit.setup.variant_id
        return [self.kit.scope_for(n, variant) for n in player_counts(self.kit.game, variant)]

    def _range(self, *path: str, key: str = "count") -> str:
        """A piece's fewest and most copies."""
        counts = [reduce(getitem, path, names)[key] for names in self._by_count()]
        return str(max(counts)) if min(counts) == max(counts) else f"{min(counts)}–{max(counts)}"

    def _counts(self, arguments: list[str]) -> Table:
        rows = []
        for argument in arguments:
            parts, variant = re.split("[./]", argument), None
            if parts[0] == "variants" and len(parts) > 2:
                variant = self._id(parts[1], "variant", self.names["variants"])
                parts = parts[2:]
            for name, path in self._counted(parts):
                if variant:
                    own = self.names["variants"][variant]
                    name = self.kit.label("booklet_in_variant", name=name, variant=own)
                each = self._by_count(variant)
                figures = {at["game"].get("players"): reduce(getitem, path, at) for at in each}
                rows.append((name, figures))
        counts = sorted({count for _, figures in rows for count in figures}, key=lambda n: n or 0)
        header = [self._plain(n) if n else self.kit.label("booklet_count") for n in counts]
        corner = self.kit.label("booklet_players") if counts != [None] else self._plain("")
        body = [[name, *(self._plain(row.get(n, "–")) for n in counts)] for name, row in rows]
        return Table([corner, *header], body, ["left", *["center"] * len(counts)], self.span)

    def _counted(self, parts: list[str]) -> Iterator[tuple[Phrase, tuple[str, ...]]]:
        """Each row that a path stands for: its heading, and where its figure is."""
        decks = self.names["decks"]
        if parts[0] == "decks" and parts[1:] and "decks" not in decks:
            parts = parts[1:]
        others = [key for key in ("tokens", "values", *AID_KINDS) if key in self.names]
        first, rest = self._id(parts[0], "deck", [*decks, *others]), ".".join(parts[1:])
        deck = decks.get(first)
        # A deck called "tokens" or "values" leaves those within reach.
        is_other = first in others and rest in self.names[first]
        if deck and (rest in deck["cards"] or not is_other):
            if not rest:
                yield deck["name"], ("decks", first, "count")
            for name in deck["cards"] if rest == "*" else [rest] * bool(rest):
                id = self._id(name, "card", deck["cards"], first)
                heading = deck["cards"][id].get("name") or self._plain(id)
                yield heading, ("decks", first, "cards", id, "count")
        elif first != "values":
            id = self._id(rest, AID_KINDS.get(first, "token"), self.names[first])
            yield self.names[first][id]["name"], (first, id, "count")
        else:
            id = self._id(rest, "value", self.names[first])
            yield self._heading(id), (first, id)

    def _deck_cards(self, path: str, fields: list[str]) -> tuple[str, list[View], list[str]]:
        decks = self.names["decks"]
        name, _, group = (path if "decks" in decks else path.removeprefix("decks/")).partition("/")
        deck = self._pick(name, "deck", decks)
        holder = self._pick(group, "group", deck["groups"]) if group else deck
        cards = list(derived(holder, "cards").values())
        known = dict.fromkeys(key for card in cards for key in card)
        return deck["id"], cards, [self._id(field, "field", known) for field in fields]

    def _table(self, deck: str, cards: list[View], fields: list[str]) -> Table:
        rows = [[self._field(deck, card, field) for field in ("name", *fields)] for card in cards]
        numeric = [
            all(len(cell) < 6 and not cell[:1].isalpha() for cell in column)
            for column in zip(*rows, strict=True)
        ]
        header = [self.names["decks"][deck]["name"], *map(self._heading, fields)]
        aligns = ["center" if short else "left" for short in numeric] or ["left"] * len(header)
        return Table(header, rows, aligns, self.span)

    def _cards(self, deck: str, cards: list[View], fields: list[str]) -> Tiles:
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
        return Tiles("card", entries, self.span)

    def _field(self, deck: str, card: View, field: str) -> Phrase:
        if field in card.by_count:
            return self._plain(self._range("decks", deck, "cards", card["id"], key=field))
        value = card.get(field, "")
        if isinstance(value, Phrase) and value.language:
            return value
        return self.kit.fill("{value}", self.span, self.kit.language, {"value": value})

    def _terrain(self, board: View) -> Tiles:
        entries = [
            {"terrain": terrain, "count": str(terrain["count"]), "cell": cell}
            for id, terrain in board["terrain"].items()
            if (cell := self.kit.terrain_sample(board["id"], id))
        ]
        return Tiles("terrain", entries, self.span)

    def _heading(self, id: str) -> Phrase:
        if id in self.names["terms"]:
            return cast(Phrase, self.names["terms"][id])
        if id in ("count", "text"):
            return self.kit.label(f"booklet_{id}")
        return self._plain(id.replace("_", " ").capitalize())

    def _plain(self, value: object) -> Phrase:
        return Phrase(escape(str(value)), self.span, self.kit.language)

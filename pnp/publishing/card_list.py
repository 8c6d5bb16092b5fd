"""Every card and other piece of a game's kits, each with its count in each."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from pnp.kit.pieces import Design, Piece
from pnp.publishing.elements import Html, html, tag
from pnp.publishing.phrases import Writer, words_on
from pnp.publishing.rules_html import PIECE_PIXELS, card_text

# A value this short means nothing without its heading.
_LONGEST_FIGURE = 3


class CardList:
    """A piece that a count or a variant changes has an entry for each of its looks."""

    def __init__(self) -> None:
        # By heading, piece and entry: the copies in each setup.
        self._counts: defaultdict[Html, dict[object, dict[tuple[Html, Html, str], Counter[str]]]]
        self._counts = defaultdict(dict)

    def add(self, writer: Writer, setup: str, pieces: Sequence[Piece]) -> None:
        backs = Counter(
            deck for deck, _ in {(each.deck, each.back) for each in pieces if each.back}
        )
        for piece in pieces:
            if piece.variants:
                continue
            if piece.deck:
                heading = writer.text(writer.kit.scope["decks"][piece.deck]["name"])
            else:
                heading = writer.label("site_other_pieces")
            # A back that the whole deck shares says nothing about this card.
            back = piece.back if not piece.deck or backs[piece.deck] > 1 else None
            looks = self._counts[heading].setdefault((piece.kind, piece.id, piece.seat), {})
            looks.setdefault(_entry(writer, piece, back), Counter())[setup] += piece.count

    def html(self, shown: str) -> Html:
        """`shown` is the setup to show without a script."""
        decks = []
        for heading, pieces in self._counts.items():
            entries = [each for looks in pieces.values() for each in looks.items()]
            items = [
                tag(
                    "li",
                    tag("div", pictures, tag("span", f"×{counts[shown]}", class_="count")),
                    text,
                    data_counts=json.dumps(counts, separators=(",", ":")),
                    data_words=words,
                    hidden=not counts[shown],
                )
                for (pictures, text, words), counts in entries
            ]
            is_empty = not any(counts[shown] for _, counts in entries)
            decks.append(tag("div", tag("h3", heading), tag("ul", items), hidden=is_empty))
        return tag("div", decks, id="decks")


def _entry(writer: Writer, piece: Piece, back: Design | None) -> tuple[Html, Html, str]:
    """Its pictures, its text, and all the words that it prints."""
    name = piece.front.data["piece"].get("name") or piece.own_id
    pictures, texts, words = [], [], []
    for design in filter(None, (piece.front, back)):
        face, own = writer.maker.face(design), design.data["piece"]
        text = own.get("text") or (own.get("name") if design is back else None)
        words.append(words_on(face))
        fields = list(_printed_fields(writer, design, _letters(words[-1]))) if piece.deck else []
        said = [name, text, *(field[key] for field in fields for key in ("label", "value"))]
        # A template may print words that are in none of these.
        says_more = len(_letters(words[-1])) > sum(len(_letters(writer.plain(s))) for s in said)
        pictures.append(writer.picture(face, PIECE_PIXELS, words[-1] if says_more else ""))
        texts.append(card_text(writer, text, fields))
    heading = writer.text(name)
    seat = piece.seat and writer.text(writer.kit.scope["seats"][piece.seat].get("name"))
    if seat and seat not in heading:
        heading = html(heading, " ", tag("small", seat))
    return html(pictures), html(tag("h4", heading), texts), " ".join(words)


def _printed_fields(writer: Writer, design: Design, on_face: str) -> Iterator[dict[str, Any]]:
    """A field that the card does not print may be the designer's own note, and stays private."""
    for field in design.data.get("fields", ()):
        label, value = (_letters(writer.plain(field[key])) for key in ("label", "value"))
        if value not in on_face:
            continue
        if label in on_face or (value and field["id"] in writer.kit.game.terms):
            yield field
        elif len(value) > _LONGEST_FIGURE:
            yield {**field, "label": None}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()

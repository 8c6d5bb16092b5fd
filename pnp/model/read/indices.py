"""Which generated cards are drawn as playing cards, and what stands in their corners."""

import re
from collections.abc import Mapping

from pnp.model.colors import parse_color
from pnp.model.game import Card, Fields, Text, Value, Word
from pnp.model.read.patterns import Generated, Pattern
from pnp.source.folder import Folder

TEMPLATE = "playing-card"
_SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
_FIGURE = re.compile(r"[^\w\s]?[0-9]+|[A-Za-z]")
# A longer text needs the general card's room.
_MOST_TEXT = 120


def with_indices(
    cards: Mapping[str, Card], generated: Mapping[str, Generated], folder: Folder
) -> dict[str, Card]:
    """Cards with no more than a name, such as jokers, go along with the numbered ones."""
    if any(folder.exists(f"templates/{name}.yaml") for name in ("card", TEMPLATE)):
        return {}
    patterns = {each.pattern.path: each.pattern for each in generated.values()}
    roles = {path: _roles(pattern) for path, pattern in patterns.items()}
    found, is_wanted = {}, False
    for id, card in cards.items():
        made = generated.get(id)
        rank, suit = roles[made.pattern.path] if made else (None, None)
        if not _has_room(card.fields, made, rank):
            continue
        is_wanted = is_wanted or bool(rank)
        shown = _shown(made, rank, suit) if made else {}
        look = {"template": Word(TEMPLATE, card.span), "pnp": shown}
        found[id] = card._replace(fields={**card.fields, **look})
    return found if is_wanted else {}


def _roles(pattern: Pattern) -> tuple[str | None, str | None]:
    """The name whose values are figures, and the first other."""
    names = [name for name in pattern.choices if name not in pattern.secret]
    ranks = [
        name
        for name in names
        if name not in pattern.used - pattern.quoted
        and name not in ("count", "extra", "share")
        and any(_FIGURE.fullmatch(each.text) for each in pattern.choices[name])
    ]
    others = [name for name in names if name not in (*ranks, "count", "extra", "share")]
    return ranks[0] if len(ranks) == 1 else None, next(iter(others), None)


def _has_room(fields: Fields, made: Generated | None, rank: str | None) -> bool:
    text, art = fields.get("text"), fields.get("art")
    if "template" in fields or (made and art):
        return False
    if len(text.source if text else "") > _MOST_TEXT:
        return False
    if rank:
        return True
    # A name of one word, such as Skip or +2, can stand as the figure above a text.
    is_figure = "name" in fields and re.fullmatch(r"\S{1,12}", fields["name"].source)
    keys = {"name", "art", "color", *(["text"] if is_figure and not art else [])}
    is_bare = fields.keys() <= {*keys, *(made.fields if made else ())}
    return is_bare and not (art and re.search("[A-Za-z]", art.text))


def _shown(card: Generated, rank: str | None, suit: str | None) -> dict[str, Value]:
    """`shown` lists the fields that the figure and the sign stand for."""
    shown: dict[str, Value] = {"shown": [rank] if rank else []}
    if rank:
        # Quoted, not copied, since a variant may change the field.
        shown["figure"] = Text((), f"{{{rank}}}", card.node.span)
    if "color" in card.chosen and card.chosen["color"].text[:1].isalpha():
        shown["hue"] = Text((), "{color}", card.node.span)
    if suit:
        choice, choices = card.chosen[suit], card.pattern.choices[suit]
        span = choice.node.span
        if not any(map(str.isalnum, choice.text)):
            shown["sign"] = Text((), f"{{{suit}}}", span)
            shown["shown"].append(suit)
        elif len(choices) <= len(_SUITS) and all(each.id in _SUITS for each in choices):
            shown["sign"] = Word(_SUITS[choice.id], span)
        if choice.id.isalpha() and parse_color(choice.id):
            shown["color"] = Word(choice.id, span)
        shown["suit"] = choices.index(choice) if len(choices) < 100 else 0
    return shown

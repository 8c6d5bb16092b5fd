"""Whether a listing is of cards, and of which deck."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.importing.document.blocks import Block
from pnp.importing.document.components import Item, names_a_deck
from pnp.importing.document.figures import Named, entry, heading_name, likeness, stem
from pnp.importing.document.listings import Listing
from pnp.importing.document.words import bare, fold, has, means, pattern, unbracketed
from pnp.text.markup import escape, plain


@dataclass(eq=False)
class Pile:
    """A deck, before its counts are settled."""

    name: str
    line: int
    # Its entry among the components, and the heading that names it.
    item: Item | None = None
    label: Block | None = None
    listings: list[Listing] = field(default_factory=list)

    @property
    def stems(self) -> list[str]:
        return [stem(self.name), *(self.item.stems if self.item else ())]


class _Link(NamedTuple):
    likeness: int = 0
    item: Item | None = None
    label: Block | None = None


def label_of(block: Block) -> Named:
    return entry(block.text) if block.kind == "item" else heading_name(block.text)


def declares_deck(label: Block) -> bool:
    return names_a_deck(label_of(label).name)


def pile_of(listing: Listing, items: list[Item]) -> Pile | None:
    if _lists_something_else(listing):
        return None
    decks = [item for item in items if item.kind in ("card", "tile")]
    declared = [label for label in listing.labels if declares_deck(label)]
    if declared:
        link = _best_link(declared, decks)
        # Of nested decks, the inner is a group of the outer if that has a total.
        own = link.label or next((d for d in declared[::-1] if label_of(d).count), declared[0])
        item = link.item or next((i for i in decks if is_renamed(i, label_of(own))), None)
        link = _Link(link.likeness, item, own)
    else:
        near = listing.labels[: 1 + any(label.kind != "heading" for label in listing.labels)]
        links = [_best_link(near, decks), _best_link([Block("heading", 0, listing.title)], decks)]
        link = max(links, key=lambda link: link.likeness)
        link = link._replace(label=link.label if link.label in near else None)
    if not _is_of_cards(listing, link, declared, items):
        return None
    label = link.label
    general = [each for each in listing.labels if has(each.text, "card") and not stem(each.text)]
    if general and not (declared or any(item.stems for item in decks)):
        # Where no decks are named, the headings under "Cards" are groups of the one deck.
        name = deck_name(label_of(general[0]).name)
        return Pile(name, general[0].line, next(iter(decks), None), general[0])
    if link.item and not (label in declared and link.likeness != 1):
        line = label.line if label else listing.line
        label = label if link.likeness == 2 else None
        return Pile(deck_name(link.item.name), line, link.item, label)
    label = label or next(iter(listing.labels), None)
    name = deck_name(label_of(label).name) if label else escape(bare(listing.title))
    return Pile(name, label.line if label else listing.line, link.item, label)


def _lists_something_else(listing: Listing) -> bool:
    names = [card["name"] for card in listing.cards]
    others = [n for n in names if means(n, "attribute", "players", "other") or n[-1:] in "?？"]
    step = r"第.{1,5}[步轮回阶名]|(?:步骤|阶段|step|phase|round) ?\d"
    steps = [n for n in names if re.match(step, fold(n))]
    return any(len(name) > 60 for name in names) or 2 * len({*others, *steps}) > len(names)


def _best_link(labels: list[Block], decks: list[Item]) -> _Link:
    """Among equals, the nearest label and the shortest name."""
    links = [
        _Link(likeness(own, other), item, label)
        for label in labels
        if (own := stem(label.text if label.kind != "item" else label_of(label).name))
        if declares_deck(label) or not (means(own, "catalogue") or has(label.text, "about_cards"))
        for item in sorted(decks, key=lambda item: len(item.name))
        for other in item.stems
        # "Dragon scale cards" are some of the "Scale cards", not all.
        if likeness(own, other) and not _has_kin(item, own, likeness(own, other), decks)
    ]
    return max(links, key=lambda link: link.likeness, default=_Link())


def _has_kin(item: Item, own: str, least: int, decks: list[Item]) -> bool:
    others = [each for other in decks if other is not item for each in other.stems]
    return any(own in each and likeness(own, each) >= least for each in others)


def is_renamed(item: Item, label: Named) -> bool:
    """The same number of cards, under a name with a word in common."""
    own = stem(label.name)
    parts = own.split() if own.isascii() else [own[at : at + 2] for at in range(len(own) - 1)]
    is_alike = any(part in other for part in parts for other in item.stems)
    return is_alike and item.count == (label.count or 0)


def _is_of_cards(listing: Listing, link: _Link, declared: list[Block], items: list[Item]) -> bool:
    title, item = listing.title, link.item
    texts = [label_of(label).name for label in listing.labels]
    nearest = "".join(texts[:1])
    is_declared = bool(declared) and declared[0] is listing.labels[0]
    counts = [card.get("count", 1) for card in listing.cards]
    is_whole = bool(item and item.count == sum(n for n in counts if isinstance(n, int)))
    has_its_title = bool(item and any(likeness(stem(title), each) for each in item.stems))
    in_catalogue = bool(declared) or any(
        has(text, "card")
        and not has(text, "about_cards")
        and (listing.is_counted or _is_general(text))
        for text in texts
    )
    outer = texts[listing.labels.index(declared[-1]) :] if declared else texts
    if any(has(text, "aside") and not names_a_deck(text) for text in outer):
        # Variants and examples are not the game, but may be all that describes one of its decks.
        return listing.is_table and listing.has_text and has_its_title and is_whole
    if not listing.is_table:
        if has(nearest, "about_cards", "play") and not is_declared:
            return False
        is_group = bool(declared and label_of(listing.labels[0]).count)
        verbs = sum(bool(pattern("verb").match(fold(card["name"]))) for card in listing.cards)
        points = sum(means(card["name"], "point", "attribute") for card in listing.cards)
        is_steps = 3 * max(verbs, points) > len(listing.cards)
        is_linked = is_declared or is_group or is_whole or link.likeness == 2
        if listing.is_counted:
            return in_catalogue or bool(item)
        return listing.has_text and not is_steps and is_linked
    if means(title, "other"):
        is_counted = listing.is_counted and not has(title, "players")
        is_sure = is_counted and (is_whole or not has(title, "never"))
        is_sure = is_sure or likeness(stem(title), stem(nearest)) == 2
        return (is_declared and is_sure) or (has_its_title and is_whole)
    if not is_declared and any(means(cell, "roll") for cell in listing.header[:1]):
        return is_whole
    # What the table itself shows: that its rows have copies or names, or are the heading's noun.
    is_named = means(title, "name", "kind") or names_a_deck(title)
    is_its_noun = has_its_title or bool(stem(title) and stem(title) in stem(nearest))
    has_total = any(label_of(label).count for label in listing.labels[:1])
    shows_cards = listing.is_counted or is_whole or is_named or is_its_noun or has_total
    if is_declared:
        return shows_cards or link.likeness == 2
    if declared:
        return has_its_title or (shows_cards and not has(nearest, "about_cards", "play"))
    is_in_rules = any(has(text, "play") for text in texts)
    is_advice = (has(nearest, "craft") or (is_in_rules and not item)) and not listing.has_text
    if any(has(text, "map") for text in texts) or has(nearest, "per_player") or is_advice:
        return is_whole
    if has(title, "card") or listing.counts_cards:
        return listing.is_counted or (is_named and not has(nearest, "about_cards"))
    if means(title, "doubtful"):
        return in_catalogue and listing.is_counted
    if item:
        is_near = link.likeness == 2 or (listing.has_text and not is_in_rules)
        return is_whole or has_its_title or (is_near and not has(nearest, "play"))
    named = [stem(title), stem(nearest)]
    if any(likeness(own, each) for i in items for each in i.stems for own in named):
        return False
    has_decks = any(each.kind == "card" for each in items)
    is_catalogued = in_catalogue and shows_cards and not has(nearest, "about_cards")
    return is_catalogued or (not has_decks and listing.is_counted and listing.has_text)


def _is_general(heading: str) -> bool:
    """Such as "Card reference" or "卡牌与道具"."""
    return not stem(heading) or means(stem(heading).strip("与和及"), "catalogue")


def deck_name(label: str) -> str:
    name = re.sub("(?i)^the |^[认認][识識]", "", unbracketed(plain(label)))
    first = re.split(r"[:：]| [-–—] ", name)[0]
    name = first if has(first, "card") else name
    ending = re.search(f"(?:{pattern('filler').pattern})+$", fold(name))
    if ending and not name.isascii():
        name = name[: ending.start()] or name
    name = name.capitalize() if name.isupper() else name
    return escape(name[:1].upper() + name[1:60])

"""The cards that only the list of components mentions."""

from pnp.diagnostics import note
from pnp.importing.document.components import Item
from pnp.importing.document.draft import Cited, Draft
from pnp.importing.document.figures import Named, likeness, stem
from pnp.importing.document.judging import Pile, deck_name, is_renamed, label_of
from pnp.importing.document.listings import Listing
from pnp.importing.document.words import has
from pnp.text.markup import plain

_MOST_COPIES = 1000


def piles_of_items(draft: Draft, items: list[Item], described: list[Pile]) -> list[Pile]:
    """Where the document does not say what differs among a deck's cards, it makes no deck."""
    for item in items:
        item.is_taken = item.is_taken or _is_described(item, described)
    left = [item for item in items if not item.is_taken and (item.count or 0) <= _MOST_COPIES]
    piles = []
    # What has a section of its own with a table or subheadings is not all alike.
    headed = {
        stem(h.text) for b in draft.blocks if b.rows or b.kind == "heading" for h in b.under[:1]
    }

    def add(name: str, owner: Item | None, line: int, cards: list[Item] | list[Named]) -> None:
        own = [
            Cited(
                getattr(c, "line", line),
                name=_capital(c.name),
                art=c.art,
                text=c.text,
                count=c.count,
            )
            for c in cards
        ]
        piles.append(Pile(deck_name(name), line, owner, None, [Listing([], [], own)]))
        for each in (owner, *cards):
            if isinstance(each, Item):
                each.is_taken = True

    for item in left:
        # "Fire element cards" and "Water element cards" make up the "Element cards".
        kin = [other for other in left if other.count and _is_kind_of(other, item)]
        if len(kin) > 1 and not any(each.is_taken for each in (item, *kin)):
            add(item.name, item, item.line, kin)
        elif item.parts and not item.is_taken:
            add(item.name, item, item.line, item.parts)
    for item in left:
        table = [other for other in items if other.block is item.block]
        is_card_table = bool(item.block.rows and item.block.under) and has(
            "".join(item.block.rows[0]), "card"
        )
        is_whole = all(each in left and each.count and not each.is_taken for each in table)
        if is_card_table and is_whole and len(table) > 2 and not described:
            add(label_of(item.block.under[0]).name, None, item.block.line, table)
        elif item.count and not item.is_taken and _is_uniform(item, bool(described), headed):
            add(item.name, item, item.line, [item])
            span, name = draft.at(item.line), plain(item.name)
            draft.notes.append(note("import-assumed_alike", span, name=name, count=item.count))
    return piles


def _capital(name: str) -> str:
    return name[:1].upper() + name[1:]


def _is_kind_of(item: Item, deck: Item) -> bool:
    pairs = zip(deck.stems[:1], item.stems[:1], strict=False)
    return any(likeness(one, other) == 1 and len(one) < len(other) for one, other in pairs)


def _is_uniform(item: Item, has_others: bool, headed: set[str]) -> bool:
    """Beside decks that are described, it takes a picture of its own or the name of a resource."""
    if not item.stems or item.kind == "tile" or has(f"{item.name} {item.text}", "varied"):
        return False
    is_plain = not headed.intersection(item.stems) and (not has_others or bool(item.art))
    return is_plain or has(item.name, "resource")


def _is_described(item: Item, piles: list[Pile]) -> bool:
    """It is one of the decks, a group or a card; a card without a count gets the item's."""
    owners = [
        pile
        for pile in piles
        if any(likeness(own, other) for own in item.stems[:1] for other in pile.stems)
        or (pile.label and is_renamed(item, label_of(pile.label)))
    ]
    listings = [listing for pile in owners or piles for listing in pile.listings]
    endings = ["", *(ending for pile in owners for ending in pile.stems)]
    same = [
        card
        for listing in listings
        for card in listing.cards
        if (own := stem(card["name"])) and any(own + ending in item.stems for ending in endings)
    ]
    if len(same) == 1 and len(same[0]["name"]) == 1 and stem(same[0]["name"]) not in item.stems:
        # "火" under "元素卡" is short for the components' "火元素卡".
        same[0]["name"] = item.name
    if len(same) == 1 and item.count:
        same[0].setdefault("count", item.count)
    groups = {stem(label.text) for listing in listings for label in listing.labels[:1]}
    # "60 cards" stands for them all.
    return bool(owners or same or groups.intersection(item.stems) or (piles and not item.stems))

"""Decks, from the listings of cards and from the list of components."""

import re
from typing import Any

from pnp.diagnostics import note
from pnp.importing.document.blocks import Block
from pnp.importing.document.components import Item, kind_of
from pnp.importing.document.draft import Cited, Draft, Part, new_id
from pnp.importing.document.figures import breakdown, copies_of_each, likeness, stem
from pnp.importing.document.judging import Pile, deck_name, declares_deck, label_of, pile_of
from pnp.importing.document.listings import Listing, find_listings
from pnp.importing.document.words import bare, chosen, fold, has, unbracketed
from pnp.model import keys
from pnp.text.markup import escape, plain

_MOST_COPIES = 1000


def add_decks(draft: Draft, items: list[Item]) -> dict[Part, list[str]]:
    """Returns the stems by which the document may name each deck."""
    piles = _of_listings(draft, items)
    piles += _of_items(draft, [item for item in items if item.kind in ("card", "tile")], piles)
    return {_add_deck(draft, pile): pile.stems for pile in sorted(piles, key=lambda p: p.line)}


def _of_listings(draft: Draft, items: list[Item]) -> list[Pile]:
    def doubt(listing: Listing) -> tuple[bool, ...]:
        is_declared = any(map(declares_deck, listing.labels))
        is_full = listing.is_table or listing.is_counted
        return not (is_declared and is_full), not listing.is_table, not listing.is_counted

    piles: dict[object, Pile] = {}
    names: set[str] = set()
    used: set[Block] = set()
    # A document often goes through its cards again, so the surest listing comes first.
    for listing in sorted(find_listings(draft), key=doubt):
        is_free = listing.is_table or not used.intersection(listing.blocks)
        if not is_free or draft.read.intersection(listing.blocks):
            continue
        if not (pile := pile_of(listing, items)):
            continue
        own = [_known_as(card["name"]) for card in listing.cards]
        key = pile.item or stem(pile.name)
        is_repeat = 2 * sum(name in names for name in own) > len(own)
        if (known := piles.get(key)) and not _continues(known, listing, is_repeat):
            _lend(listing, known)
        elif known or not is_repeat or (listing.is_counted and doubt(listing) == (False,) * 3):
            piles.setdefault(key, pile).listings.append(listing)
            names.update(own)
            used.update(listing.blocks)
            if pile.item:
                pile.item.is_taken = True
    return list(piles.values())


def _continues(pile: Pile, listing: Listing, is_repeat: bool) -> bool:
    """Whether it has more of the deck's cards: it stands beside the first, and is like it."""
    first = pile.listings[0]
    is_beside = bool({*first.labels[:2]} & {*listing.labels[:3]})
    is_alike = listing.is_counted or (listing.is_table, False) == (first.is_table, first.is_counted)
    is_own_group = listing.labels[:1] != first.labels[:1]
    has_total = is_own_group and bool(_stated(listing.labels[:1], pile.label))
    if is_repeat:
        return is_beside and is_own_group and listing.is_counted and first.is_counted
    return is_beside and (
        has_total or (is_alike and (is_own_group or listing.title == first.title))
    )


def _known_as(name: str) -> str:
    return re.sub(r"\W|[卡牌]$", "", unbracketed(fold(bare(name))))


def _lend(listing: Listing, pile: Pile) -> None:
    """One table may give the counts, and another what the cards do."""
    details = {_known_as(card["name"]): card for card in listing.cards}
    for own in pile.listings:
        lacking = ["art", "count", *["text"] * (not own.has_text)]
        for card in own.cards:
            other = details.get(_known_as(card["name"]), Cited(0))
            card |= {
                key: other[key] for key in lacking if other.get(key) and card.get(key) in (None, "")
            }


def _stated(labels: list[Block], but: Block | None) -> int | None:
    """The total that a heading gives."""
    own = [label for label in labels if label is not but and not copies_of_each(label.text)]
    return label_of(own[0]).count if own else None


def _of_items(draft: Draft, items: list[Item], piles: list[Pile]) -> list[Pile]:
    """Decks of the cards that only the list of components mentions."""
    cards = [card for pile in piles for listing in pile.listings for card in listing.cards]
    left = []
    for item in (item for item in items if not item.is_taken):
        owners = [p for p in piles if any(likeness(a, b) for a in item.stems[:1] for b in p.stems)]
        labels = [stem(own.labels[0].text) for p in piles for own in p.listings if own.labels]
        pool = [c for p in owners for own in p.listings for c in own.cards] or cards
        same = [
            c
            for c in pool
            if (own := stem(c["name"]))
            and (
                own in item.stems
                or (owners and any(own + s in item.stems for s in owners[0].stems))
            )
        ]
        if len(same) == 1 and item.count:
            same[0].setdefault("count", item.count)
        # "60 cards" stands for them all.
        item.is_taken = bool(
            owners or same or {*item.stems} & {*labels} or (piles and not item.stems)
        )
        left += [item] * (not item.is_taken)
    made: dict[object, Pile] = {}
    for item in left:
        inner = "".join(re.findall(r"[(（]([^()（）]+)[)）]", item.name)[:1])
        parts = breakdown(inner) or breakdown(item.text)
        kin = [
            i
            for i in left
            if i is not item
            and any(
                likeness(a, b) == 1 and len(a) < len(b) for a in item.stems[:1] for b in i.stems[:1]
            )
        ]
        if len(kin) > 1:
            item.is_taken = True
            made |= dict.fromkeys(kin, Pile(unbracketed(item.name), item.line, item))
        elif parts and sum(part.count or 0 for part in parts) == item.count:
            item.is_taken = True
            own = [Cited(item.line, name=p.name, art=p.art, count=p.count) for p in parts]
            made[item.line, item.name] = Pile(
                deck_name(item.name), item.line, item, None, [Listing([], [], own)]
            )
    for item in (item for item in left if not item.is_taken):
        siblings = [other for other in items if other.block is item.block]
        is_card_list = (
            len(siblings) > 2
            and all(other in left for other in siblings)
            and has("".join(item.block.rows[0]) if item.block.rows else "", "card")
        )
        is_alike = (
            item in made
            or not has(f"{item.name} {item.text}", "varied")
            or (is_card_list and item.text)
        )
        if not (is_alike or not piles) or not 0 < (item.count or 0) <= _MOST_COPIES:
            continue
        name = item.name[:1].upper() + item.name[1:]
        if item not in made and is_card_list and item.block.under and not piles:
            shared = Pile(deck_name(label_of(item.block.under[0]).name), item.block.line)
            made[item] = made.setdefault(item.block, shared)
        pile = made.setdefault(item, Pile(unbracketed(name), item.line, item))
        pile.listings = pile.listings or [Listing([], [])]
        pile.listings[0].cards.append(
            Cited(item.line, name=name, art=item.art, text=item.text, count=item.count)
        )
        item.is_taken = True
        if pile.item is item:
            draft.notes.append(
                note(
                    "import-assumed_alike", draft.at(item.line), name=plain(name), count=item.count
                )
            )
    return [pile for pile in dict.fromkeys(made.values()) if pile.listings]


def _add_deck(draft: Draft, pile: Pile) -> Part:
    listings = sorted(pile.listings, key=lambda listing: listing.cards[0].line)
    cards = [card for listing in listings for card in listing.cards]
    art = (pile.item and pile.item.art) or (pile.label and label_of(pile.label).art)
    art = art or chosen("pictures", pile.name)
    is_tiles = kind_of(pile.item.name if pile.item else pile.name) == "tile"
    deck = Cited(
        pile.line,
        name=pile.name or "?",
        shape="square" if is_tiles else None,
        size=None,
        total=None,
    )
    part = draft.add("decks", deck)
    groups: dict[str, Any] = {}
    for listing in listings:
        path, total = part.id, None
        if len(listings) > 1:
            label = next((each for each in listing.labels[:1] if each is not pile.label), None)
            name = (
                deck_name(label_of(label).name)
                if label
                else escape(bare(listing.title)) or pile.name
            )
            total = _stated(listing.labels[:1], pile.label) or listing.total
            id = new_id(name, groups)
            groups[id] = Cited(label.line if label else listing.line, name=name, total=total)
            path += f"/{id}"
            for card in listing.cards:
                card["group"] = id
        intro = [
            listing.intro,
            *(label.text for label in listing.labels[:2]),
            pile.item.text if pile.item else "",
        ]
        if each := next(filter(None, map(copies_of_each, intro)), None):
            stated = total or (len(listings) == 1 and pile.item and pile.item.count)
            for card in listing.cards if not stated or stated == each * len(listing.cards) else ():
                card.setdefault("count", each)
        fields = dict.fromkeys(
            key for card in listing.cards for key in card if key not in keys.CARD
        )
        if listing.blocks:
            insert = f"{{cards:{', '.join([path, *fields])}}}"
            first, earlier = listing.blocks[0], part.inserts.get(listing.blocks[0])
            if listing.labels and listing.labels[0].line in first.lines:
                insert = f"**{escape(bare(listing.labels[0].text))}**\n\n{insert}"
            part.inserts |= dict.fromkeys(listing.blocks, "")
            part.inserts[first] = f"{earlier}\n\n{insert}" if earlier else insert
    claims = [
        _stated([pile.label] if pile.label else [], None),
        listings[0].total if len(listings) == 1 else None,
        pile.item and pile.item.count,
    ]
    found = sum(count for card in cards if isinstance(count := card.get("count", 0), int))
    stated = [claim for claim in claims if isinstance(claim, int) and claim]
    # Of two claims, the one that the cards contradict is worth keeping.
    if all("count" in card for card in cards):
        stated.sort(key=lambda claim: claim == found)
    deck["total"] = stated[0] if stated else None
    if (
        draft.players
        and deck["total"]
        and any(isinstance(card.get("count"), dict) for card in cards)
    ):
        deck["total"] = {draft.players[-1]: deck["total"]}
    for card in cards:
        if re.match(".色", card["name"]) or (
            re.match("[A-Za-z]+ ", card["name"]) and not card.get("text")
        ):
            card.setdefault("color", chosen("colors", card["name"].split()[0][:8]))
    deck["back"] = {"name": deck["name"], "art": art} if art else None
    deck["defaults"] = {"art": art} if art and not any(card.get("art") for card in cards) else {}
    deck["fields"] = {key: "text" for card in cards for key in card if key not in keys.CARD}
    deck |= {"groups": groups, "cards": cards}
    return part

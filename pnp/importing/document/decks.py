"""Decks, from the listings of cards and from the list of components."""

import re
from collections import Counter

from pnp.diagnostics import note
from pnp.importing.document.blocks import Block
from pnp.importing.document.components import Item, kind_of
from pnp.importing.document.draft import Cited, Draft, Figure, Part, new_id
from pnp.importing.document.figures import copies_of_each, stem
from pnp.importing.document.judging import Pile, deck_name, declares_deck, label_of, pile_of
from pnp.importing.document.listings import Listing, find_listings
from pnp.importing.document.mentioned import piles_of_items
from pnp.importing.document.words import bare, chosen, fold, has, means, unbracketed
from pnp.model import keys
from pnp.text.markup import escape


def add_decks(draft: Draft, items: list[Item]) -> dict[Part, list[str]]:
    """Returns the stems by which the document may name each deck."""
    piles = _of_listings(draft, items)
    piles += piles_of_items(draft, [item for item in items if item.kind in ("card", "tile")], piles)
    return {_add_deck(draft, pile): pile.stems for pile in sorted(piles, key=lambda p: p.line)}


def _of_listings(draft: Draft, items: list[Item]) -> list[Pile]:
    def doubt(listing: Listing) -> tuple[bool, ...]:
        is_declared = any(map(declares_deck, listing.labels))
        is_full = listing.is_table or listing.is_counted
        return (
            means(listing.title, "other") and not listing.is_counted,
            not (is_declared and is_full),
            not listing.is_table,
            not listing.is_counted,
            not (is_declared or stem(listing.title) in decks),
        )

    named = [item for item in items if item.kind == "card" and item.stems]
    decks = {each for item in named for each in item.stems}
    piles: dict[object, Pile] = {}
    names: set[str] = set()
    used: set[Block] = set()
    # A document often goes through its cards again, so the surest listing comes first.
    listings = sorted(find_listings(draft, decks, items), key=doubt)
    # Lists that start alike, with no copies, each give the details of one thing.
    starts = Counter(_start(each) for each in listings if not (each.is_table or each.counts_cards))
    for listing in (each for each in listings if each.is_table or starts[_start(each)] < 2):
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
        elif known or not is_repeat or (listing.is_counted and not any(doubt(listing))):
            piles.setdefault(key, pile).listings.append(listing)
            names.update(own)
            used.update(listing.blocks)
            if pile.item:
                pile.item.is_taken = True
    # With every deck of the components found, a further table must say more to be cards.
    if named and all(item.is_taken for item in named):
        piles = {key: pile for key, pile in piles.items() if pile.item or _stands_alone(pile)}
    taken = {listing for pile in piles.values() for listing in pile.listings}
    # A table that is only partly cards stays in the booklet.
    draft.kept.update(each.blocks[0] for each in listings if each.is_band and each not in taken)
    return list(piles.values())


def _start(listing: Listing) -> tuple[object, ...]:
    return listing.cards[0]["name"], listing.counts_cards, *listing.blocks[0].under[-1:]


def _stands_alone(pile: Pile) -> bool:
    is_declared = bool(pile.label and declares_deck(pile.label))
    is_in_rules = any(has(label.text, "play") for label in pile.listings[0].labels[1:])
    is_counted = any(each.is_counted and (is_declared or each.has_text) for each in pile.listings)
    return is_counted or (is_declared and not is_in_rules)


def _continues(pile: Pile, listing: Listing, is_repeat: bool) -> bool:
    """Whether it has more of the deck's cards: it stands beside the first, and is like it."""
    first = pile.listings[0]
    is_beside = bool({*first.labels[:2]} & {*listing.labels[:3]})
    is_alike = (
        bool(listing.title and listing.title == first.title)
        or listing.is_counted
        or (
            (listing.is_table, False) == (first.is_table, first.is_counted)
            and 2 * len({*listing.header} & {*first.header}) >= len(listing.header) - 1
        )
    )
    counts = [card.get("count") for own in pile.listings for card in own.cards]
    if pile.item and pile.item.count == sum(n for n in counts if isinstance(n, int)):
        is_alike = listing.title == first.title or listing.header[1:] == first.header[1:]
    is_own_group = listing.labels[:1] != first.labels[:1]
    if is_repeat:
        return is_beside and is_own_group and listing.is_counted and first.is_counted
    has_total = is_own_group and bool(_stated(listing.labels[:1], pile.label))
    is_more = is_alike and (is_own_group or listing.title == first.title)
    return is_beside and (has_total or is_more)


def _known_as(name: str) -> str:
    return re.sub(r"\W|[卡牌]$", "", unbracketed(fold(bare(name))))


def _lend(listing: Listing, pile: Pile) -> None:
    """One table may give the counts, and another what the cards do."""
    details = {_known_as(card["name"]): card for card in listing.cards}
    for own in pile.listings:
        lacking = ["art", "count", *["text"] * (not own.has_text)]
        for card in own.cards:
            other = details.get(_known_as(card["name"]), Cited(0))
            card |= {k: other[k] for k in lacking if other.get(k) and card.get(k) in (None, "")}


def _stated(labels: list[Block], but: Block | None) -> int | None:
    """The total that a heading gives."""
    own = [label for label in labels if label is not but and not copies_of_each(label.text)]
    return label_of(own[0]).count if own else None


def _add_deck(draft: Draft, pile: Pile) -> Part:
    listings = sorted(pile.listings, key=lambda listing: listing.cards[0].line)
    if len(listings) == 1 and pile.item:
        _spell_out(listings[0], pile.item.count)
    cards = [card for listing in listings for card in listing.cards]
    is_tiles = kind_of(pile.item.name if pile.item else pile.name) == "tile"
    deck = Cited(pile.line, name=pile.name or "?", shape="square" if is_tiles else None, size=None)
    part = draft.add("decks", deck)
    groups: dict[str, Cited] = {}
    for listing in listings:
        path, total = part.id, pile.item.count if pile.item else None
        if len(listings) > 1:
            id = _add_group(groups, listing, pile)
            path, total = f"{path}/{id}", groups[id]["total"]
        said = [listing.intro, *(label.text for label in listing.labels[:2])]
        _take_counts(listing.cards, [*said, pile.item.text if pile.item else ""], total)
        _add_insert(part, listing, [path, *_name_fields(draft, listing.cards)])
    for card in cards:
        card["name"] = card["name"].strip() or card.get("art") or deck["name"]
        is_plain = re.match("[A-Za-z]+ ", card["name"]) and not card.get("text")
        if is_plain or re.match(".色", card["name"]):
            card.setdefault("color", chosen("colors", card["name"].split()[0][:8]))
    art = (pile.item and pile.item.art) or (pile.label and label_of(pile.label).art)
    art = art or chosen("pictures", pile.name)
    deck["total"] = _total(draft, pile, cards)
    deck["back"] = {"name": deck["name"], "art": art} if art else None
    deck["defaults"] = {"art": art} if art and not all(card.get("art") for card in cards) else {}
    deck["fields"] = {key: "text" for card in cards for key in card if key not in keys.CARD}
    deck |= {"groups": groups, "cards": cards}
    guessed = {each.guessed_count: each.line for each in listings if each.guessed_count}
    for header, line in guessed.items():
        part.notes.append(note("import-assumed_count", draft.at(line), header=header))
    return part


def _spell_out(listing: Listing, total: int | None) -> None:
    """Each row may be a kind with its cards, "Rooms | Hall, Study", if they make up the total."""
    names = [re.split("、|, ", card.get("text") or "") for card in listing.cards]
    is_short = all(0 < len(name) < 20 for own in names for name in own)
    if is_short and len(names) < sum(map(len, names)) == total and not listing.is_counted:
        listing.cards = [
            Cited(kind.line, **kind | {"name": name, "text": kind["name"]})
            for kind, own in zip(listing.cards, names, strict=True)
            for name in own
        ]


def _take_counts(cards: list[Cited], said: list[str], total: int | None) -> None:
    """The words round a table may give them: "3 of each", or "鸡6张、牛4张"."""
    for text in said:
        words, each = fold(bare(text)), copies_of_each(text)
        names = [re.escape(fold(bare(card["name"]))) for card in cards[:50]]
        found = [re.search(rf"{n}[卡牌]?[ :×x(]*(\d+)|(\d+) {n}", words) for n in names]
        counts = [int(own[1] or own[2]) for own in found if own]
        counts = counts if len(counts) == len(cards) and total else [each or 0] * len(cards)
        if all(counts) and total in (None, sum(counts)):
            for card, count in zip(cards, counts, strict=True):
                card.setdefault("count", count)


def _add_group(groups: dict[str, Cited], listing: Listing, pile: Pile) -> str:
    label = next((each for each in listing.labels[:1] if each is not pile.label), None)
    name = deck_name(label_of(label).name) if label else escape(bare(listing.title))
    total = _stated(listing.labels[:1], pile.label) or listing.total
    id = new_id(name or pile.name, groups)
    groups[id] = Cited(label.line if label else listing.line, name=name or pile.name, total=total)
    for card in listing.cards:
        card["group"] = id
    return id


def _name_fields(draft: Draft, cards: list[Cited]) -> list[str]:
    """Each header becomes an id, with a term that heads it on cards and in the booklet."""
    ids: dict[str, str] = {}
    for header in dict.fromkeys(key for card in cards for key in card if key not in keys.CARD):
        others = [id for id, words in draft.terms.items() if words != escape(header)]
        ids[header] = new_id(header, [*others, *keys.CARD, *ids.values()])
        draft.terms[ids[header]] = escape(header)
    for card in cards:
        card |= {ids[header]: card.pop(header) for header in ids if header in card}
    return list(ids.values())


def _add_insert(part: Part, listing: Listing, arguments: list[str]) -> None:
    for first in listing.blocks[:1]:
        texts = [part.inserts.get(first, ""), f"{{cards:{', '.join(arguments)}}}"]
        if listing.is_band:
            texts.insert(1, f"**{escape(bare(listing.labels[0].text))}**")
        part.inserts |= dict.fromkeys(listing.blocks, "") | {first: "\n\n".join(texts).strip()}


def _total(draft: Draft, pile: Pile, cards: list[Cited]) -> Figure | None:
    claims = [
        _stated([pile.label] if pile.label else [], None),
        pile.listings[0].total if len(pile.listings) == 1 else None,
        pile.item.count if pile.item else None,
    ]
    stated, counts = [claim for claim in claims if claim], [card.get("count") for card in cards]
    if draft.players and stated and any(isinstance(count, dict) for count in counts):
        return {draft.players[-1]: stated[0]}
    # Of two claims, the one that the cards contradict is worth keeping.
    found = sum(count for count in counts if isinstance(count, int))
    return min(stated, key=lambda claim: all(counts) and claim == found, default=None)


def share_a_back(draft: Draft) -> None:
    """Decks that are shuffled together must not be told apart from behind."""
    decks = [part for part in draft.of("decks") if not part.keys["shape"]]
    texts = (block for block in draft.blocks if not any(has(h.text, "aside") for h in block.under))
    if len(decks) > 1 and (said := next((b for b in texts if has(b.text, "mixed")), None)):
        for part in decks:
            art = draft.head["about"].get("art")
            part.keys["back"] = {"name": draft.head["name"], "art": art, "color": "#34495e"}
        draft.notes.append(note("import-assumed_one-back", draft.at(said.line)))

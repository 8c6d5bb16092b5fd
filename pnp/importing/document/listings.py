"""Whatever may list cards, as rows under a header: a table, a bullet list or a run of headings."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, takewhile

from pnp.importing.document.blocks import Block
from pnp.importing.document.columns import Columns, field_key
from pnp.importing.document.components import Item, names_a_deck
from pnp.importing.document.draft import Cited, Draft
from pnp.importing.document.figures import (
    copies_of_each,
    count_in,
    entry,
    heading_name,
    likeness,
    named,
    player_range,
    stem,
)
from pnp.importing.document.from_text import has_header
from pnp.importing.document.words import bare, fold, has, means, unbracketed
from pnp.model import keys


@dataclass(eq=False)
class Listing:
    blocks: list[Block]
    # What introduces it, and then its headings from the nearest outwards.
    labels: list[Block]
    cards: list[Cited] = field(default_factory=list)
    # The header of the names, if it is a table.
    title: str = ""
    total: int | None = None
    # The sentence before it, which may say how many there are of each.
    intro: str = ""
    header: list[str] = field(default_factory=list)
    counts_cards: bool = False
    has_text: bool = False
    guessed_count: str = ""

    @property
    def line(self) -> int:
        return self.blocks[0].line

    @property
    def is_table(self) -> bool:
        return self.blocks[0].kind == "table"

    @property
    def is_band(self) -> bool:
        """Whether it is part of a table, headed by one of the rows."""
        return bool(self.labels and self.blocks) and self.labels[0].line in self.blocks[0].lines

    @property
    def is_counted(self) -> bool:
        return 3 * sum("count" in card for card in self.cards) >= 2 * len(self.cards)


def find_listings(draft: Draft, decks: set[str], items: list[Item]) -> Iterator[Listing]:
    """`decks` are the stems of those among the components."""
    blocks = draft.blocks
    for at, block in enumerate(blocks):
        before = blocks[at - 1] if at else Block("rule", 0)
        if block.kind == "table":
            said = [before.text[:60], *(heading.text for heading in block.under[:2])]
            own = [i.count for i in items for s in i.stems for t in said if likeness(s, stem(t))]
            stated = {*filter(None, own + [heading_name(text).count for text in said])}
            found = list(_of_table(draft, block, decks, stated))
        elif block.kind == "item" and not (before.kind == "item" and before.level >= block.level):
            found = [_of_list(_run(blocks, at, partial(_is_within, block)))]
        elif block.kind == "heading":
            found = [_of_headings(_run(blocks, at + 1, partial(_is_under, block)))]
        elif (shape := _entry_shape(block)) and shape != _entry_shape(before):
            found = [_of_list(_run(blocks, at, partial(_has_shape, shape)))]
        else:
            continue
        for listing in (each for each in found if each.cards):
            if block.kind != "heading" and before.kind in ("paragraph", "item", "quote"):
                listing.intro = before.text
                is_parent = before.kind == "item" and block.level > before.level
                if is_parent or (before.kind == "paragraph" and _is_label(before.text)):
                    listing.labels.append(before)
            listing.labels += listing.blocks[0].under
            yield listing


def _run(blocks: list[Block], start: int, test: Callable[[Block], bool]) -> list[Block]:
    return list(takewhile(test, (blocks[at] for at in range(start, len(blocks)))))


def _is_under(heading: Block, block: Block) -> bool:
    return heading in block.under


def _is_within(first: Block, block: Block) -> bool:
    return block.kind in ("item", "paragraph") and block.level >= first.level


def _is_label(text: str) -> bool:
    words = unbracketed(bare(text)).rstrip(":：")
    is_short = len(words.split()) < 6 if words.isascii() else len(words) < 12
    is_sentence = re.search("[,，.。:：]|[以如]下|包[括含]|follow", words) or copies_of_each(words)
    return is_short and not is_sentence


def _entry_shape(block: Block) -> str:
    """Of a paragraph such as "Dash (x3): swim" or "**Dash.** Swim", or with one on each line."""
    if block.kind not in ("paragraph", "quote") or block.level:
        return ""
    first, *rest = block.text.split("\n")
    runs_on = not entry(first).text and "**" in first
    return _line_shape(f"{first} {''.join(rest[:1])}" if runs_on else first)


def _line_shape(line: str) -> str:
    found = entry(line.strip())
    if len(found.name) >= 30 or has(found.name, "total") or means(found.name, "attribute", "text"):
        return ""
    return "" if not found.text else "counted" if found.count else "bold" * ("**" in line[:4])


def _has_shape(shape: str, block: Block) -> bool:
    return _entry_shape(block) == shape


def _of_list(blocks: list[Block]) -> Listing:
    listing = Listing(blocks, [])
    for block in blocks:
        if block.level > blocks[0].level or block.kind != blocks[0].kind:
            head = named(re.split("[:：]", block.text)[0], leading=True)
            if head.count and not listing.cards[-1].get("text"):
                return Listing(blocks, [])
            _add_detail(listing.cards[-1], block.text)
            continue
        lines = [line.strip() for line in block.text.split("\n")]
        is_several = block.kind != "item" and all(map(_line_shape, lines))
        for offset, text in enumerate(lines if is_several else [" ".join(lines)]):
            found = entry(text)
            card = Cited(block.line + offset, name=found.name, art=found.art, text=found.text)
            listing.cards.append(card)
            if found.count is not None:
                card["count"] = found.count
    listing.has_text = all(len(card) > 3 or card["text"] for card in listing.cards)
    listing.counts_cards = listing.is_counted and any(has(b.text, "unit") for b in blocks)
    is_named = all(re.fullmatch("[^，。]{1,44}", card["name"]) for card in listing.cards)
    return listing if is_named and len(listing.cards) > 1 else Listing(blocks, [])


def _of_headings(blocks: list[Block]) -> Listing:
    """A heading for each card, with its count or with the same details as the others."""
    heads = [b for b in blocks if b.kind == "heading"] or [*filter(_is_bold_line, blocks)]
    blocks = blocks[blocks.index(heads[0]) :] if heads else []
    listing, heads_cards = Listing(blocks, [], has_text=True), set(heads)
    for block in blocks:
        if block in heads_cards and block.level == heads[0].level and not has(block.text, "card"):
            found = heading_name(block.text)
            listing.cards.append(Cited(block.line, name=found.name, art=found.art, text=""))
            if found.count is not None:
                listing.cards[-1]["count"] = found.count
        elif block.kind in ("paragraph", "item", "quote") and block not in heads_cards:
            for line in re.split(r"\n(?=[^\n:：]{1,20}[:：])", block.text):
                _add_detail(listing.cards[-1], " ".join(line.split("\n")))
        elif block.kind != "rule":
            return Listing(blocks, [])
    details = Counter(key for card in listing.cards for key in card if key not in keys.CARD)
    shared = sum(uses == len(listing.cards) for uses in details.values())
    # Otherwise the headings are groups, and what is listed under them their cards.
    starts = [b.text.split(":")[0] for b in blocks if b.level and b.kind == "item"]
    counted = sum(bool(named(text, leading=True).count) for text in starts)
    is_grouping = 2 * shared < len(details) or counted > len(listing.cards)
    # Under a deck's own heading, a few sentences about each will do.
    deck = "".join(stem(h.text) for b in blocks[:1] for h in b.under[:1] if names_a_deck(h.text))
    is_told = deck and not any(b.kind == "item" for b in blocks)
    is_told = is_told and not any(b.kind != "heading" or deck in stem(b.text) for b in heads)
    is_regular = (listing.is_counted or shared or is_told) and not is_grouping
    return listing if len(listing.cards) > 2 and is_regular else Listing(blocks, [])


def _is_bold_line(block: Block) -> bool:
    is_bold = re.fullmatch(r"[^*]{0,8}\*\*[^*:：]+\*\*(?: ?[(（].*[)）])?\W*(?<![:：])", block.text)
    return block.kind == "paragraph" and bool(is_bold) and _is_label(block.text)


def _add_detail(card: Cited, text: str) -> None:
    label, _, value = re.sub(r"^\*\*([^*]+)\*\*", r"\1", text).replace("：", ":", 1).partition(":")
    value = value.strip()
    if value and means(label, "count") and (count := count_in(value)) is not None:
        card["count"] = count
    elif value and len(label) < 16 and not has(label, "text") and field_key(label) not in card:
        card[field_key(label)] = value
    else:
        words = value if value and means(label, "text") else text
        card["text"] = f"{card['text']}\n{words}".strip()


def _of_table(draft: Draft, block: Block, decks: set[str], stated: set[int]) -> Iterator[Listing]:
    start = int(has_header(block.rows[0]))
    header = block.rows[0] if start else [""] * len(block.rows[0])
    rows = list(zip(block.rows[start:], block.lines[start:], strict=True))
    if _is_sideways(block):
        header, *columns = map(list, zip(*block.rows, strict=True))
        header[0], rows = "", [(column, block.line) for column in columns]
    totals = [row for row, _ in rows if any(means(cell, "total") for cell in row[:2])]
    rows = [
        (row, line)
        for row, line in rows
        if row not in totals and row != header and "".join(row).strip(".…⋯。-–— ")
    ]
    # A first cell left empty repeats the one above.
    for at, (row, line) in enumerate(rows[1:]):
        rows[at + 1] = [row[0] or rows[at][0][0] * any(rows[at][0][1:]), *row[1:]], line
    rows = _by_deck(rows, decks)
    # A row with only its first cell heads the rows below.
    bands = [row for row, _ in rows if len(row) > 2 and not any(row[1:])]
    bands *= bool(rows) and rows[0][0] in bands
    roles = Columns(header, [row for row, _ in rows if row not in bands], draft.players, stated)
    if roles.name is None or (roles.text is None and any(means(c, "players") for c in header)):
        return
    listings: list[Listing] = []
    heads = fold(" ".join(header))
    for is_band, run in groupby(rows, lambda each: each[0] in bands):
        own = list(run)
        if is_band or not listings:
            labels = [Block("heading", line, row[0]) for row, line in own[-1:] if is_band]
            listings.append(Listing([block], labels, title=header[roles.name], header=header))
        if not is_band:
            listings[-1].cards = [card for row, line in own for card in roles.cards(row, line)]
            listings[-1].has_text = roles.text is not None
            listings[-1].guessed_count = roles.guessed
            cells = [row[at] for row, _ in own for at in [roles.count] if at is not None]
            said = re.search("[张張]", "".join(cells)) or re.search("copies|张数", heads)
            listings[-1].counts_cards = bool(said)
    if len(totals) == 1 and len(listings) == 1:
        cells = totals[0] if roles.count is None else [totals[0][roles.count]]
        listings[0].total = next(filter(None, map(count_in, cells)), None)
    yield from listings


def _is_sideways(block: Block) -> bool:
    """A column for each card, and a row for what they cost or do."""
    corner, *names = block.rows[0]
    sides = [row[0] for row in block.rows[1:]]
    return (
        len(names) > 1
        and (not corner or means(corner, "other"))
        and any(means(side, "text", "count", "attribute") for side in sides)
        and not any(
            has(n, "text", "weak_text", "count", "art") or player_range(n, 1) for n in names
        )
    )


def _by_deck(rows: list[tuple[list[str], int]], decks: set[str]) -> list[tuple[list[str], int]]:
    """One table may have every deck's cards, with a column for the deck. Each becomes a band."""
    for at in range(len(rows[0][0]) if rows and len(rows[0][0]) > 2 else 0)[:3]:
        names = dict.fromkeys(row[at] for row, _ in rows)
        if 1 < len(names) < len(rows) and len({*map(stem, names)} & decks) == len(names):
            banded = []
            for name in names:
                own = [([*row[:at], "", *row[at + 1 :]], n) for row, n in rows if row[at] == name]
                banded += [([name, *[""] * (len(own[0][0]) - 1)], own[0][1]), *own]
            return banded
    return rows

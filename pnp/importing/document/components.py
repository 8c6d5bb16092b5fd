"""The list of components, and the tokens, dice and supplies in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from pnp.importing.document.blocks import Block
from pnp.importing.document.draft import Draft
from pnp.importing.document.figures import (
    Named,
    breakdown,
    count_in,
    entry,
    heading_name,
    named,
    per_player,
    player_range,
    stem,
)
from pnp.importing.document.from_text import has_header
from pnp.importing.document.words import bare, fold, has, means, pattern, unbracketed
from pnp.text.markup import escape, is_emoji, plain

_KINDS = ("card", "tile", "die", "pawn", "token", "board")
_MANY = 10


@dataclass(eq=False)
class Item:
    name: str
    kind: str
    count: int | None
    art: str | None
    text: str
    line: int
    block: Block
    is_taken: bool = False
    # The kinds that it is made up of, with their counts.
    parts: list[Named] = field(default_factory=list)

    def take_parts(self) -> None:
        """From such words as "(20 Attack, 14 Heal)", if they add up."""
        inner = "".join(re.findall(r"[(（]([^()（）]+)[)）]", f"{self.name} {self.text}")[:1])
        parts = self.parts or breakdown(inner) or breakdown(self.text)
        self.parts = parts if sum(part.count or 0 for part in parts) == self.count else []

    @property
    def stems(self) -> list[str]:
        """A name may have another in brackets."""
        names = [self.name, *re.findall(r"[(（]([^()（）]+)[)）]", self.name)]
        return [each for each in map(stem, names) if each]


def kind_of(name: str) -> str:
    """The last such word says what a thing is: a card tray is no card, and a map card is one."""
    text = re.split(r" (?:in|for|with|of(?! cards))\b|,", unbracketed(fold(bare(name))))[0]
    found = [(m.end(), len(m[0]), k) for k in _KINDS for m in pattern(k).finditer(text)]
    return max(found)[2] if found else ""


@lru_cache(maxsize=4096)
def names_a_deck(label: str) -> bool:
    """As "Event cards" does, and "Card list" or "Playing a card" does not."""
    if not has(label, "card", "tile") or not stem(label):
        return False
    name = unbracketed(fold(plain(heading_name(label).name)))
    words = pattern("filler").sub("", name).strip()
    if re.match(r"cards?\b|[卡牌]", words) or pattern("verb").match(words):
        return False
    # The noun ends a name, or the part before a subtitle: not so in "Card changes" or "翻到卡片时".
    if not re.search(rf"(?:{pattern('card', 'tile').pattern})(?! ?[^\W\d])| of ", _nouns(words)):
        return False
    # "Rule cards" are a deck, and "Anatomy of a card" is not.
    rest = re.sub(f"(?:{pattern('about_cards', 'components').pattern}) ?(?:card|[卡牌])", "", name)
    is_of_one = re.search(r"\ban? (?:\w+ )?card$", name)
    return not (is_of_one or has(rest, "about_cards", "components"))


def _nouns(words: str) -> str:
    """A Chinese name may have its English after it."""
    return words if words.isascii() else re.sub("[a-z ]+$", "", words) or words


def find_items(draft: Draft) -> list[Item]:
    items: dict[str, Item] = {}
    parent: Item | None = None
    headings = [block.text for block in draft.blocks if block.kind == "heading"]
    decks = {stem(text) for text in headings if names_a_deck(text)}
    for block in draft.blocks:
        labels = [heading.text for heading in block.under]
        # Whatever stands under a deck's heading is about that deck.
        if any(map(names_a_deck, labels)) or any(has(label, "aside") for label in labels):
            continue
        is_listed = any(has(label, "components") for label in labels)
        inline = re.match(r"([^:：]{2,30})[:：](.+)", plain(block.text), re.DOTALL)
        if block.kind == "table":
            found = [item for half in _halves(block) for item in _of_table(half, is_listed, decks)]
        elif inline and has(inline[1], "components") and block.kind == "paragraph":
            found = _of_sentence(block, escape(inline[2]))
        else:
            found = _of_text(block) if is_listed else []
        # What is indented under a deck is its cards.
        if block.kind == "item" and parent and block.level > parent.block.level:
            continue
        own_decks = (item for item in found if item.kind in ("card", "tile"))
        parent = next(own_decks, None) if block.kind == "item" else None
        for item in found:
            if draft.players and not item.count and (each := per_player(item.text)):
                item.count = each * draft.players[-1]
            elif draft.players and (own := re.fullmatch("(.+) (?:per|for each) player", item.name)):
                item.name, item.text = own[1], item.text or "per player"
                item.count = (item.count or 1) * draft.players[-1]
            # Many of a thing are counters of some sort.
            item.kind = item.kind or "token" * ((item.count or 0) >= _MANY)
            # A second table may list a deck again, with or without "cards".
            key = " ".join(item.stems) if item.kind == "card" else ""
            items.setdefault(key or item.name, item).take_parts()
            draft.read.add(block)
    return [*items.values(), *_spoken_of(draft, [*items.values()])]


def _spoken_of(draft: Draft, items: list[Item]) -> Iterator[Item]:
    """With no decks among the components, "Favours" is one if the rules speak of favour cards."""
    if any(item.kind == "card" and item.stems for item in items):
        return
    text = fold(" ".join(block.text for block in draft.blocks if block.kind != "heading"))
    said = {stem(word) for word in {*re.findall(r"\b([a-z]+) (?:cards?|deck)\b", text)}}
    said |= {run[at:] for run in re.findall(r"([^\W\d]{2,4})[卡牌]", text) for at in range(3)}
    for block in (block for block in draft.blocks if block.kind == "heading"):
        is_other = has(block.text, "card", "play", "aside") or means(block.text, "doubtful")
        if len(own := stem(block.text)) > 1 and own in said and not is_other:
            name = heading_name(block.text).name
            yield Item(name, "card", None, None, "", block.line, block, is_taken=True)


def _halves(block: Block) -> Iterator[Block]:
    """A long list may be set as two tables side by side."""
    half = len(block.rows[0]) // 2
    is_double = half > 1 and block.rows[0][:half] == block.rows[0][half:]
    for cut in (slice(half), slice(half, None)) if is_double else ():
        yield replace(block, rows=[row[cut] for row in block.rows])
    yield from [block] * (not is_double)


def _of_table(block: Block, is_listed: bool, decks: set[str]) -> list[Item]:
    start = int(has_header(block.rows[0]))
    header, rows = block.rows[0] if start else [""] * len(block.rows[0]), block.rows[start:]
    columns = list(zip(*rows, strict=True))
    units = [sum(bool(count_in(c)) and has(c, "unit") for c in own) for own in columns]
    counted = [at for at, cell in enumerate(header) if means(cell, "count")] or [
        at
        for at, own in enumerate(columns)
        if (is_listed and 2 * units[at] > len(own)) or (not header[at] and all(map(count_in, own)))
    ]
    texts = [at for at, cell in enumerate(header) if has(cell, "text", "weak_text")]
    worded = [
        at
        for at, own in enumerate(columns)
        if at not in counted + texts and any(re.search(r"[^\W\d]", bare(cell)) for cell in own)
    ]
    if not worded or any(means(cell, "players") or player_range(cell, 1) for cell in header):
        return []
    at = max(worded[:2], key=lambda at: sum(bool(kind_of(cell)) for cell in {*columns[at]}))
    kinds = [kind_of(cell) for cell in columns[at]]
    is_plain = 2 * sum(map(bool, kinds)) >= len(rows)
    is_titled = means(header[at], "component") and not any(
        has(h.text, "card") for h in block.under[:1]
    )
    # Its rows are decks that have headings of their own.
    is_summary = counted and sum(stem(cell) in decks for cell in columns[at]) > 1
    is_mixed = counted and is_plain and len({*kinds} - {""}) > 1
    is_mixed = is_mixed and not any(has(h.text, "craft") for h in block.under[:1])
    if not ((is_listed and (is_plain or is_titled)) or is_summary or is_mixed):
        return []
    items: list[Item] = []
    for row, kind, line in zip(rows, kinds, block.lines[start:], strict=True):
        found = named(row[at], leading=True)
        cell, text = "".join(row[i] for i in counted[:1]), "".join(row[i] for i in texts[:1])
        if counted:
            found = found._replace(name=escape(bare(row[at])), count=count_in(cell))
        icons = [c for c, h in zip(row, header, strict=True) if means(h, "art") and is_emoji(c)]
        art = found.art or next(iter(icons), None)
        if items and (branch := re.match("[├└┣┗↳·•+–-]+[─ ]*", found.name)):
            items[-1].parts.append(Named(found.name[branch.end() :], art, found.count, text))
        elif found.name and not means(found.name, "total"):
            is_deck = has(header[at], "card") or stem(found.name) in decks
            kind = kind or ("card" if is_deck else "token" if "枚" in cell else "")
            unread = cell if found.count is None else cell.replace(unbracketed(cell), "")
            if re.search(r"\d", unread):
                text = f"{cell} {text}".strip()
            items.append(Item(found.name, kind, found.count, art, text, line, block))
    return items


def _of_text(block: Block) -> list[Item]:
    if block.kind == "paragraph" and len(listed := _of_sentence(block, block.text)) > 2:
        return listed
    items = []
    lines = block.text.split("\n") if block.kind in ("paragraph", "code") else [block.text]
    for offset, text in enumerate(lines):
        found = entry(text.strip())
        name, kind = found.name, kind_of(found.name)
        is_entry = block.kind == "item" or (found.count and kind)
        if is_entry and name and len(unbracketed(name)) < 60 and not means(name, "total"):
            line = block.line + offset
            items.append(Item(name, kind, found.count, found.art, found.text, line, block))
    return items


def _of_sentence(block: Block, text: str) -> list[Item]:
    """Such as "40 cards, 12 coins and a die"."""
    parts = re.split(r"(?:[,，、;；。\n]|\. | and )(?![^()（）]*[)）])", text[:2000].rstrip(". "))
    found = [entry(re.sub("^and ", "", part.strip())) for part in parts]
    counted = [each for each in found if each.count and kind_of(each.name) and len(each.name) < 80]
    return [
        Item(n.name, kind_of(n.name), n.count, n.art, n.text, block.line, block) for n in counted
    ]

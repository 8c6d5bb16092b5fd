"""The list of components, and the tokens, dice and supplies in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pnp.diagnostics import note
from pnp.importing.document.blocks import Block
from pnp.importing.document.draft import Cited, Draft
from pnp.importing.document.figures import art_in, count_in, entry, named, stem
from pnp.importing.document.from_text import has_header
from pnp.importing.document.words import LISTS, bare, chosen, fold, has, means, pattern, unbracketed
from pnp.text.markup import escape, plain

_KINDS = ("card", "tile", "die", "pawn", "token", "board")
_MOST_TOKENS = 300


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


def names_a_deck(label: str) -> bool:
    """As "Event cards" does, and "Card list" or "Playing a card" does not."""
    if not has(label, "card", "tile") or has(unbracketed(label), "about_cards", "components"):
        return False
    words = pattern("filler").sub("", fold(bare(label))).strip()
    return bool(stem(label)) and not re.match(r"cards?\b|[卡牌]|其[他它]|other\b", words)


def find_items(draft: Draft) -> list[Item]:
    items: list[Item] = []
    parent: Item | None = None
    for block in draft.blocks:
        labels = [heading.text for heading in block.under]
        is_listed = any(has(label, "components") for label in labels)
        if block.kind == "table":
            found = list(_of_table(block, labels, is_listed))
        elif inline := re.match(r"([^:：]{2,30})[:：](.+)", plain(block.text), re.DOTALL):
            found = _of_text(block, labels) if is_listed else []
            if has(inline[1], "components") and block.kind == "paragraph":
                found = _of_sentence(block, escape(inline[2]))
        else:
            found = _of_text(block, labels) if is_listed else []
        # What is indented under a deck is its cards.
        if block.kind == "item" and parent and block.level > parent.block.level:
            continue
        parent = next(
            (i for i in found if i.kind in ("card", "tile") and block.kind == "item"), None
        )
        known = {item.name for item in items}
        items += [item for item in found if item.name not in known]
        draft.read.update(item.block for item in found)
    return items


def _of_table(block: Block, labels: list[str], is_listed: bool) -> Iterator[Item]:
    start = int(has_header(block.rows[0]))
    header, rows = block.rows[0] if start else [""] * len(block.rows[0]), block.rows[start:]
    columns = list(zip(*rows, strict=True))
    if (
        not rows
        or any(means(cell, "players") for cell in header)
        or names_a_deck("".join(labels[:1]))
    ):
        return
    counted = [at for at, cell in enumerate(header) if means(cell, "count")] or [
        at for at, own in enumerate(columns) if not header[at] and all(map(count_in, own))
    ]
    worded = [
        at
        for at, own in enumerate(columns)
        if at not in counted and any(re.search(r"[^\W\d]", bare(c)) for c in own)
    ]
    if not worded:
        return
    at = max(worded[:2], key=lambda at: sum(bool(kind_of(cell)) for cell in columns[at]))
    kinds = [kind_of(cell) for cell in columns[at]]
    of_cards = has(header[at], "card")
    is_plain = 2 * sum(map(bool, kinds)) >= len(rows)
    is_titled = means(header[at], "component") and not has("".join(labels[:1]), "card")
    is_mixed = counted and is_plain and len({*kinds} - {""}) > 1
    if not ((is_listed and (is_plain or is_titled)) or is_mixed):
        return
    texts = [i for i in worded if i != at and has(header[i], "text", "weak_text")]
    for row, kind, line in zip(rows, kinds, block.lines[start:], strict=True):
        found = named(row[at], leading=True)
        found = found._replace(name=escape(bare(row[at]))) if counted else found
        if found.name and not means(found.name, "total"):
            cell = row[counted[0]] if counted else ""
            icons = [art_in(c) for c, h in zip(row, header, strict=True) if means(h, "art")]
            count = count_in(cell) if counted else found.count
            kind = kind or ("card" if of_cards else "token" if "枚" in cell else "")
            text = row[texts[0]] if texts else ""
            text = f"{cell} {text}".strip() if count is None and re.search(r"\d", cell) else text
            yield Item(
                found.name, kind, count, found.art or next(iter(icons), None), text, line, block
            )


def _of_text(block: Block, labels: list[str]) -> list[Item]:
    if block.kind == "item" and names_a_deck("".join(labels[:1])):
        return []
    if block.kind == "paragraph" and len(listed := _of_sentence(block, block.text)) > 2:
        return listed
    items = []
    lines = block.text.split("\n") if block.kind in ("paragraph", "code") else [block.text]
    for offset, text in enumerate(lines):
        found = entry(text.strip())
        name, kind = found.name, kind_of(found.name)
        is_entry = block.kind == "item" or (found.count and kind)
        if is_entry and name and len(unbracketed(name)) < 60 and not means(name, "total"):
            items.append(
                Item(name, kind, found.count, found.art, found.text, block.line + offset, block)
            )
    return items


def _of_sentence(block: Block, text: str) -> list[Item]:
    """Such as "40 cards, 12 coins and a die"."""
    parts = re.split(r"(?:[,，、;；。\n]|\. | and )(?![^()（）]*[)）])", text[:2000].rstrip(". "))
    found = [entry(re.sub("^and ", "", part.strip())) for part in parts]
    counted = [each for each in found if each.count and kind_of(each.name) and len(each.name) < 80]
    return [
        Item(n.name, kind_of(n.name), n.count, n.art, n.text, block.line, block) for n in counted
    ]


def add_pieces(draft: Draft, items: list[Item]) -> None:
    """Whatever is neither a deck nor a map."""
    for item in items:
        if (
            item.is_taken
            or has(item.name, "craft")
            or re.search("rule ?book|说明书|规则书", fold(item.name))
        ):
            continue
        name = unbracketed(item.name)
        name = name[:1].upper() + name[1:]
        keys = Cited(
            item.line, name=name, art=item.art or chosen("pictures", name), count=item.count
        )
        is_optional = any(has(heading.text, "optional") for heading in item.block.under[:1])
        track = re.search(
            r"(?<![\d-])([01]) ?(?:[-–~到至]|to) ?(\d\d?)\b", bare(f"{item.name} {item.text}")
        )
        if item.kind == "die" and (faces := _faces(f"{item.name}：{item.text}")):
            draft.add("dice", Cited(item.line, name=name, faces=faces, count=item.count))
        elif item.kind == "board" and has(item.name, "track") and track:
            draft.add("boards", Cited(item.line, name=name, track=f"{track[1]}-{track[2]}"))
        elif (
            item.kind in ("token", "pawn")
            and 0 < (item.count or 0) <= _MOST_TOKENS
            and not is_optional
        ):
            _add_token(draft, item, keys)
        elif (
            item.kind == "board"
            and has(name, "map")
            and any("grid" in p.keys for p in draft.of("boards"))
        ):
            continue
        else:
            keys |= {"name": item.name, "text": item.text if len(item.text) < 60 else None}
            part = draft.add("supplies", keys, name)
            if item.kind in ("card", "tile") or (item.kind == "board" and has(name, "map")):
                part.notes.append(
                    note("import-left_undescribed", draft.at(item.line), name=part.name)
                )


def _add_token(draft: Draft, item: Item, keys: Cited) -> None:
    colors, most = list(LISTS["colors"]), draft.players[-1] if draft.players else 0
    keys["color"] = chosen("colors", keys["name"]) or colors[len(draft.of("tokens")) % 9]
    part = draft.add("tokens", keys)
    if item.kind == "pawn":
        keys["shape"] = "stand"
    is_own = item.kind == "pawn" or re.search(
        "per player|each player|player colou?r|每[人位色]", fold(item.name + item.text)
    )
    if is_own and item.count == most and 1 < most <= len(colors):
        keys |= {"color": None, "count": None, "per_seat": True}
        part.notes.append(note("import-assumed_per-seat", draft.at(item.line), name=part.name))


def _faces(text: str) -> list[str]:
    """Those of a special die, such as "(1-3-3-4-5-6)"."""
    for part in re.split(r"[:：()（）。]|\bfaces?\b", plain(text)):
        faces = [face.strip() for face in re.split(r"[-,，、/]| and ", part.strip(" ."))]
        faces = [face for face in faces if face]
        is_ordinary = faces == [str(number + 1) for number in range(len(faces))]
        if len(faces) in (6, 8, 12) and max(map(len, faces)) < 10 and not is_ordinary:
            return [escape(face) for face in faces]
    return []

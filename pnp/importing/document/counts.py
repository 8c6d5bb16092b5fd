"""Print tables by player count, and how many there are of a card that has no count."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pnp.diagnostics import note
from pnp.importing.document.blocks import Block
from pnp.importing.document.columns import covering
from pnp.importing.document.draft import Cited, Draft, Part
from pnp.importing.document.figures import breakdown, count_in, likeness, player_range, stem
from pnp.importing.document.words import bare, fold, has, means, pattern

Series = tuple[str, dict[int, int] | None]


def add_print_tables(draft: Draft, stems: dict[Part, list[str]]) -> None:
    taken = {block for part in draft.parts for block in part.inserts}
    for block in draft.blocks:
        if not draft.players or block in taken or any(has(h.text, "aside") for h in block.under):
            continue
        paths = []
        series = list(_series(block, draft.players))
        for label, given in series:
            figures = given and covering(given, draft.players)
            if figures and (found := _apply(draft, stems, label, figures)):
                paths.append(found)
                draft.read.add(block)
                span = draft.at(block.line)
                found[0].notes.append(note("import-took_print-table", span, name=bare(label)))
                if gaps := [n for n in draft.players if n not in (given or ())]:
                    found[0].notes.append(note("import-assumed_gap", span, counts=gaps))
        if paths and len(paths) == len(series):
            draft.counts[block] = paths
        elif paths:
            used = {dict(n.said.arguments).get("name") for p, _ in paths for n in p.notes if n.said}
            left = dict.fromkeys(bare(label) for label, _ in series if bare(label) not in used)
            draft.notes.append(note("import-left_figures", draft.at(block.line), names=list(left)))


def _series(block: Block, players: range) -> Iterator[Series]:
    """Each label with its figures, whether the player counts run down or across."""
    for rows in (block.rows, [list(column) for column in zip(*block.rows, strict=True)]):
        ranges = [player_range(row[0], players[-1]) for row in rows[1:]]
        if len(ranges) < 2 or not all(ranges):
            continue
        said = [rows[0][0], rows[1][0], *(heading.text for heading in block.under[:1])]
        if not re.search(r"player|人|\dp", fold(" ".join(said))):
            continue
        for at, label in enumerate(rows[0][1:], 1):
            cells = {
                n: row[at] for row, own in zip(rows[1:], ranges, strict=True) for n in own or ()
            }
            lists = {n: breakdown(cell) for n, cell in cells.items()}
            counts = {
                n: 0 if means(cell, "nothing") else count_in(cell) for n, cell in cells.items()
            }
            is_dealt = any(has(cell, "each", "per_player") for cell in cells.values())
            whole = {n: count for n, count in counts.items() if count is not None}
            yield label, whole if len(whole) == len(cells) and not is_dealt else None
            for name in dict.fromkeys(part.name for parts in lists.values() for part in parts):
                own = {
                    n: p.count or 0 for n, parts in lists.items() for p in parts if p.name == name
                }
                yield name, own if len(own) == len(cells) else None
        return


def _apply(
    draft: Draft, stems: dict[Part, list[str]], label: str, figures: dict[int, int]
) -> tuple[Part, str] | None:
    """Gives the figures to the deck, card or token of that name, if they can be its counts."""
    most = max(figures.values())
    # Figures that fall as players are added are what each is dealt.
    if has(label, "per_player") or any(b < a for a, b in pairwise(figures.values())) or not most:
        return None
    is_each = has(label, "each")
    own = stem(
        re.sub("(?:数量?|张数|各)$|^(?:number of|no. of)| (?:used|in play)$", "", fold(bare(label)))
    )

    def token_stem(name: str) -> str:
        return stem(pattern("token").sub("", fold(name))) or stem(name)

    choices: list[tuple[int, Part, Cited | None]] = []
    for part in draft.of("decks"):
        choices.append((max(likeness(own, each) for each in stems[part]), part, None))
        cards = [card for card in part.keys["cards"] if len(part.keys["cards"]) > 1]
        choices += [(2, part, card) for card in cards if own and stem(card["name"]) == own]
    for part in draft.of("tokens") if not has(label, "card") else ():
        is_same = likeness(token_stem(own), token_stem(part.name)) == 2
        choices += [(3 if has(label, "token") else 1, part, None)] * is_same
    best = max((choice[0] for choice in choices), default=0)
    chosen = [choice for choice in choices if choice[0] == best]
    if not best or len(chosen) > 1:
        return None
    _, part, card = chosen[0]
    if part.section == "tokens":
        if part.keys["count"] != most:
            return None
        part.keys["count"] = figures
        return part, f"tokens.{part.id}"
    deck, cards = part.keys, part.keys["cards"]
    if card is not None or is_each:
        changed = cards if card is None else [card]
        if any(each.get("count", most) != most for each in changed):
            return None
        for each in changed:
            each["count"] = figures
        for holder in (deck, *deck["groups"].values()):
            if isinstance(holder["total"], int):
                holder["total"] = {max(figures): holder["total"]}
        return part, f"{part.id}.*"
    counts = [each.get("count") for each in cards]
    is_fixed = all(isinstance(count, int) for count in counts)
    can_be_split = (
        (sum(counts) == most if is_fixed else not any(counts))
        and deck["total"] in (None, most)
        and min(figures.values()) >= len(cards)
        and not any(group["total"] for group in deck["groups"].values())
    )
    if all(isinstance(count, dict) for count in counts):
        deck["total"] = figures
    elif not can_be_split:
        return None
    elif len(cards) == 1:
        deck["total"], cards[0]["count"] = None, figures
    else:
        deck["total"] = figures
        if is_fixed and len({*figures.values()}) > 1:
            # As shares, the counts hold for the most players and shrink in step for fewer.
            for each in cards:
                each["share"] = each.pop("count")
            part.notes.append(note("import-assumed_scaled", draft.at(deck.line), name=part.name))
    return part, part.id


def settle_counts(draft: Draft) -> None:
    """Cards without a count share what a total leaves; without one, there is one of each."""
    for part in draft.of("decks"):
        deck = part.keys
        holders: list[tuple[Any, list[Cited]]] = [
            (group, [card for card in deck["cards"] if card["group"] == id])
            for id, group in deck["groups"].items()
            if group["total"]
        ]
        grouped = {id(card) for _, cards in holders for card in cards}
        rest = [card for card in deck["cards"] if id(card) not in grouped]
        spoken_for = sum(_least(group["total"]) for group, _ in holders)
        for holder, cards in [*holders, (deck, rest)]:
            if not (open := [card for card in cards if not card.keys() & {"count", "share"}]):
                continue
            fixed = sum(_least(card["count"]) for card in cards if "count" in card)
            total, span = holder["total"] or 0, draft.at(open[0].line)
            left = _least(total) - fixed - spoken_for * (holder is deck)
            is_partial = isinstance(total, dict) and len(total) < len(draft.players or ())
            if not is_partial and (
                left > len(open) or (left == len(open) and isinstance(total, dict))
            ):
                for card in open:
                    card["share"] = 1
                most = max(total.values()) if isinstance(total, dict) else total
                part.notes.append(
                    note("import-assumed_shared", span, name=part.name, total=most, kinds=len(open))
                )
            elif left != len(open):
                part.notes.append(
                    note("import-assumed_single", span, name=part.name, kinds=len(open))
                )


def _least(figure: int | dict[int, int]) -> int:
    return figure if isinstance(figure, int) else min(figure.values())

"""Translations whose source text has gone wait in the status file until it is back."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pnp.diagnostics import Diagnostic, Span, note
from pnp.translate.catalog import Catalog
from pnp.translate.entries import RULES, Entry, Parked, squeezed
from pnp.translate.pairing import likeness
from pnp.translate.status import status_path

_ALIKE = 0.6
_MOST_COMPARISONS = 20_000
_CARD = re.compile(r"decks\.([^.]*)\.cards\.([^.]*)\.(?P<field>.*)", re.DOTALL)


def park_and_restore(catalog: Catalog) -> list[Diagnostic]:
    orphans = catalog.orphans()
    waiting = dict.fromkeys([*catalog.parked, *orphans])
    missing = [entry for entry in catalog.entries if not entry.text and not entry.current_record]
    for find in (_same_place, _renamed_cards, _same_words):
        for entry, parked in find([entry for entry in missing if not entry.text], list(waiting)):
            entry.translate(parked.text, parked.source, parked.mark)
            waiting.pop(parked, None)
    catalog.parked = list(waiting)
    span = Span(catalog.game.folder.display(status_path(catalog.language)))
    booklet = catalog.booklet
    added = [note("added-block", booklet.span(at)) for at in booklet.new_extras] if booklet else []
    return added + [note("parked", span, key=each.id) for each in orphans if each in waiting]


def _same_place(missing: list[Entry], parked: list[Parked]) -> Iterator[tuple[Entry, Parked]]:
    by_id = {each.id: each for each in parked}
    return ((entry, by_id[entry.id]) for entry in missing if entry.id in by_id)


def _same_words(missing: list[Entry], parked: list[Parked]) -> Iterator[tuple[Entry, Parked]]:
    """A text that has moved, or whose owner has another id."""

    def mark(id: str, source: str) -> tuple[str, str]:
        return RULES if id.startswith(f"{RULES}.") else id.rpartition(".")[2], squeezed(source)

    by_source = {mark(each.id, each.source): each for each in parked}
    for entry in missing:
        if found := by_source.pop(mark(entry.id, entry.source), None):
            yield entry, found


def _renamed_cards(missing: list[Entry], parked: list[Parked]) -> Iterator[tuple[Entry, Parked]]:
    """A card with a new id is known by its other texts."""
    new: dict[tuple[str, str], dict[str, Entry]] = defaultdict(dict)
    old: dict[tuple[str, str], dict[str, Parked]] = defaultdict(dict)
    for entry in missing:
        if card := _CARD.fullmatch(entry.id):
            new[card[1], card[2]][card["field"]] = entry
    for each in parked:
        if each.source and (card := _CARD.fullmatch(each.id)):
            old[card[1], card[2]][card["field"]] = each
    if len(new) * len(old) > _MOST_COMPARISONS:
        return
    scores = []
    for is_now, entries in new.items():
        for was, texts in old.items():
            if was[0] == is_now[0] and (fields := entries.keys() & texts.keys()):
                alike = {key: likeness(entries[key].source, texts[key].source) for key in fields}
                mean = sum(alike.values()) / len(alike)
                if alike.get("text") == 1 or mean > _ALIKE:
                    scores.append((mean, is_now, was))
    for _, is_now, was in sorted(scores, reverse=True):
        if is_now in new and was in old:
            entries, texts = new.pop(is_now), old.pop(was)
            yield from ((entries[key], texts[key]) for key in entries if key in texts)

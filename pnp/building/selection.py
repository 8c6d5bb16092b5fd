"""Printing part of a kit: what changed since an earlier one, or only the pieces asked for."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pnp.diagnostics import UsageError, error, suggest
from pnp.documents.contents import Printed
from pnp.documents.entries import Entry
from pnp.documents.kit_files import DOCUMENT_OF_KIND
from pnp.messages import message
from pnp.text.markup import plain

# What `--only` calls the booklet.
RULES = "rules"


def compare(now: Sequence[Entry], before: Sequence[Entry]) -> tuple[list[int], list[Entry]]:
    """How many of each entry to print, and what to take out. Copies that look alike are alike."""
    owned, needed = _by_look(before), _by_look(now)
    to_print = [_surplus(entry, owned) for entry in now]
    spare = [replace(entry, count=_surplus(entry, needed)) for entry in before]
    return to_print, [entry for entry in spare if entry.count]


def _by_look(found: Iterable[Entry]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for entry in found:
        counts[entry.look] += entry.count
    return counts


def _surplus(entry: Entry, matches: Counter[str]) -> int:
    matched = min(entry.count, matches[entry.look])
    matches[entry.look] -= matched
    return entry.count - matched


def select(
    printed: Sequence[Printed], only: Iterable[str], has_rules: bool
) -> tuple[list[int], bool]:
    """How many of each piece `only` asks for, and whether it asks for the booklet.

    An id gives all its copies; `ID:2` gives two.
    """
    meanings = _meanings(printed)
    if has_rules:
        meanings.setdefault(RULES, {RULES: []})
    counts, rules = [0] * len(printed), False
    for request in only:
        id, colon, number = (request, "", "") if request in meanings else request.partition(":")
        id = id if id in meanings else id.casefold()
        if id not in meanings:
            raise _unknown(request.partition(":")[0], printed)
        if len(meanings[id]) > 1:
            raise UsageError(error("ambiguous-piece_only", id=id, meanings=list(meanings[id])))
        (indexes,) = meanings[id].values()
        rules |= not indexes
        most = sum(printed[index].count for index in indexes) or 1
        if colon and not (number.isdecimal() and len(number) < 9 and 0 < int(number) <= most):
            raise UsageError(error("bad-count_only", number=number, id=id, most=most))
        wanted = int(number) if colon else most
        for index in indexes:
            counts[index] = max(counts[index], min(wanted, printed[index].count))
            wanted -= min(wanted, printed[index].count)
    return counts, rules


def _unknown(id: str, printed: Sequence[Printed]) -> UsageError:
    pieces = [item.piece for item in printed]
    decks = [piece.deck for piece in pieces if piece.deck]
    ids = [*decks, *(piece.own_id for piece in pieces)]
    hint = message("hint_one-each", options=" --only ".join(id.split(","))) if "," in id else None
    return UsageError(error("unknown-piece_only", hint=hint, id=id, suggestion=suggest(id, ids)))


def _meanings(printed: Sequence[Printed]) -> dict[str, dict[str, list[int]]]:
    """For each name that a user might type, the pieces that it could mean, by their full name."""
    full: dict[str, list[int]] = {}
    decks: dict[str, list[int]] = {}
    # What pieces are called in print and in the kit's file names; any id wins over these.
    spoken: dict[str, dict[str, list[int]]] = {}
    for index, item in enumerate(printed):
        piece = item.piece
        name = piece.full_id
        full.setdefault(name, []).append(index)
        if piece.deck:
            decks.setdefault(piece.deck, []).append(index)
        for part in filter(None, (piece.seat, piece.mark and plain(piece.mark))):
            full.setdefault(f"{name}.{part}", []).append(index)
        spoken.setdefault(piece.name.casefold(), {}).setdefault(name, []).append(index)
        file = DOCUMENT_OF_KIND[piece.kind]
        spoken.setdefault(file, {}).setdefault(file, []).append(index)
    # Every other file is named in the plural.
    if "board" in spoken and "boards" not in spoken:
        spoken["boards"] = spoken["board"]
    meanings: dict[str, dict[str, list[int]]] = {}
    for name, indexes in full.items():
        meanings[name] = {name: indexes}
        meanings.setdefault(name.split("/", 1)[1], {})[name] = indexes
    # A deck has no longer name to go by, so it wins over a card with its id.
    return spoken | meanings | {id: {id: indexes} for id, indexes in decks.items()}

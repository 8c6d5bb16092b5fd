"""A game, its pieces and its pages as plain data for a previewer."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from pnp.diagnostics import Diagnostic, PnpError
from pnp.documents.contents import Printed
from pnp.documents.document import Document
from pnp.documents.entries import Entry
from pnp.documents.job import Job
from pnp.documents.kit_files import heading
from pnp.faces import Face
from pnp.findings import merged
from pnp.impose.printers import load_printer, printer_names
from pnp.kit import Kit
from pnp.model.read.picture_decks import is_finished
from pnp.model.setup import player_counts
from pnp.model.themes import theme_names
from pnp.options import OPTIONS
from pnp.text.markup import plain

Json = dict[str, Any]
Describe = Callable[[Face], Json]

_MOST_DIAGNOSTICS = 200


def game_data(kit: Kit) -> Json:
    """What there is to choose from, in the kit's language."""
    game, names = kit.game, kit.scope
    about = names["about"]
    return {
        "id": game.id,
        "name": plain(names["game"]["name"]),
        "language": kit.language,
        **{key: plain(str(about.get(key) or "")) for key in ("tagline", "age", "minutes")},
        "players": list(game.players or ()),
        "languages": list(game.languages),
        "variants": [
            {
                "id": id,
                "name": plain(variant["name"]),
                "text": plain(variant.get("text") or ""),
                "players": [count for count in player_counts(game, id) if count],
            }
            for id, variant in names["variants"].items()
        ],
        "themes": theme_names(game.folder),
        "has_rules": bool(game.rulebooks),
        "has_boards": bool(game.boards),
        "has_pictures": any(
            is_finished(card.fields) for deck in game.decks.values() for card in deck.cards.values()
        ),
    }


def printers() -> list[Json]:
    """One that cannot be read has only its name; choosing it says what is wrong."""
    found: list[Json] = []
    with suppress(PnpError):
        found = [{"name": name} for name in printer_names()]
    for printer in found:
        with suppress(PnpError):
            saved = load_printer(printer["name"])
            printer["paper"] = saved.paper.name.lower()
            printer["settings"] = {
                "flip": saved.flip,
                "margin": f"{saved.margin:g}",
                "offset": ",".join(f"{number:g}" for number in saved.offset),
                "one_sided": saved.one_sided,
            }
    return found


def sections(kit: Kit, printed: Sequence[Printed], describe: Describe) -> list[Json]:
    """Each deck, then the tokens, then the boards. A piece's `key` is its name for `--only`."""
    found: dict[tuple[str, str], dict[str, Json]] = {}
    for item in printed:
        piece = item.piece
        key = piece.full_id + (f".{piece.seat}" if piece.seat else "")
        pieces = found.setdefault((piece.kind, piece.deck), {})
        if key not in pieces:
            pieces[key] = {
                "key": key,
                "name": piece.name or piece.own_id,
                "seat": piece.seat and plain(kit.scope["seats"][piece.seat]["name"]),
                "text": plain(str(piece.front.data["piece"].get("text") or "")),
                "count": 0,
                "back": item.back and describe(item.back),
                "batches": [],
            }
        pieces[key]["count"] += item.count
        pieces[key]["batches"].append(
            {"count": item.count, "mark": plain(piece.mark or ""), "front": describe(item.front)}
        )
    return [
        {
            "key": f"{kind}/{deck}",
            "kind": kind,
            "name": deck and plain(kit.scope["decks"][deck]["name"]),
            "pieces": [piece | {"lots": _lots(piece)} for piece in pieces.values()],
        }
        for (kind, deck), pieces in found.items()
    ]


def _lots(piece: Json) -> list[Json]:
    """The copies that `--only` can tell apart. Unmarked ones come first, so `key:N` finds them."""
    counts: Counter[str] = Counter()
    for batch in piece["batches"]:
        counts[batch["mark"]] += batch["count"]
    if len(counts) == 1 or piece["seat"] or any(":" in mark for mark in counts):
        counts = Counter({"": piece["count"]})
    return [
        {"key": f"{piece['key']}.{mark}" if mark else piece["key"], "mark": mark, "count": count}
        for mark, count in counts.items()
    ]


def totals(job: Job, documents: Sequence[Document]) -> Json:
    counts: Counter[str] = Counter()
    for item in job.wanted.printed:
        counts[item.piece.kind] += item.count
    return {
        "edition": job.edition,
        "counts": dict(counts),
        "sheets": sum(document.sheet_count for document in documents),
        "files": [
            {"name": each.file, "sheets": each.sheet_count, "two_sided": bool(each.duplex)}
            for each in documents
            if each.sheets
        ],
        "titles": {document.file: heading(job, document) for document in documents},
    }


def upgrade(job: Job) -> Json:
    """What to add to the earlier kit, and what to take out of it."""

    def listed(entries: Iterable[Entry]) -> list[Json]:
        return [{"count": e.count, "name": e.name or e.id, "mark": e.mark or ""} for e in entries]

    add, take_out = listed(job.wanted.entries), listed(job.take_out)
    return {"add": add, "take_out": take_out, "rules": bool(job.wanted.rules)}


def sheet_pages(documents: Sequence[Document], describe: Describe) -> Json:
    """The game's own sheets come first."""
    return {
        document.file: [
            {
                "picture": describe(page),
                **({"number": sheet.number, "side": sheet.side} if sheet else {}),
            }
            for page, sheet in zip_longest(document.pages, document.sheets)
        ]
        for document in sorted(documents, key=lambda document: not document.sheets)
        if document.printed_on
    }


def diagnostics_data(found: Iterable[Diagnostic], language: str) -> list[Json]:
    return [
        {
            **diagnostic.worded(lambda said: said.words(language)).as_json(),
            "place": str(diagnostic.span or ""),
            "excerpt": diagnostic.span.excerpt if diagnostic.span else "",
            **_setting(diagnostic),
        }
        for diagnostic in merged(found)[:_MOST_DIAGNOSTICS]
    ]


def _setting(diagnostic: Diagnostic) -> Json:
    """The print option that it blames, if any."""
    id = diagnostic.said.id if diagnostic.said and not diagnostic.span else ""
    name = id.partition("_")[0].partition("-")[2] if id.startswith(("bad-", "unknown-")) else ""
    name = "margin" if id.endswith("margin") else name.replace("-", "_")
    return {"setting": name} if name in (*OPTIONS, "size", "picture_bleed") else {}

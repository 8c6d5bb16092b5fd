"""A kit's pieces as pictures, for card-printing shops and Tabletop Simulator."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.answers import digest
from pnp.art.review import has_icons, review_pictures
from pnp.building.orders import Order
from pnp.building.store import replace_own, unedited
from pnp.building.vetting import findings
from pnp.diagnostics import Diagnostic, PnpError, UsageError, error, has_errors, note
from pnp.documents.contents import KitLayout, Printed
from pnp.export import shops, tabletop
from pnp.expressions.names import derived
from pnp.faces import Face
from pnp.file_names import safe_name
from pnp.findings import merged, of_kit
from pnp.kit import Kit
from pnp.layout.credit import credit
from pnp.text.markup import plain
from pnp.writing import disk_errors, held

# Lists what an export wrote, so that the next one can clear away what no longer belongs.
RECORD = "export.json"
_CREDITS = "credits.txt"
_LONGEST_ID = 40
_TABLE_SHAPES = {"board": "board", "mat": "board", "pad": "board", "die": "die"}


class Exported(NamedTuple):
    folder: Path
    files: int
    diagnostics: list[Diagnostic]


def export(
    order: Order,
    target: str,
    output: Path,
    *,
    url: str | None = None,
    on_progress: Callable[[float], None] = lambda done: None,
) -> Exported:
    """`target` is `tts` or a shop. `url` is where Tabletop Simulator will find the pictures."""
    if url is not None and not (target == "tts" and url.startswith(("https://", "http://"))):
        raise UsageError(error("bad-url"))
    report: list[Diagnostic] = []
    kit, layouts = order.kit(), KitLayout(order.game)
    printed = layouts.pieces(kit, report)
    sent = [item for item in printed if target == "tts" or _pile(item)]
    report += review_pictures(face for item in sent for face in (item.front, item.back) if face)
    folder = order.folder(output, f"{order.name}.{target}")
    files: dict[str, bytes] = {}
    of_game = [each for tag in (None, *order.tags) for each in findings(order.game, tag)]
    if not has_errors([*of_game, *kit.report, *report]):
        if target == "tts":
            base_url = url or "file:///" + folder.resolve().as_posix().lstrip("/")
            files = _for_tabletop(layouts, kit, printed, base_url.rstrip("/") + "/")
        else:
            files = _for_shop(printed, target, report, on_progress)
        if has_icons(face for item in sent for face in (item.front, item.back)):
            files[_CREDITS] = f"{plain(credit(kit))}\n".encode()
    report = merged([*of_game, *of_kit(kit, [*kit.report, *report])])
    if has_errors(report):
        raise PnpError(*report)
    return Exported(folder, len(files), report + _store(folder, files))


def _pile(item: Printed) -> str | None:
    """A shop cuts a mat or a score sheet as it does a large card."""
    piece = item.piece
    return f"{piece.kind}/{piece.id}" if piece.kind in ("mat", "pad") else piece.deck


def _decks(
    printed: Sequence[Printed], pile: Callable[[Printed], str | None] = lambda item: item.piece.deck
) -> dict[str, list[Printed]]:
    decks = defaultdict(list)
    for item in printed:
        if key := pile(item):
            decks[key].append(item)
    return decks


def _blank(face: Face) -> Face:
    return Face(face.width, face.height)


def _for_shop(
    printed: Sequence[Printed],
    shop: str,
    report: list[Diagnostic],
    on_progress: Callable[[float], None],
) -> dict[str, bytes]:
    """One file per copy, numbered so that fronts and backs sort alike."""
    sides: dict[str, tuple[Face, bool]] = {}
    for index, (deck, items) in enumerate(_decks(printed, _pile).items(), 1):
        deck = deck.replace("/", "-")
        prefix, size = f"{index}-{deck[:_LONGEST_ID]}", items[0].front
        if shops.trim_size(size, shop) is None:
            said = "export-size" if items[0].piece.deck else "export-size_aid"
            report.append(note(said, deck=deck, id=items[0].piece.id))
        blank = _blank(size)
        copies = [item for item in items for _ in range(item.count)]
        one_back = all(item.back is items[0].back for item in items)
        for number, item in enumerate(copies, 1):
            card = item.piece.own_id[:_LONGEST_ID]
            name = f"{number:0{max(3, len(str(len(copies))))}}-{card}"
            sides[f"{prefix}-front-{name}.png"] = (item.front, False)
            back = f"{prefix}-back.png" if one_back else f"{prefix}-back-{name}.png"
            sides[back] = (item.back or blank, True)
    if not sides:
        report.append(error("nothing-to-export"))
    distinct = list(dict.fromkeys(sides.values()))
    pictures = {}
    for side, data in zip(distinct, shops.card_pngs(distinct, shop), strict=True):
        pictures[side] = data
        on_progress(len(pictures) / len(distinct))
    return {safe_name(name): pictures[side] for name, side in sides.items()}


def _for_tabletop(
    layouts: KitLayout, kit: Kit, printed: Sequence[Printed], base_url: str
) -> dict[str, bytes]:
    """Exactly what this count and variant play with, so no copy needs its mark."""
    copies: dict[tuple[str, str, str | None], Printed] = {}
    for item in printed:
        if not item.piece.variants:
            key = (item.piece.kind, item.piece.id, item.piece.seat)
            count = item.count + (copies[key].count if key in copies else 0)
            copies[key] = replace(item, count=count, front=layouts.maker.face(item.piece.front))
    decks = []
    for deck, items in _decks(list(copies.values())).items():
        blank = _blank(items[0].front)
        cards = [
            tabletop.Card(
                item.piece.name,
                plain(str(item.piece.front.data.get("text", ""))),
                item.front,
                item.back or blank,
                item.count,
            )
            for item in items
        ]
        name = plain(kit.scope["decks"][deck]["name"])
        decks.append(tabletop.Deck(deck[:_LONGEST_ID], name, cards, items[0].piece.front.shape))
    tokens = [
        tabletop.Token(
            piece.id[:_LONGEST_ID],
            piece.name,
            item.front,
            derived(piece.front.data, "shape")
            if piece.kind == "token"
            else _TABLE_SHAPES[piece.kind],
            item.count,
            piece.front.height,
            item.back,
            derived(piece.front.data, "plan")["mesh"] if piece.kind == "die" else (),
        )
        for item in copies.values()
        if not (piece := item.piece).deck
    ]
    title = plain(kit.scope["game"]["name"])
    stem = f"{kit.game.id}-{kit.language}"
    return tabletop.saved_object(stem, title, decks, tokens, base_url)


def _store(folder: Path, files: Mapping[str, bytes]) -> list[Diagnostic]:
    digests = {name: digest(data) for name, data in files.items()}
    record = json.dumps({"format": 1, "files": digests}, indent=2).encode("ascii") + b"\n"
    with disk_errors(folder), held(folder):
        return replace_own(folder, {**files, RECORD: record}, _written_by_us(folder))


def _written_by_us(folder: Path) -> set[str]:
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        return {RECORD} | unedited(folder, json.loads((folder / RECORD).read_bytes())["files"])
    return set()

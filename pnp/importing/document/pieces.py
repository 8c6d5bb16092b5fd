"""Tokens, dice, tracks and supplies, from the list of components."""

import re

from pnp.diagnostics import note
from pnp.importing.document.components import Item
from pnp.importing.document.draft import Cited, Draft
from pnp.importing.document.game_file import in_language
from pnp.importing.document.words import LISTS, bare, chosen, fold, has, unbracketed
from pnp.messages import message
from pnp.text.markup import escape, plain

_MOST_TOKENS = 300


def add_pieces(draft: Draft, items: list[Item]) -> None:
    """Whatever is neither a deck nor a map."""
    for item in items:
        is_optional = any(has(heading.text, "optional") for heading in item.block.under[:1])
        if item.is_taken or has(item.name, "craft") or (is_optional and item.kind != "die"):
            continue
        name = unbracketed(item.name)
        if any(name == part.name for part in draft.of("decks")):
            continue
        name = name[:1].upper() + name[1:]
        keys = Cited(
            item.line, name=name, art=item.art or chosen("pictures", name), count=item.count
        )
        track = re.search(
            r"(?<![\d-])([01]) ?(?:[-–~到至]|to) ?(\d\d?)\b", bare(f"{item.name} {item.text}")
        )
        if item.kind == "die" and (faces := _faces(f"{item.name}：{item.text}")):
            draft.add("dice", Cited(item.line, name=name, faces=faces, count=item.count))
        elif item.kind == "board" and has(item.name, "track") and track:
            draft.add("boards", Cited(item.line, name=name, track=f"{track[1]}-{track[2]}"))
        elif item.kind in ("token", "pawn") and 0 < (item.count or 0) <= _MOST_TOKENS:
            _add_token(draft, item, keys)
        elif (
            item.kind == "board"
            and has(name, "map")
            and any("grid" in p.keys for p in draft.of("boards"))
        ):
            continue
        else:
            keys |= {
                "name": item.name[:1].upper() + item.name[1:],
                "text": item.text if len(item.text) < 60 else None,
            }
            part = draft.add("supplies", keys, name)
            if item.kind in ("card", "tile") or (item.kind == "board" and has(name, "map")):
                part.notes.append(
                    note("import-left_undescribed", draft.at(item.line), name=part.name)
                )


def ensure_a_piece(draft: Draft) -> None:
    """A game with nothing but a booklet does not build."""
    if not draft.of("decks", "tokens", "boards", "dice"):
        name = in_language(draft, message("comment_first-player"))
        part = draft.add("tokens", Cited(draft.lines["name"], name=name, art="👑", count=1))
        part.notes.append(note("import-assumed_marker", draft.at(part.keys.line)))


def _add_token(draft: Draft, item: Item, keys: Cited) -> None:
    colors, most = list(LISTS["colors"]), draft.players[-1] if draft.players else 0
    keys["color"] = (
        chosen("colors", keys["name"] + " gold" * (keys["art"] == "🪙"))
        or colors[len(draft.of("tokens")) % 9]
    )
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

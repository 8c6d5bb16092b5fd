"""Making a draft build: stand-ins for missing glyphs, then laying it out and mending what fails."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from pnp.building.batch import render_all
from pnp.building.orders import Request, orders_for
from pnp.diagnostics import Diagnostic, PnpError, has_errors, note, warning
from pnp.importing.document.blocks import Block
from pnp.importing.document.booklet import booklet_lines
from pnp.importing.document.draft import Cited, Draft, Part
from pnp.importing.document.game_file import game_lines, in_language
from pnp.importing.document.words import LISTS
from pnp.messages import message
from pnp.model.read.load import read_game
from pnp.options import PrintOptions
from pnp.rules import check_rules
from pnp.source.folder import Folder
from pnp.text.blocks import TextStyle
from pnp.text.markup import EMOJI, escape, plain
from pnp.text.typesetter import Typesetter

_MOST_ROUNDS = 12
_SHORT_TITLE = 16
# What each kind of piece tries, in turn, when its words do not fit.
_ROOMIER = {
    "decks": ("size", ["tarot", "89x127mm", "127x178mm"]),
    "tiles": ("size", ["63mm", "90mm"]),
    "tokens": ("size", ["28mm", "40mm"]),
    "pawns": ("size", ["30x44mm"]),
    "boards": ("cell", ["45mm"]),
}
_UNSEEN = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufdd0\ufffe\uffff]")


def replace_missing(draft: Draft, scratch: Path) -> None:
    """Before anything is laid out, since one such character would cost a whole round."""
    from pnp.art import emoji

    typesetter = Typesetter(Folder(scratch))

    def missing(characters: list[str]) -> Iterator[str]:
        try:
            typesetter.set(escape(" ".join(characters)), TextStyle(), 1e6, draft.language)
        except PnpError:
            half = len(characters) // 2
            yield from (
                (*missing(characters[:half]), *missing(characters[half:])) if half else characters
            )

    lines: dict[str, int] = {}
    for block in draft.blocks:
        text = "".join([block.text, *(cell for row in block.rows for cell in row)])
        for sign in {*EMOJI.findall(text), *EMOJI.sub("", text)}:
            lines.setdefault(sign, block.line)
    signs = sorted(sign for sign in lines if not sign.isascii() and not EMOJI.fullmatch(sign))
    absent = [
        *missing(signs),
        *(s for s in sorted(lines) if EMOJI.fullmatch(s) and not emoji.find(s)),
    ]
    stand_ins = {}
    for sign in absent:
        listed = [other for group, other in LISTS["stand_ins"].items() if sign in group]
        choices = [*listed, unicodedata.normalize("NFKC", sign), sign.split("\u200d")[0]]
        fits = (c for c in choices if c != sign and (emoji.find(c) or not any(missing([c]))))
        stand_ins[sign] = escape(next(fits, "□"))
    for stand_in in dict.fromkeys(stand_ins.values()):
        own = [sign for sign in stand_ins if stand_ins[sign] == stand_in]
        span = draft.at(min(lines[sign] for sign in own))
        draft.notes.append(note("import-assumed_glyph", span, signs=own[:12], stand_in=stand_in))
    signs_or_emoji = re.compile("|".join([EMOJI.pattern, *map(re.escape, stand_ins)]))

    def replaced(text: str) -> str:
        text = _UNSEEN.sub(" ", text)
        return signs_or_emoji.sub(lambda m: stand_ins.get(m[0], m[0]), text) if stand_ins else text

    for block in draft.blocks:
        block.text, block.rows = replaced(block.text), [[*map(replaced, row)] for row in block.rows]


def mended(draft: Draft, scratch: Path) -> dict[str, bytes]:
    """The game's files. What cannot be mended is added to the draft's notes."""
    rules = f"rules/{draft.language}.md"
    for folder in ("rules", "templates"):
        (scratch / folder).mkdir()
    for rounds_left in range(_MOST_ROUNDS, -1, -1):
        sources: dict[str, list[tuple[str, Part | Block | None]]]
        sources = {"game.yaml": [*game_lines(draft)], rules: [*booklet_lines(draft)]}
        for block, lines in draft.drawings.items():
            name = f"templates/drawing-{block.line}.yaml"
            (scratch / name).unlink(missing_ok=True)
            if block not in draft.flattened:
                sources[name] = [(line, block) for line in lines]
        files = {
            name: ("\n".join(line for line, _ in own).rstrip() + "\n").encode()
            for name, own in sources.items()
        }
        for name, data in files.items():
            (scratch / name).write_bytes(data)
        faults: dict[Part | Block | None, list[Diagnostic]] = {}
        for fault in _faults(scratch):
            own = next(
                (own for name, own in sources.items() if Path(fault.file or "").match(name)), []
            )
            owner = own[fault.line - 1][1] if fault.line and fault.line <= len(own) else None
            faults.setdefault(owner, []).append(fault)
        # A piece that fails also fails wherever the booklet shows it.
        parts: list[Part | Block | None] = [owner for owner in faults if isinstance(owner, Part)]
        if not rounds_left or not sum(
            _mend(draft, owner, faults[owner]) for owner in parts or faults
        ):
            break
    for fault in (fault for own in faults.values() for fault in own):
        draft.notes.append(warning("import-unmended", draft.at(None), fault=fault.said))
    return files


def _faults(folder: Path) -> list[Diagnostic]:
    """The largest kit has every piece, so it stands for the others."""
    try:
        game = read_game(folder)
        found = [*game.remarks, *([] if has_errors(game.remarks) else check_rules(game))]
        if not has_errors(found):
            orders = orders_for(game, [], [game.language], None)
            found += render_all(orders[-1:], Request.of(PrintOptions()), dry=True)[0].diagnostics
    except PnpError as problem:
        found = list(problem.diagnostics)
    return [fault for fault in found if fault.severity != "note"]


def _mend(draft: Draft, owner: Part | Block | None, faults: list[Diagnostic]) -> bool:
    if isinstance(owner, Part):
        return _mend_part(draft, owner, faults)
    if isinstance(owner, Block):
        if owner in draft.flattened or all(fault.code == "lost-character" for fault in faults):
            return False
        for part in draft.parts:
            draft.flattened.update(part.inserts if owner in part.inserts else ())
        draft.flattened.add(owner)
        draft.notes.append(note("import-assumed_flattened", draft.at(owner.line)))
        return True
    if len(draft.head["name"]) > _SHORT_TITLE and any(
        fault.code == "text-overflow" for fault in faults
    ):
        _shorten_title(draft)
        return True
    # What belongs to no part lies in the theme or on the cover.
    for key in ("theme", "about"):
        if has_errors(faults) and draft.head.pop(key, None):
            draft.notes.append(
                note("import-left_key", draft.at(None), key=key, fault=faults[0].said)
            )
            return True
    return False


def _shorten_title(draft: Draft) -> None:
    """It loses a subtitle if it has one; the booklet keeps the whole."""
    name = plain(draft.head["name"])
    first = re.split(r"[:：(（·|]| [-–—] |(?<=[\u3400-\u9fff]) ", name)[0].strip()
    short = first if first not in ("", name) else name[: 2 * len(name) // 3].rstrip() + "…"
    for part in draft.parts:
        for keys in (part.keys, part.keys.get("back") or {}):
            if keys.get("name") == draft.head["name"]:
                keys["name"] = escape(short)
    if draft.title:
        draft.title.kind, draft.title.level, draft.title = "paragraph", 0, None
    draft.head["name"] = escape(short)
    span = draft.at(draft.lines["name"])
    draft.notes.append(note("import-assumed_short-title", span, name=short))


def _mend_part(draft: Draft, part: Part, faults: list[Diagnostic]) -> bool:
    span = draft.at(part.keys.line)
    if claims := [
        facts for f in faults if f.advised and "subject" in (facts := dict(f.advised.arguments))
    ]:
        for facts in claims:
            _add_erratum(draft, part, facts["subject"], facts["stated"], facts["found"])
        return True
    kind = {"square": "tiles", "stand": "pawns"}.get(part.keys.get("shape") or "", part.section)
    key, sizes = _ROOMIER.get(kind, ("", []))
    sizes = sizes[sizes.index(part.keys[key]) + 1 :] if part.keys.get(key) in sizes else sizes
    if sizes and any(fault.code in ("text-overflow", "left-off") for fault in faults):
        part.keys[key] = sizes[0]
        part.notes = [n for n in part.notes if not n.said or n.said.id != "import-assumed_size"]
        part.notes.append(note("import-assumed_size", span, name=part.name, size=sizes[0]))
        return True
    if not has_errors(faults):
        return False
    # The fault may lie only in the little room that the booklet has for its name.
    if draft.is_pictured and any(
        fault.span and part.name in fault.span.excerpt for fault in faults
    ):
        draft.is_pictured = False
        part.keys[key or "size"] = None
        part.notes = [n for n in part.notes if not n.said or n.said.id != "import-assumed_size"]
        return True
    errata = [
        e for e in draft.of("errata") if e.keys["finding"].startswith(f"{part.section}.{part.id}.")
    ]
    draft.parts = [other for other in draft.parts if other not in (part, *errata)]
    draft.notes.append(note("import-left_part", span, name=part.name, fault=faults[0].said))
    return True


def _add_erratum(draft: Draft, part: Part, subject: str, stated: str, found: str) -> None:
    holder = part.keys
    for key in subject.split(".")[2:-1]:
        holder = holder[key]
    facts = {"name": holder["name"], "kind": part.section, "stated": "{stated}", "found": "{found}"}
    text = in_language(draft, message("comment_erratum", **facts))
    keys = Cited(holder.line, finding=subject, stated=stated, found=found, text=text)
    draft.add("errata", keys, holder["name"])
    facts |= {"name": plain(holder["name"]), "stated": stated, "found": found}
    said = message("comment_erratum", **facts)
    part.notes.append(note("import-assumed_erratum", draft.at(holder.line), contradiction=said))

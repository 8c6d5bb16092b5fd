"""A draft as the text of game.yaml, with comments in the document's language."""

import json
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import PurePath
from typing import Any

from pnp import bundled
from pnp.importing.document.draft import Cited, Draft, Part
from pnp.importing.document.words import LISTS
from pnp.languages import match_language
from pnp.messages import Message, languages, message
from pnp.model.tables import range_text
from pnp.text.markup import EMOJI

SECTIONS = ("decks", "tokens", "dice", "boards", "supplies", "errata")
_FIRST = ("name", "symbol", "group", "art", "color", "count", "share")
_NEEDS_QUOTES = re.compile(
    r": |:$| #|[\n\t\\]|\s$|^(?:null|true|false|yes|no|on|off)$", re.IGNORECASE
)


def in_language(draft: Draft, said: Message) -> str:
    return said.words(match_language(draft.language, languages()) or "en")


def game_lines(draft: Draft) -> Iterator[tuple[str, Part | None]]:
    """Each line, with the part that it belongs to."""

    def comment(said: Message, indent: str = "") -> Iterator[str]:
        return (f"{indent}# {line}" for line in in_language(draft, said).splitlines())

    top = [f"# yaml-language-server: $schema={bundled.SCHEMA.name}"]
    top += [*comment(message("comment_imported", file=PurePath(draft.file).name)), "format: 1"]
    head = {"name": draft.head["name"], "language": draft.language} | draft.head
    top += _lines(draft, head | {"line_breaks": "words"}, "", draft.lines)
    if draft.players and any(part.keys.get("per_seat") for part in draft.parts):
        top += ["", "seats:"]
        for seat, color in enumerate(list(LISTS["colors"])[: draft.players[-1]], 1):
            name = in_language(draft, message("comment_seat", number=seat))
            top.append(f'  seat-{seat}: {{name: {name}, color: "{color}"}}')
    users = {key: part for part in draft.of("decks") for key in part.keys["fields"]}
    yield from ((line, None) for line in top + ["", "terms:"] * bool(users))
    for id, user in users.items():
        yield f"  {_scalar(id)}: {_scalar(draft.terms[id])}", user
    for section in SECTIONS:
        for at, part in enumerate(draft.of(section)):
            lines = ["", f"{section}:"] if not at else [""] * (section in ("decks", "boards"))
            for found in part.notes:
                if found.said and found.code != "import-took":
                    lines += comment(found.said, "  ")
            lines += _lines(draft, {part.id: part.keys}, "  ", {})
            yield from ((line, part) for line in lines)


def _lines(draft: Draft, keys: dict[str, Any], indent: str, cited: dict[str, int]) -> Iterator[str]:
    def citing(line: int | None) -> str:
        return f" # {in_language(draft, message('comment_line', line=line))}" if line else ""

    for key, value in keys.items():
        if value is None or value in ("", {}, []):
            continue
        start = f"{indent}{_scalar(key)}:"
        if isinstance(value, dict) and isinstance(next(iter(value)), int):
            yield f"{start} {_print_table(value, draft.players)}"
        elif isinstance(value, dict):
            yield start + citing(value.line if isinstance(value, Cited) else None)
            yield from _lines(draft, value, f"{indent}  ", cited if key == "about" else {})
        elif isinstance(value, list) and isinstance(value[0], Cited):
            yield start
            for card in value:
                ordered = {key: card[key] for key in _FIRST if key in card} | card
                first, *rest = _lines(draft, ordered, f"{indent}    ", {})
                yield from (f"{indent}  - {first.lstrip()}{citing(card.line)}", *rest)
        elif isinstance(value, list):
            yield f"{start} {json.dumps(value, ensure_ascii=False)}"
        elif key == "grid" and "terrain" in keys:
            yield from (f"{start} |", *(f"{indent}  {row}" for row in value.splitlines()))
        else:
            yield f"{start} {_scalar(value)}{citing(cited.get(key))}"


def _print_table(figures: dict[int, int], players: range | None) -> str:
    runs = [(figure, list(own)) for figure, own in groupby(figures, figures.__getitem__)]
    if len(runs) == 1 and len(figures) == len(players or ()):
        return str(runs[0][0])
    return "{" + ", ".join(f"{range_text(range(n[0], n[-1] + 1))}: {f}" for f, n in runs) + "}"


def _scalar(value: object) -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    is_plain = (value[0].isalnum() or EMOJI.match(value)) and value[0] not in "#*"
    return (
        value
        if is_plain and not _NEEDS_QUOTES.search(value)
        else json.dumps(value, ensure_ascii=False)
    )

"""manifest.json: what a kit holds, kept so that a later build can print only the difference."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.diagnostics import PnpError, Span, error

FILE = "manifest.json"
HISTORY = "history"
FORMAT = 1

# No digits, so that a code is never a player count; no vowels, so that it is never a word.
_CODE_LETTERS = "bcdfghjkmnpqrstvwxz"
EDITION_LENGTH = 7


@dataclass(frozen=True)
class Entry:
    """Identical copies of one piece."""

    kind: str
    id: str
    name: str
    count: int
    look: str
    seat: str | None = None
    mark: str | None = None
    # The variants for which alone the kit holds these copies.
    variants: tuple[str, ...] = ()


@dataclass(frozen=True)
class Manifest:
    game: str
    language: str
    players: int | None
    variant: str | None
    edition: str
    settings: dict[str, Any]
    # What the files hold.
    pieces: tuple[Entry, ...]
    # The booklet's look.
    rules: str | None
    # By name: pages, sheets and sha256.
    files: dict[str, dict[str, Any]] = field(default_factory=dict)
    # Only in a partial kit: what was asked for, and the whole kit that it is part of.
    only: tuple[str, ...] = ()
    since: int | str | None = None
    take_out: tuple[Entry, ...] = ()
    full_kit: tuple[Entry, ...] = ()

    @property
    def is_partial(self) -> bool:
        return bool(self.only) or self.since is not None

    def to_bytes(self) -> bytes:
        data = {"format": FORMAT, **vars(self)}
        if not self.is_partial:
            for key in ("only", "since", "take_out", "full_kit"):
                del data[key]
        return (json.dumps(data, ensure_ascii=False, indent=1, default=vars) + "\n").encode("utf-8")


def edition_code(digest: str) -> str:
    number, letters = int(digest, 16), ""
    for _ in range(EDITION_LENGTH):
        number, index = divmod(number, len(_CODE_LETTERS))
        letters += _CODE_LETTERS[index]
    return letters


def is_edition_code(text: str) -> bool:
    return len(text) == EDITION_LENGTH and set(text) <= set(_CODE_LETTERS)


def read_manifest(path: Path) -> Manifest:
    try:
        data = json.loads(path.read_bytes())
        if data["format"] > FORMAT:
            message = f"This manifest has format {data['format']}; this pnp reads up to {FORMAT}."
            raise PnpError(error("newer-format", message, Span(str(path)), "Upgrade pnp."))
        return Manifest(
            game=str(data["game"]),
            language=str(data["language"]),
            players=None if data["players"] is None else int(data["players"]),
            variant=None if data["variant"] is None else str(data["variant"]),
            edition=_code(data["edition"]),
            settings=dict(data["settings"]),
            pieces=_entries(data["pieces"]),
            rules=data["rules"],
            files={str(name): dict(facts) for name, facts in data["files"].items()},
            only=tuple(data.get("only", ())),
            since=data.get("since"),
            take_out=_entries(data.get("take_out", ())),
            full_kit=_entries(data.get("full_kit", ())),
        )
    except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        message = "This is not a readable kit manifest."
        hint = f"Give a kit's folder, its {FILE}, or the edition code printed on its sheets."
        raise PnpError(error("bad-manifest", message, Span(str(path)), hint)) from None


def _code(text: str) -> str:
    # It names a file in the history folder.
    if not is_edition_code(text):
        raise ValueError(text)
    return text


def _entries(items: Iterable[dict[str, Any]]) -> tuple[Entry, ...]:
    return tuple(
        Entry(
            kind=str(item["kind"]),
            id=str(item["id"]),
            name=str(item["name"]),
            count=int(item["count"]),
            look=str(item["look"]),
            seat=item["seat"],
            mark=item["mark"],
            variants=tuple(item["variants"]),
        )
        for item in items
    )

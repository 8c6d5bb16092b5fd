"""manifest.json: what a kit holds, kept so that a later build can print only the difference."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path
from typing import Any, get_args

from pnp.diagnostics import PnpError, Span, error
from pnp.documents.entries import Entry
from pnp.faces import Ink
from pnp.impose.setup import parse_paper
from pnp.languages import normalize_tag
from pnp.records import record
from pnp.source.limits import MAX_COPIES

FILE = "manifest.json"
HISTORY = "history"
FORMAT = 1

# No digits, so that a code is never a player count; no vowels, so that it is never a word.
_CODE_LETTERS = "bcdfghjkmnpqrstvwxz"
EDITION_LENGTH = 7
_flat_entry = json.JSONEncoder(ensure_ascii=False, separators=(",\n   ", ": ")).encode


@record()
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
    # Only with `line_breaks: words`: what its lines kept whole, by language.
    terms: Mapping[str, Sequence[str]] | None = None

    @property
    def is_partial(self) -> bool:
        return bool(self.only) or self.since is not None

    @property
    def sheets(self) -> int:
        return sum(facts["sheets"] or 0 for facts in self.files.values())

    def to_bytes(self) -> bytes:
        data = {"format": FORMAT, **vars(self)}
        if self.terms is None:
            del data["terms"]
        if not self.is_partial:
            for key in ("only", "since", "take_out", "full_kit"):
                del data[key]
        entries = (f' "{key}": {_indented(value, 1)}' for key, value in data.items())
        return ("{\n" + ",\n".join(entries) + "\n}\n").encode("utf-8")


def _indented(value: Any, depth: int) -> str:
    """As `json.dumps` gives it, which with an indent takes ten times as long over the pieces."""
    if isinstance(value, tuple) and value and isinstance(value[0], Entry):
        return "[\n  " + ",\n  ".join([_indented(entry, 2) for entry in value]) + "\n ]"
    if isinstance(value, Entry) and not value.variants:
        return "{\n   " + _flat_entry(vars(value))[1:-1] + "\n  }"
    text = json.dumps(value, ensure_ascii=False, indent=1, default=vars)
    return text.replace("\n", "\n" + " " * depth)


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
        stored = path.read_bytes()
    except (OSError, ValueError):
        stored = b""
    return parse_manifest(stored, Span(str(path)))


def parse_manifest(stored: bytes, span: Span | None) -> Manifest:
    try:
        data = json.loads(stored)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise PnpError(error("bad-manifest", span))
    if type(data.get("format")) is int and data["format"] > FORMAT:
        raise PnpError(error("newer-format_manifest", span, found=data["format"], known=FORMAT))
    data = {"only": [], "since": None, "take_out": [], "full_kit": [], **data}
    shape = _MANIFEST | {"terms": {"*": [_text()]}} if "terms" in data else _MANIFEST
    if isinstance(data.get("settings"), dict) and "theme" in data["settings"]:
        shape = shape | {"settings": {**_SETTINGS, "theme": _text()}}
    if key := _damaged_key(data, shape):
        raise PnpError(error("bad-manifest_key", span, key=key[1:]))
    given = {name: data[name] for name in shape if name != "format"}
    given["only"] = tuple(data["only"])
    for name in ("pieces", "take_out", "full_kit"):
        given[name] = tuple(
            replace(Entry(**{key: item[key] for key in _ENTRY}), variants=tuple(item["variants"]))
            for item in data[name]
        )
    return Manifest(**given)


def _damaged_key(value: Any, shape: Any) -> str | None:
    """The path to the first value that lacks its shape: a test, or a map or list of shapes."""
    if callable(shape):
        return None if shape(value) else ""
    if type(value) is not type(shape):
        return ""
    if isinstance(shape, list):
        parts = [(f"[{index}]", item, shape[0]) for index, item in enumerate(value)]
    else:
        names = value if "*" in shape else shape
        parts = [(f".{n}", value.get(n, ...), shape.get(n, shape.get("*"))) for n in names]
    for name, part, inner in parts:
        if (rest := _damaged_key(part, inner)) is not None:
            return name.encode("utf-8", "replace").decode() + rest
    return None


def _text(pattern: str = r"[^\ud800-\udfff]*") -> Callable[[Any], bool]:
    return lambda value: isinstance(value, str) and re.fullmatch(pattern, value) is not None


def _whole(least: int, most: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and least <= value <= most


def _optional(*tests: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: value is None or any(test(value) for test in tests)


def _is_paper(value: Any) -> bool:
    try:
        return isinstance(value, str) and bool(parse_paper(value))
    except PnpError:
        return False


_LOOK = _text("[0-9a-f]{16}")
# It names a file in the history folder.
_EDITION = _text(f"[{_CODE_LETTERS}]{{{EDITION_LENGTH}}}")
_PLAYERS = _whole(1, 100)
_ENTRY = {
    "kind": _text("[a-z]+"),
    "id": _text(),
    "name": _text(),
    "count": _whole(0, MAX_COPIES),
    "look": _LOOK,
    "seat": _optional(_text()),
    "mark": _optional(_text()),
    "variants": [_text()],
}
_SETTINGS = {"paper": _is_paper, "ink": _text("|".join(get_args(Ink)))}
_MANIFEST = {
    "format": _whole(1, FORMAT),
    "game": _text(),
    "language": lambda value: _text()(value) and all(map(normalize_tag, value.split("+"))),
    "players": _optional(_PLAYERS),
    "variant": _optional(_text()),
    "edition": _EDITION,
    "settings": _SETTINGS,
    "pieces": [_ENTRY],
    "rules": _optional(_LOOK),
    "files": {"*": {"sha256": _text()}},
    "only": [_text()],
    "since": _optional(_PLAYERS, _EDITION),
    "take_out": [_ENTRY],
    "full_kit": [_ENTRY],
}

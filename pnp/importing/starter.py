"""Starting a new game: blank, from a spreadsheet, or as a copy of another."""

import json
import re
import shutil
import tempfile
from pathlib import Path
from string import Template
from textwrap import indent
from typing import Any

import yaml

from pnp import bundled
from pnp.building.listing import listing
from pnp.diagnostics import Diagnostic, PnpError, Span, error, note
from pnp.importing.schema import game_schema
from pnp.model.game import Game, Word
from pnp.model.ids import slug
from pnp.model.placeholders import placeholders
from pnp.model.read.finding import find_game, load
from pnp.model.read.reader import plain_data
from pnp.model.read.spreadsheet import read_cards
from pnp.model.tables import range_text
from pnp.text.markup import escape, icons, is_emoji
from pnp.writing import disk_errors, held, write_files

SCHEMA_FILE = "game.schema.json"
_STARTERS = bundled.TEMPLATES / "new"
_GAME_FOLDERS = ("art", "fonts", "locales", "rules", "templates")


def schema_text() -> str:
    return json.dumps(game_schema(), indent=1, ensure_ascii=False) + "\n"


def start_game(folder: Path, source: str | None = None, **reading: Any) -> list[Diagnostic]:
    """`source` is a spreadsheet or a bundled game's id; `reading` is as for `load`."""
    with disk_errors(folder, "folder"):
        if folder.exists() and not folder.is_dir():
            raise _taken(folder)
        with tempfile.TemporaryDirectory() as scratch:
            draft = Path(scratch)
            report = _draft(draft, folder.resolve().name, source, reading)
            # game.yaml comes last: a folder that has it has the whole game.
            files = sorted(draft.rglob("*"), key=lambda file: (file.name == "game.yaml", file))
            game = {f.relative_to(draft).as_posix(): f.read_bytes() for f in files if f.is_file()}
        with held(folder, prefer_undo=True) as was_killed:
            if not _visible(folder):
                write_files(folder, game)
            elif not (was_killed and _has_all(folder, game)):
                raise _taken(folder)
    return report


def _has_all(folder: Path, files: dict[str, bytes]) -> bool:
    places = {folder / name: data for name, data in files.items()}
    return all(place.is_file() and place.read_bytes() == data for place, data in places.items())


def _taken(folder: Path) -> PnpError:
    return PnpError(error("folder-exists", Span(str(folder))))


def _draft(
    draft: Path, title: str, source: str | None, reading: dict[str, Any]
) -> list[Diagnostic]:
    _write(draft / SCHEMA_FILE, schema_text())
    if source is None:
        _write(draft / "game.yaml", _filled("game.yaml", name=_quoted(_as_title(title))))
        _write(draft / "rules/en.md", _filled("rules.md"))
        return []
    if (path := find_game(source)).parent != bundled.GAMES:
        return _from_sheet(path, draft, title, reading)
    _copy_bundled(path, draft, slug(title) or "game")
    return [note("copied-game", language=load(draft).language)]


def _copy_bundled(source: Path, draft: Path, id: str) -> None:
    for file in (file for name in _GAME_FOLDERS for file in (source / name).rglob("*")):
        if file.is_file():
            _copy(file, draft / file.relative_to(source))
    text = (source / "game.yaml").read_text(encoding="utf-8")
    # With an id of its own, its kits do not replace the original's.
    text = re.sub(r"^id: .*$", f"id: {_quoted(id)}", text, count=1, flags=re.MULTILINE)
    _write(draft / "game.yaml", f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}")


def _from_sheet(path: Path, draft: Path, title: str, reading: dict[str, Any]) -> list[Diagnostic]:
    game = load(path, **reading)
    if not game.is_spreadsheet:
        raise PnpError(error("no-game_to-copy", path=path))
    (deck,) = game.decks.values()
    _copy_pictures(game, draft)

    def write_game(cards: dict[str, Any]) -> None:
        text = _filled(
            "from-sheet.yaml",
            name=_quoted(_as_title(title)),
            language=game.language,
            players=f"players: {range_text(game.players)}" if game.players else "# players: 2-4",
            deck=_quoted(deck.id),
            deck_name=_quoted(escape(path.stem)),
            cards=indent(_dumped(cards).rstrip(), "    "),
        )
        _write(draft / "game.yaml", text)

    sheet_options = {key: reading[key] for key in ("sheet", "encoding") if reading.get(key)}
    _copy(path, draft / path.name)
    write_game({"cards": path.name, **sheet_options})
    if _prints_alike(game, draft):
        return list(game.remarks)
    (draft / path.name).unlink()
    _unpack_pictures(game, draft)
    write_game(_inline_cards(game, path, sheet_options))
    return [*game.remarks, note("cards-inlined")]


def _prints_alike(lone: Game, draft: Path) -> bool:
    def printed(game: Game) -> list[object]:
        decks = listing(game, [])["decks"].values()
        cards = [card for deck in game.decks.values() for card in deck.cards.values()]
        return [*(deck["cards"] for deck in decks), *(sorted(card.fields) for card in cards)]

    try:
        return printed(load(draft)) == printed(lone)
    except PnpError:
        return False


def _inline_cards(game: Game, path: Path, options: dict[str, Any]) -> dict[str, Any]:
    table = read_cards(game.folder, path.name, None, [], language=game.language, **options)

    def escaped(value: Any, columns: set[str]) -> Any:
        if isinstance(value, dict):
            return {key: escaped(item, columns) for key, item in value.items()}
        for found in reversed(list(placeholders(value))) if isinstance(value, str) else ():
            if found.insert != "icon" and (found.insert or found.name not in columns):
                typed = escape(value[found.start : found.end])
                value = value[: found.start] + typed + value[found.end :]
        return value

    cards = [escaped(card, {*card, "count"}) for card in map(plain_data, table.cards.items)]
    hidden = {"fields": dict.fromkeys(sorted(table.hidden), "hidden")} if table.hidden else {}
    return {**hidden, "cards": cards}


def _art(game: Game) -> set[str]:
    cards = [card for deck in game.decks.values() for card in deck.cards.values()]
    faces = [fields for card in cards for fields in (card.fields, card.back or {})]
    art = {fields["art"].text for fields in faces if isinstance(fields.get("art"), Word)}
    return art.union(*(icons(text.source) for text in game.texts.values()))


def _copy_pictures(game: Game, draft: Path) -> None:
    paths = [path for art in _art(game) if not is_emoji(art) for path in (art, f"art/{art}")]
    paths += [path for name in ("templates", "fonts") for path in game.folder.list(name)]
    for path in filter(game.folder.exists, paths):
        if not game.folder.packed(path):
            _copy(game.folder.find(path), draft / path.replace("\\", "/"))


def _unpack_pictures(game: Game, draft: Path) -> None:
    """Those inside the workbook go to art/, where the same paths find them."""
    for path in filter(game.folder.packed, _art(game)):
        target = draft / "art" / path.replace("\\", "/")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(game.folder.read(path))


def _visible(folder: Path) -> bool:
    return any(not entry.name.startswith(".") for entry in folder.iterdir())


def _as_title(folder_name: str) -> str:
    words = re.sub(r"[-_]+", " ", folder_name)
    return escape(words.title() if words.islower() else words)


def _dumped(value: object) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=10_000)


def _quoted(text: str) -> str:
    return _dumped(text).removesuffix("...\n").strip()


def _filled(starter: str, **values: str) -> str:
    return Template((_STARTERS / starter).read_text(encoding="utf-8")).safe_substitute(values)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def _copy(source: Path, target: Path) -> None:
    """Without its permissions: an installed game's files may be read-only."""
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)

"""Starting a new game: blank, from a spreadsheet, or as a copy of another."""

import re
import tempfile
from pathlib import Path
from string import Template
from textwrap import indent
from typing import Any

import yaml

from pnp import bundled
from pnp.building.listing import listing
from pnp.diagnostics import Diagnostic, PnpError, Span, error, note
from pnp.languages import match_language
from pnp.model.game import Deck, Fields, Game, Word
from pnp.model.ids import slug
from pnp.model.placeholders import placeholders
from pnp.model.read.finding import find_game, language_tag, load
from pnp.model.read.reader import plain_data
from pnp.model.read.rule_documents import is_rule_document
from pnp.model.read.spreadsheet import read_cards
from pnp.model.read.spreadsheet.contents import is_art
from pnp.model.sizes import size_text
from pnp.model.tables import range_text
from pnp.source.folder import Folder
from pnp.text.markup import escape, icons, is_emoji
from pnp.writing import disk_errors, held, write_files

_STARTERS = bundled.TEMPLATES / "new"
_GAME_FOLDERS = ("art", "fonts", "locales", "rules", "templates")


def start_game(
    folder: Path, source: str | None = None, language: str = "en", **reading: Any
) -> list[Diagnostic]:
    """`source` is a rule document, a sheet or a bundled game's id; `reading` is as for `load`.

    `language` is that of what pnp writes: the comments, and a blank game's text.
    """
    taken = PnpError(error("folder-exists", Span(str(folder))))
    with disk_errors(folder, "folder"):
        if folder.exists() and not folder.is_dir():
            raise taken
        with tempfile.TemporaryDirectory() as scratch:
            draft = Path(scratch)
            report = _draft(draft, folder.resolve().name, source, language, reading)
            # game.yaml comes last: a folder that has it has the whole game.
            files = sorted(draft.rglob("*"), key=lambda file: (file.name == "game.yaml", file))
            game = {f.relative_to(draft).as_posix(): f.read_bytes() for f in files if f.is_file()}
        with held(folder, prefer_undo=True) as was_killed:
            if all(entry.name.startswith(".") for entry in folder.iterdir()):
                write_files(folder, game)
            elif not (was_killed and _has_all(folder, game)):
                raise taken
    return report


def _has_all(folder: Path, files: dict[str, bytes]) -> bool:
    places = {folder / name: data for name, data in files.items()}
    return all(place.is_file() and place.read_bytes() == data for place, data in places.items())


def _draft(
    draft: Path, title: str, source: str | None, language: str, reading: dict[str, Any]
) -> list[Diagnostic]:
    _write(draft / bundled.SCHEMA.name, bundled.SCHEMA.read_bytes())
    if source is None:
        _write(
            draft / "game.yaml",
            _filled(
                "game.yaml", language, name=_quoted(_as_title(title)), language=_quoted(language)
            ),
        )
        _write(draft / f"rules/{language}.md", _filled("rules.md", language))
        is_written = _written_in("game.yaml", language)
        return [] if is_written else [note("english-starter", language=language)]
    path = find_game(source)
    encoding, written_in = reading.get("encoding"), reading.get("source_language")
    if is_rule_document(path, encoding, written_in):
        from pnp.importing.document import import_document

        data = Folder(path.parent).read(path.name)
        imported = import_document(data, source, written_in and language_tag(written_in), encoding)
        for name, contents in imported.files.items():
            _write(draft / name, contents)
        return imported.report
    if path.parent != bundled.GAMES:
        return _from_sheet(path, draft, title, language, reading)
    _copy_bundled(path, draft, slug(title) or "game")
    return [note("copied-game", language=load(draft).language)]


def _copy_bundled(source: Path, draft: Path, id: str) -> None:
    for file in (file for name in _GAME_FOLDERS for file in (source / name).rglob("*")):
        if file.is_file():
            _write(draft / file.relative_to(source), file.read_bytes())
    text = (source / "game.yaml").read_text(encoding="utf-8")
    # With an id of its own, its kits do not replace the original's.
    ids = f"id: {_quoted(id)}" + f"\norigin: {source.name}" * (id != source.name)
    text = re.sub(r"^id: .*$", ids, text, count=1, flags=re.MULTILINE)
    _write(draft / "game.yaml", f"# yaml-language-server: $schema={bundled.SCHEMA.name}\n{text}")


def _from_sheet(
    path: Path, draft: Path, title: str, comments: str, reading: dict[str, Any]
) -> list[Diagnostic]:
    game = load(path, **reading)
    if not game.is_spreadsheet:
        raise PnpError(error("no-game_to-copy", path=path))
    if game.is_picture_folder:
        _from_pictures(game, draft, title, comments)
        return list(game.remarks)
    (deck,) = game.decks.values()
    _copy_pictures(game, draft)

    def write_game(cards: dict[str, Any]) -> None:
        text = _filled(
            "from-sheet.yaml",
            comments,
            name=_quoted(_as_title(title)),
            language=game.language,
            players=f"players: {range_text(game.players)}" if game.players else "# players: 2-4",
            deck=_quoted(deck.id),
            deck_name=_quoted(escape(path.stem)),
            size=size_text(deck.size),
            cards=indent(_dumped(_bleed(deck) | cards).rstrip(), "    "),
        )
        _write(draft / "game.yaml", text)

    sheet_options = {key: reading[key] for key in ("sheet", "encoding") if reading.get(key)}
    _write(draft / path.name, path.read_bytes())
    write_game({"cards": path.name, **sheet_options})
    if _prints_alike(game, draft):
        return list(game.remarks)
    (draft / path.name).unlink()
    # Pictures inside the workbook go to art/, where the same paths find them.
    for art in filter(game.folder.packed, _art(game)):
        _write(draft / "art" / art.replace("\\", "/"), game.folder.read(art))
    write_game(_inline_cards(game, path, sheet_options))
    return [*game.remarks, note("cards-inlined")]


def _bleed(deck: Deck) -> dict[str, Any]:
    bleed = deck.picture_bleed
    return {} if bleed is None else {"picture_bleed": f"{bleed:g}mm" if bleed else "none"}


def _from_pictures(game: Game, draft: Path, title: str, comments: str) -> None:
    def face(fields: Fields) -> dict[str, Any]:
        path = fields["art"].text.removeprefix("./")
        _write(draft / "art" / path, game.folder.read(path))
        return {"art": f"art/{path}"}

    decks = {}
    for id, deck in game.decks.items():
        backs = [card.back and face(card.back) for card in deck.cards.values()]
        usual = max(backs, key=backs.count)
        cards = []
        for card, back in zip(deck.cards.values(), backs, strict=True):
            count = card.count.rows[0].figure if card.count else 1
            entry = {"name": card.fields["name"].source, **face(card.fields)}
            entry |= {"count": count} if count != 1 else {}
            cards.append(entry | ({"back": back or "none"} if back != usual else {}))
        keys = {"name": deck.name.source, "template": "picture", "size": size_text(deck.size)}
        decks[id] = keys | _bleed(deck) | {"back": usual or "none", "cards": cards}
    name = _quoted(_as_title(title))
    text = _filled("from-sheet.yaml", comments, name=name, language=game.language, players="")
    head = text.partition("decks:")[0].rstrip()
    _write(draft / "game.yaml", f"{head}\n\n{_dumped({'decks': decks})}")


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
    template = {"template": "picture", "back": "none"} if table.is_pictures else {}
    return {**template, **hidden, "cards": cards}


def _art(game: Game) -> set[str]:
    cards = [card for deck in game.decks.values() for card in deck.cards.values()]
    faces = [fields for card in cards for fields in (card.fields, card.back or {})]
    art = {fields["art"].text for fields in faces if isinstance(fields.get("art"), Word)}
    return art.union(*(icons(text.source) for text in game.texts.values()))


def _copy_pictures(game: Game, draft: Path) -> None:
    named = _art(game)
    paths = [path for art in named if not is_emoji(art) for path in (art, f"art/{art}")]
    # A text may name a file without its suffix, and would get a built-in icon if it stayed behind.
    stems = {art.casefold() for art in named}
    beside = (*game.folder.list("."), *game.folder.list("art"))
    paths += [path for path in beside if is_art(path) and Path(path).stem.casefold() in stems]
    paths += [path for name in ("templates", "fonts") for path in game.folder.list(name)]
    for path in filter(game.folder.exists, paths):
        if not game.folder.packed(path):
            _write(draft / path.replace("\\", "/"), game.folder.find(path).read_bytes())


def _as_title(folder_name: str) -> str:
    words = re.sub(r"[-_]+", " ", folder_name)
    return escape(words.title() if words.islower() else words)


def _dumped(value: object) -> str:
    return yaml.safe_dump(value, allow_unicode=True, sort_keys=False, width=10_000)


def _quoted(text: str) -> str:
    return _dumped(text).removesuffix("...\n").strip()


def _written_in(starter: str, language: str) -> Path | None:
    """game.yaml is the English one, and game.TAG.yaml another."""
    others = _STARTERS.glob(starter.replace(".", ".*."))
    files = {"en": _STARTERS / starter} | {file.suffixes[0][1:]: file for file in sorted(others)}
    return files.get(match_language(language, files) or "")


def _filled(starter: str, language: str, /, **values: str) -> str:
    file = _written_in(starter, language) or _STARTERS / starter
    return Template(file.read_text(encoding="utf-8")).safe_substitute(values)


def _write(path: Path, data: str | bytes) -> None:
    """Copies go this way too, without permissions: an installed game's files may be read-only."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data.encode() if isinstance(data, str) else data)

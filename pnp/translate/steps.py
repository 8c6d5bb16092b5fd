"""Starting, updating, exporting and importing a game's languages."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, PnpError, Span, UsageError, error, note, suggest, warning
from pnp.file_names import free_name
from pnp.findings import merged, reporting
from pnp.languages import match_language, subtags, tag_of_locale
from pnp.messages import message
from pnp.model.game import Game
from pnp.model.read.finding import find_game, folder_of, game_here, language_tag
from pnp.model.read.load import read_game
from pnp.source.edited_folder import EditedFolder
from pnp.source.folder import Folder
from pnp.text.blocks import TextStyle
from pnp.text.characters import named_scripts
from pnp.text.typesetter import Typesetter
from pnp.translate.catalog import Catalog
from pnp.translate.checks import check_wording
from pnp.translate.drafting import draft
from pnp.translate.exchange import Parcel, not_ours, pack, unpack
from pnp.translate.parking import park_and_restore
from pnp.translate.pinning import pin_ids
from pnp.translate.po import read_po, write_po
from pnp.translate.pseudo import is_pseudo
from pnp.translate.source_editing import edits_in, write_edits
from pnp.translate.xlsx import read_xlsx, write_xlsx
from pnp.writing import disk_errors, held, real_file, write_files

# A locale file's entries with no source text, which an update parks.
_ORPHANS = ("unknown-text", "locale-number")
_COUNTRIES = {"jp": "ja", "cn": "zh-CN", "cz": "cs", "dk": "da", "gr": "el", "ua": "uk"}


class Outcome(NamedTuple):
    # Each language as it now stands.
    catalogs: list[Catalog]
    written: list[Path]
    diagnostics: list[Diagnostic]
    # How many entries were imported, drafted or accepted.
    changed: int = 0


def open_game(path: Path) -> Game:
    """A game whose only errors, if any, are translations that have lost their source."""
    game = read_game(path)
    if game.is_picture_folder:
        raise UsageError(error("no-folder_pictures", folder=str(path)))
    if game.is_spreadsheet:
        raise UsageError(error("no-folder", file=path.name))
    locales = {locale.file for locale in game.locales.values()}
    errors = [found for found in game.remarks if found.severity == "error"]
    if others := [each for each in errors if each.code not in _ORPHANS or each.file not in locales]:
        raise PnpError(*others)
    return game


def game_to_change(name: str | None) -> Path:
    """A bundled game is changed only by someone who gives its path."""
    path = find_game(name) if name is not None else game_here()
    if path is None:
        raise UsageError(error("no-game_to-translate"))
    if name is not None and path != Path(name):
        raise UsageError(error("bundled-game", name=name))
    return path


def survey(path: Path) -> Outcome:
    return Outcome(_translations(open_game(path)), [], [])


def _translations(game: Game) -> list[Catalog]:
    return [Catalog(game, language) for language in game.languages[1:]]


def update(
    path: Path, languages: Sequence[str], *, drafting: bool = False, accept: Sequence[str] = ()
) -> Outcome:
    with _changing(path) as game:
        report: list[Diagnostic] = []
        tags: list[str] = []
        for text in languages:
            is_all = text.lower() == "all"
            tags += game.languages[1:] if is_all else [language_of(game, text, report)]
        if not tags:
            raise UsageError(error("unknown-language_none-started", game=game.id))
        catalogs, changed = [], 0
        for language in dict.fromkeys(tags):
            catalogs.append(catalog := Catalog(game, language))
            report += park_and_restore(catalog)
            changed += accept_keys(catalog, accept) + (draft(catalog) if drafting else 0)
        return _saved(path, game, catalogs, report, changed)


def export_file(path: Path, language: str, file: Path) -> Outcome:
    """The game is left as it is."""
    writers = {".xlsx": write_xlsx, ".po": write_po}
    if file.suffix.lower() not in writers:
        raise UsageError(error("bad-export", file=file.name, stem=file.stem))
    game, report = open_game(path), list[Diagnostic]()
    catalog = Catalog(game, language_of(game, language, report, or_source=True))
    if not (is_source := catalog.language == game.language):
        park_and_restore(catalog)
    with disk_errors(file, "file"):
        # A workbook is put together in the system's temporary folder, which may be full too.
        data = writers[file.suffix.lower()](pack(catalog))
        real, aside = real_file(file), {}
        with held(real.parent):
            if os.path.lexists(real) and not _holds_nothing_new(game, file):
                kept = aside[real.name] = free_name(real).name
                report.append(note("kept-file_export", Span(str(file)), name=kept))
            write_files(real.parent, {real.name: data}, aside=aside)
    return Outcome(_translations(game) if is_source else [catalog], [file], report)


def import_file(path: Path, file: Path, language: str | None = None) -> Outcome:
    with _changing(path) as game:
        parcel = _read(file)
        report = list(parcel.remarks)
        span, tag = Span(str(file)), tag_of_locale(parcel.language or language or "")
        if parcel.game not in game.ids:
            raise PnpError(error("wrong-game_import", span, found=parcel.game, game=game.id))
        if not (parcel.language or language):
            raise PnpError(error("bad-import_no-language", span))
        if tag is None:
            raise not_ours(str(file), message("import_tag", text=parcel.language or language))
        if language and not match_language(language_tag(language), [tag]):
            raise PnpError(error("wrong-language_import", span, found=tag, language=language))
        if _is_of_source(game, parcel, tag):
            return _edited(path, game, parcel, report)
        catalog = Catalog(game, language_of(game, language or tag, report))
        report += park_and_restore(catalog)
        if changed := unpack(catalog, parcel, report):
            return _saved(path, game, [catalog], report, changed)
        return Outcome([Catalog(game, catalog.language)], [], list(parcel.remarks))


def _is_of_source(game: Game, parcel: Parcel, tag: str) -> bool:
    return tag == game.language == tag_of_locale(parcel.source_language)


def _edited(path: Path, game: Game, parcel: Parcel, report: list[Diagnostic]) -> Outcome:
    folder = EditedFolder(game.folder.root)
    if edits := edits_in(game, parcel, report):
        write_edits(path, game, edits, folder, report)
        # What was typed into a translation was made from the text as it has been until now.
        for catalog in _translations(game):
            catalog.record(folder)
        write_files(folder.root, folder.files)
    written = [Path(folder.display(name)) for name in folder.files]
    return Outcome(_translations(open_game(path)), written, report, len(edits))


@contextmanager
def _changing(path: Path) -> Iterator[Game]:
    """No other run changes the game between this reading of it and the end of the block."""
    folder = folder_of(path)
    with disk_errors(folder, otherwise=""), held(folder):
        yield open_game(path)


def _saved(
    path: Path, game: Game, catalogs: list[Catalog], report: list[Diagnostic], changed: int
) -> Outcome:
    folder = EditedFolder(game.folder.root)
    pin_ids(game, folder, report)
    for catalog in catalogs:
        catalog.save(folder)
    if folder.files:
        write_files(folder.root, folder.files)
        game = open_game(path)
    written = [Path(folder.display(name)) for name in folder.files]
    catalogs = [Catalog(game, catalog.language) for catalog in catalogs]
    for catalog in catalogs:
        with reporting(report):
            report += check_wording(catalog)
    return Outcome(catalogs, written, merged(report), changed)


def language_of(game: Game, text: str, report: list[Diagnostic], *, or_source: bool = False) -> str:
    """en-US is the game's en, but zh-HK beside zh-TW is a new language."""
    if is_pseudo(game, text):
        raise UsageError(error("bad-language_pseudo"))
    tag = language_tag(text)
    if tag in _COUNTRIES and tag not in game.languages:
        raise UsageError(error("bad-language_country", tag=tag, language=_COUNTRIES[tag]))
    nearest = match_language(tag, game.languages)
    if nearest and not (subtags(tag)[2] and subtags(nearest)[2]):
        tag = nearest
    if tag == game.language and not or_source:
        raise UsageError(error("bad-language_source", language=tag))
    if tag not in game.languages:
        tag = "zh-CN" if tag == "zh" else tag
        report += _check_script(tag, game.folder)
    return tag


def _check_script(language: str, folder: Folder) -> Iterator[Diagnostic]:
    """Refuses a script that cannot be set, and warns of one that needs a font."""
    base, written, _ = subtags(language)
    for code, letter, *languages in named_scripts():
        try:
            if written == code if written else base in languages:
                Typesetter(folder).set(letter, TextStyle(), 50, language)
        except PnpError as problem:
            cause = problem.diagnostics[0].code
            if cause == "unsupported-script":
                refusal = error("unsupported-script_language", language=language, script=code)
                raise UsageError(refusal) from None
            if cause != "missing-glyph":
                raise
            yield warning("font-needed", language=language, script=code)


def accept_keys(catalog: Catalog, keys: Sequence[str]) -> int:
    """`all` clears stale and draft marks. One entry's key also silences its checks."""
    entries = {entry.id: entry for entry in catalog.entries}
    entries |= {id: slot.entry for id, slot in catalog.slots.items()}
    before = {id: entry.record for id, entry in entries.items()}
    for key in keys:
        if entry := entries.get(key):
            # An untranslated text is right as it is; a block that the booklet lacks stays out.
            is_left_out = entry.in_booklet and entry.span is None
            standing = "" if is_left_out else entry.shipped or entry.source
            entry.translate(entry.text or standing, mark="accepted")
            continue
        chosen = [each for id, each in entries.items() if key == "all" or id.startswith(f"{key}.")]
        if not chosen:
            raise UsageError(error("unknown-text_to-accept", hint=suggest(key, entries), key=key))
        for entry in chosen:
            if entry.state == "draft" or entry.earlier_source:
                entry.translate(entry.text)
    return sum(entry.record != before[id] for id, entry in entries.items())


def _read(file: Path) -> Parcel:
    if not os.path.isfile(file):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise PnpError(error("missing-file_import", file=file))
    real = file.resolve()
    data = Folder(real.parent).read(real.name)
    if file.suffix.lower() not in (".xlsx", ".ods", ".xls", ".po"):
        raise not_ours(str(file), message("import_kind"))
    return (read_po if file.suffix.lower() == ".po" else read_xlsx)(data, str(file))


def _holds_nothing_new(game: Game, file: Path) -> bool:
    try:
        parcel = _read(file)
        catalog = Catalog(game, language_tag(parcel.language))
        if _is_of_source(game, parcel, catalog.language):
            left_out: list[Diagnostic] = []
            return parcel.game in game.ids and not (edits_in(game, parcel, left_out) or left_out)
        return parcel.game in game.ids and not unpack(catalog, parcel, [])
    except PnpError:
        return False

"""From a catalog to the files that have to change."""

import codecs

from pnp.source.encoding import decode_text
from pnp.source.folder import Folder
from pnp.translate.catalog import Catalog
from pnp.translate.entries import Record, fingerprint
from pnp.translate.locale_file import Wanted, edit_locale, new_locale
from pnp.translate.status import Status, status_path


def updated_files(catalog: Catalog) -> dict[str, bytes]:
    """By path in the game's folder. Orphans must have been parked."""
    folder, language = catalog.game.folder, catalog.language
    entries = [entry for entry in catalog.own_entries if not entry.in_booklet]
    records = {
        entry.id: entry.current_record or Record(entry.source, fingerprint(entry.text))
        for entry in entries
        if entry.text
    }
    locale = edit_locale(
        new_locale(language) if catalog.locale_text is None else catalog.locale_text,
        folder.display(catalog.locale_path),
        {entry.key: Wanted(entry.text, entry.source) for entry in entries},
    )
    files = changed_file(folder, catalog.locale_path, locale)
    if catalog.booklet:
        markdown, blocks = catalog.booklet.written()
        records |= blocks
        files |= changed_file(folder, catalog.booklet_path, markdown, language)
    status = Status(records, catalog.parked)
    return files | changed_file(folder, status_path(language), status.to_text())


def changed_file(
    folder: Folder, path: str, text: str, language: str | None = None
) -> dict[str, bytes]:
    """The file in UTF-8, with its line ends and byte order mark; nothing if it is the same."""
    if not folder.exists(path):
        return {path: text.encode("utf-8")}
    old = folder.read(path)
    if decode_text(old, path, [], language=language) == text:
        return {}
    data = (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode("utf-8")
    return {real_path(folder, path): codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8) + data}


def real_path(folder: Folder, path: str) -> str:
    return folder.find(path).relative_to(folder.root.resolve()).as_posix()

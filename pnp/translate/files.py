"""From a catalog to the files that have to change."""

from pnp.source.edited_folder import EditedFolder
from pnp.source.yaml_editing import Value
from pnp.translate.catalog import Catalog
from pnp.translate.entries import Record, fingerprint
from pnp.translate.locale_file import edit_locale, new_locale
from pnp.translate.status import Status, status_path


def update_files(catalog: Catalog, folder: EditedFolder) -> None:
    """Orphans must have been parked."""
    language, path = catalog.language, catalog.locale_path
    entries = [entry for entry in catalog.own_entries if not entry.in_booklet]
    records = {
        entry.id: entry.current_record or Record(entry.source, fingerprint(entry.text))
        for entry in entries
        if entry.text
    }
    text = new_locale(language) if catalog.locale_text is None else catalog.locale_text
    wanted = {entry.key: Value(entry.text, entry.source) for entry in entries}
    folder.write_text(path, edit_locale(text, folder.display(path), wanted))
    if catalog.booklet:
        markdown, blocks = catalog.booklet.written()
        records |= blocks
        folder.write_text(catalog.booklet_path, markdown, language)
    folder.write_text(status_path(language), Status(records, catalog.parked).to_text())

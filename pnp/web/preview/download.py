"""A kit as one file to hand over, made by the very build that the command line runs."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pnp.building.kits import build_orders
from pnp.building.manifest import FILE
from pnp.diagnostics import UsageError, error, suggest
from pnp.documents.kit_files import COMBINED
from pnp.web.preview.choice import Choice
from pnp.web.preview.live import Preview
from pnp.writing import disk_errors

# Asks for all of a kit's files.
ARCHIVE = "kit.zip"


def download(preview: Preview, choice: Choice, file: str) -> tuple[str, bytes]:
    """The name and bytes of kit.zip, kit.pdf or one of the kit's files. Nothing warm is used."""
    game = preview.load(choice)
    is_whole = file == f"{COMBINED}.pdf"
    choice = replace(choice, options=replace(choice.options, combined=is_whole))
    request = choice.request(preview.editions)
    with disk_errors(Path(gettempdir())), TemporaryDirectory(prefix="pnp-") as output:
        ((kit, manifest),) = build_orders([choice.order_for(game, request)], request, Path(output))
        paths = (*kit.files, kit.folder / FILE)
        files = {path.relative_to(kit.folder).as_posix(): path.read_bytes() for path in paths}
    preview.editions.keep(manifest)
    stem = f"{game.id}-{kit.folder.name}"
    if file == ARCHIVE:
        return f"{stem}.zip", _zipped(stem, files)
    if file not in files:
        raise UsageError(error("unknown-file_download", hint=suggest(file, files), file=file))
    return f"{stem}.pdf" if is_whole else f"{stem}-{file}", files[file]


def _zipped(folder: str, files: dict[str, bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            # Made without a date, so that the same kit is the same archive.
            entry = ZipInfo(f"{folder}/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED, 1)
    return buffer.getvalue()

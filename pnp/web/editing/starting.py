"""A new game from the files that were dropped on the page."""

import base64
import os
import re
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pnp.art import Gallery
from pnp.diagnostics import Diagnostic, PnpError, UsageError, error, note
from pnp.file_names import safe_name
from pnp.importing.starter import start_game
from pnp.model.read.load import GAME_FILES
from pnp.model.read.picture_folder import PICTURE
from pnp.source.folder import Folder
from pnp.source.limits import MEGABYTE
from pnp.web.editing.folders import MOST_TO_START, new_folder
from pnp.web.preview.data import Json, diagnostics_data
from pnp.writing import disk_errors

_MOST_FILES, _MOST_TOLD = 2000, 500
_DEEPEST, _LONGEST_TITLE, _MOST_NAMED = 8, 60, 5
_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".json", ".jsonl")
_DOCUMENTS = (".docx", ".md", ".markdown", ".txt")
_UNFIT = re.compile(r'[\0-\x1f\ud800-\udfff\\:*?"<>|]')
_JUNK = re.compile(r"\..*|~\$.*|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE | re.DOTALL)

Uploads = dict[PurePosixPath, bytes]


def from_uploads(uploads: object, reader: str) -> tuple[Path | None, list[Json]]:
    """The new game's folder and its report, or no folder and the reasons."""
    files = _files(uploads)
    tops = {path.parts[0] if path.parts[1:] else "" for path in files}
    title = tops.pop() if len(tops) == 1 else ""
    files = {path.relative_to(title): data for path, data in files.items()}
    source = _source(files)
    with TemporaryDirectory() as scratch:
        # A folder of pictures gives its name to their deck.
        place = Path(scratch).resolve() / (title or "cards")
        with disk_errors(place, "folder"):
            for path, data in files.items():
                (place / path).parent.mkdir(parents=True, exist_ok=True)
                (place / path).write_bytes(data)
        folder: Path | None = None
        try:
            if source is None:
                _try_pictures(place, files)
            free = _free_folder(title or (source.stem if source else ""))
            report = start_game(free, str(place / (source or "")), reader)
            folder = free
            report += _left_out(free, {p: data for p, data in files.items() if p != source})
        except PnpError as problem:
            report = list(problem.diagnostics)
        return folder, [_without(place, each) for each in _worded(report, reader)]


def from_served(path: Path, reading: Json, reader: str) -> tuple[Path, list[Json]]:
    """For a lone spreadsheet or a folder of pictures, which cannot keep a theme or translations."""
    folder = _free_folder(path.resolve().stem)
    return folder, _worded(start_game(folder, str(path), reader, **reading), reader)


def _worded(report: list[Diagnostic], reader: str) -> list[Json]:
    """In its own order: what was taken, then what was assumed, then what was left."""
    return [diagnostics_data([each], reader)[0] for each in report[:_MOST_TOLD]]


def _files(uploads: object) -> Uploads:
    if not isinstance(uploads, list):
        raise UsageError(error("bad-request"))
    too_much = UsageError(
        error("too-large_start", amount=MOST_TO_START // MEGABYTE, most=_MOST_FILES)
    )
    if len(uploads) > _MOST_FILES:
        raise too_much
    files: Uploads = {}
    for upload in uploads:
        try:
            parts = _UNFIT.sub("_", upload["name"]).split("/")
            data = base64.b64decode(upload["data"], validate=True)
        except (KeyError, TypeError, ValueError):
            raise UsageError(error("bad-request")) from None
        # Hidden names include "..", and Windows drops a name's last dots and spaces.
        parts = [part.rstrip(". ") for part in parts]
        if all(parts) and not any(map(_JUNK.fullmatch, parts)) and len(parts) <= _DEEPEST:
            path = PurePosixPath(*map(safe_name, parts))
            if files.setdefault(path, data) != data:
                raise UsageError(error("bad-start_twice", name=str(path)))
    if sum(map(len, files.values())) > MOST_TO_START:
        raise too_much
    return files


def _source(files: Uploads) -> PurePosixPath | None:
    """The spreadsheet or document, or None for pictures."""
    if any(path.name.lower() in GAME_FILES for path in files):
        raise UsageError(error("bad-start_game"))
    pictures = [path for path in files if PICTURE.fullmatch(path.name)]
    for suffixes in (_SHEETS, _DOCUMENTS):
        found = [path for path in files if path.suffix.lower() in suffixes]
        if suffixes is _DOCUMENTS and pictures:
            # Beside pictures, these are notes about them.
            found = [p for p in found if not re.match("(?i)read ?me|licen[cs]e|credits", p.name)]
        if found[1:]:
            raise UsageError(error("bad-start_several", names=[*map(str, found[:_MOST_NAMED])]))
        if found:
            return found[0]
    if not pictures:
        names = [path.name for path in files][:_MOST_NAMED]
        raise UsageError(error("bad-start_kind", names=names, count=len(names)))
    return None


def _try_pictures(place: Path, files: Uploads) -> None:
    """A game would be made of them all the same, and then could not be printed."""
    gallery, report = Gallery(Folder(place)), list[Diagnostic]()
    for path in filter(PICTURE.fullmatch, map(str, files)):
        try:
            gallery.picture(f"./{path}", None)
        except PnpError as problem:
            report += problem.diagnostics
    if report:
        raise PnpError(*report)


def _free_folder(title: str) -> Path:
    stem = _UNFIT.sub("_", "".join(filter(str.isprintable, title)))[:_LONGEST_TITLE].strip(". ")
    stem = safe_name(stem or "my-game")
    folders = (new_folder(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def _left_out(folder: Path, files: Uploads) -> list[Diagnostic]:
    kept = {file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    names = [str(path) for path, data in files.items() if data not in kept]
    return [note("import-left_files", names=names[:_MOST_NAMED], count=len(names))] * bool(names)


def _without(place: Path, said: Json) -> Json:
    """The user knows the files by their own names, and not by where they waited."""
    shown = [str(place)]
    if place.is_relative_to(Path.cwd()):
        shown.append(str(place.relative_to(Path.cwd())))
    prefix = re.compile(f"(?:{'|'.join(map(re.escape, shown))})([/\\\\])?")
    return {
        key: prefix.sub(lambda m: "" if m[1] else place.name, text) if type(text) is str else text
        for key, text in said.items()
    }

"""Writing a kit to disk: all of it or nothing, and never at the cost of someone else's file."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.answers import Answers, digest
from pnp.building.manifest import FILE, HISTORY, Manifest, read_manifest
from pnp.diagnostics import Diagnostic, PnpError, Span, warning
from pnp.export.reportlab_file import Draft
from pnp.file_names import free_name
from pnp.writing import disk_errors, held, write_files
from pnp.writing.spool import Data


class Rendered(NamedTuple):
    """A kit that is ready to store, unless its diagnostics hold an error."""

    folder: str
    diagnostics: list[Diagnostic]
    manifest: Manifest | None = None
    files: Mapping[str, Data] = {}
    # A worker's game is a copy, so what its folder was asked is sent back.
    answers: Answers = Answers()
    # PDFs that are not yet among the `files`, and have no digest in the manifest.
    drafts: Mapping[str, Draft] = {}

    def finished(self) -> "Rendered":
        if not (self.manifest and self.drafts):
            return self
        facts = self.manifest.files
        framed = {name: draft.framed() for name, draft in self.drafts.items()}
        digests = {name: facts[name] | {"sha256": digest(data)} for name, data in framed.items()}
        files = {name: framed.get(name) or self.files[name] for name in facts}
        manifest = replace(self.manifest, files=facts | digests)
        return self._replace(manifest=manifest, files=files, drafts={})


def store_kit(folder: Path, manifest: Manifest, files: Mapping[str, Data]) -> list[Diagnostic]:
    """Replaces the kit in `folder`, whose manifest goes to its history. `files` has the new one."""
    with disk_errors(folder), held(folder):
        previous = _previous(folder)
        ours, history = set(), {}
        if previous:
            digests = {name: facts.get("sha256") for name, facts in previous.files.items()}
            ours = {FILE} | unedited(folder, digests)
            kept = f"{HISTORY}/{previous.edition}.json"
            if previous.edition != manifest.edition and not (folder / kept).exists():
                history[FILE] = kept
            # What is there already, such as the booklet after a card has changed, is left alone.
            same = {
                name
                for name in ours & manifest.files.keys()
                if manifest.files[name]["sha256"] == digests[name]
            }
            files, ours = {name: files[name] for name in files if name not in same}, ours - same
        return replace_own(folder, files, ours, history)


def unedited(folder: Path, digests: Mapping[str, object]) -> set[str]:
    """A file that has been edited since, such as an annotated PDF, or a link, is the user's now."""
    return {
        path.name
        for path in folder.iterdir()
        if path.name in digests
        and path.is_file()
        and not path.is_symlink()
        and digest(path.read_bytes()) == digests[path.name]
    }


def replace_own(
    folder: Path, new: Mapping[str, Data], ours: set[str], aside: Mapping[str, str] | None = None
) -> list[Diagnostic]:
    """`new` takes the place of `ours`. Any other file in its way is kept under a free name."""
    theirs = [name for name in new if name not in ours and os.path.lexists(folder / name)]
    kept = {name: free_name(folder / name).relative_to(folder).as_posix() for name in theirs}
    write_files(folder, new, remove=ours, aside={**kept, **(aside or {})})
    return [
        warning("kept-file", Span(str(folder / name)), name=free) for name, free in kept.items()
    ]


def _previous(folder: Path) -> Manifest | None:
    try:
        return read_manifest(folder / FILE) if os.path.lexists(folder / FILE) else None
    except PnpError:
        return None

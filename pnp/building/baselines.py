"""Finding the earlier kit, or the player count, that `--since` names."""

from os import PathLike
from pathlib import Path

from pnp.building.manifest import FILE, HISTORY, Manifest, is_edition_code, read_manifest
from pnp.diagnostics import PnpError, UsageError, error


def find_baseline(since: int | str | PathLike[str] | None, output: Path) -> int | Manifest | None:
    """A count, or the manifest of a kit's folder, of a file, or of an edition in `output`."""
    if since is None or isinstance(since, int):
        return since
    if isinstance(since, str) and since.isdecimal() and len(since) < 5:
        return int(since)
    path = Path(since)
    if path.exists():
        manifest = read_manifest(path / FILE if path.is_dir() else path)
    elif found := find_edition(str(since).lower(), output):
        manifest = found
    else:
        raise UsageError(error("bad-baseline", since=str(since).lower(), output=output))
    if manifest.only:
        raise UsageError(error("bad-baseline_reprint", since=since))
    return manifest


def find_edition(code: str, output: Path) -> Manifest | None:
    if is_edition_code(code):
        for path in sorted([*output.glob(f"*/*/{FILE}"), *output.glob(f"*/*/{HISTORY}/{code}*")]):
            try:
                manifest = read_manifest(path)
            except PnpError:
                continue
            if manifest.edition == code and not manifest.only:
                return manifest
    return None

"""The kits that a user may have already, by the code on their sheets."""

from collections.abc import Sequence
from pathlib import Path

from pnp import cache
from pnp.building.baselines import find_edition
from pnp.building.manifest import Manifest, is_edition_code, parse_manifest
from pnp.diagnostics import UsageError, error


class Editions:
    """A request gives a code or a manifest's text, and never a path."""

    def __init__(self, outputs: Sequence[Path]) -> None:
        self._outputs = outputs
        # For a cache that cannot be written to, or that is emptied meanwhile.
        self._known: dict[str, Manifest] = {}

    def keep(self, manifest: Manifest) -> None:
        if not manifest.only:
            self._known[manifest.edition] = manifest
            cache.store(_name(manifest.edition), manifest.to_bytes())

    def find(self, typed: str) -> Manifest:
        code = typed.strip().lower()
        if is_edition_code(code) and code not in self._known:
            built = (find_edition(code, output) for output in self._outputs)
            if found := next(filter(None, built), None):
                self._known[code] = found
            elif stored := cache.load(_name(code)):
                self._known[code] = parse_manifest(stored, None)
        if code not in self._known:
            raise UsageError(error("bad-baseline_page", code=typed.strip()[:20]))
        return self._known[code]


def _name(code: str) -> str:
    return cache.key("edition", code)

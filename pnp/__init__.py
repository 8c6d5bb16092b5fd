"""Print-and-play kits from a game written once.

The names in `__all__` are the whole public API; see docs/python.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pnp.building.checking import check
    from pnp.building.kits import BuiltKit, build
    from pnp.diagnostics import Diagnostic, PnpError
    from pnp.model.game import Game
    from pnp.model.read.finding import load

__all__ = ["BuiltKit", "Diagnostic", "Game", "PnpError", "build", "check", "load"]

# Imported on first use, so that `pnp --help` loads none of the pipeline.
_HOMES = {
    "BuiltKit": "pnp.building.kits",
    "Diagnostic": "pnp.diagnostics",
    "Game": "pnp.model.game",
    "PnpError": "pnp.diagnostics",
    "build": "pnp.building.kits",
    "check": "pnp.building.checking",
    "load": "pnp.model.read.finding",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'pnp' has no attribute '{name}'")
    return getattr(import_module(_HOMES[name]), name)

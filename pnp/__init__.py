"""Print-and-play kits from a game written once.

The names in `__all__` are the whole public API; see docs/python.md.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from pnp.diagnostics import Diagnostic, PnpError

if TYPE_CHECKING:
    from pnp.api import BuiltKit, Game, build, check, load

__all__ = ["BuiltKit", "Diagnostic", "Game", "PnpError", "build", "check", "load"]


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `pnp --help` loads none of the pipeline."""
    if name not in __all__:
        raise AttributeError(f"module 'pnp' has no attribute '{name}'")
    return getattr(import_module("pnp.api"), name)

"""Fonts, shaping, line breaks and fitting: one engine for cards and booklets."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pnp.text.blocks import Block, Icon, Line, TextStyle
    from pnp.text.markup import Fragment
    from pnp.text.typesetter import Typesetter

__all__ = ["Block", "Fragment", "Icon", "Line", "TextStyle", "Typesetter"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # On demand, so that reading markup does not load HarfBuzz and ICU.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = {"Fragment": "markup", "Typesetter": "typesetter"}.get(name, "blocks")
        return getattr(import_module(f"{__name__}.{module}"), name)

"""Designs and templates become faces."""

from pnp.layout.studio import Studio

__all__ = ["Studio"]

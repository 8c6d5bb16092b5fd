"""A resolved game and a language, as a list of pieces with final text."""

from pnp.kit.kit import Kit

__all__ = ["Kit"]

"""Checks on a model, for every player count and variant."""

from pnp.rules.verdict import check_rules

__all__ = ["check_rules"]

"""Executable rules: referees that replay worked examples and play seeded games."""

from pnp.playtest.examples import replay_examples

__all__ = ["replay_examples"]

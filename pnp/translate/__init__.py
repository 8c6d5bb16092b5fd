"""Keeping a game's languages in step. Only `steps` writes: the rest returns bytes."""

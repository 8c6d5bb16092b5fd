"""Keeping a game's languages in step. Nothing here writes: new files are returned as bytes."""

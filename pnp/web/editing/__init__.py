"""Changing a game from the page."""

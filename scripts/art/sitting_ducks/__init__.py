"""Draws the art of Sitting Ducks Gallery: `python -m scripts.art.sitting_ducks`."""

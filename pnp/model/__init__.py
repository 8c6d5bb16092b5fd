"""The frozen, typed game, and its resolution for one player count and variant."""

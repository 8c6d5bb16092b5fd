"""From what a designer already has to a game folder."""

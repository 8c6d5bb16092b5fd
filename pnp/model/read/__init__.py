"""From a game's files to the model."""

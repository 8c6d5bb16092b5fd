"""Print-and-play kits from a game written once."""

"""Executable rules: referees that replay worked examples and play seeded games."""

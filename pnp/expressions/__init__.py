"""The one small language of placeholders, templates and checks."""

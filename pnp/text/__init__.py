"""Fonts, shaping, line breaks and fitting: one engine for cards and booklets."""

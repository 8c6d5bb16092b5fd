"""Designs and templates become faces."""

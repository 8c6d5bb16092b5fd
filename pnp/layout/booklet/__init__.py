"""A kit's rules and a page size to faces. The `booklet` template draws; this package paginates."""

from pnp.layout.booklet.pages import booklet_pages

__all__ = ["booklet_pages"]

"""Which kits to make, what has changed, and their files on disk."""

"""The one way that pnp changes files: all of them or none, by one process at a time."""

from pnp.writing.errors import disk_errors
from pnp.writing.folders import held, real_file, recover, write_file, write_files

__all__ = ["disk_errors", "held", "real_file", "recover", "write_file", "write_files"]

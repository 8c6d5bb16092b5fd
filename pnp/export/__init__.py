"""Faces to files: PDF, PNG and Tabletop Simulator."""

from pnp.export.pdf import pdf_bytes, write_pdf
from pnp.export.png import png_bytes, rasterize

__all__ = ["pdf_bytes", "png_bytes", "rasterize", "write_pdf"]

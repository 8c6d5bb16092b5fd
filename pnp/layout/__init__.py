"""Designs and templates become faces."""

from pnp.layout.face_maker import FaceMaker

__all__ = ["FaceMaker"]

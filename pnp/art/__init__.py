"""An SVG, a bitmap or an emoji to a picture: an opaque handle with a size."""

from pnp.art.gallery import Gallery

__all__ = ["Gallery"]

"""Reading a deck's shape, and the size that goes with it."""

from pnp.model import keys
from pnp.model.game import Size
from pnp.model.read.reader import Reader
from pnp.model.sizes import PRESETS
from pnp.source.nodes import Map

# A regular hex's height over its width.
_TALLER = 2 / 3**0.5
# Whole millimetres, such as 52x60, are near enough to regular.
_LEEWAY = 0.02
_DEFAULTS = {"hex": Size(52, 60), "square": Size(45, 45), "round": Size(45, 45)}


def read_shape(reader: Reader, deck: Map) -> tuple[str, Size]:
    """The shape is empty for a deck of cards."""
    shape = reader.choice(deck, "shape", "unknown-shape_named", keys.TILE_SHAPES) or ""
    width, height = size = reader.size(deck, "size", _DEFAULTS.get(shape, PRESETS["poker"]))
    if shape == "hex" and width == height:
        return shape, Size(width, round(width * _TALLER, 2))
    off = {"hex": abs(height / width / _TALLER - 1) > _LEEWAY, "round": width != height}
    if off.get(shape):
        span, given = deck.entries["size"].span, f"{width:g} x {height:g}"
        across, tall = f"{min(size):g}", f"{round(min(size) * _TALLER, 1):g}"
        id = "bad-size_hex" if shape == "hex" else "bad-size_round"
        reader.error(id, span, size=given, width=across, height=tall)
    return shape, size

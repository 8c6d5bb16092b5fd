"""How colours change to save ink."""

from pnp.faces import BLACK, Color, Ink

# The share of ink that an area keeps. Low keeps more of the hue than of the darkness.
CHROMA_KEPT = 0.32
GREY_KEPT = 0.18
MONO_KEPT = 0.36


def lightness(color: Color) -> float:
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue


def grey(color: Color) -> Color:
    """The grey that looks as light as the colour."""
    level = round(lightness(color), 3)
    return Color(level, level, level, color.alpha)


def pale(color: Color, ink: Ink) -> Color:
    """The colour for an area."""
    if ink == "full":
        return color
    if ink == "mono":
        level = 1 - (1 - lightness(color)) * MONO_KEPT
        return Color(level, level, level, color.alpha)
    top = max(color[:3])
    red, green, blue = (1 - (1 - top) * GREY_KEPT - (top - p) * CHROMA_KEPT for p in color[:3])
    return Color(red, green, blue, color.alpha)


def deep(color: Color, ink: Ink) -> Color:
    """The colour for the outline of an area: dark enough to show on white."""
    if ink == "mono":
        return BLACK
    share = min(1.0, 0.42 / max(lightness(color), 0.01))
    return Color(color.red * share, color.green * share, color.blue * share)

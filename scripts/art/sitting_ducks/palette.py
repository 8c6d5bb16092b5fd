"""The paint box: a few warm enamels on cream, and the greens of the pond."""

INK = "#2b1a17"
WHITE = "#ffffff"
PAPER = "#fffaec"
CREAM = "#fbeecb"
RED = "#d93a32"
CRIMSON = "#a3262a"
PINK = "#f58f86"
GOLD = "#f4b630"
LEMON = "#ffe58a"
BILL = "#f7941e"
WOOD = "#b46a35"
WALNUT = "#6e3b22"
CORK = "#e6b877"
STEEL = "#8797a6"
NAVY = "#23304f"
LEAF = "#4c9444"
SKY = "#d9efe4"

# Rows of waves, from the farthest to the nearest.
SHALLOW = "#9fd8cf"
WATER = "#57b8b4"
DEEP = "#2a8f99"
ABYSS = "#17566b"

DUCKS = {
    "red": RED,
    "yellow": "#fbcf3b",
    "blue": "#3f86d4",
    "green": "#55a845",
    "orange": "#f58a2a",
    "purple": "#8a56b0",
}
# The unpainted duck belongs to nobody, so it can appear on a back.
SKINS = DUCKS | {"tin": PAPER}
FAMILIES = {"aim": "#d98f14", "shoot": "#c2322b", "move": "#226ba3", "defend": "#38803f"}


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with `share` of `other` stirred in."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def shadow_of(colour: str) -> str:
    """The glaze that shades a colour: grey would turn the warm ones to mud."""
    if not colour.startswith("#"):
        return INK
    red, green, blue = channels(colour)
    return "#9c2408" if red > blue + 10 and red >= green else "#10205a"

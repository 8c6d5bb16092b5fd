"""The game's colours: a town after dark, lit by neon."""

INK = "#120B2E"
NIGHT = "#1B1446"
INDIGO = "#2C2178"
DUSK = "#4A2FA8"
VIOLET = "#9B5CFF"
LILAC = "#CDB4FF"
MAGENTA = "#F5317F"
PINK = "#FF9CC6"
WINE = "#7C1460"
RED = "#E8363C"
ORANGE = "#FF8A2B"
GOLD = "#FFC933"
LEMON = "#FFF08A"
ACID = "#B8F03C"
GREEN = "#2FB457"
TEAL = "#11859B"
CYAN = "#2BD9E8"
ICE = "#C9F8FF"
BLUE = "#2F7BEA"
PAPER = "#FFF5DC"
WHITE = "#FFFFFF"
STEEL = "#B4B9D6"
SLATE = "#5B5884"
WOOD = "#C98449"
SKIN = "#FFD2AE"


def mix(color: str, other: str, amount: float) -> str:
    """`color` moved towards `other` by `amount`, from 0 to 1."""
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * amount):02X}" for a, b in pairs)


def shadow(color: str) -> str:
    """The colour on the unlit side: multiplied by violet, so shadows stay saturated."""
    pairs = zip(bytes.fromhex(color[1:]), (0.78, 0.64, 0.86), strict=True)
    return "#" + "".join(f"{round(channel * share):02X}" for channel, share in pairs)

"""The fonts that only themes ask for. No other text falls back on them."""

from pnp.bundled import FONTS

FOLDER = "themes"
# By family, the files for Traditional and for Simplified Chinese. Each has the common characters.
_CHINESE = {
    "Song": ("NotoSerifTC-Regular", "NotoSerifSC-Regular"),
    "Kai": ("WenKaiTC-Bold", "MaShanZheng-Regular"),
}
_LATIN = (
    *("Barlow", "BebasNeue", "Cinzel", "CourierPrime", "Inter", "InterTight"),
    *("KaushanScript", "Oxanium", "Spectral"),
)
FAMILIES = (*_LATIN, *_CHINESE)


def stems(family: str, bold: bool, italic: bool, writing: str, han: bool) -> list[str]:
    """The family's file for Han or for the rest, if it has one."""
    if (family in _CHINESE) != han or (han and writing in ("ja", "ko")):
        return []
    if han:
        pair = _CHINESE[family]
        # A text in another language may quote either script.
        chosen = {"zh-Hant": pair[:1], "zh-Hans": pair[1:]}.get(writing, pair[::-1])
        return [f"{FOLDER}/{stem}" for stem in chosen]
    styles = ("Bold" if bold else "Italic" if italic else "Regular", "Regular", "Bold")
    files = (f"{FOLDER}/{family}-{style}" for style in styles)
    return [next(file for file in files if (FONTS / f"{file}.ttf").is_file())]

"""Re-derive the text fonts from pinned npm packages. Needs `npm` on the PATH.

python scripts/fetch_fonts.py [ROOT]
"""

import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fontTools import subset
from fontTools.ttLib import TTFont


def unwrap_woff(data: bytes) -> bytes:
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    font.flavor = None
    return saved(font)


def keep_game_symbols(data: bytes) -> bytes:
    """Arrows, shapes, dice, chess, dingbats, dominoes and playing cards."""
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(name_IDs=["*"], hinting=False))
    subsetter.populate(unicodes=[*range(0x2190, 0x2C00), *range(0x1F030, 0x1F100)])
    subsetter.subset(font)
    return saved(font)


def saved(font: TTFont) -> bytes:
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


class Family(NamedTuple):
    name: str
    package: str
    styles: dict[str, str]
    licence: str = "LICENSE_FONT"
    convert: Callable[[bytes], bytes] = bytes
    folder: str = "fonts"


def google(name: str, package: str, *weights: str) -> Family:
    styles = {
        weight[3:].replace("Regular_", "").replace("_", ""): f"{weight}/{name}_{weight}.ttf"
        for weight in weights
    }
    return Family(name, f"@expo-google-fonts/{package}", styles)


REGULAR, BOLD = "400Regular", "700Bold"
FAMILIES = (
    google("NotoSans", "noto-sans@0.4.2", REGULAR, BOLD, f"{REGULAR}_Italic", f"{BOLD}_Italic"),
    google("NotoSansTC", "noto-sans-tc@0.4.3", REGULAR, BOLD),
    google("NotoSansSC", "noto-sans-sc@0.4.3", REGULAR, BOLD),
    google("NotoSansSymbols2", "noto-sans-symbols-2@0.4.1", REGULAR)._replace(
        convert=keep_game_symbols
    ),
    google("Fredoka", "fredoka@0.4.1", "600SemiBold", BOLD),
    google("Nunito", "nunito@0.4.2", "800ExtraBold"),
    google("ZCOOLKuaiLe", "zcool-kuaile@0.4.2", REGULAR),
    google("Bangers", "bangers@0.4.1", REGULAR),
    Family(
        "ChironGoRoundTC",
        "@fontsource/chiron-goround-tc@5.3.0",
        {"Bold": "files/chiron-goround-tc-chinese-traditional-700-normal.woff"},
        "LICENSE",
        unwrap_woff,
    ),
    Family(
        "signwriter",
        "@expo-google-fonts/sansita@0.4.1",
        {"": "800ExtraBold_Italic/Sansita_800ExtraBold_Italic.ttf"},
        folder="card_data/sitting-ducks/fonts",
    ),
)


def fetch(family: Family, npm: str, root: Path) -> None:
    target = root / family.folder
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([npm, "pack", "--silent", family.package], cwd=scratch, check=True)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:

            def read(member: str) -> bytes:
                return archive.extractfile(f"package/{member}").read()

            licence = read(family.licence).replace(b"\r\n", b"\n")
            (target / f"{family.name}-LICENSE.txt").write_bytes(licence)
            for style, member in family.styles.items():
                stem = f"{family.name}-{style}" if style else family.name
                (target / f"{stem}.ttf").write_bytes(family.convert(read(member)))


def main() -> None:
    npm = shutil.which("npm") or sys.exit("npm was not found; install Node.js first.")
    root = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[1]
    for family in FAMILIES:
        fetch(family, npm, root)


if __name__ == "__main__":
    main()

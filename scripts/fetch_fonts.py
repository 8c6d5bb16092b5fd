"""Re-derive the text fonts from pinned npm packages. Needs `npm` on the PATH.

python scripts/fetch_fonts.py [ROOT]
"""

import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from math import dist
from pathlib import Path
from typing import Any, NamedTuple

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates

ROOT = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[1]
# Chinese punctuation and full-width forms.
MARKS = [*range(0x3000, 0x3020), *range(0xFF01, 0xFF5F)]


def unwrap_woff(data: bytes) -> bytes:
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    font.flavor = None
    return saved(font)


def thin_out(font: TTFont, leeway: int) -> None:
    """Drops each point that lies within `leeway` units of where its neighbours imply one."""
    for name in font.getGlyphOrder():
        glyph = font["glyf"][name]
        if glyph.numberOfContours <= 0:
            continue
        points, kept, ends, start = (
            list(zip(glyph.coordinates, glyph.flags, strict=True)),
            [],
            [],
            0,
        )
        for end in glyph.endPtsOfContours:
            ring, start = points[start : end + 1], end + 1
            for at, (point, flag) in enumerate(ring):
                (before, first), (after, last) = ring[at - 1], ring[(at + 1) % len(ring)]
                middle = [(one + other) / 2 for one, other in zip(before, after, strict=True)]
                if not (at and flag & ~first & ~last & 1 and dist(point, middle) <= leeway):
                    kept.append((point, flag))
            ends.append(len(kept) - 1)
        glyph.coordinates = GlyphCoordinates([point for point, _ in kept])
        glyph.flags, glyph.endPtsOfContours = bytearray(flag for _, flag in kept), ends


def keeping(codes: Iterable[int], leeway: int = 0, **options: Any) -> Callable[[bytes], bytes]:
    """Only for fonts without a Reserved Font Name, which a subset could not keep."""

    def convert(data: bytes) -> bytes:
        font = TTFont(io.BytesIO(data), recalcTimestamp=False)
        font.flavor = None
        subsetter = subset.Subsetter(subset.Options(name_IDs=["*"], hinting=False, **options))
        subsetter.populate(unicodes=codes)
        subsetter.subset(font)
        if leeway:
            thin_out(font, leeway)
        return saved(font)

    return convert


def common(
    encoding: str, first: int, last: int, more: str, leeway: int
) -> Callable[[bytes], bytes]:
    """Keeps the first level of a Chinese character set, some more, and the punctuation."""
    pairs = (code.to_bytes(2) for code in range(first, last + 1))
    han = "".join(pair.decode(encoding, "ignore") for pair in pairs) + more + "·—…‘’“”"
    codes = [ord(each) for each in han if not each.isascii()]
    return keeping(
        [*codes, *MARKS], leeway, layout_features=["ccmp"], drop_tables=["vhea", "vmtx", "STAT"]
    )


# Arrows, shapes, dice, chess, dingbats, dominoes and playing cards.
GAME_SYMBOLS = keeping([*range(0x2190, 0x2C00), *range(0x1F030, 0x1F100)])
LATIN = keeping(
    [*range(0x20, 0x180), *range(0x218, 0x21C), *range(0x2010, 0x2040), 0x20AC, 0x2212],
    layout_features=["kern", "ccmp", "locl"],
)
# What games use of the rarer characters.
MORE_TRADITIONAL = "魑魍魎饕餮貔貅檮杌鴆蠱獬豸犼鎧鏢錘弒祂咒裏堺麴"
TRADITIONAL = partial(common, "big5", 0xA440, 0xC67E, MORE_TRADITIONAL)
SIMPLIFIED = partial(
    common,
    "gb2312",
    0xB0A1,
    0xD7F9,
    "骰骷髅骸匕弩戟铠镖锏钺盾魅魑魍魉魇魈麒麟饕餮貔貅鲲蛟螭鸢隼鹫鸾鹦鹉鸠鹭蝙蝠蜥蜴蟒蟾蜍蝎蜃蛊"
    "狩猬獾貂鲨鳄鲛鳌骁骐骥驿傀儡侏俑冢冥祀祠禅祯诅诃谕谛逍遁邃迦陨飓飙霆霹雳霭霾曜曦昊晖朦胧炽"
    "烬焱熠燎淬沐沌泷涅湮溟漩潇瀚汐沼翡琥珀璃璧瑶瑰璇玺珑珏琉黯鼹罂芙芸苓茗荧莓莺菇萦蔷薇藜藓"
    "榄橄橡檀枫柠檬椰槟榔楠桦梵棂戮弑殇殒羁羿翎翊翼绮绯缥缈缭罡觅觐赈赎赝跋踪蹴躯轩轲辇辕闾阙"
    "阱嗜噬啸咆哮吼呐哔唰咚嘟嗨噢咔咕啪圣奕弈婵嫦娅妃姬娲岚峦崛崽嵩巅帷幡庖廪徙徽怼恺惬憩懿"
    "拮掷攥斓昙铎铢锢镯镰镶钛馐馕骼鬃麾黛鼎龛",
)


def as_in_wenkai(data: bytes) -> bytes:
    """WenKai's package, which is fetched first, leaves out the rarest of Big5's first level."""
    codes = TTFont(ROOT / "fonts/themes/WenKaiTC-Bold.ttf").getBestCmap()
    return TRADITIONAL(5)(keeping([*codes, *MARKS, *map(ord, MORE_TRADITIONAL)])(data))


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
        weight[3:]
        .replace("Medium", "Regular")
        .replace("Regular_", "")
        .replace("_", ""): f"{weight}/{name}_{weight}.ttf"
        for weight in weights
    }
    return Family(name, f"@expo-google-fonts/{package}", styles)


def of_themes(family: Family, convert: Callable[[bytes], bytes] = LATIN) -> Family:
    return family._replace(convert=convert, folder="fonts/themes")


REGULAR, BOLD = "400Regular", "700Bold"
MEDIUM = "500Medium"
FAMILIES = (
    google("NotoSans", "noto-sans@0.4.2", REGULAR, BOLD, f"{REGULAR}_Italic", f"{BOLD}_Italic"),
    google("NotoSansTC", "noto-sans-tc@0.4.3", REGULAR, BOLD),
    google("NotoSansSC", "noto-sans-sc@0.4.3", REGULAR, BOLD),
    google("NotoSansSymbols2", "noto-sans-symbols-2@0.4.1", REGULAR)._replace(convert=GAME_SYMBOLS),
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
    of_themes(google("Inter", "inter@0.4.3", REGULAR, BOLD, f"{REGULAR}_Italic")),
    of_themes(google("InterTight", "inter-tight@0.4.2", BOLD)),
    of_themes(google("Spectral", "spectral@0.4.1", MEDIUM, BOLD, f"{MEDIUM}_Italic")),
    of_themes(google("Cinzel", "cinzel@0.4.2", BOLD)),
    of_themes(google("Oxanium", "oxanium@0.4.2", BOLD)),
    of_themes(google("Barlow", "barlow@0.4.1", MEDIUM, BOLD)),
    of_themes(google("BebasNeue", "bebas-neue@0.4.1", REGULAR)),
    of_themes(google("CourierPrime", "courier-prime@0.4.1", REGULAR, BOLD)),
    # Its name is reserved, so it is kept as it comes.
    of_themes(google("KaushanScript", "kaushan-script@0.4.1", REGULAR), bytes),
    of_themes(google("NotoSerifSC", "noto-serif-sc@0.4.3", MEDIUM), SIMPLIFIED(5)),
    of_themes(google("MaShanZheng", "ma-shan-zheng@0.4.3", REGULAR), SIMPLIFIED(20)),
    of_themes(
        Family(
            "WenKaiTC",
            "@fontsource/lxgw-wenkai-tc@5.3.0",
            {"Bold": "files/lxgw-wenkai-tc-chinese-traditional-700-normal.woff"},
            "LICENSE",
        ),
        TRADITIONAL(15),
    ),
    of_themes(google("NotoSerifTC", "noto-serif-tc@0.4.4", MEDIUM), as_in_wenkai),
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
    for family in FAMILIES:
        fetch(family, npm, ROOT)


if __name__ == "__main__":
    main()

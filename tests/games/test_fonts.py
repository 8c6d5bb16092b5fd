"""The fonts inside the finished files."""

import re
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from support.kits import GAMES, LANGUAGES, PRINTED_FILES
from support.lines import HAN, lettering

HAN_FONTS = {"zh-TW": ("NotoSansTC", "ChironGoRoundTC"), "zh-CN": ("NotoSansSC", "ZCOOLKuaiLe")}
# Each region's own character set lacks the other's forms.
CHARACTER_SETS = {"zh-TW": "cp950", "zh-CN": "gb2312", "en": "ascii"}

pytestmark = [
    pytest.mark.parametrize("language", LANGUAGES),
    pytest.mark.parametrize("game", GAMES),
]


def runs(kit):
    files = ("guide", "cards", "tokens", "board", "rules")
    return [run for name in files for face in kit.faces(name) for run in lettering(face)]


def test_every_font_is_an_embedded_subset_with_searchable_text(kits, game, language):
    for name in (*PRINTED_FILES, "rules"):
        pdf = kits(game, language).pdf(name)
        assert pdf.objects("/Type0")
        assert [*pdf.objects("/Type1"), *pdf.objects("/TrueType"), *pdf.objects("/Type3")] == []
        for font in pdf.objects("/Type0"):
            assert re.match(r"/[A-Z]{6}\+", font["/BaseFont"])
            (descendant,) = font["/DescendantFonts"]
            program = descendant.get_object()["/FontDescriptor"]["/FontFile2"].get_data()
            used = len(re.findall(rb"(?m)^<\w{4}> <\w+>$", font["/ToUnicode"].get_data()))
            # An accented letter brings its parts along.
            assert TTFont(BytesIO(program))["maxp"].numGlyphs <= used + 12, font["/BaseFont"]


def test_chinese_is_set_in_the_regions_fonts(kits, game, language):
    fonts = {run.font for run in runs(kits(game, language)) if re.search(f"[{HAN}，。]", run.text)}
    assert {font for font in fonts if not font.startswith(HAN_FONTS.get(language, ()))} == set()
    assert bool(fonts) == (language != "en")


def test_no_character_of_another_language_is_left(kits, game, language):
    printed = set(re.findall(f"[{HAN}]", "".join(run.text for run in runs(kits(game, language)))))
    assert {one for one in printed if not one.encode(CHARACTER_SETS[language], "ignore")} == set()

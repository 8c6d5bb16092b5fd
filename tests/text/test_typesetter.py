import pytest
from support.typeset import EM, fonts, glyph_runs, ink, lines

from pnp.bundled import FONTS
from pnp.diagnostics import PnpError
from pnp.text.blocks import TextStyle
from pnp.text.markup import is_emoji
from pnp.text.typeface import open_bundled
from pnp.text.typesetter import Typesetter

TYPESETTER = Typesetter()
STYLE = TextStyle(size=12)


def block(text, language="en", **style):
    return TYPESETTER.set(text, TextStyle(size=EM, **style), 40, language)


def refusal(text, language="en", **style):
    with pytest.raises(PnpError) as caught:
        block(text, language, **style)
    return caught.value.diagnostics[0]


def test_each_language_gets_its_own_forms():
    assert set(fonts(block("骨，“過”", "zh-TW")).values()) == {"NotoSansTC-Regular"}
    assert set(fonts(block("骨，“过”", "zh-CN")).values()) == {"NotoSansSC-Regular"}
    assert fonts(block("骨诅", "zh-HK")) == {"骨": "NotoSansTC-Regular", "诅": "NotoSansSC-Regular"}


def test_quotes_are_narrow_in_latin_text():
    assert fonts(block("“骨”"))["“"] == "NotoSans-Regular"
    assert fonts(block("“Duck”", "zh-CN"))["“"] == "NotoSans-Regular"
    assert fonts(block("打出Don’t", "zh-CN"))["’"] == "NotoSans-Regular"


def test_emphasis_uses_real_styles_and_leaves_han_upright():
    result = block("a**b***c* ***d*** *中*", "zh-CN")
    styles = [fonts(result)[letter].removeprefix("NotoSans-") for letter in "abcd"]
    assert styles == ["Regular", "Bold", "Italic", "BoldItalic"]
    assert not any(run.slant for run in glyph_runs(result))


@pytest.mark.parametrize(
    ("text", "language", "font"),
    [
        ("Duck", "en", "Fredoka-SemiBold"),
        ("Kačer", "cs", "Nunito-ExtraBold"),
        ("Πάπια go", "el", "NotoSans-Bold"),
        ("鴨子", "zh-TW", "ChironGoRoundTC-Bold"),
        ("鸭子", "zh-CN", "ZCOOLKuaiLe-Regular"),
        ("鴨子", "zh-CN", "NotoSansSC-Bold"),
    ],
)
def test_a_title_is_in_one_design(text, language, font):
    assert set(fonts(block(text, language, font="title")).values()) == {font}


@pytest.mark.parametrize(
    ("text", "language", "ems"),
    [
        ("中，中", "zh-CN", 3),
        ("中。”中", "zh-CN", 3.5),
        ("中：“中", "zh-CN", 3.5),
        ("中（《中", "zh-CN", 3.5),
        ("“中。", "zh-CN", 2),
        ("中，中", "zh-TW", 3),
        ("中。」中", "zh-TW", 3.75),
        ("中」「中", "zh-TW", 3.5),
        ("「中。", "zh-TW", 2.25),
    ],
)
def test_punctuation_is_compressed_by_region(text, language, ems):
    assert block(text, language).width == pytest.approx(ems)


def test_a_thin_gap_parts_han_from_figures_but_not_from_punctuation():
    digit = block("2").width
    assert block("抽2張", "zh-TW").width == pytest.approx(2 + digit + 2 * 0.16)
    assert block("中，2，中", "zh-TW").width == pytest.approx(4 + digit)


def test_kerning_and_tracking():
    assert block("AV").width < block("A").width + block("V").width - 0.02
    assert block("HHH", tracking=0.1).width == pytest.approx(block("HHH").width + 0.2)


@pytest.mark.parametrize(
    "text", ["office affluent", "x\u0323\u0301y", "好——好", "「\u3099", "⼀一 Ωµμ"]
)
def test_glyphs_stand_for_the_text(text):
    assert lines(block(text, "zh-CN")) == [text]


@pytest.mark.parametrize("stem", ["NotoSansTC-Regular", "NotoSansSC-Bold", "ChironGoRoundTC-Bold"])
def test_the_han_shortcut_agrees_with_full_shaping(stem):
    typeface = open_bundled(stem)
    text = "".join(filter(typeface.has, map(chr, range(0x4E00, 0xA000))))
    language = "zh-Hans" if "SC" in stem else "zh-Hant"
    quick = [typeface.shape_alone(character, language) for character in text]
    assert quick == list(zip(*typeface.shape(text, language)[:3], strict=True))


@pytest.mark.parametrize("font", ["body", "title", "display"])
@pytest.mark.parametrize(
    ("text", "language"), [("HIT", "en"), ("中間", "zh-TW"), ("中间", "zh-CN")]
)
def test_one_line_is_centred_in_its_block(font, text, language):
    result = block(text, language, font=font, align="center")
    left, top, right, bottom = ink(result)
    assert (top + bottom) / 2 == pytest.approx(result.height / 2, abs=0.04)
    assert (left + right) / 2 == pytest.approx(20, abs=0.08)


@pytest.mark.parametrize(
    "text", ["Move any duck one place forward. " * 4, "把一隻鴨子向前移動。" * 7]
)
def test_fit_takes_the_largest_quarter_point(text):
    result = TYPESETTER.fit(text, STYLE, 50, 20, "zh-TW", min_size=5)
    assert 5 < result.size < 12
    assert result.size % 0.25 == 0
    assert result.height <= 20
    assert result == TYPESETTER.set(text, STYLE._replace(size=result.size), 50, "zh-TW")
    assert TYPESETTER.set(text, STYLE._replace(size=result.size + 0.25), 50, "zh-TW").height > 20


def test_fit_gives_up_below_the_minimum():
    assert TYPESETTER.fit("line\n" * 10, STYLE, 50, 12, "en", min_size=7) is None
    assert TYPESETTER.fit("a\nb", STYLE, 50, 50, "en", min_size=7, max_lines=1) is None


def test_a_long_word_shrinks_and_only_an_address_is_split():
    word = "Donaudampfschifffahrtsgesellschaft"
    assert lines(TYPESETTER.fit(word, STYLE, 50, 50, "de", min_size=6)) == [word]
    assert TYPESETTER.fit(word, STYLE, 20, 50, "de", min_size=6) is None
    address = f"https://example.org/{word}"
    assert "".join(lines(TYPESETTER.fit(address, STYLE, 20, 50, "de", min_size=6))) == address
    assert TYPESETTER.set(word, STYLE, 20, "de").width <= 20


def test_widths_are_enough_to_set_in():
    narrowest, natural = TYPESETTER.widths("two ducklings", STYLE, "en")
    assert lines(TYPESETTER.set("two ducklings", STYLE, narrowest, "en")) == ["two", "ducklings"]
    assert lines(TYPESETTER.set("two ducklings", STYLE, natural, "en")) == ["two ducklings"]


def test_escaped_text_is_not_read_as_markup():
    assert lines(block(r"**\*a\***{icon:b.svg}")) == ["*a*b.svg"]


def test_empty_text_takes_no_room():
    assert block(" \n").lines == ()
    assert TYPESETTER.fit("", STYLE, 1, 0, "en", min_size=6).height == 0


def test_every_sign_that_is_text_without_its_selector_has_a_glyph():
    codes = [*range(0xA0, 0x3300), *range(0x1F100, 0x1F300)]
    signs = "".join(s for s in map(chr, codes) if is_emoji(s + "\ufe0f") and not is_emoji(s))
    assert "".join(lines(block(signs))) == signs


@pytest.mark.parametrize(
    ("text", "language", "code", "words"),
    [
        ("a\ue000", "en", "missing-glyph", "U+E000"),
        ("a\x07", "en", "missing-glyph", "U+0007"),
        ("a\u0e31", "en", "missing-glyph", "U+0E31"),
        ("中\u0e31", "zh-CN", "missing-glyph", "U+0E31"),
        ("오리", "ko", "missing-glyph", "'오' (U+C624"),
        ("เป็ด", "th", "missing-glyph", "THAI"),
        ("鴨", "ja", "missing-glyph", "Japanese font"),
        ("בר", "he", "unsupported-script", "Hebrew"),
        ("بطة", "en", "unsupported-script", "Arabic"),
        ("ᠮᠣ", "mn", "unsupported-script", "Mongolian"),
    ],
)
def test_what_cannot_be_set_is_refused_by_name(text, language, code, words):
    found = refusal(text, language)
    assert found.code == code
    assert words in str(found)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("เ", "「เ」（U+0E40，泰文字）"),
        ("𓀀", "「𓀀」（U+13000）"),
        ("בר", "希伯來字母是由右至左"),
        ("𐤀", "這種文字是由右至左"),
    ],
)
def test_a_refusal_names_the_script_in_chinese(text, words):
    assert words in refusal(text, "en").said.words("zh-TW")


def test_an_unknown_font_gets_a_suggestion():
    found = refusal("a", font="titel")
    assert found.code == "unknown-font"
    assert "'title'" in found.hint


def test_each_bundled_font_has_its_licence():
    families = {file.stem.partition("-")[0] for file in FONTS.glob("*.ttf")}
    assert "NotoSans" in families
    for family in families:
        assert "Open Font License" in (FONTS / f"{family}-LICENSE.txt").read_text("utf-8")

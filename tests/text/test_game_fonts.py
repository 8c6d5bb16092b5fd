import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from support.pdf import Pdf
from support.typeset import EM, fonts, glyph_runs, ink, lines

from pnp import cache
from pnp.diagnostics import PnpError
from pnp.export.pdf import pdf_bytes
from pnp.faces import Face
from pnp.source.folder import Folder
from pnp.text.blocks import TextStyle
from pnp.text.typesetter import Typesetter


def make_font(characters, *, advance=1000, cff=False, family="Test", variable=False):
    """Every character is a square from 200 to 800, on an em of 2000."""
    names = {ord(character): f"u{ord(character):X}" for character in characters}
    order = [".notdef", *names.values()]
    pens = {name: T2CharStringPen(advance, None) if cff else TTGlyphPen(None) for name in order}
    for pen in pens.values():
        pen.moveTo((200, 200))
        for point in ((200, 800), (800, 800), (800, 200)):
            pen.lineTo(point)
        pen.closePath()
    builder = FontBuilder(2000, isTTF=not cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    if cff:
        builder.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (advance, 200)))
    builder.setupHorizontalHeader(ascent=1600, descent=-400)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 100, 400, 900, "Weight")], [])
        wider = TupleVariation({"wght": (0, 1, 1)}, [(500, 0)] * 8)
        builder.setupGvar({name: [wider] for name in order})
    return saved(builder.font)


def saved(font):
    output = io.BytesIO()
    font.save(output)
    return output.getvalue()


def packed(data, flavor):
    font = TTFont(io.BytesIO(data))
    font.flavor = flavor
    return saved(font)


def varying(tag, low, default, high, *, cff=False):
    """An "a" that is 0.5 em wide at the axis's default, and 0.5 em wider at its far end."""
    font = TTFont(io.BytesIO(make_font("a", cff=cff)))
    builder = FontBuilder(font=font)
    builder.setupFvar([(tag, low, default, high, tag)], [])
    region = {tag: (0, 1, 1) if default < high else (-1, -1, 0)}
    if cff:
        del font["CFF "]
        program = [200, 200, "rmoveto", 600, 1000, 1, "blend", "hlineto", 600, "vlineto"]
        strings = {name: T2CharString(program=list(program)) for name in font.getGlyphOrder()}
        builder.setupCFF2(strings, regions=[region])
    else:
        deltas = [(0, 0), (0, 0), (1000, 0), (1000, 0), (0, 0), (1000, 0), (0, 0), (0, 0)]
        builder.setupGvar({"u61": [TupleVariation(region, deltas)]})
    return saved(font)


def collection(*members):
    fonts = TTCollection()
    fonts.fonts = [TTFont(io.BytesIO(member)) for member in members]
    return saved(fonts)


@pytest.fixture
def block(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "fonts").mkdir()

    def set_with(files, text, language="en", **style):
        for name, data in files.items():
            (tmp_path / "fonts" / name).write_bytes(data)
        return Typesetter(Folder(tmp_path)).set(text, TextStyle(size=EM, **style), 40, language)

    return set_with


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("Own.ttf", make_font("ab")),
        ("Own.otf", make_font("ab", cff=True)),
        ("Own.TTC", collection(make_font("ab"), make_font("ab", advance=1500))),
        ("Own.ttc", collection(make_font("ab", cff=True))),
        ("Own-Regular.ttf", make_font("ab", variable=True)),
        ("Own.woff", packed(make_font("ab"), "woff")),
        ("Own.woff2", packed(make_font("ab"), "woff2")),
        ("Own.woff2", packed(make_font("ab", cff=True), "woff2")),
    ],
    ids=[
        "truetype",
        "cff",
        "collection",
        "cff-collection",
        "variable",
        "woff",
        "woff2",
        "cff-woff2",
    ],
)
def test_each_kind_of_file_prints_the_same(block, name, data):
    import pypdfium2

    result = block({name: data}, "ab", font="own")
    left, top, right, bottom = ink(result)
    assert (result.width, left, right, bottom - top) == pytest.approx((1, 0.1, 0.9, 0.3))
    pdf = pdf_bytes([Face(2, 2, result.lines[0].runs)], title="", language="en")
    with pypdfium2.PdfDocument(pdf) as document:
        assert document[0].get_textpage().get_text_bounded() == "ab"
        pixels = document[0].render(scale=100 * 25.4 / 72).to_pil().convert("L")
    painted = pixels.point(lambda grey: 255 * (grey < 128)).getbbox()
    assert painted == pytest.approx((10, top * 100, 90, bottom * 100), abs=2)


def test_only_the_printed_glyphs_are_converted_and_always_alike(block, tmp_path, monkeypatch):
    def printed():
        result = block({"Own.otf": make_font("abcdefg", cff=True)}, "gag", font="Own")
        return pdf_bytes([Face(2, 2, result.lines[0].runs)], title="", language="en")

    first = printed()
    (embedded,) = Pdf(first).objects("/CIDFontType2")
    program = TTFont(io.BytesIO(embedded["/FontDescriptor"]["/FontFile2"].get_data()))
    assert len(program.getGlyphOrder()) == 3
    assert printed() == first
    monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path / "another"))
    assert printed() == first


def test_a_font_whose_outlines_are_damaged_is_named(block):
    data = make_font("a", cff=True)
    table = TTFont(io.BytesIO(data)).reader["CFF "]
    with pytest.raises(PnpError, match=r"Own\.otf.*it is damaged"):
        block({"Own.otf": data.replace(table, bytes(len(table)))}, "a", font="Own")


def test_siblings_give_styles_and_missing_ones_are_imitated(block):
    files = {"Own.ttf": make_font("ab")}
    plain, bold = glyph_runs(block(files, "a**b**", font="Own"))
    assert (plain.outline, bold.outline) == (None, bold.color)
    assert glyph_runs(block(files, "*a*", font="Own"))[0].slant > 0
    files["Own-Bold.ttf"] = make_font("ab", advance=1200)
    result = block(files, "a**b**", font="Own")
    assert fonts(result) == {"a": "Own", "b": "Own-Bold"}
    assert not any(run.outline for run in glyph_runs(result))
    assert fonts(block(files, "a", font="Own-Bold")) == {"a": "Own-Bold"}


def test_a_font_named_for_a_family_replaces_it(block):
    assert fonts(block({"title.ttf": make_font("a")}, "a", font="title")) == {"a": "title"}


def test_a_latin_font_keeps_the_latin_of_chinese_text(block):
    files = {"Own.ttf": make_font("a")}
    assert fonts(block(files, "a中", "zh-TW", font="Own")) == {
        "a": "Own",
        "中": "NotoSansTC-Regular",
    }
    assert set(fonts(block(files, "aé", font="Own")).values()) == {"NotoSans-Regular"}


@pytest.mark.parametrize(("text", "language"), [("오리", "ko"), ("鴨の", "ja"), ("\ue000", "en")])
def test_game_fonts_fill_gaps_unasked(block, text, language):
    result = block({"Own.ttf": make_font(text + "a")}, text + "a", language)
    assert lines(result) == [text + "a"]
    assert fonts(result) == {**dict.fromkeys(text, "Own"), "a": "NotoSans-Regular"}


def test_a_collection_gives_the_font_of_the_region(block):
    members = make_font("中", family="Pan JP"), make_font("中", advance=2000, family="Pan TC")
    files = {"Pan.ttc": collection(*members)}
    assert [block(files, "中", tag, font="Pan").width for tag in ("ja", "zh-TW")] == [0.5, 1]


@pytest.mark.parametrize(
    "data",
    [b"", b"<html>Not found</html>", make_font("a")[:-40], make_font("a", cff=True)[:300]],
    ids=["empty", "web-page", "cut-short", "cut-short-cff"],
)
def test_a_damaged_font_is_named(block, data):
    with pytest.raises(PnpError) as caught:
        block({"Own.ttf": data}, "a", font="Own")
    (found,) = caught.value.diagnostics
    assert found.code == "bad-font"
    assert found.span.file.endswith("Own.ttf")


THIN = varying("wght", 100, 100, 900)


@pytest.mark.parametrize(
    ("name", "data", "text", "share"),
    [
        ("Own.ttf", THIN, "a", 3 / 8),
        ("Own.ttf", THIN, "**a**", 6 / 8),
        ("Own-Bold.ttf", THIN, "a", 6 / 8),
        ("Own[wght].ttf", THIN, "a", 3 / 8),
        ("Own-VariableFont_wdth,wght.ttf", THIN, "a", 3 / 8),
        ("Own-Italic[wght].ttf", THIN, "***a***", 6 / 8),
        ("Own.woff2", packed(THIN, "woff2"), "**a**", 6 / 8),
        ("Own.otf", varying("wght", 100, 100, 900, cff=True), "**a**", 6 / 8),
        ("Own.ttf", varying("wght", 400, 900, 900), "a", 1),
        ("Own.ttf", varying("wght", 1, 1, 3), "a", 0),
        ("Own.ttf", varying("wdth", 50, 50, 150), "a", 1 / 2),
        ("Own.ttf", varying("ital", 0, 0, 1), "a", 0),
        ("Own.ttf", varying("ital", 0, 0, 1), "*a*", 1),
        ("Own.ttf", varying("slnt", -10, 0, 0), "*a*", 1),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_variable_font_gives_the_style_asked_for(block, name, data, text, share):
    result = block({name: data}, text, font="Own")
    left, _, right, _ = ink(result)
    assert right - left == pytest.approx(0.3 + share / 2, abs=0.002)
    (run,) = glyph_runs(result)
    assert (run.outline, run.slant) == (None, 0)
    if "otf" not in name:
        assert result.width == pytest.approx(0.5 + share / 2, abs=0.002)


def test_a_file_named_for_its_default_weight_keeps_it(block):
    assert block({"Own-Thin.ttf": THIN}, "a", font="Own-Thin").width == pytest.approx(0.5)


@pytest.mark.parametrize("data", [make_font("a"), varying("wght", 100, 400, 900)], ids=["", "var"])
def test_a_font_used_as_its_file_has_it_is_known_by_that_file(block, data):
    assert glyph_runs(block({"Own.ttf": data}, "a", font="Own"))[0].font.key == cache.key(data, "0")


def test_a_fixed_font_is_preferred_to_a_variable_or_web_one_of_its_name(block):
    files = {"Own-Regular.ttf": make_font("a"), "Own[wght].ttf": THIN}
    files["Own.woff2"] = packed(THIN, "woff2")
    assert fonts(block(files, "a", font="Own")) == {"a": "Own-Regular"}
    assert fonts(block(files, "a", font="Own[wght]")) == {"a": "Ownwght"}


def test_a_damaged_web_font_is_named(block):
    with pytest.raises(PnpError, match=r"Own\.woff2.*bad-font"):
        block({"Own.woff2": packed(make_font("a"), "woff2")[:-40]}, "a", font="Own")


def test_each_file_that_goes_unused_is_explained(tmp_path):
    (tmp_path / "fonts/static").mkdir(parents=True)
    latin, thai = make_font("a"), make_font([chr(code) for code in range(0xE01, 0xE2F)])
    names = [
        "body.ttf",
        "body-Bold.ttf",
        "body.woff",
        "Lora.ttf",
        "static/A.ttf",
        "b.zip",
        "OFL.txt",
    ]
    for name, data in {**dict.fromkeys(names, latin), "Thai.ttf": thai}.items():
        (tmp_path / "fonts" / name).write_bytes(data)
    typesetter = Typesetter(Folder(tmp_path))
    typesetter.set("a", TextStyle(), 40, "en")
    assert sorted(found.message for found in typesetter.remarks()) == [
        "'fonts/Lora.ttf' is not used: no text of this kit asks for it.",
        "'fonts/b.zip' is not used: it is not a .ttf, .otf, .ttc, .woff or .woff2 file.",
        "'fonts/body.woff' is not used: 'fonts/body.ttf' gives the same style.",
        "'fonts/static' is not used: it is a folder.",
    ]

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.sources import codes

from pnp.diagnostics import PnpError
from pnp.source.encoding import decode_text

seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)

SIMPLIFIED = "名称,效果,数量\n冲刺,向前移动三格。,3\n"
TRADITIONAL = "名稱,效果,數量\n衝刺,向前移動三格。,3\n"


def refusal(data, **options):
    with pytest.raises(PnpError) as caught:
        decode_text(data, "cards.csv", [], **options)
    return caught.value.diagnostics[0]


@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("text", [SIMPLIFIED, "name\nDash 🦆\n", "名字\n一\n二\n"])
def test_unicode_needs_no_remark(text, codec):
    report = []
    assert decode_text(text.replace("\n", "\r\n").encode(codec), "f", report) == text
    assert report == []


@pytest.mark.parametrize(
    ("text", "codec", "name"),
    [
        (SIMPLIFIED, "gbk", "GBK"),
        (TRADITIONAL, "gbk", "GBK"),
        (TRADITIONAL, "big5", "Big5"),
        ("name,text\n火球,造成傷害", "big5", "Big5"),
        ("name,text\n火球,造成伤害", "gbk", "GBK"),
        ("name\n饕餮,吞噬一张牌🦆\n", "gb18030", "GBK"),
        ("name\nCafé\n", "cp1252", "Windows-1252"),
        ("name\nDragon’s lair\n", "cp1252", "Windows-1252"),
        ("name\nGröße,Épée,Niño\n", "cp1252", "Windows-1252"),
        ("name\nOwes £8 – “fish”\n", "cp1252", "Windows-1252"),
        ("name\nCafé,Dragon’s lair\n", "mac-roman", "Mac Roman"),
        pytest.param("name\n" * 90_000 + "Café", "cp1252", "Windows-1252", id="late"),
    ],
)
def test_older_encodings_are_judged_and_named(text, codec, name):
    report = []
    assert decode_text(text.encode(codec), "f", report) == text
    [found] = report
    assert found.severity == "note"
    assert name in found.message


@pytest.mark.parametrize(
    ("names", "language", "first"), [("木\n水\n石", None, "木"), ("猫\n小", "zh-CN", "猫")]
)
def test_gbk_that_is_valid_utf8_by_chance_is_not_misread_in_silence(names, language, first):
    data, report = f"name\n{names}\n".encode("gbk"), []
    decode_text(data, "f", report, language=language)
    [found] = report
    assert (found.severity, found.span.line) == ("warning", 2)
    assert f"in GBK it would be '{first}'" in found.message
    assert names in decode_text(data, "f", [], encoding="gbk")


@pytest.mark.parametrize("names", ["Café", "veľa", "2 × 3, 90°", "Ω", "да", "à", "木", "אב"])
def test_a_few_utf8_letters_raise_no_doubt(names):
    report = []
    assert names in decode_text(f"name\n{names}\n".encode(), "f", report)
    assert report == []


def test_too_little_evidence_is_refused_with_both_readings():
    data = "name\n鹿\n".encode("big5")
    found = refusal(data)
    assert (found.code, found.span.line) == ("unclear-encoding", 2)
    assert "'鹿' in Big5" in found.message
    assert "GBK" in found.message
    assert decode_text(data, "f", [], language="zh-TW") == "name\n鹿\n"
    assert decode_text(data, "f", [], encoding="Big5") == "name\n鹿\n"


def test_evidence_outweighs_the_declared_language():
    assert decode_text(TRADITIONAL.encode("gbk"), "f", [], language="zh-TW") == TRADITIONAL


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("name\nRytíř,Vezmi si dvě karty.\nKněz,Každý hráč odhodí kartu.\n", "cp1250"),
        ("name\nZłodziej,Weź dwie karty i odrzuć jedną z ręki.\n", "cp1250"),
        ("name\nΤράβηξε δύο κάρτες\n", "cp1253"),
        ("name\nHırsız,İki kart çek ve sıranı bitir.\nKılıç,Bir kartı ıskartaya at.\n", "cp1254"),
        (
            "name\nKaralienė,Paimk dvi kortas iš kaladės.\nVėjas,Kitas žaidėjas išmeta kortą.\n"
            "Žynys,Pažiūrėk į kitų žaidėjų kortas.\n",
            "cp1257",
        ),
        ("name\nカードを二枚引く。ターンを終了する。\n", "shift-jis"),
        ("name\nВозьмите две карты из колоды\n", "cp1251"),
        ("name\n카드를 두 장 뽑고 차례를 마칩니다\n", "euc-kr"),
    ],
)
def test_other_languages_are_read_whether_or_not_the_encoding_is_named(text, codec):
    assert decode_text(text.encode(codec), "f", []) == text
    assert decode_text(text.encode(codec), "f", [], encoding=codec) == text


@pytest.mark.parametrize(
    ("name", "codec", "language"),
    [
        ("Rytíř", "cp1250", "cs"),
        ("Książę", "cp1250", "pl"),
        ("Меч", "cp1251", "ru"),
        ("Μάγος", "cp1253", "el"),
        ("Kılıç", "cp1254", "tr"),
        ("騎士", "cp932", "ja"),
        ("마법사", "cp949", "ko"),
    ],
)
def test_one_word_is_read_or_shown_and_its_language_decides(name, codec, language):
    data = f"name\n{name}\n".encode(codec)
    try:
        said = decode_text(data, "f", [])
    except PnpError as problem:
        said = problem.diagnostics[0].message
    assert name in said
    assert name in decode_text(data, "f", [], language=language)


@pytest.mark.parametrize("word", ["Crème", "Jalapeño", "£5", "Tromsø", "Voilà", "naïve", "Così"])
def test_a_loan_word_leaves_english_western(word):
    text = f"name,text\n{word},Draw a card.\n"
    assert decode_text(text.encode("cp1252"), "f", []) == text


def test_one_stray_byte_in_utf8_is_shown_in_its_place():
    found = refusal(SIMPLIFIED.encode() + b"Caf\xe9,x,1\n")
    assert (found.code, found.span.line, found.span.column) == ("bad-encoding", 3, 4)


@pytest.mark.parametrize("name", ["klingon", "zlib", "rot13", "punycode", "a\0"])
def test_an_unknown_encoding_is_refused(name):
    assert refusal(b"name", encoding=name).code == "unknown-encoding"


def test_a_named_encoding_that_looks_wrong_gets_a_warning():
    report = []
    decode_text("名称".encode(), "f", report, encoding="gbk")
    assert codes(report) == ["encoding-doubtful"]


def test_a_picture_is_not_text():
    assert refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01").code == "not-text"


@seeded
@given(
    st.text("的一是牌抽張傷害龍騎士鴨子移動格，。", min_size=4), st.sampled_from(["gbk", "big5"])
)
def test_chinese_is_read_rightly_or_refused(text, codec):
    with contextlib.suppress(PnpError):
        assert decode_text(f"name\n{text}".encode(codec), "f", []) == f"name\n{text}"


@seeded
@given(st.binary(max_size=30))
def test_any_bytes_give_text_or_a_message(data):
    with contextlib.suppress(PnpError):
        assert not {"\r", "\0", "\ufeff"} & set(decode_text(data, "f", []))


@pytest.mark.parametrize(
    "row", ["Niño,¿Qué más?", "Montaña,¡Año nuevo!", "Traître,Bâton", "Maître,Dégâts"]
)
def test_a_few_western_words_are_not_taken_for_another_language(row):
    text = f"name,text\n{row}\n"
    assert decode_text(text.encode("cp1252"), "f", []) == text


def test_a_few_words_that_two_languages_could_have_show_both_readings():
    with pytest.raises(PnpError, match=r"Irmă.*Irmã"):
        decode_text("name,text\nIrmã,Mãe\n".encode("cp1252"), "f", [])

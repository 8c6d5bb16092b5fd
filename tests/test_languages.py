import pytest

from pnp.languages import match_language, normalize_tag, plural_form_count, plural_index


@pytest.mark.parametrize(
    ("typed", "tag"),
    [
        ("zh_tw", "zh-TW"),
        ("zh-Hant", "zh-TW"),
        ("ZH-CN", "zh-CN"),
        ("zh-hans-cn", "zh-CN"),
        ("zh-hant-hk", "zh-Hant-HK"),
        (" en-us ", "en-US"),
        ("es-419", "es-419"),
        ("SR_latn", "sr-Latn"),
        ("english", None),
        ("", None),
        ("../en", None),
        ("中文", None),
    ],
)
def test_tags_as_people_type_them(typed, tag):
    assert normalize_tag(typed) == tag


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("en-US", "en"),
        ("zh-Hant", "zh-TW"),
        ("zh-HK", "zh-TW"),
        ("zh", "zh-CN"),
        ("zh-SG", "zh-CN"),
        ("pt", "pt-BR"),
        ("en-xa", "en-XA"),
        ("fr", None),
        ("?", None),
    ],
)
def test_matching(wanted, found):
    assert match_language(wanted, ["en-XA", "zh-TW", "zh-CN", "en-GB", "en", "pt-BR"]) == found


def test_a_match_never_changes_script():
    assert match_language("zh-TW", ["zh-CN"]) is None
    assert match_language("sr-Latn", ["sr-Cyrl"]) is None


@pytest.mark.parametrize(
    ("language", "forms", "indexes"),
    [
        ("en", 2, [1, 0, 1, 1, 1, 1]),
        ("fr", 2, [0, 0, 1, 1, 1, 1]),
        ("ru", 3, [2, 0, 1, 2, 2, 0]),
        ("pl", 3, [2, 0, 1, 2, 2, 2]),
        ("cs", 3, [2, 0, 1, 2, 2, 2]),
        ("zh-TW", 1, [0] * 6),
    ],
)
def test_plurals(language, forms, indexes):
    assert plural_form_count(language) == forms
    assert [plural_index(number, language, forms) for number in (0, 1, 2, 5, 11, 21)] == indexes


@pytest.mark.parametrize(
    ("language", "forms", "index"),
    [
        ("ru", 3, 1),
        ("uk", 3, 1),
        ("pl", 3, 1),
        ("cs", 3, 1),
        ("ru", 4, 3),
        ("cs", 4, 2),
        ("fr", 2, 0),
    ],
)
def test_the_form_for_a_fraction(language, forms, index):
    assert plural_index(1.5, language, forms) == index


def test_plural_index_stays_among_the_forms_given():
    assert plural_index(5, "ru", 2) == 1
    assert plural_index(1.5, "en", 2) == 1
    assert plural_index(-1, "en", 2) == 0
    assert plural_index(10**400, "de", 2) == 1

"""Languages as other tools spell them, and Hong Kong's characters."""

import pytest
from support.games import edit_file
from support.translations import DASH, entries, pond, translate

from pnp.languages import tag_of_locale
from pnp.translate.drafting import converter


@pytest.mark.parametrize(
    ("locale", "tag"),
    [
        ("sr_RS.UTF-8@latin", "sr-Latn-RS"),
        ("uz@cyrillic", "uz-Cyrl"),
        ("ca@valencia", "ca-valencia"),
        ("de_DE@euro", "de-DE"),
        ("zh_Hant", "zh-TW"),
        ("../en", None),
    ],
)
def test_gettext_spellings(locale, tag):
    assert tag_of_locale(locale) == tag


@pytest.mark.parametrize("header", ['"Language: sr@latin\\n"\n', '"Language: \\n"\n', ""])
def test_a_po_file_is_read_however_it_names_its_language(tmp_path, header):
    game, file = pond(tmp_path), tmp_path / "sr.po"
    translate(game, "-l", "sr@latin", "--export", file)
    edit_file(file, '"Language: sr_Latn\\n"\n', header)
    edit_file(file, 'msgid "Dash"\nmsgstr ""', 'msgid "Dash"\nmsgstr "Juriš"')
    if "sr" in header:
        translate(game, "--import", file)
    else:
        assert "-l de" in translate(game, "--import", file, exit_code=1).output
        translate(game, "--import", file, "-l", "sr-Latn")
    assert entries(game, "sr-Latn")[f"{DASH}.name"].text == "Juriš"


@pytest.mark.parametrize("origin", ["zh-HK", "zh-TW"])
def test_hong_kong_characters_are_simplified(origin):
    assert (
        converter("zh-CN", {}, origin)("守衞，敍述，化粧，枱，糭，著名")
        == "守卫，叙述，化妆，台，粽，著名"
    )

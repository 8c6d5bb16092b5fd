import pytest
from support.games import edit_file, write_game
from support.translations import DASH, german_pond, translate

from pnp.translate.checks import check_translations
from pnp.translate.steps import open_game


def check(tmp_path, source, text, language="de", glossary=None):
    yaml = f"""\
        format: 1
        terms: {{hand: Hand}}
        decks:
          d:
            cards:
              - {{id: a, name: Quick Shot, n: 2, m: 3}}
              - {{id: b, text: '{source}'}}
        """
    names = ("手牌", "快槍") if language.startswith("zh") else ("Kartenhand", "Schnellschuss")
    names = ("手牌", "快枪") if language == "zh-CN" else names
    locale = f"""\
        terms: {{hand: {names[0]}}}
        decks:
          d:
            cards:
              a: {{name: {names[1]}}}
              b:
                text: '{text}'
        """
    files = {f"locales/{language}.yaml": locale}
    files |= {f"locales/{language}.glossary.yaml": glossary} if glossary else {}
    found = check_translations(open_game(write_game(tmp_path, yaml, files)))
    return [each for each in found if each.code != "unrecorded-translation"]


@pytest.mark.parametrize(
    ("source", "text", "language", "code", "words"),
    [
        ("Draw {n}.", "Ziehe.", "de", "different-placeholders", "lacks {n}"),
        ("Draw {n}.", "Ziehe {m}.", "de", "different-placeholders", "lacks {n} and adds {m}"),
        ("Draw {n}.", "Ziehe 2.", "de", "typed-number", "2 is typed where the source has {n}"),
        ("Draw {n}.", "抽２張。", "zh-TW", "typed-number", "2 is typed"),
        ("Draw 2.", "Ziehe 3.", "de", "different-number", "3 where the source has 2"),
        ("Pay 🍞🍞.", "Zahle 🍞.", "de", "different-icons", "lacks 🍞"),
        ("Pay {icon:a.svg}.", "Zahle {icon:b.svg}.", "de", "different-icons", "adds b.svg"),
        ("{n} {n|card|cards}", "{n} {n|karta|karty}", "pl", "plural-forms", "pl has 3"),
        ("Stops a Quick Shot.", "Stoppt einen Hüftschuss.", "de", "glossary-term", "Schnellschuss"),
        ("**Hand** is full.", "**手**滿了。", "zh-TW", "glossary-term", "terms.hand"),
        ("Hand", "Blatt", "de", "glossary-term", "Kartenhand"),
        ("Draw.", "抽一张牌，然後弃掉。", "zh-TW", "wrong-script", "Simplified characters"),
        (
            "Draw.",
            "抽一張牌。",
            "zh-CN",
            "wrong-script",
            "Traditional characters in zh-CN text: 張",
        ),
        ("Draw.", "体力与机会", "zh-TW", "wrong-script", "体 与 机 会"),
    ],
)
def test_a_slip_is_found_at_its_place(tmp_path, source, text, language, code, words):
    (found,) = check(tmp_path, source, text, language)
    assert (found.severity, found.code, found.language, found.line) == (
        "warning",
        code,
        language,
        7,
    )
    assert found.file.endswith(f"{language}.yaml")
    assert words in found.message


@pytest.mark.parametrize(
    ("source", "text", "language"),
    [
        ("Draw {n} {n|card|cards}.", "抽{n}張。", "zh-TW"),
        ("Take {n} or {m}.", "{m} oder {n} {n|Karte|Karten}.", "de"),
        ("Draw one. Pay 1.5.", "Ziehe 1. Zahle 1,5.", "de"),
        ("Pay ⚠️ and 🍞.", "Zahle 🍞 und ⚠.", "de"),
        ("Hand it over, out of your hand.", "Gib sie ab.", "de"),
        ("Two Quick Shot cards.", "Zwei Karten des Schnellschusses.", "de"),
        ("Rest.", "皇后在台上，一群人吃了床邊山峰的秘方，干涉公里。", "zh-TW"),
        ("Rest.", "乾坤著名，了望。", "zh-CN"),
    ],
)
def test_good_translations_raise_no_alarm(tmp_path, source, text, language):
    assert check(tmp_path, source, text, language) == []


@pytest.mark.parametrize(
    ("text", "codes"), [("Zwei Enten.", []), ("Küken!", []), ("Zwei Vögel.", ["glossary-term"])]
)
def test_listed_words_count_anywhere(tmp_path, text, codes):
    glossary = "format: 1\nwords: {duck: Ente|Küken}"
    assert [found.code for found in check(tmp_path, "Two ducks.", text, "de", glossary)] == codes


def test_a_bad_glossary_is_explained(tmp_path):
    (found,) = check(tmp_path, "Go.", "Los.", "de", "duck: Ente")
    assert (found.severity, found.code) == ("error", "bad-glossary")


def test_a_chinese_source_is_checked_too(tmp_path):
    yaml = "format: 1\nlanguage: zh-TW\ndecks: {d: {cards: [{name: 鸭子}]}}"
    (found,) = check_translations(open_game(write_game(tmp_path, yaml)))
    assert (found.code, found.hint, found.line) == ("wrong-script", "Write 鴨.", 3)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("- Mischt den Stapel.\n", "", "a list of 1"), ("## Aufbau", "### Aufbau", "level 3")],
)
def test_a_block_keeps_its_structure(tmp_path, old, new, words):
    game = german_pond(tmp_path)
    edit_file(game / "rules/de.md", old, new)
    found = check_translations(open_game(game))[0]
    assert found.code == "different-structure"
    assert words in found.message


def test_accepting_one_text_silences_it_until_it_changes(tmp_path):
    game = german_pond(tmp_path)
    edit_file(game / "locales/de.yaml", "Schwimme {steps}", "Schwimme drei")
    assert "different-placeholders" in translate(game, "-l", "de", "--accept", "all").stderr
    translate(game, "-l", "de", "--accept", f"{DASH}.text")
    assert check_translations(open_game(game)) == []
    edit_file(game / "locales/de.yaml", "drei", "vier")
    assert check_translations(open_game(game))[0].code == "different-placeholders"

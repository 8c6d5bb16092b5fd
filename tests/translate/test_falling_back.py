"""What prints where a translation is missing, or has lost its source."""

import pytest
from support.games import edit_file, run, write_game
from support.translations import GAME, fill_workbook, german_pond, pond, translate, unfinished

import pnp
from pnp.building.orders import Order
from pnp.kit.rulebook import rulebook_blocks
from pnp.translate.catalog import Catalog

FILES = {
    "rules/zh-CN.md": "# 规则\n\n每人 2 张牌。\n\n先到 {goal} 分者获胜。\n",
    "rules/en.md": "# Rules\n\nDeal 2 cards each.\n\nThe first to {goal} wins.\n",
    "locales/en.yaml": "name: Pond\nterms: {a: Duck, b: Reed}\nlabels: {title_cards: Deck}\n",
    "locales/de.yaml": "fallback: en\nterms: {a: Ente}\nlabels: {title_tokens: Marken}\n",
    "locales/de-AT.yaml": "fallback: DE\nname: Weiher\n",
}
CHINESE = """\
format: 1
name: 池塘
language: zh-CN
values: {goal: 5}
terms: {a: 鸭, b: 芦苇, c: 风}
tokens: {t: {name: "1"}}
"""


def kit_of(game, language):
    return Order(pnp.load(game), None, language).kit()


def paragraphs(kit):
    return [(b.text, b.text.language) for b in rulebook_blocks(kit) if hasattr(b, "text")]


def test_texts_and_labels_follow_the_chain_and_keep_their_language(tmp_path):
    kit = kit_of(write_game(tmp_path, CHINESE, FILES), "de-AT")
    found = [kit.scope["game"]["name"], *(kit.scope["terms"][id] for id in "abc")]
    found += [kit.label("title_tokens"), kit.label("title_cards")]
    assert [(text, text.language) for text in found] == [
        *[("Weiher", "de-AT"), ("Ente", "de"), ("Reed", "en"), ("风", "zh-CN")],
        *[("Marken", "de"), ("Deck", "en")],
    ]
    # German is no gap in Austrian German.
    assert [d.message for d in kit.report if d.code == "untranslated"] == [
        "'terms.b' has no de-AT text, so the en one prints.",
        "'terms.c' has no de-AT text, so the zh-CN one prints.",
    ]


def test_a_regional_form_takes_the_designers_labels(tmp_path):
    kit = kit_of(
        write_game(tmp_path, CHINESE, FILES | {"locales/en-GB.yaml": "fallback: en"}), "en-GB"
    )
    assert (kit.label("title_cards"), kit.scope["terms"]["a"], kit.report) == ("Deck", "Duck", [])


def test_without_a_fallback_text_is_the_sources_and_labels_are_pnps_english(tmp_path):
    kit = kit_of(write_game(tmp_path, CHINESE, FILES | {"locales/de.yaml": "name: Teich"}), "de")
    assert (kit.scope["terms"]["b"], kit.label("title_cards")) == ("芦苇", "Cards")
    assert paragraphs(kit)[0] == ("规则", "zh-CN")


def test_the_booklet_falls_back_whole_or_block_by_block(tmp_path):
    game = write_game(tmp_path, CHINESE, FILES)
    english = [("Rules", "en"), ("Deal 2 cards each.", "en"), ("The first to 5 wins.", "en")]
    assert paragraphs(kit_of(game, "de")) == english
    translate(game, "-l", "de")
    assert "#> 池塘\n#> Pond\n" in (game / "locales/de.yaml").read_text("utf-8")
    edit_file(game / "rules/de.md", "每人 2 张牌。", "Jeder erhält 2 Karten.")
    english[1] = ("Jeder erhält 2 Karten.", "de")
    assert paragraphs(kit_of(game, "de")) == paragraphs(kit_of(game, "de-AT")) == english


def test_a_circle_is_reported_in_each_of_its_files(tmp_path):
    files = FILES | {"locales/en.yaml": "fallback: de"}
    found = [d for d in pnp.check(write_game(tmp_path, CHINESE, files)) if d.severity == "error"]
    assert [d.message.rpartition(": ")[2] for d in found] == ["de → en → de.", "en → de → en."]


def test_a_stale_text_is_reported_where_it_is_borrowed(tmp_path):
    game = write_game(tmp_path, CHINESE, FILES)
    translate(game, "-l", "en")
    edit_file(game / "game.yaml", "a: 鸭, b: 芦苇", "a: 鹅, b: 荷花")
    (stale,) = [d for d in pnp.check(game, language="de") if d.code == "stale-translation"]
    assert "terms.b" in stale.message


GUST = GAME[GAME.index("      - id: gust") : GAME.index("boards:")]


@pytest.mark.parametrize(
    "gone",
    [GUST, "terms: {weather: Weather}\n", GAME[GAME.index("boards:") :], ", text: Stop here."],
)
def test_what_is_deleted_stops_no_kit(tmp_path, gone):
    game = german_pond(tmp_path)
    edit_file(game / "game.yaml", gone, "")
    english, german = pnp.build(game, tmp_path / "out")
    assert "unknown-text" not in [d.code for d in english.diagnostics]
    assert ("warning", "unknown-text") in [(d.severity, d.code) for d in german.diagnostics]
    assert [run("check", game, "-l", tag).exit_code for tag in ("en", "de")] == [0, 1]


@pytest.mark.parametrize("is_recorded", [True, False])
def test_nor_does_a_translation_that_still_quotes_it(tmp_path, is_recorded):
    files = {
        "rules/en.md": "# Rules\n\nSwim {laps} laps, {moves.gust} or not.\n\n{card:moves/gust}\n",
        "rules/de.md": "# Regeln\n\n{laps} Runden, trotz {moves.gust}.\n\n{card:moves/gust}\n",
        "locales/de.yaml": "decks: {moves: {cards: {gust: {name: Böe}, "
        "dash: {name: 'Nie {moves.gust}'}}}}",
    }
    game = pond(tmp_path, files, GAME.replace("name: Dash", "name: No {moves.gust}"))
    if is_recorded:
        translate(game, "-l", "de")
    (game / "game.yaml").write_text(GAME.replace(GUST, ""), "utf-8")
    (game / "rules/en.md").write_text("# Rules\n\nSwim {laps} laps.\n", "utf-8")
    for _ in ("as it was left", "after an update"):
        kit = kit_of(game, "de")
        assert paragraphs(kit) == [("Regeln", "de"), ("Swim 3 laps.", "en")]
        assert kit.scope["decks"]["moves"]["cards"]["dash"]["name"] == "Dash"
        assert any("{moves.gust}" in d.message for d in kit.report)
        assert run("build", game, "-l", "de", "-o", tmp_path / "out").exit_code == 0
        translate(game, "-l", "de")


def test_a_translators_slip_is_still_an_error_in_that_language_alone(tmp_path):
    game = german_pond(tmp_path)
    edit_file(game / "locales/de.yaml", "{steps} ", "{stpes} ")
    assert [d.code for d in pnp.check(game, language="de") if d.severity == "error"] == [
        "unknown-name"
    ]
    assert pnp.check(game, language="en") == []
    assert run("check", game, "-l", "fr").exit_code == 2


def test_a_typed_translation_is_noted_with_the_command_that_records_it(tmp_path):
    (tmp_path / "my games").mkdir()
    game = pond(tmp_path / "my games", {"locales/de.yaml": "name: Teich"})
    (kit,) = pnp.build(game, tmp_path / "out", language="de")
    (note,) = [d for d in kit.diagnostics if d.code == "unrecorded-translation"]
    assert note.hint.replace('"', "'").endswith(f"pnp translate '{game}' -l de")
    translate(game, "-l", "de")
    assert note.code not in [d.code for d in pnp.check(game, language="de")]


def test_a_bare_number_that_is_left_behind_stops_no_kit(tmp_path):
    yaml = "format: 1\ndecks: {d: {cards: [{id: a, name: A}]}}\npads: {p: {rows: [One]}}"
    left = "decks: {d: {cards: {a: {text: 3, motto: 7}}}}\npads: {p: {rows: [Eins, 2]}}"
    found = pnp.load(write_game(tmp_path, yaml, {"locales/de.yaml": left})).remarks
    assert [(d.severity, d.code) for d in found] == [("warning", "unknown-text")] * 3


def test_optional_labels_go_out_and_back_but_are_never_missing(tmp_path):
    game, file, offered = german_pond(tmp_path), tmp_path / "de.xlsx", {}
    before = Catalog(pnp.load(game), "de").tally()
    translate(game, "-l", "de", "--export", file)

    def fill(row):
        offered[row["Key"]] = row["Status"]
        return {"Translation": "Seiten"} if row["Key"] == "labels.print_column_pages" else {}

    fill_workbook(file, fill)
    keys = ("print_column_pages", "site_print", "icons_credit")
    assert {offered[f"labels.{key}"] for key in keys} == {"optional"}
    translate(game, "--import", file)
    assert kit_of(game, "de").label("print_column_pages") == "Seiten"
    assert Catalog(pnp.load(game), "de").tally() == before | {"done": before["done"] + 1}
    assert "site_print" not in (game / "locales/de.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("rows", "printed", "missing"),
    [
        ("Cows, Gold, Land, Total", "Cows Geld Boden Summe", {"Cows": "missing"}),
        ("Land, Gold, Total", "Boden Geld Summe", {}),
        ("Land, Total", "Boden Summe", {}),
        ("Coins, Land, Total", "Geld Boden Summe", {"Coins": "stale"}),
    ],
)
def test_the_translations_of_a_list_follow_its_words(tmp_path, rows, printed, missing):
    yaml = "format: 1\nname: '1'\npads: {p: {name: '2', rows: [Gold, Land, Total]}}"
    game = write_game(
        tmp_path, yaml, {"locales/de.yaml": "pads: {p: {rows: [Geld, Boden, Summe]}}"}
    )
    translate(game, "-l", "de")
    edit_file(game / "game.yaml", "Gold, Land, Total", rows)
    for _ in ("as it was left", "after an update"):
        found = kit_of(game, "de").scope["pads"]["p"]["rows"]
        assert " ".join(row["name"] for row in found) == printed
        assert unfinished(game) == missing
        translate(game, "-l", "de")
    assert "Geld" in "".join(file.read_text("utf-8") for file in game.glob("locales/*"))

"""What designers write from habit is understood or pointed out, never passed over."""

import pytest
from support.games import ORCHARD, edited, write_game

import pnp

DECK = "decks: {d: {cards: [{name: 杀, text: 对一名角色造成伤害}]}}\n"
CHINESE = f"format: 1\nlanguage: zh-CN\n{DECK}"


def codes(folder):
    return [found.code for found in pnp.check(folder)]


@pytest.mark.parametrize(("file", "home"), [("rules.md", "rules/"), ("locale/de.yaml", "locales/")])
def test_a_file_in_the_wrong_place_is_pointed_out(tmp_path, file, home):
    (found,) = pnp.check(write_game(tmp_path, CHINESE, {file: "name: x"}))
    assert (found.code, found.severity) == ("stray-file", "warning")
    assert home in found.hint


@pytest.mark.parametrize("name", ["game.yaml.txt", "cards.csv"])
def test_a_folder_without_game_yaml_names_what_it_has(tmp_path, name):
    (tmp_path / name).write_text("name\nA\n", encoding="utf-8")
    assert name in pnp.check(tmp_path)[0].hint


def test_chinese_text_without_a_language_is_pointed_out(tmp_path):
    (found,) = pnp.check(write_game(tmp_path, f"format: 1\n{DECK}"))
    assert "'language: zh-CN'" in found.hint


def test_a_booklet_without_a_region_belongs_to_the_games_language(tmp_path):
    game = pnp.load(write_game(tmp_path, CHINESE, {"rules/zh.md": "# 杀"}))
    assert game.languages == tuple(game.rulebooks) == ("zh-CN",)


def test_a_picture_within_a_line_is_pointed_out(tmp_path):
    folder = write_game(tmp_path, CHINESE, {"rules/zh-CN.md": "看 ![图](a.png) 这里"})
    assert codes(folder) == ["inline-picture"]


def test_spreadsheet_options_on_a_folder_are_pointed_out(tmp_path):
    game = pnp.load(write_game(tmp_path), sheet="Cards")
    assert [found.code for found in game.remarks] == ["unused-option"]


def test_an_age_with_a_plus_and_inch_marks_are_understood(tmp_path):
    text = edited(ORCHARD, "size: mini-euro", 'size: 2.5"x3.5"') + "about: {age: 8+}\n"
    game = pnp.load(write_game(tmp_path, text))
    assert (game.about["age"], game.decks["pests"].size) == (8, (63.5, 88.9))


def test_a_column_headed_card_holds_the_names(tmp_path):
    (tmp_path / "uno.csv").write_text("Card,Copies\nSkip,4\n", encoding="utf-8")
    assert list(pnp.load(tmp_path / "uno.csv").decks["uno"].cards) == ["skip"]


def test_a_table_of_ones_own_is_not_taken_for_a_print_table(tmp_path):
    text = edited(ORCHARD, "points: 1", "sets: {1: 1, 2: 3, 3: 6}")
    assert codes(write_game(tmp_path, text)) == []


def test_a_new_player_count_asks_only_for_its_figures_and_seat(tmp_path):
    text = edited(ORCHARD, "players: 2-4", "players: 2-5")
    text += "checks: {hands: {rule: deal, deck: fruit, each: 2}}\n"
    assert set(codes(write_game(tmp_path, text))) == {"table-gap", "too-few-seats"}


@pytest.mark.parametrize(
    "section", ["decks: {d: {cards: [Ann, Bob, Cy]}}", "boards: {b: {track: [a, b]}}"]
)
def test_one_mistake_gets_one_message(tmp_path, section):
    assert codes(write_game(tmp_path, f"format: 1\n{section}")) == ["wrong-type"]

"""The source language, out to an editor and back; and what else a workbook holds."""

import openpyxl
import pytest
from support.games import edit_file, run, write_game
from support.translations import (
    DASH,
    GAME,
    GERMAN,
    GERMAN_RULES,
    RULES,
    fill_workbook,
    german_pond,
    pond,
    read,
    snapshot,
    translate,
    unfinished,
)

import pnp

SHEET_GAME = "format: 1\nname: G\nlanguage: {}\ndecks:\n  d: {{cards: {}}}\n"


def edited(game, changes, language="en"):
    """A workbook in which the editor has replaced these texts, named by source or key."""
    file = game.parent / "edit.xlsx"
    translate(game, "-l", language, "--export", file)

    def change(row):
        text = changes.get(row["Source"]) or changes.get(row["Key"])
        return text and {"Translation": text}

    fill_workbook(file, change)
    return file


def test_only_the_changed_words_are_written_and_their_translations_go_stale(tmp_path):
    # Typed, and never recorded.
    game = pond(tmp_path, {"locales/de.yaml": GERMAN, "rules/de.md": GERMAN_RULES})
    before = snapshot(game)
    translate(game, "--import", edited(game, {}))
    assert snapshot(game) == before
    changes = {"Dash": "Sprint", "Stop here.": "Stop, then rest.", "Winning": "The end"}
    file = edited(game, changes)
    translate(game, "--import", file)
    wanted = GAME.replace("Dash", "Sprint").replace("Stop here.", '"Stop, then rest."')
    assert read(game / "game.yaml") == wanted
    assert read(game / "rules/en.md") == RULES.replace("Winning", "The end")
    assert (read(game / "locales/de.yaml"), read(game / "rules/de.md")) == (GERMAN, GERMAN_RULES)
    assert unfinished(game) == dict.fromkeys(changes.values(), "stale")
    after = snapshot(game)
    assert "warning" not in translate(game, "--import", file).output
    assert snapshot(game) == after


def test_what_was_never_typed_is_added_and_a_renamed_card_keeps_its_id(tmp_path):
    yaml = "format: 1\nname: G\ndecks:\n  moves:\n    cards:\n      - name: Dash\ntokens:\n  coin:"
    game = write_game(tmp_path, yaml)
    changes = {"Dash": "Run", "moves": "Moves", "coin": "Gold", "Cards": "Pack"}
    translate(game, "--import", edited(game, changes))
    loaded = pnp.load(game)
    assert loaded.decks["moves"].cards["dash"].fields["name"].source == "Run"
    assert [text.source for text in loaded.texts.values()] == ["G", "Moves", "Run", "Gold"]
    assert loaded.labels["en"]["labels", "title_cards"].source == "Pack"


def test_a_card_pattern_is_edited_once(tmp_path):
    pattern = "    generate:\n      - {for: {n: [1-2]}, name: 'Lap {n}'}\n    cards:"
    game = pond(tmp_path, yaml=GAME.replace("    cards:", pattern))
    translate(game, "--import", edited(game, {"Lap {n}": "Round {n}"}))
    assert 'name: "Round {n}"}' in read(game / "game.yaml")


def test_a_csv_file_keeps_its_encoding_and_its_other_bytes(tmp_path):
    game = write_game(tmp_path, SHEET_GAME.format("zh-CN", "d.csv"))
    text = 'id;名称;效果;数量\r\na;冲刺;"前进两格，\r\n然后停下";2\r\nb;后退;后退一格;1\r\n'
    (game / "d.csv").write_bytes(text.encode("gbk"))
    changes = {"前进两格，\n然后停下": "前进", "后退一格": '退; 说"好"', "后退": "撤退"}
    translate(game, "--import", edited(game, changes, "zh-CN"))
    wanted = 'id;名称;效果;数量\r\na;冲刺;"前进";2\r\nb;撤退;"退; 说""好""";1\r\n'
    assert (game / "d.csv").read_bytes() == wanted.encode("gbk")


def test_a_workbook_of_cards_changes_in_that_cell_alone(tmp_path):
    game = write_game(tmp_path, SHEET_GAME.format("en", "d.xlsx"))
    book = openpyxl.Workbook()
    for row in (["id", "name", "text"], ["a", "Ant", "Bite."], ["b", "Bee", "Sting."]):
        book.active.append(row)
    book.save(game / "d.xlsx")
    translate(game, "--import", edited(game, {"Bite.": "=Bite & <run>\nAway.", "Bee": "Wasp"}))
    assert list(openpyxl.load_workbook(game / "d.xlsx").active.values)[1:] == [
        ("a", "Ant", "=Bite & <run>\nAway."),
        ("b", "Wasp", "Sting."),
    ]


@pytest.mark.parametrize(
    ("change", "code"),
    [({"Stop here.": "Stop {nowhere}."}, "bad-edit"), ({"terms.weather": "Sky"}, "cannot-update")],
)
def test_an_edit_that_would_do_harm_is_refused_by_its_cell(tmp_path, change, code):
    yaml = GAME.replace("{weather: Weather}", "{weather: &w Weather}").replace("Gust", "*w")
    game = pond(tmp_path, yaml=yaml)
    before, file = snapshot(game), edited(game, {"Dash": "Sprint", **change})
    said = translate(game, "--import", file, exit_code=1).output
    assert f"[{code}]" in said and "edit.xlsx:en!D" in said and DASH not in said
    assert snapshot(game) == before


def test_the_designers_later_change_is_not_undone(tmp_path):
    game = pond(tmp_path)
    file = edited(game, {"Dash": "Sprint", "Gust": "Gale"})
    edit_file(game / "game.yaml", "name: Dash", "name: Leap")
    assert "[edit-conflict]" in translate(game, "--import", file).output
    assert read(game / "game.yaml") == GAME.replace("Dash", "Leap").replace("Gust", "Gale")
    assert "[kept-file]" in translate(game, "-l", "en", "--export", file).output


def test_labels_stand_apart_and_a_stale_row_shows_its_english(tmp_path):
    yaml = "format: 1\nname: 池塘\nlanguage: zh-CN\ntokens: {t: {name: '1'}}\n"
    files = {"locales/en.yaml": "name: Pond", "locales/de.yaml": "name: Teich"}
    game, file = write_game(tmp_path, yaml, files), tmp_path / "de.xlsx"
    translate(game, "-l", "all")
    edit_file(game / "game.yaml", "池塘", "湖")
    translate(game, "-l", "de", "--export", file)
    own, labels, _ = (list(sheet.values)[1:] for sheet in openpyxl.load_workbook(file))
    assert [row[1:5] for row in own] == [("湖", "Pond", "Teich", "stale")]
    assert {row[6].partition(".")[0] for row in labels} == {"labels"}


def test_a_copy_takes_the_files_and_kits_of_its_origin(tmp_path):
    game, file = german_pond(tmp_path), tmp_path / "de.po"
    translate(game, "-l", "de", "--export", file)
    edit_file(file, "Spurt", "Satz")
    (kit,) = pnp.build(game, tmp_path / "out", language="en")
    edit_file(game / "game.yaml", "id: pond", "id: mine")
    assert "origin: pond" in translate(game, "--import", file, exit_code=1).output
    edit_file(game / "game.yaml", "id: mine", "id: mine\norigin: pond")
    translate(game, "--import", file)
    assert "Satz" in read(game / "locales/de.yaml")
    assert run("build", game, "--since", kit.folder, "-o", tmp_path / "out").exit_code == 0
    assert run("new", tmp_path / "ducks", "--from", "sitting-ducks").exit_code == 0
    assert pnp.load(tmp_path / "ducks").ids == ("ducks", "sitting-ducks")

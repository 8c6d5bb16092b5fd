"""Stale marks, parking, and what an update may and may not touch."""

from pathlib import Path

import pytest
from support.games import copy_bundled, edit_file, run
from support.translations import (
    DASH,
    GAME,
    GERMAN,
    GUST,
    entries,
    german_pond,
    pond,
    read,
    snapshot,
    translate,
    unfinished,
)

import pnp
from pnp import bundled
from pnp.translate.checks import check_translations
from pnp.translate.steps import open_game

GUST_CARD = GAME[GAME.index("      - id: gust") : GAME.index("boards:")]


def codes(game):
    return [found.code for found in check_translations(open_game(game))]


def test_an_update_only_adds_and_a_second_one_writes_nothing(tmp_path):
    game = german_pond(tmp_path)
    text = read(game / "locales/de.yaml")
    assert text.startswith(GERMAN)
    assert '  #> Printing guide\n  title_guide: ""\n' in text
    before = snapshot(game)
    assert "Wrote" not in translate(game, "-l", "all").stderr
    assert snapshot(game) == before


def test_a_new_language_gets_slots_and_prints_the_source(tmp_path):
    game = pond(tmp_path)
    translate(game, "-l", "fr_fr")
    assert '        #> Dash\n        name: ""\n' in read(game / "locales/fr-FR.yaml")
    assert set(unfinished(game, "fr-FR").values()) == {"missing"}
    found = {each.code for each in pnp.check(game)}
    assert found == {"untranslated", "untranslated-labels", "untranslated-booklet"}


def test_a_language_that_pnp_ships_needs_no_labels(tmp_path):
    game = pond(tmp_path)
    translate(game, "-l", "zh")
    assert "labels" not in read(game / "locales/zh-CN.yaml")


@pytest.mark.parametrize("how", ["edit", "all", "decks.moves", f"{GUST}.text"])
def test_a_stale_text_stays_so_until_it_is_edited_or_accepted(tmp_path, how):
    game = german_pond(tmp_path)
    edit_file(game / "game.yaml", "The leader", "Everyone")
    translate(game, "-l", "de")
    assert list(unfinished(game).values()) == ["stale"]
    if how == "edit":
        edit_file(game / "locales/de.yaml", "Wer führt, treibt", "Alle treiben")
        assert codes(game) == ["unrecorded-translation"]
        translate(game, "-l", "de")
    else:
        assert "Accepted 1 entry." in translate(game, "-l", "de", "--accept", how).stderr
    assert codes(game) == []
    edit_file(game / "game.yaml", "Everyone", "Nobody")
    assert codes(game) == ["stale-translation"]


def test_a_typed_number_is_reported_without_going_stale(tmp_path):
    game = german_pond(tmp_path)
    edit_file(game / "rules/en.md", "Deal 2 cards to", "Deal 4 cards\nto")
    translate(game, "-l", "de")
    assert (unfinished(game), codes(game)) == ({}, ["different-number"])
    edit_file(game / "rules/de.md", "2 Karten", "4 Karten")
    translate(game, "-l", "de")
    assert codes(game) == []


def test_a_removed_card_is_parked_and_comes_back(tmp_path):
    game = german_pond(tmp_path)
    edit_file(game / "game.yaml", GUST_CARD, "")
    assert "[parked]" in translate(game, "-l", "de").stderr
    text = read(game / "locales/de.yaml")
    assert "gust" not in text
    assert "# A sudden wind." in text
    pnp.load(game)
    edit_file(game / "game.yaml", "boards:", GUST_CARD.replace("leader", "last") + "boards:")
    translate(game, "-l", "de")
    found = entries(game)
    assert (found[f"{GUST}.name"].text, found[f"{GUST}.name"].state) == ("Böe", "done")
    assert found[f"{GUST}.text"].state == "stale"
    assert "parked" not in read(game / "locales/de.status.yaml")


def test_a_card_with_a_new_id_and_name_keeps_its_translation(tmp_path):
    game = german_pond(tmp_path)
    edit_file(game / "game.yaml", "id: dash\n        name: Dash", "id: zip\n        name: Zip")
    translate(game, "-l", "de")
    assert unfinished(game) == {"Zip": "stale"}
    assert entries(game)["decks.moves.cards.zip.name"].text == "Spurt"


def test_an_unrelated_card_takes_nothing_from_a_removed_one(tmp_path):
    game = german_pond(tmp_path)
    edit_file(game / "game.yaml", GUST_CARD, "      - {id: nap, name: Nap, text: Miss a turn.}\n")
    translate(game, "-l", "de")
    assert unfinished(game) == {"Nap": "missing", "Miss a turn.": "missing"}


def test_line_ends_and_the_byte_order_mark_stay(tmp_path):
    game = pond(tmp_path)
    (game / "locales").mkdir()
    original = GERMAN.replace("\n", "\r\n").encode("utf-8-sig")
    (game / "locales/DE.yml").write_bytes(original)
    translate(game, "-l", "de")
    data = (game / "locales/DE.yml").read_bytes()
    assert data.startswith(original)
    assert data.count(b"\n") == data.count(b"\r\n") > original.count(b"\n")


def test_a_failed_write_changes_nothing(tmp_path, monkeypatch):
    game = german_pond(tmp_path)
    edit_file(game / "game.yaml", GUST_CARD, "")
    before, real = snapshot(game), Path.replace

    def replace(source, target):
        if source.match("new/locales/de.status.yaml"):
            raise PermissionError(13, "denied", str(source))
        return real(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    assert "file-in-use" in translate(game, "-l", "de", exit_code=1).stderr
    assert snapshot(game) == before


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("game.yaml", "    cards:", "    crads:", "unknown-key"),
        ("locales/de.yaml", "{weather: Wetter}", "{weather: [Wetter", "yaml-"),
        ("locales/de.status.yaml", "entries:", "<<<<<<< HEAD\nentries:", "bad-status"),
        ("locales/de.status.yaml", "format: 1", "format: 2", "newer-format"),
    ],
)
def test_a_broken_game_is_left_alone(tmp_path, file, old, new, code):
    game = german_pond(tmp_path)
    edit_file(game / file, old, new)
    before = snapshot(game)
    assert f"[{code}" in translate(game, "-l", "de", exit_code=1).stderr
    assert snapshot(game) == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["-l", "ar"], "Arabic script"),
        (["-l", "he_IL"], "Hebrew script"),
        (["-l", "mn-Mong"], "Mongolian script"),
        (["-l", "German"], "not a language tag"),
        (["-l", "jp"], "Use ja."),
        (["-l", "en-US"], "the game is written in"),
        (["-l", "pseudo"], "needs no files"),
        (["-l", "all"], "no translation yet"),
        (["-l", "de", "--accept", f"{DASH}.txt"], f"Did you mean '{DASH}.text'?"),
        (["-l", "de", "--draft"], "nothing to draft"),
        (["-l", "de", "--export", "de.csv"], "de.xlsx"),
        (["--export", "de.po"], "needs a language"),
        (["-l", "de", "--draft", "--accept", "all"], "one at a time"),
    ],
)
def test_wrong_usage_is_explained_and_writes_nothing(tmp_path, arguments, words):
    game = pond(tmp_path)
    before = snapshot(game)
    assert words in translate(game, *arguments, exit_code=2).stderr
    assert snapshot(game) == before


@pytest.mark.parametrize(("tag", "needs_font"), [("ja", True), ("th", True), ("el", False)])
def test_a_missing_font_is_announced_at_the_start(tmp_path, tag, needs_font):
    assert ("font-needed" in translate(pond(tmp_path), "-l", tag).stderr) == needs_font


def test_bundled_games_are_not_changed_by_their_id(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "GAMES", pond(tmp_path / "bundled").parent)
    monkeypatch.chdir(tmp_path)
    assert "pnp new" in translate("pond", "-l", "de", exit_code=2).stderr
    assert run("translate", "-l", "de").exit_code == 2
    assert not (bundled.GAMES / "pond/locales").exists()


@pytest.mark.parametrize("id", bundled.game_ids())
def test_bundled_games_are_in_step(tmp_path, id):
    """After editing their texts, run `pnp translate card_data/GAME -l all`."""
    game = copy_bundled(id, tmp_path)
    assert codes(game) == []
    assert "Wrote" not in translate(game, "-l", "all").stderr

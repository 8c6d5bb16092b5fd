import json
import os
import subprocess
import sys

import pytest
from support.games import ORCHARD, edited, run, write_game

import pnp


def python(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, env={**os.environ, **environment}, check=False
    )


def test_list_json_is_the_resolved_game(tmp_path):
    result = run("list", write_game(tmp_path), "-p", "3", "--json")
    assert json.loads(result.stdout) == {
        "format": 1,
        "game": "orchard",
        "language": "en",
        "players": 3,
        "variant": None,
        "decks": {
            "fruit": {
                "name": "Fruit",
                "cards": [
                    {"id": "apple", "name": "Apple", "text": "Score 2 points.", "count": 6},
                    {"id": "pear", "name": "Pear", "text": "Lures the Wasp.", "count": 3},
                ],
            },
            "pests": {
                "name": "Pests",
                "cards": [
                    {"id": "wasp", "name": "Wasp", "text": "Drop a fruit.", "count": 3},
                    {"id": "crow", "name": "Crow", "text": "Miss a turn.", "count": 1},
                ],
            },
        },
        "tokens": {
            "basket": {"name": "Basket", "count": 3},
            "picker": {"name": "Picker", "count": 3},
        },
        "boards": {"rows": {"grid": [["gate", "path", "tree"], ["path", "tree", "path"]]}},
        "mats": {},
        "pads": {},
        "dice": {},
    }


def test_without_a_game_the_one_here_or_the_bundled_ones_are_meant(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    games = json.loads(run("list", "--json").stdout)["games"]
    assert [game["id"] for game in games] == ["dandadan-clash", "sitting-ducks", "honey-meadow"]
    monkeypatch.chdir(write_game(tmp_path))
    assert "7  apple  Apple  Score 2 points." in run("list").stdout


def test_a_bundled_game_that_lacks_the_count_is_skipped_with_a_note(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("build", "-p", "6", "-l", "en", "--only", "aim")
    assert result.exit_code == 0
    assert "dandadan-clash is for 2-5 players" in result.stderr
    assert [path.name for path in (tmp_path / "output").iterdir()] == ["sitting-ducks"]


def test_a_spreadsheet_alone_is_a_game(tmp_path):
    sheet = tmp_path / "My Spells.csv"
    sheet.write_text("Title,Effect,Qty,Cost\nZap,Pay {Cost} and {T}.,3,2\n", encoding="utf-8")
    result = run("list", sheet, "--json")
    (card,) = json.loads(result.stdout)["decks"]["my-spells"]["cards"]
    assert card == {"id": "zap", "name": "Zap", "text": "Pay 2 and {T}.", "count": 3}
    assert "Qty" in result.stderr
    assert run("build", sheet, "-o", tmp_path).stdout.strip() == str(tmp_path / "my-spells" / "en")


def test_check_shows_the_place_the_line_and_the_fix(tmp_path):
    result = run("check", write_game(tmp_path, edited(ORCHARD, "prey: wasp", "prey: wsap")))
    assert result.exit_code == 1
    place, excerpt, caret, hint = result.stderr.splitlines()
    assert "game.yaml:31:15: error:" in place
    assert excerpt.index("wsap") == caret.index("^")
    assert hint == "  hint: Did you mean 'wasp'?"


def test_a_warning_fails_only_a_strict_check(tmp_path):
    game = write_game(tmp_path, edited(ORCHARD, "points: 1", "cuont: 1"))
    assert run("check", game).exit_code == 0
    result = run("check", game, "--strict", "--json")
    assert result.exit_code == 1
    (found,) = json.loads(result.stdout)["diagnostics"]
    assert set(found) == {"severity", "code", "message", "hint", "game", "file", "line", "column"}


def test_check_json_reports_a_game_that_cannot_be_read(tmp_path):
    result = run("check", write_game(tmp_path, "decks: [unclosed"), "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["diagnostics"][0]["line"] == 1


@pytest.mark.parametrize(
    ("arguments", "status", "says"),
    [
        (["build", "sitting-duck"], 1, "Did you mean 'sitting-ducks'?"),
        (["build", "sitting-ducks", "-p", "2"], 2, "3-6 players"),
        (["build", "dandadan-clash", "-p", "1"], 2, "'solo' takes 1"),
        (["build", "sitting-ducks", "-p", "many"], 2, "number of players"),
        (["build", "sitting-ducks", "-l", "fr"], 2, "pnp translate"),
        (["list", "dandadan-clash", "--variant", "dual"], 2, "Did you mean 'duel'?"),
        (["build", "--paper", "a44"], 2, "a4"),
        (["build", "--bleed", "nan"], 2, "bleed"),
    ],
)
def test_exit_status_tells_a_wrong_request_from_a_wrong_game(arguments, status, says):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert says in result.stderr


@pytest.mark.parametrize("encoding", ["ascii", "gbk"])
def test_a_narrow_terminal_encoding_loses_nothing_of_the_json(encoding):
    arguments = ("-m", "pnp", "list", "dandadan-clash")
    assert python(*arguments, PYTHONIOENCODING=encoding).returncode == 0
    result = python(*arguments, "--json", PYTHONIOENCODING=encoding)
    assert json.loads(result.stdout)["decks"]["energy"]["name"] == "咒力"


def test_help_imports_nothing_heavy():
    result = python("-X", "importtime", "-m", "pnp", "--help")
    assert result.returncode == 0
    imported = {line.split("|")[-1].strip() for line in result.stderr.decode().splitlines()}
    assert not imported & {"reportlab", "PIL", "yaml", "uharfbuzz", "rich", "pnp.model", "pnp.api"}


def test_the_public_names_are_few_and_all_there():
    assert pnp.__all__ == ["BuiltKit", "Diagnostic", "Game", "PnpError", "build", "check", "load"]
    assert [getattr(pnp, name).__name__ for name in pnp.__all__] == pnp.__all__

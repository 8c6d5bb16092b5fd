import json
import runpy
from pathlib import Path

import jsonschema
import pytest
from PIL import Image
from support.games import ORCHARD, edited, run

import pnp
from pnp import bundled
from pnp.model.read.reader import plain_data
from pnp.source.yaml_reader import read_yaml


def cards(game):
    result = run("list", game, "--json")
    return [deck["cards"] for deck in json.loads(result.stdout)["decks"].values()]


def schema_errors(text):
    data = plain_data(read_yaml(text.encode(), "game.yaml", []))
    return list(
        jsonschema.Draft7Validator(json.loads(bundled.SCHEMA.read_bytes())).iter_errors(data)
    )


def test_a_blank_game_passes_a_strict_check_and_its_schema(tmp_path):
    game = tmp_path / "market-day"
    assert run("new", game).exit_code == 0
    assert pnp.check(game) == []
    assert "name: Market Day" in (text := (game / "game.yaml").read_text(encoding="utf-8"))
    assert schema_errors(text) == []
    assert (game / "game.schema.json").read_bytes() == bundled.SCHEMA.read_bytes()


def test_a_copy_of_a_bundled_game_has_its_cards_and_an_id_of_its_own(tmp_path):
    assert run("new", tmp_path / "geese", "--from", "sitting-ducks").exit_code == 0
    assert cards(tmp_path / "geese") == cards("sitting-ducks")
    copy = pnp.load(tmp_path / "geese")
    assert (copy.id, copy.languages) == ("geese", pnp.load("sitting-ducks").languages)


@pytest.mark.parametrize(
    ("text", "keeps_sheet"), [("Pay {Cost}.", True), ("{T}: pay {Cost}.", False)]
)
def test_a_game_from_a_spreadsheet_prints_what_the_sheet_did(tmp_path, text, keeps_sheet):
    Image.new("RGB", (600, 600), "red").save(tmp_path / "zap.png")
    sheet = tmp_path / "spells.csv"
    sheet.write_text(
        f"Name,Text,Cost,Art,2p,3p,Notes\nZap,{text},2,zap.png,1,4,x\n", encoding="utf-8"
    )
    game = tmp_path / "wizards"
    assert run("new", game, "--from", sheet).exit_code == 0
    assert cards(game) == cards(sheet)
    assert (game / "spells.csv").exists() == keeps_sheet
    assert [found for found in pnp.check(game) if found.severity != "note"] == []


def test_nothing_is_written_over(tmp_path):
    (tmp_path / "game.yaml").write_text("mine", encoding="utf-8")
    assert run("new", tmp_path).exit_code == 1
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["mine"]


def test_the_schema_accepts_real_games_and_rejects_slips():
    for id in bundled.game_ids():
        assert schema_errors((bundled.GAMES / id / "game.yaml").read_text(encoding="utf-8")) == []
    assert schema_errors(ORCHARD) == []
    for old, new in [
        ("size: mini", "sise: mini"),
        ("3: 6, 4: 7", "3: six, 4: 7"),
        ("stand", "stnad"),
    ]:
        assert len(schema_errors(edited(ORCHARD, old, new))) == 1


def test_the_published_schema_is_current():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/write_schema.py"))
    published = bundled.SCHEMA.read_text(encoding="utf-8")
    assert published == script["schema_text"](), "Run scripts/write_schema.py"

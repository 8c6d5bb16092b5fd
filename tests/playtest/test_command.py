import json

import pytest
from click.testing import CliRunner
from support.pdf import Pdf
from support.playtests import CLASH, DUCKS, edited

from pnp.cli import main


def run(*arguments):
    return CliRunner().invoke(main, ["playtest", *map(str, arguments)], catch_exceptions=False)


def results(*arguments):
    return json.loads(run(*arguments, "--json").stdout)["results"]


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text("name,count\nFire,1\nIce <b>*,5\n", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("options", "setups"),
    [
        ([], "2 3 4 5 2duel 4teams 5teams 2hard 3hard 4hard 5hard 1solo"),
        (["-p", 4], "4"),
        (["--variant", "teams"], "4teams 5teams"),
        (["-p", 3, "--variant", "hard"], "3hard"),
    ],
)
def test_which_setups_are_played(options, setups):
    rows = results(CLASH, "--games", 2, *options)
    played = [(f"{row['players']}{row['variant'] or ''}", row["strategy"]) for row in rows]
    assert played == [(setup, s) for setup in setups.split() for s in ("greedy", "random")]


def test_json_and_table_agree():
    options = (DUCKS, "-p", 3, "--games", 30)
    table = run(*options).stdout
    for row in results(*options):
        length = row["length"]
        assert length["shortest"] < length["low"] < length["value"] < length["high"]
        assert f"{length['value']:.1f} ({length['low']:.1f}-{length['high']:.1f})" in table
        assert sum(share["value"] for share in row["endings"].values()) == pytest.approx(1, 1e-3)
        assert [f"{100 * share['value']:.1f} (" in table for share in row["wins"]] == [True] * 3


def test_cards_never_used_are_named():
    options = (CLASH, "-p", 2, "--games", 1)
    unused = results(*options)[0]["never_used"]
    assert "tools/garlic" in unused
    assert "garlic" in run(*options).stdout.partition("Cards never used")[2]


def test_a_game_without_a_referee_gets_exact_odds(sheet):
    outcome = run(sheet)
    assert outcome.exit_code == 0
    assert "has no referee" in outcome.stderr
    assert "16.7% = 1/6" in outcome.stdout
    data = json.loads(run(sheet, "--json").stdout)
    assert (data["referee"], data["results"]) == (None, [])
    fire = {"count": 1, "within": {"1": "1/6", "3": "1/2", "5": "5/6"}}
    assert data["odds"][0]["cards"]["fire"] == fire


def test_a_near_certainty_is_not_printed_as_one(tmp_path, sheet):
    sheet.write_text("name,count\nCommon,30\nRare,5\n", encoding="utf-8")
    assert ">99.9%" in run(sheet, "--pdf", tmp_path / "odds.pdf").stdout
    assert ">99" in Pdf(tmp_path / "odds.pdf").pages[0].text


@pytest.mark.parametrize(
    ("game", "language", "words"),
    [(CLASH, "en", "Seals run out"), (CLASH, "zh-CN", "封印用完"), (DUCKS, "zh-TW", "一石二鳥")],
)
def test_the_charts_are_one_page(tmp_path, game, language, words):
    path = tmp_path / "new" / "charts.pdf"
    rows = results(game, "--games", 3, "--pdf", path, "-l", language)
    (page,) = Pdf(path).pages
    assert words in page.text
    assert all(f"{row['length']['value']:.1f}" in page.text for row in rows)


def test_odds_are_charted_too_however_many(tmp_path, sheet):
    path = tmp_path / "odds.pdf"
    run(sheet, "--pdf", path)
    assert "Ice <b>* ×5" in Pdf(path).pages[0].text
    sheet.write_text("name\n" + "".join(f"Card {n}\n" for n in range(300)), encoding="utf-8")
    run(sheet, "--pdf", path)
    (page,) = Pdf(path).pages
    assert "Not all rows fit" in page.text


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["-p", 1], "'solo' takes 1"),
        (["--variant", "dual"], "'duel'"),
        (["--games", 0], "--games"),
        (["--pdf", "game.yaml"], "not the name of a PDF"),
        (["-l", "fr"], "no language 'fr'"),
    ],
)
def test_wrong_usage(options, words):
    outcome = run(CLASH, *options)
    assert (outcome.exit_code, outcome.stdout) == (2, "")
    assert words in outcome.stderr


def test_an_unknown_effect_fails_and_names_the_card(tmp_path):
    edited(tmp_path, DUCKS, ("effect: misfire", "effect: explode"))
    outcome = run(tmp_path)
    assert outcome.exit_code == 1
    assert "'actions/misfire' has the effect 'explode'" in outcome.stderr


def test_results_survive_a_pdf_that_cannot_be_written(sheet):
    outcome = run(sheet, "--pdf", sheet / "odds.pdf")
    assert outcome.exit_code == 1
    assert "1/6" in outcome.stdout

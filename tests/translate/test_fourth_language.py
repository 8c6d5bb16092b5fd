"""A language added through a spreadsheet, from export to print, and then left behind."""

import json
import re

from support.games import edit_file, run
from support.pdf import Pdf
from support.translations import DASH, fill_workbook, pond, translate, unfinished

RUSSIAN = {
    "Pond Race": "Гонка в пруду",
    "Dash": "Рывок",
    "Swim {steps} {steps|space|spaces}.": "Плыви на {steps} {steps|клетку|клетки|клеток}.",
    "Setting up": "Подготовка",
    "Printing guide": "Как печатать",
}


PLURAL = re.compile(r"\{(\w+)\|(\w+)\|(\w+)\}")


def russian(source):
    """The words that the test looks for; the rest only gains Russian's third plural form."""
    return RUSSIAN.get(source) or PLURAL.sub(r"{\1|\2|\3|\3}", source)


def add_language(game, tag, file, words):
    translate(game, "-l", tag, "--export", file)
    fill_workbook(file, lambda row: {"Translation": row["Translation"] or words(row["Source"])})
    translate(game, "--import", file)


def findings(game):
    result = run("check", game, "--json", "--strict")
    found = json.loads(result.stdout)["diagnostics"]
    assert result.exit_code == bool(found)
    return found


def test_a_fourth_language_is_added_built_and_goes_stale_in_one_place(tmp_path):
    game, output = pond(tmp_path), tmp_path / "output"
    for tag in ("zh_tw", "zh-Hans"):
        add_language(game, tag, tmp_path / f"{tag}.xlsx", lambda text: PLURAL.sub("格", text))
    add_language(game, "RU", tmp_path / "ru.xlsx", russian)
    assert findings(game) == []

    assert run("build", game, "-l", "ru", "-o", output).exit_code == 0
    kit = output / "pond/ru"
    assert Pdf(kit / "cards.pdf").count("Плыви на 3 клетки.") == 1
    assert Pdf(kit / "rules.pdf").count("Подготовка") == 1
    assert Pdf(kit / "guide.pdf").count("КАК ПЕЧАТАТЬ") == 1

    edit_file(game / "game.yaml", "steps: 3", "steps: 5")
    assert unfinished(game, "ru") == {}

    edit_file(game / "game.yaml", "text: Swim", "text: Swim up to")
    assert unfinished(game, "ru") == {"Swim up to {steps} {steps|space|spaces}.": "stale"}
    assert f"ru, stale:\n  {DASH}.text " in translate(game).stdout
    (found,) = [each for each in findings(game) if each["language"] == "ru"]
    lines = (game / "locales/ru.yaml").read_text(encoding="utf-8").splitlines()
    assert found["code"] == "stale-translation"
    assert "Плыви" in lines[found["line"] - 1]

    built = run("build", game, "-l", "ru", "-o", output)
    assert "stale-translation" in built.stderr
    assert Pdf(kit / "cards.pdf").count("Плыви на 5 клеток.") == 1

from pathlib import Path

import pytest
import yaml
from support.games import ORCHARD, edited, write_game

import pnp

CASES = yaml.safe_load(Path(__file__).with_name("bad_games.yaml").read_text(encoding="utf-8"))


def test_the_unedited_game_is_clean(tmp_path):
    assert pnp.check(write_game(tmp_path)) == []


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_mistake_is_reported_at_its_line_with_a_fix(tmp_path, case):
    text = edited(ORCHARD, case["old"], case["new"])
    found = [d for d in pnp.check(write_game(tmp_path, text)) if d.code == case["code"]]
    assert found
    first = found[0]
    assert first.hint
    assert case["says"].lower() in f"{first.message} {first.hint}".lower()
    assert first.file.endswith("game.yaml")
    assert case.get("at", case["new"].strip()) in text.split("\n")[first.line - 1]


def test_mistakes_of_every_stage_come_in_one_run(tmp_path):
    text = edited(ORCHARD, "shape: stand", "shape: stnad")
    text = edited(text, "3: 9, 4: 11", "3: 8, 4: 11")
    text = edited(text, "**{points}**", "**{poins}**")
    text = edited(text, "Pick again.", "Pick again. " * 300)
    codes = [found.code for found in pnp.check(write_game(tmp_path, text))]
    assert sorted(codes) == ["text-overflow", "total-mismatch", "unknown-name", "unknown-shape"]


def test_a_broken_count_raises_no_false_alarm_about_the_total(tmp_path):
    text = edited(ORCHARD, "{2: 4, 3: 6, 4: 7}", "{2: 4, 3: six, 4: 7}")
    assert [d.code for d in pnp.check(write_game(tmp_path, text)) if d.severity == "error"] == [
        "bad-count"
    ]


@pytest.mark.parametrize(
    ("locale", "code", "says"),
    [
        ("decks: {fruit: {cards: {apple: {points: 3}}}}", "locale-number", "cannot change"),
        ("labels: {title_card: Karten}", "unknown-text", "'title_cards'"),
        ("fallback: fr", "unknown-language", "Write en"),
        ("fallback: [en]", "wrong-type", "fallback"),
        ("fallback: de", "fallback-cycle", "de → de"),
        ("format: 2", "newer-format", "Upgrade"),
        ("decks: {fruit: Obst}", "wrong-type", "several texts"),
    ],
)
def test_a_locale_holds_only_texts_that_the_game_has(tmp_path, locale, code, says):
    with pytest.raises(pnp.PnpError) as caught:
        pnp.load(write_game(tmp_path, files={"locales/de.yaml": locale}))
    (found,) = caught.value.diagnostics
    assert (found.code, Path(found.file).name, found.line) == (code, "de.yaml", 1)
    assert says in f"{found.message} {found.hint}"


@pytest.mark.parametrize(
    ("old", "entry", "number"),
    [("        points: 1\n", "        f{}: 1\n", 301), ("variants:\n", "  v{}: {{}}\n", 101)],
)
def test_too_many_fields_or_variants_are_refused(tmp_path, old, entry, number):
    text = edited(ORCHARD, old, old + "".join(map(entry.format, range(number))))
    assert [found.code for found in pnp.check(write_game(tmp_path, text))] == ["too-large"]

"""Asking for a part of a kit in one's own words."""

import json

import pytest
from support.games import ORCHARD, edited, run, write_game
from support.pdf import Pdf


def built(tmp_path, *options):
    result = run("build", write_game(tmp_path), "-o", tmp_path / "out", *options)
    assert result.exit_code == 0, result.output
    folder = tmp_path / result.stdout.splitlines()[0]
    return json.loads((folder / "manifest.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("only", "pieces"),
    [
        ("APPLE:1", [("fruit/apple", 1, None)]),
        ("apple.3+:1", [("fruit/apple", 1, "3+")]),
        ("The rows", [("rows", 1, None)]),
        ("board", [("rows", 1, None)]),
    ],
)
def test_only_takes_a_printed_name_a_mark_or_a_file(tmp_path, only, pieces):
    manifest = built(tmp_path, "--only", only)
    assert [(p["id"], p["count"], p["mark"]) for p in manifest["pieces"]] == pieces


def test_a_list_after_only_is_spelt_out(tmp_path):
    result = run("build", write_game(tmp_path), "-o", tmp_path, "--only", "apple,pear")
    assert (result.exit_code, "--only apple --only pear" in result.stderr) == (2, True)


def test_a_variant_for_another_count_can_be_added_to_a_kit(tmp_path):
    edition = built(tmp_path)["edition"]
    manifest = built(tmp_path, "--variant", "alone", "--since", edition)
    assert (manifest["players"], manifest["since"]) == (1, edition)


def test_a_length_may_carry_its_unit(tmp_path):
    assert built(tmp_path, "--only", "plum", "--bleed", "3mm")["settings"]["bleed"] == 3


def test_repeated_errors_take_one_line_each(tmp_path):
    cards = "".join(f"      - {{name: N{n}, count: x}}\n" for n in range(9))
    game = write_game(tmp_path, edited(ORCHARD, "tokens:\n", f"{cards}tokens:\n"))
    said = run("build", game, "-o", tmp_path).stderr
    assert (said.count("[bad-count"), said.count("hint:")) == (9, 2)


def test_an_empty_back_cover_never_costs_a_sheet(tmp_path):
    rules = "# Orchard\n\nOne\n\n{page:break}\n\nTwo\n\n{page:break}\n\nThree\n"
    game = write_game(tmp_path, files={"rules/en.md": rules})
    assert run("build", game, "-o", tmp_path / "out").exit_code == 0
    pages = Pdf(tmp_path / "out/orchard/en-4p/rules.pdf").pages
    assert (len(pages), "Three" in pages[-1].text) == (4, True)


def test_a_name_that_is_a_number_lines_up_with_other_names(tmp_path):
    game = write_game(tmp_path, "format: 1\ndecks: {d: {cards: [{name: 7}, {name: Queen}]}}")
    seven, queen = run("list", game).stdout.splitlines()[-2:]
    assert seven.rindex("7") == queen.index("Queen")

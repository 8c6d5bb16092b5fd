"""Placeholders and markup, from the file to the finished text."""

import pytest
from support.games import run, write_game

import pnp
from pnp.kit import Kit
from pnp.model.setup import resolve
from pnp.text.markup import icons, plain

COIN = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'


def sheet(tmp_path, *texts):
    rows = "".join(f"Scout,{text}\n" for text in texts)
    files = {"cards.csv": f"name,text\n{rows}", "art/coin.svg": COIN}
    folder = write_game(tmp_path, files=files)
    (folder / "game.yaml").unlink()
    return folder / "cards.csv"


def first_text(path):
    (deck,) = Kit(resolve(pnp.load(path)), "en").scope["decks"].values()
    return next(iter(deck["cards"].values()))["text"]


def test_a_sheet_shows_an_icon_and_so_does_a_game_made_from_it(tmp_path):
    path = sheet(tmp_path, "Gain {icon:art/coin.svg} {odd:x}")
    assert run("new", tmp_path / "made", "--from", path).exit_code == 0
    for source in (path, tmp_path / "made"):
        assert icons(first_text(source)) == ["art/coin.svg"]
        assert plain(first_text(source)) == "Gain [coin] {odd:x}"
        assert [found for found in pnp.check(source) if found.severity == "error"] == []


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        (r"Look.\nThen draw.", "Alt+Enter"),
        ("Find {{ name }}.", "{name}"),
        ("Find <<name>>.", "{name}"),
        ("[b]Run[/b]", "**bold**"),
    ],
)
def test_another_programs_markup_prints_as_typed_with_one_note(tmp_path, typed, hint):
    path = sheet(tmp_path, typed, f"{typed} Again.")
    assert plain(first_text(path)) == typed
    (found,) = (found for found in pnp.check(path) if found.code == "foreign-markup")
    assert (found.severity, found.line) == ("note", 2)
    assert hint in found.hint


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("levels", "status"), [(20, 0), (22, 1)])
def test_the_limit_on_quoting_holds_in_any_order(tmp_path, order, levels, status):
    fields = ", ".join([f"t{n}: '{{t{n + 1}}}'" for n in range(levels)][::order])
    card = f"{{name: A, {fields}, t{levels}: z, text: '{{t0}}'}}"
    folder = write_game(tmp_path, f"format: 1\ndecks: {{d: {{cards: [{card}]}}}}")
    for command in ("list", "check"):
        result = run(command, folder)
        assert (result.exit_code, "limit of 20" in result.output) == (status, bool(status))

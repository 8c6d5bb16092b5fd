import json

import pytest
from support.games import edit_file, run, write_game
from support.pdf import Pdf

import pnp

NAMES = ("Apple", "Pear", "Plum", "Wasp", "Crow")


@pytest.fixture
def game(tmp_path):
    return write_game(tmp_path, files={"rules/en.md": "# Orchard\n\nPick fruit.\n"})


def cards(kit):
    """Counts the titles on the printed sheets."""
    if not (kit.folder / "cards.pdf").exists():
        return {}
    pages = Pdf(kit.folder / "cards.pdf").pages[::2]
    titles = [[t for t in page.find(name) if t.size > 10] for name in NAMES for page in pages]
    found = [title.text for group in titles for title in group]
    return {name: found.count(name) for name in NAMES if name in found}


def manifest(kit):
    return json.loads((kit.folder / "manifest.json").read_bytes())


def test_an_upgrade_pack_has_just_the_added_pieces(game, tmp_path):
    (pack,) = pnp.build(game, tmp_path, players=4, since=3)
    assert pack.folder.name == "en-4p.since-3p"
    assert cards(pack) == {"Apple": 1, "Plum": 1, "Wasp": 1, "Crow": 1}
    assert {file.name for file in pack.files} == {"guide.pdf", "cards.pdf", "tokens.pdf"}
    assert manifest(pack)["take_out"] == []


def test_one_changed_card_is_reprinted_and_its_old_copies_are_taken_out(game, tmp_path):
    (first,) = pnp.build(game, tmp_path, players=3)
    before = {file: file.read_bytes() for file in first.folder.iterdir()}
    # Long enough to shrink the text of its whole family.
    edit_file(game / "game.yaml", "Lures the {prey}.", "Hangs in the sun all day long. " * 14)
    (pack,) = pnp.build(game, tmp_path, since=first.folder, ink="low", paper="letter")
    assert cards(pack) == {"Pear": 3}
    assert [(old["id"], old["count"], old["mark"]) for old in manifest(pack)["take_out"]] == [
        ("fruit/pear", 2, None),
        ("fruit/pear", 1, "3+"),
    ]
    assert Pdf(pack.folder / "guide.pdf").count("Pear") >= 1
    assert {file: file.read_bytes() for file in first.folder.iterdir()} == before


def test_the_code_on_a_printed_sheet_finds_its_kit_after_many_rebuilds(game, tmp_path):
    (printed,) = pnp.build(game, tmp_path)
    code = manifest(printed)["edition"]
    assert Pdf(printed.folder / "cards.pdf").pages[0].find(code)
    for turn in range(10):
        edit_file(game / "game.yaml", "Pick again", f"Turn {turn}. Pick again")
        pnp.build(game, tmp_path)
    (nothing,) = pnp.build(game, tmp_path, since=printed.folder)
    assert cards(nothing) == {}
    assert code in nothing.diagnostics[0].hint
    (pack,) = pnp.build(game, tmp_path, since=code)
    assert cards(pack) == {"Plum": 1}


def test_a_pack_is_the_baseline_for_the_next_one(game, tmp_path):
    (pack,) = pnp.build(game, tmp_path, since=2)
    edit_file(game / "rules/en.md", "Pick fruit.", "Pick ripe fruit.")
    (later,) = pnp.build(game, tmp_path, since=pack.folder)
    assert {file.name for file in later.files} == {"guide.pdf", "rules.pdf", "booklet.pdf"}


@pytest.mark.parametrize(
    ("only", "expected"),
    [
        (["pests"], {"Wasp": 4, "Crow": 2}),
        (["pear"], {"Pear": 3}),
        (["fruit/apple:1", "plum"], {"Apple": 1, "Plum": 1}),
        (["rules"], {}),
    ],
)
def test_only_reprints_what_is_asked_in_a_folder_of_its_own(game, tmp_path, only, expected):
    (kit,) = pnp.build(game, tmp_path, only=only)
    assert cards(kit) == expected
    assert kit.folder.name.startswith("en-4p.only-")
    assert (kit.folder / "booklet.pdf").exists() == (only == ["rules"])


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--only", "aple"], "Did you mean 'apple'?"),
        (["--only", "pear:9"], "1 to 3"),
        (["--since", "9"], "2-4 players"),
        (["--since", "nowhere"], "edition code"),
    ],
)
def test_a_wrong_request_is_a_usage_error(game, tmp_path, arguments, says):
    result = run("build", game, "-o", tmp_path / "out", *arguments)
    assert result.exit_code == 2
    assert says in result.stderr
    assert not (tmp_path / "out").exists()

import pytest
from support.games import run, write_game

from pnp.file_names import safe_name


@pytest.mark.parametrize(
    ("name", "on_windows"),
    [
        ("con", "con_"),
        ("AUX", "AUX_"),
        ("nul.mpc", "nul_.mpc"),
        ("com1", "com1_"),
        ("cone", "cone"),
    ],
)
def test_a_device_name_changes_only_on_windows(name, on_windows):
    assert (safe_name(name, "win32"), safe_name(name, "linux")) == (on_windows, name)


def test_a_name_is_shortened_only_where_it_is_too_long():
    one, other = ("牌" * 90 + end for end in ("a.png", "b.png"))
    assert safe_name(one, "win32") == safe_name(one, "darwin") == one
    assert safe_name(one, "linux") != safe_name(other, "linux")
    assert safe_name(one, "linux").startswith("牌" * 70)
    assert safe_name(one, "linux").endswith(".png")
    assert len(safe_name(one, "linux").encode()) <= 255
    assert safe_name("a" * 255, "linux") == "a" * 255


def test_the_longest_ids_can_be_built_and_exported(tmp_path):
    deck, card, variant, id = (character * 80 for character in "牌卡變𠮷")
    game = write_game(
        tmp_path,
        f"format: 1\nid: {id}\nname: G\nvariants: {{{variant}: {{name: V}}}}\n"
        f"decks: {{{deck}: {{name: D, cards: [{{id: {card}, name: A, count: 2}}]}}}}\n",
    )
    for command, files in [
        (("build", "--only", card), "cards.pdf"),
        (("export", "--to", "mpc"), "*-front-00[12]-*.png"),
        (("export", "--to", "tts"), "𠮷*.json"),
    ]:
        result = run(*command, game, "--variant", variant, "-o", tmp_path / "out")
        assert result.exit_code == 0, result.output
        assert len(list(tmp_path.glob(f"out/*/*/{files}"))) == (2 if "mpc" in command else 1)

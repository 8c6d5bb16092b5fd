"""A small game, and the command line, for tests of what goes to a printer or a shop."""

from pathlib import Path

from click.testing import CliRunner, Result

from pnp.cli import main

GAME = """\
format: 1
id: otters
name: Otter Post
players: 2-4
about: {color: "#1040a0", minutes: 20}
supplies:
  dice: {name: Dice, count: 2}
decks:
  mail:
    back: {color: "#c02020"}
    cards:
      - {id: letter, name: Letter, text: Swim **twice**., color: "#208040", count: {2: 6, 3-4: 9}}
      - {id: parcel, name: Parcel, color: "#d08010", count: 2}
tokens:
  stamp: {name: Stamp, count: 3}
  otter: {name: Otter, shape: stand}
boards:
  river: {name: River, track: 1-10, cell: 40mm}
"""


def write_game(folder: Path, text: str = GAME) -> Path:
    (folder / "game").mkdir(exist_ok=True)
    (folder / "game" / "game.yaml").write_text(text, encoding="utf-8")
    return folder / "game"


def one_deck(count: int, deck: str = "", name: str = "Otter Post") -> str:
    return (
        f"format: 1\nid: otters\nname: {name}\nabout: {{color: '#1040a0'}}\n"
        f"decks:\n  mail:\n    {deck}\n    cards:\n      - {{name: Letter, count: {count}}}\n"
    )


def pnp(*arguments, status: int = 0) -> Result:
    result = CliRunner().invoke(main, [str(one) for one in arguments], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def build(folder: Path, *options, text: str = GAME) -> Path:
    """The kit's folder."""
    result = pnp("build", write_game(folder, text), "-o", folder / "out", *options)
    return Path(result.stdout.splitlines()[0])

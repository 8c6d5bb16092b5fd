"""Small games for tests, and ways to edit and run them."""

import shutil
from textwrap import dedent

from click.testing import CliRunner

from pnp import bundled
from pnp.cli import main

ORCHARD = """\
format: 1
name: Orchard
players: 2-4
values:
  goal: {2: 9, 3+: 7}
  baskets: {2: 2, 3: 3, 4: 5}
terms: {ripe: Ripe}
seats:
  red: {name: Red, color: "#c33"}
  blue: {name: Blue, color: "#36c"}
  green: {name: Green, color: "#393"}
  grey: {name: Grey, color: "#777"}
decks:
  fruit:
    name: Fruit
    back: {art: 🌳, color: "#2f7d46"}
    total: {2: 6, 3: 9, 4: 11}
    fields: {state: term, prey: pests}
    cards:
      - id: apple
        name: Apple
        text: Score **{points}** {points|point|points}.
        points: 2
        state: ripe
        art: 🍎
        count: {2: 4, 3: 6, 4: 7}
      - id: pear
        name: Pear
        text: Lures the {prey}.
        points: 1
        prey: wasp
        art: 🍐
        count: {2: 2, 3-4: 3}
      - id: plum
        name: Plum
        text: Pick again.
        count: {2-3: 0, 4: 1}
  pests:
    name: Pests
    size: mini-euro
    back: {art: 🍂, color: "#8a5a20"}
    total: {2: 3, 3: 4, 4: 6}
    cards:
      - {id: wasp, name: Wasp, text: Drop a fruit., art: 🐝, share: 2}
      - {id: crow, name: Crow, text: Miss a turn., share: 1}
tokens:
  basket: {name: Basket, art: 🧺, count: "{baskets}"}
  picker: {name: Picker, shape: stand, per_seat: true}
boards:
  rows:
    name: The rows
    terrain:
      gate: {symbol: G, name: Gate, total: 1}
      path: {symbol: p, name: Path}
      tree: {symbol: T, name: Tree, text: "Draw {draws.fruit}.", draws: {fruit: 1}, total: 2}
    grid: |
      G p T
      p T p
variants:
  alone:
    name: Alone
    players: 1
    counts_as: 2
    values: {goal: 5, baskets: 4}
    decks:
      pests:
        cards:
          crow: {extra: 2}
    boards:
      rows:
        cells: {B2: path}
"""


def write_game(parent, yaml=ORCHARD, files=None, name="orchard"):
    folder = parent / name
    for path, text in {"game.yaml": yaml, **(files or {})}.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(dedent(text), encoding="utf-8")
    return folder


def edited(text, old, new):
    assert text.count(old) == 1, f"{old!r} stands {text.count(old)} times"
    return text.replace(old, new)


def edit_file(path, old, new):
    path.write_text(edited(path.read_text(encoding="utf-8"), old, new), encoding="utf-8")


def copy_bundled(id, parent):
    return shutil.copytree(bundled.GAMES / id, parent / id)


def run(*arguments):
    """The command line, in this process. A traceback fails the test."""
    return CliRunner().invoke(main, [str(part) for part in arguments], catch_exceptions=False)

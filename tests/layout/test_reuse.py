"""What a template remembers from one piece never shows on another."""

from support.games import write_game
from support.pdf import Pdf

import pnp

TEMPLATE = """
format: 1
let: {shown: "join([flag for n in range(2)], '-')"}
draw:
  - {text: "{name}", inset: 5, height: 10}
  - {text: "is {shown}", x: 5, y: 20, height: 10}
"""
GAME = """
format: 1
language: zh-TW
decks: {d: {back: none, cards: [{id: a, name: 骨, flag: 1}, {id: b, name: 骨, flag: true}]}}
"""
FILES = {
    "templates/card.yaml": TEMPLATE,
    "locales/zh-CN.yaml": "decks: {d: {cards: {a: {name: 骨}, b: {name: 骨}}}}",
}


def test_true_is_not_taken_for_one(tmp_path):
    (kit,) = pnp.build(write_game(tmp_path, GAME, FILES), tmp_path, language="zh-TW")
    cards = Pdf(kit.folder / "cards.pdf")
    assert (cards.count("is"), cards.count("is 1-1")) == (2, 1)


def test_the_same_word_takes_each_languages_own_font(tmp_path):
    game = write_game(tmp_path, GAME, FILES)
    _, after_the_other = pnp.build(game, tmp_path / "both")
    (alone,) = pnp.build(game, tmp_path / "one", language="zh-CN")
    assert [file.read_bytes() for file in after_the_other.files] == [
        file.read_bytes() for file in alone.files
    ]

"""What a template remembers from one piece never shows on another."""

import pytest
from support.drawing import design, new_maker
from support.games import write_game
from support.pdf import Pdf

import pnp
from pnp.kit.pieces import Phrase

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


PIECES = [
    design(a=1, b="x", words=Phrase("骨", None, "zh-TW")),
    design(a=1, b="x", words=Phrase("骨", None, "zh-CN")),
    design(a=1, b="x", words=Phrase("骨", None, "zh-CN"), second={"words": "Bone", "b": "z"}),
    design(a=True, b="x", words=[]),
    design(a=0, b="x", words=["one", "two"]),
    design(a=0, b="y", words=[]),
    design((50, 70), a=0, b="y", words=[]),
]


@pytest.mark.parametrize(
    "element",
    [
        '{text: "{words}", max_lines: 1}',
        '{text: "{either} {half}", max_lines: 1}',
        '{column: {group: {text: "{width} {height} {either}"}, width: 50%, grow: 1}, inset: 2}',
        '{column: {row: {text: "{item}", repeat: "words + [either]"}, height: auto}}',
        "{group: {ellipse: red, cut: true, width: half}}",
    ],
)
def test_a_piece_is_the_same_after_any_other(tmp_path, element):
    template = f"let: {{either: a or b, half: width / 2}}\ndraw: [{element}]"
    after_others = new_maker(tmp_path, t=template).faces(PIECES, [])
    for piece in PIECES:
        assert vars(after_others[piece]) == vars(new_maker(tmp_path).face(piece))

"""What a designer writes on a piece is printed, or else reported."""

import pytest
from PIL import Image
from support.drawing import lay_out, leaves, runs, words
from support.games import write_game

import pnp
from pnp import faces as drawn
from pnp.kit.pieces import Phrase

SEAT = "players: 1\nseats: {a: {name: Red, color: red}}\n"


def fronts(tmp_path, game):
    _, pieces, faces = lay_out(tmp_path, game)
    return [faces[piece.front] for piece in pieces]


def test_a_tokens_figure_is_its_largest_print(tmp_path):
    (face,) = fronts(tmp_path, "tokens: {t: {name: Coin, text: '5'}}")
    name, figure = runs(face)
    assert (name.text, figure.text) == ("Coin", "5")
    assert figure.points > 2 * name.points


@pytest.mark.parametrize("size", [12, 15, 20])
def test_a_mark_does_not_push_a_tokens_text_off(tmp_path, size):
    game = f"tokens: {{t: {{text: -1 HP, art: ☠️, size: {size}mm}}}}"
    maker, (piece,), faces = lay_out(tmp_path, game)
    assert words(maker.marked(piece.front, faces[piece.front], Phrase("4+"))) == "-1 HP 4+"


def test_a_pawn_shows_its_seat_name_and_text(tmp_path):
    pawn = "{name: Scout, text: 3 HP, shape: stand, per_seat: true}"
    (face,) = fronts(tmp_path, f"{SEAT}tokens: {{p: {pawn}}}")
    assert words(face).count("Red Scout 3 HP") == 2


@pytest.mark.parametrize(
    ("key", "severity"), [("name", "note"), ("text", "warning")], ids=["name", "text"]
)
def test_words_that_a_token_has_no_room_for_are_reported(tmp_path, key, severity):
    game = f"format: 1\ntokens:\n  t: {{{key}: Lose one action every turn, art: 🩸, size: 12mm}}"
    (found,) = pnp.check(write_game(tmp_path, game))
    assert (found.code, found.severity, found.line) == ("left-off", severity, 3)


@pytest.mark.parametrize(
    ("element", "says"),
    [
        ("{text: '{name}'}", "does not print the text"),
        ("{text: '{text}', y: 95, height: 9}", "edge"),
    ],
)
def test_a_template_that_loses_a_cards_text_is_reported_once(tmp_path, element, says):
    game = "format: 1\ndecks: {d: {cards: [{name: A, text: One}, {name: B, text: Two}]}}"
    files = {"templates/card.yaml": f"format: 1\ndraw: [{element}]"}
    (found,) = pnp.check(write_game(tmp_path, game, files))
    assert says in found.message


def test_a_field_stands_in_one_place_throughout_a_deck(tmp_path):
    cards = "[{name: A, cost: 2, text: 'Heal {cost}.'}, {name: B, cost: X}, {name: C, cost: $3}]"
    printed = fronts(tmp_path, f"decks: {{d: {{cards: {cards}}}}}")
    assert [words(face).split()[1:3] for face in printed] == [[c, "COST"] for c in ("2", "X", "$3")]


def test_a_field_that_every_text_quotes_is_not_repeated(tmp_path):
    (face,) = fronts(tmp_path, "decks: {d: {cards: [{name: A, steps: 2, text: 'Go {steps}.'}]}}")
    assert "STEPS" not in words(face)


@pytest.mark.parametrize("pixels", [(250, 350), (400, 250), (300, 300)])
def test_a_back_shows_its_photograph_large_and_all_its_words(tmp_path, pixels):
    Image.new("RGB", pixels, "teal").save(tmp_path / "b.jpg")
    back = "{art: b.jpg, name: Answer, text: Paris, points: 3}"
    _, (piece,), faces = lay_out(tmp_path, f"decks: {{d: {{cards: [{{name: A, back: {back}}}]}}}}")
    face = faces[piece.back]
    assert words(face).split() == ["Answer", "Paris", "Points", "3"]
    photo = [item for item, _ in leaves(face.items) if isinstance(item, drawn.Image)][-1]
    assert photo.box.width > 40


def test_a_cell_with_two_links_names_both(tmp_path):
    board = "{terrain: {a: {}}, grid: [a a a], links: [[A1, B1], [A1, C1]]}"
    (face,) = fronts(tmp_path, f"boards: {{b: {board}}}")
    assert "B1, C1" in words(face)


@pytest.mark.parametrize("shape", ["round", "stand"])
def test_a_token_with_only_a_text_does_not_print_its_id(tmp_path, shape):
    (face,) = fronts(tmp_path, f"tokens: {{t24: {{text: Skip, shape: {shape}}}}}")
    assert ("Skip" in words(face), "t24" in words(face)) == (True, False)


@pytest.mark.parametrize(
    "token", ["name: WORD, art: ⭐", "name: WORD", "text: WORD", "name: WORDWORD, shape: stand"]
)
def test_a_word_too_wide_for_a_token_is_left_off_with_a_warning(tmp_path, token):
    game = f"format: 1\ntokens:\n  t: {{{token.replace('WORD', 'Siegpunktmarke1')}}}"
    (found,) = pnp.check(write_game(tmp_path, game))
    assert (found.code, found.severity, found.line) == ("left-off", "warning", 3)
    assert "'Siegpunktmarke1" in found.message
    assert ("prints blank" in found.message) == ("," not in token)


@pytest.mark.parametrize("flow", ["row", "column"])
def test_a_word_too_wide_is_named_with_its_own_text(tmp_path, flow):
    word = "Donaudampfschiff" * 5
    card = f"{{name: {'A long name ' * 9}, text: Pay the {word} now}}"
    elements = "[{text: '{name}', grow: 1}, {text: '{text}'}]"
    files = {"templates/card.yaml": f"format: 1\ndraw: [{{{flow}: {elements}, height: 5}}]"}
    (found,) = pnp.check(
        write_game(tmp_path, f"format: 1\ndecks: {{d: {{cards: [{card}]}}}}", files)
    )
    assert found.message.startswith("The text of card")
    assert f"the word '{word[:60]}'" in found.message

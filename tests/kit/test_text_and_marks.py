import pytest
from support.games import ORCHARD, edited, write_game

import pnp
from pnp.kit import Kit
from pnp.model.setup import resolve
from pnp.text.markup import plain


def kit_of(folder, players=None, language="en", variant=None):
    return Kit(resolve(pnp.load(folder), players, variant), language)


def batches(kit, id):
    return [(piece.count, piece.mark) for piece in kit.pieces if piece.id == id]


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("{goal} and {values.goal}", "7 and 7"),
        ("{fruit.apple.points} {fruit.pear.points|pt|pts}", "2 pt"),
        ("{fruit.apple}, {fruit.apple.count} of {fruit.count}", "Apple, 7 of 11"),
        ("{fruit.pear.prey.text}", "Drop a fruit."),
        ("{fruit.apple.state} {tokens.basket.count} {players}", "Ripe 5 4"),
        ("{variants.alone.values.goal} {boards.rows.terrain.tree.text}", "5 Draw 1."),
        (r"\{goal\} \\ \*", r"{goal} \ *"),
        ("R&D HP<MP <fire> 2*3*4 {} {", "R&D HP<MP <fire> 2*3*4 {} {"),
    ],
)
def test_placeholders(tmp_path, written, printed):
    kit = kit_of(write_game(tmp_path, edited(ORCHARD, "Pick again.", f"'{written}'")))
    assert plain(kit.scope["decks"]["fruit"]["cards"]["plum"]["text"]) == printed
    assert kit.report == []


@pytest.mark.parametrize("typed", ["No", "010", "+3", "1:30", "1.50", "true", "null"])
def test_a_field_prints_as_it_was_typed(tmp_path, typed):
    text = edited(ORCHARD, "text: Pick again.", f"text: Is {{x}}\n        x: {typed}")
    card = kit_of(write_game(tmp_path, text)).scope["decks"]["fruit"]["cards"]["plum"]
    assert card["text"] == f"Is {typed}"


def test_a_missing_translation_falls_back_with_a_warning(tmp_path):
    locale = "decks: {fruit: {cards: {apple: {text: '{points} {points|Punkt|Punkte}'}}}}"
    kit = kit_of(write_game(tmp_path, files={"locales/de.yaml": locale}), language="de")
    apple = kit.scope["decks"]["fruit"]["cards"]["apple"]
    assert (apple["text"], apple["text"].language) == ("2 Punkte", "de")
    assert (apple["name"], apple["name"].language) == ("Apple", "en")
    assert [(found.code, found.line) for found in kit.report] == [("untranslated", 21)]


def test_texts_that_quote_each_other_cannot_grow_without_end(tmp_path):
    fields = "".join(f"        f{n}: 'x{f'{{f{n + 1}}}' * 9}'\n" for n in range(12))
    text = edited(ORCHARD, "        text: Pick again.\n", fields + "        f12: word\n")
    assert "too-large" in [found.code for found in pnp.check(write_game(tmp_path, text))]


def test_each_copy_is_marked_with_the_fewest_players_who_use_it(tmp_path):
    folder = write_game(tmp_path)
    assert batches(kit_of(folder, 4), "fruit/apple") == [(4, None), (2, "3+"), (1, "4+")]
    assert batches(kit_of(folder, 3), "fruit/apple") == [(4, None), (2, "3+")]
    assert batches(kit_of(folder, 3), "fruit/plum") == []
    seats = [(p.seat, p.mark) for p in kit_of(folder, 3).pieces if p.id == "picker"]
    assert seats == [("red", None), ("blue", None), ("green", "3+")]


def test_the_base_kit_holds_what_a_variant_needs_only_when_asked(tmp_path):
    assert batches(kit_of(write_game(tmp_path), 2), "basket") == [(2, None)]
    folder = write_game(
        tmp_path, edited(ORCHARD, "counts_as: 2", "counts_as: 2\n    in_base_kit: true")
    )
    shared = [(2, None), (1, "3+ · Alone"), (1, "4+ · Alone")]
    assert batches(kit_of(folder, 2), "basket") == shared
    assert batches(kit_of(folder, 4), "basket") == [*shared, (1, "4+")]
    assert batches(kit_of(folder, 2), "pests/crow") == [(1, None), (2, "Alone")]
    assert batches(kit_of(folder, 2), "alone-rows-B2") == [(1, "Alone")]
    assert batches(kit_of(folder, variant="alone"), "pests/crow") == [(3, None)]


def test_a_back_that_quotes_its_card_differs_from_card_to_card(tmp_path):
    text = """
    format: 1
    decks:
      quiz:
        back: {text: "{answer}"}
        cards: [{name: A, answer: one}, {name: B, answer: two}, {name: C, answer: one}]
    """
    first, second, third = (piece.back for piece in kit_of(write_game(tmp_path, text)).pieces)
    assert (first.data["text"], second.data["text"]) == ("one", "two")
    assert third is first

"""The bundled card, back, token, pawn and board, with the pieces that people really write."""

import math

import pytest
from support.drawing import boxes, lay_out, least_contrast, path_box, runs, shapes, words

import pnp
from pnp.export.png import rasterize
from pnp.kit.pieces import Phrase

RULES = "When this enters play, each opponent discards a card unless they pay two coins. "
CARDS = f"""
    cards:
      - {{id: plain, name: Fireball, text: Deal 3 damage., art: 🔥, cost: 4, type: Spell}}
      - id: full
        name: The Extraordinarily Long-Winded Archduke of Somewhere
        text: {RULES}
        color: yellow
        attack: 0
        range: Adjacent
      - {{id: long, name: Scroll, text: "{RULES * 3}", art: 📜, color: "#777"}}
      - {{id: word, name: Giraffe, color: white}}
      - {{id: question, text: What would you bring to a desert island?, color: black}}
      - {{id: han, name: 火球術, text: 對任意目標造成3點傷害。, 費用: 4, color: "#2a7fb8"}}
"""
SIZES = ["poker", "standard", "bridge", "japanese", "euro", "mini-euro", "mini-american", "tarot"]
SEATS = "players: 2\nseats: {a: {name: Red, color: red}, b: {name: Gold, color: gold, art: 🦊}}\n"
MAP = """
boards:
  b:
    name: Island
    text: Move one cell a turn.
    cell: {cell}
    terrain:
      sea: {{symbol: S, name: Deep water, color: navy, text: You need a boat to stop here.}}
      gate: {{symbol: 🌀, name: Portal}}
    grid: |
      🌀 S .
      S S 🌀
    links: [[A1, C2]]
"""


def clearance(face):
    return min(
        min(x, y, face.width - x - width, face.height - y - height)
        for x, y, width, height in (run.box for run in runs(face))
    )


def overlap(first, second):
    return all(
        first[axis] < second[axis] + second[axis + 2]
        and second[axis] < first[axis] + first[axis + 2]
        for axis in (0, 1)
    )


@pytest.mark.parametrize("size", [*SIZES, "88x63mm", "67x44mm", "70x70mm"])
def test_cards_of_any_size_keep_text_legible_and_clear_of_cut_and_mark(tmp_path, size):
    maker, pieces, faces = lay_out(tmp_path, f"decks:\n  d:\n    size: {size}{CARDS}")
    for piece in pieces:
        face = faces[piece.front]
        marked = maker.marked(piece.front, face, Phrase("3+ · Solo", None, "en"))
        assert clearance(marked) >= 3
        assert min(run.points for run in runs(marked)) >= 6
        assert not any(overlap(runs(marked)[-1].box, run.box) for run in runs(face))
    assert clearance(faces[pieces[0].back]) >= 5


def test_a_card_shows_all_its_fields_with_its_name_first_and_rules_at_eight_points(tmp_path):
    _, pieces, faces = lay_out(tmp_path, f"decks:\n  d:{CARDS}")
    plain, full, long = (faces[piece.front] for piece in pieces[:3])
    assert words(plain) == "Fireball 4 COST SPELL Deal 3 damage. D"
    assert "ATTACK 0 RANGE Adjacent" in words(full)
    assert max(runs(plain)[0].box[:2]) < 8
    assert min(run.points for run in runs(long) if "opponent" in run.text) >= 8


@pytest.mark.parametrize("ink", ["full", "low", "mono"])
def test_text_has_contrast_on_every_kind_of_piece(tmp_path, ink):
    tokens = "tokens: {t: {name: Gold, color: gold}, p: {shape: stand, per_seat: true}}"
    boards = MAP.format(cell="30mm") + "  t: {track: 0-5}\n  s: {spaces: 1, holds: d, piles: [d]}"
    _, _, faces = lay_out(tmp_path, f"{SEATS}decks:\n  d:{CARDS}{tokens}{boards}", ink)
    assert [d.label for d, face in faces.items() if least_contrast(face) < 4.5] == []


def test_low_ink_uses_about_a_third_at_most(tmp_path):
    from PIL import ImageStat

    def ink_used(ink):
        faces = lay_out(tmp_path, f"decks:\n  d:{CARDS}{MAP.format(cell='30mm')}", ink)[2]
        images = rasterize(list(faces.values()), 40)
        return sum((765 - sum(ImageStat.Stat(i).mean[:3])) * i.width * i.height for i in images)

    assert ink_used("low") < 0.35 * ink_used("full")


def test_types_get_colours_of_their_own(tmp_path):
    cards = "[{name: A, type: x}, {name: B, type: y}, {name: C, type: x}]"
    _, pieces, faces = lay_out(tmp_path, f"decks: {{d: {{cards: {cards}}}}}")
    first, second, third = (shapes(faces[piece.front])[0].fill for piece in pieces)
    assert first == third != second


def test_columns_named_like_the_templates_own_names_do_no_harm(tmp_path):
    card = (
        "{name: A, text: B, width: wide, seat: aisle, shape: odd, accent: Welsh, mark: x, rows: 2}"
    )
    _, pieces, faces = lay_out(tmp_path, f"decks: {{d: {{cards: [{card}]}}}}")
    assert {"wide", "aisle", "odd", "Welsh", "x", "2"} <= set(words(faces[pieces[0].front]).split())


def test_two_languages_share_a_card(tmp_path):
    (tmp_path / "locales").mkdir()
    locale = "decks: {d: {cards: {plain: {name: 火球, text: 造成傷害。, type: 法術}}}}"
    (tmp_path / "locales" / "zh-TW.yaml").write_text(locale, encoding="utf-8")
    game = "decks:\n  d:" + CARDS.split("      - id: full")[0]
    _, pieces, faces = lay_out(tmp_path, game, language="zh-TW", second="en")
    printed = words(faces[pieces[0].front])
    assert all(text in printed for text in ("火球 Fireball", "法術", "SPELL", "Deal 3 damage."))


@pytest.mark.parametrize("size", [15, 20, 40])
@pytest.mark.parametrize("shape", ["round", "hex", "square"])
def test_a_tokens_words_and_mark_lie_inside_its_outline(tmp_path, shape, size):
    game = f"tokens: {{t: {{name: Gold, art: 🪙, shape: {shape}, size: {size}mm}}}}"
    maker, (piece,), faces = lay_out(tmp_path, game)
    face = maker.marked(piece.front, faces[piece.front], Phrase("4+", None, "en"))
    *names, mark = runs(face)
    assert words(face) in (["Gold 4+"] if size > 15 else ["Gold 4+", "4+"])
    assert path_box(face.outline).height == size
    assert not any(overlap(name.box, boxes(face)[-1]) for name in names)
    for x, y, width, height in (run.box for run in (*names, mark)):
        reach = math.hypot(max(size / 2 - x, x + width - size / 2), y + height - size / 2)
        assert reach < size / 2 - 0.8


def test_a_pawn_has_two_sides_and_three_folds(tmp_path):
    _, pieces, faces = lay_out(tmp_path, SEATS + "tokens: {p: {shape: stand, per_seat: true}}")
    face = faces[pieces[0].front]
    folds = [box.y for shape, box in zip(shapes(face), boxes(face), strict=True) if shape.dash]
    front, back = (run.box for run in runs(face) if run.text == "Red")
    assert folds == pytest.approx([face.height / 2 + 32 * n for n in (-1, 0, 1)], abs=0.01)
    assert front.y + front.height + back.y == pytest.approx(face.height, abs=0.01)


@pytest.mark.parametrize("cell", ["8mm", "15mm", "20mm", "35mm", "30x50mm"])
def test_a_map_has_coordinates_a_legend_and_marked_links(tmp_path, cell):
    _, (piece,), faces = lay_out(tmp_path, MAP.format(cell=cell))
    printed = words(faces[piece.front])
    assert "A B C 1 2" in printed
    assert "You need a boat to stop here." in printed
    assert ("→ C2" in printed and "→ A1" in printed) == (cell not in ("8mm", "15mm"))


@pytest.mark.parametrize("size", ["41x63mm", "45x45mm"])
def test_too_long_a_text_under_a_ribbon_is_reported(tmp_path, size):
    card = f"{{name: Guard, type: Ally, cost: 3, text: '{RULES * 9}'}}"
    game = f"format: 1\nname: T\ndecks: {{d: {{size: {size}, cards: [{card}]}}}}"
    (tmp_path / "game.yaml").write_text(game, encoding="utf-8")
    assert [found.code for found in pnp.check(tmp_path)] == ["text-overflow"]

"""A designer's names and pnp's live apart, and a name in another case is the last resort."""

import pytest
from support.games import write_game

import pnp
from pnp.art import Gallery
from pnp.face_digests import FaceDigests
from pnp.kit import Kit
from pnp.kit.rulebook import rulebook_blocks
from pnp.layout.face_maker import FaceMaker
from pnp.model.setup import resolve
from pnp.rules import check_rules
from pnp.text.typesetter import Typesetter

GAME = """
format: 1
values: {gold: 7, extra: 4}
decks:
  d:
    name: Deck
    groups: {g: {name: Draw, defaults: {cards: 2}}}
    cards:
      - {name: Count, count: 2, Cost: 3, Hit Points: 9, group: g}
      - {name: Name, a: 1, A: 2}
      - {id: probe, name: Probe, deck: mine, game: 2, terms: 2, Price: 5, text: "TEXT"}
  tokens: {cards: [{id: fire, name: Fire card}]}
tokens:
  water: {name: Water, count: 6}
  fire: {name: Fire token}
boards: {b: {track: 1-4, data: {kind: score}}}
"""


def kit_of(tmp_path, game, files=None, name="game"):
    return Kit(resolve(pnp.load(write_game(tmp_path, game, files, name))), "en")


def filled(tmp_path, text):
    kit = kit_of(tmp_path, GAME.replace("TEXT", text))
    return kit.scope["decks"]["d"]["cards"]["probe"]["text"], kit.report


def faces(kit):
    folder, report = kit.game.folder, []
    maker = FaceMaker(folder, "full", Typesetter(folder), Gallery(folder))
    drawn = maker.faces(kit.designs, report)
    marked = [maker.marked(p.front, drawn[p.front], p.mark) for p in kit.pieces if not report]
    return marked, report


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{deck} {$deck} {$count} {game} {$game.id}", "mine Deck 1 2 game"),
        ("{price} {GOLD} {d.count.cost} {D.Count.hit points}", "5 7 3 9"),
        ("{d.name.a} {d.name.A}", "1 2"),
        ("{tokens.water.count} {tokens/water} {decks/d/probe}", "6 Water Probe"),
        ("{d.groups.g.cards} {d.groups.g.$count} {d.groups.g.$cards.count.cards}", "2 2 2"),
    ],
)
def test_both_names_work(tmp_path, text, printed):
    assert filled(tmp_path, text) == (printed, [])


@pytest.mark.parametrize(
    ("path", "severity", "taken", "other"),
    [
        ("d.count", "warning", ("d.cards.count", "Count"), ("d.$count", "4")),
        ("d.name", "warning", ("d.cards.name", "Name"), ("d.$name", "Deck")),
        ("boards.b.kind", "warning", ("boards.b.data.kind", "score"), ("boards.b.$kind", "track")),
        (
            "tokens.fire",
            "warning",
            ("decks.tokens.fire", "Fire card"),
            ("$tokens.fire", "Fire token"),
        ),
        ("extra", "note", ("values.extra", "4"), ("$extra", "0")),
    ],
)
def test_a_path_with_two_meanings_keeps_the_designers(tmp_path, path, severity, taken, other):
    text, (found,) = filled(tmp_path, f"{{{path}}}")
    assert (text, found.code, found.severity) == (taken[1], "ambiguous-name", severity)
    for spelled, printed in (taken, other):
        assert f"{{{spelled}}}" in found.message
        assert filled(tmp_path, f"{{{spelled}}}") == (printed, [])


MAP = "boards: {b: {name: B, grid: [w w, w w], terrain: {w: {symbol: w, data: {%s}}}, data: {%s}}}"
SEATED = "players: 2\nseats: {a: {color: red}, b: {color: blue}}\n"
MARKED = "players: 2-3\ntokens: {t: {name: T, count: {2: 1, 3: 2}, data: {%s}}}"
BOARD_NAMES = "kind: score, cells: 4, columns: 2, rows: x, compact: true, cell_width: 1, Shape: hex"


@pytest.mark.parametrize(
    ("game", "own"),
    [
        ("boards: {b: {track: 1-4, data: {%s}}}", BOARD_NAMES),
        (MAP % ("", "%s"), BOARD_NAMES),
        (MAP % ("%s", ""), "link: far, pair: 3, x: 9, label: mine, Color: red"),
        (MARKED, "shape: hex, deck: d, Art: 🍎, tokens: 3"),
        (SEATED + "tokens: {t: {shape: stand, per_seat: true, data: {%s}}}", "seat: 3"),
        (
            SEATED + "decks: {d: {per_seat: true, groups: {g: {defaults: {%s}}}, "
            "fields: {seat: hidden, index: hidden, Color: hidden}, cards: [{name: A, group: g}]}}",
            "seat: north, index: B, Color: red",
        ),
    ],
)
def test_a_designers_names_leave_the_bundled_designs_alone(tmp_path, game, own):
    with_own, report = faces(kit_of(tmp_path, f"format: 1\n{game % own}"))
    without, _ = faces(kit_of(tmp_path, f"format: 1\n{game % ''}"))
    assert report == []
    assert list(map(FaceDigests().of, with_own)) == list(map(FaceDigests().of, without))


@pytest.mark.parametrize(
    ("piece", "expression", "value"),
    [
        ("d/count", "[cost, piece.cost, piece['hit points'], values.Gold]", [3, 3, 9, 7]),
        ("d/count", "[group.cards, len(group.$cards), 'cost' in piece]", [2, 1, False]),
        ("d/name", "[a, A, cost]", [1, 2, None]),
        ("d/probe", "[terms, len($terms)]", [2, 0]),
        ("d/probe", "[piece.deck, deck.id, piece.$deck.id]", ["mine", "d", "d"]),
        (
            "b",
            "[kind, $kind, boards.b.$kind, keys(piece)[-1]]",
            ["score", "track", "track", "template"],
        ),
    ],
)
def test_a_template_reads_both(tmp_path, piece, expression, value):
    template = f'format: 1\nlet: {{it: "{expression}"}}\ndraw: [{{text: "{{len(it)}}{{text}}"}}]'
    game = GAME.replace("track:", "template: t, track:").replace("Deck", "Deck\n    template: t")
    kit = kit_of(tmp_path, game, {"templates/t.yaml": template})
    folder, front = kit.game.folder, next(p.front for p in kit.pieces if p.id == piece)
    maker = FaceMaker(folder, "full", Typesetter(folder), Gallery(folder))
    assert maker.value("t", "it", front.data) == value
    assert faces(kit)[1] == []


def test_a_card_that_lacks_its_decks_field_does_not_borrow_another_case(tmp_path):
    game = "format: 1\ndecks: {d: {cards: [{name: A, a: 1, A: 2}, {name: B, A: 3}]}}"
    kit = kit_of(tmp_path, game, {"templates/t.yaml": "format: 1\nlet: {it: a}"})
    maker = FaceMaker(kit.game.folder, "full", Typesetter(None), Gallery(None))
    assert [maker.value("t", "it", piece.front.data) for piece in kit.pieces] == [1, None]


@pytest.mark.parametrize(("text", "shown"), [("{price}", False), ("{gold}", True)])
def test_a_field_that_the_text_quotes_in_another_case_is_not_shown_twice(tmp_path, text, shown):
    game = GAME.replace("TEXT", text).replace("Price", text.strip("{}").title())
    fields = kit_of(tmp_path, game).card_front("d", "probe").data["fields"]
    assert any(field["value"] == 5 for field in fields) == shown


def test_a_booklet_finds_them_too(tmp_path):
    rules = "{table:d/g, cost, cards}\n\n{counts:tokens/water, tokens.fire, D}\n\n{cards:d/g}\n"
    kit = kit_of(tmp_path, GAME, {"rules/en.md": rules})
    table, counts, cards = rulebook_blocks(kit)
    assert table.rows == [["Count", "3", "2"]]
    assert counts.rows == [["Water", "6"], ["Fire card", "1"], ["Deck", "4"]]
    assert (len(cards.entries), kit.report) == (1, [])


@pytest.mark.parametrize(
    ("check", "says"),
    [
        ("each-player, each: 9, piece: tokens/water", ["there are 6"]),
        ("each-player, each: 9, piece: Tokens.Water", ["there are 6"]),
        ("each-player, each: 9, piece: decks/d/count", ["there are 2"]),
        ("each-player, piece: tokens/fire", ["'decks/tokens/fire', which is checked, or 'fire'"]),
        ("deal, deck: decks/d, each: 9", ["deck 'd' has 4"]),
        ("score, target: 9, from: {D: cost}", ["score 6"]),
        ("each-player, piece: boards/b", ["There is no piece 'boards/b'"]),
    ],
)
def test_so_does_a_check(tmp_path, check, says):
    found = check_rules(kit_of(tmp_path, f"{GAME}checks: {{it: {{rule: {check}}}}}").game)
    assert all(words in each.message for words, each in zip(says, found, strict=True))

"""A deck's `generate`, and totals for one player count or one variant."""

import re
from pathlib import Path

import pytest
from support.games import ORCHARD, edit_file, edited, run, write_game
from support.pdf import Pdf
from support.translations import entries, fill_workbook, translate, unfinished

import pnp
from pnp.kit import Kit
from pnp.model.read.load import read_game
from pnp.model.setup import plain, resolve
from pnp.rules import check_rules

MANUAL = (Path(__file__).parents[2] / "docs/generating.md").read_text(encoding="utf-8")
STANDARD, SPELLS = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def deck(*patterns, more=""):
    listed = "".join(f"      - {pattern}\n" for pattern in patterns)
    return f"format: 1\nplayers: 2-3\ndecks:\n  d:\n    generate:\n{listed}{more}"


def cards_of(tmp_path, yaml, id="d", files=None):
    game = pnp.load(write_game(tmp_path, yaml, files))
    assert game.remarks == ()
    return game.decks[id].cards


def problems(tmp_path, yaml):
    try:
        game = read_game(write_game(tmp_path, yaml))
    except pnp.PnpError as problem:
        return list(problem.diagnostics)
    return [*game.remarks, *check_rules(game)]


@pytest.mark.parametrize(
    ("pattern", "ids"),
    [
        ("for: {s: {spades: ♠, hearts: ♥}, r: [A, 2-3]}", "spades-a spades-2 spades-3 hearts-a"),
        ("{id: x, for: {s: [♠, ♥️], r: [10]}}", "x-2660-10 x-2665-10"),
        ("for: {n: ['1-2', 1-2, +2, '?']}", "1-2 1 2 2b-2"),
        ("for: {n: -1-1}", "-1 0 1"),
        ("for: {n: 09-11}", "09 10 11"),
        ("for: {n: [A-C, Très Bon]}", "a b c très-bon"),
    ],
)
def test_ids_come_from_keys_and_values(tmp_path, pattern, ids):
    assert list(cards_of(tmp_path, deck(pattern)))[:4] == ids.split()


def test_any_card_key_can_use_the_names(tmp_path):
    game = pnp.load(write_game(tmp_path, SPELLS))
    card = game.decks["spells"].cards["bolt-water-2"]
    assert (card.group, card.fields["art"].text, card.fields["color"].text) == (
        "water",
        "💧",
        "#27b",
    )
    assert list(resolve(game).card_counts["spells"].values()) == [1, 2, 3, 1, 2, 3]
    assert pnp.check(game.folder.root) == []


def test_a_key_stands_in_where_only_it_names_something(tmp_path):
    pattern = """{for: {s: {red: Rouge}, n: [3]}, art: "art/{s}.svg", color: "{s}", group: "{s}",
          points: "{n}", count: {2: 1, 3: "{n}"}, back: {color: "{s.id}"}}"""
    more = "    cards: [{name: Joker}]\n"
    joker, card = cards_of(tmp_path, deck(pattern, more=more), files={"art/red.svg": ""}).values()
    assert (joker.id, card.group, card.count.at({}, 3)) == ("joker", "red", 3)
    found = [plain(card.fields[key]) for key in ("art", "color", "points")]
    assert [*found, plain(card.back["color"])] == ["art/red.svg", "red", 3, "red"]


@pytest.mark.parametrize(
    ("pattern", "code", "says"),
    [
        ("name: x", "bad-pattern", "needs 'for'"),
        ("for: {n: []}", "bad-pattern", "no values"),
        ("for: {n: 10-2}", "bad-pattern", "Write 2-10"),
        ("for: {n: 1 to 5}", "bad-pattern", "like 1-10"),
        ("for: {n: [[1]]}", "bad-pattern", "a key"),
        ("{for: {n: 1-2}, n: 3}", "bad-pattern", "Remove this key"),
        ("for: {back: [red]}", "reserved-key", "my_back"),
        ("for: {n: [1-3, 2]}", "duplicate-id", "'2'"),
        ("for: {n: [Joker]}", "duplicate-id", "'joker'"),
        ("{for: {n: 1-2}, id: 'a{n}'}", "bad-id", "placeholders"),
        ("{for: {hue: [red]}, color: '{heu}'}", "unknown-name", "'hue'"),
        ("for: {n: 1-99999999999999999999999}", "too-many-copies", "50,000"),
        ("for: {a: 1-9999, b: 1-9999, c: 1-9999}", "too-many-copies", "9999 × 9999 × 9999"),
    ],
)
def test_a_mistake_has_its_place_and_a_fix(tmp_path, pattern, code, says):
    (found,) = problems(tmp_path, deck(pattern, more="    cards: [{name: Joker}]\n"))
    assert (found.code, found.span.line) == (code, 6)
    assert found.hint
    assert says in f"{found.message} {found.hint}"


def test_a_list_in_a_name_points_to_generate(tmp_path):
    yaml = "format: 1\ndecks: {d: {cards: [{name: '{rank}', rank: [A, 2]}]}}"
    (found,) = problems(tmp_path, yaml)
    assert found.severity == "note"
    assert "'generate'" in found.hint


def test_a_pattern_and_each_word_are_translated_once(tmp_path):
    game = write_game(
        tmp_path,
        deck(
            "{for: {suit: [Cups, Coins], rank: [A, 2]}, name: '{rank} of {suit}', group: '{suit}'}",
            "{id: king, for: {suit: [Cups, Coins]}, name: 'King of {suit}'}",
            more="    cards: [{name: Fool}]\n",
        ),
    )
    assert "warning" not in translate(game, "-l", "de", "--export", tmp_path / "de.xlsx").output
    german = {"{rank} of {suit}": "{suit} {rank}", "King of {suit}": "{suit} König"}
    german |= {"Cups": "Kelche", "Coins": "Münzen", "Fool": "Narr", "d": "d", "orchard": "o"}
    assert sorted(entry.source for entry in entries(game).values()) == sorted(german)
    fill_workbook(
        tmp_path / "de.xlsx", lambda row: {"Translation": german.get(row["Source"], row["Source"])}
    )
    translate(game, "--import", tmp_path / "de.xlsx")
    assert run("build", game, "-l", "de", "-p", 2, "-o", tmp_path / "out").exit_code == 0
    printed = Pdf(next(tmp_path.glob("out/*/*/cards.pdf")))
    assert (printed.count("Kelche A"), printed.count("Cups")) == (1, 0)
    edit_file(game / "game.yaml", "{rank} of", "{rank} in")
    assert unfinished(game) == {"{rank} in {suit}": "stale"}


def test_playing_cards_have_indices_pips_and_their_suit_s_colour(tmp_path):
    game = write_game(tmp_path, STANDARD)
    for id, sign, is_red in (("hearts-7", "♥", True), ("clubs-7", "♣", False)):
        assert run("build", game, "--only", id, "-o", tmp_path / id).exit_code == 0
        page = Pdf(next(tmp_path.glob(f"{id}/*/*/cards.pdf"))).pages[0]
        assert page.text.count(sign) == 7 + 2
        colors = {color for _, color in page.image(40).convert("RGB").getcolors(10**6)}
        assert any(red > green + 100 for red, green, _ in colors) == is_red


def test_a_front_shows_each_name_once_unless_it_is_the_back_s(tmp_path):
    yaml = deck(
        "{for: {answer: [41]}, name: Riddle, back: {name: '{answer}'}}",
        "{for: {suit: [Cups], n: [37]}, name: '{n}', group: '{suit}', points: '{n}'}",
    )
    game, options = write_game(tmp_path, yaml), ("-p", 2, "--layout", "fronts")
    assert run("build", game, *options, "-o", tmp_path / "out").exit_code == 0
    printed = Pdf(next(tmp_path.glob("out/*/*/cards.pdf")))
    assert [printed.count(words) for words in ("41", "Cups", "Points 37")] == [0, 1, 1]


def test_a_variant_s_change_reaches_the_corners(tmp_path):
    more = "variants: {v: {decks: {d: {cards: {'41': {n: 37}}}}}}"
    game = write_game(tmp_path, deck("for: {n: [41]}", more=more))
    assert run("build", game, "-p", 2, "--variant", "v", "-o", tmp_path / "out").exit_code == 0
    printed = Pdf(next(tmp_path.glob("out/*/*/cards.pdf")))
    assert (printed.count("37"), printed.count("41")) == (3, 0)


def test_a_game_s_own_card_template_is_kept(tmp_path):
    files = {"templates/card.yaml": "format: 1\nextends: card\n"}
    assert "template" not in cards_of(tmp_path, STANDARD, "numbers", files)["7"].fields


@pytest.mark.parametrize(("total", "codes"), [("{3: 4}", []), ("{3: 5}", ["total-mismatch"])])
def test_a_group_states_its_total_for_one_count(tmp_path, total, codes):
    pattern = "{for: {n: 1-2}, group: g, count: {2: 1, 3: 2}}"
    found = problems(tmp_path, deck(pattern, more=f"    groups: {{g: {{total: {total}}}}}\n"))
    assert [(each.code, each.players) for each in found] == [(code, 3) for code in codes]


def test_a_total_that_shares_split_covers_every_count(tmp_path):
    yaml = deck("{for: {n: 1-2}, group: g, share: 1}", more="    groups: {g: {total: {3: 4}}}\n")
    assert [each.code for each in problems(tmp_path, yaml)] == ["table-gap"]


def test_a_variant_states_a_deck_s_total_with_its_own_extras(tmp_path):
    def stating(total):
        counted = edited(ORCHARD, "share: 2", "count: 2")
        counted = edited(counted, "share: 1", "count: {2: 1, 3: 2, 4: 4}")
        return edited(counted, "      pests:\n", f"      pests:\n        total: {total}\n")

    assert problems(tmp_path, stating(5)) == []
    (found,) = problems(tmp_path, stating("{1: 6}"))
    assert (found.code, found.variant) == ("total-mismatch", "alone")
    erratum = (
        "errata:\n  e: {finding: variants.alone.decks.pests.total, stated: 6, found: 5, text: x}\n"
    )
    assert [each.severity for each in problems(tmp_path, stating(6) + erratum)] == ["note"]


def shown(tmp_path, pattern, language="en", files=None):
    game = pnp.load(write_game(tmp_path, deck(pattern), files))
    kit = Kit(resolve(game), language)
    cards = kit.scope["decks"]["d"]["cards"].values()
    found = [(c.get("name"), c.get("color") or c.get("art"), c["count"]) for c in cards]
    assert kit.report == []
    return found


@pytest.mark.parametrize(
    ("pattern", "first"),
    [
        ("for: {color: [red, blue], n: 0-1}", ("red 0", "red", 1)),
        ("for: {color: {red: '#c33'}, n: 0-1}", ("red 0", "#c33", 1)),
        ("for: {color: [藍色], n: 0-1}", ("藍色 0", "blue", 1)),
        ("for: {color: {red: Ember}}", ("Ember", "red", 1)),
        ("for: {color: ['#c33'], n: 0-1}", ("0", "#c33", 1)),
        ("for: {color: {hot: {name: Hot, color: tomato}}}", ("Hot", "tomato", 1)),
        ("{for: {color: [red]}, name: '{color} skip', count: 2}", ("red skip", "red", 2)),
        ("{for: {color: [Fire]}, color: teal}", ("Fire", "teal", 1)),
        ("for: {name: [Ann, Bob], art: [🐝]}", ("Ann", "🐝", 1)),
        ("{for: {name: [Ann]}, name: 'Dear {name}'}", ("Dear Ann", None, 1)),
        ("for: {name: 4-5}", ("4", None, 1)),
        ("{for: {count: 3-4}, name: '{count} of these'}", ("3 of these", None, 3)),
        ("{for: {group: [Bees]}, name: 'Of {group}'}", ("Of Bees", None, 1)),
    ],
)
def test_a_name_that_is_a_card_key_sets_it(tmp_path, pattern, first):
    assert shown(tmp_path, pattern)[0] == first


def test_a_colour_is_translated_as_a_word_and_stays_a_colour(tmp_path):
    locale = {"locales/de.yaml": "decks: {d: {generate: {color-n: {for: {color: {red: Rot}}}}}}"}
    assert shown(tmp_path, "for: {color: [red], n: [7]}", "de", locale) == [("Rot 7", "red", 1)]


def test_an_action_of_one_word_looks_like_the_numbers_beside_it(tmp_path):
    action = "{for: {color: [red]}, id: %s, name: %s, text: Draw two.}"
    yaml = deck("for: {color: [red], n: [1]}", action % ("a", "'+2'"), action % ("b", "Two more"))
    looks = [plain(card.fields.get("template")) for card in cards_of(tmp_path, yaml).values()]
    assert looks == ["playing-card", "playing-card", None]

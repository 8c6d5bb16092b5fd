import pytest
from support.games import ORCHARD, edited, write_game

import pnp
from pnp.rules import check_rules

ERRATUM = (
    "errata:\n  trees: {finding: boards.rows.terrain.tree.total, stated: 3, found: 2, text: x}"
)


def findings(tmp_path, text):
    return check_rules(pnp.load(write_game(tmp_path, text)))


def declared(tmp_path, check, game=ORCHARD):
    return findings(tmp_path, f"{game}checks:\n  it: {{{check}}}\n")


@pytest.mark.parametrize(
    "check",
    [
        "rule: deal, deck: fruit, each: 2, table: 2",
        "rule: each-player, piece: basket",
        "rule: each-player, piece: fruit/apple",
        "rule: score, target: '{goal}', from: {fruit: points}",
        "rule: shape, board: rows, size: 3x2",
        "rule: reachable, board: rows, from: gate",
        "rule: distance, board: rows, from: gate, to: tree, steps: 2",
        "rule: distance, board: rows, from: A1, to: C2, steps: 3-4",
    ],
)
def test_a_true_claim_is_silent(tmp_path, check):
    assert declared(tmp_path, check) == []


@pytest.mark.parametrize(
    ("check", "code", "says"),
    [
        ("rule: deal, deck: fruit, each: 3", "deal-too-large", "For 4 players"),
        ("rule: each-player, piece: fruit/pear", "too-few-pieces", "need 4"),
        ("rule: score, target: 11, from: {fruit: points}", "target-out-of-reach", "score 10"),
        ("rule: shape, board: rows, size: 2x3", "board-shape", "is 3x2"),
        ("rule: reachable, board: rows, from: gate, walls: tree", "unreachable-cell", "to C2"),
        (
            "rule: distance, board: rows, from: gate, to: tree, steps: 3+",
            "distance-mismatch",
            "2 away",
        ),
        ("rule: parity, board: rows, plain: path", "board-parity", "one checkerboard colour"),
        ("rule: dael, deck: fruit", "unknown-rule", "'deal'"),
        ("rule: deal", "missing-key", "needs 'deck'"),
        ("rule: deal, deck: fruit, eech: 2", "unknown-key", "'each'"),
        ("rule: score, target: 1, from: {fruit: poins}", "unknown-field", "'points'"),
    ],
)
def test_a_false_claim_is_found(tmp_path, check, code, says):
    (found,) = declared(tmp_path, check)
    assert found.code == code
    assert says in f"{found.message} {found.hint}"


def test_a_check_holds_in_variants_too(tmp_path):
    game = edited(ORCHARD, "      p T p\n", "      p T p\n    links: [[C1, B2]]\n")
    (found,) = declared(tmp_path, "rule: pairs, board: rows, terrain: tree", game)
    assert (found.code, found.variant) == ("unpaired-cell", "alone")


def test_a_link_is_a_way_through_walls(tmp_path):
    game = edited(ORCHARD, "      p T p\n", "      p T p\n    links: [[A2, C2]]\n")
    assert declared(tmp_path, "rule: reachable, board: rows, from: gate, walls: tree", game) == []


def test_cards_must_fit_their_spaces(tmp_path):
    board = "boards:\n  market: {spaces: 3, holds: fruit, cell: 60x90mm}\n  rows:\n    name"
    (found,) = findings(tmp_path, edited(ORCHARD, "boards:\n  rows:\n    name", board))
    assert found.code == "space-too-small"


def test_an_erratum_turns_its_exact_finding_into_a_note(tmp_path):
    (found,) = findings(tmp_path, edited(ORCHARD, "total: 2}", "total: 3}") + ERRATUM)
    assert (found.severity, found.code) == ("note", "terrain-count")


def test_an_erratum_covers_no_other_figure(tmp_path):
    found = findings(tmp_path, edited(ORCHARD, "total: 2}", "total: 4}") + ERRATUM)
    assert [(d.severity, d.code) for d in found] == [
        ("error", "terrain-count"),
        ("error", "stale-erratum"),
    ]


def test_an_erratum_whose_mistake_is_mended_is_reported(tmp_path):
    (found,) = findings(tmp_path, ORCHARD + ERRATUM)
    assert (found.code, found.line) == ("stale-erratum", ORCHARD.count("\n") + 2)


def test_the_source_errors_of_dandadan_are_found_by_computation():
    found = check_rules(pnp.load("dandadan-clash"))
    assert {d.severity for d in found} == {"note"}
    messages = " ".join(d.message for d in found)
    assert "states 4 cells, but the map has 3: F2, E5, C7" in messages
    assert "states 1 cell, but the map has 2: D4, A7" in messages
    assert "8-10 steps from 'start', but F2 is 6 away" in messages
    assert "one checkerboard colour" in messages


@pytest.mark.parametrize(
    ("total", "found"), [("{3: 7}", []), ("{2: 6, 3: 7}", []), ("7", ["add up to 6"])]
)
def test_a_total_spans_kinds_of_piece_and_counts_each_once(tmp_path, total, found):
    game = (
        "format: 1\nname: G\nplayers: 2-3\ntokens: {coin: {name: C, count: 3}}\n"
        "decks: {a: {cards: [{name: One, count: {2: 1, 3: 2}}, {name: Two, count: 2}]}}\n"
    )
    wrong = declared(tmp_path, f"rule: total, of: [a, coin, a/one], total: {total}", game)
    assert [each.code for each in wrong] == ["total-mismatch"] * len(found)
    assert all(says in each.message for says, each in zip(found, wrong, strict=True))
